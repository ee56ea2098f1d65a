"""The snake, its food and its prize. Two units make a pixel."""

import pen
from pen import Picture, box, flat, line, mirrored, oval, place, solid, tube

SCALES = "#28a046"
HEAD = "#5ac86e"
EDGE = "#14592f"


def head(turn: float) -> str:
    """Drawn facing down, then turned."""
    skull = "M-17 -29H17Q29 -29 29 -12C29 12 20 23 0 23C-20 23 -29 12 -29 -12Q-29 -29 -17 -29z"
    half = pen.eye(-13, -5, 10, (0.1, 0.3)) + flat(oval(-6, 15, 1.8, 2.4), EDGE)
    half += line("M0 20V25L-5 28.5", pen.RED, 3.5)
    mark = flat("M-10 -30H10L0 -16z", SCALES)
    return place(
        solid(skull, HEAD, 2, mark, ink=EDGE) + mirrored(half, 0), 30, 30, turn
    )


def body() -> str:
    diamond = flat("M30 13L47 30L30 47L13 30z", HEAD) + flat(
        "M30 23L37 30L30 37L23 30z", "#d8f58a"
    )
    return solid(box(1.5, 1.5, 57, 57, 19), SCALES, 4, diamond, ink=EDGE)


def apple() -> str:
    fruit = "M30 18C52 4 64 32 50 50Q42 61 30 56Q18 61 10 50C-4 32 8 4 30 18z"
    return (
        tube("M30 19Q30 10 25 5", pen.WOOD, 4, 1.5)
        + solid(fruit, pen.RED, 5, ink="#7a1c38")
        + solid("M31 13Q35 0 51 4Q46 17 31 13z", pen.LIME, 2, edge=2, ink=EDGE)
        + line("M13 33Q13 25 19 23", pen.WHITE, 4, 0.9)
    )


def trophy() -> str:
    return (
        mirrored(tube("M17 12H6Q5 29 21 31", pen.GOLD, 4, 2.5), 32)
        + solid("M28 36H36L39 52H25z", pen.GOLD, 2)
        + solid("M14 4H50C51 30 43 40 32 40C21 40 13 30 14 4z", pen.GOLD, 4)
        + solid(box(16, 50, 32, 11, 3), pen.WOOD, 2)
        + flat(pen.star(32, 20, 10, 4.6), pen.WHITE)
    )


def pictures() -> list[Picture]:
    turns = {"right": -90, "left": 90, "up": 180, "down": 0}
    return [
        *(
            Picture(f"snake_head_{way}.png", 30, 30, head(turn), 2)
            for way, turn in turns.items()
        ),
        Picture("snake_body.png", 30, 30, body(), 2),
        Picture("apple.png", 30, 30, apple(), 2),
        Picture("trophy.png", 32, 32, trophy(), 2),
    ]
