"""The first `course serve` in a fresh copy, with the crates already downloaded."""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from rig import ROOT, table

LAST_LINE = "Teacher's board:"


def serve(course: Path) -> list[tuple[float, str]]:
    """Each line that it prints until the class is open, with its time from the start."""
    start = time.monotonic()
    lines = []
    with subprocess.Popen(
        ["./course", "serve", "class", "--port", "0"],
        cwd=course,
        env=os.environ | {"CARGO_TARGET_DIR": str(course / "target")},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as server:
        assert server.stdout
        for line in server.stdout:
            lines.append((time.monotonic() - start, line))
            if line.startswith(LAST_LINE):
                server.terminate()
                return lines
    sys.exit("".join(line for _, line in lines))


def processor_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def measure() -> None:
    with tempfile.TemporaryDirectory() as folder:
        course = Path(folder, "course")
        unwanted = [".git", ".tools", "node_modules", "target", "work"]
        shutil.copytree(ROOT, course, ignore=shutil.ignore_patterns(*unwanted))
        subprocess.run(["cargo", "fetch", "--quiet"], cwd=course, check=True)
        used_before = processor_seconds()
        first = serve(course)
        used = processor_seconds() - used_before
        second = serve(course)

    times = [at for at, _ in first]
    headings = [(at, line.strip()) for at, line in first if line.startswith("Step ")]
    steps = [(0.0, "`course` itself"), *headings, (times[-1], "")]
    rows = [[name, f"{end - at:.0f} s"] for (at, name), (end, _) in pairwise(steps)]
    rows += [
        ["In all", f"{times[-1]:.0f} s"],
        ["Processor time", f"{used:.0f} s"],
        ["The longest silence", f"{max(b - a for a, b in pairwise(times)):.0f} s"],
        ["The second start", f"{second[-1][0]:.1f} s"],
    ]
    table("The first `serve`", ["", "Measured"], rows)
