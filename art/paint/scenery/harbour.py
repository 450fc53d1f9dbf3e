"""Boats, gear and the buildings of a quay, lit by the moon and by their own lamps."""

from random import Random
from types import SimpleNamespace

import numpy as np
from shapely import Geometry, box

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
    scaled,
    taper,
    turned,
    union,
)
from . import common
from .common import LAMPLIGHT, ROOT, Tones, arch, lit, placed, stripes

# Each pair is a shade and its light.
IRON = (rgb("#2f3659"), rgb("#5f7499"))
TIMBER = (rgb("#59455a"), rgb("#8f6f68"))
STONE = (rgb("#4b587f"), rgb("#7487a6"))
SLATE = (rgb("#343a66"), rgb("#4d5889"))
WHITEWASH = (rgb("#8f9dc0"), rgb("#c9d5df"))
RED = (rgb("#84445f"), rgb("#b8626a"))
TEAL = (rgb("#2a6673"), rgb("#47968f"))
OCHRE = (rgb("#96785f"), rgb("#c4a376"))
CANVAS = (rgb("#8f93ac"), rgb("#bfbfc2"))
WEED = (rgb("#2c7468"), rgb("#56a882"))
TWINE, GLASS = rgb("#a3a596"), rgb("#ffcf85")


def mesh(shape: Geometry, gap: float, thread: float) -> Geometry:
    """A net that fills a shape, with a cord round its edge."""
    threads = stripes(gap, thread)
    return (shape & (turned(threads, 45) | turned(threads, -45))) | shape.boundary.buffer(thread)


def pane(x: float, y: float, frame: Colour, is_lit: bool = True) -> Layers:
    glow = common.halo(x, y + 0.38, 0.85) if is_lit else []
    return [*glow, *common.window(x, y, GLASS if is_lit else SLATE[0], frame)]


def lantern(x: float, y: float) -> Layers:
    glass = mirrored(polygon((0, -0.24), (0.15, -0.24), (0.23, 0.22), (0, 0.22)))
    frame = polygon((-0.32, 0.2), (0.32, 0.2), (0, 0.48)) | box(-0.19, -0.32, 0.19, -0.22)
    return placed([*common.halo(0, 0, 1.2), (glass, LAMPLIGHT), (frame, IRON[0])], x, y)


def lamp() -> Layers:
    post = line(0.13, (0, ROOT), (0, 2.9)) | line(0.07, (-0.32, 2.6), (0.32, 2.6))
    foot = rounded(mirrored(polygon((0, ROOT), (0.22, ROOT), (0.12, 0.8), (0, 0.8))), 0.05)
    return [*lit(post | foot, *IRON, 0.04), *lantern(0, 3.2)]


def lanterns() -> Layers:
    cord, layers = bend((-3, 3.6), (0, 2.3), (3, 3.6)), []
    for index, (x, y) in enumerate(cord[2:-1:2]):
        colour = (LAMPLIGHT, rgb("#f7a58f"), rgb("#a5ecd0"))[index % 3]
        layers += [*common.halo(x, y - 0.18, 0.55), (oval(x, y - 0.18, 0.13, 0.17), colour)]
    poles = mirrored(line(0.12, (3, ROOT), (3, 3.8)))
    return [*layers, (line(0.05, *cord), IRON[0]), *lit(poles, *TIMBER, 0.05)]


def loft_window() -> Layers:
    glass = arch(0, 0, 1.8, 2.8)
    bars = [box(x - 0.04, 0, x + 0.04, 3) for x in (-0.3, 0.3)]
    bars += [box(-1, y - 0.04, 1, y + 0.04) for y in (0.65, 1.3, 1.95)]
    moonlit = polygon((-1, 0), (1, 0), (1, 2.2), (-1, 0.8))
    return [
        (glass.buffer(0.16) | box(-1.2, -0.25, 1.2, 0), IRON[0]),
        (glass - union(bars), rgb("#6fa9bd")),
        ((glass & moonlit) - union(bars), rgb("#9ad0cf")),
    ]


