"""Trees, flowers and farm buildings."""

from random import Random
from types import SimpleNamespace

from shapely import box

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
    taper,
    turned,
    union,
)
from . import common
from .common import ROOT, arch, lit

GREEN = (rgb("#37785f"), rgb("#519a62"), rgb("#8cc463"))
GOLD = (rgb("#b9803f"), rgb("#dfa548"), rgb("#f5d06b"))
BARK, TIMBER = rgb("#5a5148"), rgb("#93795c")
PLASTER, PLASTER_SHADE = rgb("#f1e2c0"), rgb("#cdbfa5")
ROOF, ROOF_SHADE = rgb("#cf7455"), rgb("#a55a4b")
STONE, STONE_LIGHT = rgb("#6c8785"), rgb("#98aca0")


def foliage(
    clumps: list[tuple[float, float, float]], tones: tuple[Colour, ...], seed: int
) -> Layers:
    """Each clump is a cloud of leaves, lit from the upper right. Later ones are in front."""
    random, layers = Random(seed), []
    for x, y, size in clumps:
        lobes = [
            turned(disc(x + size * 0.62, y, size * random.uniform(0.36, 0.5)), angle, (x, y))
            for angle in range(random.randrange(50), 360, 50)
        ]
        clump = union([disc(x, y, size * 0.8), *lobes])
        clump = rounded(clump & box(x - 9, y - size * 0.72, x + 9, y + 9), size * 0.2)
        layers += [
            (clump, tones[0]),
            (clump & moved(clump, size * 0.2, size * 0.36), tones[1]),
            (clump & moved(clump, size * 0.55, size * 0.95), tones[2]),
        ]
    return layers


def oak(tones: tuple[Colour, ...], seed: int) -> Layers:
    wood = [
        taper(bend((0, ROOT), (-0.2, 2), (0.15, 4.5)), 0.6, 0.2),
        taper(bend((-0.05, 1.7), (-0.4, 2.6), (-1.5, 3.4)), 0.28, 0.12),
        taper(bend((0, 2.1), (0.6, 2.7), (1.5, 3.3)), 0.25, 0.12),
    ]
    clumps = [(0.1, 5.3, 1.5), (-1.5, 4, 1.3), (1.6, 3.9, 1.2), (0, 4, 1)]
    return lit(union(wood), BARK, TIMBER, 0.1) + foliage(clumps, tones, seed)


def birch() -> Layers:
    trunk = taper(bend((0, ROOT), (0.25, 2), (0, 4.5)), 0.26, 0.1)
    marks = union(
        box(-1 + (i % 2) * 1.1, 0.4 + i * 0.5, 0.1 + (i % 2), 0.49 + i * 0.5) for i in range(5)
    )
    clumps = [(0, 4.9, 0.95), (-0.65, 3.8, 0.9), (0.7, 3.4, 0.8)]
    return [(trunk, PLASTER), (trunk & marks, BARK), *foliage(clumps, GOLD, 5)]


def cypress() -> Layers:
    crown = mirrored(polygon(*bend((0, 0.4), (1.45, 0.7), (0, 5.8))))
    trunk = box(-0.1, ROOT, 0.1, 1)
    return [
        (trunk, BARK),
        *lit(crown, GREEN[0], GREEN[1], 0.5),
        (facing(crown, 0.14, 0.1), GREEN[2]),
    ]


def flowers(seed: int, petal: Colour) -> Layers:
    random, layers = Random(seed), []
    for x in (-0.25, 0.02, 0.28):
        head = (x * 1.4, random.uniform(0.35, 0.7))
        petals = [turned(disc(head[0] + 0.07, head[1], 0.06), 72 * i, head) for i in range(5)]
        stem = line(0.05, *bend((x, -0.05), (x, 0.3), head))
        layers += [(stem, GREEN[1]), (union(petals), petal), (disc(*head, 0.04), GOLD[1])]
    return layers


