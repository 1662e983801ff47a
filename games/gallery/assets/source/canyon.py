"""Level 2: a desert town at sunset. `stir` is 0, or a pose of scenery that has been shot."""

import numpy as np

import booth
from aspect import true_shape
from characters import eye
from helpers.canvas import SCREEN, Canvas, Mask, rim, shrink
from helpers.typeface import lettering
from palette import (BRONZE, CREAM, DUSK, FIRE, GLOW, GOLD, HILL, INK, PINK, RED, ROCK, SAND, SKY, STEEL, STEPS,
                     WHITE, WOOD)

HORIZON = 124
SUN = (172, 112)
HORSESHOE = """
ooooo...ooooo
oWWso...oWWso
.oWso...oWso.
oWdso...oWdso
oWso.....oWso
oWdo.....odso
oWso.....oWso
oWdso...oWdso
.oWsWoooWsso.
..ossWdWsso..
...ooooooo...
"""


def sky(canvas: Canvas) -> None:
    """DUSK and GLOW are neighbours in the palette, and serve here as one long ramp."""
    sun = canvas.at(*SUN)
    level = 0.5 + canvas.y / 8.4 + 6 * np.exp(-np.hypot(sun.x / 2, sun.y) / 36)
    canvas.tone(canvas.everything, DUSK, level, 0.7, STEPS * 2)
    for x, y in np.random.default_rng(4).integers((0, 0), (320, 34), (26, 2)):
        canvas.fill(canvas.box(x, y, x, y), DUSK + 11)
    canvas.tone(true_shape(sun).disc(0, 0, 25.4), GLOW, 11.3 - (sun.y + 20) / 12, 0.5)
    for x, y, length in ((70, 42, 56), (236, 36, 62), (150, 62, 44), (268, 68, 40), (204, 97, 30), (132, 88, 26)):
        pen = canvas.at(x, y)
        bank = pen.oval(0, 0, length, 2.2) | pen.oval(length * 0.4, 3, length * 0.7, 1.5)
        bank |= (pen.y < 1) & (pen.y > -length / 7 * (1 - (pen.x / length / 0.75) ** 2) + 2.5 * pen.noise(x, 5, 30))
        canvas.tone(bank, DUSK, level - 2, 0.4, STEPS * 2)
        canvas.tone(rim(bank, 0, 2), DUSK, level + 3, 0, STEPS * 2)
        canvas.tone(rim(bank, 0, 1), DUSK, level + 6, 0, STEPS * 2)


def mesa(canvas: Canvas, shape: Mask, level: float, sunward: int) -> None:
    canvas.tone(shape, ROCK, level + np.clip((canvas.y - 96) / 24, -0.2, 2), 0.4)
    canvas.shade(shape & (canvas.noise(3, 2.5, 20) > 0.3) & (canvas.y < 104 + 5 * canvas.noise(4, 4, 90)), -1)
    canvas.shade(shape & (canvas.noise(5, 40, 1.4) > 0.55), -1)
    canvas.shade(rim(shape, 3 * sunward, 0), 1)
    canvas.shade(rim(shape, sunward, -1), 3)


def land(canvas: Canvas) -> None:
    rough = canvas.warped(1.3 * canvas.noise(1, 9, 3), 0)
    far = rough.polygon(110, 126, 126, 116, 128, 108, 140, 108, 143, 117, 160, 122, 178, 121, 188, 118, 190, 111, 193,
                        111, 194, 117, 200, 116, 202, 109, 216, 109, 220, 126)
    canvas.fill(far, GLOW + 2)
    mesa(canvas, rough.polygon(40, 126, 62, 100, 66, 74, 72, 70, 100, 70, 104, 76, 106, 100, 112, 102, 113, 84, 117,
                               82, 119, 104, 130, 116, 150, 126), 5.6, 1)
    mesa(canvas, rough.polygon(196, 126, 214, 112, 220, 102, 221, 88, 225, 88, 227, 101, 234, 101, 236, 80, 241, 76,
                               270, 76, 274, 100, 310, 126) | rough.oval(223, 84, 6, 3.6), 5.6, -1)
    ground = canvas.y >= HORIZON
    depth = np.maximum(canvas.y - HORIZON, 0)
    middle = SUN[0] - depth * 0.3 + 9 * np.sin(depth / 9)
    trail = abs(canvas.x - middle) < 5 + depth * 1.15 + 3 * canvas.noise(2, 6, 1.5)
    canvas.tone(ground, SAND, 6.8 - depth / 19 + trail * 1.5 + 0.5 * canvas.noise(6, 26, 2), 0.4)
    for x, y in np.random.default_rng(2).integers((0, 130), (320, 176), (44, 2)):
        size = (y - 118) / 26
        canvas.shade(canvas.oval(x, y + 1, size * 1.5, size * 0.6), -2)
        canvas.shade(canvas.oval(x, y, size, size * 0.6), 1)


