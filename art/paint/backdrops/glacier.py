"""Snow peaks at dawn, above slopes of firs."""

from types import SimpleNamespace

from shapely import box

from ..shapes import fir, moved, scaled, union
from .strip import Strip


def paint(palette: SimpleNamespace, strips: dict[str, Strip]) -> None:
    strips["peaks"].mountains(5, 200, 460, palette.sun)
    strips["far"].mountains(6, -10, 150, palette.sun.mix(strips["far"].colour, 0.25))
    tree = union([*fir(200, 5), box(-6, -30, 6, 60)])
    for name, level, size, copses in (
        ("middle", -150, 0.45, 12),
        ("near", -330, 0.9, 8),
        ("near", -680, 1.2, 7),
    ):
        strip = strips[name]
        height = strip.hills(level, {2: 60, 3: 35, 7: 10})
        trees = []
        for centre in strip.spread(copses):
            for index in range(strip.random.randint(2, 6)):
                x, scale = centre + index * 55 * size, size * strip.random.uniform(0.55, 1.1)
                trees.append(moved(scaled(tree, scale, scale), x, height(x) - 8))
        strip.land(union(trees), level + 80, 500)
        ground = strip.under(height)
        strip.canvas.fade(ground, {level + 60: strip.colour, level - 300: strip.mist})
        snow = strip.colour.mix(palette.sun, 0.3)
        sunny = ground - strip.under(lambda x, height=height: height(x + 90) - 34)
        strip.canvas.fade(sunny, {level + 60: snow, level - 260: snow.faded(0)})
