"""Mills, barns, old stones and an older tree."""

from shapely import box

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
from .. import common, valley
from ..common import LAMPLIGHT, ROOT, arch, lit, placed, stripes
from ..valley import BARK, GOLD, GREEN, foliage, vine
from . import parts
from .parts import around, dome, masonry, ring, ruled, tapered, uprights

STONE = (valley.STONE, valley.STONE_LIGHT)
PLASTER = (valley.PLASTER_SHADE, valley.PLASTER)
ROOF = (valley.ROOF_SHADE, valley.ROOF)
WOOD = (BARK, valley.TIMBER)
SANDSTONE = (rgb("#a8906f"), rgb("#d2bb90"))
SLATE = (rgb("#4d6577"), rgb("#688596"))
STREAM = (rgb("#7fc0d6"), rgb("#c9ecee"))
TILES = stripes(0.5, 0.07)


def windows(places: list[tuple[float, float]]) -> Layers:
    return [part for x, y in places for part in common.window(x, y, SLATE[0], PLASTER[1])]


def tall_windmill() -> Layers:
    smock, hub = tapered(2.3, 1.2, 8.4, 2.6), (0, 8.7)
    frame = box(1.2, 0, 5.7, 1.35)
    sails = [(around(frame, 4), rgb("#fff6dc")), (around(box(4.4, 0, 5.7, 1.35), 4), ROOF[1])]
    ribs = frame & (uprights(0.56, 0.06) | stripes(0.66, 0.05))
    sails += [(around(ribs | line(0.2, (0, 0), (5.9, 0)), 4), WOOD[1]), (disc(0, 0, 0.36), BARK)]
    return [
        *masonry(tapered(2.7, 2.5, 2.7), STONE, 1.4),
        *lit(smock, *ROOF, 1.5),
        (smock & TILES, ROOF[0]),
        *lit(dome(8.2, 1.6, 1.7) | line(0.12, (0, 9), (0, 10.4)), *SLATE, 0.9),
        (arch(0, ROOT, 1.2, 2.5), GREEN[0]),
        *windows([(0, 3.4), (0, 5.4)]),
        *placed(sails, *hub, 38),
    ]


def post_office() -> Layers:
    gable = polygon((-2, ROOT), (2, ROOT), (2, 5.6), (0, 7.6), (-2, 5.6))
    awning = mirrored(polygon((2.3, 2.7), (4.6, 2.7), (4.8, 2), (2.1, 2)))
    flag = polygon(
        *bend((0, 10), (1, 10.3), (2, 9.7)), (1.5, 9.4), *bend((2, 8.9), (1, 9.4), (0, 9.1))
    )
    shop = mirrored(box(2.5, 0.6, 4.4, 2))
    return [
        *lit(mirrored(box(3, 5, 3.7, 7.2)), *ROOF, 0.2),
        (box(-4.8, ROOT, 4.8, 4.8), PLASTER[0]),
        *ruled(tapered(5.2, 3.9, 6.5, 4.7), TILES, SLATE),
        (flag, ROOF[1]),
        (line(0.1, (0, 7), (0, 10.2)), BARK),
        (gable, PLASTER[1]),
        (line(0.3, (-2.25, 5.4), (0, 7.65), (2.25, 5.4)), SLATE[0]),
        (disc(0, 4.6, 1.45), ROOF[1]),
        *parts.envelope(0, 4.6, 1, rgb("#fffaf0"), ROOF[0]),
        (shop.buffer(0.1), GREEN[0]),
        (shop - uprights(0.63, 0.07), LAMPLIGHT),
        *ruled(awning, uprights(0.7, 0.35), (ROOF[1], PLASTER[1])),
        (arch(0, ROOT, 1.9, 3) - box(-0.03, -1, 0.03, 3), ROOF[0]),
        *windows([(x, 3.4) for x in (-4, -2.9, 2.9, 4)]),
        *placed(parts.letter_box(ROOF), 5.6, 0),
    ]


def water_mill() -> Layers:
    upper = polygon((-5.6, 3.2), (0.6, 3.2), (0.6, 6), (-2.5, 9), (-5.6, 6))
    beams = upper & (uprights(1.5, 0.16) | moved(stripes(2.7, 0.2), 0, 0.3))
    wheel = ring(0, 0, 2.9, 0.36) | ring(0, 0, 1.9, 0.16) | around(box(-0.1, 0, 0.1, 2.7), 8)
    wheel |= around(box(-0.12, 2.6, 0.12, 3.35), 20) | disc(0, 0, 0.5)
    fall = bend((3.2, 6.6), (6.3, 6.2), (5.9, 0))
    return [
        *masonry(box(-5.3, ROOT, 1.6, 3.3), STONE, 0.5),
        (upper, PLASTER[1]),
        (beams, WOOD[1]),
        *lit(line(0.55, (-6, 5.7), (-2.5, 9.1), (1, 5.7)), *ROOF, 0.25),
        (taper(fall, 0.3, 1), STREAM[0]),
        (taper(fall + (0.1, 0), 0.08, 0.3), STREAM[1]),
        *lit(line(0.5, (0.2, 7), (3.5, 6.5), cap="flat"), *WOOD, 0.15),
        *placed(lit(turned(wheel, 10), *WOOD, 0.1), 2.4, 2.8),
        (union(disc(x, 0, r) for x, r in ((5, 0.45), (5.8, 0.6), (6.6, 0.4))), STREAM[1]),
        (arch(-3.6, ROOT, 1.2, 2.5), GREEN[0]),
        *windows([(-4.1, 4.3), (-1.1, 4.3), (-2.6, 6.6)]),
    ]


