"""A bay under the moon: headlands, a town of lit windows, and ships at anchor."""

from random import Random
from types import SimpleNamespace

import numpy as np
from shapely import Geometry, box

from ..palette import Colour, rgb
from ..shapes import bend, disc, facing, line, mirrored, moved, oval, polygon, scaled, turned, union
from .strip import Strip

WINDOW = rgb("#ffd58c")

# A silhouette, and the lights on it.
Lit = tuple[Geometry, list[Geometry]]


def paint(palette: SimpleNamespace, strips: dict[str, Strip]) -> None:
    _headlands(palette, strips["peaks"], -20)
    _town(palette, strips["far"], -110)
    _fleet(palette, strips["middle"], -260, [_ship, _smack, _smack, _ship, _buoy, _smack], 0.85)
    _fleet(palette, strips["near"], -470, [_smack, _piles, _buoy, _smack, _piles], 1.35)
    _fleet(palette, strips["near"], -800, [_piles, _buoy, _piles, _buoy], 1.6)


def _sea(palette: SimpleNamespace, strip: Strip, level: float, size: float) -> None:
    """Its edge is soft and never level for long, so that it is not taken for a floor."""
    swell = strip.hills(level, {round(17 / size): 6 * size**2, round(29 / size): 3 * size**2})
    surface = strip.mist.mix(palette.sky_bottom, 0.1)
    strip.canvas.fade(strip.under(swell), {level: surface, level - 160: strip.mist})
    for x in strip.spread(round(110 / size)):
        depth = strip.random.uniform(0.08, 1)
        glint = oval(x, level - depth * 180, strip.random.uniform(25, 90) * size, 1.5 + 1.6 * size)
        strip.fill(glint, palette.sky_bottom.faded(0.42 - 0.3 * depth))


def _reflect(strip: Strip, x: float, level: float, colour: Colour, size: float) -> None:
    for row in range(6):
        half, y = strip.random.uniform(8, 22) * size, level - (14 + row * 13) * size
        dash = oval(x + strip.random.uniform(-8, 8) * size, y, half, 2.4 * size)
        strip.fill(dash, colour.faded(0.5 - row * 0.07))


def _headlands(palette: SimpleNamespace, strip: Strip, level: float) -> None:
    for x, half, top in ((1150, 560, 230), (560, 520, 330), (2560, 480, 190)):
        profile = [(-1, 0), (-0.72, 0.42), (-0.45, 0.6), (-0.2, 0.95), (0.05, 1), (0.4, 0.78)]
        profile += [(0.6, 0.72), (0.8, 0.7), (0.85, 0.36), (0.9, 0.3), (0.95, 0)]
        land = polygon(*((x + u * half, level - 10 + v * top) for u, v in profile))
        stack = polygon((-22, -10), (-12, top * 0.36), (12, top * 0.3), (24, -10))
        land |= moved(stack, x + half * 1.05, level)
        strip.fade(land, {top: strip.colour.mix(palette.distance, 0.15), level: strip.mist})
        strip.fade(facing(land, 46, 6), {top: strip.light, level: strip.mist})

    x, foot = 2560 + 480 * 0.7, level + 120
    tower = mirrored(polygon((0, 0), (17, 0), (10, 92), (16, 92), (16, 98), (0, 98)))
    cap = polygon((-13, 112), (13, 112), (0, 128))
    for reach in (620, 460, 300, 160):
        beam = mirrored(
            polygon((0, 0), *bend((reach, -reach / 14), (reach * 1.1, 0), (reach, reach / 14)))
        )
        strip.fill(moved(turned(beam, 4), x, foot + 105), palette.sun.faded(0.06))
    strip.fill(moved(tower | cap, x, foot), strip.colour.mix(palette.distance, 0.3))
    strip.fill(moved(box(-8, 98, 8, 112), x, foot), palette.sun)
    _sea(palette, strip, level, 0.35)


def _house(random: Random) -> Lit:
    half, eaves = random.uniform(20, 32), random.uniform(34, 64)
    walls = mirrored(polygon((0, -70), (half, -70), (half, eaves), (0, eaves + half * 0.8)))
    flue = box(half * 0.4, 0, half * 0.4 + 7, eaves + half * 0.85)
    places = [(x, y) for x in (-half * 0.45, half * 0.45) for y in np.arange(eaves - 16, 8, -20)]
    return walls | flue, [
        box(x - 3.5, y, x + 3.5, y + 11) for x, y in places if random.random() < 0.4
    ]


def _church(_: Random) -> Lit:
    tower = mirrored(polygon((0, -70), (19, -70), (19, 105), (13, 110), (0, 175)))
    return tower | polygon((0, -70), (95, -70), (95, 45), (80, 70), (0, 70)), [disc(0, 86, 8)]


