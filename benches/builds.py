"""How long a learner waits for the compiler, beside macroquad."""

import os
import shutil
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


def build(package: Path, program: str) -> float:
    variables = os.environ | {"CARGO_TARGET_DIR": str(package / "target")}
    command = ["cargo", "build", "--quiet", "--offline", "--bin", program]
    start = time.monotonic()
    subprocess.run(command, cwd=package, env=variables, check=True)
    return time.monotonic() - start


def cold(package: Path, program: str) -> float:
    shutil.rmtree(package / "target", ignore_errors=True)
    return build(package, program)


def after_edit(package: Path, program: str) -> float:
    source = package / f"src/bin/{program}.rs"
    source.write_text(source.read_text().replace(CONSTANT, CONSTANT + "1"))
    return build(package, program)


def measure() -> None:
    with tempfile.TemporaryDirectory() as folder:
        us, peer = Path(folder, "us"), Path(folder, "peer")
        unwanted = shutil.ignore_patterns(".git", ".tools", "target", "work")
        shutil.copytree(ROOT, us, ignore=unwanted)
        (peer / "src/bin").mkdir(parents=True)
        (peer / "Cargo.toml").write_text(PEER_MANIFEST)
        shutil.copy(ROOT / "benches/macroquad_peer.rs.txt", peer / "src/bin/peer.rs")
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
    table("Build", ["", "`smiley_pong2`", "macroquad", "Ratio"], rows)
