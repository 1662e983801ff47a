"""The text font, and the headline font in gold."""

from helpers.canvas import Canvas, Mask, rim, sheet, shift
from helpers.typeface import GLYPH_HEIGHT, GLYPHS, HEADLINE_HEIGHT, doubled, place
from palette import FIRE, GOLD, INK, TEXT

HEADLINE_ROWS = (10, 10, 9, 9, 9, 8, 8, 6, 6, 7, 7, 7, 8, 8, 8, 8)


def gild(canvas: Canvas, letters: Mask, top: int) -> None:
    """Paints headline-sized letters in gold."""
    canvas.fill(letters | shift(letters, 0, 1), FIRE + 2, INK)
    for down, level in enumerate(HEADLINE_ROWS):
        canvas.fill(letters & (canvas.y == top + down), GOLD + level)
    canvas.shade(rim(letters, 1, 0), -1)
    canvas.shade(rim(letters, -1, 0), 1)
    canvas.fill(rim(letters, 0, -1) & (canvas.y < top + 7), GOLD + 11)


def text_font() -> Canvas:
    cells = [Canvas(8, GLYPH_HEIGHT) for _ in range(32, 128)]
    for letter, dots in GLYPHS.items():
        picture = cells[ord(letter) - 32]
        picture.fill(place(picture, dots, 0, 0), TEXT)
    return sheet(cells, 16)


def headline_font() -> Canvas:
    cells = [Canvas(16, 18) for _ in range(32, 96)]
    for code, picture in enumerate(cells, 32):
        if not chr(code).isalnum() and chr(code) != "!":
            continue  # No headline has the rest, and they would take 4 KB of memory.
        dots = doubled(GLYPHS[chr(code)])[:HEADLINE_HEIGHT]
        gild(picture, place(picture, dots, 1 - int(dots.any(axis=0).argmax()), 1), 1)
    return sheet(cells, 16)
