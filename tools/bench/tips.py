"""How often a mistake gets the right tip. It makes mistakes in whole games, and plays them.

A tip whose change gives the game back as it was is right. Every other answer is written to a file,
for somebody to read and judge.
"""

import json
import os
import random
import re
import shutil
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from subprocess import run

import rig

MUTANTS = int(os.environ.get("MUTANTS", "150"))
SEED = int(os.environ.get("SEED", "2"))
WRITTEN = rig.ROOT / "tools/bench/mistakes"
# What a slip finds on a line, and what it puts in its place.
SLIPS = [
    (r";$", ""),
    (r",$", ""),
    (r"(?<=[ (])&(?=[a-z])(?!mut|self[,)]|str)", ""),
    (r"&mut ", "&"),
    (r"&mut (?!self[,)])", ""),
    (r"&(mut )?self(?=[,)])", "self"),
    (r"let mut ", "let "),
    (r"\blet (mut )?(?=\w+ =)", ""),
    (r"\bself\.", ""),
    (r"(\d)\.0\b", r"\1"),
    (r"(?<=[ (])(\d+)(?=[ ,;)])", r"\1.0"),
    (r" as \w+", ""),
    (r"\.iter\(\)", ""),
    (r"iter_mut", "iter"),
    (r"(?<=[ (])\*(?=[a-z])", ""),
    (r" == ", " = "),
    (r"(?<=\w)\(\)", ""),
    (r" -> [^{]+(?= \{$)", ""),
    (r"Some\(([\w.]+)\)", r"\1"),
    (r"\.(unwrap_or\w*|copied|cloned|clone|collect)\([^()]*\)", ""),
    (r"\.(to_string|to_owned|into|is_some|is_none|len)\(\)", ""),
    (r", (Copy|PartialEq|Debug)\b|^#\[derive\(Clone\)\]", ""),
    (r"(?<=[. ])([a-z]{2})([a-z])([a-z])(?=[a-z_]+[.( ])", r"\1\3\2"),
    (r"::(?=\w)", "."),
    (r"\b[A-Z]\w+::(?=[A-Z])", ""),
    (r", [\w.]+\)(?=;$)", ")"),
    (r"(?<=\w)!(?=[(\[])", ""),
    (r"\bpub ", ""),
    (r"^ +\}$", ""),
    (r"\)(?=[;,]$| \{$)", ""),
    (r'"(?=[,)])', ""),
    (r'"(?=[,)])', "\u201d"),
    (r"(?<=\w) (?==)", "\u00a0"),
    (r" - ", " \u2013 "),
]


@dataclass
class Mistake:
    game: Path
    """The game's file, or its folder."""
    file: Path
    wrong: str
    about: str


def mutants() -> Iterator[Mistake]:
    """Each kind of slip is as likely as any other."""
    chance = random.Random(SEED)
    games = [*(rig.ROOT / "src/bin").iterdir(), *WRITTEN.glob("*.rs.txt")]
    games = sorted(game for game in games if game.name != "bare_sdl.rs")
    while True:
        pattern, new = chance.choice(SLIPS)
        game = chance.choice(games)
        file = chance.choice(sorted(game.glob("*.rs"))) if game.is_dir() else game
        lines = file.read_text().splitlines()
        places = [
            (number, found)
            for number, line in enumerate(lines)
            for found in re.finditer(pattern, line)
            if "//" not in line
        ]
        if places:
            number, found = chance.choice(places)
            old = lines[number]
            lines[number] = (
                old[: found.start()] + found.expand(new) + old[found.end() :]
            )
            about = f"{file.name}:{number + 1}\n- {old}\n+ {lines[number]}"
            yield Mistake(game, file, "\n".join(lines), about)


def written() -> Iterator[Mistake]:
    for mistake in json.loads((WRITTEN / "mistakes.json").read_text()):
        game = WRITTEN / f"{mistake['game']}.rs.txt"
        wrong = game.read_text().replace(mistake["old"], mistake["new"])
        about = f"{game.name}\n+ {mistake['new']}\nneeds: {mistake['needs']}"
        yield Mistake(game, game, wrong, about)


def error_for(mistake: Mistake) -> str | None:
    """None if the game still compiles."""
    work = rig.SCRATCH / "tips"
    folder = work / "src/bin/mine"
    shutil.rmtree(folder, ignore_errors=True)
    if mistake.game.is_dir():
        shutil.copytree(mistake.game, folder)
        (folder / mistake.file.name).write_text(mistake.wrong)
    else:
        folder.mkdir(parents=True)
        (folder / "main.rs").write_text(mistake.wrong)
    course = [str(rig.TARGET / "debug/course"), "--work", str(work)]
    command = [*course, "play", "mine", "--headless", "--frames", "1"]
    said = run(command, capture_output=True, text=True, check=False).stderr
    return (
        said if re.search(r"^error(\[\w+\])?: .*\n(.*\n)? +--> ", said, re.M) else None
    )


def gives_game_back(mistake: Mistake, tip: str) -> bool:
    lines = mistake.wrong.splitlines()
    for number, text in re.findall(r"^ *(\d+) \|(.*(?:\n {7}.*)*)", tip, re.M):
        if int(number) <= len(lines):
            lines[int(number) - 1] = text
    return "".join("".join(lines).split()) == "".join(mistake.file.read_text().split())


def judged(name: str, mistakes: Iterator[Mistake], most: int | None) -> list[object]:
    counts: Counter[str] = Counter()
    to_read = []
    errors = ((mistake, error_for(mistake)) for mistake in mistakes)
    real_errors = ((mistake, said) for mistake, said in errors if said)
    for mistake, said in islice(real_errors, most):
        _, has_tip, tip = said.partition("\ntip: ")
        if has_tip and gives_game_back(mistake, tip):
            counts["same"] += 1
        else:
            counts["other" if has_tip else "none"] += 1
            to_read.append(f"== {mistake.about}\n{said}")
    file = rig.SCRATCH / f"tips-{name}.txt"
    file.write_text("\n".join(to_read))
    return [name, counts.total(), counts["same"], counts["other"], counts["none"], file]


def measure() -> None:
    rows = [judged("mutated", mutants(), MUTANTS), judged("written", written(), None)]
    heads = ["Mistakes", "Count", "Game given back", "Another tip", "No tip", "To read"]
    rig.table("Tips", heads, rows)
