"""Assembles a chapter's terrain sheet, and the tileset that gives its shapes and brushes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from types import SimpleNamespace
from xml.etree.ElementTree import Element

import numpy as np
from shapely import Geometry, box

from . import fittings, layout, palette, terrain, tsx
from .canvas import TILE, Canvas, save
from .layout import COLUMNS, ROWS, Stamp
from .shapes import moved, scaled

MARGIN = 2  # pixels of each tile's edge repeated round it, so that filtering shows no seam
CELL = box(0, 0, 1, 1)


@dataclass
class Tile:
    pixels: np.ndarray | None = None
    # In tiles, y up. A tile that has none does not collide.
    shape: Geometry | None = None
    material: str = ""
    attributes: dict[str, object] = field(default_factory=dict)


def stamp_shapes(stamp: Stamp) -> Iterator[tuple[int, int, Geometry]]:
    """The column, row and solid part of each cell of a stamp that has one."""
    piece = stamp.piece
    rows = piece.height + piece.footing
    solid = moved(piece.solid(piece.facets), 0, piece.footing)
    if stamp.material is None:
        solid = moved(scaled(solid, 1, -1), 0, rows)
    for row in range(rows):
        for column in range(piece.width):
            shape = (moved(solid, -column, row + 1 - rows) & CELL).buffer(0).simplify(1e-6)
            if shape.area > 1e-6:
                yield column, row, shape


def fitting_layers(colours: SimpleNamespace) -> dict:
    """The tiles of the sheet's first row, by name and in order."""
    return fittings.planks(colours) | fittings.back_walls(colours) | fittings.structure(colours)


def _tiles(colours: SimpleNamespace) -> list[Tile]:
    tiles = [Tile() for _ in range(COLUMNS * ROWS)]
    materials = layout.MATERIALS[colours.chapter]
    for index, (name, layers) in enumerate(fitting_layers(colours).items()):
        tiles[index] = Tile(Canvas((0, 0, 1, 1)).layers(layers).pixels())
        if name.startswith("plank"):
            tiles[index].shape = box(0, 1 - fittings.PLANK_DEPTH, 1, 1)
            tiles[index].material = fittings.plank_material(colours)
            tiles[index].attributes = {"type": "OneWay"}

    for slot, material in enumerate(materials):
        for index, (neighbours, variant) in enumerate(layout.BLOCKS):
            pixels = terrain.block(colours, material, neighbours, variant)
            rare = {"probability": 0.02} if neighbours == terrain.BURIED and variant else {}
            tiles[layout.block_id(slot, index)] = Tile(pixels, CELL, material, rare)

    for stamp in layout.STAMPS:
        material = materials[stamp.material or 0]
        if stamp.material is None:
            pixels = terrain.ceiling(colours, stamp.piece)
        else:
            pixels = terrain.floor(colours, material, stamp.piece)
        for column, row, shape in stamp_shapes(stamp):
            cut = pixels[row * TILE : (row + 1) * TILE, column * TILE : (column + 1) * TILE]
            tiles[(stamp.row + row) * COLUMNS + stamp.column + column] = Tile(cut, shape, material)
    return tiles


def _sheet(tiles: list[Tile]) -> np.ndarray:
    pitch = TILE + 2 * MARGIN
    sheet = np.zeros((ROWS, pitch, COLUMNS, pitch, 4), np.uint8)
    for index, tile in enumerate(tiles):
        if tile.pixels is not None:
            padding = ((MARGIN, MARGIN), (MARGIN, MARGIN), (0, 0))
            sheet[index // COLUMNS, :, index % COLUMNS] = np.pad(tile.pixels, padding, "edge")
    return sheet.reshape(ROWS * pitch, COLUMNS * pitch, 4)


def _describe(root: Element, index: int, tile: Tile) -> None:
    element = tsx.child(root, "tile", id=index, **tile.attributes)
    # A stamp brings its blank cells along, and they would otherwise be invisible blocks.
    tsx.properties(element, {"material": tile.material} if tile.shape else {"solid": False})
    if tile.shape and tile.shape.area < 1 - 1e-6:
        corners = [(x * TILE, (1 - y) * TILE) for x, y in tile.shape.exterior.coords[:-1]]
        points = " ".join(f"{round(x, 2) + 0:g},{round(y, 2) + 0:g}" for x, y in corners)
        shapes = tsx.child(element, "objectgroup", draworder="index")
        tsx.child(tsx.child(shapes, "object", id=1, x=0, y=0), "polygon", points=points)


def _brushes(root: Element, colours: SimpleNamespace) -> None:
    sets = tsx.child(root, "wangsets")
    for slot, material in enumerate(layout.MATERIALS[colours.chapter]):
        icon = layout.block_id(slot, 0)
        brush = tsx.child(sets, "wangset", name=material, type="mixed", tile=icon)
        colour = "#" + bytes(round(c * 255) for c in colours.rim[material][:3]).hex()
        tsx.child(brush, "wangcolor", name=material, color=colour, tile=icon, probability=1)
        for index, (neighbours, _) in enumerate(layout.BLOCKS):
            if neighbours:
                sides = ",".join(str(neighbours >> bit & 1) for bit in range(8))
                tsx.child(brush, "wangtile", tileid=layout.block_id(slot, index), wangid=sides)


def write(chapter: str, folder: Path) -> None:
    colours = palette.load(chapter)
    tiles = _tiles(colours)
    sheet = _sheet(tiles)
    save(sheet, folder / f"{chapter}.png")

    root = tsx.tileset(
        name=chapter,
        tilewidth=TILE,
        tileheight=TILE,
        spacing=2 * MARGIN,
        margin=MARGIN,
        tilecount=len(tiles),
        columns=COLUMNS,
    )
    tsx.child(root, "image", source=f"{chapter}.png", width=sheet.shape[1], height=sheet.shape[0])
    for index, tile in enumerate(tiles):
        _describe(root, index, tile)
    _brushes(root, colours)
    tsx.save(root, folder / f"{chapter}.tsx")
