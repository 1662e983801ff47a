"""Endless's other targets. Each has a row of cells: two growing in, three idle and three struck."""

import math
from collections.abc import Callable

import numpy as np

from helpers.canvas import Canvas, cell, grow, rim, sheet, shrink
from helpers.typeface import lettering
from aspect import round_cell, true_shape
from characters import STARTLED, bandit, bullseye, saucer, seam
from palette import (BRONZE, CLEAR, CREAM, FIRE, GOLD, GREEN, INK, PINK, PURPLE, RED, SKIN, SKY,
                     STEEL, WATER, WHITE, WOOD)
from targets import SIZE, Character, glint, shattered

COLUMNS = 8
STILL = (0, 0, 0)
RUNT_SCALE = 0.72
Ending = Callable[[Character], list[Canvas]]


def outline(pen: Canvas, colour: int = INK) -> None:
    body = pen.painted() if colour != INK else pen.painted() & (pen.pixels != INK)
    pen.fill(grow(body) & ~body, colour)


def posed(character: Character, pose: int, scale: float = 1, turn: float = 0) -> Canvas:
    picture = cell(SIZE)
    character(true_shape(picture).at(0, 0, scale, turn), pose)
    return picture


def duckling(pen: Canvas, pose: int) -> None:
    """Still in half of its egg."""
    for flip in (False, True):
        wing = pen.at(0, 0, flip=flip).at(8, -1, turn=(25, -10, -40, 0, -60)[pose])
        pen.solid(wing.oval(3, 0, 5, 2.8), GOLD, 6, 10, seam(pen, INK))
    tuft = pen.polygon(-3, -12, -3, -17.5, 0, -14, 3, -17.5, 3, -12)
    pen.solid(pen.oval(0, -6, 9.6, 9) | pen.disc(0, 2, 9) | tuft, GOLD, 6, 11, seam(pen, INK))
    shell = pen.oval(0, 2, 11.5, 13) & (pen.y > 0.5 + 2.6 * abs(pen.x / 2.6 % 2 - 1))
    pen.solid(shell, CREAM, 6, 11, seam(pen, INK))
    for x in (-4, 4):
        pen.fill(pen.oval(x, -9.6, 2.6, 3), WHITE)
        pen.fill(pen.oval(x * 0.85, -9.2, 1.3, 1.9), INK)
    pen.solid(pen.oval(0, -5.2, 5, 1.9), FIRE, 5, 8, None)
    bullseye(pen.at(0, 1.2, 0.8))
    outline(pen)


def kid_bandit(pen: Canvas, pose: int) -> None:
    bandit(pen.at(0, 0, RUNT_SCALE), pose)
    recolour(pen, SKY, RED)


def scout(pen: Canvas, pose: int) -> None:
    saucer(pen.at(0, 0, RUNT_SCALE), pose)
    recolour(pen, PINK, FIRE)


def recolour(pen: Canvas, old: int, new: int) -> None:
    mask = (pen.pixels >= old) & (pen.pixels < old + 12)
    pen.pixels[mask] = pen.pixels[mask] - old + new


def egg(pen: Canvas, pose: int) -> None:
    pen = pen.at(0, 0, turn=(-28, 0, 28, 0, 0)[pose])
    shell = pen.warped(pen.x * pen.y / 52, 0).oval(0, 0, 10.5, 13.5)
    pen.solid(shell, CREAM, 5, 11)
    for x, y, size in ((-5, 3, 2.2), (3, -7, 1.8), (5, 5, 2.6), (-2, 9, 1.6), (0, -1, 1.4)):
        pen.fill(pen.disc(x, y, size) & shrink(shell), GREEN + 6)
    pen.fill(pen.line(1.6, -5, -4, -3, -8), WHITE)


def dynamite(pen: Canvas, pose: int) -> None:
    pen = pen.at(0, 0, turn=(-35, 0, 35, 0, 0)[pose])
    pen.fill(pen.curve(1.4, 0, -8, 0, -12, 3, -13), CREAM + 8, INK)
    for x in (-5.5, 5.5, 0):
        pen.solid(pen.line(5.6, x, -6, x, 10), RED, 4, 9)
    pen.fill(pen.box(-8, 0, 8, 2.5), GOLD + 8, seam(pen, INK))
    pen.fill(pen.at(4, -13, turn=pose * 25).star(0, 0, 5, 2, 5), FIRE + 10, FIRE + 5)


