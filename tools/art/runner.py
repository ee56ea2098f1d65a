"""The running robot in all its poses, and what gets in its way."""

import math

import pen
from pen import Picture, Point, box, flat, line, mirrored, oval, place, solid, tube

Foot = tuple[float, float, float]  # x, y and tilt

FACES = {
    "keen": line("M1 -7V0M19 -7V0", pen.MINT, 6)
    + line("M5 7Q10 11 15 7", pen.MINT, 2.5),
    "glad": line("M-3 -2Q1 -10 5 -2M15 -2Q19 -10 23 -2", pen.MINT, 3.5)
    + flat("M4 4H16Q15 12 10 12Q5 12 4 4z", pen.MINT),
    "wary": line("M-3 -7L4 -3L-3 1M23 -7L16 -3L23 1M7 8H13", pen.MINT, 3.2),
    "hurt": line(
        "M-3 -8l8 8m0-8l-8 8M15 -8l8 8m0-8l-8 8M3 9l4-3l3 3l4-3l3 3", pen.PINK, 2.8
    ),
}
STRIDE: list[Foot] = [
    (82, 104, -25),
    (60, 108, 0),
    (38, 101, 30),
    (23, 86, 75),
    (46, 94, 45),
    (78, 92, -15),
]


def head(mood: str, aerial: Point = (-20, -30)) -> str:
    screen = box(-13, -15, 44, 31, 11)
    return (
        tube(f"M-8 -20Q-10 {aerial[1]} {aerial[0]} {aerial[1]}", pen.STEEL, 2, 2)
        + solid(oval(*aerial, 4.5), pen.GOLD, 1.5, edge=2.5)
        + solid(box(-33, -23, 69, 46, 18), pen.ORANGE, 4.5)
        + flat(screen, "#222a55")
        + pen.inside(screen, flat("M-15 -16H12L-8 18H-15z", pen.WHITE, 0.09))
        + line(screen, pen.CREAM, 2)
        + FACES[mood]
        + solid(oval(-25, 2, 8, 10), pen.CREAM, 2, edge=2.5)
        + flat(oval(-25.5, 2, 3, 4.5), pen.TEAL)
    )


def leg(hip: Point, foot: Foot, far: bool) -> str:
    x, y, tilt = foot
    bend = max(2, 30 - math.dist(hip, (x, y)) * 0.7)
    knee = f"{(hip[0] + x) / 2 + bend * 0.6} {(hip[1] + y) / 2 + (6 if x < 40 else -4)}"
    sole = flat(box(-12, 6, 36, 6), pen.WHITE) + line(
        "M5 -1l-2 3M10 1l-2 2", pen.WHITE, 1.6
    )
    shoe = "M-9 -4H3Q6 -1 12 0Q19 2 18 10.5H-9Q-11 3 -9 -4z"
    dim = 0.3 if far else 0
    limb = tube(
        f"M{hip[0]} {hip[1]}Q{knee} {x} {y}", pen.shaded(pen.STEEL, dim), 6, 2.5
    )
    return limb + place(
        solid(shoe, pen.shaded(pen.BLUE, dim), 1.5, sole, 2.8), x, y, tilt
    )


def arm(shoulder: Point, hand: Point, far: bool) -> str:
    (sx, sy), (x, y) = shoulder, hand
    dim = 0.1 if far else 0
    limb = tube(
        f"M{sx} {sy}Q{(sx + x) / 2} {max(sy, y) + 7} {x} {y}", pen.STEEL, 4.5, 2.5
    )
    return limb + solid(oval(x, y, 7), pen.shaded(pen.CREAM, dim), 2, edge=2.8)


def scarf(flap: float) -> str:
    tail = (
        f"M0 -4C-14 {-10 + flap} -24 {2 - flap} -42 {-12 + flap}L-37 {-2 + flap}"
        f"L-43 {6 + flap}C-26 {14 - flap} -14 {flap} 0 5z"
    )
    return solid(tail, pen.TEAL, 2.5, edge=2.8)


def torso() -> str:
    belly = flat(oval(9, 2, 12, 13), pen.CREAM) + flat(
        "M11 -5L4 4H9L7 11L15 1H10z", pen.ORANGE
    )
    return solid(box(-21, -18, 42, 36, 15), pen.ORANGE, 4, belly)


