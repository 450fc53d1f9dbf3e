"""The great works: furnaces, cranes, wheels and chimneys."""

from shapely import box

from ...canvas import Layers
from ...palette import rgb
from ...shapes import (
    bend,
    disc,
    gear,
    line,
    mirrored,
    moved,
    oval,
    polygon,
    rounded,
    taper,
    union,
)
from .. import common, foundry
from ..common import LAMPLIGHT, ROOT, arch, halo, lit, placed, stripes
from ..foundry import EMBER, SOOT, STEAM
from . import parts
from .parts import around, dome, masonry, ring, ruled, tapered, trestle, truss, uprights

IRON = (foundry.IRON, foundry.IRON_LIGHT)
BRICK = (foundry.BRICK, foundry.BRICK_LIGHT)
COPPER = (foundry.COPPER, foundry.COPPER_LIGHT)
BRASS = (rgb("#a87645"), rgb("#d9a65c"))


def plume(x: float, y: float, size: float) -> Layers:
    return placed(common.smoke(0, 0, STEAM), x, y, size=size)


def blast_furnace() -> Layers:
    shaft = mirrored(
        polygon(
            (0, ROOT),
            (2.1, ROOT),
            (2.1, 2.4),
            (2.7, 4.2),
            (1.5, 9.6),
            (0.8, 10.4),
            (0.8, 11.4),
            (0, 11.4),
        )
    )
    main = line(0.7, (0, 10.6), (2, 11.4), (4.8, 9.4), (4.8, 7))
    stove, mouth = arch(4.8, ROOT, 2.8, 8.4), arch(0, ROOT, 2, 2.7)
    flame = polygon(
        *bend((-0.6, 11.3), (-1, 12.4), (-0.2, 13.8)), *bend((-0.1, 12.8), (1.1, 12.3), (0.6, 11.3))
    )
    return [
        (truss((-6.4, 0), (-1, 10.2), 0.8), IRON[0]),
        *placed(lit(tapered(0.5, 0.75, 0.9, 0), *BRASS, 0.3), -4.3, 4.9, 62),
        *halo(0, 12.2, 2),
        (flame, EMBER),
        (flame.buffer(-0.28), LAMPLIGHT),
        *lit(main | stove, *COPPER, 0.4),
        (stove & stripes(1.7, 0.12), IRON[0]),
        *lit(shaft, *BRICK, 0.9),
        (shaft.buffer(0.07) & stripes(1.5, 0.2), IRON[0]),
        *lit(
            line(0.8, (-2.7, 3.6), (2.7, 3.6))
            | mirrored(line(0.35, (2.6, 3.6), (2.9, 2.2), (2.1, 1.4))),
            *IRON,
            0.15,
        ),
        *halo(0, 1.4, 1.9),
        (mouth.buffer(0.2), SOOT),
        (mouth, EMBER),
        (dome(ROOT, 0.75, 1.9), LAMPLIGHT),
    ]


def gantry_crane() -> Layers:
    legs = mirrored(moved(trestle(1.4, 0.4, 9, 6), 5.6, 0))
    ropes = line(0.08, (1.2, 9), (1.5, 6.2), (1.8, 9)) | line(
        0.08, (-0.3, 4.5), (1.5, 6), (3.3, 4.5)
    )
    boiler = (
        rounded(box(-1, 2.8, 4, 4.6), 0.6)
        | box(2.9, 4, 3.4, 5.3)
        | moved(dome(4.5, 0.45, 0.6), 0.9, 0)
    )
    return [
        *lit(legs | truss((-7.6, 9.6), (7.6, 9.6), 1.3), BRICK[0], BRASS[1], 0.04),
        (ropes, SOOT),
        *lit(boiler, *COPPER, 0.35),
        (boiler & uprights(1.3, 0.12), BRASS[0]),
        *lit(rounded(box(0.4, 8.4, 2.6, 9.4), 0.15) | disc(1.5, 6.2, 0.36), *IRON, 0.12),
        *lit(rounded(box(-4.6, 7.2, -2.6, 9), 0.25), *BRICK, 0.3),
        (box(-4.3, 8, -2.9, 8.7) - uprights(0.7, 0.08), LAMPLIGHT),
        (mirrored(disc(4.2, 0, 0.5) | disc(7, 0, 0.5)), SOOT),
    ]


