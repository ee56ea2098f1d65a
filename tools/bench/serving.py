"""A class on `course serve`, beside the last release. serving.js does the measuring."""

import json
import subprocess
from pathlib import Path
from statistics import median

from rig import ROOT, release, table, variables_for

ROUNDS = 3
FIGURES = [
    ("single", "Alone, from Run to the new game", "{:.2f} s"),
    ("run", "30 pupils press Run at once", "{:.1f} s"),
    ("checkAfterRun", "Then they press Check", "{:.1f} s"),
    ("runAgain", "Then they edit, and press Run beside the probed builds", "{:.1f} s"),
    ("probed", "From then until the last has a probed build", "{:.1f} s"),
    ("check", "30 pupils edit, and press Check at once", "{:.1f} s"),
    ("besideSleepers", "A Run, beside six checks that sleep in each frame", "{:.1f} s"),
    ("besideLoops", "A Run, beside six checks that never end", "{:.1f} s"),
    ("megabytes", "Server's peak, with 300 pages", "{:.0f} MB"),
]


def serve(checkout: Path) -> dict[str, float]:
    command = ["node", str(ROOT / "tools/bench/serving.js")]
    said = subprocess.check_output(command, env=variables_for(checkout))
    figures: dict[str, float] = json.loads(said)
    return figures


def measure() -> None:
    checkouts = [ROOT, release()]
    rounds = [[serve(checkout) for checkout in checkouts] for _ in range(ROUNDS)]
    rows = []
    for key, name, form in FIGURES:
        now, before = (median(both[who][key] for both in rounds) for who in (0, 1))
        rows.append([name, form.format(now), form.format(before)])
    table("A served class", ["", "Now", "The release"], rows)