def robot(
    feet: tuple[Foot, Foot], hands: tuple[Point, Point], mood: str, bob: float = 0
) -> str:
    """The upright robot, 120 units square. Each pair lists the near limb first."""
    lean = -12 if mood == "hurt" else 5
    return (
        place(scarf(bob * 2), 48, 58 + bob)
        + arm((66, 69 + bob), hands[1], True)
        + leg((62, 86 + bob), feet[1], True)
        + leg((52, 86 + bob), feet[0], False)
        + place(torso(), 58, 75 + bob, 6)
        + tube(f"M42 {59 + bob}Q60 {66 + bob} 78 {61 + bob}", pen.TEAL, 6, 2.5)
        + place(head(mood), 66, 37 + bob, lean * (0.6 if lean < 0 else 1))
        + arm((49, 72 + bob), hands[0], False)
    )


def running(frame: int) -> str:
    swing = math.cos(frame * math.pi / 3)
    hands = ((52 - 24 * swing, 78), (72 + 24 * swing, 73))
    feet = (STRIDE[frame], STRIDE[(frame + 3) % 6])
    return robot(feet, hands, "keen", (1.5, 4, 2)[frame % 3])


def ducking(frame: int) -> str:
    kick = 5 if frame else -3
    return (
        place(scarf(kick), 66, 23, 4)
        + leg((44, 48), (30 - kick, 52, 20), True)
        + leg((42, 44), (18 + kick, 42, 60), False)
        + place(torso(), 58, 45, 70)
        + place(head("wary", (-30, -27)), 101, 39 + frame, 6)
        + arm((62, 46), (72 + kick, 60), False)
        + line(f"M{4 + frame * 5} 67h12", pen.WHITE, 2.5, 0.8)
    )


def rock(edge: float) -> str:
    """A sulking boulder, 200 units square."""
    outline = "M12 197L4 132L14 58L48 14L116 5L168 24L192 82L196 150L186 197z"
    marks = (
        flat("M168 24L148 70L160 150L140 200H200V20z", pen.INK, 0.16)
        + flat("M4 132L34 160L40 200H0z", pen.INK, 0.12)
        + line(
            "M190 104L166 116L170 134L156 146M52 196l8-18l-8-10", pen.SLATE, edge * 0.8
        )
        + solid(
            "M0 70V0H180V30Q166 50 150 38Q136 62 114 42Q96 52 82 40Q66 64 48 48Q30 76 0 70z",
            pen.GREEN,
            6,
            edge=edge * 0.8,
        )
    )
    face = "".join(pen.eye(x, 104, 17, (-0.3, 0.15), edge * 0.8) for x in (58, 116))
    face += line("M36 78L76 94M138 78L98 94", width=10)
    face += solid("M68 146L73 130L82 143z", pen.WHITE, 0, edge=edge * 0.7)
    face += line("M60 152Q86 134 114 152", width=edge * 1.2)
    return solid(outline, "#a59dbb", 11, marks, edge) + face


def tower() -> str:
    courses = ""
    for row, y in enumerate(range(78, 275, 33)):
        courses += f"M0 {y}H220" + "".join(
            f"M{x} {y}v33" for x in range(row % 2 * 26, 220, 52)
        )
    marks = line(courses, "#a5634f", 3, 0.7) + flat(box(0, 70, 220, 22), pen.INK, 0.2)
    top = "M5 5H49V30H88V5H132V30H171V5H215V58L198 76H22L5 58z"
    slit = solid("M56 152V122Q70 98 84 122V152z", "#3b2a55", 0, edge=5)
    slit += flat(oval(70, 136, 6, 9), pen.GOLD) + line("M48 100L90 116", width=9)
    bars = line(
        "M90 180V275M110 180V275M130 180V275M60 218H160M60 244H160", pen.STONE, 5
    )
    ivy = "".join(
        solid(oval(x, y, r), pen.GREEN, 4, edge=4)
        for x, y, r in ((22, 226, 13), (40, 252, 16), (19, 256, 16), (196, 258, 14))
    )
    return (
        solid("M22 70H198L210 272H10z", "#e8ab7d", 14, marks, 5)
        + solid(top, "#f2c093", 7, line("M5 54H215", "#a5634f", 3, 0.7), 5)
        + mirrored(slit, 110)
        + solid("M72 272V222C72 174 148 174 148 222V272z", "#3b2a55", 0, bars, 5)
        + ivy
    )


