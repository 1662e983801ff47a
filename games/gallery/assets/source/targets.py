"""A target's sheet: growing in, idling and blowing up."""

import math
import random
from collections.abc import Callable

import numpy as np

from helpers.canvas import Canvas, Mask, cell, grow, sheet, shrink
from aspect import true_shape
from characters import DETAIL_SCALE, STARTLED
from palette import CLEAR, GOLD, INK, WHITE

Character = Callable[[Canvas, int], None]

SIZE = 48
COLUMNS = 6
HIT_RADIUS = 21
SHARDS = 9
# For each frame after the startled one: how far the shards have flown, and their size.
FLIGHT = ((12.5, 0.95), (15.5, 0.78), (18, 0.58), (19.5, 0.42), (21, 0.26))


def posed(character: Character, pose: int, scale: float, flip: bool) -> Canvas:
    picture = cell(SIZE)
    character(true_shape(picture).at(0, 0, scale, flip=flip), pose)
    if pose != STARTLED:
        outside = true_shape(picture).radius() >= HIT_RADIUS
        picture.fill(grow(outside) & picture.painted(), INK)
        picture.fill(outside, CLEAR)
    return picture


def throw(picture: Canvas, whole: Canvas, shard: Mask, view: Canvas) -> None:
    """Draws one outlined piece of the whole picture, as the view sees it."""
    rows, columns = (np.clip(np.rint(axis + SIZE // 2), 0, SIZE - 1).astype(int) for axis in (view.y, view.x))
    colours = whole.pixels[rows, columns]
    piece = shard[rows, columns] & picture.box(-23, -23, 22, 22)
    if view.scale < DETAIL_SCALE:
        piece &= colours != INK
    picture.fill(piece, INK, INK)
    picture.pixels[piece] = colours[piece]


def glint(picture: Canvas, turn: float, reach: float, size: float, colour: int) -> None:
    pen = picture.at(round(reach * math.cos(turn)), round(reach * math.sin(turn)))
    pen.fill(abs(pen.x) ** 0.6 + abs(pen.y) ** 0.6 < size, colour)
    pen.fill(pen.disc(0, 0, 0.5), WHITE)


def shattered(whole: Canvas, frame: int, spark: int) -> Canvas:
    """Cuts the picture into jagged pieces, and throws each outwards with a spin."""
    chance = random.Random(3)
    picture = cell(SIZE)
    distance, size = FLIGHT[frame]
    turns = [(number + chance.uniform(-0.25, 0.25)) * math.tau / SHARDS for number in range(SHARDS)]
    homes = [(11 * math.cos(turn), 11 * math.sin(turn)) for turn in turns]
    cracks = whole.warped(3 * whole.noise(1, 4, 4), 3 * whole.noise(2, 4, 4))
    owner = np.argmin([cracks.at(*home).radius() for home in homes], axis=0)
    for number, (turn, (x, y)) in enumerate(zip(turns, homes)):
        reach = distance * (1 if number % 2 or frame == 0 else 0.8)
        view = picture.at(reach * math.cos(turn), reach * math.sin(turn), size, chance.uniform(-40, 40) * frame)
        throw(picture, whole, shrink((owner == number) & whole.painted()), view.at(-x, -y))
        scatter = min(21, distance * chance.uniform(0.7, 1.25))
        if frame and (frame < 4 or number % 2):
            glint(picture, turn + math.pi / SHARDS, scatter, 1.7 if frame < 3 else 1.1, spark)
    return picture


def target_sheet(character: Character, spark: int = GOLD + 10, flip: bool = False) -> Canvas:
    startled = posed(character, STARTLED, 1, flip)
    cells = [posed(character, 0, step / (COLUMNS + 1), flip) for step in range(1, COLUMNS + 1)]
    cells += [posed(character, pose, 1, flip) for pose in range(STARTLED)] + [cell(SIZE), cell(SIZE)]
    cells += [startled] + [shattered(startled, frame, spark) for frame in range(len(FLIGHT))]
    return sheet(cells, COLUMNS)
