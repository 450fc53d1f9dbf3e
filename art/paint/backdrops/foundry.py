"""A skyline of works, stacks and cranes at dusk."""

from random import Random
from types import SimpleNamespace

from shapely import Geometry, box

from ..shapes import (
    bend,
    disc,
    facing,
    lattice,
    line,
    mirrored,
    moved,
    polygon,
    rounded,
    scaled,
    turned,
    union,
)
from .strip import Strip

FOOT = -200  # how far a building reaches below its street


# Each row of the town: its strip, its street's height, its scale and its number of works.
ROWS = (
    ("far", -50, 0.5, 19),
    ("middle", -220, 0.75, 12),
    ("near", -440, 0.95, 10),
    ("near", -780, 1.1, 9),
)


def paint(palette: SimpleNamespace, strips: dict[str, Strip]) -> None:
    strips["peaks"].mountains(5, 90, 220, None)
    kinds = [_shed, _stacks, _holder, _hall, _crane, _cooler, _stacks, _wheel]
    for name, level, size, count in ROWS:
        strip = strips[name]
        street = strip.hills(level, {2: 34 * size, 5: 22 * size})
        parts, panes = _roofs(strip, street, size), []
        for index, x in enumerate(strip.spread(count)):
            kind = kinds[(index * 3 + count) % len(kinds)]
            if kind is _crane and name == "near":
                kind = _shed  # So near, a jib looks like a platform.
            body, windows = kind(strip.random)
            placed = [moved(scaled(s, size, size), x, street(x)) for s in (body, *windows)]
            parts.append(placed[0])
            panes += placed[1:]
            if kind is _cooler:
                plume = moved(scaled(_plume(strip.random), size, size), x, street(x) + 250 * size)
                foot = plume.bounds[1]
                strip.fade(
                    plume, {foot: palette.sun.faded(0.3), foot + 190 * size: palette.sun.faded(0)}
                )
        skyline = union([*parts, strip.under(lambda x, street=street: street(x) - 50)])
        top = level + 120 * size
        strip.land(skyline, top, 330)
        glint = strip.colour.mix(palette.sky_bottom, 0.25)
        bulk = (
            union(parts)
            .buffer(-12 * size, join_style="mitre")
            .buffer(12 * size, join_style="mitre")
        )
        strip.fade(skyline & facing(bulk, 10 * size, 0), {top: glint, level: glint.faded(0)})
        strip.fill(union(panes), palette.sky_bottom.faded(0.6))


def _roofs(strip: Strip, street, size: float) -> list[Geometry]:
    """Gables at uneven heights, so that no long level edge is taken for a floor."""
    random, roofs = strip.random, []
    for x in strip.spread(round(strip.width / (75 * size))):
        half, eaves = random.uniform(35, 65), random.uniform(-30, 35)
        ridge = (random.choice((-half, 0, 0, half)), eaves + half * 0.55)
        house = polygon((-half, -200), (-half, eaves), ridge, (half, eaves), (half, -200))
        flue = box(half * 0.4, 0, half * 0.4 + 11, eaves + random.choice((0, 55, 80)))
        roofs.append(moved(scaled(house | flue, size, size), x, street(x)))
    return roofs


def _plume(random: Random) -> Geometry:
    return union(disc(-i * i * 5, 20 + i * 30, random.uniform(52, 68) + i * 5) for i in range(6))


def _panes(random: Random, xs: range, ys: range) -> list[Geometry]:
    return [box(x, y, x + 16, y + 26) for x in xs for y in ys if random.random() < 0.55]


def _shed(random: Random):
    eaves = random.uniform(70, 120)
    teeth = [
        polygon((x, eaves - 1), (x + 80, eaves - 1), (x + 80, eaves + 46))
        for x in range(-160, 160, 80)
    ]
    return union([box(-160, FOOT, 160, eaves), *teeth]), _panes(
        random, range(-135, 140, 36), range(25, 26)
    )


def _hall(random: Random):
    roof = polygon((-95, 180), (95, 180), (40, 225), (40, 250), (-40, 250), (-40, 225))
    belt = moved(turned(lattice(300, 28, 7), -28), 70, 140)
    return union([box(-85, FOOT, 85, 181), roof, belt]), _panes(
        random, range(-60, 60, 34), range(30, 150, 50)
    )


def _stacks(random: Random):
    parts = [box(-90, FOOT, 90, 60)]
    for x in (-45, 35):
        top = random.uniform(270, 420)
        parts.append(polygon((x - 24, 0), (x + 24, 0), (x + 14, top), (x - 14, top)))
        parts.append(box(x - 19, top - 22, x + 19, top - 8))
    return union(parts), []


def _holder(_: Random):
    frame = [box(x - 4, 0, x + 4, 200) for x in range(-110, 111, 55)]
    frame += [box(-114, y, 114, y + 8) for y in (160, 194)]
    return union([rounded(box(-104, FOOT, 104, 135), 30), *frame]), []


def _cooler(_: Random):
    return mirrored(
        polygon((0, FOOT), (115, FOOT), *bend((115, 0), (48, 170), (68, 270)), (0, 270))
    ), []


def _crane(random: Random):
    mast = moved(turned(lattice(330, 34, 7), 90), 17, -20)
    jib = moved(lattice(300, 26, 6), -80, 290)
    cables = line(5, (-75, 316), (0, 365), (200, 316)) | line(5, (170, 290), (170, 200))
    crane = union(
        [mast, jib, cables, box(-5, 300, 5, 365), box(-80, 260, -40, 292), disc(170, 195, 11)]
    )
    return scaled(crane, random.choice((-1, 1)), 1), []


def _wheel(_: Random):
    spokes = [turned(box(-56, 167, 56, 173), 45 * i, (0, 170)) for i in range(4)]
    legs = line(16, (-70, -20), (0, 170), (70, -20)) | box(-110, FOOT, 110, 40)
    return legs | (disc(0, 170, 62) - disc(0, 170, 52)) | union(spokes), []
