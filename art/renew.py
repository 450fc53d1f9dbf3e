#!/usr/bin/env python3
"""Renews the checked-in tilesets, scenery, backdrops and sound. See docs/art.md."""

import argparse
from pathlib import Path

from paint import backdrops, scenery, tileset
from paint.palette import CHAPTERS
from sound import effects, music

ROOT = Path(__file__).resolve().parent.parent
PAINTERS = {"tiles": tileset.write, "scenery": scenery.write, "backdrops": backdrops.write}
RECORDERS = {"effects": effects.write, "music": music.write}
PARTS = [*PAINTERS, *RECORDERS]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="renew this part alone")
    parser.add_argument("--chapter", choices=CHAPTERS, action="append", help="paint this one alone")
    options = parser.parse_args()
    for part in options.only or PARTS:
        print(f"renewing {part}")
        if part in RECORDERS:
            RECORDERS[part](ROOT / "resources")
        else:
            for chapter in options.chapter or CHAPTERS:
                PAINTERS[part](chapter, ROOT / "maps" / "tilesets")


if __name__ == "__main__":
    main()
