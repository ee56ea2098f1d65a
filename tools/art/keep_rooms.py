"""The tiles of Rune Keep, and what lies about in its rooms. Two units make a pixel."""

import pen
from pen import Picture, box, flat, line, mirrored, oval, place, solid, tube

MORTAR = "#4d466e"
GROUT = "#262440"


def slab(
    x: float, y: float, width: float, height: float, color: str, relief: float
) -> str:
    return (
        flat(box(x, y, width, height, 5), pen.mix(color, pen.INK, relief))
        + flat(box(x, y, width - 2, height - 4, 5), pen.lit(color, relief))
        + flat(box(x + 2, y + 2, width - 4, height - 6, 4), color)
    )


def floor() -> str:
    # Low contrast, so that whatever stands on it catches the eye.
    slabs = [(0, 0, 56, "#393859"), (56, 0, 40, "#353453")]
    slabs += [
        (-16, 48, 48, "#363556"),
        (32, 48, 48, "#3b3a5c"),
        (80, 48, 48, "#363556"),
    ]
    return (
        "".join(slab(x, y, width - 2, 46, color, 0.06) for x, y, width, color in slabs)
        + line("M68 50l-5 9l4 5", GROUT, 1.6, 0.6)
        + flat(
            oval(16, 30, 3, 2) + oval(23, 34, 2, 1.4) + oval(80, 16, 2.4, 1.6),
            "#46456a",
        )
    )


def wall() -> str:
    bricks = [(0, 0, 48, "#a39cc0"), (48, 0, 48, "#958fb5")]
    bricks += [
        (-24, 32, 48, "#9c96bb"),
        (24, 32, 48, "#ada5c6"),
        (72, 32, 48, "#9c96bb"),
    ]
    bricks += [(0, 64, 36, "#918bb2"), (36, 64, 60, "#a19abd")]
    return (
        "".join(
            slab(x + 2, y + 2, width - 4, 28, color, 0.3)
            for x, y, width, color in bricks
        )
        + line("M78 3l-4 8l5 5M50 80h8M12 16h5", MORTAR, 2, 0.5)
        + flat("M27 34h18q0 6-5 5q-2 6-7 2q-6 2-6-7z", "#6fb87a")
    )


def doorway(filling: str) -> str:
    arch = "M14 94V42C14 2 82 2 82 42V94z"
    joints = line(
        "M4 68H14M82 68H92M4 44H14M82 44H92M15 17L23 24M81 17L73 24", MORTAR, 2.5
    )
    return (
        wall()
        + solid("M3 95V42C3 -11 93 -11 93 42V95z", "#d5cde2", 2, joints)
        + pen.inside(arch, filling)
        + line(arch)
        + solid("M39 2H57L54 17H42z", pen.TEAL, 2, edge=2.5)
    )


def door() -> str:
    straps = "".join(solid(box(10, y, 76, 8), pen.SLATE, 1, edge=2) for y in (34, 76))
    rivets = "".join(oval(x, y, 1.8) for x in (22, 39, 57, 74) for y in (38, 80))
    return doorway(
        pen.fade(box(0, 0, 96, 96), "#cf8a48", "#96552f")
        + line("M31 0V96M48 0V96M65 0V96", "#64351f", 2.5)
        + straps
        + flat(rivets, pen.STEEL)
        + solid(box(35, 44, 26, 29, 8), pen.GOLD, 2.5)
        + flat(oval(48, 55, 4.6) + "M46 56L44 67H52L50 56z", pen.INK)
    )


def open_door() -> str:
    steps = "".join(
        flat(box(0, y, 96, 30), color)
        for y, color in ((64, "#ffc45e"), (74, "#f0a24a"), (84, "#cf7f3f"))
    )
    return doorway(
        pen.fade(box(0, 0, 96, 66), "#ffd76b", "#fffbe6")
        + steps
        + solid("M12 10L28 22V84L12 96z", pen.WOOD, 2)
        + pen.sparkle(58, 40, 9)
    )


def key() -> str:
    teeth = tube("M-6 0H30M29 0V11M18 0V9", pen.GOLD, 6.5) + line(
        "M0 -1.5H29", pen.CREAM, 2
    )
    bow = solid(oval(-17, 0, 15), pen.GOLD, 3) + solid(
        oval(-17, 0, 6), pen.TEAL, 2, edge=2.5
    )
    return place(teeth + bow, 31, 32, -40) + pen.sparkle(50, 50, 8)


def heart(color: str, shine: float) -> str:
    outline = "M32 59C-14 28 9 -8 32 16C55 -8 78 28 32 59z"
    return solid(outline, color, 5 * shine, edge=4) + (
        line("M13 24Q13 16 20 15", pen.WHITE, 4, shine)
        if shine
        else place(flat(outline, "#332c4d"), 7, 7, scale=0.78)
    )


