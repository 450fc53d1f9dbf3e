"""What the landmarks of more than one chapter are built from."""

from random import Random

import numpy as np
from shapely import Geometry, box

from ...canvas import Layers
from ...palette import Colour
from ...shapes import disc, lattice, line, mirrored, moved, oval, polygon, rounded, turned, union
from ..common import LAMPLIGHT, ROOT, Tones, arch, halo, lit, stripes


def tapered(foot: float, head: float, top: float, bottom: float = ROOT) -> Geometry:
    """A tower or a roof, from its two half-widths."""
    return polygon((-foot, bottom), (foot, bottom), (head, top), (-head, top))


def dome(y: float, half: float, height: float) -> Geometry:
    return oval(0, y, half, height) & box(-half, y, half, y + height)


def ring(x: float, y: float, radius: float, width: float) -> Geometry:
    return disc(x, y, radius) - disc(x, y, radius - width)


def around(shape: Geometry, count: int) -> Geometry:
    return union(turned(shape, 360 * index / count) for index in range(count))


def uprights(gap: float, width: float) -> Geometry:
    return turned(stripes(gap, width), 90)


def truss(start: tuple[float, float], end: tuple[float, float], depth: float) -> Geometry:
    across, up = np.subtract(end, start)
    girder = moved(lattice(np.hypot(across, up), depth, 0.13), 0, -depth / 2)
    return moved(turned(girder, np.degrees(np.arctan2(up, across))), *start)


def trestle(foot: float, head: float, top: float, bays: int) -> Geometry:
    """Two legs that lean together, with a cross in each bay."""
    leg = np.linspace((foot, ROOT), (head, top), bays + 1)
    zigzag = [(x * (-1) ** index, y) for index, (x, y) in enumerate(leg)]
    return mirrored(line(0.26, *leg) | line(0.11, *zigzag))


def masonry(wall: Geometry, tones: Tones, depth: float) -> Layers:
    """A lit wall, in which a few stones stand out."""
    left, bottom, right, top = wall.bounds
    random, stones = Random(1), []
    for row, y in enumerate(np.arange(bottom, top, 0.45)):
        for x in np.arange(left + row % 2 * 0.4, right, 0.8):
            if random.random() < 0.2:
                stones.append(box(x, y, x + 0.7, y + 0.34))
    marks = rounded(union(stones) & wall.buffer(-0.12), 0.06)
    return [*lit(wall, *tones, depth), (marks, tones[0].mix(tones[1], 0.45))]


def ruled(shape: Geometry, lines: Geometry, tones: Tones) -> Layers:
    """Boards, logs or roof tiles."""
    return [(shape, tones[1]), (shape & lines, tones[0])]


def envelope(x: float, y: float, half: float, paper: Colour, ink: Colour) -> Layers:
    high = half * 0.66
    flap = line(
        half * 0.12,
        (x - half * 0.85, y + high * 0.8),
        (x, y - high * 0.2),
        (x + half * 0.85, y + high * 0.8),
    )
    return [(rounded(box(x - half, y - high, x + half, y + high), half * 0.1), paper), (flap, ink)]


def door(frame: Tones, paint: Tones) -> Layers:
    """A front door with its lamp, to set in a back wall."""
    leaf = arch(0, ROOT, 1.3, 2.7)
    return [
        *lit(arch(0, ROOT, 1.9, 3), *frame, 0.12),
        *ruled(leaf, uprights(0.26, 0.04), paint),
        (disc(0, 1.6, 0.24) | box(-0.25, 0.7, 0.25, 0.82) | disc(0.45, 0.95, 0.06), LAMPLIGHT),
        *halo(0, 2.75, 1.1),
        (disc(0, 2.7, 0.16), LAMPLIGHT),
        (dome(2.75, 0.28, 0.22), paint[0]),
    ]


def letter_box(paint: Tones) -> Layers:
    pillar = box(-0.33, ROOT, 0.33, 1.3) | dome(1.28, 0.43, 0.3)
    slot = box(-0.2, 1, 0.2, 1.1)
    return [
        *lit(pillar, *paint, 0.3),
        (slot, paint[0].mix(Colour(0, 0, 0), 0.5)),
        *envelope(0, 0.6, 0.18, LAMPLIGHT, paint[0]),
    ]