def cactus(pen: Canvas, stir: int = 0) -> None:
    left, right = ((0, 0), (14, 7), (10, 11))[stir]  # it puts its hands up
    shape = pen.line(7, 0, 0, 0, -34) | pen.curve(5, 0, -12, -10, -12, -10, -17, -10, -25 - left)
    shape = (shape | pen.curve(5, 0, -17, 9, -17, 9, -22, 9, -29 - right)) & (pen.y < 1)
    pen.shade(pen.polygon(-4, 0, 4, 0, 12, 12, 2, 12), -1)
    if pen.scale < 0.6:
        pen.fill(shape, ROCK + 4)
        return
    pen.solid(shape, HILL, 0, 4, ROCK)
    pen.shade(shape & (np.rint(pen.x * pen.scale) % 3 == 0), -1)
    pen.pattern(-2, -40, "p.p.p .pgp. ..p..", {"p": PINK + 7, "g": GOLD + 9})
    for x in (-2.6, 2.6) if stir else ():
        eye(pen, x, -29, 2.6, 3, 0, 1)
        pen.fill(pen.oval(0, -22, 1.8, 0.8 + stir * 0.8), INK)


def facade(canvas: Canvas, shape: Mask, sunward: int) -> None:
    canvas.fill(shape, SAND + 3, ROCK)
    canvas.shade(shape & (canvas.noise(9, 14, 2) > 0.35), 1)
    canvas.shade(shape & (canvas.y % 4 == 0), -1)
    canvas.fill(rim(shape, 0, -2), SAND + 5)
    canvas.fill(rim(shape, sunward, -1), ROCK + 9)


def window(pen: Canvas) -> None:
    pen.fill(pen.box(-5, -7, 5, 7) | pen.box(-6, 7, 6, 7), SAND + 5, ROCK + 1)
    pen.tone(pen.box(-4, -6, 4, 6), BRONZE, 7 + pen.y / 5)
    pen.fill(pen.box(-4, -6, 4, 6) & (abs(pen.x) > 3.2 + pen.y * 0.45), RED + 3)
    pen.fill(pen.box(0, -6, 0, 6) | pen.box(-4, 0, 4, 0), ROCK + 2)


def signboard(pen: Canvas, text: str, half: int) -> None:
    board = pen.box(-half, -6, half, 6)
    pen.cast(board, 1, 2)
    pen.bevel(board, ROCK + 3, ROCK)
    pen.fill(lettering(pen, text, 0, -3), SAND + 9)


def porch(pen: Canvas, half: int) -> None:
    pen.shade(pen.box(-half + 4, 0, half - 4, 10), -1)
    for x in (-half + 2, half - 2):
        pen.bevel(pen.box(x - 1, 0, x + 1, 30), SAND + 4, ROCK)
    roof = pen.polygon(-half + 3, -5, half - 3, -5, half + 3, 2, -half - 3, 2)
    pen.bevel(roof, ROCK + 5, ROCK)
    pen.shade(roof & (pen.x % 4 == 0), -1)
    pen.shade(pen.polygon(-half, 33, half, 33, half * 0.7, 44, -half * 1.4, 44), -1)
    booth.timber(pen, pen.box(-half - 2, 30, half + 2, 33), SAND + 4)


def saloon(pen: Canvas, stir: int) -> None:
    facade(pen, pen.box(-30, -80, 28, 0) | pen.box(-32, -82, 30, -79) | pen.box(-20, -88, 20, -80)
           | pen.oval(0, -88, 11, 6), 1)
    signboard(pen.at(-22, -72, turn=(0, 20, 13)[stir]).at(22, 0), "SALOON", 24)
    for x, y in ((-13, -52), (13, -52), (-19, -16), (17, -16)):
        window(pen.at(x, y))
    pen.tone(pen.box(-8, -25, 6, -1), BRONZE, 4.5 - pen.y / 12)
    doors = pen.box(-8, -20, 6, -6) & (pen.x != -1) & (pen.y > -21 + abs(pen.x + 1) * 0.5)
    pen.fill(doors, SAND + 4, ROCK + 1)
    pen.shade(doors & (pen.y % 2 == 0), -2)
    porch(pen.at(0, -31), 32)