def potion() -> str:
    flask = "M25 13H39V23C62 32 56 61 32 61C8 61 2 32 25 23z"
    drink = solid("M4 35Q18 30 32 35T60 35V62H4z", pen.RED, 5, edge=0)
    drink += flat(oval(38, 46, 3.4) + oval(29, 52, 2), pen.PINK)
    return (
        solid(box(25, 2, 14, 12, 3), pen.WOOD, 2)
        + solid(flask, "#d5f1ff", 3, drink)
        + solid(box(21, 11, 22, 7, 3), "#d5f1ff", 1)
        + line("M18 44Q17 36 23 31", pen.WHITE, 3.5)
    )


def sword() -> str:
    """Points up, from a grip at the origin."""
    return (
        solid(
            "M-7 -9V-46L0 -57L7 -46V-9z",
            "#f2f8ff",
            0,
            flat(box(0, -60, 9, 55), "#9fb6dc"),
        )
        + tube("M0 -6V6", pen.WOOD, 5)
        + tube("M-12 -8H12", pen.GOLD, 5)
        + solid(oval(0, 10, 5), pen.GOLD, 1.5)
    )


def slash(turn: float) -> str:
    arc = "M-26 -45C50 -50 66 24 4 45C36 18 30 -28 -26 -45z"
    trail = flat(arc, "#7fe3ff", 0.85) + pen.inside(
        arc, place(flat(arc, pen.WHITE), 6, 0)
    )
    streak = line("M-18 -28Q6 -20 10 0", "#7fe3ff", 3, 0.7)
    return place(trail + streak + place(sword(), -30, 0, 112, 1.1), 48, 48, turn)


def treasure() -> str:
    heap = [
        (42, 98),
        (150, 98),
        (62, 88),
        (130, 86),
        (82, 78),
        (108, 76),
        (76, 100),
        (116, 100),
    ]
    coins = "".join(solid(oval(x, y, 14, 11), pen.GOLD, 3) for x, y in heap)
    gem = solid("M96 104L76 76L85 62H107L116 76z", pen.TEAL, 5)
    gem += line("M78 76H114M89 76L96 100L103 76L96 64z", pen.MINT, 2)
    band = solid(box(20, 104, 22, 78, 4), pen.GOLD, 3, edge=4)
    band += flat(oval(31, 134, 3) + oval(31, 164, 3), "#b86a10")
    planks = line("M20 138H172M20 160H172", "#64351f")
    return (
        solid(
            "M30 104L22 46Q22 24 48 24H144Q170 24 170 46L162 104z", pen.GOLD, 4, edge=4
        )
        + solid("M42 104L36 50Q36 38 52 38H140Q156 38 156 50L150 104z", "#a32d4f", 5)
        + coins
        + solid(box(24, 106, 144, 74, 6), pen.WOOD, 7, planks, 4)
        + mirrored(band, 96)
        + gem
        + solid(box(16, 103, 160, 15, 5), pen.GOLD, 3, edge=4)
        + solid("M80 110H112V136L96 150L80 136z", pen.GOLD, 3, edge=4)
        + flat(oval(96, 124, 5) + "M94 125L92 137H100L98 125z", pen.INK)
        + "".join(
            pen.sparkle(*at) for at in ((56, 62, 13), (138, 56, 10), (176, 82, 11))
        )
    )


def puff() -> str:
    blobs = [
        (40, 24, 15),
        (22, 36, 14),
        (58, 36, 15),
        (29, 54, 14),
        (51, 55, 14),
        (40, 40, 16),
    ]
    blobs += [(9, 12, 5), (70, 12, 6), (72, 68, 4), (9, 69, 5)]
    edges = "".join(line(oval(*blob), "#8d86b5", 5) for blob in blobs)
    return edges + "".join(solid(oval(*blob), "#f4f1ff", 2.5, edge=0) for blob in blobs)


def pictures() -> list[Picture]:
    swings = {"right": 0, "up": -90, "down": 90}
    return [
        Picture("floor.png", 48, 48, floor(), 2, GROUT),
        Picture("wall.png", 48, 48, wall(), 2, MORTAR),
        Picture("door.png", 48, 48, door(), 2, MORTAR),
        Picture("door_open.png", 48, 48, open_door(), 2, MORTAR),
        Picture("key.png", 32, 32, key(), 2),
        Picture("heart_full.png", 32, 32, heart(pen.RED, 1), 2),
        Picture("heart_empty.png", 32, 32, heart("#7c76a0", 0), 2),
        Picture("potion.png", 32, 32, potion(), 2),
        Picture("sword.png", 32, 32, place(sword(), 17, 47, 45, 1.05), 2),
        *(
            Picture(f"slash_{way}.png", 48, 48, slash(turn), 2)
            for way, turn in swings.items()
        ),
        Picture("treasure.png", 96, 96, treasure(), 2),
        Picture("puff.png", 40, 40, puff(), 2),
    ]
