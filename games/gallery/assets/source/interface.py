"""Crosshairs, markers and medals."""

import numpy as np

from helpers.canvas import Canvas, cell, grow, rim, sheet, shrink
from aspect import TALLNESS, round_cell, true_shape
from effects import miss
from palette import BRONZE, CREAM, FIRE, GOLD, GREEN, INK, PURPLE, RED, SKY, STEEL, WHITE, WOOD

SIZE = 24
BULLET = "..oco.. .ocCbo. .oCcbo. oCCcbbo oeeeeeo oGYgdeo oGYgdeo oGYgdeo oGYgdeo oeeeeeo oYGgddo"
HAND = """
....WWW......
rr.WWWs......
rrWWWWWWWWWWW
rrWWWWWssssss
rrWWWWsWW....
rrWWWWWss....
rrsWWWsWW....
...sssss.....
"""
HOLE = ".lml. looom mooow looow .mww."
TICK = "......# .....## #...##. ##.##.. .###... ..#...."
CROSS = "....... ##...## .##.##. ..###.. .##.##. ##...## ......."
RIVAL = "....... .####.. .##.##. .####.. .##.##. .##.##. ......."


def crosshair(firing: bool) -> Canvas:
    """The ring is lime, because white alone is lost against eyes and bullseyes."""
    picture = round_cell(SIZE)
    radius, inner, outer, ramp = (9.6, 7, 10, FIRE) if firing else (8.3, 5.9, 9.7, GREEN)
    ring = abs(picture.radius() - radius) < 0.95
    picture.fill(ring, ramp + 9, INK)
    picture.shade(ring & (picture.radius() < radius) & (picture.x + picture.y < 0), -1)
    picture.shade(ring & (picture.radius() > radius) & (picture.x + picture.y > 0), -2)
    reach = abs(picture.x) + abs(picture.y)
    ticks = (picture.x * picture.y == 0) & (reach >= inner) & (reach <= outer)
    picture.fill(grow(ticks) & ~ring, INK)
    picture.fill(ticks, ramp + 11)
    if firing:
        picture.fill(picture.at(0, 0, turn=45).star(0, 0, 6.5, 2.2, 4), FIRE + 10, FIRE + 5)
        picture.fill(picture.disc(0, 0, 1.5), WHITE)
    else:
        picture.fill(reach == 0, ramp + 11, INK)
    return picture


