"""The gradient, what is in the sky, and the plain floor under the nearest layer."""

from types import SimpleNamespace

import numpy as np
from shapely import box

from ..palette import Colour, rgb
from ..shapes import (
    bend,
    disc,
    facing,
    line,
    mirrored,
    moved,
    oval,
    polygon,
    rounded,
    scaled,
    taper,
    turned,
    union,
)
from .strip import Strip

# Of the sun, in its strip.
CENTRE = (384, 360)
CLOUD_HEIGHTS = (300, 720, 420, 900, 250, 600, 460, 820)
FESTIVE = [rgb(text) for text in ("#f08a7c", "#ffd58c", "#8fdcc8", "#e9a5d6")]


def paint(palette: SimpleNamespace, strips: dict[str, Strip]) -> None:
    everywhere = box(-9, -9999, 9999, 9999)
    stops = {-40: palette.sky_bottom, 380: palette.glow, 950: palette.sky_top}
    stops[2048] = palette.sky_top.mix(palette.terrain, 0.22)
    strips["sky"].canvas.fade(everywhere, stops)
    strips["floor"].canvas.fill(everywhere, strips["floor"].mist)
    for name in palette.sights:
        strip, painter = SIGHTS[name]
        painter(palette, strips[strip])


def _sun(palette: SimpleNamespace, strip: Strip) -> None:
    for radius, alpha in ((370, 0.07), (260, 0.1), (170, 0.16), (100, 1)):
        strip.canvas.fill(disc(*CENTRE, radius), palette.sun.faded(alpha))


def _moon(palette: SimpleNamespace, strip: Strip) -> None:
    _sun(palette, strip)
    marks = [(-32, 34, 27), (-4, 48, 17), (38, -6, 19), (-22, -42, 14), (24, -58, 9), (52, 44, 8)]
    shade = union([facing(disc(0, 0, 100), -13, -8), *(disc(*mark) for mark in marks)])
    strip.canvas.fill(moved(shade, *CENTRE), palette.sun.mix(palette.sky_bottom, 0.3))


def _halo(palette: SimpleNamespace, strip: Strip) -> None:
    """The ring and the two mock suns that ice in the air makes."""
    ring = disc(0, 0, 338) - disc(0, 0, 326)
    for shape in (ring, mirrored(oval(332, 0, 34, 60)), mirrored(oval(332, 0, 18, 28))):
        strip.canvas.fill(moved(shape, *CENTRE), palette.sun.faded(0.35))


def _rainbow(_: SimpleNamespace, strip: Strip) -> None:
    for index, text in enumerate(("#f59a8f", "#f7d98c", "#a5e0a0", "#8fc4ee", "#b9a0e6")):
        radius, colour = 380 - index * 15, rgb(text)
        band = disc(CENTRE[0], 120, radius) - disc(CENTRE[0], 120, radius - 15)
        strip.canvas.fade(band, {0: colour.faded(0), 300: colour.faded(0.7)})


def _lightning(palette: SimpleNamespace, strip: Strip) -> None:
    bolt = line(6, (430, 660), (370, 500), (410, 470), (340, 290), (372, 270), (310, 40))
    bolt |= line(3, (370, 500), (290, 430), (300, 390), (230, 310))
    bolt |= line(3, (372, 270), (450, 190), (440, 120))
    for reach, alpha in ((36, 0.05), (12, 0.1), (0, 0.85)):
        stops = {y: palette.sun.faded(alpha * a) for y, a in ((0, 0), (160, 1), (520, 1), (670, 0))}
        strip.canvas.fade(bolt.buffer(reach), stops)


def _stars(palette: SimpleNamespace, strip: Strip) -> None:
    """They are with the clouds because the sky's own image is so narrow that it would show."""
    random = strip.random
    for x in strip.spread(420):
        y = random.uniform(strip.bottom + 20, strip.top - 20)
        alpha = random.uniform(0.25, 0.8) * min(1, (y - strip.bottom) / 220)
        strip.fill(disc(x, y, random.choice((1.6, 1.6, 2.2, 3))), palette.sun.faded(alpha))


def _cloud(strip: Strip, shape, colour: Colour) -> None:
    strip.fill(shape, colour.faded(0.42))
    strip.fill(shape - facing(shape, -10, -16), colour.faded(0.36))


def _heap(strip: Strip, x: float, y: float):
    size = strip.random.uniform(0.7, 1.25)
    lobes = [(-170, 42), (-95, 72), (0, 100), (105, 66), (180, 40)]
    puffs = [(u * size, r * size * strip.random.uniform(0.85, 1.15)) for u, r in lobes]
    heap = union(disc(x + u, y + r * 0.35, r) for u, r in puffs) | box(
        x - 270 * size, y, x + 260 * size, y + 26
    )
    return rounded(heap & box(x - 999, y, x + 999, y + 999), 12)


def _heaps(palette: SimpleNamespace, strip: Strip) -> None:
    for x, y in zip(strip.spread(len(CLOUD_HEIGHTS)), CLOUD_HEIGHTS, strict=True):
        _cloud(strip, _heap(strip, x, y), palette.sun.mix(palette.glow, 0.1))


def _streaks(palette: SimpleNamespace, strip: Strip) -> None:
    colour = palette.sun.mix(palette.glow, 0.68 if "moon" in palette.sights else 0.4)
    for x, y in zip(strip.spread(len(CLOUD_HEIGHTS)), CLOUD_HEIGHTS, strict=True):
        wisps = []
        for row in range(3):
            middle, half = x + strip.random.uniform(-190, 190), strip.random.uniform(170, 400)
            left, right = (middle - half, y + row * 22), (middle + half, y + row * 22)
            crown = (middle + strip.random.uniform(-0.5, 0.5) * half, left[1] + half * 0.2)
            belly = bend(right, (middle, left[1] - 14), left)
            wisps.append(polygon(*bend(left, crown, right), *belly))
        _cloud(strip, union(wisps), colour)


