"""Writes Tiled tilesets in the form that Tiled 1.8 saves."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring


def child(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def tileset(**attributes: object) -> Element:
    attributes = {"version": "1.8", "tiledversion": "1.8.2", **attributes}
    return Element("tileset", {name: str(value) for name, value in attributes.items()})


def properties(parent: Element, values: dict[str, str | bool]) -> None:
    group = child(parent, "properties")
    for name, value in sorted(values.items()):
        if isinstance(value, bool):
            child(group, "property", name=name, type="bool", value=str(value).lower())
        else:
            child(group, "property", name=name, value=value)


def save(root: Element, path: Path) -> None:
    indent(root, " ")
    text = tostring(root, "unicode").replace(" />", "/>")
    path.write_bytes(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode())
