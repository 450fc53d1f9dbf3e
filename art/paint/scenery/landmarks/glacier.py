"""What the ice has caught, and what people have built on it."""

from random import Random

import numpy as np
from shapely import Geometry, box

from ...canvas import Layers
from ...palette import rgb
from ...shapes import (
    bend,
    disc,
    facing,
    line,
    mirrored,
    moved,
    oval,
    polygon,
    rounded,
    taper,
    turned,
    union,
)
from .. import common, glacier, harbour
from ..common import LAMPLIGHT, ROOT, arch, halo, lit, placed, stripes
from ..glacier import icicles, serac
from . import parts
from .parts import dome, masonry, ruled, tapered, trestle, truss, uprights

ROCK = (glacier.ROCK, glacier.ROCK_LIGHT)
LOG = (glacier.LOG, glacier.LOG_LIGHT)
ICE = (glacier.ICE, glacier.ICE_LIGHT)
SNOW = (glacier.SNOW_SHADE, glacier.SNOW)
STEEL = (glacier.NEEDLES, glacier.NEEDLES_LIGHT)
RED = (rgb("#a8525f"), rgb("#d9776c"))
BRASS = (rgb("#b08a5e"), rgb("#eccb92"))
GLAZE = rgb("#bfeaf7")


def snow_on(shape: Geometry, depth: float) -> Layers:
    return [(rounded(facing(shape, 0, depth), 0.08), SNOW[0])]


def hung(places: list[tuple[float, float]], length: float) -> Layers:
    return [part for i, (x, y) in enumerate(places) for part in placed(icicles(i, length), x, y)]


def frozen_ship() -> Layers:
    ship = [(line(0.05, (-6, 3), (-2.6, 9.4), (2, 11), (8.4, 5.2)), STEEL[0])]
    for x, top in ((-2.6, 9.6), (2, 11.2)):
        yards = [(top * share, half) for share, half in ((0.55, 2), (0.72, 1.6), (0.87, 1.1))]
        spars = [
            line(0.26, (x, 1), (x, top)),
            *(line(0.15, (x - half, y), (x + half, y)) for y, half in yards),
        ]
        ship += [
            *hung([(x + side * half * 0.6, y - 0.2) for y, half in yards for side in (-1, 1)], 1.1),
            *lit(union(spars), LOG[0], SNOW[0], 0.07),
        ]
    ship += [(line(0.22, (5.4, 3.4), (8.5, 5.2)), LOG[0]), *lit(box(-5.6, 1, -3.2, 4), *LOG, 0.3)]
    ship += [*common.window(-4.4, 2.95, LAMPLIGHT, LOG[0]), *harbour.hull(6, 3, RED)]
    floes = [(-6, 1.1, 14), (-2.4, 0.7, -10), (2, 0.9, 8), (5, 1.3, -16)]
    return [
        *placed(ship, 0, 0.9, 11),
        *(part for x, size, lean in floes for part in placed(serac(), x, 0, lean, size)),
        *(part for x in (-4.2, -0.3, 3.4) for part in placed(glacier.boulder(), x, 0, size=1.3)),
    ]


def observatory() -> Layers:
    cap = dome(5, 3.9, 3.9)
    ribs = union(oval(0, 5, half, 3.9).boundary.buffer(0.04) for half in (1.3, 2.8))
    tube = [
        *lit(tapered(0.45, 0.7, 6, 1), *BRASS, 0.4),
        (box(-0.82, 5.5, 0.82, 6.2) | box(-0.7, 3.9, 0.7, 4.15), STEEL[0]),
        (oval(0, 6.2, 0.7, 0.16), GLAZE),
    ]
    return [
        *masonry(tapered(3.9, 3.6, 5) | box(-6.4, ROOT, 0, 2.6), ROCK, 1),
        *lit(polygon((-6.8, 2.5), (-3.7, 2.5), (-3.6, 4)), *STEEL, 0.2),
        *lit(cap, rgb("#4f8f9c"), rgb("#7cc4c9"), 1.6),
        (cap & ribs, STEEL[1]),
        (cap & polygon((0.6, 5.4), (5, 7), (2, 10)), STEEL[0]),
        *placed(tube, 0.2, 5.2, -44),
        *hung([(-3.2, 4.6), (-1.4, 4.6), (2.8, 4.6)], 1.1),
        (rounded(box(-4.2, 4.7, 4.2, 5.2), 0.1), STEEL[0]),
        (arch(0, ROOT, 1.3, 2.7), RED[0]),
        (union(arch(x, y, 0.6, 1.2) for x, y in ((-2.2, 2), (2.2, 2), (-5.1, 0.8))), LAMPLIGHT),
    ]


