"""A piece for each chapter, and one for the title."""

from pathlib import Path

from . import instruments as play
from .score import Section
from .signal import save
from .studio import Part, Studio

QUALITY = 1


def valley() -> Studio:
    """D major: a walking tune on marimba, then flute, over picked guitar."""
    opening = """F#5:2 A5 F#5 E5 D5:2 E5 | E5:3 C#5 A4:2 r A4 | B4 D5 F#5:2 E5 D5 F#5:2 |
        G5:3 F#5 D5:2 r E5 | F#5:2 A5 F#5 E5 D5:2 F#5 | B5:3 A5 G5:2 E5:2 |"""
    question = Section("D A/C# Bm G D Em G A", opening + "D5 E5 G5:2 B4:2 D5:2 | E5:6 r:2")
    answer = Section("D A/C# Bm G D Em G,A D", opening + "D5 E5 G5:2 E5:2 C#5:2 | D5:6 r:2")
    bridge = Section(
        "G A F#m Bm Em F#m G A",
        """B5:3 A5 G5:2 D5:2 | A5:3 G5 E5:2 C#5:2 | F#5:2 A5:2 C#6:3 B5 | B5:4 F#5:2 r:2 |
        G5:3 F#5 E5:2 B4:2 | A5:3 G5 F#5:2 C#5:2 | D5:2 G5:2 B5:2 D6:2 | C#6:3 B5 A5:2 r:2""",
    )
    studio = Studio(132, [question, answer, bridge, answer], hall=1.7)
    marimba, flute = Part(play.marimba, -2, 0.2, 0.3, 0.15), Part(play.flute, -1, -0.1, 0.4)
    guitar, bass = Part(play.guitar, -5, -0.4, 0.25), Part(play.upright_bass, -5, reverb=0.03)
    studio.play(marimba, [0], Section.melody)
    studio.play(flute, [1, 2, 3], Section.melody)
    studio.play(Part(play.marimba, -8, 0.4, 0.3), [2], lambda s: s.figure("r 3 2 3 r 3 1 2", "D4"))
    studio.play(Part(play.marimba, -6, 0.4, 0.3), [3], Section.under_melody)
    studio.play(Part(play.bell, -14, 0.5, 0.5), [3], lambda s: s.melody(1))
    studio.play(guitar, [0, 1, 3], lambda s: s.figure("1 3 2 4 1 3 4 2", "F#3"))
    studio.play(guitar, [2], lambda s: s.figure("1 2 3 4 5 4 3 2", "F#3"))
    studio.play(Part(play.pad, -12, 0.2, 0.6), [2, 3], Section.held_chords)
    studio.play(bass, [0], lambda s: s.figure("b:3 r b:2 f:2"))
    studio.play(bass, [1, 2, 3], lambda s: s.figure("b:2 r b b:2 f B"))
    studio.drum(Part("kick", -9, reverb=0), [0, 1, 2, 3], "x.....o.x.......")
    studio.drum(Part("brush", -14, 0.1), [1, 2, 3], "....x.......x...", "....x.....o.x.oo")
    studio.drum(Part("shaker", -21, 0.5), [0, 1, 2, 3], "o.xoo.xoo.xoo.xo")
    studio.drum(Part("block", -18, -0.5), [0, 3], "....x..o....x...")
    return studio


def foundry() -> Studio:
    """E minor: a piston of a bass line, anvils, and a clipped riff that opens into a song."""
    riff = Section(
        "Em Em C D Em Em Am B7",
        """r E5 r E5 G5 E5 D5 B4 | E5:3 B4 r:4 | r E5 r E5 G5:2 E5 G5 | A5:3 F#5 D5:2 r:2 |
        r E5 r E5 G5 E5 G5 A5 | B5:3 G5 E5:2 r:2 | A5:2 G5 E5 C5:2 E5:2 | D#5:3 F#5 B4:2 r:2""",
    )
    song = Section(
        "C G Am Em C G Am B7",
        """G5:6 E5:2 | D5:6 B4:2 | C5:3 E5:3 A5:2 | G5:4 E5:2 r:2 |
        G5:3 A5 G5:2 E5:2 | B5:6 G5:2 | A5:3 G5 E5:2 C5:2 | B4:2 D#5:2 F#5:2 A5:2""",
    )
    studio = Studio(124, [riff, riff, song, riff], hall=2.2)
    reed, keys = Part(play.reed, -2, 0.1, 0.3, 0.25), Part(play.electric_piano, -7, -0.35, 0.3)
    studio.play(Part(play.marimba, -3, 0.2, 0.3, 0.3), [0], lambda s: s.melody(-1))
    studio.play(reed, [1, 2, 3], Section.melody)
    studio.play(Part(play.reed, -9, -0.3, 0.3), [3], lambda s: s.melody(-1))
    studio.play(keys, [0, 1, 3], lambda s: s.figure("r:2 c:.5 r:2.5 c:.5 r:1.5 c:.5 r:.5"))
    studio.play(keys, [2], lambda s: s.figure("c:3 c:3 c:2"))
    cogs = "1:.5 3:.5 2:.5 4:.5 " * 4
    studio.play(Part(play.marimba, -12, 0.5, 0.2), [2, 3], lambda s: s.figure(cogs, "B3"))
    studio.play(Part(play.pad, -11, 0.1, 0.6), [2], lambda s: s.held_chords("E3"))
    piston = "b b:.5 B:.5 r:.5 b:.5 B b b:.5 B:.5 f B"
    studio.play(Part(play.synth_bass, -4, reverb=0.02), [0, 1, 2, 3], lambda s: s.figure(piston))
    studio.drum(Part("kick", -6, reverb=0), [0, 1, 2, 3], "x...x...x...x...", "x...x...x..xx...")
    studio.drum(Part("snare", -10, 0, 0.3), [1, 2, 3], "....x.......x...", "....x.....o.xoxx")
    studio.drum(Part("hat", -22, 0.4), [0, 1, 2, 3], "o.x.o.xoo.x.o.xo")
    studio.drum(Part("anvil", -15, -0.5, 0.5), [0, 1, 3], "....x..o......o.")
    studio.drum(Part("steam", -22, 0.6, 0.4), [0, 2], "..............x.")
    return studio


