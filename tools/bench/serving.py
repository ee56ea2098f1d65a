"""A class on `course serve`, over loopback. serving.js does the measuring."""

import json
import subprocess

import rig


def measure() -> None:
    script = rig.ROOT / "tools/bench/serving.js"
    found = json.loads(subprocess.check_output(["node", str(script)]))
    rows = [
        ["Alone, from Run to the new game", f"{found['single']:.2f} s"],
        ["30 pupils press Run at once", f"{found['run']:.1f} s"],
        ["30 pupils press Check at once", f"{found['check']:.1f} s"],
        ["Server's peak, with 300 pages", f"{found['megabytes']:.0f} MB"],
    ]
    rig.table("A served class", ["", "Measured"], rows)