def jail(pen: Canvas, stir: int) -> None:
    tower = pen.at(8, -58)
    pen.fill(tower.line(2, -9, -18, -13, 10) | tower.line(2, 9, -18, 13, 10)
             | tower.line(1, -9, -16, 11, -2, -11, -2, 9, -16), ROCK + 1)
    tank = tower.box(-12, -40, 12, -19)
    pen.solid(tank, ROCK, 2, 6, ROCK)
    pen.shade(tank & (tower.x % 4 == 0), -1)
    pen.fill(tank & (tower.y % 12 == 0), ROCK + 1)
    pen.bevel(tower.polygon(-16, -40, 0, -50, 16, -40), ROCK + 4, ROCK, 3)
    pen.fill(tower.curve(1, -10, -28, -20, -28, -23, 0) & ((tower.y % 4 != 0) | (tower.y < -20)), STEEL + 7)
    pen.fill(tower.disc(-9.5, -28, 1.2), INK)
    for number, (x, y) in enumerate(((-4, -33), (3, -25), (-8, -23)) if stir else ()):
        reach = 10 + stir * 4 + number * 2
        jet = tower.curve(2, x, y, x - reach * 0.8, y - 4, x - reach - 3, y + 9 + stir * 3)
        pen.fill(jet, SKY + 9, SKY + 4)
        pen.fill(jet & ((tower.x + stir * 2) % 5 < 1), WHITE)
    facade(pen, pen.box(-25, -54, 30, 0) | pen.box(-27, -56, 30, -53) | pen.box(-14, -60, 14, -54), -1)
    signboard(pen.at(0, -46), "JAIL", 17)
    pen.fill(pen.box(-18, -23, -4, -11), ROCK, SAND + 5)
    pen.pattern(-15, -19, "www.www wkw.wkw", {"w": CREAM + 9, "k": INK})
    pen.fill(pen.box(-18, -23, -4, -11) & (pen.x % 4 == 0), STEEL + 4)
    pen.bevel(pen.box(4, -24, 17, -1), ROCK + 3, ROCK, 1)
    pen.pattern(8, -19, "..g.. ggggg .ggg. .g.g.", {"g": GOLD + 6})
    porch(pen.at(0, -31), 29)


def vulture(pen: Canvas, stir: int) -> None:
    pen = pen.at(0, -(0, 6, 5)[stir])
    for flip in (False, True) if stir else ():
        wing = pen.at(-2, -9, flip=flip).at(0, 0, turn=(0, -35, 15)[stir])
        pen.solid(wing.polygon(0, -4, 11, -6, 21, -2, 16, 0, 18, 3, 12, 2, 12, 6, 7, 3, 0, 4), STEEL, 1, 5)
    pen.solid(pen.blob(-9, 3, -8, -12, 0, -17, 6, -10, 4, -2), STEEL, 0, 3)
    pen.fill(pen.curve(2, 3, -13, 7, -20, 10, -15), PINK + 7, INK)
    pen.solid(pen.oval(3, -12, 3, 2), CREAM, 5, 9, None)
    pen.fill(pen.disc(10, -15, 2.3), PINK + 7, INK)
    pen.pattern(10, -16, "wk... ..gg. ..ggg ....g", {"w": WHITE, "k": INK, "g": GOLD + 7})
    pen.fill(pen.box(-1, -2, -1, 0) | pen.box(2, -2, 2, 0), GOLD + 6)


def skull(pen: Canvas, stir: int) -> None:
    pen.shade(pen.oval(1, 5, 12, 2.5), -2)
    pen = pen.at(0, -(0, 10, 10)[stir], turn=(0, -18, 18)[stir])
    for side in (-1, 1):
        pen.fill(pen.curve(1.8, side * 4, -3, side * 11, -3, side * 11, -9), CREAM + 7, ROCK + 1)
    pen.solid(pen.blob(-7, -6, 7, -6, 5, 2, 3, 7, -3, 7, -5, 2), CREAM, 4, 9, ROCK + 1)
    pen.pattern(-3, -2, "kk...kk kk...kk ....... ....... ....... ..k.k..", {"k": RED + 7 if stir else ROCK + 1})