def _overcast(palette: SimpleNamespace, strip: Strip) -> None:
    """Banks of cloud, seen from below."""
    for level, share in ((500, 0.45), (610, 0.7), (740, 1)):
        height, colour = (
            strip.hills(level, {3: 40, 5: 25}),
            palette.glow.mix(palette.sky_top, share),
        )
        lobes = [oval(x, height(x), strip.random.uniform(130, 230), 80) for x in strip.spread(18)]
        bank = union(moved(union(lobes), x, 0) for x in (-strip.width, 0, strip.width))
        bank |= box(0, strip.bottom, strip.width, strip.top) - strip.under(height)
        strip.canvas.fade(bank, {level + 120: colour, strip.top - 10: colour.faded(0)})


def _rain(palette: SimpleNamespace, strip: Strip) -> None:
    for x in strip.spread(260):
        y = strip.random.uniform(strip.bottom + 90, 760)
        strip.fill(line(2.5, (x, y), (x - 28, y - 80)), palette.sun.faded(0.2))


def _aurora(_: SimpleNamespace, strip: Strip) -> None:
    for level, foot, crown in ((520, "#7fd6f0", "#b07ff0"), (330, "#7ff5b4", "#4fc9c9")):
        hem, tall = strip.hills(level, {2: 70, 5: 50, 11: 14}), strip.hills(300, {7: 60, 23: 30})
        strength = strip.hills(0.42, {3: 0.2, 31: 0.07})
        for x in range(0, strip.width, 4):
            y, alpha = hem(x), strength(x)
            stops = {y: rgb(foot).faded(0), y + 14: rgb(foot).faded(alpha)}
            stops[y + tall(x) * 0.45] = rgb(crown).faded(alpha * 0.45)
            stops[y + tall(x)] = rgb(crown).faded(0)
            strip.canvas.fade(box(x, y, x + 4, y + tall(x)), stops)


def _fireworks(_: SimpleNamespace, strip: Strip) -> None:
    for index, x in enumerate(strip.spread(9)):
        y, size = (430, 620, 370, 760)[index % 4], strip.random.uniform(90, 170)
        colour = FESTIVE[index % 4]
        for reach, count, alpha in ((size, 18, 0.7), (size * 0.55, 11, 0.45)):
            for angle in np.linspace(0, 2 * np.pi, count, endpoint=False) + index:
                way = np.array([np.cos(angle), np.sin(angle)]) * reach
                spark = taper(bend(way * 0.45, way * 0.8, way - (0, reach * 0.12)), 1, 7)
                strip.fill(moved(spark, x, y), colour.faded(alpha))


def _birds(palette: SimpleNamespace, strip: Strip) -> None:
    bird = mirrored(taper(bend((0, 0), (7, 10), (19, 5)), 4, 1.5))
    for x, y in zip(strip.spread(3), (520, 380, 640), strict=True):
        skein = [moved(bird, x - abs(i) * 46 + i * 9, y + i * 19) for i in range(-3, 5)]
        strip.fill(union(skein), palette.distance.faded(0.6))


def _balloons(palette: SimpleNamespace, strip: Strip) -> None:
    envelope = (disc(0, 0, 60) | box(-12, -84, 12, -80)).convex_hull
    gores = envelope & (scaled(envelope, 0.68, 1) - scaled(envelope, 0.24, 1))
    basket = box(-10, -112, 10, -98) | mirrored(line(2, (9, -98), (11, -82)))
    for index, x in enumerate(strip.spread(6)):
        y, size = (480, 620, 400)[index % 3], strip.random.uniform(0.55, 1.15)
        cloth = FESTIVE[index % 2 * 2].mix(palette.distance, 0.15)
        for shape, colour in ((basket, palette.distance), (envelope, cloth), (gores, palette.sun)):
            strip.fill(moved(scaled(shape, size, size), x, y), colour.mix(palette.glow, 0.25))


def _airship(palette: SimpleNamespace, strip: Strip) -> None:
    hull = oval(0, 0, 190, 52)
    fins = polygon((-120, 0), (-180, 62), (-208, 62), (-192, 0), (-208, -62), (-180, -62))
    parts = [(fins | rounded(box(-10, -74, 76, -40), 9), 0.7), (hull, 0.5)]
    parts += [(oval(0, 0, 190, 30), 0.36), (facing(hull, 6, 14), 0.1)]
    for x, y, size in zip(strip.spread(2), (520, 400), (1, 0.6), strict=True):
        for shape, depth in parts:
            ship = moved(turned(scaled(shape, size, size), 3), x, y)
            strip.fill(ship, palette.haze.mix(palette.distance, depth))


# Each sight's strip and painter.
SIGHTS = {
    "sun": ("sun", _sun),
    "moon": ("sun", _moon),
    "halo": ("sun", _halo),
    "rainbow": ("sun", _rainbow),
    "lightning": ("sun", _lightning),
    "stars": ("clouds", _stars),
    "heaps": ("clouds", _heaps),
    "streaks": ("clouds", _streaks),
    "overcast": ("clouds", _overcast),
    "rain": ("clouds", _rain),
    "aurora": ("clouds", _aurora),
    "fireworks": ("clouds", _fireworks),
    "birds": ("clouds", _birds),
    "balloons": ("clouds", _balloons),
    "airship": ("clouds", _airship),
}