def great_gear() -> Layers:
    frame = line(0.6, (-2.8, -0.2), (0, 5.4), (2.8, -0.2)) | line(0.35, (-1.7, 2), (1.7, 2))
    rivets = moved(around(disc(0, 4.2, 0.13), 20), 0, 5.4)
    return [
        (line(0.4, (6.6, -0.3), (6.6, 2.2)) | line(0.4, (-6.4, -0.3), (-6.4, 7.6)), SOOT),
        *lit(gear(6.6, 2.2, 2.1, 9), *COPPER, 0.12),
        *lit(gear(-6.4, 7.6, 1.6, 8), *BRICK, 0.12),
        *lit(gear(0, 5.4, 5.6, 24), *BRASS, 0.22),
        (rivets, BRICK[0]),
        *lit(frame | disc(0, 5.4, 0.8), *IRON, 0.15),
        (disc(0, 5.4, 0.3), SOOT),
    ]


def works_clock() -> Layers:
    hands = line(0.26, (0, 0), (-1, 1.05)) | line(0.17, (0, 0), (0.35, 2.05)) | disc(0, 0, 0.28)
    hours = around(box(-0.08, 1.95, 0.08, 2.4), 12) | ring(0, 0, 1.75, 0.05)
    face = [
        *halo(0, 0, 4.2),
        *lit(disc(0, 0, 3), *BRASS, 0.2),
        (disc(0, 0, 2.6), LAMPLIGHT),
        (hours, BRICK[0]),
        (hands, SOOT),
    ]
    case = arch(0, 0.4, 2, 4.4)
    return [
        *masonry(tapered(2.7, 2.3, 6) | box(-3.2, 5.6, 3.2, 11.6), BRICK, 0.6),
        *lit(tapered(3.7, 0.4, 13.4, 11.5) | line(0.12, (0, 13), (0, 14)), *COPPER, 0.8),
        (case, SOOT),
        *placed(lit(line(0.12, (0, 0), (0, -3)) | disc(0, -3, 0.5), *BRASS, 0.15), 0, 4.6, 7),
        *placed(face, 0, 8.5),
    ]


def ladle() -> Layers:
    pot = rounded(tapered(1.5, 2.1, 1.9, -2.2), 0.5) | box(-2.25, 1.5, 2.25, 2)
    bucket = [(oval(0, 2, 2, 0.4), EMBER), *lit(pot, *IRON, 0.6), (pot & stripes(1.4, 0.2), SOOT)]
    stream = bend((1.6, 6.5), (3.3, 6), (3.3, 1))
    sparks = union(
        disc(3.3 + x, y, 0.08)
        for x, y in ((-1.2, 2), (-0.7, 2.7), (0.8, 2.3), (1.4, 1.8), (1.1, 3.1))
    )
    hanger = line(0.3, (-1.2, 6.4), (-1.2, 10.4)) | disc(-1.2, 6.4, 0.5)
    return [
        (
            moved(trestle(1.2, 0.4, 10.4, 7), -5, 0)
            | truss((-5.6, 10.6), (0.6, 10.6), 0.9)
            | line(0.2, (-4.6, 8), (-2.4, 10.2)),
            COPPER[0],
        ),
        *halo(3, 3.4, 3.6),
        *placed(bucket, -1.2, 6.4, -42),
        (taper(stream, 0.7, 0.45), EMBER),
        (taper(stream, 0.25, 0.18) | sparks, LAMPLIGHT),
        *lit(hanger, *BRASS, 0.1),
        (oval(3.3, 1.1, 1.4, 0.35), EMBER),
        *placed(lit(tapered(1.3, 1.7, 1.1), *IRON, 0.3), 3.3, 0),
    ]


