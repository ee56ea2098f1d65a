"""The runner's landscape. Every layer but the sky repeats sideways without a seam.

It has no ink edges, so that nothing in it is mistaken for an obstacle.
"""

import math
import random

import pen
from pen import Picture, box, flat, line, oval, place

WIDTH = 1280
SKY = "#8fd6ff"


def repeated(body: str) -> str:
    return "".join(place(body, x) for x in (-WIDTH, 0, WIDTH))


def sky() -> str:
    halo = "".join(flat(oval(330, 170, r), "#fffbe6", 0.2) for r in (120, 88))
    return (
        pen.fade(box(0, 0, WIDTH, 720), SKY, "#bdeaff", "#e6f7f5", "#ffe9c7")
        + halo
        + flat(oval(330, 170, 60), "#fff6b8")
    )


def clouds() -> str:
    outline = (
        "M-90 30C-118 30 -116 -8 -84 -6C-84 -36 -52 -42 -38 -28C-26 -70 40 -66 44 -20"
        "C62 -34 88 -20 84 0C116 -2 116 30 92 30z"
    )
    cloud = flat(outline, "#e3f0ff") + pen.inside(
        outline, place(flat(outline, pen.WHITE), -5, -11)
    )
    spots = [
        (130, 90, 0.9),
        (430, 175, 0.6),
        (680, 75, 1.05),
        (930, 170, 0.75),
        (1150, 60, 0.5),
    ]
    return "".join(place(cloud, x, y, scale=size) for x, y, size in spots)


def far_hills() -> str:
    def peak(x: float, top: float, color: str) -> str:
        outline = (
            "M-330 320L-150 140L-110 116L-16 10Q0 -6 16 10L120 130L160 150L330 320z"
        )
        snow = flat("M-90 -9H90V84L50 66L28 92L0 68L-30 90L-48 64L-90 80z", "#f6f8ff")
        side = flat("M0 0L18 70L-6 120L46 200L20 320H340V0z", "#6a6fc4", 0.16)
        return place(flat(outline, color) + pen.inside(outline, snow + side), x, top)

    back = "".join(
        peak(x, top, "#c3d2f5") for x, top in ((20, 90), (400, 70), (850, 100))
    )
    front = "".join(
        peak(x, top, "#adbfee") for x, top in ((210, 30), (640, 8), (1080, 50))
    )
    return repeated(back) + repeated(front) + flat(ridge(250, 16, 3, 2, 300), "#a9d8dc")


def ridge_height(
    x: float, level: float, swell: float, waves: int, phase: float
) -> float:
    angle = x / WIDTH * math.tau
    return level + swell * (
        math.sin(waves * angle + phase) + math.sin((waves + 2) * angle) / 3
    )


def ridge(level: float, swell: float, waves: int, phase: float, bottom: float) -> str:
    crest = [
        (x, ridge_height(x, level, swell, waves, phase))
        for x in range(-8, WIDTH + 9, 8)
    ]
    return pen.polygon([*crest, (WIDTH + 8, bottom), (-8, bottom)])


def tree(color: str) -> str:
    crown = oval(0, -42, 17) + oval(-13, -27, 14) + oval(13, -27, 14)
    return (
        line("M0 6V-22", "#8fa58c", 6)
        + flat(crown, color)
        + flat(oval(-5, -46, 8, 6) + oval(-16, -30, 5, 4), pen.lit(color, 0.25))
    )


def near_hills() -> str:
    back, front = (84, 22, 2, 1), (132, 16, 3, 4)
    grove = (
        (90, 0.8),
        (135, 1),
        (400, 1.1),
        (690, 0.75),
        (900, 0.95),
        (950, 0.8),
        (1180, 0.8),
    )
    trees = "".join(
        place(tree("#72c79b"), x, ridge_height(x, *back), scale=size)
        for x, size in grove
    )
    flowers = "".join(
        flat(oval(x, ridge_height(x, *front) + 12 + x % 17, 2.5), pen.CREAM, 0.8)
        for x in range(20, WIDTH, 53)
    )
    hills = ""
    for shape, color in ((back, "#9bdcaa"), (front, "#80d08e")):
        outline = ridge(*shape, 200)
        hills += flat(outline, pen.lit(color, 0.3)) + place(flat(outline, color), 0, 6)
    return trees + hills + flowers


def ground() -> str:
    dice = random.Random(7)
    pebbles = ""
    for x in range(24, WIDTH - 16, 44):
        y, r = 46 + dice.random() * 44, 3 + dice.random() * 6
        pebbles += flat(oval(x, y + 2, r * 1.4, r), "#85492f")
        pebbles += flat(oval(x, y, r * 1.4, r), "#d9a06b")
    turf = f"M0 0H{WIDTH}V20" + "q-12 18-24 0q-8 10-16 0" * (WIDTH // 40) + "z"
    return (
        flat(ridge(70, 6, 5, 0, 100), "#a5623a")
        + pebbles
        + place(flat(turf, "#85492f"), 0, 6)
        + flat(turf, pen.GREEN)
        + flat(box(0, 0, WIDTH, 10), pen.LIME)
        + flat(box(0, 0, WIDTH, 3), "#2c7a4b")
    )


def pictures() -> list[Picture]:
    # The plain runner stands on the window's bottom edge, so its ground is a path behind its feet.
    path = flat(ridge(680, 2, 9, 0, 720), "#5cbf6c") + flat(
        ridge(692, 2, 12, 1, 720), "#efcf94"
    )
    path += "".join(
        flat(oval(x, 702 + x % 13, 7, 2.5), "#d9b078") for x in range(30, WIDTH, 71)
    )
    whole = sky() + place(clouds(), 0, 90) + place(far_hills(), 0, 390)
    whole += place(near_hills(), 0, 510) + path
    return [
        Picture("runner_sky.png", WIDTH, 720, whole, background=SKY),
        Picture("far_sky.png", WIDTH, 720, sky(), background=SKY),
        Picture("clouds.png", WIDTH, 220, clouds()),
        Picture("far_hills.png", WIDTH, 300, far_hills()),
        Picture("near_hills.png", WIDTH, 180, near_hills()),
        Picture("ground.png", WIDTH, 100, ground(), background="#bd7a47"),
    ]
