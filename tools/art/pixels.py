"""Pixel art: a drawing is a colour for each place that has one."""

from itertools import groupby

import pen
from pen import lit, mix, shaded

Pixels = dict[tuple[int, int], str]

# The letter that stands for each colour. A capital is the lighter one.
PALETTE = {
    "k": pen.INK,
    "W": pen.WHITE,
    "w": pen.CREAM,
    "c": "#d9b8b0",
    "p": pen.PINK,
    "R": pen.RED,
    "r": shaded(pen.RED, 0.4),
    "Y": "#fff07a",
    "y": pen.GOLD,
    "o": pen.ORANGE,
    "L": pen.LIME,
    "G": pen.GREEN,
    "g": "#2c7a4b",
    "M": pen.MINT,
    "T": pen.TEAL,
    "t": mix(pen.TEAL, pen.INK, 0.45),
    "B": pen.BLUE,
    "b": shaded(pen.BLUE, 0.45),
    "V": lit(pen.PURPLE, 0.3),
    "v": shaded(pen.PURPLE, 0.2),
    "N": pen.WOOD,
    "n": shaded(pen.WOOD, 0.45),
    "S": pen.STEEL,
    "s": pen.STONE,
    "d": pen.SLATE,
}


def moved(pixels: Pixels, right: int, down: int) -> Pixels:
    return {(x + right, y + down): color for (x, y), color in pixels.items()}


def drawn(rows: str, x: int = 0, y: int = 0) -> Pixels:
    """Rows of the palette's letters, with white space between rows. A dot is clear."""
    return {
        (x + column, y + row): PALETTE[letter]
        for row, letters in enumerate(rows.split())
        for column, letter in enumerate(letters)
        if letter != "."
    }


def outlined(pixels: Pixels, corners: bool = False) -> Pixels:
    steps = [
        (x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if corners or x == 0 or y == 0
    ]
    edge = {place: pen.INK for step in steps for place in moved(pixels, *step)}
    return edge | pixels


def svg(pixels: Pixels) -> str:
    """One thin box for each run of a colour in a row."""
    runs: dict[str, str] = {}
    places = enumerate(sorted(pixels, key=lambda place: place[::-1]))
    for (y, _, color), run in groupby(
        places, lambda item: (item[1][1], item[1][0] - item[0], pixels[item[1]])
    ):
        xs = [x for _, (x, _) in run]
        runs[color] = runs.get(color, "") + f"M{xs[0]} {y}h{len(xs)}v1h-{len(xs)}z"
    return "".join(pen.flat(outline, color) for color, outline in runs.items())
