"""Lays every picture out on one labelled page."""

from pen import CREAM, Picture, place

WIDTH = 1280
GAP = 16
LABEL_HEIGHT = 20
LETTER_WIDTH = 7


def contact_sheet(pictures: list[Picture]) -> Picture:
    body = ""
    x, y, row_height = GAP, GAP, 0
    for picture in sorted(pictures, key=lambda p: (p.width > 400, p.height)):
        scale = min(1, 400 / picture.width)
        name = picture.file.split(".")[0]
        width = max(round(picture.width * scale), len(name) * LETTER_WIDTH)
        if x + width + GAP > WIDTH:
            x, y, row_height = GAP, y + row_height + GAP, 0
        body += (
            f'<text x="{x}" y="{y + 10}" fill="{CREAM}" font-family="sans-serif"'
            f' font-size="12">{name}</text>'
        ) + place(picture.svg(), x, y + LABEL_HEIGHT, scale=scale)
        x += width + GAP
        row_height = max(row_height, round(picture.height * scale) + LABEL_HEIGHT)
    return Picture(
        "contact-sheet.png", WIDTH, y + row_height + GAP, body, background="#4b4a70"
    )