def house() -> Layers:
    gable = polygon((0, ROOT), (3, ROOT), (3, 2.6), (1.5, 4.4), (0, 2.6))
    roof = polygon((-3.3, 2.4), (0, 2.4), (1.5, 4.5), (-2, 4.5))
    courses = union(box(-4, y, 2, y + 0.07) for y in (2.9, 3.4, 3.9))
    return [
        *common.smoke(-1.2, 5.2, PLASTER),
        (box(-1.5, 4, -0.9, 5.2), PLASTER_SHADE),
        (box(-3, ROOT, 0.1, 2.6), PLASTER_SHADE),
        (gable, PLASTER),
        (roof, ROOF),
        (roof & courses, ROOF_SHADE),
        (line(0.22, (-0.1, 2.45), (1.5, 4.42), (3.2, 2.45)), ROOF_SHADE),
        (arch(1.5, ROOT, 1, 2.3), GREEN[0]),
        (disc(1.5, 2.95, 0.3), STONE),
        *common.window(-2.1, 1, STONE, PLASTER),
        *common.window(-0.85, 1, STONE, PLASTER),
    ]


def windmill() -> Layers:
    tower = mirrored(polygon((0, ROOT), (1.7, ROOT), (1.05, 6), (0, 6)))
    cap = oval(0, 5.9, 1.3, 1.5) & box(-2, 5.9, 2, 9)
    hub, layers = (0, 6.4), []
    for angle in (25, 115, 205, 295):
        cloth = box(0.9, 6.4, 4.3, 7.3)
        ribs = union(box(x, 6.4, x + 0.07, 7.3) for x in (0.9, 1.73, 2.56, 3.39, 4.23))
        spar = line(0.14, hub, (4.4, 6.4)) | ribs
        layers += [(turned(cloth, angle, hub), rgb("#fff6dc")), (turned(spar, angle, hub), TIMBER)]
    return [
        *lit(tower, PLASTER_SHADE, PLASTER, 1.3),
        *lit(cap, ROOF_SHADE, ROOF, 0.9),
        (arch(0, ROOT, 1, 2.3), GREEN[0]),
        (arch(0, 3.2, 0.5, 0.85), STONE),
        *layers,
        (disc(*hub, 0.26), BARK),
    ]


def haystack() -> Layers:
    stack = oval(0, 0, 1.1, 1.6) & box(-2, ROOT, 2, 2)
    return [(line(0.08, (0, 1), (0.05, 2)), BARK), *lit(stack, GOLD[0], GOLD[1], 0.8)]


def vine(seed: int, length: float) -> Layers:
    random, layers = Random(seed), []
    for x, reach in ((-0.25, length * 0.6), (0.15, length)):
        stem = bend((x, 0.2), (x + random.uniform(-0.3, 0.3), -reach / 2), (x, -reach))
        layers.append((line(0.06, *stem), GREEN[1]))
        for index, (u, v) in enumerate(stem[2 :: max(2, round(4.5 / reach))]):
            side = 1 if index % 2 else -1
            leaf = turned(oval(u + side * 0.12, v, 0.15, 0.075), -35 * side, (u, v))
            layers.append((leaf, GREEN[1 + index % 2]))
    return layers


def mushrooms() -> Layers:
    glow = rgb("#a5ecd0")
    layers = [(disc(0, 0.4, radius), glow.faded(0.04)) for radius in (1, 0.65)]
    for x, height, size in ((0.05, 0.55, 0.3), (-0.35, 0.3, 0.2), (0.42, 0.22, 0.15)):
        cap = oval(x, height, size, size * 0.75) & box(-1, height, 1, 2)
        layers += [(line(size * 0.4, (x * 0.7, -0.1), (x, height)), STONE_LIGHT), (cap, glow)]
    return layers


def props(palette: SimpleNamespace) -> dict[str, Layers]:
    blades = (rgb("#6fb352"), palette.rim["grass"])
    return {
        "oak": oak(GREEN, 1),
        "maple": oak(GOLD, 2),
        "birch": birch(),
        "cypress": cypress(),
        "bush": foliage([(0.1, 0.5, 0.8), (-0.75, 0.15, 0.6), (0.85, 0.1, 0.55)], GREEN, 3),
        "rock": common.rock(1, 1, STONE, STONE_LIGHT),
        "house": house(),
        "windmill": windmill(),
        "haystack": haystack(),
        "fence": common.fence(TIMBER, PLASTER_SHADE),
        "lamp": common.lamp(palette.metal),
        "grass": common.tuft(1, 0.45, *blades),
        "tall-grass": common.tuft(2, 0.75, *blades),
        "daisies": flowers(1, rgb("#fffaf0")),
        "clover": flowers(2, rgb("#f3b5c4")),
        "vine": vine(1, 1.4),
        "long-vine": vine(2, 2.8),
        **common.cave_rocks(palette),
        "hanging-lamp": common.hanging_lamp(palette.terrain),
        "mushrooms": mushrooms(),
    }
