"""Oscillators, filters, loudness and Ogg files. A signal is an array of samples."""

import subprocess
from pathlib import Path

import numpy as np
from scipy.signal import butter, sosfilt

RATE = 44100


def times(seconds: float) -> np.ndarray:
    return np.arange(round(seconds * RATE)) / RATE


def decay(t: np.ndarray, seconds: float, attack: float = 0.002) -> np.ndarray:
    return np.minimum(t / attack, 1) * np.exp(-t / seconds)


def gate(t: np.ndarray, attack: float, release: float) -> np.ndarray:
    """Rises from silence, and is silent again at the last sample."""
    ramp = np.clip(t / attack, 0, 1) * np.clip((t[-1] - t) / release, 0, 1)
    return np.sin(ramp * np.pi / 2) ** 2


def phase(hertz: np.ndarray) -> np.ndarray:
    """Radians, of a frequency that changes."""
    return 2 * np.pi * np.cumsum(hertz) / RATE


def glide(t: np.ndarray, first: float, last: float, seconds: float) -> np.ndarray:
    """A sine whose pitch settles from `first` to `last`."""
    return np.sin(phase(last + (first - last) * np.exp(-t / seconds)))


def modes(t: np.ndarray, hertz: float, partials: list[tuple[float, float, float]]) -> np.ndarray:
    """A struck thing. Each partial is a ratio, a level and a decay time."""
    return sum(
        level * decay(t, seconds, 0.001) * np.sin(2 * np.pi * hertz * ratio * t)
        for ratio, level, seconds in partials
        if hertz * ratio < 14000
    )


def noise(t: np.ndarray, low: float, high: float, seed: int = 0) -> np.ndarray:
    """A band of noise with a deviation of 1. It is made in frequency, so it loops exactly."""
    hertz = np.maximum(np.fft.rfftfreq(len(t), 1 / RATE), 1)
    spectrum = np.fft.rfft(np.random.default_rng(seed).normal(size=len(t)))
    band = np.fft.irfft(spectrum / (1 + (low / hertz) ** 3) / (1 + (hertz / high) ** 3), len(t))
    return band / band.std()


def whoosh(t: np.ndarray, first: float, last: float, seed: int = 0) -> np.ndarray:
    """Noise whose band sweeps from `first` to `last`."""
    sweep = np.linspace(0, 5, len(t))
    return sum(
        noise(t, centre * 0.75, centre * 1.3, seed + i) * np.maximum(0, 1 - np.abs(sweep - i))
        for i, centre in enumerate(np.geomspace(first, last, 6))
    )


def delayed(signal: np.ndarray, seconds: float) -> np.ndarray:
    return np.concatenate([np.zeros(round(seconds * RATE)), signal])[: len(signal)]


def loudness(signal: np.ndarray) -> float:
    """Decibels below full scale in the louder tenths of a second, with the bass discounted."""
    heard = sosfilt(butter(1, 150, "highpass", fs=RATE, output="sos"), signal)
    power = (heard**2).reshape(-1, signal.shape[-1]).mean(axis=0)
    window = RATE // 10
    blocks = np.pad(power, (0, -len(power) % window)).reshape(-1, window).mean(axis=1)
    return 10 * np.log10(blocks[blocks > blocks.max() / 10].mean())


def at_loudness(signal: np.ndarray, decibels: float) -> np.ndarray:
    return signal * 10 ** ((decibels - loudness(signal)) / 20)


def save(signal: np.ndarray, path: Path, quality: float) -> None:
    """Writes one channel, or a row for each, as Ogg Vorbis."""
    channels = np.atleast_2d(signal)
    if np.abs(channels).max() > 0.95:
        raise ValueError(f"{path.name} would clip: its peak is {np.abs(channels).max():.2f}")
    path.parent.mkdir(parents=True, exist_ok=True)
    source = ["-t", "f32", "-L", "-r", str(RATE), "-c", str(len(channels)), "-"]
    # -R makes the same bytes each time.
    command = ["sox", "-R", *source, "-C", str(quality), "--comment", "", str(path)]
    subprocess.run(command, input=channels.T.astype("<f4").tobytes(), check=True)