def mammoth() -> Layers:
    block = rounded(
        polygon((-6, ROOT), (-6.3, 4), (-4.8, 7.6), (0.6, 9), (4.8, 8.2), (6.8, 4.6), (6.4, ROOT)),
        0.3,
    )
    fur, ivory = (rgb("#5c4250"), rgb("#8a5f55")), rgb("#fff3dc")
    legs = [
        line(1.15, (x, 3), (x + lean, 1))
        for x, lean in ((-3.5, -0.4), (-2.2, 0.2), (-0.2, -0.2), (1, 0.5))
    ]
    fringe = [
        taper(bend((x, 3.2), (x, 2.4), (x - 0.15, 1.8)), 0.6, 0.1) for x in np.arange(-4, 1.8, 0.42)
    ]
    trunk = taper(
        np.vstack([bend((2.9, 5.6), (4, 4.4), (3.4, 2.4)), bend((3.4, 2.3), (3.2, 1), (4.3, 1.4))]),
        1.3,
        0.35,
    )
    body = union(
        [
            oval(-1.6, 4.1, 2.9, 1.9),
            disc(0.2, 4.9, 2),
            oval(2.2, 5.8, 1.3, 1.6),
            trunk,
            *legs,
            *fringe,
            line(0.2, (-4.3, 4.6), (-4.9, 3.2)),
        ]
    )
    tusk = taper(bend((2.8, 4.5), (5.8, 2.2), (5.6, 5.6)), 0.5, 0.12)
    glints = turned(box(-9, 7.4, 9, 8.1) | box(-9, 6.8, 9, 7) | box(-9, -2.2, 9, -1.8), 40)
    return [
        *lit(block, *ICE, 1),
        (moved(tusk, -0.5, 0.4), SNOW[0]),
        *lit(body, *fur, 0.5),
        (oval(1.4, 5.4, 0.55, 0.85), fur[1]),
        (tusk | disc(2.7, 5.9, 0.13), ivory),
        (block, GLAZE.faded(0.25)),
        (block & glints, GLAZE.faded(0.35)),
        *snow_on(block, 0.5),
    ]


def cable_car() -> Layers:
    cable = [*bend((-7.5, 9.4), (-4, 10), (-1.8, 11.5)), *bend((1.8, 11.9), (4, 11.6), (7.5, 12.8))]
    cabin = rounded(tapered(1.2, 1.4, 1, 0) | tapered(1.4, 1.1, 2.4, 1), 0.3)
    car = [
        (
            line(0.14, (0, 2.3), (0.3, 3.4), (0, 4.1)) | line(0.26, (-0.5, 4.05), (0.5, 4.2)),
            STEEL[0],
        ),
        *lit(cabin, *RED, 0.7),
    ]
    car += [
        ((cabin.buffer(-0.22) & box(-2, 1.15, 2, 2)) - mirrored(box(0.35, 0, 0.47, 3)), LAMPLIGHT),
        *snow_on(cabin, 0.2),
    ]
    wheels = union(disc(x, 11.35 + x * 0.11, 0.32) for x in (-1.6, -0.55, 0.55, 1.6))
    return [
        (line(0.08, *cable), STEEL[0]),
        *lit(trestle(2.3, 0.5, 10.6, 7) | truss((-2.2, 10.6), (2.2, 11.05), 0.6), *RED, 0.07),
        *lit(wheels, *STEEL, 0.12),
        *lit(mirrored(rounded(box(1.6, ROOT, 3, 0.6), 0.15)), *ROCK, 0.2),
        *placed(car, 4.8, 7.9),
    ]


def frozen_waterfall() -> Layers:
    crag = rounded(
        polygon(
            (-5.6, ROOT),
            (-5, 5),
            (-4, 7),
            (-3.8, 11.4),
            (-2.4, 12.8),
            (0, 11.6),
            (2.6, 13.2),
            (4, 11),
            (4.3, 6),
            (5.6, 3.4),
            (5.9, ROOT),
        ),
        0.3,
    )
    random, layers = Random(2), [*lit(crag, *ROCK, 0.8), *snow_on(crag, 0.6)]
    for top, drop, half in ((4.6, 4.6, 3), (8.4, 5, 2.4), (11.5, 4.6, 1.6)):
        for index, x in enumerate(
            sorted(np.linspace(-half, half, round(half * 3.4)), key=abs)[::-1]
        ):
            crown, foot = top - x * x * 0.07, top - drop * random.uniform(0.7, 1)
            column = taper(bend((x * 0.75, crown), (x * 1.1, crown), (x * 1.1, foot)), 1, 0.22)
            layers += lit(column, ICE[index % 3 > 0], GLAZE, 0.18)
    return [
        *layers,
        *lit(dome(ROOT, 4.2, 1.1) | moved(dome(ROOT, 1.6, 1.6), 1.2, 0), ICE[1], GLAZE, 0.3),
    ]


