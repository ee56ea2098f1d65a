"""Comets: the ship, the ice that it shoots, and the sky. What can turn points to the right."""

import random

import pen
from classics import crater
from pen import Picture, flat, line, mirrored, oval, place, solid

WIDTH, HEIGHT = 800, 600
NIGHT = "#120e2b"


def ship() -> str:
    tip = flat("M0 50H22V100H0z", pen.CREAM)
    wing = solid("M42 36L13 68Q9 73 10 80L12 88L42 76z", pen.RED, 3, tip, edge=4)
    nose = flat("M30 0H70V25Q50 18 30 25z", pen.RED) + line("M50 68V84", pen.RED, 6)
    hull = "M50 4C70 22 71 56 63 82Q50 87 37 82C29 56 30 22 50 4z"
    upright = (
        mirrored(wing, 50)
        + solid(pen.box(39, 76, 22, 15, 4), pen.STONE, 2, edge=4)
        + solid(hull, "#eef3ff", 5, nose, edge=4)
        + solid(oval(50, 46, 11, 13), "#39c8ff", 3, edge=3.5)
        + line("M45 45Q45 40 49 38", pen.WHITE, 3)
    )
    return place(upright, 100, 0, 90)


def flame() -> str:
    tongue = "M0 -13Q-22 -17 -50 0Q-22 17 0 13Q9 0 0 -13z"
    layers = ((pen.RED, 1), (pen.ORANGE, 0.82), ("#fff07a", 0.55), (pen.WHITE, 0.28))
    fire = "".join(place(flat(tongue, color), scale=size) for color, size in layers)
    return place(fire, 54, 32)


def glow(x: float, y: float, rx: float, ry: float, color: str, strength: float) -> str:
    name = f"r{color[1:]}{round(strength * 100)}"
    stops = "".join(
        f'<stop offset="{at}" stop-color="{color}" stop-opacity="{strength * part}"/>'
        for at, part in ((0, 1), (0.5, 0.4), (1, 0))
    )
    gradient = f'<radialGradient id="{name}">{stops}</radialGradient>'
    return gradient + flat(oval(x, y, rx, ry), f"url(#{name})")


def face(look: pen.Point, brows: str, mouth: str) -> str:
    eyes = pen.eye(37, 47, 9, look, 2.5) + pen.eye(63, 47, 9, look, 2.5)
    return eyes + mirrored(line(brows, width=4.5), 50) + mouth


def comet(outline: str, color: str, looks: str, edge: float) -> str:
    holes = [(30, 22, 7), (76, 72, 8), (19, 66, 5), (70, 19, 4.5), (46, 86, 4)]
    marks = "".join(crater(x, y, r, color) for x, y, r in holes)
    marks += flat("M92 36L84 72L62 88L30 90V100H100V36z", pen.INK, 0.15)
    return solid(outline, color, 7, marks, edge) + looks + pen.sparkle(17, 36, 7)


def comets() -> list[Picture]:
    """The smaller a comet is, the more it worries."""
    fangs = "M36 72Q50 60 64 72Q50 69 36 72z"
    big = comet(
        "M30 7L52 3L64 9L79 11L90 29L89 39L97 54L91 75L78 84L68 95L43 97L33 91L17 85"
        "L10 68L3 56L7 32L18 23z",
        "#6fc8f5",
        face((0.1, 0.2), "M26 33L45 42", flat(fangs, pen.INK) + line(fangs)),
        2.5,
    )
    middle = comet(
        "M36 5L62 4L73 15L89 22L96 50L88 62L85 82L60 96L45 91L24 90L5 64L9 48L8 28L25 18z",
        "#b391f7",
        face(
            (-0.3, 0), "M27 35L44 37", line("M40 70Q45 65 50 69Q55 73 60 68", width=4)
        ),
        4,
    )
    small = comet(
        "M42 5L72 10L80 25L95 42L88 74L68 84L52 95L20 84L15 66L5 48L16 18z",
        pen.PINK,
        face((0, -0.1), "M27 33L42 28", flat(oval(50, 71, 7, 9), pen.INK)),
        6,
    )
    return [
        Picture("comet_big.png", 104, 104, big, 100 / 104),
        Picture("comet_middle.png", 60, 60, middle, 100 / 60),
        Picture("comet_small.png", 34, 34, small, 100 / 34),
    ]


def planet() -> str:
    ball = oval(0, 0, 62)
    bands = "".join(
        line(f"M-70 {y}Q0 {y + 18} 70 {y}", "#3a3478", width)
        for y, width in ((-40, 9), (-16, 5), (8, 13), (36, 6))
    )
    shade = flat(
        oval(0, 0, 70) + "M-80 -14a68 68 0 1 1 136 0a68 68 0 1 1 -136 0z", NIGHT, 0.45
    )
    return (
        line(oval(0, 0, 108, 22), "#35306b", 9)
        + flat(ball, "#2e2a66")
        + pen.inside(ball, bands + shade)
        + line("M-108 0a108 22 0 0 0 216 0", "#453f85", 9)
    )


def sky() -> str:
    """Dim, with no ink edges, so that nothing in it is mistaken for a comet.

    Flat steps of colour make a far smaller file than a smooth glow does.
    """
    dice = random.Random(4)
    clouds = ""
    for step, color in enumerate(("#161134", "#1b143e", "#211748", "#281a52")):
        for x in range(-40, WIDTH + 80, 55):
            y = 520 - 0.55 * x + 70 * (dice.random() - 0.5)
            clouds += flat(
                oval(x, y, (150 - 36 * step) * (0.6 + 0.5 * dice.random())), color
            )
    stars = ""
    for index in range(150):
        x, y = round(dice.random() * WIDTH), round(dice.random() * HEIGHT)
        color = ("#6f6aa8", "#8f9fd6", "#4d4885")[index % 3]
        is_bright = index % 14 == 0
        stars += flat(
            pen.star(x, y, 6, 1.4, 4) if is_bright else oval(x, y, 1.2), color
        )
    return clouds + stars + place(planet(), 650, 470, -18)


def pictures() -> list[Picture]:
    shot = glow(12, 6, 12, 6, "#5cffd0", 0.9) + line("M5 6H19", pen.MINT, 4)
    spark = glow(8, 8, 8, 8, pen.WHITE, 0.7) + pen.sparkle(8, 8, 8)
    return [
        *comets(),
        Picture("comet_ship.png", 48, 48, ship(), 100 / 48),
        Picture("comet_flame.png", 32, 32, flame(), 2),
        Picture("comet_shot.png", 24, 12, shot + line("M9 6H19", pen.WHITE, 2.5)),
        Picture("spark.png", 16, 16, spark),
        Picture("comet_sky.png", WIDTH, HEIGHT, sky(), background=NIGHT, colors=64),
    ]
