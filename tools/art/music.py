"""The looping tunes, and the band that plays them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import synth
from synth import Sound, add, noise, pitch, tone

LOUDNESS = 0.12
STEPS_PER_BAR = 8
# The notes of a chord, in semitones above its root, by the digit that stands for each.
MAJOR = {"1": 0, "3": 4, "5": 7, "8": 12}
MINOR = {**MAJOR, "3": 3}


@dataclass(frozen=True)
class Tune:
    """Every part is written in quavers, where `-` holds a note and `.` is a rest."""

    tempo: int  # crotchets a minute
    swing: float  # how late every second quaver comes, as a part of its length
    voice: Sequence[float]
    decay: float
    melody: str
    chords: str  # one a bar: the bass note, and `m` after it for a minor chord
    bass: str  # one bar of chord notes, as is `harp`
    harp: str
    drums: str  # one bar of k(ick), s(nare) and h(i-hat)
    quality: int = 3  # of the Ogg Vorbis file: lower is smaller


TUNES = {
    "snake_music": Tune(
        tempo=112,
        swing=0.28,
        voice=synth.BELL,
        decay=3.5,
        melody="""
            A4 C5 .  F5 -  C5 D5 C5    A4 -  F4 A4 D5 -  .  .
            Bb4 D5 . G5 -  D5 F5 D5    E5 -  C5 A4 G4 -  .  G#4
            A4 C5 .  F5 -  G5 A5 F5    D5 -  F5 D5 Bb4 - .  D5
            C5 E5 G5 E5 D5 C5 D5 E5    F5 -  C5 A4 F4 -  .  .
        """,
        chords="F2 D2m G2m C2 F2 Bb2 C2 F2",
        bass="1 - 5 . 8 - 5 3",
        harp=". 5 8 . . 3 8 5",
        drums="k h s h k k s h",
    ),
    "keep_music": Tune(
        tempo=96,
        swing=0,
        voice=synth.FLUTE,
        decay=1,
        melody="""
            D5 -  -  A4 D5 E5 F5 -     E5 -  G5 E5 C5 -  -  .
            B4 -  D5 B4 G4 A4 B4 C5    A4 -  -  F4 A4 -  -  .
            F5 -  -  C5 F5 G5 A5 -     G5 -  E5 G5 C5 -  D5 E5
            F5 -  D5 Bb4 D5 - F5 D5    E5 -  -  C#5 A4 - -  .
        """,
        chords="D2m C2 G2 D2m F2 C2 Bb2 A2",
        bass="1 - - 1 5 - 8 -",
        harp="1 5 8 5 3 5 8 5",
        drums="k . h k k . h h",
    ),
    "runner_music": Tune(
        tempo=160,
        swing=0,
        voice=synth.BRASS,
        decay=1.4,
        melody="""
            B4 -  D5 G5 -  D5 B4 D5    A4 -  D5 F#5 - E5 D5 .
            G4 -  B4 E5 -  F#5 G5 E5   E5 -  -  D5 C5 -  .  .
            B4 -  D5 G5 -  A5 B5 G5    A5 -  F#5 D5 - E5 F#5 .
            G5 -  E5 C5 -  D5 E5 C5    D5 -  -  -  .  A4 B4 D5
            E5 E5 .  E5 G5 -  E5 -     F#5 F#5 . F#5 A5 - F#5 -
            F#5 - D5 B4 -  D5 F#5 A5   G5 -  -  F#5 E5 - .  .
            C5 -  E5 A5 -  G5 E5 C5    E5 -  G5 C6 -  B5 A5 G5
            F#5 - A5 F#5 D5 - E5 F#5   A5 -  -  -  D5 .  C5 .
        """,
        chords="G2 D2 E2m C2 G2 D2 C2 D2 C2 D2 B2m E2m A2m C2 D2 D2",
        bass="1 1 8 1 1 8 5 8",
        harp="8 5 3 8 5 3 8 5",
        drums="k h s h k k s h",
    ),
    "comets_music": Tune(
        tempo=132,
        swing=0,
        voice=synth.REED,
        decay=1.6,
        melody="""
            E5 -  -  B4 -  -  E5 F#5   G5 -  -  E5 -  -  C5 .
            A4 -  C5 E5 -  A5 G5 E5    F#5 - -  D#5 B4 - -  .
            E5 -  -  B4 -  -  G5 A5    B5 -  -  G5 -  -  D5 .
            C5 -  E5 G5 -  E5 A5 G5    F#5 - B4 D#5 F#5 - -  .
        """,
        chords="E2m C2 A2m B2 E2m G2 C2 B2",
        bass="1 1 8 1 1 8 1 5",
        harp="1 5 8 5 1 5 8 3",
        drums="k h k h s h k h",
        quality=-1,
    ),
    "cave_music": Tune(
        tempo=126,
        swing=0.2,
        voice=synth.BELL,
        decay=3,
        melody="""
            A4 .  E5 .  C5 D5 E5 .     F#5 . D5 .  A4 -  .  B4
            C5 .  A5 .  G5 E5 C5 D5    B4 -  G4 B4 E5 -  .  .
            F5 .  C5 .  A4 C5 F5 A5    G5 .  E5 .  C5 -  .  E5
            D5 F5 A5 F5 D5 .  C5 .     B4 -  G#4 B4 E5 . E4 .
        """,
        chords="A2m D2 A2m E2m F2 C2 D2m E2",
        bass="1 . 5 . 8 . 5 .",
        harp=". 8 . 5 . 3 . 5",
        drums="k . s h . k s h",
        quality=-1,
    ),
}


def notes(part: str) -> Iterator[tuple[int, int, str]]:
    """Yields each note's first step, its length in steps, and its name."""
    steps = [*part.split(), "."]
    for start, name in enumerate(steps):
        if name not in ("-", "."):
            length = next(
                n for n, later in enumerate(steps[start + 1 :], 1) if later != "-"
            )
            yield start, length, name


