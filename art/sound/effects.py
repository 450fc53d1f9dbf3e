"""The sound effects. Each is saved at the loudness that it has in play at full force.

Tuned ones keep to D, E, F sharp, A and B, which belong to the key of every piece.
"""

from pathlib import Path

import numpy as np

from .instruments import bell, marimba
from .score import hertz, pitch
from .signal import (
    RATE,
    at_loudness,
    decay,
    delayed,
    gate,
    glide,
    modes,
    noise,
    phase,
    save,
    times,
    whoosh,
)

QUALITY = 2
CEILING = 0.8

# A sound, and its loudness in decibels.
Effects = dict[str, tuple[np.ndarray, float]]


def jingle(instrument, notes: str, step: float, seconds: float) -> np.ndarray:
    """Notes one after another. Those joined by + sound together."""
    result = np.zeros(len(times(seconds)))
    for index, chord in enumerate(notes.split()):
        for name in chord.split("+"):
            sound = np.pad(instrument(hertz(pitch(name)), step), (0, len(result)))
            result += delayed(sound[: len(result)], index * step)
    return result


def thud(t: np.ndarray, hertz: float, seconds: float) -> np.ndarray:
    return glide(t, hertz * 2.4, hertz, seconds / 3) * decay(t, seconds)


def burst(t: np.ndarray, low: float, high: float, seconds: float, seed: int = 0) -> np.ndarray:
    return noise(t, low, high, seed) * decay(t, seconds, 0.001)


def shards(t: np.ndarray, low: float, high: float, within: float, ring: float) -> np.ndarray:
    """Many small strikes, fading: glass, ice or gravel."""
    random = np.random.default_rng(round(low))
    partials = [(1, 1, ring), (2.3, 0.4, ring / 2)]
    return sum(
        delayed(modes(t, random.uniform(low, high), partials), at) * (1 - 0.8 * at / within)
        for at in random.uniform(0, within, 16)
    )


def contact(t: np.ndarray, material: str, weight: float, seed: int) -> np.ndarray:
    """A shoe on a floor. `weight` is 1 for a step, and more for a landing."""
    tune = 1 + 0.06 * seed
    plank = [(1, 1, 0.03 * weight), (2.3, 0.6, 0.018 * weight), (4.1, 0.3, 0.01)]
    plate = [(1, 0.6, 0.04 * weight), (2.76, 0.5, 0.035 * weight), (5.4, 0.25, 0.02 * weight)]
    surface = {
        "stone": 0.4 * burst(t, 700, 3200, 0.011 * weight, seed),
        "grass": 0.24 * noise(t, 1100, 5200, seed) * decay(t, 0.026 * weight, 0.01),
        "wood": modes(t, 235 * tune, plank) + 0.12 * burst(t, 900, 3000, 0.006, seed),
        "metal": modes(t, 410 * tune, plate) + 0.15 * burst(t, 2000, 6000, 0.006, seed),
        "ice": 0.25 * burst(t, 3000, 8000, 0.012 * weight, seed)
        + modes(t, 2100 * tune, [(1, 0.3, 0.02 * weight), (1.58, 0.2, 0.014 * weight)]),
    }[material]
    return surface + 0.55 * weight**0.7 * thud(t, 125 / weight**0.4, 0.02 * weight)


def floors() -> Effects:
    effects = {}
    for material in ("stone", "grass", "wood", "metal", "ice"):
        for foot, name in enumerate(("left", "right")):
            effects[f"{name}-foot-{material}"] = (contact(times(0.2), material, 1, foot), -27)
        effects[f"land-{material}"] = (contact(times(0.5), material, 2.6, 0), -16)
    return effects


def moves() -> Effects:
    short, t = times(0.22), times(0.4)

    def hop(first: float, last: float) -> np.ndarray:
        rise = glide(short, first, last, 0.06) * decay(short, 0.045, 0.006)
        return rise + 0.3 * whoosh(short, 700, 2600) * decay(short, 0.05, 0.02)

    flutter = 0.65 + 0.35 * np.sin(2 * np.pi * 28 * short)
    return {
        "jump": (hop(190, 470), -21),
        "double-jump": (hop(330, 800) * flutter, -21),
        "wall-jump": (hop(240, 590) + 0.4 * burst(short, 600, 2800, 0.014), -20),
        "dive": (whoosh(t, 3200, 350) * decay(t, 0.12, 0.03), -20),
        "dodge": (whoosh(t, 900, 5000) * decay(t, 0.075, 0.025), -19),
        "rustle": (whoosh(short, 2200, 900) * decay(short, 0.04, 0.02), -29),
        "scuff": (whoosh(t, 1800, 700, 3) * decay(t, 0.09, 0.01), -25),
        "grip": (thud(short, 210, 0.02) + 0.3 * burst(short, 1200, 4000, 0.018), -24),
        "throw": (whoosh(short, 500, 1900) * decay(short, 0.06, 0.04), -22),
        "bump": (thud(t, 85, 0.055) + 0.25 * burst(t, 250, 1300, 0.025), -17),
        "kept-landing": (
            jingle(bell, "A5+D5 D6+A5", 0.05, 0.7)
            + 0.4 * whoosh(times(0.7), 900, 7000) * decay(times(0.7), 0.13, 0.04),
            -19,
        ),
    }


