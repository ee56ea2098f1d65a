"""A small synthesiser. A sound is a list of samples, nominally from -1 to 1."""

import io
import math
import random
import struct
import wave
from collections.abc import Sequence

RATE = 22050
Sound = list[float]

# A voice is the strength of each harmonic. Summing sines keeps high notes free of aliasing.
PURE = (1.0,)
FLUTE = (1.0, 0.25, 0.12)
BELL = (1.0, 0.4, 0.0, 0.18)
REED = (1.0, 0.0, 0.33, 0.0, 0.16, 0.0, 0.07)
BRASS = (1.0, 0.5, 0.3, 0.2, 0.12, 0.06)

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch(note: str) -> float:
    """The frequency of a note such as A4, F#5 or Bb3."""
    step = SEMITONES[note[0]] + note.count("#") - note.count("b") + 12 * int(note[-1])
    return 440 * math.pow(2, (step - 57) / 12)


def shaped(sound: Sound, decay: float, attack: float = 0.003) -> Sound:
    """Dies away by `decay` e-folds, and starts and ends at zero so that it cannot click."""
    last = len(sound) - 1
    rise, fall = attack * RATE, 0.015 * RATE
    return [
        sample * math.exp(-decay * i / last) * min(1, i / rise, (last - i) / fall)
        for i, sample in enumerate(sound)
    ]


def tone(
    start: float,
    end: float,
    seconds: float,
    voice: Sequence[float] = PURE,
    decay: float = 3,
) -> Sound:
    """A note that glides from one frequency to another."""
    count = round(seconds * RATE)
    audible = RATE * 0.45 / max(start, end)
    harmonics = [
        (n, level) for n, level in enumerate(voice, 1) if level and n < audible
    ]
    sound, phase = [], 0.0
    for i in range(count):
        phase += math.tau * start * math.pow(end / start, i / count) / RATE
        sound.append(sum(level * math.sin(n * phase) for n, level in harmonics))
    return shaped(sound, decay)


def noise(
    start: float, end: float, seconds: float, decay: float = 4, attack: float = 0.003
) -> Sound:
    """A hiss, muffled above a frequency that glides from `start` to `end`."""
    dice = random.Random(1)
    count = round(seconds * RATE)
    sound, once, twice = [], 0.0, 0.0
    for i in range(count):
        follow = 1 - math.exp(
            -math.tau * start * math.pow(end / start, i / count) / RATE
        )
        once += follow * (dice.random() * 2 - 1 - once)
        twice += follow * (once - twice)
        sound.append(twice / math.sqrt(follow))
    return shaped(sound, decay, attack)


def add(track: Sound, sound: Sound, seconds: float, gain: float) -> None:
    """Mixes a sound into a track. What overhangs the end wraps round, so a loop has no seam."""
    for i, sample in enumerate(sound, round(seconds * RATE)):
        track[i % len(track)] += sample * gain


def layered(*parts: tuple[float, float, Sound]) -> Sound:
    """Mixes parts, each given as (start in seconds, gain, sound)."""
    track = [0.0] * max(round(start * RATE) + len(sound) for start, _, sound in parts)
    for start, gain, sound in parts:
        add(track, sound, start, gain)
    return track


def levelled(sound: Sound, loudness: float) -> Sound:
    """Scales the loudest 50 ms to an RMS of `loudness`, unless a peak would pass 0.7."""
    span = RATE // 20
    loudest = max(
        math.sqrt(sum(sample * sample for sample in sound[i : i + span]) / span)
        for i in range(0, len(sound), span // 4)
    )
    gain = min(loudness / loudest, 0.7 / max(map(abs, sound)))
    return [sample * gain for sample in sound]


def wav(sound: Sound) -> bytes:
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((1, 2, RATE, len(sound), "NONE", ""))
        file.writeframes(
            struct.pack(f"{len(sound)}h", *(round(s * 32767) for s in sound))
        )
    return buffer.getvalue()
