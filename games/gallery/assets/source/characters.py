"""The three targets, each drawn at any scale within a radius of 21 about the origin."""

import math

import numpy as np

from helpers.canvas import Canvas, grow, rim, shift
from palette import CREAM, FIRE, GOLD, GREEN, INK, PINK, RED, SAND, SKIN, SKY, STEEL, WATER, WHITE, WOOD

STARTLED = 4  # Poses 0 to 3 are the idle loop.
DETAIL_SCALE = 0.6  # Below this, inner outlines would swallow the colours.


def seam(pen: Canvas, colour: int) -> int | None:
    return colour if pen.scale > DETAIL_SCALE else None


def bullseye(pen: Canvas) -> None:
    reach = pen.radius()
    pen.fill(reach < 5.4, RED + 7, seam(pen, RED + 1))
    pen.shade((reach < 5.4) & ~pen.disc(-1, -1, 5.6), -2)
    if pen.scale > 0.3:
        pen.fill((reach < 3.75) & (reach > (1.6 if pen.scale <= 1 else 1.85)), WHITE)


def eye(pen: Canvas, x: float, y: float, across: float, down: float, glance: float, pupil: float) -> None:
    white = pen.oval(x, y, across, down)
    pen.fill(white, WHITE, INK if pen.scale > 0.9 else None)
    if pen.scale > 1.3:
        pen.fill(rim(white, 1, 2), STEEL + 9)
    pen.fill(white & pen.oval(x + glance, y + 0.4, pupil, pupil * 1.35), INK)
    if pupil * pen.scale > 2:
        pen.fill(pen.disc(x + glance - 0.5, y - 0.4, 0.6), WHITE)


def finish(pen: Canvas) -> None:
    bullseye(pen)
    body = pen.painted() & (pen.pixels != INK)
    pen.fill(grow(body) & ~body, INK)


def duck_head(pen: Canvas, pose: int) -> None:
    gape = (0, 6, 16, 4, 30)[pose]
    tuft = pen.polygon(0, -17, -6, -18.5, -4, -15, -8, -14.5, -3, -11)
    pen.solid(pen.disc(4, -10.5, 8.6) | tuft, GOLD, 5, 10, seam(pen, GOLD + 3))
    pen.fill(pen.oval(0, -9, 2.2, 1.4), FIRE + 7)
    jaw, bill = pen.at(9, -7, turn=gape), pen.at(9, -7, turn=-gape * 0.8)
    pen.solid(jaw.blob(-1, -1, 10, 0, 9, 3.5, 0, 3.5), FIRE, 3, 6, seam(pen, FIRE + 1))
    pen.solid(bill.blob(-2, 1, 0, -4.5, 4, -2, 10, -3.5, 10.5, 1, 4, 1), FIRE, 5, 8, seam(pen, FIRE + 1))
    if pose == STARTLED:
        eye(pen, 10, -16, 3, 4, 0, 0.9)
        eye(pen, 4, -14, 4, 5, 0, 0.9)
    elif pose == 3:
        pen.fill(pen.curve(1.2, 3, -13, 5.5, -10.5, 8.5, -13), INK)
    else:
        eye(pen, 4.5, -13.4, 2.9, 3.4, 1, 1.3)


def duck(pen: Canvas, pose: int) -> None:
    body = pen.blob(-21, -9, -14, -4, -5, -5, 10, -6, 19, 2, 18, 13, 7, 19, -9, 18, -19, 9)
    pen.solid(body, GOLD, 4, 10)
    wave = pen.disc(0, 0, 19.9) & (pen.y > 14.8 - 2.8 * (1 - abs(np.sin(pen.x * 0.42 + pose * math.pi / 4))))
    pen.bevel(wave, SKY + 5, seam(pen, SKY), 1)
    pen.fill(rim(wave, 0, -1), SKY + 11)
    duck_head(pen, pose)
    wing = pen.at(-1, 4, turn=(-8, 12, 34, 12, 60)[pose])
    feathers = wing.blob(6, -4, -4, -5, -18, -5, -13, 0, -16, 2, -10, 4, -11, 7, -1, 8, 7, 4)
    pen.cast(feathers, 1, 2, 1)
    pen.solid(feathers, GOLD, 6, 11, seam(pen, GOLD + 2))
    if pen.scale > DETAIL_SCALE:
        pen.fill(wing.line(0.6, -13, 0, -8, 0) | wing.line(0.6, -10, 4, -6, 3.5), GOLD + 5)
        for x, y in ((14, 3), (13, 7), (10, 10)):
            pen.fill(pen.disc(x + 0.6, y + 0.6, 0.8), GOLD + 3)
            pen.fill(pen.disc(x, y, 0.7), GOLD + 11)
    finish(pen)