def mountain_hut() -> Layers:
    eaves = [(-5.2, 4.4), (0, 8.2), (5.2, 4.4)]
    upper = polygon((-4.2, 2.4), (4.2, 2.4), (4.2, 5), (0, 8), (-4.2, 5))
    balcony = box(-4.6, 2.4, 4.6, 3.3) & (
        uprights(0.4, 0.14) | box(-5, 2.4, 5, 2.6) | box(-5, 3.16, 5, 3.3)
    )
    places = [(-2.6, 3.7), (0, 3.7), (2.6, 3.7), (0, 5.7), (-2.4, 0.9), (2.4, 0.9)]
    return [
        *placed(common.smoke(0, 0, SNOW[1]), -2.4, 8.2, size=1.4),
        *masonry(box(-3.9, ROOT, 3.9, 2.5) | box(-2.9, 6, -1.9, 8.2), ROCK, 0.4),
        *ruled(upper, stripes(0.45, 0.07), LOG),
        *hung([(-4.6, 4.5), (4.6, 4.5)], 1.3),
        (line(0.35, *eaves), LOG[0]),
        *lit(moved(line(0.6, *eaves), 0, 0.4), *SNOW, 0.3),
        (union(box(x - 0.75, y, x + 0.75, y + 0.75) for x, y in places), RED[0]),
        *(part for x, y in places for part in common.window(x, y, LAMPLIGHT, LOG[0])),
        (balcony, LOG[0]),
        (arch(0, ROOT, 1.2, 2.5), RED[1]),
    ]


def ice_arch() -> Layers:
    outer = [
        (-7.6, ROOT),
        (-7, 4),
        (-5.2, 8),
        (-1.8, 10.6),
        (2.2, 11),
        (5.2, 8.6),
        (6.6, 4.6),
        (7.8, ROOT),
    ]
    inner = [
        (-4, ROOT),
        (-4.3, 3.2),
        (-3, 6.4),
        (-0.9, 8),
        (1.6, 8.2),
        (3.4, 6.6),
        (4.2, 3.4),
        (3.9, ROOT),
    ]
    body, layers = (
        polygon(*outer, *inner[::-1]),
        hung([(-2.2, 7.2), (-0.5, 8), (1.2, 8.2), (2.6, 7.3)], 2.4),
    )
    layers.append((body, ICE[0]))
    for index in range(len(outer) - 1):
        facet = polygon(outer[index], outer[index + 1], inner[index + index % 2])
        layers.append((facet, ICE[1].mix(GLAZE, index / 8)))
    return [
        *layers,
        *snow_on(body & box(-9, 7, 9, 19), 0.5),
        *placed(serac(), -7, 0),
        *placed(serac(), 7.4, 0, size=0.7),
    ]


def summit_beacon() -> Layers:
    """A summit cairn, with strings of flags."""
    layers, cloths = [], [RED[1], SNOW[1], rgb("#7cc4c9"), BRASS[1]]
    for x, top in ((-7, 9.6), (7, 9.6), (-4.6, 8), (4.6, 8)):
        cord = bend((0, top), (x * 0.4, 2.6), (x, 0))
        for index, (a, b) in enumerate(zip(cord[1:-2], cord[2:-1], strict=True)):
            layers.append(
                (
                    polygon(a, b, (a + b) / 2 + (np.sign(x) * 0.55, 0.1 * np.sign(top - 9))),
                    cloths[index % 4],
                )
            )
        layers.append((line(0.05, *cord), LOG[0]))
    layers += [
        *halo(0, 10.3, 2.2),
        (line(0.2, (0, 3), (0, 10)), LOG[0]),
        *placed(harbour.lantern(0, 0), 0, 10.3, size=1.8),
    ]
    return [*layers, *masonry(rounded(tapered(2.2, 0.7, 5), 0.3), ROCK, 0.8)]


def igloo() -> Layers:
    house, porch = dome(ROOT, 2.6, 3.3), arch(1.3, ROOT, 2, 2.4)
    joints = stripes(0.65, 0.05) | union(
        oval(0, ROOT, half, 3.3).boundary.buffer(0.025) for half in (0.7, 1.8)
    )
    return [
        *common.smoke(-0.3, 2.9, SNOW[1]),
        *lit(house, *SNOW, 1),
        (house & joints, ICE[1]),
        *lit(porch, ICE[1], SNOW[1], 0.2),
        (arch(1.3, ROOT, 1.2, 2), LAMPLIGHT),
    ]


def props() -> dict[str, Layers]:
    return {
        "frozen-ship": frozen_ship(),
        "observatory": observatory(),
        "mammoth": mammoth(),
        "cable-car": cable_car(),
        "frozen-waterfall": frozen_waterfall(),
        "mountain-hut": mountain_hut(),
        "ice-arch": ice_arch(),
        "summit-beacon": summit_beacon(),
        "igloo": igloo(),
        "door": parts.door(ROCK, RED),
        "letter-box": parts.letter_box(RED),
    }
