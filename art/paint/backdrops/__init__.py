"""The sky and the parallax layers of each chapter, as images for Tiled's image layers."""

from pathlib import Path

from .. import palette
from ..canvas import save
from . import foundry, glacier, harbour, sky, valley, weather
from .strip import STRIPS, Strip

LANDSCAPES = {
    "valley": valley.paint,
    "foundry": foundry.paint,
    "glacier": glacier.paint,
    "harbour": harbour.paint,
}


def write(chapter: str, folder: Path) -> None:
    for name in weather.SKIES[chapter]:
        colours = weather.under(palette.load(chapter), name)
        strips = {layer: Strip(colours, layer) for layer in STRIPS}
        sky.paint(colours, strips)
        LANDSCAPES[chapter](colours, strips)
        backdrop = folder / chapter / (f"backdrop-{name}" if name else "backdrop")
        for layer, strip in strips.items():
            save(strip.canvas.pixels(), backdrop / f"{layer}.png", exact=layer == "sky")
