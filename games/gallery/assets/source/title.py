"""The title screen."""

import numpy as np

import booth
from aspect import TALLNESS, true_shape
from helpers.canvas import SCREEN, Canvas, Mask, grow, rim, shift
from characters import bandit, duck, saucer
from fonts import gild
from helpers.typeface import GLYPHS, doubled, place
from palette import CREAM, FIRE, GOLD, INK, PURPLE, RED, SKY, WHITE, WOOD
from pond import wave
from targets import Character

LETTER_WIDTHS = {"C": 26, "R": 29, "A": 29, "K": 29, "S": 25, "H": 29, "O": 42, "T": 27}
LETTER_GAP = 3
LETTER_HEIGHT = 40
MIDDLE = 159.5
ARCH = 1 / 2200  # How far the sign drops, for each squared pixel from the middle.


def stem(pen: Canvas, left: int) -> Mask:
    """An upright with slab serifs and a spur at the waist."""
    return (pen.box(left + 2, 0, left + 9, 39) | pen.box(left, 0, left + 11, 6) | pen.box(left, 33, left + 11, 39)
            | pen.polygon(left - 1, 20, left + 3, 16, left + 3, 24))


def letter_shape(pen: Canvas, letter: str) -> Mask:
    if letter == "C":
        bowl = pen.line(26, 13, 12.5, 13, 26.5) | pen.box(19, 0, 25, 14) | pen.polygon(-2.5, 20, 2, 15, 2, 25)
        return bowl & ~pen.line(8, 13, 11.5, 13, 27.5) & ~pen.box(13, 15, 30, 25)
    if letter == "R":
        bowl = pen.line(23, 10, 11, 16, 11) & (pen.x > 5) & ~(pen.line(8, 10, 11, 15, 11) & (pen.x > 9.5))
        return stem(pen, 0) | bowl | pen.polygon(12, 20, 22, 19, 27, 39, 17, 39) | pen.box(17, 33, 28, 39)
    if letter == "A":
        legs = pen.polygon(8, -0.5, 20.5, -0.5, 27, 39, 1.5, 39) | pen.box(5, 0, 15, 5) | pen.box(0, 33, 28, 39)
        return legs & ~pen.polygon(14, 9, 16.8, 22, 11.4, 22) & ~pen.box(11, 29, 17, 40)
    if letter == "K":
        arms = pen.polygon(9, 17, 18, 4, 27, 4, 18, 18, 27, 36, 17.5, 36, 12, 24, 9, 26)
        return stem(pen, 0) | arms | pen.box(16, 0, 28, 6) | pen.box(16, 33, 28, 39)
    if letter == "S":
        spine = pen.curve(8.6, 20, 8, 16, 3.7, 7, 3.7, 3, 10, 6, 17, 18, 22, 21.5, 29, 18, 35.3, 8, 35.3, 4, 31)
        return spine | pen.box(18, 0, 23, 12) | pen.box(0, 27, 5, 39)
    if letter == "H":
        return stem(pen, 0) | stem(pen.at(28, 0, flip=True), 0) | pen.box(5, 17, 23, 23)
    if letter == "T":
        arms = pen.box(0, 0, 26, 7) | pen.box(0, 0, 4, 13) | pen.box(22, 0, 26, 13)
        return arms | pen.box(9, 0, 17, 39) | pen.box(5, 33, 21, 39)
    return pen.oval(20.5, 19.5, 22, 22 / TALLNESS)


def shot_target(pen: Canvas) -> None:
    for radius, ramp, dark, light in ((15.5, RED, 4, 8), (11.5, CREAM, 7, 11), (7.5, RED, 5, 8), (3.6, CREAM, 8, 11)):
        pen.tone(pen.disc(0, 0, radius), ramp, (dark + light) / 2 - (pen.x + pen.y) * (light - dark) / 50)
    pen.fill(pen.disc(0, 0, 15.5) & ~pen.disc(0.5, 0.5, 14.6), RED + 2)
    pen.fill(pen.disc(0, 0, 2.6) | pen.star(0, 0, 6.5, 1.6, 7), INK)


