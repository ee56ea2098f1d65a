"""Writes every picture and sound. Run it through scripts/make-assets."""

import subprocess
import sys
from pathlib import Path

import classics
import effects
import keep_folk
import keep_rooms
import runner
import scenery
import snake
import synth
from pen import Picture

ASSETS = Path(__file__).resolve().parent.parent
# Dates in the file would make every run differ.
PLAIN_PNG = ["-strip", "-define", "png:exclude-chunks=date,time", "-quality", "95"]


def pipe(command: list[str], data: bytes) -> bytes:
    result = subprocess.run(command, input=data, stdout=subprocess.PIPE, check=False)
    if result.returncode != 0:
        sys.exit(f"make-assets: this command failed: {' '.join(command)}")
    return result.stdout


def render(picture: Picture, magick: str) -> bytes:
    png = pipe(["rsvg-convert"], picture.svg().encode())
    options = ["-alpha", "off"] if picture.background else []
    if picture.file.endswith(".bmp"):
        options += ["-type", "TrueColor", "bmp3:-"]
    else:
        options += [*PLAIN_PNG, "png24:-" if picture.background else "png32:-"]
    return pipe([magick, "png:-", *options], png)


def main(magick: str) -> None:
    for folder in ("pictures", "sounds"):
        (ASSETS / folder).mkdir(exist_ok=True)
    modules = (classics, keep_rooms, keep_folk, snake, runner, scenery)
    pictures: list[Picture] = [picture for module in modules for picture in module.pictures()]
    for picture in pictures:
        (ASSETS / "pictures" / picture.file).write_bytes(render(picture, magick))
    for name, sound in effects.sounds().items():
        (ASSETS / "sounds" / f"{name}.wav").write_bytes(synth.wav(sound))


if __name__ == "__main__":
    main(sys.argv[1])
