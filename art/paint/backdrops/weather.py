"""Each chapter's skies: their colours, and what is in them."""

from types import SimpleNamespace

from ..palette import rgb

# The colours of a sky, in order. `glow` lies between the horizon and the zenith, and `haze` is what
# the land fades to with distance: a straight blend would leave either of them grey.
COLOURS = ("sky_top", "glow", "sky_bottom", "sun", "haze", "distance")

# A dash keeps the chapter's own colour. The runner is dark, so no haze is darker than a mid-tone.
SKIES = {
    "valley": {
        "": ("- b9e2dc - - bfe0dc -", "sun heaps"),
        "dawn": ("8d93d6 f0bcc8 ffe6c4 fffaf0 e6cdd6 5a8496", "sun streaks birds"),
        "harvest": ("e2a765 f7d488 fff3c4 fffdf0 f0d896 948238", "sun heaps balloons"),
        "rain": ("56697f 93a9b2 dde6d2 f2f6ec a9c0ba 3f7068", "rainbow overcast rain"),
    },
    "foundry": {
        "": ("- e68a78 - - f7ac80 -", "sun streaks"),
        "morning": ("6590bd aec6d8 f6e6d2 fffaee c9cfd8 67708f", "sun heaps airship"),
        "smog": ("66704f b4ad62 eee29a fff8cf cdc684 66704f", "sun overcast"),
        "night": ("1c2042 46406e e8935f ffe6c4 7f7090 45446a", "moon stars streaks"),
    },
    "glacier": {
        "": ("- b3b4e8 - - c6c6f2 -", "sun streaks"),
        "noon": ("2c7fd6 7fc4f0 e4f6ff ffffff bfe2f7 4a8cc0", "sun halo heaps"),
        "dusk": ("5b4596 dd7fa0 ffc596 fff0d6 e3a3b4 76609f", "sun streaks birds"),
        "aurora": ("141c4a 24467c 5fa9b4 d9f2f0 5687ad 36548c", "stars aurora"),
    },
    "harbour": {
        "": ("- 3d5c9f - - 5f98b6 -", "moon stars streaks"),
        "storm": ("232f3d 4a6268 a3bba6 e6f2dc 6f908c 35545c", "lightning overcast rain"),
        "regatta": ("2a1a58 64398f e58fb0 ffe9e0 9871b3 4f4088", "stars fireworks"),
        "dawn": ("6f8fcb f0b9ae ffe9b8 fffbe6 e0c2b8 5f7fa3", "sun streaks birds"),
    },
}


def under(palette: SimpleNamespace, sky: str) -> SimpleNamespace:
    """The chapter's palette as that sky colours it, with `sights`: the names of what is in it."""
    colours, sights = SKIES[palette.chapter][sky]
    own = {k: rgb(text) for k, text in zip(COLOURS, colours.split(), strict=True) if text != "-"}
    return SimpleNamespace(**vars(palette) | own, sky=sky, sights=sights.split())