def bollard() -> Layers:
    post = rounded(box(-0.24, ROOT, 0.24, 0.7), 0.05) | oval(0, 0.7, 0.38, 0.17)
    turns = union(line(0.08, (-0.26, y), (0.26, y + 0.05)) for y in (0.2, 0.31))
    return [
        *lit(post, *IRON, 0.11),
        (turns | line(0.08, *bend((0.26, 0.25), (0.5, -0.05), (0.9, 0))), OCHRE[0]),
    ]


def railing() -> Layers:
    posts = union(line(0.13, (x, -0.2), (x, 0.85)) | disc(x, 0.92, 0.12) for x in (-1.5, 0, 1.5))
    chain = union(disc(x, y, 0.055) for x, y in bend((0, 0.78), (0.75, 0.1), (1.5, 0.78)))
    return [(mirrored(chain), IRON[0]), *lit(posts, *IRON, 0.05)]


def barrel() -> Layers:
    body = mirrored(polygon((0, 0), *bend((0.34, 0), (0.56, 0.52), (0.34, 1.04)), (0, 1.04)))
    hoops = union(box(-1, y, 1, y + 0.08) for y in (0.2, 0.76))
    return [(body, TIMBER[0]), (facing(body, 0.3, 0), TIMBER[1]), (body & hoops, IRON[0])]


def barrels() -> Layers:
    return [
        part
        for x, y in ((-0.47, -0.15), (0.47, -0.15), (0.05, 0.9))
        for part in placed(barrel(), x, y)
    ]


def lobster_pots() -> Layers:
    dome = arch(0, 0, 1.05, 0.75) & box(-1, 0, 1, 1)
    frame = dome.boundary.buffer(0.05) | (disc(0, 0.3, 0.17) - disc(0, 0.3, 0.11))
    pot = [
        (dome, IRON[0].faded(0.7)),
        (mesh(dome, 0.17, 0.03), TEAL[1]),
        *lit(frame, *TIMBER, 0.05),
    ]
    pile = [
        part
        for x, y in ((-0.58, -0.05), (0.58, -0.05), (-0.05, 0.62))
        for part in placed(pot, x, y)
    ]
    return [*pile, *lit(disc(1.2, 0.16, 0.21), *RED, 0.12)]


def net() -> Layers:
    head = bend((-2, 2.7), (0, 1.9), (2, 2.9))
    drape = polygon(
        *head, *bend((2, 1.2), (1.2, 0), (0.2, 0.8)), *bend((0.2, 0.8), (-1.1, 0.1), (-2, 1.3))
    )
    poles = line(0.13, (-2.1, ROOT), (-2, 3)) | line(0.13, (2.1, ROOT), (2, 3.2))
    floats = union(oval(x, y, 0.14, 0.1) for x, y in head[2:-1:3])
    return [
        (drape, TEAL[0].faded(0.35)),
        (mesh(drape, 0.26, 0.03), TWINE),
        *lit(poles, *TIMBER, 0.05),
        (floats, RED[1]),
    ]


def hanging_net() -> Layers:
    drape = polygon(*bend((-2, 0.2), (-1, -3.2), (0.6, 0.2))) | polygon(
        *bend((-0.3, 0.2), (1.1, -2.2), (2, 0.2))
    )
    floats = disc(-0.85, -1.6, 0.16) | disc(1, -1.1, 0.14)
    return [(mesh(drape, 0.26, 0.03), TWINE.mix(STONE[0], 0.3)), *lit(floats, *TEAL, 0.1)]


