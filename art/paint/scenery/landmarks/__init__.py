"""Large props that a level can be known by, and the homes that its letter can go to."""

from shapely import box

from ...canvas import Layers
from ..common import ROOT
from . import foundry, glacier, harbour, valley

LANDMARKS = {
    "valley": valley.props,
    "foundry": foundry.props,
    "glacier": glacier.props,
    "harbour": harbour.props,
}


def props(chapter: str) -> dict[str, Layers]:
    """Each is cut off at the same depth, so that all are placed alike."""
    above = box(-99, ROOT, 99, 99)
    return {
        name: [(shape & above, colour) for shape, colour in layers]
        for name, layers in LANDMARKS[chapter]().items()
    }
