"""Each instrument takes a frequency and the seconds that the note is held, and gives its sound."""

import numpy as np

from .signal import decay, gate, glide, modes, noise, phase, times


def _harmonics(angle: np.ndarray, hertz: float, top: float, level) -> np.ndarray:
    """Sums harmonics up to `top`, so that nothing aliases. `level` takes a harmonic's number."""
    return sum(level(n) * np.sin(n * angle) for n in range(1, max(2, int(top / hertz) + 1)))


def _vibrato(t: np.ndarray, hertz: float, depth: float) -> np.ndarray:
    late = np.clip((t - 0.18) / 0.3, 0, 1)
    return phase(hertz * (1 + depth * late * np.sin(2 * np.pi * 5.3 * t)))


def guitar(hertz: float, held: float) -> np.ndarray:
    t = times(held + 0.55)

    def level(n: int) -> np.ndarray:
        return np.sin(n * 0.62) / n**1.35 * decay(t, 0.75 / (1 + n * hertz / 900))

    return _harmonics(2 * np.pi * hertz * t, hertz, 7000, level) * gate(t, 0.002, 0.4)


def marimba(hertz: float, _: float) -> np.ndarray:
    t = times(1.1)
    bar = modes(t, hertz, [(1, 1, 0.26), (2, 0.1, 0.12), (4, 0.34, 0.055), (9.9, 0.07, 0.015)])
    return bar * gate(t, 0.001, 0.3)


def bell(hertz: float, _: float) -> np.ndarray:
    t = times(2)
    partials = [(1, 1, 0.55), (1.002, 0.3, 0.7), (2, 0.28, 0.3), (3, 0.12, 0.16), (5.4, 0.06, 0.05)]
    return modes(t, hertz, partials) * gate(t, 0.001, 0.6)


def electric_piano(hertz: float, held: float) -> np.ndarray:
    t = times(held + 0.15)
    angle = 2 * np.pi * hertz * t
    tone = np.sin(angle + (0.5 + 1.5 * np.exp(-t / 0.16)) * np.sin(angle))
    tine = 0.05 * decay(t, 0.03) * np.sin(7 * angle)
    return (tone * decay(t, 0.9) + tine) * gate(t, 0.003, 0.15)


def flute(hertz: float, held: float) -> np.ndarray:
    t = times(held + 0.07)
    angle = _vibrato(t, hertz, 0.006)
    tone = sum(level * np.sin(n * angle) for n, level in enumerate((1, 0.3, 0.14, 0.04, 0.02), 1))
    breath = noise(t, hertz * 1.8, hertz * 4) * (0.014 + 0.07 * np.exp(-t / 0.04))
    return (tone + breath) * (0.75 + 0.25 * np.exp(-t / 0.5)) * gate(t, 0.04, 0.12)


def reed(hertz: float, held: float) -> np.ndarray:
    """A hollow lead, which darkens as it is held."""
    t = times(held * 0.9 + 0.06)
    cutoff = 1500 + 2200 * np.exp(-t / 0.14)

    def level(n: int) -> np.ndarray:
        return (1 if n % 2 else 0.35) / n / (1 + (n * hertz / cutoff) ** 2.5)

    return _harmonics(_vibrato(t, hertz, 0.007), hertz, 8000, level) * gate(t, 0.012, 0.08)


def _strings(t: np.ndarray, hertz: float, cutoff: float, spread: float) -> np.ndarray:
    def level(n: int) -> float:
        return 1 / n / (1 + (n * hertz / cutoff) ** 2)

    voices = ((1 - spread, 0.55), (1, 1), (1 + spread * 1.2, 0.55))
    return sum(
        share * _harmonics(2 * np.pi * hertz * detune * t + 2.1 * i, hertz, cutoff * 3, level)
        for i, (detune, share) in enumerate(voices)
    )


def glass_lead(hertz: float, held: float) -> np.ndarray:
    t = times(held + 0.12)
    envelope = (0.65 + 0.35 * np.exp(-t / 0.2)) * gate(t, 0.015, 0.18)
    return _strings(t, hertz, 2300, 0.003) * envelope


def concertina(hertz: float, held: float) -> np.ndarray:
    """Two reeds, tuned a little apart so that they beat."""
    t = times(held * 0.92 + 0.04)

    def level(n: int) -> float:
        return (1 if n % 2 else 0.6) / n / (1 + (n * hertz / 2600) ** 3)

    reeds = ((hertz - 1.2, 1), (hertz + 2.4, 0.5))
    tone = sum(share * _harmonics(2 * np.pi * f * t, f, 7000, level) for f, share in reeds)
    return tone * gate(t, 0.022, 0.06)


def surf(_: float, held: float) -> np.ndarray:
    """A wave that gathers, breaks and hisses back, for four times as long as it is held."""
    t = times(held * 4)
    body = noise(t, 200, 900, 6) * decay(t, held, held)
    foam = noise(t, 1200, 4500, 7) * decay(t, held * 1.5, held * 1.6)
    return (body + 0.6 * foam) * gate(t, held, held * 2)


def pad(hertz: float, held: float) -> np.ndarray:
    t = times(held + 0.3)
    return _strings(t, hertz, 1100, 0.004) * gate(t, 0.3, 0.55)


def upright_bass(hertz: float, held: float) -> np.ndarray:
    t = times(held + 0.03)
    tone = _harmonics(2 * np.pi * hertz * t, hertz, 1200, lambda n: decay(t, 1.1 / n) / n**1.4)
    return tone * gate(t, 0.006, 0.07)


def synth_bass(hertz: float, held: float) -> np.ndarray:
    t = times(held * 0.85 + 0.02)
    cutoff = 240 + 1100 * np.exp(-t / 0.06)

    def level(n: int) -> np.ndarray:
        return 1 / n / (1 + (n * hertz / cutoff) ** 3)

    return _harmonics(2 * np.pi * hertz * t, hertz, 3000, level) * gate(t, 0.004, 0.04)


def drum_kit() -> dict[str, np.ndarray]:
    t = times(0.45)
    iron = [(1, 1, 0.09), (2.76, 0.7, 0.07), (4.07, 0.4, 0.04), (5.4, 0.3, 0.025)]
    kit = {
        "kick": glide(t, 170, 52, 0.025) * decay(t, 0.085)
        + 0.05 * noise(t, 900, 3000) * decay(t, 0.006),
        "snare": 0.5 * noise(t, 900, 6500, 1) * decay(t, 0.055)
        + glide(t, 260, 185, 0.02) * decay(t, 0.04),
        "brush": noise(t, 1200, 5500, 2) * decay(t, 0.06, 0.006),
        "hat": noise(t, 6500, 11000, 3) * decay(t, 0.016),
        "shaker": noise(t, 4500, 9000, 4) * decay(t, 0.022, 0.012),
        "block": modes(t, 880, [(1, 1, 0.022), (2.6, 0.4, 0.01)]),
        "tom": glide(t, 170, 110, 0.04) * decay(t, 0.1)
        + 0.12 * noise(t, 300, 1500, 8) * decay(t, 0.02),
        "anvil": modes(t, 987.8, iron),
        "steam": noise(t, 2500, 7000, 5) * decay(t, 0.1, 0.07),
    }
    return {name: sound * gate(t, 0.0005, 0.15) for name, sound in kit.items()}