def anchor() -> Layers:
    arm = taper(bend((0, 0), (0.85, 0), (1.05, 0.8)), 0.26, 0.14)
    fluke = polygon((0.76, 0.68), (1.12, 1.15), (1.28, 0.58))
    ring = disc(0, 2.6, 0.28) - disc(0, 2.6, 0.16)
    iron = union(
        [
            mirrored(arm | fluke),
            line(0.2, (0, 0), (0, 2.3)),
            line(0.17, (-0.65, 2), (0.65, 2)),
            ring,
        ]
    )
    return lit(turned(iron, -14), *IRON, 0.07)


def capstan() -> Layers:
    drum = mirrored(
        polygon((0, ROOT), (0.7, ROOT), *bend((0.7, 0.1), (0.15, 0.5), (0.5, 1)), (0, 1))
    )
    turns = union(line(0.09, (-0.42, y), (0.42, y + 0.04)) for y in (0.42, 0.54, 0.66))
    return [
        (line(0.1, (-1.3, 1.05), (1.3, 1.12)), TIMBER[0]),
        *lit(drum | oval(0, 1.08, 0.6, 0.2), *TIMBER, 0.14),
        (turns, OCHRE[1]),
    ]


def buoy() -> Layers:
    cage = line(0.1, (-0.55, 0.4), (-0.18, 2.1), (0.18, 2.1), (0.55, 0.4)) | line(
        0.08, (-0.33, 1.45), (0.33, 1.45)
    )
    bell = arch(0, 0.85, 0.4, 0.5)
    light = [*common.halo(0, 2.3, 0.9), (disc(0, 2.3, 0.15), LAMPLIGHT)]
    return placed(
        [*light, (bell, OCHRE[1]), *lit(cage | oval(0, 0.05, 0.9, 0.52), *RED, 0.1)], 0, 0, 7
    )


def pilings() -> Layers:
    layers = []
    for x, top in ((-0.5, 2.4), (0.5, 1.9), (0, 3.1)):
        pile = rounded(box(x - 0.24, ROOT, x + 0.24, top), 0.1)
        layers += [
            *lit(pile, *TIMBER, 0.12),
            (pile & oval(x - 0.1, 0, 0.5, 0.5 + top / 9), WEED[0]),
        ]
    return [
        *layers,
        (union(line(0.08, (-0.74, y), (0.74, y + 0.06)) for y in (1.3, 1.42, 1.54)), OCHRE[0]),
    ]


def gull() -> Layers:
    body = oval(0, 0.36, 0.3, 0.17) | line(0.19, (0.18, 0.4), (0.24, 0.64))
    wing = polygon(
        *bend((0.14, 0.44), (-0.1, 0.58), (-0.56, 0.38)),
        *bend((-0.56, 0.38), (0, 0.18), (0.14, 0.44)),
    )
    legs = union(line(0.035, (x, -0.03), (x, 0.25)) for x in (-0.04, 0.07))
    beak = polygon((0.3, 0.69), (0.5, 0.62), (0.3, 0.6))
    return [
        (legs | beak, OCHRE[1]),
        (body, WHITEWASH[1]),
        (wing, STONE[1]),
        (disc(0.26, 0.66, 0.022), IRON[0]),
    ]


def gulls() -> Layers:
    birds = []
    for x, y, size, lift in (
        (-1.5, 0.4, 0.8, 0.1),
        (0, 1.3, 1, 0.3),
        (1.4, 0.6, 0.65, -0.05),
        (2, 1.9, 0.55, 0.2),
    ):
        wing = taper(bend((0, 0), (0.25, 0.36), (0.7, lift)), 0.14, 0.03)
        birds.append(moved(turned(scaled(mirrored(wing), size, size), x * 7), x, y))
    return [(union(birds), WHITEWASH[1])]


def shells() -> Layers:
    star = union(
        turned(taper(bend((0, 0), (0, 0.1), (0, 0.21)), 0.12, 0.04), 72 * i + 15) for i in range(5)
    )
    return [
        (moved(star, -0.25, 0.12), RED[1]),
        *lit(oval(0.2, 0.03, 0.18, 0.16) | disc(0.46, 0.02, 0.08), *CANVAS, 0.07),
    ]


