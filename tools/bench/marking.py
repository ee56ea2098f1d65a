"""How long a teacher waits for `course grade`, beside the last release."""

import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from rig import ROOT, release, table, variables_for

LESSON = "8"
PUPILS = 28
ROUNDS = 3


def course(checkout: Path, folder: Path, *words: str) -> str:
    return subprocess.check_output(
        [str(checkout / "course"), "--work", "spare", *words],
        cwd=folder,
        env=variables_for(checkout),
        text=True,
        stderr=subprocess.DEVNULL,
    )


def write_class(checkout: Path, folder: Path, pupils: int) -> int:
    """Everyone has solved every exercise, and no two sources are alike. Gives how many there are."""
    (folder / "empty/nobody/src/bin").mkdir(parents=True)
    marks = course(checkout, folder, "grade", "empty", "--lesson", LESSON)
    header = marks.splitlines()[0].split(",")
    ids = header[header.index("identical") + 1 : header.index("source")]
    for exercise in ids:
        solution = course(checkout, folder, "solution", exercise)
        for pupil in range(pupils):
            source = folder / f"class/pupil {pupil}/src/bin/{exercise}.rs"
            source.parent.mkdir(parents=True, exist_ok=True)
            author = f'const AUTHOR: &str = "{pupil} {folder.name}";'
            source.write_text(f"{solution}\n{author}\n")
    return len(ids)


def mark(checkout: Path, pupils: int) -> list[float]:
    """The seconds that a new class takes, and then the same class again."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        exercises = write_class(checkout, folder, pupils)
        times = []
        for _ in range(2):
            start = time.monotonic()
            marks = course(checkout, folder, "grade", "class", "--lesson", LESSON)
            times.append(time.monotonic() - start)
            passes = [row.split(",")[1] for row in marks.splitlines()[1:]]
            if passes != [str(exercises)] * pupils:
                raise RuntimeError(f"A right answer did not pass: {marks}")
        return times


def measure() -> None:
    checkouts = [ROOT, release()]
    # This builds the tools, and records the solutions.
    for checkout in checkouts:
        mark(checkout, 1)
    rounds = [[mark(checkout, PUPILS) for checkout in checkouts] for _ in range(ROUNDS)]
    rows = []
    for turn, name in enumerate([f"{PUPILS} pupils", "Again, unchanged"]):
        now, before = (median(both[who][turn] for both in rounds) for who in (0, 1))
        rows.append([name, f"{now:.1f} s", f"{before:.1f} s", f"{now / before:.2f}"])
    table("Marking", ["", "Now", "The release", "Ratio"], rows)
