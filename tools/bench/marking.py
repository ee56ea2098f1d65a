"""How long a teacher waits for `course grade`."""

import subprocess
import tempfile
import time
from pathlib import Path

from rig import ROOT, table

LESSON = "8"


def course(folder: Path, *words: str) -> str:
    command = [str(ROOT / "course"), "--work", "spare", *words]
    return subprocess.check_output(
        command, cwd=folder, text=True, stderr=subprocess.DEVNULL
    )


def mark(pupils: int) -> list[str]:
    """A class in which everyone has solved every exercise, and no two sources are alike."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "empty/nobody/src/bin").mkdir(parents=True)
        header = (
            course(folder, "grade", "empty", "--lesson", LESSON)
            .splitlines()[0]
            .split(",")
        )
        ids = header[header.index("identical") + 1 : header.index("source")]
        for exercise in ids:
            solution = course(folder, "solution", exercise)
            for pupil in range(pupils):
                source = folder / f"class/pupil {pupil}/src/bin/{exercise}.rs"
                source.parent.mkdir(parents=True, exist_ok=True)
                source.write_text(
                    f'{solution}\nconst AUTHOR: &str = "{pupil} {folder.name}";\n'
                )
        times = []
        for _ in range(2):
            start = time.monotonic()
            rows = course(folder, "grade", "class", "--lesson", LESSON).splitlines()[1:]
            times.append(f"{time.monotonic() - start:.1f} s")
            if [row.split(",")[1] for row in rows] != [str(len(ids))] * pupils:
                raise RuntimeError(f"A right answer did not pass: {rows}")
        return [str(pupils), str(pupils * len(ids)), *times]


def measure() -> None:
    table(
        "Marking",
        ["Pupils", "Programs", "Time", "Again, unchanged"],
        [mark(3), mark(28)],
    )
