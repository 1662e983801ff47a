"""The three bosses. Each has four cells: open, throwing, hurt and guarded.

To save memory, the middle two hold only what must be drawn over the first.
"""

from collections.abc import Callable

import numpy as np

from helpers.canvas import STEPS, Canvas, Mask, grow, rim, sheet, shrink
from aspect import true_shape
from cast import dynamite, egg, outline, plasma
from characters import bullseye, eye
from palette import (BRONZE, CLEAR, CREAM, FIRE, GOLD, GREEN, INK, NIGHT, PINK, PURPLE, RED, SKIN,
                     SKY, STEEL, WATER, WHITE, palette_bytes)
from rules import stage

OPEN, THROWING, HURT, GUARDED = range(4)
WIDTH, HEIGHT, MIDDLE = 112, 96, 52
SCALE = 2
Boss = Callable[[Canvas, int], None]


def rivet(pen: Canvas, x: float, y: float) -> None:
    pen.fill(pen.disc(x + 0.25, y + 0.3, 0.8), STEEL + 2)
    pen.fill(pen.disc(x, y, 0.6), STEEL + 11)


def glare(pen: Canvas, x: float, y: float, size: float, pose: int, brow: int) -> None:
    """An eye under a scowl, or wide open if he is hurt."""
    side = 1 if x > 0 else -1
    if pose == HURT:
        eye(pen, x, y - 0.6, size * 1.15, size * 1.4, 0, 0.6)
        return
    eye(pen, x, y, size, size, -side * 0.4, 1.1)
    scowl = pen.line(1.7, x + side * size * 1.2, y - size * 1.3, x - side * size, y - size * 0.5)
    pen.fill(scowl, brow)


def bicorne(pen: Canvas) -> None:
    pen.solid(pen.blob(2, -7, 4, -13.5, 11, -12.5, 13, -8, 8, -9), RED, 5, 9)
    hat = pen.blob(-23, 3, -12, -2, -7, -10.5, 7, -10.5, 12, -2, 23, 3, 10, 2, 0, 0.6, -10, 2)
    pen.solid(hat, NIGHT, 4, 11)
    pen.fill(rim(hat, 0, -2), GOLD + 8)
    pen.fill(rim(hat, 0, 1), GOLD + 5)
    anchor = pen.line(0.9, 0, -7.4, 0, -1.4) | pen.line(0.8, -1.6, -6, 1.6, -6)
    pen.fill(anchor | pen.curve(0.9, -3, -3.6, -2, -1.4, 2, -1.4, 3, -3.6), GOLD + 10)


def tub(pen: Canvas) -> None:
    hull = pen.oval(0, 10, 22, 13) & pen.box(-24, 12, 24, 21)
    pen.solid(hull, STEEL, 3, 9)
    pen.solid(pen.line(2.6, -22.5, 12, 22.5, 12), STEEL, 6, 11)
    for x in (-13.0, 0, 13):
        pen.solid(pen.disc(x, 16.6, 2.3), GOLD, 5, 10)
        pen.fill(pen.disc(x, 16.6, 1.2), WATER + 2)
    for x in (-18, -6.5, 6.5, 18):
        rivet(pen, x, 15.4)
    foam = pen.oval(0, 21, 23, 4) & (pen.y > 20.6 - 1.8 * abs(np.sin(pen.x * 0.55))) & (pen.y < 23)
    pen.bevel(foam, SKY + 6, SKY + 1, 1)
    pen.fill(rim(foam, 0, -1), WHITE)


