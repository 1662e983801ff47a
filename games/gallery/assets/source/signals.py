"""What Endless draws to warn and to count: fuses, hearts, bullets, twinkles and points."""

import math

from helpers.canvas import Canvas, cell, grow, rim, sheet
from helpers.typeface import GLYPHS, lettering, place
from aspect import round_cell
from palette import FIRE, GOLD, GREEN, INK, RED, STEEL, WHITE
from rules import constant

SIZE = 60
FUSE_STEPS = 6
FUSE_RADII = (24.5, 18.5)
HEART = (".ooo...ooo. oWLRo.oRRDo oLRRRoRRRDo oRRRRRRRRDo .oRRRRRRDo. ..oRRRRDo.. ...oRRDo... "
         "....oDo.... .....o.....")
DIGITS = "0123456789x"


def fuse(radius: float, step: int) -> Canvas:
    """It burns anticlockwise, back to the top, and towards the end the ring flashes red."""
    pen = round_cell(SIZE)
    share = (step + 1) / (FUSE_STEPS + 0.4)
    ring = abs(pen.radius() - radius) < 1.5
    cord = ring & ((pen.angle() + math.pi / 2) % math.tau < share * math.tau)
    if step < FUSE_STEPS * 0.6:
        pen.fill(ring, RED + (5 if step % 2 else 7), INK if step % 2 else WHITE)
    pen.fill(cord, GOLD + 9, INK)
    pen.shade(rim(cord, 1, 1), -1)
    spark = pen.at(0, 0, turn=share * 360).at(0, -radius, turn=step * 30)
    pen.fill(spark.star(0, 0, 4.6, 2, 5), FIRE + 10, FIRE + 4)
    pen.fill(spark.disc(0, 0, 1.5), WHITE)
    return pen


def life(is_left: bool) -> Canvas:
    picture = cell(SIZE)
    full = {"o": RED + 3, "W": WHITE, "L": RED + 9, "R": RED + 7, "D": RED + 5}
    empty = dict.fromkeys(full, STEEL + 1) | {"o": STEEL + 4}
    picture.pattern(-5, -4, HEART, full if is_left else empty)
    return picture


def pips(bullets: int) -> Canvas:
    """The bullets in the gun, to go under the sight."""
    picture = cell(SIZE)
    chambers = constant("chambers")
    left = 1 - chambers * 3 // 2
    picture.fill(picture.box(left - 1, -1, left + chambers * 3 - 1, 2), INK)
    for number in range(chambers):
        colour = STEEL + 3 if number >= bullets else RED + 8 if bullets <= 2 else GOLD + 9
        picture.fill(picture.box(left + number * 3, 0, left + number * 3 + 1, 1), colour)
    return picture


def tag(text: str, ramp: int) -> Canvas:
    picture = cell(SIZE)
    letters = lettering(picture, text, 0, 1)
    half = int(abs(picture.x[letters]).max()) + 1
    picture.bevel(grow(picture.box(-half, 0, half, 8)), ramp + 5, INK)
    picture.fill(letters, WHITE)
    return picture


def twinkle(size: float) -> Canvas:
    pen = round_cell(SIZE)
    pen.fill(abs(pen.x) ** 0.6 + abs(pen.y) ** 0.6 < size ** 0.6, GOLD + 10, GOLD + 4)
    pen.fill(abs(pen.x) ** 0.6 + abs(pen.y) ** 0.6 < (size * 0.6) ** 0.6, WHITE)
    return pen


def temper() -> Canvas:
    """The comic strips' throbbing vein."""
    pen = round_cell(SIZE)
    for turn in range(0, 360, 90):
        pen.fill(pen.at(0, 0, turn=turn + 15).curve(2.4, 2.6, 8, 2.6, 2.6, 8, 2.6), RED + 7, INK)
    return pen


def signals() -> Canvas:
    cells = [fuse(radius, step) for radius in FUSE_RADII for step in range(FUSE_STEPS)]
    cells += [pips(bullets) for bullets in range(constant("chambers") + 1)]
    cells += [twinkle(size) for size in (4, 7, 10)]
    cells += [life(True), life(False), tag("RELOAD", RED), temper(), tag("+1 LIFE", GREEN),
              tag("SLOW", GREEN), tag("RAPID", GREEN), tag("JAMMED", RED), tag("-1 LIFE", RED)]
    return sheet(cells, FUSE_STEPS)


def points_font() -> Canvas:
    cells = [Canvas(10, 9) for _ in DIGITS]
    for digit, picture in zip(DIGITS, cells):
        shape = place(picture, GLYPHS[digit], 1, 1)
        picture.fill(grow(shape), INK)
        picture.tone(shape, GOLD, 12 - picture.y * 0.6)
    return sheet(cells, len(cells))
