"""The peer of scenes.rs. The argument is the side of a tile, or 0 for turning sprites.

Every picture is converted and sized beforehand. A sprite is turned by `transform.rotate`, which
does not smooth. The tiles in view are looked up in a ready map and drawn in one call, with no
clearing. The time of each frame goes to $STAMPS.
"""

import itertools
import os
import struct
import sys
import time
from collections.abc import Callable

import pygame
from rig import ROOT

WIDTH, HEIGHT = 800, 600
SHEET_SIDE = 48
MAP_SIDE = 360


def turning(screen: pygame.Surface) -> Callable[[int], None]:
    picture = pygame.image.load(ROOT / "assets/pictures/asteroid.png").convert_alpha()
    picture = pygame.transform.smoothscale(picture, (64, 64))
    middles = [(i * 7919 % 736 + 32, i * 104_729 % 536 + 32) for i in range(1000)]

    def draw(frame: int) -> None:
        screen.fill("black")
        for index, middle in enumerate(middles):
            turned = pygame.transform.rotate(picture, -(index * 7.3 + frame * 1.7))
            turned.set_alpha((index + frame) % 254 + 1)
            screen.blit(turned, turned.get_rect(center=middle))

    return draw


def tiles(screen: pygame.Surface, side: int) -> Callable[[int], None]:
    sheet = pygame.image.load(ROOT / "assets/pictures/floor.png").convert()
    corners = range(0, SHEET_SIDE, side)
    kinds = [
        sheet.subsurface(x, y, side, side).copy() for y in corners for x in corners
    ]
    cells = range(MAP_SIDE)
    world = [[kinds[(y * 5 + x * 7) % len(kinds)] for x in cells] for y in cells]

    def draw(frame: int) -> None:
        left, top = 3 * (frame % 1000), frame % 1000
        columns = range(left // side, (left + WIDTH) // side + 1)
        rows = range(top // side, (top + HEIGHT) // side + 1)
        across = [(column, column * side - left) for column in columns]
        down = [(world[row], row * side - top) for row in rows]
        screen.fblits([(row[at], (x, y)) for row, y in down for at, x in across])

    return draw


def main() -> None:
    side = int(sys.argv[1])
    stamps = os.open(os.environ["STAMPS"], os.O_WRONLY | os.O_APPEND)
    pygame.display.init()
    screen = pygame.display.set_mode((WIDTH, HEIGHT))
    draw = tiles(screen, side) if side else turning(screen)
    for frame in itertools.count():
        pygame.event.get()
        draw(frame)
        pygame.display.update()
        os.write(stamps, struct.pack("d", time.monotonic()))


if __name__ == "__main__":
    main()
