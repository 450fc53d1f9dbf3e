"""Firs, drifts, huts and icicles."""

from random import Random
from types import SimpleNamespace

from shapely import box

from ..canvas import Layers
from ..palette import rgb
from ..shapes import bend, disc, facing, fir, line, oval, polygon, rounded, taper, union
from . import common
from .common import LAMPLIGHT, ROOT, arch, lit

NEEDLES, NEEDLES_LIGHT = rgb("#34567f"), rgb("#44789a")
SNOW, SNOW_SHADE = rgb("#e9ecfc"), rgb("#b4c1ea")
ROCK, ROCK_LIGHT = rgb("#53639b"), rgb("#8089bd")
LOG, LOG_LIGHT = rgb("#6f5566"), rgb("#a2726c")
ICE, ICE_LIGHT = rgb("#6a92cf"), rgb("#93b9e6")
RIGHT = box(0, -9, 9, 19)


def snowy_fir(height: float, tiers: int) -> Layers:
    layers = [(box(-0.14, ROOT, 0.14, height / 3), LOG)]
    for bough in fir(height, tiers):
        snow = rounded(facing(bough, 0, height * 0.07), 0.03)
        layers += [(bough, NEEDLES), (bough & RIGHT, NEEDLES_LIGHT)]
        layers += [(snow, SNOW_SHADE), (snow & RIGHT, SNOW)]
    return layers


def larch() -> Layers:
    random = Random(4)
    wood = [taper(bend((0, ROOT), (0.2, 2), (0, 4.6)), 0.3, 0.05)]
    for index in range(7):
        y, reach = 1.3 + index * 0.42, (1.3 - index * 0.14) * (1 if index % 2 else -1)
        tip = (reach, y + random.uniform(0.4, 0.8))
        wood.append(taper(bend((0.08, y), (reach * 0.7, y), tip), 0.13, 0.04))
    return lit(union(wood), LOG, SNOW_SHADE, 0.04)


def cabin() -> Layers:
    walls = polygon((-2.4, ROOT), (2.4, ROOT), (2.4, 2.2), (0, 4.2), (-2.4, 2.2))
    joints = union(box(-3, y * 0.45, 3, y * 0.45 + 0.07) for y in range(9))
    eaves = [(-2.9, 1.95), (0, 4.3), (2.9, 1.95)]
    snow = line(0.42, *((x, y + 0.26) for x, y in eaves))
    return [
        *common.smoke(-1.4, 4.6, SNOW),
        (box(-1.7, 3, -1.1, 4.6), ROCK),
        (walls, LOG_LIGHT),
        (walls & (joints | facing(walls, 0, 0.5)), LOG),
        (line(0.25, *eaves), LOG),
        (snow, SNOW_SHADE),
        (snow & RIGHT, SNOW),
        (arch(-0.9, ROOT, 1, 2.3), NEEDLES),
        *common.window(1.05, 0.9, LAMPLIGHT, LOG),
        (disc(0, 2.8, 0.25), LAMPLIGHT),
    ]


def boulder() -> Layers:
    layers = common.rock(2, 1.1, ROCK, ROCK_LIGHT)
    return [*layers, (rounded(facing(layers[0][0], 0, 0.25), 0.04), SNOW_SHADE)]


def cairn() -> Layers:
    stones = [(0, 0.1, 0.6), (0.06, 0.56, 0.45), (-0.04, 0.92, 0.33), (0.03, 1.18, 0.2)]
    return [
        part for x, y, r in stones for part in lit(oval(x, y, r, r * 0.55), ROCK, ROCK_LIGHT, 0.12)
    ]


def serac() -> Layers:
    """Blunt, so that it is not taken for spikes."""
    layers = []
    for x, width, height, lean in (
        (0.1, 0.6, 2.9, 0.25),
        (-0.8, 0.45, 1.7, -0.3),
        (0.95, 0.4, 1.2, 0.3),
    ):
        top = [
            (x + width + lean, height * 0.86),
            (x + lean, height),
            (x - width + lean, height * 0.9),
        ]
        column = polygon((x - width, ROOT), (x + width, ROOT), *top)
        layers += [(column, ICE), (polygon((x, ROOT), (x + width, ROOT), *top[:2]), ICE_LIGHT)]
    return layers


def bunting() -> Layers:
    cord = bend((-2.5, 3), (0, 1.7), (2.5, 3))
    cloths = [rgb("#e79a8c"), SNOW, rgb("#7cc4c9"), rgb("#eccb92")]
    flags = [
        (polygon(a, b, (b[0], b[1] - 0.42), (a[0], a[1] - 0.42)), cloths[index % 4])
        for index, (a, b) in enumerate(zip(cord[1:-1:2], cord[2::2], strict=True))
    ]
    poles = union(line(0.11, (x, ROOT), (x, 3.15)) for x in (-2.5, 2.5))
    return [*flags, (poles | line(0.05, *cord), LOG)]


def drift() -> Layers:
    return lit(oval(0, -0.1, 0.9, 0.36) | oval(0.7, -0.1, 0.55, 0.22), SNOW_SHADE, SNOW, 0.2)


def icicles(seed: int, length: float) -> Layers:
    random, layers = Random(seed), []
    for x in (-0.5, 0.45, -0.18, 0.14):
        reach = length * random.uniform(0.5, 1) * (1 - abs(x))
        icicle = taper(bend((x, 0.2), (x, -reach / 2), (x, -reach)), 0.3, 0.06)
        layers += lit(icicle, ICE.faded(0.85), ICE_LIGHT, 0.06)
    return layers


def props(palette: SimpleNamespace) -> dict[str, Layers]:
    return {
        "fir": snowy_fir(5.5, 5),
        "tall-fir": snowy_fir(8, 7),
        "sapling": snowy_fir(2.6, 3),
        "larch": larch(),
        "cabin": cabin(),
        "rock": boulder(),
        "cairn": cairn(),
        "serac": serac(),
        "bunting": bunting(),
        "fence": common.fence(LOG, LOG_LIGHT),
        "lamp": common.lamp(NEEDLES),
        "drift": drift(),
        "sedge": common.tuft(5, 0.55, LOG, rgb("#c9a48f")),
        "icicles": icicles(1, 0.9),
        "long-icicles": icicles(2, 1.8),
        **common.cave_rocks(palette),
        "hanging-lamp": common.hanging_lamp(palette.terrain),
    }