def tumbleweed(pen: Canvas, stir: int) -> None:
    pen.shade(pen.oval(-3, 9, 11, 2.4), -2)
    pen = pen.at(0, -(0, 12, 5)[stir], turn=stir * 70)
    for colour, turns in ((SAND + 2, (20, 80, 140)), (SAND + 9, (0, 55, 125))):
        for turn in turns:
            twig = pen.at(0, 0, turn=turn)
            loop = twig.oval(turn % 3 - 1, 0, 8.5, 4 + turn % 4)
            pen.fill(loop & ~shrink(loop) & (pen.noise(turn, 3, 3) > -0.4), colour)


def wheel(pen: Canvas) -> None:
    spokes = (abs(np.sin(pen.angle() * 5)) * pen.radius() < 3.6) & pen.disc(0, 0, 12)
    pen.fill(spokes, WOOD + 5, ROCK)
    pen.solid(abs(pen.radius() - 13) < 1.6, WOOD, 3, 8, ROCK)
    pen.solid(pen.disc(0, 0, 2.6), STEEL, 2, 7, ROCK)


def dynamite(pen: Canvas, stir: int) -> None:
    if stir:
        fire = true_shape(pen.at(0, -6)).at(0, 0, (0, 1, 0.85)[stir], stir * 20)
        for outer, colour in ((28, FIRE + 4), (23, FIRE + 8), (16, FIRE + 11)):
            pen.fill(fire.star(0, 0, outer, outer * 0.6, 9), colour)
    booth.timber(pen, pen.box(-14, -7, 14, 8), WOOD + 5)
    pen.fill(lettering(pen, "TNT", 0, -3), RED + 1)
    for x, turn in ((-6, -14), (0, 4), (6, 20)):
        stick = pen.at(x, -8, turn=turn)
        pen.fill(stick.line(1, 0, -5, 1, -9), CREAM + 6)
        pen.solid(stick.box(-1, -6, 1, 2) & (pen.y < -8), RED, 4, 8)


def lantern(pen: Canvas) -> None:
    pen.fill(pen.line(1, 0, -14, 0, -5), INK)
    for reach in (12, 8):
        pen.shade(pen.radius() + pen.threshold * 3 < reach, 1)
    pen.solid(pen.oval(0, 0, 3.4, 4.5), FIRE, 7, 10)
    pen.fill(pen.oval(0, 1, 1.2, 2.4), WHITE)
    pen.bevel(pen.box(-3, 4, 3, 5) | pen.polygon(-4, -3, 0, -8, 4.5, -3), STEEL + 2, INK)


def rafters(canvas: Canvas) -> None:
    for x in range(0, 320, 16):
        pen = canvas.at(x + 8, 7)
        flag = pen.polygon(-6.5, 0, 6.5, 0, 0, 12)
        pen.bevel(flag, (RED + 5, CREAM + 7, HILL + 4, GOLD + 5)[x // 16 % 4], ROCK, 1)
    for pen in (canvas, canvas.at(319, 0, flip=True)):
        lantern(pen.at(40, 25))
        booth.timber(pen, pen.line(5, 2, 30, 28, 4), WOOD + 4)
        booth.timber(pen, pen.box(0, 0, 4, 180), WOOD + 4, upright=True)
    booth.timber(canvas, canvas.y < 8, WOOD + 5)
    canvas.pattern(154, 1, HORSESHOE, {"o": INK, "W": STEEL + 10, "s": STEEL + 7, "d": STEEL + 4})


def canyon(stir: int = 0) -> Canvas:
    canvas = Canvas(*SCREEN)
    sky(canvas)
    land(canvas)
    for x, y, scale in ((138, 130, 0.36), (205, 128, 0.28), (104, 134, 0.45), (226, 136, 0.5)):
        cactus(canvas.at(x, y, scale, flip=x < SUN[0]))
    tumbleweed(canvas.at(146, 164), stir)
    saloon(canvas.at(33, 152), stir)
    jail(canvas.at(290, 152), stir)
    vulture(canvas.at(32, 57), stir)
    cactus(canvas.at(82, 176, 0.9, flip=True), stir)
    skull(canvas.at(204, 167), stir)
    wheel(true_shape(canvas.at(24, 168)).at(0, 0, 1.1))
    dynamite(canvas.at(276, 169), stir)
    rafters(canvas)
    booth.counter(canvas, WOOD + 5, BRONZE)
    return canvas
