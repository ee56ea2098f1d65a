"""Cave Hop's capital letters, 5 pixels square, and its name in big ones."""

import pen
from pixels import Pixels, moved, outlined

# Each string of signs, and then their shapes side by side.
SHAPES = {
    "ABCDEFGHIJKLM": """
        .###. ####. .#### ####. ##### ##### .#### #...# .###. ....# #...# #.... #...#
        #...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #..#. #.... ##.##
        ##### ####. #.... #...# ####. ####. #..## ##### ..#.. ....# ###.. #.... #.#.#
        #...# #...# #.... #...# #.... #.... #...# #...# ..#.. #...# #..#. #.... #...#
        #...# ####. .#### ####. ##### #.... .#### #...# .###. .###. #...# ##### #...#
    """,
    "NOPQRSTUVWXYZ": """
        #...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####
        ##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.
        #.#.# #...# ####. #.#.# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..
        #..## #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#...
        #...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####
    """,
    "0123456789": """
        .###. ..#.. ####. ####. #..#. ##### .###. ##### .###. .###.
        #..## .##.. ....# ....# #..#. #.... #.... ....# #...# #...#
        #.#.# ..#.. .###. .###. ##### ####. ####. ...#. .###. .####
        ##..# ..#.. #.... ....# ...#. ....# #...# ..#.. #...# ....#
        .###. .###. ##### ####. ...#. ####. .###. ..#.. .###. .###.
    """,
    "!'()+,-./:=?": """
        ..#.. ..#.. ...#. .#... ..... ..... ..... ..... ....# ..... ..... .###.
        ..#.. ..#.. ..#.. ..#.. ..#.. ..... ..... ..... ...#. ..#.. .###. #...#
        ..#.. ..... ..#.. ..#.. .###. ..... .###. ..... ..#.. ..... ..... ..##.
        ..... ..... ..#.. ..#.. ..#.. ..#.. ..... ..... .#... ..#.. .###. .....
        ..#.. ..... ...#. .#... ..... .#... ..... ..#.. #.... ..... ..... ..#..
    """,
}


def dots(sign: str) -> list[tuple[int, int]]:
    for signs, shapes in SHAPES.items():
        if sign in signs:
            rows = shapes.split()[signs.index(sign) :: len(signs)]
            return [(x, y) for y in range(5) for x in range(5) if rows[y][x] == "#"]
    return []


def font() -> Pixels:
    """The signs from space to Z in the order of their codes: 16 cells of 8 pixels in a row."""
    pixels: Pixels = {}
    for index in range(64):
        letter = dict.fromkeys(dots(chr(32 + index)), pen.WHITE)
        row, column = divmod(index, 16)
        pixels |= moved(outlined(letter, corners=True), 8 * column + 1, 8 * row + 1)
    return pixels


def logo() -> Pixels:
    """It fits 128 by 32 pixels. The letters of HOP are in the air."""
    shades = [pen.CREAM, "#fff07a", pen.GOLD, pen.GOLD, pen.ORANGE]
    lefts, tops = (2, 19, 35, 52, 75, 92, 109), (8, 8, 8, 8, 6, 1, 5)
    face = {
        (left + round(2.75 * x) + right, top + 4 * y + down): shades[
            (4 * y + down) // 4
        ]
        for sign, left, top in zip("CAVEHOP", lefts, tops, strict=True)
        for x, y in dots(sign)
        for right in range(4)
        for down in range(4)
    }
    side = dict.fromkeys(moved(face, 0, 1), pen.shaded(pen.RED))
    return outlined(side | face, corners=True)
