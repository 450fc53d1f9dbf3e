"""The sky and the parallax layers of each chapter, as images for Tiled's image layers."""

from pathlib import Path

from .. import palette
from ..canvas import save
from . import foundry, glacier, harbour, sky, valley
from .strip import STRIPS, Strip

LANDSCAPES = {
    "valley": valley.paint,
    "foundry": foundry.paint,
    "glacier": glacier.paint,
    "harbour": harbour.paint,
}


def write(chapter: str, folder: Path) -> None:
    colours = palette.load(chapter)
    strips = {name: Strip(colours, name) for name in STRIPS}
    sky.paint(colours, strips)
    LANDSCAPES[chapter](colours, strips)
    for name, strip in strips.items():
        path = folder / chapter / "backdrop" / f"{name}.png"
        save(strip.canvas.pixels(), path, exact=name == "sky")
