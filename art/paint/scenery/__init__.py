"""Props that stand on the ground or hang from it: an image collection for each chapter.

A prop is drawn in tiles, standing on the origin or hanging from it. The light comes from the right.
Props are mid-tones with no bright upper edge, so that none is taken for ground.
"""

import math
from pathlib import Path

from .. import palette, tsx
from ..canvas import TILE, Canvas, Layers, save
from ..shapes import union
from . import foundry, glacier, harbour, landmarks, valley

PROPS = {
    "valley": valley.props,
    "foundry": foundry.props,
    "glacier": glacier.props,
    "harbour": harbour.props,
}


def window(layers: Layers) -> tuple[float, float, float, float]:
    """A prop's image: centred on x = 0, with a clear border, on whole pixels."""
    left, bottom, right, top = union(shape.envelope for shape, _ in layers).bounds

    def padded(reach: float) -> float:
        return (math.ceil(reach * TILE) + 2) / TILE

    half = padded(max(-left, right))
    return (-half, -padded(-bottom), half, padded(top))


def write(chapter: str, folder: Path) -> None:
    props = PROPS[chapter](palette.load(chapter)) | landmarks.props(chapter)
    images = {name: Canvas(window(prop)).layers(prop).pixels() for name, prop in props.items()}
    root = tsx.tileset(
        name=f"{chapter}-scenery",
        tilewidth=max(image.shape[1] for image in images.values()),
        tileheight=max(image.shape[0] for image in images.values()),
        tilecount=len(images),
        columns=0,
        objectalignment="bottom",
    )
    tsx.child(root, "grid", orientation="orthogonal", width=1, height=1)
    for index, (name, image) in enumerate(images.items()):
        source = f"{chapter}/{name}.png"
        save(image, folder / source)
        tile = tsx.child(root, "tile", id=index)
        tsx.properties(tile, {"solid": False})
        tsx.child(tile, "image", width=image.shape[1], height=image.shape[0], source=source)
    tsx.save(root, folder / f"{chapter}-scenery.tsx")
