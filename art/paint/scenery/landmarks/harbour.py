"""The port's largest things, beside the lighthouse, the ship and the wreck among its props."""

import numpy as np
from shapely import box

from ...canvas import Layers
from ...shapes import bend, disc, line, mirrored, moved, polygon, rounded, turned, union
from .. import common
from ..common import LAMPLIGHT, ROOT, arch, halo, lit, placed, stripes
from ..harbour import (
    CANVAS,
    GLASS,
    IRON,
    OCHRE,
    RED,
    SLATE,
    STONE,
    TEAL,
    TIMBER,
    WEED,
    WHITEWASH,
    gabled,
    gull,
    hull,
    lantern,
    pane,
)
from . import parts
from .parts import around, dome, masonry, ring, ruled, tapered, trestle, truss, uprights


def mail_steamer() -> Layers:
    funnel = box(-0.65, 0, 0.65, 4)
    stack = [
        *placed(common.smoke(0, 0, WHITEWASH[0]), 0, 4, size=1.8),
        *lit(funnel, *OCHRE, 0.5),
        (box(-0.68, 3.3, 0.68, 4), IRON[0]),
        (box(-0.66, 2.5, 0.66, 2.9), RED[1]),
    ]
    masts = line(0.16, (6, 2), (5.6, 9.6)) | line(0.16, (-6.6, 2), (-6.9, 8))
    cabins = rounded(box(-5.6, 1, 4.6, 4), 0.3) | rounded(box(-3.8, 3, 4, 5.4), 0.3)
    ports = [box(x, 4.4, x + 0.45, 4.95) for x in np.arange(-3.2, 3.6, 0.9)]
    ports += [disc(x, 3.2, 0.2) for x in np.arange(-4.9, 4.2, 0.9)]
    wheel = ring(0, 0, 1.9, 0.14) | around(box(-0.07, 0, 0.07, 2.1), 14)
    return [
        (line(0.04, (-8.4, 2.9), (-6.9, 7.8), (5.6, 9.4), (8.4, 3.6)), IRON[0]),
        *lit(masts, *TIMBER, 0.06),
        (polygon((5.6, 9.6), (3.6, 9.2), (5.65, 8.6)), RED[1]),
        *placed(stack, -1.9, 4.6, 7),
        *placed(stack, 1.4, 4.6, 7),
        *lit(cabins, *WHITEWASH, 1),
        (union(ports), GLASS),
        *hull(8.5, 2.9, TEAL),
        *placed([(disc(0, 0, 2), IRON[0]), (wheel, RED[1])], -0.6, 1.5),
        *placed(
            [
                *lit(dome(0, 2.35, 2.35), *RED, 0.5),
                *parts.envelope(0, 1, 0.95, WHITEWASH[1], RED[0]),
            ],
            -0.6,
            1.5,
        ),
        *lantern(5.75, 7.2),
    ]


def dock_crane() -> Layers:
    portal = tapered(2.9, 1.5, 5) - arch(0, -1, 3, 4.6)
    jib = truss((0.9, 6), (7, 13), 0.8) | line(0.22, (-1.6, 7.6), (-0.8, 10.6), (0.6, 7.6))
    ropes = line(0.07, (-3, 7), (-0.8, 10.6), (7, 13.1), (7.2, 8.4)) | line(
        0.06, (6.2, 7.4), (7.2, 8.4), (8.2, 7.4)
    )
    sacks = union(
        rounded(box(x, y, x + 1.1, y + 0.8), 0.3) for x, y in ((6.05, 6), (7.25, 6), (6.65, 6.8))
    )
    return [
        (ropes | line(0.06, (6.2, 7.4), (6, 6), (8.4, 6), (8.2, 7.4)), IRON[0]),
        *lit(sacks, *CANVAS, 0.25),
        *lit(jib | disc(7, 13, 0.4), *OCHRE, 0.06),
        *lit(portal, *TEAL, 0.4),
        *lit(box(-1.1, 5, 1.1, 5.5) | rounded(box(-3.6, 5.7, -2, 7.1), 0.15), *IRON, 0.15),
        *ruled(
            polygon((-2.2, 5.4), (1.9, 5.4), (1.9, 7.3), (1.3, 7.9), (-2.2, 7.7)),
            uprights(0.4, 0.05),
            RED,
        ),
        *pane(1, 6.4, SLATE[0]),
        *pane(0.1, 6.4, SLATE[0]),
    ]