def admiral(pen: Canvas, pose: int) -> None:
    if pose == GUARDED:
        lid = pen.oval(0, 12, 20, 24) & (pen.y < 12)
        pen.solid(lid, STEEL, 3, 10)
        pen.shade(lid & (abs(np.hypot(pen.x * 2, (pen.y - 12) * 0.85) - 21) < 0.6), -2)
        for x, y in ((-16.0, 8.0), (-8, 8), (0, 8), (8, 8), (16, 8), (-14, -1), (14, -1)):
            rivet(pen, x, y)
        pen.fill(pen.line(7, -6.5, 0, 6.5, 0), INK, STEEL + 10)
        for x in (-3.6, 3.6):
            pen.fill(pen.oval(x * 1.2, 0, 3, 2.5) & (pen.y > 0.2 - abs(pen.x) / 3), GOLD + 10)
            pen.fill(pen.oval(x, 0.4, 0.9, 1.4), INK)
        bicorne(pen.at(0, -11, 0.85, -6))
        tub(pen)
        return
    for flip in (False, True):
        wing = pen.at(0, 0, flip=flip).at(11, 1.5, turn=38 if flip else -62)
        pen.solid(wing.blob(6, -3, 15, -4, 13, -1, 16, 1, 12, 2, 13, 4.5, 6, 3), GOLD, 6, 11)
        pen.solid(wing.line(6, 0, 0, 5, 0), SKY, 1, 5)
    pen.solid(pen.oval(0, 7, 14.5, 11.5) & (pen.y < 13), SKY, 1, 5)
    pen.fill(pen.line(3, -9, -1, 10, 12) & pen.oval(0, 7, 14, 11), RED + 5, RED + 1)
    for x in (-11.5, 11.5):
        fringe = pen.box(x - 3, 0, x + 3, 2.4)
        pen.fill(fringe, GOLD + 8, INK)
        pen.shade(fringe & (np.rint(pen.x * SCALE) % 2 == 0), -3)
        pen.solid(pen.oval(x, -0.8, 4.2, 1.9), GOLD, 6, 11)
    pen.solid(pen.oval(0, -9.5, 10.6, 9.4) | pen.oval(0, -6, 11.8, 6), GOLD, 5, 11)
    gape = {OPEN: 0.0, THROWING: 1.4, HURT: 2.6}[pose]
    pen.solid(pen.oval(0, -3.6 + gape / 2, 6.4, 2.4 + gape / 2), FIRE, 3, 6)
    if gape:
        pen.fill(pen.oval(0, -3.8 + gape / 3, 4.6, 1 + gape / 2), RED + 1)
    pen.solid(pen.oval(0, -5.2, 8.4, 2) | pen.oval(0, -6.6, 4, 2.4), FIRE, 5, 9)
    pen.fill(pen.disc(-1.3, -7, 0.5) | pen.disc(1.3, -7, 0.5), FIRE + 2)
    pen.fill(pen.curve(0.5, 8, -10, 11, -6, 10, -2), BRONZE + 4)
    pen.fill(pen.disc(4.8, -11.4, 3.9), BRONZE + 7, INK)
    for x in (-4.8, 4.8):
        glare(pen, x, -11, 2.7, pose, FIRE + 1)
    bicorne(pen.at(0, -16.6, 0.92))
    tub(pen)
    pen.solid(pen.star(0, 6, 6.8, 4.6, 10), GOLD, 6, 11)
    if pose == THROWING:
        egg(pen.at(20, -15, 0.42), 2)


def stetson(pen: Canvas) -> None:
    crown = pen.blob(-11, 1, -10, -8, -7, -12.5, -2, -11, 0, -9.5, 2, -11, 7, -12.5, 10, -8, 11, 1)
    pen.solid(crown, STEEL, 0, 5)
    pen.fill(crown & pen.box(-12, -4, 12, -2), RED + 5)
    pen.solid(pen.star(0, -4, 3.6, 1.6), GOLD, 7, 11)
    brim = pen.oval(0, -2.4, 24, 6) & ~pen.oval(0, -7, 21, 6.2)
    pen.solid(brim, STEEL, 1, 6)
    pen.fill(rim(brim, 0, 1), CREAM + 8)


def fist(pen: Canvas) -> None:
    pen.solid(pen.disc(0, 0, 3.5), SKIN, 5, 10)
    for y in (-1.1, 1.1):
        pen.fill(pen.line(0.5, -2.6, y, 0.6, y), SKIN + 3)


def revolver(pen: Canvas) -> None:
    pen.solid(pen.box(-0.7, -16, 0.7, -5) | pen.box(1, -15.6, 1.5, -15), STEEL, 5, 11)
    pen.solid(pen.line(5, 0, -6.5, 0, -4), STEEL, 4, 10)
    pen.fill(pen.line(0.5, -1, -7.5, -1, -4) | pen.line(0.5, 1, -7.5, 1, -4), STEEL + 2)
    fist(pen)


