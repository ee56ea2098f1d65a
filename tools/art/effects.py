"""The sound effects."""

from collections.abc import Sequence

from synth import BELL, BRASS, FLUTE, REED, Sound, layered, levelled, noise, pitch, tone

LOUDNESS = 0.24


def jingle(notes: str, gap: float, ring: float, voice: Sequence[float]) -> Sound:
    """Notes `gap` seconds apart. The last rings for `ring` seconds."""
    pitches = [pitch(note) for note in notes.split()]
    lengths = [gap * 1.5] * (len(pitches) - 1) + [ring]
    played = enumerate(zip(pitches, lengths, strict=True))
    return layered(
        *((i * gap, 1, tone(hz, hz, length, voice)) for i, (hz, length) in played)
    )


def sounds() -> dict[str, Sound]:
    fanfare = layered(
        (0, 1, jingle("G4 C5 E5 G5 E5 A5 B5 C6", 0.09, 0.55, BRASS)),
        (0.63, 0.5, jingle("E5", 0, 0.55, FLUTE)),
        (0.63, 0.6, jingle("C4", 0, 0.55, FLUTE)),
    )
    gulps = [
        (i * 0.09, 1.0, tone(220 + 70 * i, 480 + 130 * i, 0.08, FLUTE, 2))
        for i in range(4)
    ]
    raw = {
        "pop": layered(
            (0, 1, tone(330, 1150, 0.1, decay=3)), (0, 0.4, noise(4000, 1500, 0.025))
        ),
        "explosion": layered(
            (0, 2, noise(2400, 90, 0.75)), (0, 0.7, tone(130, 35, 0.5))
        ),
        "bounce": tone(190, 430, 0.15, FLUTE),
        "coin": jingle("G5 D6 G6", 0.05, 0.26, BELL),
        "eat": layered(
            (0, 0.8, noise(3500, 900, 0.05)),
            (0, 1, tone(330, 500, 0.07, FLUTE, 2)),
            (0.07, 1, tone(500, 840, 0.1, FLUTE)),
        ),
        "crash": layered(
            (0, 1.8, noise(3200, 250, 0.4)), (0, 0.7, tone(260, 55, 0.42, REED))
        ),
        "select": jingle("E5 A5", 0.045, 0.09, FLUTE),
        "win": fanfare,
        "jump": tone(260, 760, 0.18, REED, 2),
        "land": layered(
            (0, 1, tone(190, 70, 0.1, FLUTE)), (0, 0.9, noise(1100, 300, 0.08))
        ),
        "swing": noise(700, 3600, 0.17, 2.5, 0.07),
        "hit": layered(
            (0, 1.4, noise(4500, 700, 0.08)), (0, 1, tone(440, 130, 0.14, REED))
        ),
        "hurt": layered(
            (0, 1, tone(520, 330, 0.1, BRASS, 1)), (0.09, 1, tone(380, 140, 0.2, BRASS))
        ),
        "drink": layered(*gulps, (0.36, 0.7, jingle("C6", 0, 0.18, BELL))),
        "unlock": layered(
            (0, 1.5, noise(5000, 2000, 0.03)),
            (0.07, 1.5, noise(2500, 700, 0.05)),
            (0.14, 0.8, jingle("D5 A5 D6", 0.07, 0.3, BELL)),
        ),
        "shoot": tone(1400, 260, 0.16, REED),
        "crack": layered(
            (0, 1.6, noise(5200, 300, 0.22)), (0, 0.5, tone(900, 140, 0.14, BELL))
        ),
        "boing": layered(
            (0, 1, tone(240, 130, 0.05, FLUTE, 1)),
            (0.04, 1, tone(150, 900, 0.2, FLUTE, 2)),
        ),
    }
    return {name: levelled(sound, LOUDNESS) for name, sound in raw.items()}