def great_oak() -> Layers:
    limbs = [
        ((0, 0.8), (-0.5, 4), (0.2, 9), 2.8),
        ((0, 3), (-2, 5.6), (-5.2, 6.8), 1.3),
        ((0, 3.4), (2, 6), (5.6, 6.6), 1.3),
    ]
    limbs += [((0, 2), (side, 0), (side * 3.2, -0.3), 1.6) for side in (-1, 1)]
    wood = union(taper(bend(*path), width, 0.4) for *path, width in limbs)
    clumps = [
        (0, 11.2, 2.6),
        (-3.4, 10, 2.4),
        (3.4, 10, 2.4),
        (-5.6, 7.8, 2),
        (5.7, 7.9, 2),
        (-1.8, 8.4, 1.9),
        (1.9, 8.5, 1.8),
    ]
    swing = line(0.06, (3.7, 6.2), (3.7, 1.2), (4.7, 1.2), (4.7, 6.4)) | box(3.5, 1.1, 4.9, 1.26)
    return [
        (swing, WOOD[1]),
        *lit(wood & box(-9, ROOT, 9, 19), *WOOD, 0.5),
        (arch(-0.1, ROOT, 1.1, 2.3), ROOF[0]),
        (disc(-0.2, 3.1, 0.3) | disc(0.25, 0.7, 0.06), LAMPLIGHT),
        *foliage(clumps, GREEN, 8),
    ]


def viaduct() -> Layers:
    """A ruin, whose top is too broken to be taken for a floor."""
    top = [
        (-9, 6),
        (-8.2, 8.2),
        (-6.6, 8.4),
        (-6.2, 9.8),
        (-2.6, 10.2),
        (-2, 9.3),
        (0.4, 9.4),
        (1, 10.4),
    ]
    top += [(3.4, 10.1), (4, 8.9), (6, 8.5), (6.3, 6.6), (8.2, 5.4), (9, 3)]
    spans = union(arch(x, -1, 3, 8.6) for x in (-6.3, -2.1, 2.1)) | arch(6.3, -1, 3, 5.4)
    wall = polygon((-9, ROOT), *top, (9, ROOT)) - spans
    return [
        *masonry(wall, SANDSTONE, 0.45),
        (wall & spans.buffer(0.35) & box(-9, 6.1, 4, 9), SANDSTONE[1]),
        *(
            part
            for x, y in ((-2.4, 7.7), (2.6, 7.6), (-6, 7.7))
            for part in placed(vine(3, 2.6), x, y)
        ),
        *foliage(
            [(-4.6, 10.2, 0.9), (5, 8.8, 0.8), (7.6, 5.8, 0.7), (0, 0.3, 1), (-8.3, 0.2, 0.9)],
            GREEN,
            4,
        ),
    ]


def bell_tower() -> Layers:
    belfry = box(-1.7, 7, 1.7, 10.6) - arch(0, 7.6, 2, 2.6)
    bell = mirrored(
        polygon(
            (0, 8.3),
            *bend((0.8, 8.3), (0.45, 8.6), (0.42, 9.2)),
            *bend((0.42, 9.2), (0.35, 9.6), (0, 9.6)),
        )
    )
    spire = mirrored(polygon((0, 10.5), *bend((2.2, 10.5), (0.6, 11.4), (0, 13.6))))
    return [
        (box(-6, ROOT, 0, 3.2), PLASTER[0]),
        *ruled(polygon((-6.4, 3.1), (0, 3.1), (0, 5.2), (-5.2, 5.2)), TILES, ROOF),
        (union(arch(x, 1, 0.7, 1.6) for x in (-4.8, -3.2)), SLATE[0]),
        *lit(
            turned(bell | disc(0, 8.25, 0.15), 14, (0, 9.7)) | box(-0.06, 9.5, 0.06, 10.3),
            *GOLD[:2],
            0.4,
        ),
        *masonry(tapered(1.9, 1.6, 7) | belfry, SANDSTONE, 0.6),
        (box(-1.85, 6.8, 1.85, 7.05), SANDSTONE[0]),
        *lit(spire, *ROOF, 0.7),
        (line(0.08, (0, 13), (0, 14)) | disc(0, 14, 0.16), GOLD[1]),
        (arch(0, ROOT, 1.4, 2.8), GREEN[0]),
        (ring(0, 4.7, 0.6, 0.12) | disc(0, 4.7, 0.36), SLATE[0]),
    ]


