"""Fire, smoke and spray as heaps of lit billows, and the small sprites of shots and sights."""

import numpy as np

from helpers import canvas
from colours import AMBER, DIM, FIRE, FOAM, GREEN, INK, RED, SEAT, SHADE, SMOKE, STEEL, WHITE, Field, Pixels

SMALL = 16


def billows(picture: canvas.Canvas, balls: list[tuple[float, float, float]]) -> tuple[canvas.Mask, Field]:
    """The outline of a heap of balls, each an x, a y and a radius, and the light on it from 0 to 1."""
    depth, light = np.zeros(picture.x.shape), np.zeros(picture.x.shape)
    for x, y, radius in balls:
        right, down = (picture.x - x) / max(radius, 0.01), (picture.y - y) / max(radius, 0.01)
        bulge = np.sqrt(np.maximum(1 - right ** 2 - down ** 2, 0))
        nearer = bulge * radius > depth
        depth[nearer] = (bulge * radius)[nearer]
        light[nearer] = np.clip(0.25 - 0.4 * right - 0.45 * down + 0.5 * bulge, 0, 1)[nearer]
    return depth > 0, light


def explosion(age: float) -> Pixels:
    """A fireball that rises, cools from the outside and breaks up, as age goes from 0 to 1."""
    picture = canvas.Canvas(24, 24).at(12, 18)
    chance = np.random.default_rng(24)
    spread, rise = 2 + 4.6 * age ** 0.4, 1 + 6 * age
    balls = [(np.cos(turn) * reach * spread, np.sin(turn) * reach * spread * 0.8 - rise,
              (2.4 + 2.4 * min(age * 4, 1)) * girth * min(1, (1.12 - age) * 2.6 * girth))
             for turn, reach, girth in chance.uniform((0, 0.2, 0.6), (2 * np.pi, 1, 1), (16, 3))]
    inside, light = billows(picture.warped(picture.noise(4, 1.6, 1.6), picture.noise(5, 1.6, 1.6)), balls)
    heat = 1.28 - 1.3 * age - 0.062 * np.hypot(picture.x, picture.y + rise) + 0.55 * (light - 0.5) + 0.16 * picture.noise(3, 2, 2)
    picture.pixels[inside] = np.where(heat > 0.16, FIRE.at(heat), SMOKE.at(0.05 + light * (0.3 + 0.3 * age)))[inside]
    if age < 0.1:
        rays = picture.star(0, -1, 6.5, 2.6, 7) & ~inside
        picture.pixels[rays] = FIRE.at(1.25 - picture.radius() / 10)[rays]
    return picture.pixels


def blast(age: float) -> Pixels:
    """A torpedo's or a magazine's: a ring of spray, a ragged tower of fire that turns to smoke, and flying embers."""
    picture = canvas.Canvas(48, 48).at(24, 34)
    chance = np.random.default_rng(8)
    grain = picture.noise(3, 2.2, 2.2)
    ring = np.hypot(picture.x, picture.y * 1.7) / (8 + 13 * age ** 0.6) + 0.07 * grain
    spray = (ring < 1) & (ring > 0.72 + 0.2 * age)
    picture.pixels[spray] = FOAM.at(1 - 0.6 * age + 0.3 * grain)[spray]
    spread, rise = 4 + 9 * age ** 0.4, 5 + 21 * age ** 0.55
    balls = [(side * spread * (0.3 + 0.7 * np.sin(np.pi * up * 0.8)), 1 - rise * (up + 0.3 * age * (1 - up)),
              (2.6 + 3 * min(age * 4, 1)) * girth * min(1, (1.15 - age) * 2.4 * girth))
             for side, up, girth in chance.uniform((-1, 0, 0.45), (1, 1, 1), (46, 3))]
    inside, light = billows(picture.warped(1.3 * grain, 1.3 * picture.noise(4, 2.2, 2.2)), balls)
    heat = 1.2 - 1.1 * age - 0.04 * np.hypot(picture.x * 1.2, picture.y + rise * 0.4) + 0.62 * (light - 0.55) + 0.16 * grain
    picture.pixels[inside] = np.where(heat > 0.17, FIRE.at(heat), SMOKE.at(0.03 + light * (0.3 + 0.3 * age)))[inside]
    for turn, speed in chance.uniform((0.15, 17), (np.pi - 0.15, 29), (9, 2)):
        for lag in np.linspace(0, 0.12, 4 if age < 0.8 else 0):
            time = max(age + 0.25 - lag, 0)
            x, y = np.cos(turn) * speed * time * 0.8, -np.sin(turn) * speed * time * 1.7 + 22 * time ** 2
            picture.fill(picture.oval(x, y, 0.65, 0.65), int(FIRE.at(0.95 - 0.4 * age - 3 * lag)))
    return picture.pixels


