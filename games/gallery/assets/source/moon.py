"""Level 3: a lunar night under a ringed planet. `stir` is 0, or a pose of scenery that has been shot."""

import numpy as np

import booth
from aspect import true_shape
from characters import eye
from helpers.canvas import LIGHT, SCREEN, Canvas, Field, grow, rim
from palette import (CREAM, DUSK, FIRE, GOLD, GREEN, HILL, INK, MOON, NIGHT, PINK, PURPLE, RED, SKY, STEEL, WATER, WHITE)

HORIZON = 128


def sky(canvas: Canvas) -> None:
    wisps = canvas.noise(1, 46, 26) + 0.5 * canvas.noise(2, 17, 11) + 0.25 * canvas.noise(3, 7, 5)
    galaxy = np.exp(-((canvas.y - 105 + canvas.x * 0.42 + wisps * 12) / 27) ** 2)
    canvas.tone(canvas.everything, NIGHT, 1.4 + canvas.y / 42 + galaxy * (5 + wisps * 2.2), 0.7)
    chance = np.random.default_rng(9)
    for x, y, level in chance.integers((0, 0, 4), (320, HORIZON, 10), (190, 3)):
        canvas.pixels[y, x] = MOON + level
    for x, y in ((24, 84), (118, 22), (172, 40), (300, 100), (148, 88), (296, 22), (92, 70)):
        canvas.pattern(x, y, "..a.. ..b.. abcba ..b.. ..a..", {"a": SKY + 2, "b": SKY + 6, "c": SKY + 11})


def globe(pen: Canvas, radius: float) -> Field:
    """Brightness, about -1 to 1, of a sphere at the origin."""
    x, y = pen.x / radius, pen.y / radius
    return x * LIGHT[0] * 1.3 + y * LIGHT[1] * 0.7 + np.sqrt(np.clip(1 - x * x - y * y, 0, 1)) * LIGHT[2]


def planet(pen: Canvas, stir: int) -> None:
    tilted = pen.at(0, 0, turn=-17)
    ball = pen.disc(0, 0, 33.4)
    orbit = np.hypot(tilted.x, tilted.y * 4.2)
    latitude = tilted.y + tilted.x ** 2 / 170 + 1.2 * tilted.noise(4, 9, 4)
    bands = np.rint(np.sin(latitude / 2.3) * 0.7 + np.sin(latitude / 5.1))
    pen.tone(ball, DUSK, 2 + np.maximum(globe(pen, 33.4), -0.15) * (11 + bands * 1.6), 0.6, 24)
    pen.shade(tilted.oval(-9, -12, 6, 2.6), -2)
    pen.shade(ball & (abs(np.hypot(tilted.x, (tilted.y - 4) * 4.2) - 54) < 8) & (tilted.y > 4), -3)
    rings = (orbit > 44) & (orbit < 68) & (abs(orbit - 59) > 1.5) & ~(ball & (tilted.y < 0))
    pen.tone(rings, MOON, 5.6 + np.sin(orbit / 2.4) * 0.8 - tilted.x / 42)
    pen.shade(rings & (tilted.y < 2) & (tilted.x > 20) & (tilted.x < 48), -2)
    for x in (-9, 7) if stir else ():
        eye(pen, x, -11 - x / 5, 6, 7.5, (0, -2, 2)[stir], 2)
        pen.fill(pen.oval(1, 2, 3.5, 1 + stir), INK)


def earth(pen: Canvas, stir: int) -> None:
    ball, light = pen.disc(0, 0, 11.4), globe(pen, 11.4)
    pen.shade(pen.disc(0, 0, 13.4), 2)
    pen.tone(ball, SKY, 1 + light * 5, 0.4)
    pen.tone(ball & (pen.noise(12, 5, 5) > 0.15) & (light > 0), HILL, light * 7)
    pen.tone(ball & (pen.noise(5, 6, 1.8) > 0.5) & (light > 0), STEEL, 3 + light * 7)
    for x in (-4, 4) if stir else ():
        eye(pen, x, -2, 3, 3.4, (0, -1, 1)[stir], 1)
        pen.fill(pen.oval(0, 6, 2.4, 0.8 + stir * 0.8), INK)
    for turn in (-50, 0, 50) if stir else ():
        pen.fill(pen.at(0, 0, turn=turn + stir * 20 - 30).star(0, -16, 3.4, 1.5), GOLD + 9)


def cow(pen: Canvas) -> None:
    """Jumped too far."""
    pen.fill(pen.line(2, -6, 2, -12, 7) | pen.line(2, 5, 2, 11, 6) | pen.curve(1, -8, -2, -12, -2, -13, -6),
             MOON + 8, INK)
    pen.fill(pen.oval(-2, 5, 2.6, 2), PINK + 8, INK)
    body = pen.line(9, -4, 0, 4, 0)
    pen.solid(body, MOON, 7, 11)
    pen.fill(body & (pen.disc(-4, -2, 2.6) | pen.disc(2, 2, 2.4)), MOON + 2)
    pen.fill(pen.disc(11, -4, 6.2), WATER + 2, WATER + 7)
    pen.solid(pen.oval(10.5, -4, 3, 3.4), MOON, 8, 11, None)
    pen.fill(pen.oval(13, -2.5, 2.4, 1.8), PINK + 8)
    pen.fill(pen.disc(11, -5, 0.7), INK)
    pen.fill(pen.disc(8.5, -8, 0.9) | pen.disc(12, -8, 0.9), GOLD + 8)


