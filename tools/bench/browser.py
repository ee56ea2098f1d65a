"""Pages in headless Chromium, with no GPU. browser.js does the measuring."""

import json
import subprocess
from collections.abc import Sequence
from pathlib import Path

import rig


def measure(stages: Sequence[str], replay: Path, native_pop_ms: float) -> None:
    script = rig.ROOT / "tools/bench/browser.js"
    command = ["node", str(script), str(rig.ROUNDS), str(replay), *stages]
    found = json.loads(subprocess.check_output(command))
    pop = found["pop"]
    rows = [
        ["Pong's page", f"{found['bytes'] / 1000:.0f} kB"],
        ["From loading it to frame 1", f"{found['start']:.0f} ms"],
        ["Frame of 1,000 smileys", f"{pop:.2f} ms, {pop / native_pop_ms:.1f}×"],
        ["Sharing again after an edit", f"{found['share'] / 1000:.1f} s"],
    ]
    rig.table(f"In {found['browser']}", ["", "Measured"], rows)
    rates = [[f"`{name}`", f"{rate:.1f}"] for name, rate in found["rates"].items()]
    rig.table("Frames shown a second, at 1366×768", ["Stage", "Frames"], rates)