def totem() -> str:
    def block(y: float, color: str, mouth: str) -> str:
        half = pen.eye(23, y + 16, 6, (0.15, 0.1)) + line(
            f"M15 {y + 7}L30 {y + 12}", width=3.5
        )
        return (
            solid(box(5, y, 60, 41, 8), color, 5)
            + mirrored(half, 35)
            + place(mouth, 35, y + 31)
        )

    grin = solid(
        box(-16, -4, 32, 9, 3), pen.WHITE, 0, line("M-8 -4v9M0 -4v9M8 -4v9", width=2), 2
    )
    fangs = line("M-15 -2H15") + mirrored(
        solid("M-12 -2l4 8l4-8z", pen.WHITE, 0, edge=2), 0
    )
    return (
        mirrored(solid("M7 18L3 2L24 8z", pen.GOLD, 1), 35)
        + block(88, pen.PURPLE, grin)
        + block(47, pen.TEAL, solid(oval(0, 0, 7, 5), "#6b1f1f", 0, edge=2.5))
        + block(7, pen.RED, fangs)
    )


def flyer(wings_up: bool) -> str:
    wing = "M0 0Q0 -24 16 -33Q30 -34 44 -27Q34 -24 36 -16Q26 -17 26 -7Q18 -8 16 2z"
    feathers = solid(
        wing, "#c39bff", 3, line("M4 -2L18 -30M6 -2L34 -18", pen.PURPLE, 2)
    )
    if not wings_up:
        feathers = f'<g transform="scale(1 -0.85)">{feathers}</g>'
    belly = flat(oval(44, 58, 28, 13), pen.CREAM)
    return (
        solid("M74 34L106 24L98 37L107 47L74 48z", pen.RED, 3)
        + solid("M32 22L30 7L40 14L46 5L49 22z", pen.RED, 2)
        + solid("M18 38C18 10 64 14 84 40C70 64 18 68 18 38z", pen.PURPLE, 5, belly)
        + solid(
            "M23 33Q8 33 3 45L24 48Q28 40 23 33z",
            pen.GOLD,
            2,
            line("M6 43L24 41", width=1.5),
        )
        + pen.eye(35, 34, 7.5, (-0.3, 0.15))
        + line("M26 29L43 23", width=4)
        + place(feathers, 52, 37 if wings_up else 39)
    )


def pictures() -> list[Picture]:
    leap = robot(((28, 96, 55), (86, 97, -25)), ((24, 76), (106, 64)), "glad", 1)
    stumble = robot(((46, 107, -10), (88, 100, -50)), ((20, 76), (102, 72)), "hurt", 3)
    stumble += "".join(
        solid(pen.star(x, y, 8, 4), pen.GOLD, 1, edge=2)
        for x, y in ((17, 26), (109, 12))
    )
    dash = robot(((25, 92, 60), (78, 108, 0)), ((27, 76), (103, 72)), "keen", 1)
    return [
        Picture("runner.png", 200, 200, dash, 0.6),
        Picture("runner_jump.png", 200, 200, leap, 0.6),
        Picture("rock.png", 200, 200, rock(5)),
        Picture("tower.png", 220, 275, tower()),
        *(
            Picture(f"run_{frame + 1}.png", 120, 120, running(frame))
            for frame in range(6)
        ),
        Picture("run_jump.png", 120, 120, leap),
        Picture("run_hurt.png", 120, 120, stumble),
        *(
            Picture(f"duck_{frame + 1}.png", 140, 70, ducking(frame))
            for frame in range(2)
        ),
        Picture("flyer_1.png", 110, 70, flyer(True)),
        Picture("flyer_2.png", 110, 70, flyer(False)),
        Picture("boulder.png", 80, 80, rock(7), 2.5),
        Picture("totem.png", 70, 130, totem()),
    ]
