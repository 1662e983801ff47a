"""Level 1: the duck booth, with plywood scenery. `stir` is 0, or a pose of scenery that has been shot."""

import numpy as np

import booth
from aspect import true_shape
from helpers.canvas import SCREEN, Canvas, grow, rim, shrink
from characters import eye
from helpers.typeface import lettering
from palette import CREAM, FIRE, GOLD, GREEN, HILL, INK, PINK, RED, SKIN, SKY, STEEL, WATER, WOOD

PEAKS = ((26, 82), (124, 80), (152, 77), (184, 88), (286, 80))


def cloud(pen: Canvas) -> None:
    shape = (pen.disc(-13, 1, 7) | pen.disc(-2, -4, 10) | pen.disc(10, 0, 8) | pen.line(8, -21, 4, 20, 4)) & (pen.y < 8)
    for x in (-12, 10):
        string = pen.at(round(x * pen.scale) / pen.scale, 0)
        pen.fill(string.line(0, 0, -90, 0, 0), SKY + 4)
    pen.cast(shape, 3, 3, 1)
    pen.solid(shape, SKY, 9, 11, SKY + 6)


def sun(pen: Canvas, stir: int) -> None:
    pen.fill(pen.line(0, 0, -60, 0, 0), SKY + 4)
    pen = true_shape(pen).at(0, 0, 1.1)
    rays = pen.at(0, 0, turn=stir * 10).star(0, 0, 20, 13, 12)
    pen.cast(rays, 3, 3, 1)
    pen.bevel(rays, SKIN + 8, SKIN + 6, 1)
    pen.solid(pen.disc(0, 0, 12.4), SKIN, 8, 11, SKIN + 7)
    if stir:
        for x in (-4.5, 4.5):
            eye(pen, x, -2, 3.2, 4, (0, -1, 1)[stir], 1)
        pen.fill(pen.oval(0, 7, 2.6, 3), RED + 2)
        pen = pen.at(0, -10, turn=(0, -16, 12)[stir])
    shades = (pen.oval(-5, -3, 4.4, 4.6) | pen.oval(5, -3, 4.4, 4.6) | pen.box(-11, -4, 11, -4)) & (pen.y > -5)
    pen.fill(shades, SKY + 3)
    pen.fill(pen.line(1, -7, -1, -5, -3) | pen.line(1, 3, -1, 5, -3), SKY + 8)
    if not stir:
        pen.fill(pen.curve(1.2, -5, 5, 0, 9, 6, 4), SKIN + 4)


def tree(pen: Canvas) -> None:
    pen.bevel(pen.polygon(-1.5, -10, 1.5, -10, 2.5, 1, -2.5, 1), WOOD + 6, HILL + 2, 1)
    pen.cast(pen.disc(0, -14, 10), 2, 2, 1)
    for x, y, size in ((0, -20, 6.5), (-6, -14, 6), (6, -14, 6), (0, -12, 6)):
        pen.solid(pen.disc(x, y, size), HILL, 3, 7, HILL + 2)
    for x, y in ((-6, -15), (2, -21), (7, -13), (-1, -11)):
        pen.fill(pen.disc(x + 0.5, y + 0.5, 1), RED + 9)


def windmill(pen: Canvas, stir: int) -> None:
    pen.solid(pen.polygon(-5, -24, 5, -24, 9, 2, -9, 2), CREAM, 5, 9, HILL + 3)
    pen.solid(pen.oval(0, -24, 6.5, 7) & (pen.y < -23), SKIN, 4, 7, SKIN + 3)
    pen.fill(pen.line(4, 0, -4, 0, 2) & (pen.y < 2) | pen.box(-1, -14, 1, -11), CREAM + 3)
    for turn in range(45, 360, 90):
        sail = true_shape(pen.at(0, -25)).at(0, 0, 1.1, turn + stir * 30)
        pen.fill(sail.box(6, -2, 19, 2), CREAM + 9, CREAM + 4)
        pen.fill(sail.box(6, -2, 19, 2) & (sail.x % 4 < 1), CREAM + 6)
        pen.fill(sail.line(1.2, 0, 0, 20, 0), SKIN + 3)


