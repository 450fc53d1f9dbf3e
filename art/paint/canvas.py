"""Fills geometry into pixels, and saves them."""

from pathlib import Path

import imagequant
import numpy as np
import shapely
import skia
from PIL import Image
from shapely import Geometry

from .palette import Colour

TILE = 64  # pixels

Layers = list[tuple[Geometry, Colour]]


class Canvas:
    """A window on the plane, given as left, bottom, right and top, at `scale` pixels a unit."""

    def __init__(self, window: tuple[float, float, float, float], scale: float = TILE):
        left, bottom, right, top = window
        self._surface = skia.Surface(round((right - left) * scale), round((top - bottom) * scale))
        self._canvas = self._surface.getCanvas()
        self._canvas.scale(scale, -scale)
        self._canvas.translate(-left, -top)

    def fill(self, shape: Geometry, colour: Colour) -> None:
        self._draw(shape, skia.Paint(Color4f=skia.Color4f(*colour)))

    def layers(self, layers: Layers) -> "Canvas":
        for shape, colour in layers:
            self.fill(shape, colour)
        return self

    def fade(self, shape: Geometry, stops: dict[float, Colour]) -> None:
        """Fills with a gradient through a colour at each of some heights."""
        heights = sorted(stops)
        low, high = heights[0], heights[-1]
        shader = skia.GradientShader.MakeLinear(
            [(0, low), (0, high)],
            [skia.Color4f(*stops[y]).toColor() for y in heights],
            [(y - low) / (high - low) for y in heights],
        )
        self._draw(shape, skia.Paint(Shader=shader))

    def pixels(self) -> np.ndarray:
        """Rows of RGBA bytes, top first, with straight alpha."""
        return self._surface.toarray(
            colorType=skia.kRGBA_8888_ColorType, alphaType=skia.kUnpremul_AlphaType
        )

    def _draw(self, shape: Geometry, paint: skia.Paint) -> None:
        path = skia.Path()
        path.setFillType(skia.PathFillType.kEvenOdd)
        for ring in shapely.get_rings(shapely.get_parts(shape)):
            path.addPoly([skia.Point(x, y) for x, y in ring.coords], True)
        paint.setAntiAlias(True)
        self._canvas.drawPath(path, paint)


def save(pixels: np.ndarray, path: Path, exact: bool = False) -> None:
    """Unless `exact`, it keeps 256 colours: a third of the size, and enough for flat shapes."""
    image = Image.fromarray(pixels)
    if not exact:
        image = imagequant.quantize_pil_image(image, dithering_level=0)
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, compress_level=9)