def _town(palette: SimpleNamespace, strip: Strip, level: float) -> None:
    """Terraces climb two hills, with open water between them."""
    quayside = []
    for centre, half, top in ((640, 600, 215), (2150, 400, 130)):

        def hill(x: float, centre=centre, half=half, top=top) -> float:
            return top * np.cos(np.clip((x - centre) / half, -1, 1) * np.pi / 2) ** 1.5

        xs = np.linspace(centre - half, centre + half, 41)
        strip.fill(polygon(*((x, level - 12 + hill(x)) for x in xs)), strip.colour)
        for share in (1, 0.66, 0.33, 0):
            tone = strip.colour.mix(palette.distance, 0.42 - 0.32 * share)
            reach = half * (1 - 0.3 * share)
            for x in np.arange(centre - reach, centre + reach, 56):
                is_summit = share == 1 and 0 <= x - centre < 56
                body, lights = (_church if is_summit else _house)(strip.random)
                y = level - 8 + hill(x) * share + strip.random.uniform(-8, 8)
                body = moved(body, x, y)
                strip.fade(body, {y + 60: tone, y - 50: tone.mix(strip.mist, 0.5)})
                strip.fill(facing(body, 4, 4), tone.mix(palette.sky_bottom, 0.22))
                strip.fill(moved(union(lights), x, y), WINDOW.faded(0.75))
                quayside += [x] if share == 0 and lights else []
    _sea(palette, strip, level, 0.55)
    for x in quayside:
        _reflect(strip, x, level, WINDOW, 0.7)


def _fleet(palette: SimpleNamespace, strip: Strip, level: float, kinds: list, size: float) -> None:
    lamps = []
    for x, kind in zip(strip.spread(len(kinds)), kinds, strict=True):
        body, lights = kind(strip.random)
        heading, roll = strip.random.choice((-1, 1)), strip.random.uniform(-4, 4)
        body, *lights = (
            moved(turned(scaled(s, size * heading, size), roll), x, level) for s in (body, *lights)
        )
        strip.fill(body, strip.colour)
        for light in lights:
            strip.fill(light.buffer(9 * size), WINDOW.faded(0.12))
            strip.fill(light, WINDOW.faded(0.8))
        lamps += [light.centroid.x for light in lights[:1]]
    _sea(palette, strip, level, size)
    for x in lamps:
        _reflect(strip, x, level - 6, WINDOW, size)


def _ship(_: Random) -> Lit:
    hull = polygon(*bend((-215, 92), (-20, 20), (215, 74)), (160, -40), (-185, -40))
    parts = [
        hull,
        line(7, (190, 62), (310, 112)),
        line(2.5, (310, 112), (110, 380), (-10, 450), (-125, 350), (-212, 90)),
    ]
    for x, top in ((-125, 360), (-10, 465), (110, 395)):
        parts += [
            line(7, (x, 30), (x, top)),
            line(2.5, (x - 42, 50), (x, top * 0.72), (x + 42, 50)),
        ]
        parts.append(polygon((x, top), (x - 44, top - 5), (x, top - 15)))
        for share, half in ((0.38, 56), (0.6, 46), (0.8, 32)):
            y = top * share
            parts.append(
                polygon(
                    (x - half, y + 5),
                    (x + half, y - 3),
                    *bend((x + half, y - 7), (x, y - 26), (x - half, y)),
                )
            )
    return union(parts), [disc(-205, 104, 6), *(box(x, 42, x + 9, 53) for x in (-178, -160, -142))]


def _smack(random: Random) -> Lit:
    hull = polygon(*bend((-95, 34), (0, 10), (105, 46)), (78, -30), (-82, -30))
    top = random.uniform(210, 270)
    parts = [hull, line(5, (15, 10), (15, top)), line(2, (-92, 36), (15, top - 10), (104, 46))]
    if random.random() < 0.6:
        parts.append(
            polygon((8, 48), (8, top * 0.68), *bend((-48, top * 0.88), (-58, 120), (-96, 54)))
        )
        parts.append(polygon((24, top * 0.8), *bend((28, 50), (60, 62), (94, 52))))
    else:
        parts += [box(-66, 10, -22, 66), line(6, (15, 60), (80, 130))]
    return union(parts), [disc(-88, 44, 4)]


def _buoy(_: Random) -> Lit:
    cage = line(4, (-20, 12), (-6, 70), (6, 70), (20, 12)) | line(4, (-13, 42), (13, 42))
    return cage | oval(0, 0, 30, 18), [disc(0, 78, 5)]


def _piles(random: Random) -> Lit:
    tops = [
        (x + random.uniform(-7, 7), random.uniform(50, 110) - x / 4) for x in range(-70, 90, 38)
    ]
    return union(line(13, (x + 4, -30), (x, top), cap="flat") for x, top in tops), []
