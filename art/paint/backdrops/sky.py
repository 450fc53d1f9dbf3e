"""The gradient, the sun or the moon, the clouds, and the plain floor under the nearest layer."""

from types import SimpleNamespace

from shapely import box

from ..palette import Colour, rgb
from ..shapes import bend, disc, facing, moved, polygon, rounded, union
from .strip import Strip

# The colour between the horizon and the zenith, which a straight blend would leave grey.
GLOW = {
    "valley": rgb("#b9e2dc"),
    "foundry": rgb("#e68a78"),
    "glacier": rgb("#b3b4e8"),
    "harbour": rgb("#3d5c9f"),
}


def paint(palette: SimpleNamespace, strips: dict[str, Strip]) -> None:
    everywhere = box(-9, -9999, 9999, 9999)
    stops = {-40: palette.sky_bottom, 380: GLOW[palette.chapter], 950: palette.sky_top}
    stops[2048] = palette.sky_top.mix(palette.terrain, 0.22)
    strips["sky"].canvas.fade(everywhere, stops)
    strips["floor"].canvas.fill(everywhere, strips["floor"].mist)

    sun = strips["sun"]
    centre = (sun.width / 2, (sun.top + sun.bottom) / 2)
    for radius, alpha in ((370, 0.07), (260, 0.1), (170, 0.16), (100, 1)):
        sun.canvas.fill(disc(*centre, radius), palette.sun.faded(alpha))

    clouds = strips["clouds"]
    if palette.chapter == "harbour":
        _craters(sun, centre, palette.sun.mix(palette.sky_bottom, 0.3))
        _stars(clouds, palette.sun)
    heights = (300, 720, 420, 900, 250, 600, 460, 820)
    for x, y in zip(clouds.spread(len(heights)), heights, strict=True):
        shape = (_heaped if palette.chapter == "valley" else _streaked)(clouds, x, y)
        shade = {"valley": 0.1, "harbour": 0.68}.get(palette.chapter, 0.4)
        colour = palette.sun.mix(GLOW[palette.chapter], shade)
        clouds.fill(shape, colour.faded(0.42))
        clouds.fill(shape - facing(shape, -10, -16), colour.faded(0.36))


def _craters(moon: Strip, centre: tuple[float, float], colour: Colour) -> None:
    marks = [(-32, 34, 27), (-4, 48, 17), (38, -6, 19), (-22, -42, 14), (24, -58, 9), (52, 44, 8)]
    shade = union([facing(disc(0, 0, 100), -13, -8), *(disc(*mark) for mark in marks)])
    moon.canvas.fill(moved(shade, *centre), colour)


def _stars(strip: Strip, colour: Colour) -> None:
    """They are with the clouds because the sky's own image is so narrow that it would show."""
    random = strip.random
    for x in strip.spread(420):
        y = random.uniform(strip.bottom + 20, strip.top - 20)
        alpha = random.uniform(0.25, 0.8) * min(1, (y - strip.bottom) / 220)
        strip.fill(disc(x, y, random.choice((1.6, 1.6, 2.2, 3))), colour.faded(alpha))


def _heaped(strip: Strip, x: float, y: float):
    size = strip.random.uniform(0.7, 1.25)
    lobes = [(-170, 42), (-95, 72), (0, 100), (105, 66), (180, 40)]
    puffs = [(u * size, r * size * strip.random.uniform(0.85, 1.15)) for u, r in lobes]
    heap = union(disc(x + u, y + r * 0.35, r) for u, r in puffs) | box(
        x - 270 * size, y, x + 260 * size, y + 26
    )
    return rounded(heap & box(x - 999, y, x + 999, y + 999), 12)


def _streaked(strip: Strip, x: float, y: float):
    wisps = []
    for row in range(3):
        middle, half = x + strip.random.uniform(-190, 190), strip.random.uniform(170, 400)
        left, right = (middle - half, y + row * 22), (middle + half, y + row * 22)
        crown = (middle + strip.random.uniform(-0.5, 0.5) * half, left[1] + half * 0.2)
        wisps.append(polygon(*bend(left, crown, right), *bend(right, (middle, left[1] - 14), left)))
    return union(wisps)
