"""Tanks, stacks, lamps and ironwork."""

from types import SimpleNamespace

from shapely import box

from ..canvas import Layers
from ..palette import rgb
from ..shapes import (
    bend,
    disc,
    gear,
    lattice,
    line,
    mirrored,
    moved,
    oval,
    polygon,
    rounded,
    turned,
    union,
)
from . import common
from .common import LAMPLIGHT, ROOT, arch, lit

IRON, IRON_LIGHT, SOOT = rgb("#58425c"), rgb("#82607a"), rgb("#43324a")
BRICK, BRICK_LIGHT = rgb("#84474f"), rgb("#b86558")
COPPER, COPPER_LIGHT = rgb("#3f6f74"), rgb("#63998f")
EMBER, STEAM = rgb("#ffa552"), rgb("#ffdcb8")


def stack() -> Layers:
    shaft = mirrored(polygon((0, ROOT), (0.95, ROOT), (0.55, 8), (0, 8)))
    hoops = union(box(-2, y, 2, y + 0.18) for y in (2, 4, 6)) & shaft.buffer(0.05)
    return [
        *common.smoke(0, 8.3, STEAM),
        *lit(shaft, BRICK, BRICK_LIGHT, 0.45),
        (hoops | box(-0.7, 7.8, 0.7, 8.25), IRON),
    ]


def tank() -> Layers:
    legs = union(line(0.16, (x * 1.25, ROOT), (x, 2.8)) for x in (-1.1, 1.1))
    braces = line(0.08, (-1.3, 0.2), (1.1, 2.4)) | line(0.08, (1.3, 0.2), (-1.1, 2.4))
    drum = rounded(box(-1.6, 2.5, 1.6, 5.2), 0.35)
    hoops = union(box(-2, y, 2, y + 0.1) for y in (3.2, 4.4)) & drum
    return [
        (legs | braces, IRON),
        (drum, COPPER),
        (drum & box(0.5, 0, 1.2, 9), COPPER_LIGHT),
        (hoops, IRON),
        *lit(polygon((-1.8, 5), (1.8, 5), (0, 6)), IRON, IRON_LIGHT, 0.3),
    ]


def furnace() -> Layers:
    body = mirrored(polygon((0, ROOT), (2, ROOT), (2, 2.6), (0.7, 4), (0.6, 5.6), (0, 5.6)))
    mouth = arch(0, 0.4, 1.8, 1.8)
    bars = union(box(x - 0.05, 0, x + 0.05, 3) for x in (-0.54, -0.18, 0.18, 0.54))
    return [
        *common.smoke(0, 5.7, STEAM),
        *lit(body, BRICK, BRICK_LIGHT, 0.4),
        (box(-2.1, 2.5, 2.1, 2.72) | box(-0.75, 5.3, 0.75, 5.65) | mouth.buffer(0.16), IRON),
        (mouth - bars, EMBER),
        ((mouth & oval(0, 0.4, 0.75, 0.9)) - bars, LAMPLIGHT),
    ]


def crane() -> Layers:
    mast = moved(turned(lattice(8, 0.9, 0.12), 90), 0.45, ROOT)
    jib = moved(lattice(7, 0.7, 0.11), -2, 7)
    stays = line(0.07, (-1.9, 7.7), (0, 9), (4.6, 7.7)) | line(0.14, (0, 7.5), (0, 9))
    hook = line(0.07, (4.3, 7), (4.3, 5)) | line(0.12, *bend((4.3, 5), (4.8, 4.3), (4.1, 4.5)))
    return [
        (union([mast, jib, stays, hook]), IRON),
        *lit(box(-2, 6.2, -1, 7), BRICK, BRICK_LIGHT, 0.2),
        (rounded(box(0.2, 5.9, 1.4, 7), 0.15), COPPER),
        (box(0.75, 6.35, 1.28, 6.85), LAMPLIGHT),
    ]


def pipes() -> Layers:
    loop = line(0.42, (-1.2, ROOT), *bend((-1.2, 1), (-1.2, 1.6), (-0.6, 1.6)),
                *bend((0.6, 1.6), (1.2, 1.6), (1.2, 1)), (1.2, ROOT), cap="flat")  # fmt: skip
    flanges = mirrored(box(0.9, 0.4, 1.5, 0.58)) | box(-0.2, 1.3, 0.2, 1.9)
    wheel = line(0.1, (0, 1.8), (0, 2.2)) | line(0.12, (-0.35, 2.2), (0.35, 2.2))
    return [*lit(loop, COPPER, COPPER_LIGHT, 0.12), (wheel, BRICK_LIGHT), (flanges, IRON)]


def vent() -> Layers:
    duct = line(0.5, (0, ROOT), *bend((0, 1.1), (0, 1.7), (0.55, 1.7)), cap="flat")
    return [*lit(duct, IRON, IRON_LIGHT, 0.14), (oval(0.58, 1.7, 0.13, 0.36), SOOT)]


def railing() -> Layers:
    rails = union(line(0.08, (-1.5, y), (1.5, y)) for y in (0.5, 0.95))
    return [(rails | union(line(0.09, (x, -0.2), (x, 0.95)) for x in (-1.5, -0.5, 0.5, 1.5)), IRON)]


def slag() -> Layers:
    heap = rounded(polygon((-1.9, ROOT), (-0.5, 0.9), (0.1, 0.55), (0.6, 0.7), (1.9, ROOT)), 0.3)
    return [(gear(0.7, 0.55, 0.65, 9), BRICK), *lit(heap, IRON, IRON_LIGHT, 0.16)]


def bolts() -> Layers:
    nut = disc(0.25, 0.12, 0.17).simplify(0.03) - disc(0.25, 0.12, 0.07)
    return [(nut | line(0.1, (-0.4, 0.02), (-0.05, 0.16)), IRON_LIGHT)]


def hall_window() -> Layers:
    pane = arch(0, 0, 2, 4)
    bars = [box(x - 0.05, 0, x + 0.05, 4) for x in (-0.35, 0.35)]
    bars += [box(-1, y - 0.05, 1, y + 0.05) for y in (1, 2, 3)]
    glass = pane - union(bars)
    return [
        (pane.buffer(0.16) | box(-1.3, -0.25, 1.3, 0), IRON),
        (glass, rgb("#d98c70")),
        (glass & polygon((-1, 0), (1, 0), (1, 2.8), (-1, 1.2)), rgb("#eeab76")),
    ]


def cable() -> Layers:
    loops = [bend((-1.5, 0.1), (0, -1.7), (1.5, 0.1)), bend((-0.8, 0.1), (0.2, -0.9), (1.2, 0.1))]
    return [(union(line(0.07, *loop) for loop in loops), SOOT)]


def props(_: SimpleNamespace) -> dict[str, Layers]:
    return {
        "stack": stack(),
        "tank": tank(),
        "furnace": furnace(),
        "crane": crane(),
        "gear": lit(gear(0, 1.6, 2.2, 14), IRON, IRON_LIGHT, 0.07),
        "pipes": pipes(),
        "vent": vent(),
        "slag": slag(),
        "railing": railing(),
        "lamp": common.lamp(SOOT),
        "weeds": common.tuft(3, 0.5, BRICK, rgb("#c08a5e")),
        "bolts": bolts(),
        "window": hall_window(),
        "hanging-lamp": common.hanging_lamp(SOOT),
        "cable": cable(),
    }