def logo(canvas: Canvas) -> None:
    word = "CRACKSHOT"
    left = 160 - (sum(LETTER_WIDTHS[letter] + LETTER_GAP for letter in word) - LETTER_GAP) // 2
    pens = []
    for letter in word:
        middle = left + LETTER_WIDTHS[letter] / 2
        pens.append(canvas.at(left, 15 + round((middle - MIDDLE) ** 2 * ARCH)))
        left += LETTER_WIDTHS[letter] + LETTER_GAP
    shapes = [letter_shape(pen, letter) for pen, letter in zip(pens, word)]
    faces = np.any(shapes, axis=0)
    sides = np.any([shift(grow(faces), step // 2, step) for step in range(5)], axis=0)
    canvas.cast(sides, 2, 3)
    canvas.fill(sides, RED + 4, INK)
    canvas.shade(rim(sides, 0, 2), -2)
    for pen, letter, shape in zip(pens, word, shapes):
        pen.fill(shape, GOLD, RED + 1)
        pen.tone(shape, GOLD, 10.7 - pen.y / 7.5, 0.5)
        pen.tone(shape & (pen.y > LETTER_HEIGHT / 2 + np.sin(canvas.x / 4)), FIRE, 6 + (pen.y - 20) / 6.5, 0.5)
        pen.shade(rim(shape, 1, 1), -2)
        pen.fill(rim(shape, 0, -1) | rim(shape, -1, 0), GOLD + 11)
        if letter == "O":
            shot_target(true_shape(pen.at(20.5, 19.5)).at(0, 0, 1.16))
    for x, y in ((25, 25), (143, 16), (293, 23)):
        canvas.fill(canvas.star(x, y, 6.5, 1.4, 4), WHITE)


def marquee(canvas: Canvas) -> None:
    pen = canvas.warped(0, (canvas.x - MIDDLE) ** 2 * ARCH)
    board = grow(pen.box(7, 6, 312, 66), 4)
    canvas.cast(board, 3, 5)
    canvas.bevel(board, GOLD + 6, INK, 3)
    canvas.fill(grow(pen.box(7, 6, 312, 66), 2), RED + 3)
    inside = pen.box(12, 11, 307, 65)
    canvas.fill(inside, SKY, GOLD + 5)
    canvas.tone(inside, SKY, (pen.y - 14) / 14, 0.6)
    for x in np.linspace(8, 311, 26):
        booth.bulb(canvas, x, 6 + (x - MIDDLE) ** 2 * ARCH)
    for y in range(28, 74, 11):
        booth.bulb(canvas, 8, y)
        booth.bulb(canvas, 311, y)


def banner(canvas: Canvas) -> None:
    arched = canvas.warped(0, (canvas.x - MIDDLE) ** 2 * ARCH)
    for pen in (arched, arched.at(319, 0, flip=True)):
        tail = pen.polygon(16, 69, 50, 69, 50, 88.5, 16, 88.5, 25, 79)
        pen.cast(tail, 2, 3)
        pen.bevel(tail, RED + 4, INK, 1)
        pen.fill(tail & (abs(abs(pen.y - 79) - 8) < 0.5), GOLD + 5)
        pen.fill(pen.polygon(38, 84, 50, 84, 50, 89), RED + 1, INK)
    cloth = arched.box(38, 62, 281, 85)
    canvas.cast(cloth, 2, 3)
    canvas.fill(cloth, RED, INK)
    canvas.tone(cloth, RED, 5.6 - (abs(canvas.x - 150) / 105) ** 3 - (arched.y - 63) / 18, 0.5)
    canvas.fill(rim(cloth, 0, 1) | rim(cloth, 0, -1), GOLD + 7)
    left = 57
    for letter in "SHOOTING GALLERY":
        width = GLYPHS[letter].shape[1] * 2
        top = 67 + round((left + width / 2 - MIDDLE) ** 2 * ARCH)
        gild(canvas, place(canvas, doubled(GLYPHS[letter]), left, top), top)
        left += width + 2
    for x in (43, 270):
        canvas.pattern(x, 76, "...g... ...g... ggggggg .ggggg. ..ggg.. .gg.gg. .g...g.", {"g": GOLD + 9})


def mounted(pen: Canvas, character: Character, pose: int) -> None:
    figure = pen.layer()
    character(figure, pose)
    booth.timber(pen, pen.box(-1, 10, 1, 60), WOOD + 6, upright=True)
    pen.merge(figure, 3)


def title() -> Canvas:
    canvas = Canvas(*SCREEN)
    burst = canvas.at(MIDDLE, 128)
    rays = np.sin(burst.angle() * 18) > 0
    canvas.tone(canvas.everything, PURPLE, 6 + rays * 2 - burst.radius() / 44, 0.6)
    wave(canvas, 160, 26, 9, 4)
    mounted(true_shape(canvas.at(45, 139)).at(0, 0, 2, -6), duck, 1)
    mounted(true_shape(canvas.at(296, 119)).at(0, 0, flip=True), saucer, 0)
    mounted(true_shape(canvas.at(263, 150)).at(0, 0, 1.6, flip=True), bandit, 0)
    wave(canvas, 172, 32, 0, 5)
    marquee(canvas)
    logo(canvas)
    booth.text_strip(canvas)
    booth.panel(canvas, 100, 106, 219, 178)
    banner(canvas)
    return canvas
