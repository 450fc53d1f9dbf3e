"""The slopes and curves of the terrain. Each rises to the right; a flipped tile falls."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from shapely import Geometry, LineString, MultiLineString, Point, get_coordinates

from .shapes import polygon

SAMPLES = 721


@dataclass(frozen=True, eq=False)
class Piece:
    """A surface from (0, 0) to (width, height), in tiles, with solid ground beneath it."""

    name: str
    width: int
    height: int
    curve: np.ndarray

    @property
    def footing(self) -> int:
        """Rows of full tiles under the piece, into which its rim reaches."""
        return 0 if self.name.startswith("round") else 1

    @cached_property
    def facets(self) -> list[tuple[float, float]]:
        """What collides: the curve's crossings of the grid, and more where it is tight."""
        curve = LineString(self.curve)
        grid = [[(x, -1), (x, self.height + 1)] for x in range(1, self.width)]
        grid += [[(-1, y), (self.width + 1, y)] for y in range(1, self.height)]
        crossings = get_coordinates(curve & MultiLineString(grid)).round(3)
        marks = [0.0, *sorted({curve.project(Point(p)) for p in crossings}), curve.length]
        if self.name.startswith(("pipe", "round")) and self.width <= 3:
            spans = zip(marks, marks[1:], strict=False)
            marks += [
                mark
                for a, b in spans
                for mark in np.linspace(a, b, 1 + int(np.ceil((b - a) / (0.27 * self.width))))[1:-1]
            ]
        points = get_coordinates([curve.interpolate(mark) for mark in sorted(marks)])
        on_grid = np.abs(points - points.round()) < 0.002
        return [tuple(point) for point in np.where(on_grid, points.round(), points)]

    def solid(self, surface) -> Geometry:
        """The ground under `surface`, footing included."""
        return polygon(*surface, (self.width, -self.footing), (0, -self.footing))


def parabola(name: str, width: int, first: float, last: float) -> Piece:
    """A surface whose gradient changes evenly from `first` to `last`."""
    x = np.linspace(0, width, SAMPLES)
    y = first * x + (last - first) * x**2 / (2 * width)
    return Piece(name, width, round(y[-1]), np.column_stack([x, y]))


def quarter(name: str, radius: int, concave: bool) -> Piece:
    angle = np.linspace(0, np.pi / 2, SAMPLES)
    along, across = radius * np.sin(angle), radius * (1 - np.cos(angle))
    curve = np.column_stack([along, across] if concave else [across, along])
    return Piece(name, radius, radius, curve.round(9))


BENDS = {"4x1": (4, 0, 0.5), "8x2": (8, 0, 0.5), "4x2": (4, 0, 1), "8x4": (8, 0, 1)}
BENDS["4x3"] = (4, 0.5, 1)

FLOORS = [
    *(parabola(f"slope{run}", run, 1 / run, 1 / run) for run in (1, 2, 4)),
    *(parabola(f"dip{size}", width, low, high) for size, (width, low, high) in BENDS.items()),
    *(parabola(f"crest{size}", width, high, low) for size, (width, low, high) in BENDS.items()),
    *(quarter(f"pipe{radius}", radius, True) for radius in (2, 3, 5, 8)),
    *(quarter(f"round{radius}", radius, False) for radius in (1, 2, 3, 5)),
]
CEILINGS = [piece for piece in FLOORS if piece.width < 8]
