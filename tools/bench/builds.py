"""How long a learner waits for the compiler, beside macroquad, and for a verdict."""

import os
import shutil
import statistics
import subprocess
import tempfile
import time
from functools import partial
from pathlib import Path

from rig import ROOT, ROUNDS, interleaved, table

PEER_MANIFEST = """[package]
name = "peer"
edition = "2024"

[dependencies]
macroquad = "0.4"
"""
CONSTANT = "const SPEED_UP: f64 = 1.1"


def timed(package: Path, *command: str, status: int = 0) -> float:
    variables = os.environ | {"CARGO_TARGET_DIR": str(package / "target")}
    start = time.monotonic()
    ran = subprocess.run(command, cwd=package, env=variables, capture_output=True)
    if ran.returncode != status:
        raise RuntimeError(f"{command}: {ran}")
    return time.monotonic() - start


def build(package: Path, program: str) -> float:
    return timed(package, "cargo", "build", "--offline", "--bin", program)


def cold(package: Path, program: str) -> float:
    shutil.rmtree(package / "target", ignore_errors=True)
    return build(package, program)


def after_edit(package: Path, program: str) -> float:
    source = package / f"src/bin/{program}.rs"
    source.write_text(source.read_text().replace(CONSTANT, CONSTANT + "1"))
    return build(package, program)


def first_verdict(package: Path) -> float:
    """What a new learner does: play a game, start the first exercise, and check it."""
    shutil.rmtree(package / "work", ignore_errors=True)
    game = cold(package, "smiley_pong2")
    start = timed(package, "./course", "start")
    return game + start + timed(package, "./course", "check", status=1)


def warm_checks(package: Path) -> list[list[str]]:
    def course(*words: str) -> str:
        command = ["./course", *words]
        return subprocess.check_output(
            command, cwd=package, text=True, stderr=subprocess.DEVNULL
        )

    kinds = ["The starter, first check", "The starter", "The solution"]
    times: dict[str, dict[str, float]] = {kind: {} for kind in kinds}
    for name in course("list", "--ids").split():
        course("start", name)
        check = ["./course", "check", name]
        # An exercise's first check may also build our solution, to compare with.
        times["The starter, first check"][name] = timed(package, *check, status=1)
        times["The starter"][name] = timed(package, *check, status=1)
        shutil.rmtree(package / "work/src/bin" / name, ignore_errors=True)
        (package / f"work/src/bin/{name}.rs").write_text(course("solution", name))
        times["The solution"][name] = timed(package, *check)
    return [
        [
            kind,
            f"{statistics.median(each.values()):.2f} s",
            ", ".join(
                f"`{name}` {each[name]:.1f} s"
                for name in sorted(each, key=each.__getitem__)[:-4:-1]
            ),
        ]
        for kind, each in times.items()
    ]


def measure() -> None:
    with tempfile.TemporaryDirectory() as folder:
        us, peer = Path(folder, "us"), Path(folder, "peer")
        unwanted = shutil.ignore_patterns(".git", ".tools", "target", "work")
        shutil.copytree(ROOT, us, ignore=unwanted)
        (peer / "src/bin").mkdir(parents=True)
        (peer / "Cargo.toml").write_text(PEER_MANIFEST)
        shutil.copy(
            ROOT / "tools/bench/macroquad_peer.rs.txt", peer / "src/bin/peer.rs"
        )
        subprocess.run(["cargo", "fetch", "--quiet"], cwd=peer, check=True)

        rows = []
        for name, action, rounds in [
            ("Cold", cold, min(ROUNDS, 3)),
            ("After editing one constant", after_edit, 2 * ROUNDS + 1),
        ]:
            a, b = interleaved(
                partial(action, us, "smiley_pong2"),
                partial(action, peer, "peer"),
                rounds=rounds,
            )
            rows.append([name, f"{a:.2f} s", f"{b:.2f} s", f"{a / b:.2f}"])
        # The exercises are made from this stage.
        shutil.copy(ROOT / "src/bin/smiley_pong2.rs", us / "src/bin")
        a, b = interleaved(
            partial(first_verdict, us),
            partial(cold, peer, "peer"),
            rounds=min(ROUNDS, 3),
        )
        rows.append(["First verdict", f"{a:.2f} s", f"{b:.2f} s", f"{a / b:.2f}"])
        table("Build", ["", "Ours", "macroquad", "Ratio"], rows)
        table("Checks", ["File checked", "Median", "Slowest"], warm_checks(us))
