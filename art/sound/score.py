"""A small notation for the music. Time is counted in eighth notes.

A melody is bars parted by `|`, of notes such as `F#5:2` and rests such as `r:1`. Harmony is one
chord a bar, or two parted by a comma. A figure is played over each chord: its notes are `b` for the
bass, `B` for its octave, `f` for the fifth, `1` to `6` for the chord's tones upward and `c` for
them together. A length of 1 can be left out.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10)}
LOWEST_BASS = 35  # B1


class Note(NamedTuple):
    start: float
    length: float
    pitch: int  # MIDI's numbers: 60 is middle C.


def pitch_class(name: str) -> int:
    return (LETTERS[name[0]] + name.count("#")) % 12


def hertz(pitch: float) -> float:
    return 440 * 2 ** ((pitch - 69) / 12)


def pitch(name: str) -> int:
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


class Chord:
    def __init__(self, symbol: str):
        root, quality, bass = re.fullmatch(r"([A-G]#?)(m|7|)(?:/(.+))?", symbol).groups()
        self.classes = [(pitch_class(root) + step) % 12 for step in QUALITIES[quality]]
        self.bass = LOWEST_BASS + (pitch_class(bass or root) - LOWEST_BASS) % 12

    def pitches(self, word: str, floor: int) -> list[int]:
        """Tones are counted up from a fixed floor, so each voice moves by the least it can."""
        tones = [p for p in range(floor, floor + 36) if p % 12 in self.classes]
        if word == "c":
            return tones[: len(self.classes)]
        if word.isdigit():
            return [tones[int(word) - 1]]
        fifth = self.bass + (self.classes[2] - self.bass) % 12
        return [{"b": self.bass, "B": self.bass + 12, "f": fifth}[word]]


def _words(bar: str, beats: int) -> Iterator[tuple[float, float, str]]:
    start = 0.0
    for token in bar.split():
        word, _, length = token.partition(":")
        if word != "r":
            yield start, float(length or 1), word
        start += float(length or 1)
    if start != beats:
        raise ValueError(f"the bar {bar.strip()!r} is {start} eighths long, not {beats}")


@dataclass(frozen=True)
class Section:
    harmony: str
    tune: str
    beats: int = 8

    @property
    def bars(self) -> int:
        return len(self.harmony.split())

    def chord(self, time: float) -> Chord:
        bar, within = divmod(time, self.beats)
        symbols = self.harmony.split()[int(bar)].split(",")
        return Chord(symbols[int(within * len(symbols) / self.beats)])

    def melody(self, octaves: int = 0) -> list[Note]:
        notes = [
            Note(index * self.beats + start, length, pitch(word) + 12 * octaves)
            for index, bar in enumerate(self.tune.split("|"))
            for start, length, word in _words(bar, self.beats)
        ]
        for note in notes:
            stressed = note.start % self.beats == 0 or note.length >= 4
            if stressed and note.pitch % 12 not in self.chord(note.start).classes:
                raise ValueError(f"{note} is stressed, but is not in its chord of {self.harmony}")
        return notes

    def under_melody(self) -> list[Note]:
        """A second voice: the nearest chord tone a third or more below each longer note."""
        return [
            note._replace(pitch=max(p for p in range(note.pitch - 2) if p % 12 in classes))
            for note in self.melody()
            if note.length >= 2 and note.pitch % 12 in (classes := self.chord(note.start).classes)
        ]

    def figure(self, bar: str, floor: str = "G3") -> list[Note]:
        return [
            Note(index * self.beats + start, length, tone)
            for index in range(self.bars)
            for start, length, word in _words(bar, self.beats)
            for tone in self.chord(index * self.beats + start).pitches(word, pitch(floor))
        ]

    def held_chords(self, floor: str = "G3") -> list[Note]:
        notes = []
        for index, bar in enumerate(self.harmony.split()):
            length = self.beats / len(bar.split(","))
            for part, symbol in enumerate(bar.split(",")):
                start = index * self.beats + part * length
                notes += [Note(start, length, p) for p in Chord(symbol).pitches("c", pitch(floor))]
        return notes
