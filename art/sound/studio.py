"""Plays scores into a stereo loop. Tails and echoes wrap round to the start, so it has no seam."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np

from . import instruments
from .score import Note, Section, hertz
from .signal import RATE, at_loudness, decay, noise, times

LOUDNESS = -20  # decibels


@dataclass(frozen=True)
class Part:
    """`level` is its loudness beside the others, in decibels. `pan` runs from -1 to 1."""

    instrument: Callable[[float, float], np.ndarray] | str
    level: float
    pan: float = 0
    reverb: float = 0.2
    echo: float = 0


class Studio:
    def __init__(self, tempo: float, form: list[Section], hall: float, pulse: int = 2):
        """`tempo` is quarter notes a minute, and `hall` the seconds that reverberation lasts.

        `pulse` is the eighth notes in a beat.
        """
        self.pulse = pulse
        self.form, self.hall, self.eighth = form, hall, 30 / tempo
        self.starts = np.cumsum([0, *(section.bars * section.beats for section in form)])
        self.length = round(self.starts[-1] * self.eighth * RATE)
        self.tracks: dict[Part, np.ndarray] = {}
        self.random = Random(tempo)
        self.kit = instruments.drum_kit()

    def play(self, part: Part, sections: list[int], notes: Callable[[Section], list[Note]]) -> None:
        sound = cache(part.instrument)
        for index in sections:
            for note in notes(self.form[index]):
                force = (1 if note.start % self.pulse == 0 else 0.85) * self.random.uniform(0.88, 1)
                samples = sound(hertz(note.pitch), note.length * self.eighth)
                self._add(part, self.starts[index] + note.start, samples * force)

    def drum(self, part: Part, sections: list[int], bar: str, fill: str = "") -> None:
        """A character is a sixteenth: `x` loud, `o` soft, `.` a rest. `fill` ends each section."""
        for index in sections:
            section = self.form[index]
            for step, hit in enumerate(bar * (section.bars - 1) + (fill or bar)):
                if hit != ".":
                    force = {"x": 1, "o": 0.45}[hit] * self.random.uniform(0.85, 1)
                    self._add(
                        part, self.starts[index] + step / 2, self.kit[part.instrument] * force
                    )

    def _add(self, part: Part, eighths: float, samples: np.ndarray) -> None:
        if part not in self.tracks:
            self.tracks[part] = np.zeros(self.length)
        first = round((eighths * self.eighth + self.random.uniform(0, 0.005)) * RATE)
        self.tracks[part][np.arange(first, first + len(samples)) % self.length] += samples

    def mix(self) -> np.ndarray:
        dry, send = np.zeros((2, self.length)), np.zeros(self.length)
        for part, track in self.tracks.items():
            track = at_loudness(track, part.level)
            angle = (part.pan + 1) * np.pi / 4
            dry += np.outer([np.cos(angle), np.sin(angle)], track)
            send += track * part.reverb
            for repeat in (1, 2) if part.echo else ():
                lag = round(1.5 * repeat * self.eighth * RATE)
                dry[repeat % 2] += np.roll(track, lag) * part.echo**repeat
        spectrum = np.fft.rfft(send) * np.fft.rfft([self._room(0), self._room(2)], self.length)
        return at_loudness(dry + np.fft.irfft(spectrum, self.length), LOUDNESS)

    def _room(self, seed: int) -> np.ndarray:
        t = times(self.hall * 1.2)
        low = noise(t, 220, 1800, seed) * decay(t, self.hall / 6.9, 0.03)
        high = noise(t, 1800, 6000, seed + 1) * decay(t, self.hall / 14, 0.03)
        response = low + high
        # Its energy lies in about a fifth of the spectrum, where its gain is then near 1.
        return response / np.sqrt(5 * np.sum(response**2))