def mountains(canvas: Canvas) -> None:
    peaks = ((14, 96), (66, 106), (128, 110), (186, 113), (262, 108), (306, 94), (40, 110), (98, 116), (226, 117),
             (284, 114))
    for x, top in peaks:
        pen = canvas.at(x, top)
        shape = pen.y > abs(pen.x) * 0.75 + 2.5 * pen.noise(x, 5, 90)
        lit = pen.x + 4 * pen.noise(top, 30, 3.5) < pen.y * 0.15
        canvas.tone(shape, MOON, 2 + lit * (2.2 - pen.y / 22) + (pen.at(0, 0, turn=35).noise(x, 2, 7) > 0.5) * -1)
        canvas.shade(rim(shape, 0, -1) & lit, 2)


def crater(pen: Canvas, size: float) -> None:
    pen.shade(pen.oval(2, 1.5, size * 1.28, size * 0.42), -1)
    pen.solid(pen.oval(0, 0, size * 1.2, size * 0.38), MOON, 4, 9, None)
    bowl = pen.oval(0, -size * 0.04, size, size * 0.25)
    pen.fill(bowl, MOON + 4)
    pen.fill(bowl & ~pen.oval(size * 0.35, size * 0.09, size * 0.9, size * 0.22), MOON + 2)


def plain(canvas: Canvas) -> None:
    depth = canvas.y - HORIZON - ((canvas.x - 160) / 70) ** 2 + canvas.noise(6, 14, 90)
    canvas.tone(depth > 0, MOON, 4.7 + depth / 60 + 0.6 * canvas.noise(7, 24, 3) + 0.25 * canvas.noise(8, 5, 2), 0.4)
    canvas.shade(rim(depth > 0, 0, -1), 2)
    for x, y in np.random.default_rng(3).integers((0, 136), (320, 176), (60, 2)):
        size = (y - 122) / 30
        canvas.shade(canvas.oval(x + 1.5, y + 1, size * 1.4, size * 0.6), -2)
        canvas.shade(canvas.oval(x, y, size, size * 0.8), 2)
    for x, y, size in ((140, 135, 9), (196, 141, 13), (112, 147, 15), (250, 150, 10), (160, 165, 27), (20, 152, 9),
                       (300, 171, 16)):
        crater(canvas.at(x, y), size)
    for step in range(11):
        canvas.shade(canvas.at(268 - step * 5, 160 + step + step % 2 * 3).box(0, 0, 2, 0), -2)


def base(pen: Canvas, stir: int) -> None:
    pen.shade(pen.oval(10, 1, 38, 3), -2)
    pen.solid(pen.box(0, -5, 26, 0), STEEL, 2, 6, MOON + 1)
    pen.fill(pen.line(1, 27, -8, 27, -18), STEEL + 5)
    dish = pen.at(27, -20, turn=(35, -50, 70)[stir])
    pen.solid(dish.oval(0, -1, 6, 4) & (dish.y > -1) | dish.line(1, 0, 0, 0, -5), STEEL, 4, 8, MOON + 1)
    for x, size in ((0, 16), (27, 10)):
        dome = pen.disc(x, 0, size) & (pen.y < 1)
        pen.solid(dome, STEEL, 2, 7, MOON + 1)
        pen.shade(dome & ((pen.y % 6 == 4) | (abs(np.hypot((pen.x - x) * 2, pen.y) - size) < 0.8)), -1)
        pen.fill(dome & pen.box(x - size + 3, -5, x + size - 3, -4) & (pen.x % 4 < 2),
                 (GOLD + 7, RED + 7, WHITE)[stir])
    if stir:
        for turn in (-60, 0, 60):
            ray = pen.at(0, -18, turn=turn + stir * 30 - 45)
            pen.fill(ray.polygon(0, -3, -3, -14, 3, -14), RED + 8)
        pen.solid(pen.oval(0, -16, 4, 5) & (pen.y < -14), RED, 6, 10)


