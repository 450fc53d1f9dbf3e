"""The terrain sheet's tiles that are not ground: one-way planks, back walls and structure."""

from random import Random
from types import SimpleNamespace

from shapely import box

from .canvas import Layers
from .shapes import disc, facing, lattice, line, moved, oval, polygon, rounded, union

PLANK_DEPTH = 0.25
WHOLE = box(-1, -1, 2, 2)


def plank_material(palette: SimpleNamespace) -> str:
    return "metal" if palette.chapter == "foundry" else "wood"


def planks(palette: SimpleNamespace) -> dict[str, Layers]:
    """Thin and slatted, so that a one-way floor differs from ground in shape."""
    material = plank_material(palette)
    body = getattr(palette, material).mix(palette.terrain, 0.8 if material == "metal" else 0.45)
    slats = union(rounded(box(x + 0.04, 0.66, x + 0.46, 1), 0.04) for x in (0, 0.5))

    def plank(left: float, right: float) -> Layers:
        top = rounded(box(left, 0.87, right, 1), 0.05)
        return [
            (slats | rounded(box(left, 0.79, right, 1), 0.05), body),
            (top, palette.rim[material]),
        ]

    return {"plank-left": plank(0, 2), "plank": plank(-1, 2), "plank-right": plank(-1, 1)}


def back_walls(palette: SimpleNamespace) -> dict[str, Layers]:
    wall, is_built = palette.back_wall, palette.chapter in ("foundry", "harbour")
    light, dark = wall.mix(palette.sky_bottom, 0.06), wall.mix(palette.terrain, 0.13)
    tiles = {"wall": [(WHOLE, wall)]}
    for index in range(1, 5):
        random = Random(index)
        x, y = random.uniform(0.4, 0.6), random.uniform(0.35, 0.65)
        if is_built:
            bricks = [box(0.05, 0.54, 0.7, 0.9), box(0.3, 0.1, 0.95, 0.46)]
            mark = union(bricks[: 1 + index // 3])
        else:
            mark = polygon((x - 0.38, y - 0.14), (x + 0.3, y - 0.2), (x + 0.38, y + 0.08),
                           (x + 0.05, y + 0.24), (x - 0.28, y + 0.14))  # fmt: skip
        tiles[f"wall{index}"] = [(WHOLE, wall), (rounded(mark, 0.05), light if index % 2 else dark)]

    jut = 0 if is_built else 0.045
    side = polygon((0.1, -1), (0.1, 0), (0.1 - jut, 0.25), (0.1 - jut, 0.7), (0.1, 1), (0.1, 2),
                   (2, 2), (2, -1))  # fmt: skip
    edged = [(side, wall.mix(palette.terrain, 0.25)), (side.buffer(-0.3), wall)]
    # A crisp upper edge would be taken for a floor, so the top fades out.
    steps = [(box(-1, i / 16, 2, (i + 1) / 16), 1 - ((i + 0.5) / 16) ** 1.7) for i in range(16)]
    tiles["wall-side"] = edged
    tiles["wall-top"] = [(step, wall.faded(alpha)) for step, alpha in steps]
    tiles["wall-corner"] = [(step & side, wall.faded(alpha)) for step, alpha in steps]
    return tiles


def structure(palette: SimpleNamespace) -> dict[str, Layers]:
    """Posts, girders, pipes and chains: mid-tones with no rim, so that none looks solid."""
    iron = palette.back_wall.mix(palette.terrain, 0.36)
    timber = getattr(palette, plank_material(palette)).mix(palette.back_wall, 0.4)
    post = box(0.39, -1, 0.61, 2)
    struts = line(0.13, (0.02, 0.86), (0.5, 0.2), (0.98, 0.86))
    elbow = (disc(0, 0, 0.76) - disc(0, 0, 0.24)) & box(0, 0, 1, 1)
    tube = box(-1, 0.24, 2, 0.76)
    shine = iron.mix(palette.sky_bottom, 0.2)
    pipe = [(tube, iron), (box(-1, 0.56, 2, 0.66), shine)]
    links = [oval(0.5, y, 0.12, 0.2) - oval(0.5, y, 0.05, 0.12) for y in (0.25, 0.75)]
    links += [line(0.08, (0.5, y - 0.12), (0.5, y + 0.12)) for y in (0, 0.5, 1)]

    def shaded(shape) -> Layers:
        return [(shape, timber), (facing(shape, -0.07, 0), timber.mix(palette.terrain, 0.25))]

    return {
        "post": shaded(post),
        "post-top": shaded((post & box(0, -1, 1, 0.9)) | struts),
        "girder": [(moved(lattice(3, 1, 0.13), -1, 0), iron)],
        "pipe": pipe,
        "pipe-joint": [*pipe, (rounded(box(0.36, 0.14, 0.64, 0.86), 0.05), iron.mix(shine, 0.4))],
        "pipe-elbow": [(elbow, iron), (disc(0, 0, 0.66) - disc(0, 0, 0.56), shine)],
        "chain": [(union(links), iron)],
    }