def splash(age: float) -> Pixels:
    picture = canvas.Canvas(24, 24).at(12, 18)
    grain = picture.noise(7, 1.1, 2.5)
    ring = np.hypot(picture.x, picture.y * 1.35) / (2.8 + 4.4 * age ** 0.6)
    wash = (ring < 1) & ((ring > age * 0.8) | (age < 0.7))
    picture.pixels[wash] = FOAM.at(0.85 - 0.65 * age + 0.25 * grain)[wash]
    height = 17 * np.sin(np.pi * min(0.12 + age * 0.95, 1)) ** 0.8
    up = -picture.y / max(height, 0.1)
    width = (2.2 + 1.6 * age) * np.sqrt(np.clip(1 - up, 0, 1)) * (0.8 + 0.5 * up * age) + 0.9 * grain
    column = (up >= 0) & (up < 1) & (np.abs(picture.x) < width)
    picture.pixels[column] = FOAM.at(0.86 - 0.09 * picture.x + 0.2 * grain + 0.2 * up - 0.2 * age)[column]
    return picture.pixels


def puff(age: float, darkest: float, lightest: float) -> canvas.Canvas:
    picture = canvas.cell(SMALL)
    spread, radius = 0.8 + 2.8 * age, (1.7 + 3 * age) * min(1, (1.2 - age) * 1.6)
    inside, light = billows(picture, [(x * spread, y * spread, radius * girth) for x, y, girth in
                                      ((-0.9, 0.3, 0.9), (0.8, 0.5, 0.8), (0.1, -0.8, 1))])
    picture.pixels[inside] = SMOKE.at(darkest + (lightest - darkest) * light + 0.22 * age)[inside]
    return picture


def flash(frame: int) -> Pixels:
    if frame >= 2:
        return puff((frame - 1) / 4, 0.5, 0.95).pixels
    picture = canvas.cell(SMALL)
    inside = picture.star(0, 0, 7 - frame * 2, 3.4, 6)
    picture.pixels[inside] = FIRE.at(1.25 - 0.25 * frame - picture.radius() / 8)[inside]
    return picture.pixels


def flame(frame: int) -> Pixels:
    picture = canvas.cell(SMALL)
    sway = np.sin(picture.y * 0.8 + frame * np.pi / 2) * np.clip(-picture.y, 0, 6) * 0.25
    heat = 1 - np.hypot((picture.x - sway) / 2.5, picture.y / np.where(picture.y < 0, 6 + frame % 2, 1.8))
    picture.pixels[heat > 0] = FIRE.at(0.35 + 0.7 * heat)[heat > 0]
    return picture.pixels


def torpedo(degrees: float) -> Pixels:
    picture = canvas.cell(SMALL).at(0, 0, turn=degrees)
    picture.fill(picture.oval(0, 0, 1.7, 4.8), SHADE.first)
    picture.fill(picture.line(1, 0, -3, 0, 3), int(STEEL.at(0.8)))
    return picture.pixels


def icon(rows: str, left: int, top: int, colour: int = WHITE) -> Pixels:
    picture = canvas.Canvas(SMALL, SMALL)
    picture.pattern(left, top, rows, {"#": colour, "o": INK, "w": WHITE, "y": int(FIRE.at(0.75)), "r": int(FIRE.at(0.45)), "d": DIM})
    return picture.pixels


def sight(colour: int) -> Pixels:
    return icon("""...###.... .##.#o##.. .#o.#o.#o. #o...o..#o ###.w.###o #ooo.o.o#o .#..#..#oo .##.#o##o. ..o###oo.. ....ooo...""",
                4, 4, colour)


def small_sprites() -> list[Pixels]:
    """Two rows of twenty."""
    blank = canvas.Canvas(SMALL, SMALL).pixels
    return [*(puff(frame / 5, 0.02, 0.42).pixels for frame in range(6)), *map(flash, range(6)), *map(flame, range(4)),
            icon("wy yr", 7, 7), icon("ryr ywy ryr", 7, 7), icon("#...# .#.#. ..... .#.#. #...#", 6, 6, AMBER), blank,
            *(torpedo(step * 22.5) for step in range(8)), *[blank] * 8,
            sight(WHITE), sight(GREEN), icon("#.....# o#...#o .o#.#o. ..o.o.. ..#.#.. .#o.o#. #o...o# o.....o", 5, 5, RED),
            icon("oo...... owo..... owwo.... owwwo... owwwwo.. owwwwwo. owwwdddo owdwoooo odoodo.. oo..oo..", 0, 0)]