def safe_door(pen: Canvas) -> None:
    door = pen.box(-19, -4, 19, 21)
    pen.bevel(door, STEEL + 5, INK, 3)
    panel = pen.box(-15.5, -0.5, 15.5, 17.5)
    pen.tone(panel, GREEN, 3.4 - (pen.x + pen.y) / 18)
    pen.fill(panel & ~shrink(panel), GOLD + 7)
    for x in (-17.6, 17.6):
        for y in (-2, 5, 12, 19.4):
            rivet(pen, x, y)
    wheel = pen.at(0, 8)
    for turn in range(0, 180, 60):
        pen.solid(wheel.at(0, 0, turn=turn + 15).line(1.5, -8, 0, 8, 0), STEEL, 7, 11)
    pen.solid(abs(wheel.radius() - 5.4) < 0.9, STEEL, 6, 11)
    pen.solid(wheel.disc(0, 0, 2), GOLD, 6, 11)
    for flip in (False, True):
        fist(pen.at(0, 0, flip=flip).at(20.5, 7))


def bart(pen: Canvas, pose: int) -> None:
    pen.solid(pen.blob(-17, 6, 17, 6, 17, 16, 7, 20, 0, 24, -7, 20, -17, 16), RED, 3, 8)
    for x, y in ((-13, 15), (13, 15), (-6, 19), (6, 19), (0, 21.4)):
        pen.fill(pen.disc(x, y, 0.7), WHITE)
    pen.solid(pen.oval(-15, -3, 2.6, 3.6) | pen.oval(15, -3, 2.6, 3.6), SKIN, 4, 8)
    pen.solid(pen.oval(0, -3, 14.6, 14) | pen.oval(0, 6, 14.4, 11), SKIN, 5, 10)
    jaw = pen.at(0, 5)
    beard = (jaw.radius() < 13.6 + 0.7 * np.cos(jaw.angle() * 22)) & (pen.y > 3 - pen.x ** 2 / 60)
    pen.solid(beard, BRONZE, 1, 5)
    if pose == HURT:
        pen.fill(pen.oval(0, 11, 5, 4.6), RED + 1, INK)
        pen.fill(pen.oval(0, 13.6, 3, 1.6), PINK + 7)
    else:
        grin = pen.oval(0, 7, 8.4, 6) & (pen.y > 7)
        pen.fill(grin, WHITE, INK)
        pen.fill(grin & (np.rint(pen.x * SCALE) % 5 == 0), CREAM + 5)
        pen.fill(grin & pen.box(3.2, 7, 4.3, 13), GOLD + 8)
    for flip in (False, True):
        side = pen.at(0, 4.6, flip=flip)
        pen.solid(side.blob(0, -2.4, 7, -3, 13, 1, 16, -1, 17, -5.5, 20, 0, 15, 5.5, 7, 3, 0, 2.4),
                  FIRE, 1, 5)
    pen.fill(pen.line(0.9, -14, -4, -6, -7, 8, -13), INK)
    pen.solid(pen.oval(-6.8, -6, 4, 3.6), STEEL, 0, 3)
    glare(pen, 6.8, -6, 3, pose, BRONZE + 1)
    pen.fill(pen.line(0.6, 11, -3.6, 9, 0) | pen.line(0.6, 9, -2.6, 11.4, -1.2), SKIN + 3)
    stetson(pen.at(0, -13.6))
    if pose == GUARDED:
        safe_door(pen.at(0, 2.6))
        return
    revolver(pen.at(0, 0, flip=True).at(20, 15, turn=10))
    if pose == THROWING:
        dynamite(pen.at(20.5, -3, 0.62), 1)
    fist(pen.at(20.5, 5))


def bubble(pen: Canvas) -> None:
    """Solid, since a screen of dots would be slow to draw."""
    colours = np.frombuffer(palette_bytes(), dtype=np.uint8).reshape(-1, 3)
    brightness = (colours @ np.array([0.3, 0.55, 0.15]) / 255)[pen.pixels]
    ball: Mask = pen.oval(0, -1.5, 25, 25)
    glow = (pen.at(0, -1.5).radius() / 25) ** 8 * 6
    pen.fill(~ball, CLEAR)
    pen.tone(ball, WATER, np.minimum(1.5 + brightness * 8 + glow, STEPS - 2))
    pen.fill(ball & ~shrink(ball), WATER + 11)
    pen.fill(pen.curve(1.3, -19.5, -7, -17, -16, -9, -21.4), WHITE)


