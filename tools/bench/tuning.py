"""How soon the picture answers a drag of a slider."""

import sys
import time
from itertools import cycle

import rig
from rig import Game, interleaved, ours, table, xdotool, xvfb

FRAME = 600


def measure() -> None:
    def answer_ms() -> float:
        """From starting xdotool to the new picture, with three seconds played again."""
        seen, moved = len(game.stamps()), time.monotonic()
        xdotool(display, f"mousemove {next(places)}")
        shown = game.stamps(seen + 1)[seen]
        time.sleep(0.1)
        return 1000 * (shown - moved)

    replay = rig.SCRATCH / "hops.replay"
    hops = (f"{n} press space\n{n + 20} release space\n" for n in range(1, FRAME, 50))
    replay.write_text(f"{''.join(hops)}end {FRAME}\n")
    played = rig.SCRATCH / "tuned.replay"
    flags = ("--replay", replay, "--record", played, "--pause-at", FRAME)
    command = ours("cave_hop", *flags, "--fullscreen")
    rows = []
    # Two places on the lowest slider.
    for size, ends in [
        ("1366x768", ["1100 680", "1200 680"]),
        ("1920x1080", ["1550 955", "1700 955"]),
    ]:
        with xvfb(size) as display, Game(command, display) as game:
            game.stamps(1)
            xdotool(display, f"mousemove {ends[1]} sleep 0.5 mousedown 1 sleep 0.5")
            places = cycle(ends)
            (ms,) = interleaved(answer_ms, rounds=4 * rig.ROUNDS)
            game.process.terminate()
            game.process.wait()
        if " tune " not in played.read_text():
            sys.exit(f"The pointer missed the slider at {size}.")
        rows.append([size, f"{ms:.0f} ms"])
    table("A drag of a slider in cave_hop", ["Full screen", "New picture after"], rows)
