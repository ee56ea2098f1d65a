"""The palette and the SVG strokes that give every picture the same look.

An *outline* is SVG path data. `solid`, `flat` and `line` paint one, and return SVG elements.
"""

import math
import zlib
from collections.abc import Iterable
from dataclasses import dataclass

Point = tuple[float, float]

INK = "#261c3d"
WHITE = "#ffffff"
CREAM = "#fff3d6"
GOLD = "#ffc933"
ORANGE = "#ff8a2b"
RED = "#f0444f"
PINK = "#ff8fa8"
PURPLE = "#9a62e8"
BLUE = "#3d8bf2"
TEAL = "#1fc2b4"
MINT = "#9dffe6"
GREEN = "#4cc35f"
LIME = "#9be34a"
WOOD = "#b06c3b"
STEEL = "#cbd7ea"
STONE = "#9a94b5"
SLATE = "#565278"


@dataclass(frozen=True)
class Picture:
    """A drawing, and its size in pixels. One pixel is `units` of the drawing's own units."""

    file: str
    width: int
    height: int
    body: str
    units: float = 1
    background: str | None = None
    colors: int | None = (
        None  # the size of its palette, for a sky with no smooth blends
    )

    def svg(self) -> str:
        backdrop = ""
        if self.background:
            backdrop = flat(box(0, 0, self.width, self.height), self.background)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{self.width}" height="{self.height}"'
            f' stroke-linejoin="round" stroke-linecap="round">'
            f"{backdrop}{place(self.body, scale=1 / self.units)}</svg>"
        )


def mix(first: str, second: str, amount: float) -> str:
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()


def lit(color: str, amount: float = 0.35) -> str:
    return mix(color, "#fffbe6", amount)


def shaded(color: str, amount: float = 0.28) -> str:
    return mix(color, "#4a1f5e", amount)


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    arc = f"a{rx} {rx if ry is None else ry} 0 1 0"
    return f"M{x - rx} {y}{arc} {2 * rx} 0{arc} {-2 * rx} 0z"


def box(x: float, y: float, width: float, height: float, r: float = 0) -> str:
    across, down = width - 2 * r, height - 2 * r
    return (
        f"M{x + r} {y}h{across}q{r} 0 {r} {r}v{down}q0 {r} {-r} {r}"
        f"h{-across}q{-r} 0 {-r} {-r}v{-down}q0 {-r} {r} {-r}z"
    )


def polygon(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + "z"


def star(x: float, y: float, outer: float, inner: float, tips: int = 5) -> str:
    spokes = ((i * math.pi / tips, inner if i % 2 else outer) for i in range(2 * tips))
    return polygon((x + r * math.sin(a), y - r * math.cos(a)) for a, r in spokes)


def flat(outline: str, color: str, opacity: float = 1) -> str:
    return f'<path d="{outline}" fill="{color}" opacity="{opacity}"/>'


def line(outline: str, color: str = INK, width: float = 3, opacity: float = 1) -> str:
    return (
        f'<path d="{outline}" fill="none" stroke="{color}"'
        f' stroke-width="{width}" opacity="{opacity}"/>'
    )


def tube(outline: str, color: str, width: float, edge: float = 3) -> str:
    """A thick line with an ink edge: a limb, a stalk, a handle."""
    return line(outline, INK, width + 2 * edge) + line(outline, color, width)


def place(
    body: str, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1
) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{body}</g>'


def mirrored(body: str, axis: float) -> str:
    """The drawing together with its reflection in the vertical line x = axis."""
    return f'{body}<g transform="translate({2 * axis} 0) scale(-1 1)">{body}</g>'


def inside(outline: str, body: str) -> str:
    name = f"c{zlib.crc32(outline.encode())}"
    return (
        f'<clipPath id="{name}"><path d="{outline}"/></clipPath>'
        f'<g clip-path="url(#{name})">{body}</g>'
    )


def fade(outline: str, *colors: str) -> str:
    """Fills the outline with colours that blend from top to bottom."""
    name = "g" + "".join(color[1:] for color in colors)
    stops = "".join(
        f'<stop offset="{i / (len(colors) - 1)}" stop-color="{color}"/>'
        for i, color in enumerate(colors)
    )
    gradient = f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>'
    return gradient + flat(outline, f"url(#{name})")


def solid(
    outline: str,
    color: str,
    depth: float = 4,
    marks: str = "",
    edge: float = 3,
    ink: str = INK,
) -> str:
    """The house style: lit from the top left, a crescent of shade `depth` deep, an ink edge."""
    face = flat(outline, lit(color, 0.55)) + place(
        fade(outline, lit(color, 0.15), color), depth * 0.9, depth * 1.5
    )
    light = place(inside(outline, face), -depth * 0.6, -depth)
    paint = flat(outline, shaded(color)) + inside(outline, light + marks)
    return paint + line(outline, ink, edge)


def eye(
    x: float, y: float, r: float, look: Point = (0.25, 0.1), edge: float = 2
) -> str:
    px, py = x + look[0] * r, y + look[1] * r
    white = oval(x, y, r, r * 1.12)
    return (
        flat(white, WHITE)
        + line(white, INK, edge)
        + flat(oval(px, py, r * 0.56, r * 0.66), INK)
        + flat(oval(px - r * 0.18, py - r * 0.25, r * 0.2), WHITE)
    )


def sparkle(x: float, y: float, size: float) -> str:
    return flat(star(x, y, size, size * 0.3, 4), WHITE)