def buoy_tower() -> Layers:
    cage = union(moved(dome(0, half, 1.3).boundary.buffer(0.05), 0, 8.6) for half in (0.5, 1.2))
    board = tapered(1.5, 1.05, 7, 4.6)
    tower = [
        *lit(trestle(2.2, 0.8, 8.4, 5), *RED, 0.08),
        *ruled(board, stripes(1.2, 0.6), (RED[1], WHITEWASH[1])),
        *lit(arch(0, 2.4, 1, 1.3) | box(-0.7, 2.3, 0.7, 2.5), *OCHRE, 0.3),
        *halo(0, 9.1, 3),
        (disc(0, 9.1, 0.55), WEED[1].mix(LAMPLIGHT, 0.6)),
        (cage | box(-1.4, 8.3, 1.4, 8.6) | line(0.1, (0, 9.8), (0, 11)), IRON[0]),
        *lit(mirrored(polygon((0, 10.4), (0.6, 11.1), (0, 11.8))), *RED, 0.3),
        *lit(rounded(box(-3, ROOT, 3, 1.2), 0.7), *RED, 0.5),
        *placed(gull(), 2.2, 1.2),
    ]
    return placed(tower, 0, 0, -5)


def sea_fort() -> Layers:
    def keep(half: float, top: float) -> Layers:
        crown = box(-half - 0.3, top - 1, half + 0.3, top + 0.6)
        gaps = union(
            box(x - 0.25, top, x + 0.25, top + 1) for x in np.arange(-half + 0.6, half, 1.2)
        )
        return [
            *masonry(tapered(half + 0.5, half, top) | (crown - gaps), STONE, 0.9),
            (box(-half, top - 1.2, half, top - 1), SLATE[0]),
        ]

    gate = arch(0, ROOT, 2.2, 3.6)
    return [
        (line(0.1, (0, 8), (0, 12)), IRON[0]),
        (polygon(*bend((0, 12), (1.2, 12.3), (2.6, 11.5)), (0, 10.8)), RED[1]),
        (mirrored(turned(rounded(box(5, 3, 7.8, 3.5), 0.2), 12, (5, 3))), IRON[0]),
        *placed(keep(1.8, 4.8), -4.2, 0),
        *placed(keep(1.8, 5.8), 4.2, 0),
        *keep(2.4, 8.6),
        (gate, GLASS),
        (gate & (stripes(0.5, 0.1) | uprights(0.45, 0.1)), IRON[0]),
        (
            union(
                arch(x, y, 0.35, 1) for x, y in ((-0.9, 5.2), (0.9, 5.2), (-4.4, 1.8), (4.4, 2.4))
            ),
            GLASS,
        ),
    ]


def big_wheel() -> Layers:
    wheel = ring(0, 0, 5.2, 0.16) | ring(0, 0, 3.6, 0.1) | around(box(-0.05, 0, 0.05, 5.1), 12)
    layers = placed(
        [
            (wheel, WHITEWASH[0]),
            (around(disc(0, 5.12, 0.1), 48) | around(disc(0, 3.55, 0.09), 24), LAMPLIGHT),
        ],
        0,
        7.2,
    )
    car = dome(-0.45, 0.65, 0.45) | rounded(box(-0.6, -1.35, 0.6, -0.9), 0.15)
    for index, angle in enumerate(np.arange(12) * np.pi / 6):
        seat = [
            (box(-0.45, -1, 0.45, -0.4), GLASS.faded(0.75)),
            *lit(car, *(RED, TEAL, OCHRE)[index % 3], 0.2),
        ]
        layers += placed(seat, 5.12 * np.cos(angle), 7.2 + 5.12 * np.sin(angle))
    legs = line(0.36, (-3, -0.3), (0, 7.2), (3, -0.3)) | disc(0, 7.2, 0.7)
    return [*layers, *lit(legs, *RED, 0.12), *halo(0, 7.2, 1.8), (disc(0, 7.2, 0.35), LAMPLIGHT)]


def stilt_house() -> Layers:
    stilts = trestle(1.9, 1.7, 3, 2) | line(0.2, (-2.8, 3), (2.8, 3))
    ladder = box(2.2, ROOT, 2.8, 3) & (
        stripes(0.45, 0.08) | box(2.2, -1, 2.28, 4) | box(2.72, -1, 2.8, 4)
    )
    house = [
        *gabled(2.1, 3, TEAL),
        (arch(0.8, ROOT, 1, 2.3), RED[0]),
        *pane(-0.8, 0.6, SLATE[0]),
        (disc(0, 3.2, 0.3), GLASS),
    ]
    return [*placed(house, 0, 3.5), *lit(stilts | ladder, *TIMBER, 0.06), *lantern(-2.5, 5.7)]


def props() -> dict[str, Layers]:
    return {
        "mail-steamer": mail_steamer(),
        "dock-crane": dock_crane(),
        "buoy-tower": buoy_tower(),
        "sea-fort": sea_fort(),
        "big-wheel": big_wheel(),
        "stilt-house": stilt_house(),
        "door": parts.door(STONE, TEAL),
        "letter-box": parts.letter_box(RED),
    }
