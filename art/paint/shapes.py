"""Short names for the geometry that everything is drawn from. y points up."""

import math
from collections.abc import Iterable

import numpy as np
import shapely
from shapely import Geometry, LineString, Point, Polygon, affinity, box

Points = Iterable[tuple[float, float]]


def polygon(*points: tuple[float, float]) -> Geometry:
    return Polygon(points).buffer(0)


def disc(x: float, y: float, radius: float) -> Geometry:
    return Point(x, y).buffer(radius, 24)


def oval(x: float, y: float, half_width: float, half_height: float) -> Geometry:
    return affinity.scale(disc(x, y, 1), half_width, half_height)


def line(width: float, *points: tuple[float, float], cap: str = "round") -> Geometry:
    return LineString(points).buffer(width / 2, cap_style=cap)


def union(shapes: Iterable[Geometry]) -> Geometry:
    return shapely.union_all(list(shapes))


def moved(shape: Geometry, x: float, y: float) -> Geometry:
    return affinity.translate(shape, x, y)


def turned(shape: Geometry, degrees: float, about: tuple[float, float] = (0, 0)) -> Geometry:
    return affinity.rotate(shape, degrees, origin=about)


def scaled(shape: Geometry, x: float, y: float) -> Geometry:
    return affinity.scale(shape, x, y, origin=(0, 0))


def mirrored(shape: Geometry) -> Geometry:
    """The shape together with its reflection in x = 0."""
    return shape | scaled(shape, -1, 1)


def rounded(shape: Geometry, radius: float) -> Geometry:
    return shape.buffer(-radius).buffer(radius)


def facing(shape: Geometry, x: float, y: float) -> Geometry:
    """The crescent of a shape that faces (x, y), and is as thick as that vector is long."""
    return shape - moved(shape, -x, -y)


def bend(start: tuple, pull: tuple, end: tuple) -> np.ndarray:
    """Points along a quadratic Bézier curve."""
    t = np.linspace(0, 1, 17)[:, None]
    return (1 - t) ** 2 * np.array(start) + 2 * t * (1 - t) * np.array(pull) + t**2 * np.array(end)


def taper(points: np.ndarray, first: float, last: float) -> Geometry:
    """A stroke whose width runs from `first` to `last`: a blade, a trunk or a root."""
    widths = np.linspace(first, last, len(points))
    discs = [Point(p).buffer(w / 2, 4) for p, w in zip(points, widths, strict=True)]
    return union((a | b).convex_hull for a, b in zip(discs, discs[1:], strict=False))


def lattice(length: float, depth: float, bar: float) -> Geometry:
    """A truss that runs along x from the origin, and is `depth` tall."""
    bays = max(1, round(length / depth))
    zigzag = [(length * i / bays / 2, depth * (i % 2)) for i in range(2 * bays + 1)]
    frame = box(0, 0, length, depth)
    return (frame - box(0, bar, length, depth - bar)) | (line(bar * 0.8, *zigzag) & frame)


def gear(x: float, y: float, radius: float, teeth: int) -> Geometry:
    half = radius * math.pi / teeth / 2
    tooth = polygon((-half * 1.3, radius * 0.8), (-half * 0.7, radius), (half * 0.7, radius),
                    (half * 1.3, radius * 0.8))  # fmt: skip
    rim = disc(0, 0, radius * 0.86) - disc(0, 0, radius * 0.64)
    spokes = [turned(box(-radius * 0.07, 0, radius * 0.07, radius * 0.7), 72 * i) for i in range(5)]
    hub = disc(0, 0, radius * 0.22)
    wheel = union([rim, hub, *spokes, *(turned(tooth, 360 * i / teeth) for i in range(teeth))])
    return moved(wheel - disc(0, 0, radius * 0.08), x, y)


def fir(height: float, tiers: int) -> list[Geometry]:
    """The boughs of a conifer that stands on the origin, lowest first."""
    boughs = []
    for tier in range(tiers):
        share = tier / tiers
        foot, reach = height * (0.12 + 0.8 * share), height * 0.25 * (1 - 0.82 * share)
        top = min(height, foot + height * 1.9 / tiers)
        side = bend((0, top), (reach * 0.35, (top + foot * 2) / 3), (reach, foot))
        boughs.append(mirrored(polygon(*side, (0, foot - height * 0.025))))
    return boughs
