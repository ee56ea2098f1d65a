"""How many games a shake plays, and what a GIF costs."""

import re
import subprocess
import time

import rig
from rig import ours, table

GAMES = 2000


def shake() -> None:
    def seconds(stage: str, games: int) -> tuple[float, str]:
        course = [str(rig.TARGET / "debug/course"), "--work", str(rig.SCRATCH / "work")]
        flags = ["--seed", "1", "--games", str(games)]
        started = time.monotonic()
        said = subprocess.check_output(
            [*course, "shake", stage, *flags], stderr=subprocess.DEVNULL, text=True
        )
        return time.monotonic() - started, said

    rows = []
    for stage in sorted(path.stem for path in (rig.ROOT / "src/bin").iterdir()):
        if stage != "bare_sdl":
            start = min(seconds(stage, 1)[0] for _ in range(2))
            whole, said = seconds(stage, GAMES)
            frames = int(re.findall(r"\d+", said)[-1])
            games = round(10 * GAMES / (whole - start), -2)
            rows.append([f"`{stage}`", f"{games:,.0f}", f"{frames / GAMES:.0f}"])
    table("A shake", ["Stage", "Games in 10 s", "Frames a game"], rows)


def gif() -> None:
    rows, file = [], rig.SCRATCH / "ten-seconds.gif"
    for stage, replay in [("smiley_pong2", "pong2"), ("runner_plus", "runner-plus")]:
        path = rig.ROOT / f"lessons/replays/{replay}.replay"
        flags = ("--headless", "--replay", path, "--frames", 600, "--gif", file)
        started = time.monotonic()
        subprocess.run(ours(stage, *flags), check=True)
        seconds, size = time.monotonic() - started, file.stat().st_size / 1e6
        rows.append([f"`{stage}`", f"{seconds:.1f} s", f"{size:.1f} MB"])
    table("Ten seconds as a GIF", ["Stage", "Made in", "Size"], rows)