def barn(pen: Canvas, stir: int) -> None:
    pen.solid(pen.line(8, 16, -17, 16, 0) & (pen.y < 2), STEEL, 6, 10, HILL + 3)
    pen.bevel(pen.polygon(-12, 2, -12, -10, -8, -17, 0, -21, 8, -17, 12, -10, 12, 2), SKIN + 4, HILL + 3, 1)
    pen.shade(pen.box(-11, -10, 11, 1) & (pen.x % 3 == 0), -1)
    pen.fill(pen.line(2, -13, -9, -8, -17, 0, -21, 8, -17, 13, -9), CREAM + 8)
    pen.fill(pen.line(1, -5, 1, -5, -9, 5, -9, 5, 1, -5, -9) | pen.line(1, -5, 1, 5, -9), CREAM + 8)
    pen.fill(pen.box(-1, -16, 1, -13), SKIN + 2)
    if stir:
        pen.fill(pen.box(-5, -9, 5, 1), INK)
        for side in (-1, 1):
            pen.bevel(pen.box(side * 9 - 2, -9, side * 9 + 2, 1), CREAM + 8, SKIN + 2)
        pig = pen.at(0, -5, 1.15, (0, -12, 12)[stir])
        ears = pig.polygon(-7, -8, -1, -4, -6, 0) | pig.polygon(7, -8, 1, -4, 6, 0)
        pen.solid(pig.oval(0, 0, 6.4, 5.2) | ears, PINK, 7, 10, PINK + 2)
        pen.fill(pig.oval(0, 1.8, 3, 2), PINK + 6)
        pen.fill(pig.disc(-3, -1.6, 0.9) | pig.disc(3, -1.6, 0.9) | pig.disc(-1, 2, 0.6) | pig.disc(1, 2, 0.6), INK)


def sheep(pen: Canvas) -> None:
    pen.pattern(0, 0, ".wwww.... wwwwwwdd. wwwwwwddd swwwss.d. .ssss.... .d..d.... .d..d....",
                {"w": CREAM + 10, "s": CREAM + 7, "d": HILL + 1})


def hills(canvas: Canvas, stir: int) -> None:
    far = canvas.y > np.min([top + np.hypot(canvas.x - x, 2) * 0.7 for x, top in PEAKS], axis=0)
    canvas.tone(far, STEEL, 6.6 + (canvas.y - 80) / 20, 0.4)
    canvas.fill(far & (canvas.y < 86 + 2 * np.sin(canvas.x * 0.8)), STEEL + 10)
    canvas.shade(rim(far, 4, -1), -1)
    for x, top, across, level in ((160, 103, 95, 9), (250, 94, 85, 8), (60, 98, 90, 7), (190, 117, 110, 6)):
        hill = canvas.oval(x, top + 50, across, 50)
        canvas.cast(hill, 2, -2, 1)
        canvas.tone(hill, HILL, level + 0.4 - (canvas.y - top) / 18, 0.4)
        canvas.shade(hill & (canvas.noise(x, 2, 1) > 0.78), -1)
        canvas.fill(rim(hill, 0, -1), HILL + level + 2)
    windmill(canvas.at(224, 100), stir)
    barn(canvas.at(82, 103), stir)
    for x, y, scale in ((48, 106, 0.9), (119, 114, 0.7), (176, 106, 0.55), (187, 107, 0.45), (276, 110, 1)):
        tree(canvas.at(x, y, scale))
    for x, y in ((58, 110), (94, 112), (76, 115), (198, 108)):
        sheep(canvas.at(x, y))
    fence = canvas.box(160, 117, 320, 130) & ((canvas.x % 5 == 0) | (canvas.y == 119) | (canvas.y == 122))
    canvas.cast(fence, 1, 1)
    canvas.fill(fence, HILL + 11)


def wave(canvas: Canvas, top: int, length: int, offset: int, level: int) -> None:
    """A plywood strip of curling crests."""
    pen = canvas.at(0, top)
    pen.x = (canvas.x + offset) % length * 32 / length
    pen.y = pen.y * 32 / length
    water = (pen.y > 8) | (pen.y > 8 * (1 - np.sin(np.minimum(pen.x, 27) / 21 * np.pi / 2) ** 2))
    water &= ~(pen.oval(28, 5.2, 6.4, 3.9) | (pen.x > 27) & (pen.y < 8))
    canvas.cast(water, 2, -2, 1)
    canvas.fill(water, WATER, WATER + level - 3)
    canvas.tone(water, WATER, level + 0.8 - pen.y / 10, 0.4)
    canvas.shade(rim(water, 0, -3), 1)
    canvas.fill(rim(water, 0, -1), WATER + min(level + 4, 11))
    canvas.shade(water & pen.curve(1, 6, 13, 12, 11, 16, 6, 19, 6), 1)


def boat(pen: Canvas) -> None:
    pen.fill(pen.line(2, 0, 0, 0, 20), WOOD + 5)
    pen.bevel(pen.polygon(1, -24, 1, -5, 13, -5), CREAM + 9, WATER + 4, 1)
    pen.bevel(pen.polygon(-1, -20, -1, -5, -10, -5), SKIN + 8, WATER + 4, 1)
    pen.solid(pen.polygon(-14, -3, 15, -3, 10, 4, -10, 4), SKIN, 3, 6, WATER + 3)


