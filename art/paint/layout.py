"""Where each tile lies in a terrain sheet. Maps store these positions: add, but never move."""

from dataclasses import dataclass

from .pieces import CEILINGS, FLOORS, Piece
from .terrain import BURIED, EAST, NORTH, SOUTH, WEST, canonical

COLUMNS = 32
# Each chapter's main material, and its second.
MATERIALS = {
    "valley": ("grass", "stone"),
    "foundry": ("metal", "stone"),
    "glacier": ("stone", "ice"),
    "harbour": ("stone", "wood"),
}

# A block is its neighbours and a variant. Long runs of one kind have several variants.
BLOCKS = [(mask, 0) for mask in range(256) if canonical(mask) == mask]
BLOCKS += [(canonical(BURIED & ~side), v) for side in (NORTH, EAST, SOUTH, WEST) for v in (1, 2)]
BLOCKS += [(BURIED, variant) for variant in range(1, 10)]


@dataclass(frozen=True)
class Stamp:
    """A piece's rectangle in the sheet. `material` is 0 or 1, or None for a ceiling."""

    piece: Piece
    material: int | None
    column: int
    row: int


def _pack(pieces: list[Piece], material: int | None, top: int) -> tuple[list[Stamp], int]:
    """Puts each piece, tallest first, as high as it fits. Also gives the next free row."""
    skyline, stamps = [top] * COLUMNS, []
    for piece in sorted(pieces, key=lambda p: (-p.height - p.footing, -p.width)):
        row, column = min(
            (max(skyline[x : x + piece.width]), x) for x in range(COLUMNS - piece.width + 1)
        )
        skyline[column : column + piece.width] = [row + piece.height + piece.footing] * piece.width
        stamps.append(Stamp(piece, material, column, row))
    return stamps, max(skyline)


def block_id(material: int, index: int) -> int:
    return COLUMNS * (1 + 2 * material) + index


# Row 0 has the fittings, rows 1 to 4 the blocks, and the stamps follow.
STAMPS, ROWS = [], 5
for _pieces, _material in ((FLOORS, 0), (FLOORS, 1), (CEILINGS, None)):
    _stamps, ROWS = _pack(_pieces, _material, ROWS)
    STAMPS += _stamps