def rocket(pen: Canvas, stir: int) -> None:
    pen.shade(pen.oval(6, 0, 19, 3), -2)
    lift = 9 if stir else 0
    for width, level in ((6, 5), (4, 9), (2, 11)) if stir else ():
        pen.fill(pen.oval(0, -lift - 3, width, width * (1.25 + stir * 0.45)), FIRE + level)
    for x in (-13, 13, -7, 8) if stir else ():
        pen.solid(pen.disc(x * (0.8 + stir * 0.2), 1, 2.7 + stir * 0.7), CREAM, 6, 10, CREAM + 3)
    pen = pen.at(0, -lift)
    for flip in (False, True):
        pen.solid(pen.at(0, 0, flip=flip).polygon(5, -22, 12, -14, 14, 1, 10, -7, 4, -9), RED, 2, 6)
    pen.solid(pen.polygon(-3, -9, 3, -9, 5, -4, -5, -4), STEEL, 2, 6)
    hull = (abs(pen.x) < 8.6 * (1 - ((pen.y + 25) / 30) ** 2)) & (pen.y < -7)
    pen.solid(hull, STEEL, 3, 8)
    pen.solid(hull & (pen.y < -42), RED, 2, 6)
    pen.tone(hull & (abs(pen.y + 17.5) < 4) & ((pen.x // 4 + pen.y // 4) % 2 == 0), RED, 4.5 - pen.x / 4)
    pen.fill(pen.disc(0, -32, 4.2), GOLD + 5, STEEL + 2)
    pen.solid(pen.disc(0, -32, 2.8), WATER, 3, 9, None)


def cheese(pen: Canvas, stir: int) -> None:
    pen.shade(pen.oval(4, 5, 17, 3), -2)
    if stir:
        mouse = pen.at(-6, -13, turn=(0, -14, 14)[stir])
        for x in (-5, 5):
            pen.solid(mouse.oval(x, -5, 3.8, 3.2), STEEL, 6, 9)
            pen.fill(mouse.oval(x, -5, 2, 1.7), PINK + 8)
        pen.solid(mouse.oval(0, 0, 5.4, 4.4) | mouse.box(-3, 0, 3, 9), STEEL, 6, 10)
        pen.fill(mouse.disc(-2, -1, 0.9) | mouse.disc(2, -1, 0.9), INK)
        pen.fill(mouse.disc(0, 1.6, 1.1), PINK + 6)
    side, top = pen.polygon(-12, -2, 12, -6, 12, 5, -12, 6), pen.polygon(-12, -2, 4, -11, 12, -6)
    pen.fill(side | top, GOLD + 6, INK)
    pen.fill(top, GOLD + 8)
    for x, y, size in ((-6.5, 2.5, 1.7), (2, 0, 2.3), (8.5, 2.5, 1), (1.5, -6.5, 1)):
        pen.shade(pen.disc(x, y, size), -2)
    pen.fill(pen.line(1, 6, -8, 6, -25), STEEL + 8)
    pen.bevel(pen.box(7, -25, 17, -19), PURPLE + 6, INK)
    pen.pattern(10, -24, "..w.. wwwww .www. .w.w.", {"w": CREAM + 10})


def lurker(pen: Canvas, stir: int) -> None:
    for x, y in ((-6, -9), (1, -13), (7, -8)):
        if stir:
            x, y = x * 5 // 3 + (0, -3, 3)[stir], y - 10
        pen.fill(pen.curve(2, x * 0.4, 2, x * 0.4, y * 0.5, x, y), GREEN + 5, INK)
        pen.fill(pen.oval(x, y, 4.8 if stir else 2.8, 4 if stir else 2.4), WHITE, INK)
        pen.fill(pen.box(x, y - 1, x + 1, y), INK)
    pen.solid(pen.oval(0, 5, 9, 6) & pen.oval(0, -1, 27, 6.8), GREEN, 3, 8)
    for x in (-15, 11):
        pen.pattern(x, 3, ".ggg. gGGGg GgGgG G.G.G", {"G": GREEN + 7, "g": GREEN + 3})


def girders(canvas: Canvas) -> None:
    view = (abs(canvas.x - 159.5) < 155) & (canvas.y >= 8) & (canvas.y - abs(canvas.x - 159.5) > -130)
    canvas.fill(~view, STEEL + 3)
    for pen in (canvas, canvas.at(319, 0, flip=True)):
        pen.bevel(pen.polygon(4, 7, 16, 7, 4, 19), STEEL + 2, relief=-2)
        for y in range(32, 176, 16):
            pen.pattern(0, y, "ab bc", {"a": STEEL + 9, "b": STEEL + 5, "c": STEEL + 1})
    for width, colour in ((2, STEEL + 6), (1, INK)):
        canvas.fill(grow(view, width) & ~view, colour)
    for number, x in enumerate(range(24, 300, 16)):
        booth.bulb(canvas, x, 3, (WATER, PINK)[number % 2])


def moon(stir: int = 0) -> Canvas:
    canvas = Canvas(*SCREEN)
    sky(canvas)
    planet(true_shape(canvas.at(236, 58)).at(0, 0, 1.08), stir)
    earth(true_shape(canvas.at(50, 42)).at(0, 0, 1.12), stir)
    cow(canvas.at(132, 34, turn=(-15, 105, 225)[stir]))
    mountains(canvas)
    plain(canvas)
    base(canvas.at(44, 139), stir)
    rocket(canvas.at(290, 156), stir)
    cheese(canvas.at(74, 168), stir)
    lurker(canvas.at(160, 165), stir)
    girders(canvas)
    booth.counter(canvas, STEEL + 3, WATER)
    return canvas
