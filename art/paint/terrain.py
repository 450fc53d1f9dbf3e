"""Paints solid ground: square blocks by their neighbours, slopes and curves."""

from random import Random
from types import SimpleNamespace

import numpy as np
import shapely
from shapely import Geometry, LineString, box

from . import rims
from .canvas import Canvas, Layers
from .pieces import Piece
from .shapes import disc, line, moved, oval, polygon, rounded, turned, union

# A block's neighbours, in the order of Tiled's Wang ids: clockwise from the one above.
NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST = (
    1 << i for i in range(8)
)
BURIED = 255
CORNERS = {
    NORTH_EAST: (NORTH | EAST, (1, 1)),
    SOUTH_EAST: (SOUTH | EAST, (1, 0)),
    SOUTH_WEST: (SOUTH | WEST, (0, 0)),
    NORTH_WEST: (NORTH | WEST, (0, 1)),
}
CENTRE = (0.5, 0.5)


def canonical(neighbours: int) -> int:
    """Drops each corner that cannot be seen, which leaves 47 kinds of block."""
    for corner, (sides, _) in CORNERS.items():
        if neighbours & sides != sides:
            neighbours &= ~corner
    return neighbours


def block(palette: SimpleNamespace, material: str, neighbours: int, variant: int) -> np.ndarray:
    random = Random(f"{neighbours} {variant}")
    crust = rims.crust_colour(palette)
    canvas = Canvas((0, 0, 1, 1))
    canvas.fill(box(0, 0, 1, 1), palette.terrain)
    if neighbours == BURIED and variant > 0:
        canvas.fill(_inclusion(palette.chapter, variant, random), palette.terrain.mix(crust, 0.7))
    for side, degrees in {EAST: -90, SOUTH: 180, WEST: 90}.items():
        if not neighbours & side:
            edge, colour = rims.flank(palette, material, random)
            canvas.fill(turned(moved(edge, 0, 1), degrees, CENTRE), colour)
    for corner, (sides, (x, y)) in CORNERS.items():
        if neighbours & sides == sides and not neighbours & corner:
            depth = rims.SOIL if y else rims.CRUST
            canvas.fill(oval(x, y, rims.CRUST, depth), crust)
    if not neighbours & NORTH:
        layers = rims.surface(palette, material, random)
        canvas.layers([(moved(shape, 0, 1), colour) for shape, colour in layers])
        for side, x in {WEST: 0, EAST: 1}.items():
            if not neighbours & side:
                # The rim turns the corner, which marks a ledge.
                canvas.fill(rounded(box(x - 0.13, 0.5, x + 0.13, 1.2), 0.12), layers[-1][1])
    return canvas.pixels()


def _inclusion(chapter: str, variant: int, random: Random) -> Geometry:
    """A faint mark that keeps a mass of ground from looking flat, and shows speed."""
    x, y = random.uniform(0.35, 0.65), random.uniform(0.3, 0.7)
    if chapter == "foundry":
        if variant % 3 == 0:
            return union(rounded(box(0.15, v, 0.85, v + 0.12), 0.05) for v in (0.22, 0.44, 0.66))
        bricks = [box(0.05, 0.55, 0.65, 0.85), box(0.35, 0.17, 0.95, 0.47)]
        return rounded(union(bricks[: variant % 3]), 0.04)
    if chapter == "glacier":
        size = random.uniform(0.16, 0.3)
        shard = polygon(
            (x - size, y - size),
            (x + size * 0.5, y - size * 0.3),
            (x + size, y + size),
            (x - size * 0.4, y + size * 0.4),
        )
        return shard if variant % 3 else line(0.08, (0.15, 0.2), (x, y), (0.85, 0.8))
    pebble = turned(oval(x, y, random.uniform(0.16, 0.32), random.uniform(0.1, 0.18)), 12, (x, y))
    return pebble | disc(1 - x * 0.4, (y + 0.4) % 0.8 + 0.1, 0.08) if variant % 2 else pebble


def floor(palette: SimpleNamespace, material: str, piece: Piece) -> np.ndarray:
    return _paint(palette, piece, lambda random: rims.surface(palette, material, random))


def ceiling(palette: SimpleNamespace, piece: Piece) -> np.ndarray:
    def bare(random: Random) -> Layers:
        return [(rims.crust(palette, rims.CRUST, random), rims.crust_colour(palette))]

    return _paint(palette, piece, bare)[::-1]


def _paint(palette: SimpleNamespace, piece: Piece, look) -> np.ndarray:
    """Draws `look` on each column, sheared to the curve, and then cuts the outline once."""
    window = (0, -piece.footing, piece.width, piece.height)
    canvas = Canvas(window)
    canvas.fill(box(*window), palette.terrain)
    canvas.fill(LineString(piece.curve).buffer(rims.CRUST * 0.7), rims.crust_colour(palette))

    def shear(points: np.ndarray) -> np.ndarray:
        x, y = points.T
        # What overshoots the surface is sent well clear of it, however steep it is.
        return np.column_stack([x, np.interp(x, *piece.curve.T) + np.where(y > 0, y * 20, y)])

    random = Random(piece.name)
    columns = [look(random) for _ in range(piece.width)]
    for layer in zip(*columns, strict=True):
        for x, (shape, colour) in enumerate(layer):
            canvas.fill(shapely.transform(moved(shape, x, 0).segmentize(0.01), shear), colour)

    outline = Canvas(window)
    outline.fill(piece.solid(piece.curve), palette.terrain)
    pixels = canvas.pixels()
    pixels[..., 3] = outline.pixels()[..., 3]
    return pixels