def patterned(rows: str, colours: dict[str, int]) -> Canvas:
    picture = cell(SIZE)
    lines = rows.split()
    picture.pattern(-(len(lines[0]) // 2), -(len(lines) // 2), rows, colours)
    return picture


def pointer() -> Canvas:
    picture = patterned(HAND, {"W": WHITE, "s": CREAM + 6, "r": RED + 7})
    picture.fill(grow(picture.painted()) & ~picture.painted(), INK)
    return picture


def marker(ramp: int, level: int, sign: str) -> Canvas:
    picture = cell(SIZE)
    picture.bevel(picture.oval(0, 0, 5.3 * TALLNESS, 5.3), ramp + level)
    picture.merge(patterned(sign, {"#": WHITE, "o": ramp, "r": RED + 6}))
    return picture


def faceted_star(pen: Canvas, radius: float, ramp: int, level: int, edge: int) -> None:
    shape = pen.star(0, 0, radius, radius * 0.48)
    facet = np.floor((pen.angle() + np.pi / 2) / (np.pi / 5))
    facing = (facet + np.where(facet % 2, -1.5, 2.5)) * np.pi / 5 - np.pi / 2
    pen.fill(shape, ramp, edge)
    pen.tone(shape, ramp, level - 1.9 * np.cos(facing - 0.9))


def star(earned: bool) -> Canvas:
    picture = cell(SIZE)
    shape = picture.star(0, 0.5, 7.9, 3.8)
    if earned:
        faceted_star(picture.at(0, 0.5), 7.9, GOLD, 8, GOLD + 1)
    else:
        picture.fill(shape, STEEL + 1, STEEL + 4)
    return picture


def interface() -> Canvas:
    brass = {"o": GOLD + 1, "c": BRONZE + 7, "C": BRONZE + 10, "b": BRONZE + 5, "e": GOLD + 3, "G": GOLD + 8,
             "Y": GOLD + 11, "g": GOLD + 7, "d": GOLD + 5}
    spent = {letter: STEEL + (4 if letter == "o" else 2) for letter in brass}
    hole = patterned(HOLE, {"o": INK, "l": STEEL + 2, "m": STEEL + 4, "w": CREAM + 8})
    cells = [crosshair(False), crosshair(True), *(miss(frame) for frame in range(4)), hole, pointer(),
             patterned(BULLET, brass), patterned(BULLET, spent),
             marker(STEEL, 4, "..ooooo.. .ooooooo. ooooooooo ooooooooo ooooooooo .ooooooo. ..ooooo.."),
             marker(GOLD, 7, "..#####.. .#######. ###rrr### ##rrrrr## ###rrr### .#######. ..#####.."),
             marker(GREEN, 5, TICK), marker(RED, 5, CROSS), star(True), star(False),
             marker(PURPLE, 5, RIVAL)]
    return sheet(cells, 8)


def ribbon(pen: Canvas, ramp: int) -> None:
    for flip in (True, False):
        side = pen.at(0, 0, flip=flip)
        strap = side.polygon(-15, -29.5, -5, -29.5, 5, -13, -5, -13)
        pen.bevel(strap, ramp + (4 if flip else 6), INK, 1)
        pen.fill(strap & side.line(2.2, -10.5, -30, 0, -13), CREAM + (6 if flip else 10))


def medal(metal: int, cloth: int, tips: int) -> Canvas:
    pen = true_shape(Canvas(40, 48).at(20, 31)).at(0, 0, 1.18)
    ribbon(pen, cloth)
    pen.solid(pen.oval(0, -14, 4, 3), metal, 4, 10)
    pen.solid(pen.disc(0, 0, 13.4) | pen.star(0, 0, 15.6, 12.5, tips) if tips else pen.disc(0, 0, 14.4), metal, 4, 11)
    face = pen.disc(0, 0, 10.5)
    pen.tone(face, metal, 5.3 + (pen.x + pen.y) / 11)
    pen.fill(rim(face, -1, -1), metal + 2)
    pen.fill(rim(face, 1, 1), metal + 10)
    faceted_star(pen, 9, metal, 9, metal + 3)
    pen.fill(pen.star(-8, -8, 4.2, 1.2, 4), WHITE)
    return pen


def spoon() -> Canvas:
    pen = Canvas(40, 48).at(20, 24, turn=24)
    wood = pen.oval(0, -11, 8.6, 11) | pen.line(4.6, 0, -2, 0, 20)
    pen.solid(wood, WOOD, 5, 10)
    bowl = pen.oval(0, -11.5, 6, 8.4)
    pen.tone(bowl, WOOD, 6.3 + pen.x / 3.5 + (pen.y + 11) / 7)
    pen.fill(rim(bowl, -1, -1), WOOD + 3)
    pen.fill(pen.disc(0, 18, 1), INK)
    for flip in (False, True):
        side = pen.at(0, 5, flip=flip)
        pen.bevel(side.polygon(0, 0, 4, 0, 10, 9, 6, 8, 5, 11), PURPLE + 6, INK, 1)
        loop = side.blob(-1, 0, 11, -7, 12, 4)
        pen.solid(loop, PURPLE, 6, 10)
        pen.shade(shrink(loop, 2), -3)
    pen.solid(pen.disc(0, 5, 2.2), PURPLE, 6, 10)
    return pen


def medals() -> Canvas:
    return sheet([spoon(), medal(BRONZE, GREEN, 0), medal(STEEL, SKY, 0), medal(GOLD, RED, 14)], 4)