def fish(pen: Canvas) -> None:
    pen.fill(pen.line(2, 0, 0, 5, 20), WOOD + 6, WOOD + 2)
    pen.solid(pen.polygon(-5, 0, -15, -6, -12, 0, -15, 6) | pen.oval(-1, -5, 4, 3), PINK, 4, 7, PINK + 1)
    pen.solid(pen.oval(1, 0, 9, 5.4), PINK, 5, 9, PINK + 1)
    pen.fill(pen.curve(1, 1, -3, -1, 0, 1, 3), PINK + 4)
    pen.fill(pen.disc(5, -1, 2.2), CREAM + 11)
    pen.fill(pen.disc(5.5, -1, 1.1), INK)


def reeds(pen: Canvas) -> None:
    for lean, height in ((-11, 24), (12, 27), (-5, 33), (7, 20)):
        pen.solid(pen.blob(-2, 4, lean * 0.2 - 2, -height * 0.6, lean * 1.2, -height - 4, lean * 0.3 + 2,
                           -height * 0.5, 3, 4), GREEN, 3, 7, GREEN + 1)
    for lean, height in ((-4, 34), (4, 40)):
        stalk = pen.at(0, 0, turn=lean * 2)
        pen.fill(stalk.line(1, 0, 0, 0, -height - 4), GREEN + 3)
        pen.solid(stalk.line(3.6, 0, 8 - height, 0, -height), WOOD, 3, 8, WOOD + 1)


def frog(pen: Canvas, stir: int) -> None:
    """Has been shot at before, and has brought a helmet and a white flag."""
    pole = pen.at(11, 4, turn=(0, -22, 14)[stir]).at(-11, -4)
    pen.fill(pole.line(1, 11, 4, 15, -18), WOOD + 8, WOOD + 1)
    flag = pole.warped(0, 1.3 * np.sin(pen.x / 2)).box(16, -18, 27, -11)
    pen.fill(flag, CREAM, CREAM + 1)
    pen.tone(flag, CREAM, 9.5 - 1.5 * np.cos(pen.x / 2))
    pen.solid(pen.oval(0, 6, 9, 8) | pen.disc(11, 2, 2.4), GREEN, 3, 7)
    pen = pen.at(0, 4 if stir else 0)
    pen.solid(pen.oval(0, -2, 9.5, 5.5), GREEN, 4, 9)
    helmet = pen.at(0, -9 if stir else 0, turn=(0, 16, -16)[stir])
    pen.solid(helmet.oval(0, -8, 8.4, 7.5) & (helmet.y < -8), STEEL, 3, 9)
    pen.bevel(helmet.box(-11, -9, 11, -8), STEEL + 5, INK)
    for x in (-4, 4):
        eye(pen, x, -5, 2.3, 2.3, 0.6, 1)
    pen.fill(pen.line(1, -5, 1, -2, 0, 2, 1, 5, 0), GREEN + 1)


def warning_sign(pen: Canvas, stir: int) -> None:
    pen.bevel(pen.box(-1, 0, 1, 20), WOOD + 5, WOOD + 1)
    board = grow(pen.box(-23, -4, 23, 4), 2)
    pen.cast(board)
    pen.bevel(board, RED + 5 if stir else WOOD + 9, WOOD + 1)
    pen.fill(lettering(pen, "OUCH!" if stir else "DUCK!", 0, -3) & shrink(board),
             (RED + 4, CREAM + 11, GOLD + 9)[stir])
    pen.fill(pen.disc(21.5, -3.5, 1) | pen.disc(-21.5, -3.5, 1), WOOD + 3)


def pond(stir: int = 0) -> Canvas:
    canvas = Canvas(*SCREEN)
    canvas.tone(canvas.everything, SKY, 5.2 + canvas.y / 26, 0.5)
    sun(canvas.at(268, 56), stir)
    for x, y, scale in ((68, 56, 1), (126, 58, 0.7), (184, 52, 0.85)):
        cloud(canvas.at(x, y, scale))
    hills(canvas, stir)
    wave(canvas, 124, 20, 4, 7)
    boat(canvas.at(136, 133 + (0, 3, 3)[stir], turn=(0, 32, -28)[stir]))
    wave(canvas, 135, 26, 15, 6)
    wave(canvas, 148, 32, 3, 5)
    fish(canvas.at(180, 157 - (0, 11, 11)[stir], turn=(-20, -10, 25)[stir]))
    reeds(canvas.at(30, 172))
    reeds(canvas.at(293, 174, flip=True))
    frog(canvas.at(72, 161), stir)
    warning_sign(canvas.at(250, 160), stir)
    wave(canvas, 165, 40, 24, 4)
    booth.curtains(canvas, 30, 116)
    booth.festoon(canvas, 18, 9, 80, (GOLD, PINK, GREEN, FIRE))
    booth.awning(canvas, 20)
    booth.counter(canvas, RED + 4, GOLD)
    return canvas