def thrift() -> Layers:
    heads = [(-0.28, 0.36), (-0.04, 0.52), (0.26, 0.42)]
    stems = union(line(0.04, (x / 2, 0), (x, y)) for x, y in heads)
    return [
        (stems | oval(0, 0, 0.36, 0.16), WEED[1]),
        (union(disc(x, y, 0.085) for x, y in heads), rgb("#dc9ab8")),
    ]


def seaweed(seed: int, length: float) -> Layers:
    """Fronds that hang, or that stand if the length is negative."""
    random, layers = Random(seed), []
    for index, x in enumerate((-0.32, 0.3, 0)):
        along = np.linspace(-0.1, random.uniform(0.8, 1) * (1 - abs(x)), 17) * length
        sway = 0.08 * np.sin(along * 5.5 + random.uniform(0, 6))
        layers.append((taper(np.column_stack([x + sway, -along]), 0.22, 0.06), WEED[index // 2]))
    return layers


def hull(half: float, height: float, paint: Tones) -> Layers:
    """It heads right, and its rail dips amidships so that it is not taken for a floor."""
    rail = bend((-half, height), (0, height * 0.45), (half, height * 1.25))
    stem = bend(rail[-1], (half * 0.92, ROOT), (half * 0.6, ROOT))
    stern = bend((-half * 0.7, ROOT), (-half * 0.98, ROOT), rail[0])
    body = polygon(*rail, *stem, *stern)
    strakes = union(line(0.05, *(rail - (0, drop))) for drop in np.arange(0.65, height + 1, 0.38))
    return [
        (body, paint[0]),
        (facing(body, half * 0.45, 0), paint[1].mix(paint[0], 0.4)),
        (body & strakes, paint[0].mix(IRON[0], 0.5)),
        (body & line(0.16, *(rail - (0, 0.24))), WHITEWASH[0]),
    ]


def dinghy() -> Layers:
    oar = line(0.08, (-0.2, 0.3), (-1.2, 1.4)) | line(0.2, (-1.15, 1.35), (-1.5, 1.73))
    return [(oar, TIMBER[1]), *hull(1.9, 0.8, TEAL)]


def trawler() -> Layers:
    spars = line(0.16, (1.2, 1), (1.2, 6.4)) | line(0.11, (1.2, 2), (3.4, 4.4))
    stays = line(0.04, (-3.9, 1.7), (1.2, 6.1), (3.4, 4.4), (3.9, 2.1))
    catch = polygon(
        *bend((2.7, 3.7), (1.4, 1.2), (2.7, 1.5)), *bend((2.7, 1.5), (3.6, 1.4), (2.7, 3.7))
    )
    return [
        (stays, IRON[0]),
        (mesh(catch, 0.22, 0.03), TWINE),
        *lit(spars, *TIMBER, 0.06),
        *lit(box(-2.5, 3, -1.95, 4.3), *OCHRE, 0.18),
        *lit(box(-2.8, 0.5, -0.3, 3.2), *WHITEWASH, 0.5),
        (polygon((-3, 3.1), (0, 3.25), (-0.4, 3.55), (-2.8, 3.4)), SLATE[0]),
        *pane(-1.05, 2.05, SLATE[0]),
        *pane(-2.05, 2.05, SLATE[0]),
        *hull(4, 1.7, RED),
        (union(disc(x, 0.55, 0.3) - disc(x, 0.55, 0.14) for x in (-2, -0.4, 1.2)), IRON[0]),
        *placed(lantern(0, 0), 1.2, 6.6, size=0.6),
    ]


def mast(height: float) -> Layers:
    """Square sails on their yards, full of wind."""
    shrouds = polygon((-height * 0.14, 0), (0, height * 0.62), (height * 0.14, 0))
    rigging = shrouds.boundary.buffer(0.025) | (shrouds & stripes(0.45, 0.04))
    pennant = polygon(
        *bend((0, height), (0.8, height + 0.2), (1.6, height - 0.25)), (0, height - 0.5)
    )
    layers = [(rigging, IRON[0]), (pennant, RED[1])]
    layers += lit(taper(bend((0, ROOT), (0, height / 2), (0, height)), 0.36, 0.14), *TIMBER, 0.08)
    for top, drop, half in ((0.52, 0.24, 0.2), (0.73, 0.18, 0.16), (0.9, 0.14, 0.11)):
        foot = top - drop
        cloth = polygon(
            *bend((half * 0.85, top), (half * 1.3, top - drop / 2), (half * 1.05, foot)),
            *bend((half * 1.05, foot), (0.03, foot + drop * 0.4), (-half * 0.95, foot)),
            *bend((-half * 0.95, foot), (-half * 0.65, top - drop / 2), (-half * 0.85, top)),
        )
        cloth, y = scaled(cloth, height, height), top * height
        layers += [(cloth, CANVAS[0]), (facing(cloth, half * height, 0), CANVAS[1])]
        layers.append((line(0.12, (-half * height, y), (half * height, y)), TIMBER[0]))
    return layers


def ship() -> Layers:
    stays = line(0.05, (-7.7, 4.2), (-4.6, 10.6), (-0.2, 13.6), (4.2, 11.6), (10.6, 5.2))
    jib = polygon((5.6, 10), *bend((10.2, 5.5), (8.4, 5.6), (7, 4.8)))
    castle = polygon((-7.9, 2), (-8, 4.3), (-4.9, 3.9), (-4.5, 2))
    ports = union(disc(x, 1.1 + x * x / 70, 0.17) for x in np.arange(-4.5, 6, 1.5))
    return [
        (stays, IRON[0]),
        *lit(jib, *CANVAS, 0.7),
        *(
            part
            for x, height in ((-4.6, 9), (4.2, 10), (-0.2, 12))
            for part in placed(mast(height), x, 2)
        ),
        (line(0.22, (7, 3.3), (10.7, 5.2)), TIMBER[0]),
        *lit(castle, *RED, 0.2),
        *(part for x in (-7.1, -6.2) for part in pane(x, 3.05, TIMBER[0])),
        *hull(7.8, 3, TIMBER),
        (ports, GLASS),
        *lantern(-7.8, 4.6),
    ]


def wreck() -> Layers:
    ribs = [
        taper(bend((x, ROOT), (x + 1.2, top * 0.4), (x + 0.5, top)), 0.42, 0.2)
        for x, top in ((-0.6, 3.9), (0.6, 4.3), (1.8, 2.8), (3, 3.6), (4.2, 1.8))
    ]
    bow = polygon(*bend((-5.6, 5.4), (-5.4, 0.6), (-3.2, ROOT)), (2.4, ROOT), (1.2, 0.6),
                  (1.7, 1.1), (-0.4, 1.7), (0.1, 2.3), (-1.7, 3), (-1.2, 3.7))  # fmt: skip
    rag = polygon((-0.9, 7.6), (1.9, 6.4), (1.4, 5), (0.9, 5.7), (0.2, 4.9), (-0.2, 6), (-1, 5.5))
    spars = line(0.3, (-2.4, 2), (0.4, 8.4), cap="flat") | line(0.14, (-1.2, 7.75), (2.2, 6.3))
    return [
        *lit(rag, *CANVAS, 0.4),
        *lit(union([*ribs, spars]), *TIMBER, 0.1),
        *lit(bow, *TIMBER, 0.12),
        (bow & turned(stripes(0.55, 0.06), -20), IRON[0]),
        *placed(seaweed(3, 1.8), -4.2, 3.6),
        *placed(seaweed(4, -1.2), 2.6, 0),
        *placed(gull(), -5.3, 5.28),
    ]


def gabled(half: float, eaves: float, paint: Tones) -> Layers:
    """The end of a house, with its roof edge on."""
    ridge = eaves + half * 0.95
    walls = mirrored(polygon((0, ROOT), (half, ROOT), (half, eaves), (0, ridge)))
    verge = line(0.3, (-half - 0.2, eaves - 0.15), (0, ridge + 0.05), (half + 0.2, eaves - 0.15))
    shadow = facing(walls, 0, 0.55) | facing(walls, -0.3, 0)
    return [(walls, paint[1]), (shadow, paint[0]), *lit(verge, *SLATE, 0.08)]


def cottage() -> Layers:
    roof = polygon((-3.5, 2.4), (0.5, 2.4), (1.4, 4.1), (-2.5, 4.1))
    return [
        *common.smoke(-1.7, 4.9, WHITEWASH[0]),
        *lit(box(-2, 3.8, -1.4, 4.9), *STONE, 0.18),
        (box(-3.2, ROOT, 0, 2.5), WHITEWASH[0]),
        (roof, SLATE[1]),
        (roof & stripes(0.42, 0.06), SLATE[0]),
        *placed(gabled(1.6, 2.6, WHITEWASH), 1.4, 0),
        (arch(1.5, ROOT, 1, 2.3), RED[0]),
        (disc(1.45, 2.7, 0.25), GLASS),
        *pane(-2.3, 0.95, SLATE[0]),
        *pane(-1.1, 0.95, SLATE[0]),
    ]


def terrace() -> Layers:
    random, layers = Random(7), []
    for x, eaves, paint in ((-2.9, 4.6, RED), (2.9, 4.2, OCHRE), (0, 6.1, TEAL)):
        house = [*lit(box(0.5, eaves, 1, eaves + 1.6), *STONE, 0.15), *gabled(1.45, eaves, paint)]
        house += [(arch(-0.45, ROOT, 0.9, 2.2), SLATE[0]), *pane(0.7, 0.8, SLATE[0])]
        for y in np.arange(2.6, eaves - 1, 1.7):
            for u in (-0.5, 0.7):
                house += pane(u, y, SLATE[0], random.random() < 0.6)
        layers += placed(house, x, 0)
    return layers


def inn() -> Layers:
    beams = [box(x - 0.07, 2.6, x + 0.07, 5) for x in (-2.6, -0.85, 0.85, 2.6)]
    beams += [
        box(-2.85, 2.4, 2.85, 2.7),
        box(-2.7, 4.7, 2.7, 4.86),
        line(0.14, (-1.3, 4.8), (0, 6.9), (1.3, 4.8)),
    ]
    upper = [(shape & box(-9, 2.5, 9, 19), colour) for shape, colour in gabled(2.7, 4.9, WHITEWASH)]
    bracket = line(0.08, (2.7, 4.2), (4.3, 4.2)) | line(
        0.05, (3.2, 3.8), (3.2, 4.2), (4, 4.2), (4, 3.8)
    )
    fish = oval(3.68, 3.45, 0.3, 0.15) | polygon((3.45, 3.45), (3.2, 3.62), (3.2, 3.28))
    return [
        *common.smoke(-1.7, 7.4, WHITEWASH[0]),
        *lit(box(-2, 5, -1.4, 7.4), *RED, 0.18),
        *lit(box(-2.4, ROOT, 2.4, 2.5), *STONE, 0.3),
        *upper,
        (union(beams), TIMBER[0]),
        (bracket, IRON[0]),
        (rounded(box(3.05, 3.05, 4.15, 3.85), 0.1), TEAL[0]),
        (fish, OCHRE[1]),
        *common.halo(-1.2, 1, 1.45),
        (arch(-1.2, ROOT, 1.1, 2.4), GLASS),
        *(
            part
            for x, y in ((0.4, 0.9), (1.2, 0.9), (-1.7, 3.3), (0, 3.3), (1.7, 3.3))
            for part in pane(x, y, TIMBER[0])
        ),
        (disc(0, 5.5, 0.27), GLASS),
    ]


def warehouse() -> Layers:
    layers = []
    for x, eaves in ((-2.5, 6), (2.5, 6)):
        doors = arch(0, ROOT, 2.2, 3.2) | box(-0.5, 3.3, 0.5, 4.7) | arch(0, 5.3, 1, 1.5)
        bay = [*gabled(2.5, eaves, RED), (doors.buffer(0.12), STONE[1]), (doors, TEAL[0])]
        bay.append((doors & turned(stripes(0.33, 0.05), 90), IRON[0]))
        for index, (u, y) in enumerate(((-1.45, 3.4), (1.55, 3.4), (1.55, 4.9), (-1.45, 4.9))):
            bay += pane(u, y, SLATE[0], (index + (x > 0)) % 3 == 0)
        layers += placed(bay, x, 0)
    hoist = (
        line(0.18, (5, 5.4), (6.3, 5.4))
        | line(0.12, (5, 4.5), (5.9, 5.4))
        | line(0.05, (6.15, 5.4), (6.15, 3.6))
    )
    return [*layers, (hoist, TIMBER[0]), *placed(barrel(), 6.15, 2.7, size=0.9)]


def lighthouse() -> Layers:
    tower = mirrored(polygon((0, ROOT), *bend((2.1, ROOT), (1.2, 3), (1.05, 11)), (0, 11)))
    bands, moonlit = moved(stripes(4, 2), 0, 3), facing(tower, 1.2, 0)
    gallery = mirrored(polygon((0, 10.5), (1.05, 10.5), (1.7, 11), (1.7, 11.2), (0, 11.2)))
    rails = [line(0.06, (x, 11.1), (x, 11.8)) for x in np.linspace(-1.6, 1.6, 7)]
    bars = [box(x - 0.05, 11, x + 0.05, 13) for x in (-0.85, -0.3, 0.3, 0.85)]
    dome = (oval(0, 12.9, 1.1, 0.95) & box(-2, 12.9, 2, 15)) | line(0.1, (0, 13), (0, 14.4))
    beams = [
        (
            mirrored(
                polygon(
                    (0, 12.1),
                    *bend((r, 12.2 - r / 7), (r * 1.1, 12.2), (r, 12.2 + r / 7)),
                    (0, 12.3),
                )
            ),
            LAMPLIGHT.faded(0.06),
        )
        for r in (7, 5.5, 4, 2.5)
    ]
    return [
        *beams,
        *common.halo(0, 12.2, 2.6),
        (tower, WHITEWASH[0]),
        (moonlit, WHITEWASH[1]),
        (tower & bands, RED[0]),
        (moonlit & bands, RED[1]),
        (box(-0.85, 11, 0.85, 13), LAMPLIGHT),
        *lit(union([gallery, *rails, *bars, line(0.07, (-1.6, 11.8), (1.6, 11.8))]), *IRON, 0.03),
        *lit(dome, *RED, 0.4),
        (arch(0, ROOT, 1, 2.3), SLATE[0]),
        (arch(0, 4.6, 0.4, 0.75) | arch(0, 8.6, 0.4, 0.75), GLASS),
    ]


def clock_tower() -> Layers:
    shaft = box(-1.3, ROOT, 1.3, 7.4) | box(-1.55, 7.2, 1.55, 10)
    spire = mirrored(polygon((0, 9.9), *bend((1.9, 9.9), (0.4, 10.8), (0, 13.2))))
    vane = (
        line(0.07, (0, 13), (0, 14))
        | line(0.07, (-0.5, 13.7), (0.5, 13.7))
        | polygon((0.35, 13.52), (0.75, 13.7), (0.35, 13.88))
    )
    return [
        *lit(shaft, *STONE, 0.7),
        (shaft & stripes(2.4, 0.14), SLATE[1]),
        (vane, IRON[0]),
        *lit(spire, *TEAL, 0.45),
        *common.halo(0, 8.5, 2.2),
        (disc(0, 8.5, 1.1), SLATE[0]),
        (disc(0, 8.5, 0.95), LAMPLIGHT),
        (line(0.11, (-0.3, 8.95), (0, 8.5), (0.05, 9.25)), SLATE[0]),
        (arch(0, ROOT, 1.2, 2.5) | arch(0, 5.3, 0.45, 1.2), SLATE[0]),
        (arch(0, 3, 0.45, 1.2), GLASS),
    ]


def crane() -> Layers:
    """A timber derrick, whose jib is too steep to be taken for a floor."""
    frame = [
        line(0.34, (0, ROOT), (0, 6)),
        line(0.22, (-2.6, ROOT), (0, 5.6)),
        line(0.28, (0.1, 1), (4.6, 8.2)),
        line(0.16, (-1.5, 2.2), (0, 2.2)),
    ]
    falls = line(0.06, (0, 1.6), (0.3, 5.9), (4.6, 8.2), (4.75, 4.9))
    wheel = (disc(0, 1.5, 1) - disc(0, 1.5, 0.84)) | union(
        turned(box(-0.9, 1.45, 0.9, 1.55), 60 * i, (0, 1.5)) for i in range(3)
    )
    sling = polygon(
        *bend((4.75, 5), (2.9, 2.9), (4.75, 2.9)), *bend((4.75, 2.9), (6.6, 2.9), (4.75, 5))
    )
    return [
        (falls, IRON[0]),
        *lit(union(frame), *TIMBER, 0.1),
        *lit(wheel | disc(4.6, 8.15, 0.3) | disc(0.1, 5.9, 0.26), *IRON, 0.06),
        *lit(sling & oval(4.75, 3.2, 1, 0.95), *OCHRE, 0.3),
        (mesh(sling, 0.26, 0.035), IRON[0]),
    ]


def whale_arch() -> Layers:
    jaws = mirrored(taper(bend((2.3, 0.4), (2.5, 4.6), (0.05, 7)), 0.7, 0.24))
    plinths = mirrored(rounded(box(1.7, ROOT, 2.9, 0.7), 0.1))
    return [
        (line(0.05, (0, 7), (0, 5.4)), IRON[0]),
        *lantern(0, 5),
        *lit(jaws, *CANVAS, 0.2),
        *lit(plinths, *STONE, 0.2),
    ]


def props(palette: SimpleNamespace) -> dict[str, Layers]:
    return {
        "cottage": cottage(),
        "terrace": terrace(),
        "inn": inn(),
        "warehouse": warehouse(),
        "lighthouse": lighthouse(),
        "clock-tower": clock_tower(),
        "crane": crane(),
        "whale-arch": whale_arch(),
        "ship": ship(),
        "wreck": wreck(),
        "trawler": trawler(),
        "dinghy": dinghy(),
        "mast": mast(11),
        "buoy": buoy(),
        "pilings": pilings(),
        "net": net(),
        "anchor": anchor(),
        "capstan": capstan(),
        "barrels": barrels(),
        "lobster-pots": lobster_pots(),
        "bollard": bollard(),
        "railing": railing(),
        "lamp": lamp(),
        "lanterns": lanterns(),
        "rock": common.rock(3, 1, *STONE),
        "gull": gull(),
        "gulls": gulls(),
        "marram": common.tuft(6, 0.6, WEED[1], rgb("#9ccfa8")),
        "thrift": thrift(),
        "shells": shells(),
        "kelp": seaweed(5, -0.8),
        "seaweed": seaweed(1, 1.1),
        "long-seaweed": seaweed(2, 2.4),
        "hanging-net": hanging_net(),
        "hanging-lamp": [(line(0.06, (0, 0.3), (0, -1.4)), IRON[0]), *lantern(0, -1.8)],
        "window": loft_window(),
        **common.cave_rocks(palette),
    }
