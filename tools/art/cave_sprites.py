"""The rabbit of Cave Hop, and all that it meets. Each sprite fits a cell of 16 by 16 pixels."""

import math

from pixels import PALETTE, Pixels, drawn, moved, outlined

EARS_UP = "....ww..ww ....wp..wp ....wp..wp"
EARS_BACK = ". ..www.www ...wpw.wpw"
EARS_OUT = "...ww....ww ...wp....pw ....wp..pw"
HEAD = """
    ....wwwwww..
    ...wwwwwwww.
    ...cwwwkwwkw
    ...cwwwkwwkw
    ...cwwpwwwww
    ....ccwwwww.
"""
HURT_HEAD = """
    ....wwwwww..
    ...wwwwwwww.
    ...cwkkwwkkw
    ...cwwwwwwww
    ...cwwwkkwww
    ....ccwRRww.
"""


def rabbit(ears: str, body: str, bob: int = 0, head: str = HEAD) -> Pixels:
    top = drawn(ears, 1, 1 + bob) | drawn(head, 1, 4 + bob)
    return outlined(top | drawn(body, 1, 10))


def rabbit_standing() -> Pixels:
    return rabbit(EARS_UP, "...RRRRRRR ...RbBBBBB ..WwbByBBw ....bb.bb ....ww.www")


def rabbit_poses() -> list[Pixels]:
    """Four of running, then rising, falling and hurt."""
    return [
        rabbit(EARS_BACK, ".RRRRRRRRR R..wbBBBBBw ..WbbByBB ..wbb..bbww ..w"),
        rabbit(EARS_UP, ". RR.RRRRRRR ..RWbBwBB ....bbbb .....www", 1),
        rabbit(EARS_BACK, "R..RRRRRRR .RR.bBBwBB ..WbbByBB ...bb...bb ..ww....www"),
        rabbit(EARS_UP, ". .RRRRRRRRR R..WbBBwB ....bbbb ....ww.ww", 1),
        rabbit(EARS_BACK, "...RRRRRRR.w ..RRbBBBBBw .RW.bByBB ....bb.bww ...ww"),
        rabbit(EARS_OUT, "RR.RRRRRRR ..wwbBBBBBww ..W.bByBB ...bb...bb ...ww...ww"),
        rabbit(
            EARS_OUT,
            ".w.RRRRRRR.w ..wwbBBBBww ....bByBB ..wbb...bbw ..w.......w",
            head=HURT_HEAD,
        ),
    ]


def both_halves(left: str, y: int) -> Pixels:
    half = drawn(left, 1, y)
    return outlined(half | {(15 - x, y): color for (x, y), color in half.items()})


def bat(wings_up: bool) -> Pixels:
    if wings_up:
        return both_halves(
            "v...... vv..V.. vvv.VV. vvvVVVV .vvVYkV .v.VYYV ...VVVV ....VWk .....VV", 3
        )
    return both_halves(
        "....V.. ....VV. ...VVVV ..vVYkV .vvVYYV vvvVVVV vvv.VWk vv...VV v......", 3
    )


def spikes() -> Pixels:
    spike = ".W.. .W.. .WS. .WS. WSSs WSSs SSsd Sssd"
    row: Pixels = {}
    for x in (1, 6, 11):
        row |= drawn(spike, x, 8)
    return outlined(row)


def gem(glint: bool) -> Pixels:
    shape = """
        ..YYYYyy..
        .YWWYYyyo.
        YYWYYYyyoo
        yyyyyyoooo
        .yYYyyooN.
        ..yYyyoN..
        ...yyoN...
        ....yo....
    """
    star = drawn("..W.. ..W.. WWWWW ..W.. ..W..", 9, 2) if glint else {}
    return outlined(drawn(shape, 3, 4)) | star


def mushroom() -> Pixels:
    shape = """
        ....RRRRRR....
        ..RRWWRRRRRR..
        .RpRWWRRRWWRr.
        RpRRRRRRRWWRrr
        RWWRRRWRRRRRrr
        .rrrrrrrrrrrr.
        .....cccc.....
        .....wwwc.....
        ....wwwwcc....
    """
    return outlined(drawn(shape, 1, 7))


def lamp(is_lit: bool) -> Pixels:
    post = drawn("NNNNNNNN " + "Nn....s " + "Nn " * 13, 3, 1)
    glass = "YWWWy YWWYy yYYyo" if is_lit else "sdddd ddddd ddddd"
    rays = drawn("Y . . . . . Y", 14, 3) | drawn("Y", 15, 6) | drawn("Y", 9, 12)
    body = outlined(post | drawn(f".sSs. sSSss {glass} sSSss", 7, 3))
    return body | rays if is_lit else body


def door() -> Pixels:
    """An arch, with the day outside."""
    return outlined(
        drawn(
            """
            ....SSsSSs....
            ..SSsssdssSs..
            .SssdBBBBdssd.
            .SsBBBBBYYBsd.
            SssBBBBYWWYssd
            ddBWWBBYWWYBdd
            SsWWWWBBYYBBsd
            SsBBBBBBBBBBsd
            SsMBMBMBMBMBsd
            ddMMMMMMMMMMdd
            SsMMMMMMLLLMsd
            SsLLLMMLLLLLsd
            SsGLLLwwLLGGsd
            ddGGGwwwwGGGdd
            SsGGwwwwwwGGsd
            """,
            1,
            1,
        )
    )


def decorations() -> list[Pixels]:
    """A sign, crystals, grass, a vine and a hanging stone. Only the sign has an ink edge."""
    sign = "NNNNNNwNNN NNNNNNwwNN NwwwwwwwwN NNNNNNwwNN nnnnnnwnnn ....nn ....Nn ....Nn ....Nn"
    crystals = """
        .....T......
        ....TTt.....
        ....MTt...T.
        .T..MTt..TTt
        TTt.TTt.TTt.
        .TTtTTtTTt..
        ..TtTttTt...
    """
    grass = "..L........G ..G..L.....g.G G.G..G...G.g.g g.gg.g...g.ggg"
    vine = """
        .g...g .gG..g .g..Gg Gg...g .g...gG .gG..g .g...L ..g .Gg ..g ..gG ..g ..L
    """
    stone = "nNNnnnnn.nNn .nNnnnn..nNn .nNnnn....n ..Nnnn....n ..Nnn ...nn ...n ...n"
    return [
        outlined(drawn(sign, 3, 7)),
        drawn(crystals, 2, 9),
        drawn(grass, 1, 12),
        drawn(vine, 4),
        drawn(stone, 2),
    ]


def burst(step: int, letter: str) -> Pixels:
    """One of four steps of a ring of blobs that flies apart."""
    blob = (".xx. xxxx xxxx .xx.", ".x. xxx .x.", "xx xx", "x")[step]
    pixels: Pixels = {}
    for turn in range(6):
        angle, reach = turn * math.tau / 6, 2.5 + 1.5 * step
        x, y = (6 + step / 2 + reach * wave(angle) for wave in (math.cos, math.sin))
        pixels |= moved(drawn(blob.replace("x", letter)), round(x), round(y))
    return pixels


def clock() -> Pixels:
    face = {
        (x, y): PALETTE["w" if math.hypot(x - 7, y - 8) < 3.3 else "B"]
        for x in range(16)
        for y in range(16)
        if math.hypot(x - 7, y - 8) < 4.5
    }
    return outlined(face | drawn("k k kkk", 7, 6))
