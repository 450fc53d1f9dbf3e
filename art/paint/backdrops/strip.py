"""One backdrop layer. It is drawn in map pixels, with y up from the middle of the screen."""

from random import Random
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np
from shapely import Geometry

from ..canvas import Canvas
from ..palette import Colour
from ..shapes import moved, polygon


class Place(NamedTuple):
    width: int
    top: int
    bottom: int
    parallax: tuple[float, float]
    # How much of the land's own colour is left at this distance.
    strength: float = 0.0


# Far to near. Each reaches down behind the next even when the camera is 75 tiles from the level's
# middle, so only the last needs `floor` under it. The widths differ so that repeats do not align.
STRIPS = {
    "sky": Place(256, 2048, -768, (0, 0)),
    "sun": Place(768, 744, -24, (0, 0)),
    "clouds": Place(3584, 1100, 180, (0.02, 0.01)),
    "peaks": Place(3328, 480, -340, (0.05, 0.02), 0.2),
    "far": Place(3072, 300, -460, (0.1, 0.035), 0.36),
    "middle": Place(2816, 200, -620, (0.18, 0.05), 0.58),
    "near": Place(3200, 60, -1000, (0.3, 0.07), 0.88),
    "floor": Place(512, -996, -2532, (0.3, 0.07), 0.88),
}


class Strip:
    def __init__(self, palette: SimpleNamespace, name: str):
        place = STRIPS[name]
        self.width, self.top, self.bottom = place.width, place.top, place.bottom
        self.canvas = Canvas((0, place.bottom, place.width, place.top), 1)
        self.random = Random(f"{palette.chapter}{palette.sky} {name}")
        haze = palette.haze
        self.colour = haze.mix(palette.distance, place.strength)
        self.light = self.colour.mix(palette.sky_bottom, 0.36)
        self.mist = self.colour.mix(haze.mix(palette.sky_bottom, 0.45), 0.62 - 0.3 * place.strength)

    def fill(self, shape: Geometry, colour: Colour) -> None:
        for copy in self._copies(shape):
            self.canvas.fill(copy, colour)

    def fade(self, shape: Geometry, stops: dict[float, Colour]) -> None:
        for copy in self._copies(shape):
            self.canvas.fade(copy, stops)

    def _copies(self, shape: Geometry) -> list[Geometry]:
        """What crosses one side comes back at the other."""
        return [moved(shape, shift, 0) for shift in (-self.width, 0, self.width)]

    def spread(self, count: int) -> list[float]:
        """Places across the strip that are uneven, but never crowded."""
        return [(i + self.random.uniform(0.15, 0.85)) * self.width / count for i in range(count)]

    def hills(self, level: float, swells: dict[int, float]):
        """A height at each x that repeats with the strip: `swells` is heights by count."""
        waves = [(n, size, self.random.uniform(0, 2 * np.pi)) for n, size in swells.items()]
        return lambda x: (
            level
            + sum(size * np.sin(2 * np.pi * n * x / self.width + phase) for n, size, phase in waves)
        )

    def under(self, height) -> Geometry:
        x = np.arange(-8, self.width + 9, 8)
        return polygon(
            *zip(x, height(x), strict=True), (x[-1], self.bottom - 8), (x[0], self.bottom - 8)
        )

    def mountains(self, count: int, low: float, high: float, snow: Colour | None) -> None:
        """A range of faceted peaks, lit from the right, with their feet in mist."""
        random, places = self.random, self.spread(count)
        for x, top in sorted(((x, random.uniform(low, high)) for x in places), key=lambda p: -p[1]):
            drop = top - self.bottom + 8

            def edge(lean: float, jag: float, x=x, top=top, drop=drop) -> list:
                steps = [(i / 9, random.uniform(-jag, jag) * min(i, 2)) for i in range(10)]
                return [(x + lean * drop * t + offset, top - drop * t) for t, offset in steps]

            left, right = edge(-random.uniform(1, 1.4), 17), edge(random.uniform(1, 1.4), 17)
            body = polygon(*left[::-1], *right[1:])
            face = polygon(*edge(0.15, 26)[::-1], *right[1:]) & body
            haze = low - 260
            self.fade(body, {high: self.colour, haze: self.mist})
            self.fade(face, {high: self.light, haze: self.mist})
            if snow:
                depth = (top - low) * 0.45 + 75
                hem = [
                    (x + i * 42, top - depth + random.uniform(8, 34) * (-1) ** i)
                    for i in range(-12, 13)
                ]
                cap = polygon(*hem, (x + 500, top + 9), (x - 500, top + 9)) & body
                self.fill(cap, snow.mix(self.colour, 0.55))
                self.fill(cap & face, snow)

    def land(self, shape: Geometry, top: float, depth: float) -> None:
        self.fade(shape, {top: self.colour, top - depth: self.mist})