def queen(pen: Canvas, pose: int) -> None:
    for x, sway in ((-12.0, -4), (12, 4), (-5, -2), (5, 2)):
        arm = pen.curve(2.6, x, 12, x - sway / 2, 17, x + sway, 21, x + sway * 1.8, 18.5)
        pen.solid(arm, GREEN, 4, 9)
    dome = pen.oval(0, -3, 16.5, 19) & (pen.y < 4)
    pen.fill(dome, PURPLE, INK)
    pen.tone(dome, PURPLE, 2 + (pen.at(1, -3).radius() / 17) ** 4 * 3)
    pen.fill(dome & ~shrink(dome), WATER + 10)
    brain = pen.oval(-4.6, -13, 7.4, 6) | pen.oval(4.6, -13, 7.4, 6)
    pen.solid(brain, PINK, 6, 11, PINK + 2)
    pen.shade(shrink(brain) & (abs(pen.noise(3, 2.6, 2.6)) < 0.14), -3)
    pen.solid(pen.oval(0, -5.5, 10.6, 6.4) | pen.oval(0, -2, 7, 6), GREEN, 5, 10, GREEN + 1)
    for x in (-5.6, 5.6):
        glare(pen, x, -6, 2.6, pose, PURPLE + 3)
    eye(pen, 0, -9.4, 2, 3 if pose == HURT else 2.2, 0, 0.9)
    pen.solid(pen.oval(0, -0.8, 3.6, 1.5 if pose == OPEN else 2.4), RED, 5, 9, RED + 1)
    pen.fill(pen.oval(0, -0.8, 2.4, 0.4 if pose in (OPEN, GUARDED) else 1.2), INK)
    pen.fill(pen.curve(1, -14, -5, -13.5, -12, -10, -17), WHITE)
    crown = pen.at(0, -20)
    pen.solid(crown.polygon(-6, 0.6, -8, -6.4, -3.4, -3.4, 0, -8, 3.4, -3.4, 8, -6.4, 6, 0.6),
              GOLD, 6, 11)
    pen.fill(crown.disc(0, -2, 1.2), RED + 7, GOLD + 3)
    hull = pen.oval(0, 7, 24, 8) & ~pen.oval(0, -1, 16, 3.6)
    pen.solid(hull, PURPLE, 4, 10)
    band = hull & ~pen.oval(0, 3.4, 26, 7.4)
    pen.tone(band, GOLD, 7 - pen.x / 12)
    pen.shade(rim(band, 0, 2), -2)
    for x, y in ((-19, 6), (-14, 7.4), (-9, 8.2), (9, 8.2), (14, 7.4), (19, 6)):
        pen.solid(pen.disc(x, y, 1.4), RED if pose == HURT else WATER, 7, 11, PURPLE + 2)
    pen.solid(pen.disc(0, 8.4, 5.6), GOLD, 5, 11)
    if pose == THROWING:
        for x in (-20.5, 20.5):
            pen.solid(pen.curve(2, x * 0.85, 4, x * 1.1, -1, x, -6), GREEN, 4, 9)
            plasma(pen.at(x, -9, 0.34), 0)
    if pose == GUARDED:
        bubble(pen)


def boss_sheet(boss: Boss, stage_name: str) -> Canvas:
    rule = stage(stage_name)["boss"]
    cells = [Canvas(WIDTH, HEIGHT).at(WIDTH // 2, MIDDLE) for _ in range(GUARDED + 1)]
    for pose, picture in enumerate(cells):
        boss(true_shape(picture).at(0, 0, SCALE), pose)
        if pose != GUARDED:
            heart = true_shape(picture.at(*rule["heart"]))
            bullseye(heart.at(0, 0, (rule["bullseye"] + 0.4) / 5.4))
        outline(picture)
    for picture in cells[THROWING], cells[HURT]:
        differs = picture.pixels != cells[OPEN].pixels
        picture.fill(~shrink(grow(differs, 2), 2) & ~differs, CLEAR)
    return sheet(cells, len(cells))
