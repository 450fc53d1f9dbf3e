"""Rolling farmland under distant peaks."""

from types import SimpleNamespace

from shapely import Geometry, box

from ..palette import rgb
from ..shapes import bend, disc, facing, line, mirrored, moved, polygon, scaled, turned, union
from .strip import Strip

MEADOW = rgb("#c3dc8a")


def paint(palette: SimpleNamespace, strips: dict[str, Strip]) -> None:
    strips["peaks"].mountains(6, 170, 400, palette.sun)

    far = strips["far"]
    height = far.hills(10, {2: 55, 3: 40, 7: 12})
    towns = [moved(_village(), x, height(x) - 14) for x in far.spread(2)]
    _hillside(far, height, [*_woods(far, height, 9, 0.3), *towns], 110)

    middle = strips["middle"]
    height = middle.hills(-130, {1: 30, 3: 55, 5: 18})
    x = min(range(0, middle.width, 16), key=height)
    _viaduct(middle, x, height(x))
    x = max(range(0, middle.width, 16), key=height)
    _hillside(middle, height, [*_woods(middle, height, 7, 0.55), moved(_mill(), x, height(x))], -30)

    near = strips["near"]
    for level, size in ((-300, 0.9), (-640, 1.15)):
        height = near.hills(level, {2: 60, 3: 35, 5: 14})
        _hillside(near, height, _woods(near, height, 7, size), level + 60)


def _hillside(strip: Strip, height, features: list[Geometry], top: float) -> None:
    ground = strip.under(height)
    strip.land(union(features), top - 40, 400)
    strip.canvas.fade(ground, {top: strip.colour, top - 380: strip.mist})
    meadow = strip.colour.mix(MEADOW, 0.4)
    sunny = ground - strip.under(lambda x: height(x + 70) - 26)
    strip.canvas.fade(sunny, {top: meadow, top - 330: meadow.faded(0)})


def _woods(strip: Strip, height, copses: int, size: float) -> list[Geometry]:
    random, trees = strip.random, []
    cypress = mirrored(polygon(*bend((0, -20), (52, 10), (0, 170))))
    oak = union([box(-6, -20, 6, 60), disc(0, 95, 42), disc(-34, 66, 32), disc(36, 64, 30)])
    for centre in strip.spread(copses):
        kind = random.choice((cypress, oak))
        for index in range(random.randint(2, 5)):
            x, scale = centre + index * 66 * size, size * random.uniform(0.6, 1.1)
            trees.append(moved(scaled(kind, scale, scale), x, height(x)))
    return trees


def _village() -> Geometry:
    roofs = [(-70, 24, 36), (-20, 26, 46), (24, 13, 92), (64, 26, 38)]
    return union(
        polygon((x - w, -40), (x + w, -40), (x + w, h), (x, h + 600 / w), (x - w, h))
        for x, w, h in roofs
    )


def _mill() -> Geometry:
    sail = line(6, (0, 110), (0, 200)) | box(0, 130, 20, 200)
    sails = [turned(sail, 30 + 90 * i, (0, 110)) for i in range(4)]
    return union([polygon((-30, -20), (30, -20), (18, 110), (-18, 110)), disc(0, 110, 19), *sails])


def _viaduct(strip: Strip, x: float, floor: float) -> None:
    deck = floor + 92
    spans = [x + 90 * i for i in range(-4, 5)]
    arches = union(
        disc(u, deck - 54, 33) | box(u - 33, deck - 300, u + 33, deck - 54) for u in spans
    )
    bridge = box(x - 470, deck - 250, x + 470, deck) - arches
    strip.fill(bridge, strip.colour.mix(strip.light, 0.6))
    strip.fill(facing(bridge, 6, 0), strip.light)