def bandit_hat(pen: Canvas) -> None:
    crown = pen.blob(-9, -8, -8, -16, -6, -21, -2, -19.5, 0, -17.5, 2, -19.5, 6, -21, 8, -16, 9, -8)
    pen.solid(crown & (pen.y < -10), CREAM, 6, 11, seam(pen, INK))
    pen.fill(crown & pen.box(-9, -14, 9, -11), RED + 6)
    pen.fill(pen.line(1, 0, -18, 0, -16), CREAM + 5)
    brim = pen.oval(0, -11.5, 16.6, 4.4) & ~pen.oval(0, -15.4, 14.2, 4.6)
    pen.fill(brim, CREAM, seam(pen, WOOD + 1))
    pen.tone(brim, CREAM, 9.4 - pen.x / 10)
    pen.shade(rim(brim, 0, 1), -2)


def bandit_mouth(pen: Canvas, pose: int) -> None:
    if pose == STARTLED:
        pen.fill(pen.oval(0, 11, 5.4, 6), RED + 1, INK)
        pen.fill(pen.oval(0, 15, 3.4, 2), PINK + 7)
    else:
        grin = pen.oval(0.5, 7, 7.4, 4.6) & (pen.y > 6)
        pen.fill(grin, WHITE, seam(pen, SKIN + 1))
        if pen.scale > DETAIL_SCALE:
            pen.fill(grin & (pen.line(0, -2, 5, -2, 12) | pen.line(0, 1, 5, 1, 12)), CREAM + 6)
            pen.fill(grin & pen.box(2, 5, 4, 12), GOLD + (10 if pose == 2 else 7))
    for flip in (False, True):
        side = pen.at(0, 5, turn=(0, 6, 0, -4, 14)[pose] * (1 if flip else -1), flip=flip)
        whisker = side.blob(0, -2, 7, -3, 12, 1.5, 16, 0, 17.5, -5, 20, 0, 15, 5.5, 7, 3, 0, 2.5)
        pen.solid(whisker, WOOD, 1, 5, None)


def bandit_eyes(pen: Canvas, pose: int) -> None:
    for side in (-1, 1):
        x = side * 8.5
        if pose == STARTLED:
            eye(pen, x, -5, 4.2, 5.3, 0, 0.9)
        elif pose == 3:
            pen.fill(pen.line(1, x - 2.5, -4, x + 2.5, -4), STEEL + 8)
        else:
            eye(pen, x, -3.9, 3.1, 2.7, (1, 1, -1)[pose], 1.1)
            pen.fill(pen.line(1.2, x + side * 3, -7.6, x - side * 3.5, -5.8), INK)