def glacier() -> Studio:
    """F sharp minor: long notes that soar over quick bells and a breakbeat."""
    verse = Section(
        "F#m D A E F#m D Bm E",
        """C#5:3 F#5:3 G#5:2 | A5:6 F#5:2 | E5:3 A5:3 B5:2 | G#5:6 r:2 |
        C#5:3 F#5:3 G#5:2 | A5:3 B5:3 A5:2 | F#5:3 D5:3 F#5:2 | E5:6 r:2""",
    )
    chorus = Section(
        "D E C#m F#m Bm C#m D E",
        """A5:3 F#5:3 A5:2 | B5:3 G#5:3 B5:2 | C#6:4 B5:2 G#5:2 | A5:6 r:2 |
        D6:3 C#6:3 B5:2 | G#5:3 E5:3 G#5:2 | A5:4 F#5:2 A5:2 | B5:6 r:2""",
    )
    studio = Studio(156, [verse, verse, chorus, verse, chorus], hall=3)
    driven = [0, 1, 2, 4]
    studio.play(Part(play.bell, -2, 0.15, 0.5, 0.25), [0], Section.melody)
    studio.play(Part(play.glass_lead, -2, 0, 0.45, 0.2), [1, 2, 4], Section.melody)
    studio.play(Part(play.glass_lead, -8, -0.4, 0.45), [4], Section.under_melody)
    studio.play(Part(play.flute, -4, -0.1, 0.6, 0.2), [3], lambda s: s.melody(-1))
    flurry = " ".join(f"{tone}:.5" for tone in "1234234534564323")
    harp = Part(play.guitar, -8, -0.45, 0.35)
    studio.play(harp, [0, 1, 2, 3, 4], lambda s: s.figure(flurry, "A3"))
    sparkle = Part(play.bell, -14, 0.55, 0.6)
    studio.play(sparkle, [2, 3, 4], lambda s: s.figure("3:3 2:3 1:2", "C#6"))
    studio.play(Part(play.pad, -9, 0.2, 0.7), [0, 1, 2, 3, 4], lambda s: s.held_chords("F#3"))
    bass = Part(play.synth_bass, -5, reverb=0.02)
    studio.play(bass, [0, 1], lambda s: s.figure("b:3 b:3 B b"))
    studio.play(bass, [2, 4], lambda s: s.figure("b b B b b B b f"))
    studio.play(Part(play.upright_bass, -8, reverb=0.05), [3], lambda s: s.figure("b:8"))
    studio.drum(Part("kick", -7, reverb=0), driven, "x.........x.....", "x.........x..x..")
    studio.drum(Part("snare", -10, 0, 0.35), [1, 2, 4], "....x..o.o..x...", "....x..o.oo.xoxx")
    studio.drum(Part("brush", -16, 0, 0.35), [0], "....x.......x...")
    studio.drum(Part("snare", -12, 0, 0.4), [3], "." * 16, "o.o.o.o.ooooxxxx")
    studio.drum(Part("hat", -22, 0.4), driven, "x.xox.x.x.xox.xo")
    return studio


