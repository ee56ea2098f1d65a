"""The knight and the monsters of Rune Keep. Two units make a pixel."""

import pen
from pen import Picture, box, eye, flat, line, mirrored, oval, place, solid, tube


def shadow(y: float, radius: float) -> str:
    return flat(oval(40, y, radius, 6), "#0d0a1c", 0.4)


def knight(stride: float) -> str:
    boot = solid("M-7 -12H5V-5Q12 -4 11 3H-7z", pen.STEEL, 2)
    belt = flat(box(20, 66, 44, 5), "#64351f") + flat(box(41, 65, 7, 7), pen.GOLD)
    visor = (
        solid(box(31, 26, 39, 20, 8), pen.GOLD, 2, edge=2.5)
        + flat(box(36, 30, 31, 12, 5), pen.INK)
        + flat(oval(46, 36, 3, 4.4) + oval(59, 36, 3, 4.4), pen.MINT)
    )
    upper = (
        solid(f"M30 48Q14 54 {7 - stride / 2} {74 - stride}Q20 78 34 72z", pen.RED, 3)
        + solid(box(25, 48, 32, 28, 8), pen.BLUE, 3, belt)
        + solid("M44 15C44 -2 16 0 12 14Q10 24 3 28C16 34 22 22 34 20z", pen.RED, 3)
        + solid("M19 36C19 6 66 6 66 36V46Q66 54 44 54Q19 54 19 46z", pen.STEEL, 4)
        + line("M28 25Q31 19 38 18", pen.WHITE, 3)
        + visor
        + solid(oval(29, 37, 4.5), pen.GOLD, 1, edge=2.5)
        + solid(oval(27 - stride / 2, 63, 6), pen.STEEL, 2)
        + solid("M51 53L63 50L75 53Q77 71 63 78Q49 71 51 53z", pen.GOLD, 2)
        + flat("M63 55L70 63L63 72L56 63z", "#2563c9")
    )
    return (
        shadow(81, 26)
        + place(boot, 48 + stride, 82 - stride / 3, -stride * 3)
        + place(boot, 33 - stride, 82 - stride / 2, stride * 4)
        + place(upper, 0, -stride / 4)
    )


def slime(squash: float) -> str:
    top, side = 18 + 13 * squash, 10 - 6 * squash
    left, right = side + 3, 77 - side
    body = (
        f"M{left} 56C{left - 2} {top - 12} {right + 2} {top - 12} {right} 56"
        f"C{right + 9} 70 {right - 4} 76 57 72Q50 78 42 73Q32 78 24 72"
        f"C{left + 2} 77 {left - 9} 70 {left} 56z"
    )
    face = mirrored(eye(29, 46, 7.5, (0.2, 0.15)) + line("M20 35L35 41", width=3.5), 40)
    face += flat("M30 58Q40 61 50 58Q48 68 40 68Q32 68 30 58z", pen.INK)
    face += flat("M34 59L37 64L40 59.5z", pen.WHITE)
    drip = flat(oval(63, 56, 3) + oval(17, 60, 2.2), pen.CREAM, 0.6)
    drip += line(f"M24 {top + 11}Q29 {top + 6} 36 {top + 5}", pen.WHITE, 3.5, 0.85)
    bubbles = solid(oval(58, top + 1, 7), pen.LIME, 2) + solid(
        oval(68, top - 9, 4), pen.LIME, 1
    )
    face = place(face, 0, 4 * squash - 1)
    return shadow(73, 36) + bubbles + solid(body, pen.LIME, 6, drip) + face


def spider(step: float) -> str:
    legs = ""
    for side in (-1, 1):
        for index, (knee, foot) in enumerate(((10, 22), (26, 42), (40, 59), (52, 73))):
            lift = step * side * (3 if index % 2 else -3)
            reach = (31, 35, 33, 23)[index]
            bend = f"Q{40 + side * (reach - 3)} {knee + lift} {40 + side * reach} {foot + lift}"
            legs += tube(f"M40 {36 + index * 5}{bend}", "#c39bff", 3.5, 2)
    half = eye(31.5, 50, 7.5, (0.2, 0.2), 1.5) + line("M23 40L37 44", width=3)
    half += solid("M31 60L35 71L38 61z", pen.WHITE, 0, edge=2)
    return (
        shadow(68, 25)
        + legs
        + solid(
            oval(40, 27, 20, 21),
            pen.PURPLE,
            5,
            flat("M40 10L48 21L40 32L32 21z", pen.GOLD),
        )
        + solid(oval(40, 49, 22, 16), "#c99cff", 3)
        + mirrored(half, 40)
    )


def pictures() -> list[Picture]:
    return [
        Picture("knight.png", 40, 44, knight(0), 2),
        Picture("knight_step.png", 40, 44, knight(6), 2),
        Picture("slime.png", 40, 40, slime(0), 2),
        Picture("slime_squash.png", 40, 40, slime(1), 2),
        Picture("spider.png", 40, 40, spider(1), 2),
        Picture("spider_step.png", 40, 40, spider(-1), 2),
    ]