def perform(tune: Tune) -> Sound:
    chords = tune.chords.split()
    steps = len(chords) * STEPS_PER_BAR
    if len(tune.melody.split()) != steps:
        raise ValueError(
            f"{len(chords)} chords need a melody of {steps} quavers:{tune.melody}"
        )
    quaver = 30 / tune.tempo
    track = [0.0] * round(steps * quaver * synth.RATE)
    kit = {
        "k": (tone(150, 45, 0.13), 0.8),
        "s": (noise(5000, 1800, 0.12), 0.5),
        "h": (noise(9000, 9000, 0.035), 0.14),
    }

    def when(step: int) -> float:
        return (step + tune.swing * (step % 2)) * quaver

    for step, length, name in notes(tune.melody):
        note = tone(pitch(name), pitch(name), length * quaver, tune.voice, tune.decay)
        add(track, note, when(step), 0.6)
        add(track, note, when(step + 3), 0.1)  # an echo, for a sense of room
    # The bass is rich in harmonics because a laptop's speakers cannot play its fundamental.
    backing = [
        (tune.bass, 1, synth.BRASS, 1.8, 0.36),
        (tune.harp, 4, synth.REED, 4, 0.22),
    ]
    for bar, chord in enumerate(chords):
        root, first = pitch(chord.removesuffix("m")), bar * STEPS_PER_BAR
        intervals = MINOR if chord.endswith("m") else MAJOR
        for part, register, voice, decay, gain in backing:
            for step, length, degree in notes(part):
                hz = root * register * 2 ** (intervals[degree] / 12)
                add(
                    track,
                    tone(hz, hz, length * quaver, voice, decay),
                    when(first + step),
                    gain,
                )
        for step, _, name in notes(tune.drums):
            drum, gain = kit[name]
            add(track, drum, when(first + step), gain)
    return synth.levelled(track, LOUDNESS)