def hay_barn() -> Layers:
    roof = [(-4.5, 3.6), (-3.1, 6.5), (0, 8), (3.1, 6.5), (4.5, 3.6)]
    walls = polygon((-4.2, ROOT), (-4.2, 3.8), *roof[1:4], (4.2, 3.8), (4.2, ROOT))
    leaf = box(1.5, -0.3, 3.2, 3.1)
    braces = (
        leaf.boundary.buffer(0.08)
        | line(0.14, (1.5, -0.3), (3.2, 3.1))
        | line(0.14, (3.2, -0.3), (1.5, 3.1))
    )
    return [
        *placed(
            masonry(box(-1.2, ROOT, 1.2, 7.4), STONE, 0.7) + lit(dome(7.4, 1.35, 1.4), *SLATE, 0.7),
            -5,
            0,
        ),
        *ruled(walls, uprights(0.5, 0.06), (rgb("#93433f"), rgb("#b9554a"))),
        *lit(line(0.4, *roof), *SLATE, 0.14),
        (box(-1.5, ROOT, 1.5, 3.1) | box(-0.9, 4.5, 0.9, 6.2), BARK),
        (mirrored(braces) | box(-0.9, 4.5, 0.9, 6.2).boundary.buffer(0.08), PLASTER[1]),
        *lit(dome(4.4, 0.85, 0.9) | dome(ROOT, 1.4, 2), *GOLD[:2], 0.6),
        *placed(valley.haystack(), 5.3, 0, size=1.2),
    ]


def standing_stones() -> Layers:
    def stone(half: float, top: float) -> Layers:
        outline = polygon(
            (-half, ROOT),
            (-half * 1.05, top * 0.5),
            (-half * 0.6, top),
            (half * 0.6, top * 0.96),
            (half, top * 0.4),
            (half * 0.9, ROOT),
        )
        body = rounded(outline, 0.2)
        return [*lit(body, *STONE, half * 0.6), (body & oval(-half, 0, half, top * 0.3), GREEN[1])]

    turns = [turned(disc(0.04 + i * 0.0055, 0, 0.05), i * 9) for i in range(100)]
    lintel = rounded(polygon((-3.1, 5.3), (-2.6, 6.5), (0.4, 7.2), (2.8, 6.8), (3.2, 5.7)), 0.3)
    places = [
        (-6.8, 0.7, 2.8, 8),
        (-4.6, 0.85, 4.6, 3),
        (4.7, 0.9, 5, -4),
        (7, 0.7, 2.4, -14),
        (-1.9, 1, 5.8, 0),
        (1.9, 1, 6, 0),
    ]
    return [
        *(part for x, half, top, lean in places for part in placed(stone(half, top), x, 0, lean)),
        *lit(lintel, *STONE, 0.3),
        (facing(lintel, -0.1, 0.22), GREEN[1]),
        (
            union(moved(union(turns), x, y) for x, y in ((-2, 3.4), (1.8, 2.6), (4.75, 2.8))),
            rgb("#a5ecd0"),
        ),
    ]


def thatched_cottage() -> Layers:
    thatch = rounded(tapered(3.2, 2, 4.6, 2.1), 0.4) - oval(0.9, 2, 0.9, 0.55)
    return [
        *common.smoke(-1.2, 5.2, PLASTER[1]),
        *lit(box(-1.5, 4, -0.9, 5.2), *STONE, 0.2),
        (box(-2.6, ROOT, 2.6, 2.8), PLASTER[1]),
        (box(-2.6, 1.8, 2.6, 2.8), PLASTER[0]),
        *lit(thatch, *GOLD[:2], 0.9),
        (arch(0.9, ROOT, 1, 2.4), SLATE[0]),
        *windows([(-1.7, 0.9), (-0.6, 0.9)]),
        *placed(valley.flowers(2, rgb("#f3b5c4")), 2.1, 0, size=1.6),
    ]


def props() -> dict[str, Layers]:
    return {
        "tall-windmill": tall_windmill(),
        "post-office": post_office(),
        "water-mill": water_mill(),
        "great-oak": great_oak(),
        "viaduct": viaduct(),
        "bell-tower": bell_tower(),
        "hay-barn": hay_barn(),
        "standing-stones": standing_stones(),
        "thatched-cottage": thatched_cottage(),
        "door": parts.door(STONE, GREEN[:2]),
        "letter-box": parts.letter_box(ROOF),
    }
