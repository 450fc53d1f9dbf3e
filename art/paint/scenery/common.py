"""Props and parts that more than one chapter has."""

from random import Random
from types import SimpleNamespace

import numpy as np
from shapely import Geometry, box

from ..canvas import Layers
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

LAMPLIGHT = rgb("#ffe3a0")
ROOT = -0.5  # how far a prop reaches into the ground, so that it can stand on a slope

# A shade and its light.
Tones = tuple[Colour, Colour]


def lit(shape: Geometry, shade: Colour, light: Colour, depth: float) -> Layers:
    return [(shape, shade), (facing(shape, depth, depth * 0.7), light)]


def placed(layers: Layers, x: float, y: float, degrees: float = 0, size: float = 1) -> Layers:
    """One prop as a part of another."""
    return [(moved(turned(scaled(s, size, size), degrees), x, y), colour) for s, colour in layers]


def stripes(gap: float, width: float) -> Geometry:
    """Level lines over the whole of any prop, to be cut to a shape: boards, courses or threads."""
    return union(box(-16, y, 16, y + width) for y in np.arange(-16, 16, gap))


def halo(x: float, y: float, radius: float) -> Layers:
    return [(disc(x, y, radius * share), LAMPLIGHT.faded(0.06)) for share in (1, 0.68, 0.42)]


def tuft(seed: int, height: float, shade: Colour, light: Colour) -> Layers:
    random, layers = Random(seed), []
    for index, x in enumerate(np.linspace(-0.3, 0.3, 6)):
        tall = height * random.uniform(0.55, 1) * (1 - abs(x))
        tip = (x * 1.6 + random.uniform(-0.05, 0.2), tall)
        blade = taper(bend((x, -0.03), (x, tall * 0.6), tip), 0.13, 0.025)
        layers.append((blade, light if index % 2 else shade))
    return layers[::2] + layers[1::2]


def rock(seed: int, size: float, shade: Colour, light: Colour) -> Layers:
    random = Random(seed)
    outline = [(-1, 0), (-0.8, 0.55), (-0.25, 0.95), (0.4, 0.85), (0.85, 0.45), (1, 0)]
    points = [(x * size, y * size * random.uniform(0.8, 1.1)) for x, y in outline]
    body = rounded(polygon((-size, ROOT), *points, (size, ROOT)), size * 0.1)
    face = polygon(
        points[2], (0, size * 0.4), (size * 0.35, ROOT), (size * 2, ROOT), (size, size * 2)
    )
    return [(body, shade), (body & face, light)]


def fence(shade: Colour, light: Colour) -> Layers:
    rails = line(0.11, (-1.5, 0.7), (0, 0.66), (1.5, 0.72)) | line(0.11, (-1.5, 0.34), (1.5, 0.36))
    posts = union(rounded(box(x - 0.09, -0.2, x + 0.09, 0.95), 0.05) for x in (-1.25, 0, 1.25))
    return [(rails, shade), *lit(posts, shade, light, 0.08)]


def lamp(iron: Colour) -> Layers:
    pole = line(0.12, (0, ROOT), (0, 3), *bend((0, 3), (0, 3.6), (0.65, 3.45)))
    glass = moved(mirrored(polygon((0, 0), (0.12, 0), (0.19, 0.4), (0, 0.4))), 0.65, 2.8)
    cap = polygon((0.37, 3.18), (0.93, 3.18), (0.65, 3.45))
    foot = rounded(box(-0.13, ROOT, 0.13, 0.6), 0.06)
    return [*halo(0.65, 3, 1.1), (glass, LAMPLIGHT), (union([pole, cap, foot]), iron)]


def arch(x: float, y: float, width: float, height: float) -> Geometry:
    half = width / 2
    return box(x - half, y, x + half, y + height - half) | disc(x, y + height - half, half)


def window(x: float, y: float, glass: Colour, frame: Colour) -> Layers:
    pane = box(x - 0.3, y, x + 0.3, y + 0.75)
    bars = box(x - 0.03, y, x + 0.03, y + 0.75) | box(x - 0.3, y + 0.36, x + 0.3, y + 0.42)
    return [(pane.buffer(0.07), frame), (pane - bars, glass)]


def smoke(x: float, y: float, colour: Colour) -> Layers:
    puffs = [(0, 0.25, 0.2), (-0.25, 0.7, 0.3), (-0.75, 1.2, 0.42)]
    return [(disc(x + u, y + v, r), colour.faded(0.6 - v * 0.3)) for u, v, r in puffs]


def hanging_lamp(iron: Colour) -> Layers:
    shade = oval(0, -1.7, 0.5, 0.38) & box(-1, -1.7, 1, 0)
    cord = line(0.06, (0, 0.3), (0, -1.4))
    return [*halo(0, -1.8, 1.4), (disc(0, -1.72, 0.18), LAMPLIGHT), (shade | cord, iron)]


def cave_rocks(palette: SimpleNamespace) -> dict[str, Layers]:
    """Blunt spires in the back wall's own tones, which give a cave depth."""
    wall = palette.back_wall
    shade, light = wall.mix(palette.terrain, 0.24), wall.mix(palette.terrain, 0.1)

    def spires(seed: int, up: int) -> Layers:
        random, layers = Random(seed), []
        for x, height in ((0, 4.2), (-1.1, 2.6), (1.2, 1.8)):
            side = bend((1.3, -1), (0.55, height * 0.25), (0.3, height * random.uniform(0.9, 1)))
            spire = rounded(mirrored(polygon((0, -1), *side, (0, side[-1][1]))), 0.27)
            layers += lit(moved(scaled(spire, 1, up), x, 0), shade, light, 0.22)
        return layers

    return {"stalagmites": spires(1, 1), "stalactites": spires(2, -1)}