def chimneys() -> Layers:
    layers = []
    for x, top in ((-3.2, 9.4), (0, 12), (3.2, 10.6)):
        shaft = tapered(1.1, 0.6, top)
        bands = shaft & (box(-2, top - 1.5, 2, top - 0.9) | box(-2, top - 2.7, 2, top - 2.1))
        stack = [
            *plume(0, top, 1.5),
            *masonry(shaft, BRICK, 0.5),
            (bands, STEAM.mix(BRICK[1], 0.3)),
        ]
        layers += placed([*stack, (box(-0.8, top - 0.3, 0.8, top + 0.1), IRON[0])], x, 0)
    teeth = [point for x in (-5.4, -2.7, 0, 2.7) for point in ((x, 3), (x + 2.7, 4.5))]
    panes = (
        union(arch(x, 0.8, 1, 1.7) for x in (-4, -2, 0, 2, 4))
        - stripes(0.6, 0.07)
        - uprights(2, 0.07)
    )
    return [*layers, *lit(polygon((-5.4, ROOT), *teeth, (5.4, ROOT)), *IRON, 0.25), (panes, EMBER)]


def gas_holder() -> Layers:
    drum = box(-4.7, ROOT, 4.7, 3.4) | box(-4.5, 3, 4.5, 6.2) | dome(6.2, 4.5, 1.2)
    columns = [
        line(0.26, (x, -0.3), (x, 9.2)) | disc(x, 9.4, 0.26) for x in (-5.1, -3.2, 0, 3.2, 5.1)
    ]
    ties = [
        line(0.07, (a, y), (b, y + 4.2))
        for y in (0, 4.4)
        for a, b in ((0, 3.2), (3.2, 0), (3.2, 5.1), (5.1, 3.2))
    ]
    girders = [truss((-5.1, y), (5.1, y), 0.55) for y in (4.3, 8.7)]
    return [
        (drum, COPPER[0]),
        (drum & box(1.8, ROOT, 3.9, 9), COPPER[1]),
        (drum & stripes(1.2, 0.07), COPPER[0].mix(SOOT, 0.4)),
        *lit(union([*columns, *girders, mirrored(union(ties))]), *BRICK, 0.08),
    ]


def pit_head() -> Layers:
    wheel = ring(0, 0, 2.3, 0.25) | around(box(-0.05, 0, 0.05, 2.2), 12) | disc(0, 0, 0.4)
    frame = trestle(1.9, 1.1, 9, 4) | truss((6.2, 0), (0.8, 8.8), 0.7) | box(-1.7, 8.8, 1.7, 9.15)
    shed = polygon((4.4, ROOT), (8.2, ROOT), (8.2, 2.6), (6.3, 4), (4.4, 2.6))
    return [
        (line(0.07, (-2.2, 10), (-2.2, 4)) | line(0.07, (1.7, 11.5), (6.4, 3.6)), SOOT),
        *placed(lit(wheel, *BRASS, 0.08), 0, 10),
        *lit(frame | tapered(0.8, 0.2, 10.1, 9), *COPPER, 0.08),
        (box(-2.8, 2.4, -1.6, 4), SOOT),
        (box(-2.65, 2.7, -1.75, 3.8) - uprights(0.3, 0.08), EMBER),
        *masonry(shed, BRICK, 0.4),
        (arch(6.3, 0.8, 1.1, 1.8), LAMPLIGHT),
    ]


def row_house() -> Layers:
    return [
        *plume(-1.5, 6.9, 1),
        *lit(box(-2, 5, -1, 6.5) | box(-1.65, 6, -1.35, 6.9), *BRICK, 0.2),
        *masonry(box(-2.2, ROOT, 2.2, 4.4), BRICK, 0.5),
        *ruled(tapered(2.5, 1.7, 5.8, 4.3), stripes(0.4, 0.06), (SOOT, IRON[0])),
        (arch(0.9, ROOT, 1.3, 2.6), STEAM.mix(BRICK[1], 0.4)),
        (arch(0.9, ROOT, 1, 2.45), COPPER[0]),
        *(
            part
            for x, y in ((-1, 0.9), (-1, 2.9), (0.9, 2.9))
            for part in common.window(x, y, LAMPLIGHT, SOOT)
        ),
    ]


def props() -> dict[str, Layers]:
    return {
        "blast-furnace": blast_furnace(),
        "gantry-crane": gantry_crane(),
        "great-gear": great_gear(),
        "works-clock": works_clock(),
        "ladle": ladle(),
        "chimneys": chimneys(),
        "gas-holder": gas_holder(),
        "pit-head": pit_head(),
        "row-house": row_house(),
        "door": parts.door(BRICK, COPPER),
        "letter-box": parts.letter_box(COPPER),
    }