def bandit(pen: Canvas, pose: int) -> None:
    flutter = (0, 1, 2, 1, -1)[pose]
    pen.solid(pen.blob(-8, 10, -17, 11, -12, 17 - flutter), SKY, 5, 9, seam(pen, INK))
    pen.solid(pen.blob(-15, 4, 15, 4, 15, 13, 7, 17, 2, 21, -4, 18, -14, 14), SKY, 4, 9, seam(pen, INK))
    if pen.scale > DETAIL_SCALE:
        for x, y in ((-9, 14), (-4, 16), (1, 18), (6, 16), (10, 14)):
            pen.fill(pen.disc(x, y, 0.65), WHITE)
    pen.solid(pen.oval(-15, -1, 2.6, 3.4) | pen.oval(15, -1, 2.6, 3.4), SKIN, 5, 8, seam(pen, INK))
    face = (pen.oval(0, -2, 14.4, 12.4) | pen.oval(0, 4, 12.5, 10.4)) & ((pen.y > -10) | (pose == STARTLED))
    pen.solid(face, SKIN, 6, 10, seam(pen, INK))
    pen.fill(face & (pen.y > 9) & ~shift(face, 0, -2), SAND + 8)
    pen.fill(face & (pen.oval(-8, -4.5, 8, 4.8) | pen.oval(8, -4.5, 8, 4.8)), STEEL + 2)
    bandit_mouth(pen, pose)
    if pose == STARTLED:
        bandit_hat(pen.at(0, -3, turn=-7))
        bandit_eyes(pen, pose)
    else:
        bandit_eyes(pen, pose)
        bandit_hat(pen)
    finish(pen)


def pilot(pen: Canvas, pose: int) -> None:
    sway = (0, 1, 0, -1, 0)[pose]
    for side in (-1, 1):
        pen.fill(pen.line(1, side * 2, -13, side * 4 + sway, -17), GREEN + 7)
        pen.fill(pen.disc(side * 3.5 + sway, -17.5, 1), PINK + 8)
    pen.solid(pen.oval(0, -9, 9.4, 6.4), GREEN, 6, 10, seam(pen, GREEN + 1))
    for x in (-3.5, 3.5):
        if pose == STARTLED:
            eye(pen, x * 1.15, -12, 3.6, 5.2, 0, 0.9)
        elif pose == 3:
            pen.fill(pen.line(1, x - 1.5, -10, x + 1.5, -10), GREEN + 1)
        else:
            pen.fill(pen.oval(x, -10.5, 2.6, 2.9), WHITE, seam(pen, GREEN + 4))
            pen.fill(pen.oval(x + (1, 1, 0)[pose], -10, 1, 1.5), INK)


def saucer(pen: Canvas, pose: int) -> None:
    jet = (19.5, 17.5, 20, 18, 16)[pose]
    pen.solid(pen.blob(-7, 10, 7, 10, 5, 17, 0, jet + 1.5, -5, 17), FIRE, 6, 9, None)
    pen.fill(pen.oval(0, 13, 2.6, jet - 15), FIRE + 11)
    for side in (-1, 1):
        pen.fill(pen.line(2, side * 9, 9, side * 12, 14), STEEL + 7, seam(pen, INK))
        pen.solid(pen.oval(side * 11.5, 15, 3, 1.6), GOLD, 6, 10, seam(pen, INK))
    pen.solid(pen.oval(0, 7, 13, 6.5), STEEL, 4, 9, seam(pen, INK))
    dome = pen.oval(0, -6.5, 13.5, 13.4) & (pen.y < 0)
    pen.tone(dome, WATER, 3.5 + (pen.at(1, -6).radius() / 13) ** 4 * 4)
    pen.fill(dome & ~pen.oval(0, -6.5, 12.5, 12.4), WATER + 10)
    pilot(pen, pose)
    pen.fill(pen.curve(1.2, -10.5, -9, -10, -13, -7, -16), WHITE)
    hull = pen.oval(0, 2.5, 19.8, 8) & ~pen.oval(0, -7, 13, 3.6)
    pen.solid(hull, STEEL, 6, 11, seam(pen, INK))
    band = hull & ~pen.oval(0, -1.5, 21, 7)
    pen.tone(band, PINK, 6 - pen.x / 11)
    pen.shade(rim(band, 0, 1), -2)
    if pen.scale > DETAIL_SCALE:
        for number, (x, y) in enumerate(((-15, 5), (-10, 7), (-5, 8), (5, 8), (10, 7), (15, 5))):
            lamp = pen.disc(x + math.copysign(0.5, x), y + 0.5, 1.2)
            pen.fill(lamp, GOLD + 10 if (number - pose) % 4 < 2 else PINK + 2)
    finish(pen)
