"""How soon the lights show in the pupil's page. inside-frame.js does the measuring."""

import json
import subprocess
from pathlib import Path

from rig import ROOT, table, variables_for

FIGURES = [
    ("pause", "From a pause to the lights"),
    ("line", "From Next line"),
    ("forward", "From a step to the next frame"),
    ("back", "From a step to the frame before"),
]


def measure(minute_of_play: Path) -> None:
    command = ["node", str(ROOT / "tools/bench/inside-frame.js"), str(minute_of_play)]
    found = json.loads(subprocess.check_output(command, env=variables_for(ROOT)))
    rows = [
        [name, f"{found[key]['median']:.0f} ms", f"{found[key]['slowest']:.0f} ms"]
        for key, name in FIGURES
    ]
    table("Inside cave_hop, after a minute of play", ["", "Median", "Slowest"], rows)
    rates = [f"{found[key]:.1f}" for key in ("rate", "plainRate")]
    table("Frames a second", ["With the probed copy keeping up", "Without it"], [rates])
