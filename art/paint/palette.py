"""Colours, and the chapters' palettes from resources/palettes.toml."""

import tomllib
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

CHAPTERS = ("valley", "foundry", "glacier", "harbour")
FILE = Path(__file__).resolve().parents[2] / "resources" / "palettes.toml"


class Colour(NamedTuple):
    """Each channel runs from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1.0

    def mix(self, other: "Colour", share: float) -> "Colour":
        return Colour(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def faded(self, alpha: float) -> "Colour":
        return self._replace(alpha=alpha)


def rgb(text: str) -> Colour:
    return Colour(*(byte / 255 for byte in bytes.fromhex(text.removeprefix("#"))))


def load(chapter: str) -> SimpleNamespace:
    """The chapter's colours as attributes, with `rim` as a dictionary by material."""
    table = tomllib.loads(FILE.read_text(encoding="utf-8"))[chapter]
    del table["earth"]  # Only the game draws it.
    rim = {material: rgb(text) for material, text in table.pop("rim").items()}
    return SimpleNamespace(chapter=chapter, rim=rim, **{k: rgb(v) for k, v in table.items()})