def harm() -> Effects:
    t = times(0.9)
    bubbles = sum(
        delayed(glide(t, 300 + 90 * i, 800 + 170 * i, 0.05) * decay(t, 0.03), 0.07 + 0.055 * i)
        / (2 + i)
        for i in range(6)
    )
    cry = np.tanh(2.5 * glide(t, 520, 150, 0.08)) * decay(t, 0.07)
    fall = np.tanh(2 * glide(t, 420, 60, 0.17)) * decay(t, 0.17)
    return {
        "hurt": (cry + 0.5 * burst(t, 500, 3500, 0.03), -16),
        "died": (0.7 * fall + thud(t, 60, 0.12) + 0.5 * burst(t, 200, 2400, 0.08), -14),
        "crunch": (thud(t, 70, 0.08) + 0.4 * shards(t, 250, 900, 0.16, 0.015), -17),
        "creak": (shards(t, 160, 330, 0.3, 0.014), -20),
        "respawn": (jingle(marimba, "D5 A5 D6", 0.045, 0.6), -23),
        "splash": (0.4 * whoosh(t, 2600, 700) * decay(t, 0.12, 0.012) + bubbles, -18),
        "freeze": (shards(t, 2000, 4800, 0.35, 0.07) + 0.5 * burst(t, 3000, 8000, 0.15), -21),
        "thaw": (shards(t, 1400, 3600, 0.12, 0.04) + burst(t, 1200, 5000, 0.02), -21),
    }


def props() -> Effects:
    t, short = times(0.6), times(0.25)
    wobble = (330 - 200 * np.exp(-t / 0.07)) * (
        1 + 0.16 * decay(t, 0.25) * np.sin(2 * np.pi * 23 * t)
    )
    coil = np.sin(phase(wobble) + 0.9 * np.sin(2 * phase(wobble))) * decay(t, 0.12)
    click = modes(short, 620, [(1, 1, 0.014), (2.7, 0.6, 0.008)])
    box = modes(t, 150, [(1, 1, 0.06), (2.2, 0.7, 0.04), (3.7, 0.5, 0.025), (6.1, 0.25, 0.012)])
    return {
        "spring": (coil + 0.5 * thud(t, 110, 0.03), -18),
        "switch": (0.6 * click + delayed(click + thud(short, 130, 0.03), 0.05), -20),
        "impact": (box + 0.2 * burst(t, 600, 2600, 0.012), -17),
        "pop": (glide(short, 250, 900, 0.04) * decay(short, 0.03), -24),
        "gem": (jingle(bell, "D6", 0.05, 0.6) * np.exp(-t / 0.25), -21),
        "checkpoint": (jingle(bell, "A4 D5 E5 A5", 0.07, 1.3), -19),
        "goal": (jingle(bell, "D5 E5 F#5 A5 B5 D6+A5+F#5+D4", 0.085, 2.3), -16),
    }


def machines() -> Effects:
    t, short = times(0.8), times(0.3)
    fibres = shards(short, 240, 520, 0.14, 0.01)
    twang = np.tanh(2 * glide(t, 340, 90, 0.05)) * decay(t, 0.06)
    rubble = shards(t, 180, 1500, 0.45, 0.02) + 0.6 * burst(t, 200, 3000, 0.09)
    whirr = glide(t, 45, 120, 0.18)
    gears = np.tanh(3 * whirr) * (1 + 0.5 * np.sin(2 * np.pi * 31 * t)) * decay(t, 0.3, 0.05)
    return {
        "rope": (thud(short, 160, 0.025) + 0.35 * fibres, -21),
        "snap": (burst(t, 1500, 7000, 0.012) + 0.6 * twang, -18),
        "crack": (shards(short, 700, 2400, 0.2, 0.006) + 0.3 * thud(short, 140, 0.02), -23),
        "shatter": (1.3 * thud(t, 62, 0.09) + 0.6 * rubble, -15),
        "bounce": (glide(short, 220, 880, 0.07) * decay(short, 0.06) + thud(short, 170, 0.02), -19),
        "motor": (gears + 0.2 * noise(t, 400, 1800) * decay(t, 0.25, 0.08), -23),
    }


def menus() -> Effects:
    return {
        "menu-move": (jingle(marimba, "A5", 0.05, 0.12), -27),
        "menu-confirm": (jingle(marimba, "D5 A5", 0.06, 0.45), -22),
        "menu-back": (jingle(marimba, "E5 A4", 0.06, 0.4), -24),
        "medal": (jingle(bell, "A5 D6 F#6 A6+D6", 0.09, 1.7), -19),
    }


def loops() -> Effects:
    """Every frequency is a whole number of cycles in the loop."""
    t = times(3)

    def swing(cycles: int) -> np.ndarray:
        return np.sin(2 * np.pi * cycles * t / 3)

    wind = noise(t, 120, 650) + 0.45 * noise(t, 800, 1500, 1) * (1 + 0.35 * swing(2) * swing(1))
    gravel = noise(t, 350, 2600) * (1 + 0.3 * noise(t, 12, 50, 2))
    groan = sum(np.sin(2 * np.pi * 74 * n * t + 0.8 * n * swing(7)) / n**0.8 for n in range(1, 14))
    return {
        "wind": (wind, -21),
        "slide": (gravel, -24),
        "strain": (groan * (1 + 0.6 * swing(51)) + 0.35 * noise(t, 500, 2800), -19),
    }


def write(folder: Path) -> None:
    once = floors() | moves() | harm() | props() | machines() | menus()
    for name, (sound, level) in (once | loops()).items():
        if name in once:
            t = times(len(sound) / RATE)
            sound = sound * gate(t, 0.0005, t[-1] * 0.4)
        sound = CEILING * np.tanh(at_loudness(sound, level) / CEILING)
        save(sound, folder / "effects" / f"{name}.ogg", QUALITY)
