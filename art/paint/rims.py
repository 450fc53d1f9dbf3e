"""How each material's surface looks, as layers in one tile: x from 0 to 1, and y down from 0.

A rim's thickness is measured straight down, and is the same at both sides of a tile. So the one
drawing, sheared to a slope or a curve, meets any neighbour.
"""

from random import Random
from types import SimpleNamespace

import numpy as np
from shapely import Geometry, box

from .canvas import Layers
from .palette import Colour, rgb
from .shapes import disc, oval, polygon, rounded, union

CRUST = 0.24  # tiles of lighter rock on a wall or a ceiling
SOIL = 0.78  # and under a floor


def crust_colour(palette: SimpleNamespace) -> Colour:
    return palette.terrain.mix(palette.back_wall, 0.22)


def band(depth: float) -> Geometry:
    """It overshoots upward, so that it hides the edge of whatever is drawn under it."""
    return box(-0.05, -depth, 1.05, 0.05)


def wave(depth: float, swing: float) -> Geometry:
    x = np.linspace(-0.05, 1.05, 34)
    return polygon(
        (-0.05, 0.05), *zip(x, -depth - swing * np.sin(np.pi * x) ** 2, strict=True), (1.05, 0.05)
    )


def crust(palette: SimpleNamespace, depth: float, random: Random) -> Geometry:
    """Machined in the foundry, and broken rock elsewhere."""
    if palette.chapter == "foundry":
        return band(depth)
    knots = [(x + random.uniform(-0.1, 0.1), random.uniform(-0.13, 0.17)) for x in (0.3, 0.7)]
    edge = [(x, -depth - dip) for x, dip in [(-0.05, 0), (0, 0), *knots, (1, 0), (1.05, 0)]]
    return polygon((-0.05, 0.05), *edge, (1.05, 0.05))


def grass(palette: SimpleNamespace, random: Random) -> Layers:
    split = random.uniform(0.35, 0.65)
    lobes = [oval(split / 2, -0.27, split / 2, random.uniform(0.1, 0.2))]
    lobes += [oval((1 + split) / 2, -0.27, (1 - split) / 2, random.uniform(0.1, 0.2))]
    return [
        (union([band(0.28), *lobes]), rgb("#4c9450")),
        (wave(0.17, random.uniform(0, 0.04)), palette.rim["grass"]),
    ]


def stone(palette: SimpleNamespace, random: Random) -> Layers:
    rim, split = palette.rim["stone"], random.uniform(0.35, 0.65)
    setts = [box(0.03, -0.44, split - 0.03, 0), box(split + 0.03, -0.44, 0.97, 0)]
    shade = rim.mix(palette.back_wall, 0.5)
    layers = [
        (rounded(s, 0.07), shade.mix(palette.terrain, random.uniform(0.1, 0.3))) for s in setts
    ]
    return [*layers, (band(0.16), rim)]


def metal(palette: SimpleNamespace, _: Random) -> Layers:
    rivets = disc(0.2, -0.31, 0.045) | disc(0.8, -0.31, 0.045)
    return [
        (box(0.02, -0.47, 0.98, 0), palette.metal),
        (rivets, palette.metal.mix(palette.rim["metal"], 0.45)),
        (band(0.15), palette.rim["metal"]),
    ]


def snow(palette: SimpleNamespace, random: Random) -> Layers:
    swing = random.uniform(-0.04, 0.1)
    return [
        (wave(0.45, swing * 1.6), palette.rim["stone"].mix(palette.distance, 0.5)),
        (wave(0.3, swing), palette.rim["stone"]),
    ]


def ice(palette: SimpleNamespace, random: Random) -> Layers:
    rim, x = palette.rim["ice"], random.uniform(0.25, 0.6)
    tip = (random.uniform(0.3, 0.7), random.uniform(-0.9, -0.66))
    slab = polygon(
        (-0.05, 0.05), (-0.05, -0.55), (0, -0.55), tip, (1, -0.55), (1.05, -0.55), (1.05, 0.05)
    )
    glint = polygon((x + 0.14, -0.1), (x + 0.34, -0.1), (x, -0.5), (x - 0.2, -0.5))
    deep = palette.water.mix(palette.terrain, 0.2)
    return [(slab, deep), (glint, deep.mix(rim, 0.5)), (band(0.17), rim)]


def quay(palette: SimpleNamespace, random: Random) -> Layers:
    """Two courses of dressed stone, with weed under the coping."""
    rim, x = palette.rim["stone"], random.uniform(0.25, 0.75)
    face = rim.mix(palette.back_wall, 0.72)
    lower = box(-0.2, -0.74, 0.47, -0.52) | box(0.53, -0.74, 1.2, -0.52)
    drips = [oval(x, -0.18, 0.17, 0.09), oval(x + 0.05, -0.2, 0.05, random.uniform(0.05, 0.22))]
    return [
        (rounded(lower, 0.05) & band(1), face.mix(palette.terrain, 0.62)),
        (
            rounded(box(0.03, -0.47, 0.97, 0), 0.06),
            face.mix(palette.terrain, random.uniform(0.15, 0.35)),
        ),
        (union([band(0.2), *drips]), rgb("#3f9c8c")),
        (band(0.15), rim),
    ]


def timber(palette: SimpleNamespace, random: Random) -> Layers:
    """The ends of a deck's boards, on a bolted beam."""
    beam = palette.wood.mix(palette.terrain, 0.45)
    boards = union(rounded(box(x + 0.025, -0.36, x + 0.475, 0), 0.04) for x in (0, 0.5))
    x = random.uniform(0.35, 0.5)
    marks = disc(0.18, -0.55, 0.045) | rounded(box(x, -0.57, x + 0.4, -0.53), 0.015)
    return [
        (box(-0.05, -0.7, 1.05, -0.4), beam),
        (marks, beam.mix(palette.terrain, 0.55)),
        (boards, palette.wood.mix(palette.terrain, random.uniform(0, 0.2))),
        (band(0.15), palette.rim["wood"]),
    ]


def flank(palette: SimpleNamespace, material: str, random: Random) -> tuple[Geometry, Colour]:
    """A wall or a ceiling, drawn as if it faced up."""
    if material == "wood":
        return band(CRUST), palette.wood.mix(palette.terrain, 0.5)
    return crust(palette, CRUST, random), crust_colour(palette)


def surface(palette: SimpleNamespace, material: str, random: Random) -> Layers:
    paving = {"glacier": snow, "harbour": quay}.get(palette.chapter, stone)
    look = {"grass": grass, "stone": paving, "metal": metal, "ice": ice, "wood": timber}
    soil = (crust(palette, SOIL, random), crust_colour(palette))
    return [soil, *look[material](palette, random)]