def harbour() -> Studio:
    """B minor: a jig on a concertina, with stamping feet, a bell buoy and the sea."""
    opening = "B4:2 F#5 F#5:2 E5 | F#5:2 D5 B4:2 D5 | E5:2 C#5 A4:2 C#5 | E5 F#5 E5 C#5:2 A4 |"
    call = Section(
        "Bm Bm A A G D Em F#m",
        opening + "B4:2 G5 G5:2 A5 | F#5:2 D5 A4:2 F#5 | G5 F#5 E5 B4:2 E5 | F#5:3 C#5:2 r",
        beats=6,
    )
    answer = Section(
        "Bm Bm A A G D Em,F#m Bm",
        opening + "B4:2 G5 G5:2 B5 | A5:2 F#5 D5:2 F#5 | G5 F#5 E5 F#5 E5 C#5 | B4:5 r",
        beats=6,
    )
    haul = Section(
        "D A G D Em Bm G A",
        """A5:3 F#5:2 A5 | C#6:3 A5:3 | B5:2 A5 G5:2 B5 | A5:5 F#5 |
        G5:3 E5:2 G5 | F#5:2 D5 B4:2 D5 | G5:2 F#5 G5:2 B5 | A5:5 r""",
        beats=6,
    )
    home = Section(
        "D A G D Em Bm G,A Bm",
        """A5:3 F#5:2 A5 | C#6:3 E6:2 C#6 | D6:2 B5 G5:2 B5 | A5:5 F#5 |
        G5:2 A5 B5:2 G5 | F#5:2 D5 B4:2 D5 | G5 F#5 G5 E5 D5 C#5 | B4:5 r""",
        beats=6,
    )
    lull = Section(
        "G A Bm Bm G Em F#m F#m",
        "D5:6 | E5:3 C#5:3 | F#5:6 | r:3 D5:3 | B5:6 | G5:3 E5:3 | F#5:6 | C#5:3 r:3",
        beats=6,
    )
    studio = Studio(174, [call, answer, call, answer, haul, home, lull], hall=2.4, pulse=3)
    jig, full = [0, 1, 2, 3, 4, 5], [2, 3, 4, 5]
    studio.play(Part(play.concertina, -2, 0.1, 0.3), [0, 1], lambda s: s.melody(-1))
    studio.play(Part(play.concertina, -5, 0.25, 0.3), full, lambda s: s.melody(-1))
    studio.play(Part(play.flute, -2, -0.15, 0.45), full, Section.melody)
    studio.play(Part(play.glass_lead, -9, -0.4, 0.45), [4, 5], Section.under_melody)
    studio.play(Part(play.bell, -3, 0.2, 0.7), [6], Section.melody)
    studio.play(Part(play.bell, -14, 0.6, 0.8), [0, 1, 5], lambda s: s.figure("1:6", "F#5")[::2])
    guitar = Part(play.guitar, -7, -0.45, 0.25)
    studio.play(guitar, [0, 1, 6], lambda s: s.figure("1 2 3 4 3 2", "F#3"))
    studio.play(guitar, full, lambda s: s.figure("1 r c 2 r c", "F#3"))
    studio.play(Part(play.pad, -11, 0.2, 0.7), [4, 5, 6], lambda s: s.held_chords("F#3"))
    bass = Part(play.upright_bass, -4, reverb=0.03)
    studio.play(bass, [0, 1, 6], lambda s: s.figure("b:3 f:3"))
    studio.play(bass, full, lambda s: s.figure("b:2 b f:2 B"))
    studio.play(Part(play.surf, -20, -0.3, 0.6), [0, 1, 6], lambda s: s.figure("b:6")[::4])
    studio.drum(Part("kick", -7, reverb=0.05), jig, "x.....x.....")
    studio.drum(Part("tom", -13, -0.2), [1, *full], "....o.x.o.o.", "x.o.o.x.x.x.")
    studio.drum(Part("tom", -13, -0.2), [6], "x...........", "x.o.o.x.x.x.")
    studio.drum(Part("snare", -12, 0.1, 0.35), full, "......x.....", "......x.o.xo")
    studio.drum(Part("shaker", -21, 0.5), jig, "x.o.o.x.o.oo")
    return studio


def title() -> Studio:
    """The valley's tune as a slow waltz."""
    theme = Section(
        "D A/C# Bm G D Em G A",
        """F#5:3 A5 F#5:2 | E5:4 A4:2 | B4:2 D5:2 F#5:2 | G5:4 D5:2 |
        F#5:3 A5 F#5:2 | B5:4 G5:2 | D5:3 E5 G5:2 | E5:6""",
        beats=6,
    )
    close = Section(
        "G D/F# Em Bm G D A D",
        """B5:3 A5 G5:2 | A5:4 F#5:2 | G5:3 F#5 E5:2 | F#5:4 D5:2 |
        B4:2 D5:2 G5:2 | F#5:4 D5:2 | E5:3 D5 C#5:2 | D5:6""",
        beats=6,
    )
    studio = Studio(96, [theme, theme, close], hall=2.6)
    studio.play(Part(play.bell, -2, 0.2, 0.5, 0.12), [0], Section.melody)
    studio.play(Part(play.flute, -2, -0.1, 0.5), [1, 2], Section.melody)
    studio.play(Part(play.electric_piano, -9, 0.4, 0.5), [2], Section.under_melody)
    studio.play(
        Part(play.guitar, -4, -0.35, 0.4), [0, 1, 2], lambda s: s.figure("1 2 3 4 3 2", "F#3")
    )
    studio.play(Part(play.pad, -11, 0.2, 0.7), [1, 2], Section.held_chords)
    studio.play(Part(play.upright_bass, -7, reverb=0.08), [0, 1, 2], lambda s: s.figure("b:6"))
    return studio


PIECES = (valley, foundry, glacier, harbour, title)


def write(folder: Path) -> None:
    for piece in PIECES:
        save(piece().mix(), folder / "music" / f"{piece.__name__}.ogg", QUALITY)
