"""The blast behind a hit and the puff of a miss."""

import math
import random

from helpers.canvas import Canvas, sheet
from aspect import round_cell
from palette import CLEAR, CREAM, FIRE, WHITE

# Ring radius, puff radius, ramp, darkest and lightest step.
BILLOWS = ((14, 11, FIRE, 6, 11), (18, 11, FIRE, 3, 10), (20, 9.5, CREAM, 3, 9), (23, 7, CREAM, 5, 10),
           (26, 3.8, CREAM, 6, 10))
PUFFS = 11


def flash() -> Canvas:
    picture = round_cell(64)
    for outer, inner, colour in ((31, 17, FIRE + 5), (28, 15, FIRE + 9), (22, 13, WHITE)):
        picture.fill(picture.star(0, 0, outer, inner, 6) | picture.at(0, 0, 0.85, 30).star(0, 0, outer, inner, 6),
                     colour)
    return picture


def billow(frame: int) -> Canvas:
    ring, size, ramp, dark, light = BILLOWS[frame]
    chance = random.Random(5)
    picture = round_cell(64)
    if frame == 0:
        picture.fill(picture.at(0, 0, turn=15).star(0, 0, 31, 14, 11), FIRE + 8)
    for number in chance.sample(range(PUFFS), PUFFS):
        turn, reach = number * math.tau / PUFFS, ring * chance.uniform(0.75, 1.05)
        puff = picture.at(reach * math.cos(turn), reach * math.sin(turn), size * chance.uniform(0.75, 1.1) / 10,
                          chance.uniform(0, 360))
        picture.solid(puff.disc(0, -2, 7.5) | puff.disc(5.5, 3, 5.5) | puff.disc(-5, 4, 5.5), ramp, dark, light,
                      ramp + dark - 1)
    if frame < 3:
        heat = picture.radius() + 3 * picture.noise(frame, 4, 4)
        core = (15, 13, 16)[frame]
        picture.tone(heat < core, FIRE, (14, 12.5, 14)[frame] - heat * (0.3, 0.3, 0.6)[frame])
        picture.fill(heat < (9, 3, 11)[frame], CLEAR if frame == 2 else WHITE)
    return picture


def blast() -> Canvas:
    return sheet([flash()] + [billow(frame) for frame in range(len(BILLOWS))], 6)


def miss(frame: int) -> Canvas:
    picture = round_cell(24)
    ring, size = ((1.5, 2.6), (3.6, 3.6), (6, 2.9), (8, 1.5))[frame]
    for number in range(5):
        spoke = picture.at(0, 0, turn=number * 72 + 20)
        picture.solid(spoke.disc(ring, 0, size - number % 2 * 0.5), CREAM, 5, 10, CREAM + 2)
    for number in range(5 if frame < 3 else 0):
        spoke = picture.at(0, 0, turn=number * 72 + 56)
        picture.fill(spoke.line(1.1, 4 + frame * 3, 0, 8 + frame * 1.4, 0), FIRE + 10 - frame)
    if frame == 0:
        picture.fill(picture.star(0, 0, 6, 2, 4), WHITE, FIRE + 8)
    return picture