def plasma(pen: Canvas, pose: int) -> None:
    pen.fill(pen.at(0, 0, turn=pose * 15).star(0, 0, 15, 9.5, 8), GREEN + 5, INK)
    glow = 12 - pen.at(-1, -1).radius() / (1.9, 2.2, 2.5, 2, 2)[pose]
    pen.tone(pen.disc(0, 0, 10.4), GREEN, glow)
    pen.fill(pen.disc(-1, -1, 3.4), WHITE)


def plead(pen: Canvas, paws: int, pose: int) -> None:
    """Every friend holds the same sign, and has a glow that no foe has."""
    sign = pen.at(0, 13.9 if pose == STARTLED else 11.5)
    board = sign.box(-13, -6, 13, 6)
    pen.fill(board, WHITE, INK)
    pen.fill(rim(board, 0, 1), CREAM + 7)
    if pen.scale == 1:
        rows = np.nonzero(board)[0]
        pen.fill(lettering(cell(SIZE), "NO!", 0, int(rows.min()) + 2 - SIZE // 2), SKY + 3)
    for x in (-14, 14):
        pen.solid(sign.disc(x, -1, 3), paws, 7, 10)
    outline(pen)
    outline(pen, RED + 7 if pose == STARTLED else WATER + 11)
    outline(pen, RED + 4 if pose == STARTLED else SKY + 7)


def kind_eyes(pen: Canvas, spread: float, y: float, pose: int) -> None:
    for x in (-spread, spread):
        if pose == STARTLED:
            pen.fill(pen.line(1.2, x - 2, y - 2, x + 2, y + 2), INK)
            pen.fill(pen.line(1.2, x - 2, y + 2, x + 2, y - 2), INK)
        elif pose == 2:
            pen.fill(pen.curve(1.3, x - 2.4, y + 1, x, y - 2, x + 2.4, y + 1), INK)
        else:
            pen.fill(pen.oval(x, y, 2.3, 3), INK)
            pen.fill(pen.disc(x - 0.8, y - 1.1, 0.95), WHITE)


def kitten(pen: Canvas, pose: int) -> None:
    for flip in (False, True):
        side = pen.at(0, 0, flip=flip)
        pen.solid(side.polygon(3, -14, 13, -22, 13.5, -7), STEEL, 7, 10)
        pen.fill(side.polygon(7, -14, 11.5, -18.5, 11.8, -11), PINK + 8)
    pen.solid(pen.oval(0, -5.5, 14, 11.5), STEEL, 7, 11)
    for x in (-3, 0, 3):
        pen.fill(pen.line(1, x, -16, x * 0.8, -12.5), STEEL + 5)
    kind_eyes(pen, 6, -6.5, pose)
    pen.fill(pen.polygon(-2.2, -3.4, 2.2, -3.4, 0, -0.2), PINK + 6)
    for side_x in (-1, 1):
        pen.fill(pen.curve(1.2, 0, -1, side_x * 1.5, 2.2, side_x * 4, 0.6), STEEL + 3)
        pen.fill(pen.oval(side_x * 9.5, -1.5, 2.2, 1.4), PINK + 9)
    plead(pen, STEEL, pose)


def granny(pen: Canvas, pose: int) -> None:
    bonnet = pen.at(0, -6)
    pen.solid(bonnet.radius() < 15 + 0.8 * np.cos(bonnet.angle() * 14), PINK, 7, 11)
    pen.solid(pen.disc(0, -6, 11.6), STEEL, 8, 11, seam(pen, PINK + 4))
    pen.solid(pen.oval(0, -3.5, 9.8, 9.4), SKIN, 8, 11, seam(pen, SKIN + 4))
    for x in (-4.6, 4.6):
        pen.fill(pen.disc(x, -5.5, 3.7), SKY + 11, seam(pen, GOLD + 4))
        pen.fill(pen.oval(x * 1.45, 0.6, 1.8, 1.2), PINK + 8)
    kind_eyes(pen.at(0, -5.5, 0.8), 5.7, 0, pose)
    pen.fill(pen.curve(1.2, -3, 1, 0, 4, 3, 1), RED + 4)
    plead(pen, SKIN, pose)


def astronaut(pen: Canvas, pose: int) -> None:
    pen.fill(pen.line(1, 13, -8, 15, -18), STEEL + 8, INK)
    pen.fill(pen.disc(15, -18, 1.7), PINK + 7, INK)
    pen.solid(pen.box(-15, -9, 15, -2), STEEL, 5, 9)
    pen.solid(pen.disc(0, -6.5, 13.8), STEEL, 8, 11)
    visor = pen.oval(0, -5.5, 10.4, 9)
    pen.solid(visor, SKIN, 7, 11, seam(pen, SKY + 3))
    pen.fill(visor & (pen.y < -10.5 + np.sin(pen.x * 0.9)), BRONZE + 5)
    kind_eyes(pen.at(0, -5.8, 0.85), 5.2, 0, pose)
    pen.fill(pen.curve(1.2, -3, -0.6, 0, 2.4, 3, -0.6), RED + 4)
    plead(pen, STEEL, pose)


def plate(pen: Canvas, pose: int) -> None:
    pen.solid(pen.disc(0, 0, 12.6), CREAM, 7, 11)
    band = pen.disc(0, 0, 10.6) & ~pen.disc(0, 0, 7.4)
    pen.tone(band, SKY, 5 - (pen.x + pen.y) / 9)
    pen.fill(band & (np.cos(pen.angle() * 6) > 0.8), SKY + 10)
    bullseye(pen.at(0, 0, 0.8))


def keg(pen: Canvas, pose: int) -> None:
    pen.fill(pen.curve(1.4, 0, -11, 0, -16, 4, -16), CREAM + 8, INK)
    body = pen.oval(0, 1, 14.4, 21) & pen.box(-20, -12, 20, 14)
    pen.solid(body, RED, 3, 8)
    pen.shade(body & (np.rint(pen.x * pen.scale) % 5 == 2), -1)
    pen.tone(body & (abs(abs(pen.y - 1) - 9) < 1.4), STEEL, 7 - pen.x / 5)
    if pen.scale == 1:
        pen.fill(lettering(cell(SIZE), "TNT", 0, -2), GOLD + 10, RED + 1)
    pen.fill(pen.at(5, -16).star(0, 0, 4.6, 1.9, 5), FIRE + 10, FIRE + 5)


def coin(pen: Canvas, pose: int) -> None:
    width = (1, 0.8, 0.5, 1, 1)[pose]
    face = pen.warped(pen.x * (1 - 1 / width), 0)
    pen.solid(face.disc(0, 0, 11.6) | face.disc(2 / width - 2, 0, 11.6), GOLD, 5, 11)
    pen.tone(face.disc(0, 0, 8.6), GOLD, 6.4 + (pen.x + pen.y) / 11)
    pen.fill(face.star(0, 0.4, 7.6, 3.4), GOLD + 11, seam(pen, GOLD + 4))


def heart(pen: Canvas, pose: int) -> None:
    lobes = pen.disc(-5.4, -4, 6.6) | pen.disc(5.4, -4, 6.6)
    pen.solid(lobes | pen.polygon(-11, 0, 0, -3, 11, 0, 0, 12.5), RED, 5, 9)
    pen.fill(pen.curve(1.6, -9, -4, -8, -7.5, -5, -8), WHITE)
    outline(pen, GOLD + 10)


def clock(pen: Canvas, pose: int) -> None:
    pen = pen.at(0, 1)
    for side in (-1, 1):
        pen.solid(pen.disc(side * 7.5, -9.5, 4), GOLD, 6, 11)
        pen.fill(pen.line(2, side * 6, 8, side * 8.5, 12), GOLD + 7, INK)
    pen.solid(pen.disc(0, 0, 10.8), SKY, 4, 9)
    pen.fill(pen.disc(0, 0, 7.6), WHITE, seam(pen, SKY + 2))
    pen.fill(pen.line(1.3, 0, -6, 0, 0, 4, 2), INK)
    outline(pen, GOLD + 10)


def belt(pen: Canvas, pose: int) -> None:
    pen = pen.at(0, 0, turn=-10)
    for x in (-8, 0, 8):
        pen.solid(pen.oval(x, -4, 3, 7.5), BRONZE, 6, 10)
        pen.solid(pen.box(x - 2.6, -3, x + 2.6, 10), GOLD, 6, 11)
    pen.bevel(pen.box(-13, 2, 13, 5), WOOD + 5, INK)
    outline(pen, GOLD + 10)


def armour(pen: Canvas, pose: int) -> None:
    """It is worn over a target, whose bullseye shows through the hole."""
    shape = pen.disc(0, 0, 21.4) & (pen.y > 0.5 - abs(pen.x) / 9) | pen.disc(0, 0, 8.8)
    hole = pen.disc(0, 0, 6.4)
    pen.solid(shape, STEEL, 4, 10)
    pen.shade(shape & ~shrink(shape, 2), 1)
    pen.shade(shape & (abs(pen.x) < 0.5), -2)
    for turn in range(14, 180, 30) if pen.scale == 1 else ():
        stud = pen.at(0, 0, turn=turn)
        pen.fill(stud.disc(17.5, 0, 1.5), STEEL + 2)
        pen.fill(stud.at(17.5, 0, turn=-turn).disc(-0.5, -0.6, 1), WHITE)
    pen.fill(hole, INK)
    pen.fill(shrink(hole), CLEAR)


def shatters(character: Character) -> list[Canvas]:
    return [shattered(posed(character, STARTLED), frame, GOLD + 10) for frame in (0, 2, 4)]


def sparkles(character: Character) -> list[Canvas]:
    cells = [cell(SIZE) for _ in range(3)]
    for frame, picture in enumerate(cells):
        for number in range(8):
            glint(picture, (number + frame / 3) * math.tau / 8, 9 + frame * 5, 2.5 - frame * 0.5,
                  GOLD + 10)
    return cells


def reels(character: Character) -> list[Canvas]:
    return [posed(character, STARTLED)] * 3


def tumbles(character: Character) -> list[Canvas]:
    fall = ((0.9, 25), (0.75, 70), (0.55, 130))
    return [posed(character, 0, scale, turn) for scale, turn in fall]


def row(character: Character, ending: Ending,
        poses: tuple[int, int, int] = (0, 1, 2)) -> list[Canvas]:
    """Equal cells share their memory, of which Endless has little to spare."""
    growing = [posed(character, 0, scale) for scale in (0.35, 0.68)]
    return growing + [posed(character, pose) for pose in poses] + ending(character)


def cast(runt: Character, missile: Character, friend: Character) -> Canvas:
    return sheet(row(runt, shatters) + row(missile, shatters) + row(friend, reels, (0, 0, 2)),
                 COLUMNS)


def trinkets() -> Canvas:
    cells = row(plate, shatters, STILL) + row(keg, sparkles, STILL) + row(coin, sparkles)
    for prize in (heart, clock, belt):
        cells += row(prize, sparkles, STILL)
    return sheet(cells + row(armour, tumbles), COLUMNS)


def splat(ramp: int, level: int, core: int) -> Canvas:
    """What a foe leaves on the player's own window."""
    pen = round_cell(80)
    edge = 21 + 6 * np.sin(pen.angle() * 7) + 3.5 * np.sin(pen.angle() * 4 + 1)
    shape = pen.radius() < edge
    for x, length in ((-13, 34), (3, 40), (15, 30)):
        shape |= pen.line(4, x, 0, x, length - 3) | pen.disc(x, length - 3, 3.2)
    for x, y, size in ((-33, -12, 3), (31, -20, 3.6), (35, 9, 2.4), (-19, -31, 2.6), (-30, 20, 2)):
        shape |= pen.disc(x, y, size)
    pen.bevel(shape, ramp + level, ramp + level - 6)
    pen.solid(pen.disc(-1, -1, 11), core, 6, 10, core + 4)
    pen.fill(pen.curve(2, -8, -2, -7, -7, -2, -8), WHITE)
    return pen


def cracked_glass() -> Canvas:
    pen = round_cell(80)
    cracks = pen.star(0, 0, 15, 7, 9)
    for number, reach in enumerate((36, 27, 38, 30, 35, 26, 37)):
        spoke = pen.at(0, 0, turn=number * 51 + 10)
        cracks |= spoke.line(1.4, 0, 0, 16, 1.5, 22, -1.5, reach, 1)
        cracks |= spoke.line(1.2, 16, 1.5, 11 + number % 3, 12.5 + number % 3)
    pen.fill(cracks, WHITE, SKY + 6)
    pen.fill(pen.star(0, 0, 8, 5.4, 7), INK, PURPLE + 2)
    return pen


def splats() -> Canvas:
    return sheet([splat(CREAM, 10, GOLD), cracked_glass(), splat(GREEN, 7, GREEN)], 3)
