"""The campaign's medals, in the order of the flags `medal`, and a postcard of each look."""

from collections.abc import Sequence

import numpy as np

from cga import CYAN, MAGENTA, WHITE, Picture, sheet
from helpers.canvas import Canvas, Mask, cushion_light, grow, rim
from inks import (BLUE, BROWN, GOLD, GREEN, GREY, INK, LOOK_INKS, PANEL, RED,
                  full_palette)
from scenery import Scene, panorama

CARD = (72, 36)
RIBBONS = ((BLUE + 1, WHITE, RED + 1, RED + 1, WHITE, BLUE + 1),
           (WHITE, BLUE + 1, BLUE + 1, BLUE + 1, BLUE + 1, WHITE),
           (RED + 1, GOLD + 3, RED + 1, RED + 1, GOLD + 3, RED + 1),
           (GREEN + 1, GREEN + 1, WHITE, WHITE, GREEN + 1, GREEN + 1))
DARKER = {BLUE + 1: BLUE, RED + 1: RED, GREEN + 1: GREEN, WHITE: GREY + 2, GOLD + 3: GOLD + 1}
BADGES = ("....y.... ...yYy... yyyYYYyyo .yyYYYyo. ..yyYyo.. ..yyoyo.. .yyo.oyo. .yo...oo.",
          "..wwwws.. ...wws... w..wws..s wwwwbwsss wwwbbbsss w..wbs..s ...wss... ..wssss..",
          "Y.......Y YY.yyy.Yy YYyYYyoYy .YyYryoy. ..yyyyo.. ...ooo... ......... .........",
          "...yyy... .yywwwyo. .ywrrrwo. yywrYrwoo .ywrrrwo. .yowwwoo. ...ooo... .........")
BADGE_INKS = {"Y": GOLD + 4, "y": GOLD + 3, "o": GOLD + 1, "w": WHITE, "s": GREY + 2,
              "b": BLUE + 1, "r": RED + 1}


def cast(canvas: Canvas, shape: Mask, metal: int) -> None:
    canvas.fill(shape, metal, INK)
    canvas.tone(shape, metal, 0.3 + cushion_light(shape) * 3.9, 0.35, 5)


def star(at: Canvas) -> None:
    wreath = at.disc(0, 0, 11) & ~at.disc(0, 0, 7.5)
    at.fill(wreath, GREEN + 1, INK)
    at.fill(wreath & (np.sin(at.angle() * 16 + at.radius()) > 0.3), GREEN + 2)
    shape = at.star(0, 0, 15.5, 6.4)
    facet = np.floor((at.angle() + np.pi / 2) / (np.pi / 5))
    at.fill(shape, GOLD + 1, INK)
    at.fill(shape & (facet % 2 == 1), GOLD + 3)
    at.fill(shape & (facet % 2 == 0) & (at.x + at.y < 3), GOLD + 2)
    at.fill(shape & (facet % 2 == 1) & rim(shape, -1, -1), GOLD + 4)


def cross(at: Canvas) -> None:
    along, across = np.maximum(abs(at.x), abs(at.y)), np.minimum(abs(at.x), abs(at.y))
    cast(at, (along < 13) & (across < 1.6 + along ** 2 / 30), GREY)
    cast(at, at.disc(0, 0, 5.4), GREY)
    at.fill(at.disc(0, 0, 3.4), BLUE + 1)
    at.fill(at.disc(-1, -1, 1.3), BLUE + 2)


def wings(at: Canvas) -> None:
    for side in (-1, 1):
        for reach, rise in ((10, 6), (13, 1), (15, -5), (15, -11)):
            tip = side * reach
            cast(at, at.curve(3.2, side * 3, 3, tip * 0.7, rise / 2 + 2, tip, rise), GOLD)
    cast(at, at.oval(0, 1, 6.5, 9) | at.box(-1, -13, 1, -6), GOLD)
    at.fill(at.polygon(3, -6.5, -3.8, 2.5, -0.5, 2.5, -2.5, 9, 4, -0.5, 0.8, -0.5), RED + 1)


def roundel(at: Canvas) -> None:
    cast(at, at.disc(0, 0, 12.6), GOLD)
    for radius, colour in ((9.6, GOLD), (8.6, WHITE), (6.4, RED + 1), (4.3, WHITE), (2.3, RED + 1)):
        at.fill(at.disc(0, 0, radius), colour)
    hairs = (at.line(1, -9, 0, 9, 0) | at.line(1, 0, -9, 0, 9)) & ~at.disc(0, 0, 4.3)
    at.fill(hairs, INK)


def ribbon(canvas: Canvas, shape: Mask, stripes: Sequence[int], width: int) -> None:
    canvas.fill(shape, INK, INK)
    for number, colour in enumerate(stripes):
        stripe = shape & (np.floor((canvas.x / width + 0.5) * len(stripes)) == number)
        canvas.fill(stripe, colour)
        canvas.fill(stripe & (rim(shape, 0, 1) | rim(shape, 1, 0)), DARKER[colour])


def medal(number: int) -> Picture:
    canvas = Canvas(44, 52).at(22, 0)
    ribbon(canvas, canvas.polygon(-9.4, 2, 9.4, 2, 9.4, 14, 2, 21, -2, 21, -9.4, 14),
           RIBBONS[number], 19)
    metal = GREY if number == 1 else GOLD
    cast(canvas, canvas.box(-10, 1, 10, 3), metal)
    cast(canvas, canvas.disc(0, 21, 2.6), metal)
    face = canvas.at(0, 36)
    face.x = face.x / 1.15  # The screen's pixels are tall.
    (star, cross, wings, roundel)[number](face)
    return np.asarray(canvas.pixels)


def badge(number: int) -> Picture:
    canvas = Canvas(44, 52).at(22, 1)
    ribbon(canvas, canvas.box(-3, 0, 3, 3), RIBBONS[number], 7)
    canvas.pattern(-4, 5, BADGES[number], BADGE_INKS)
    canvas.fill(grow(canvas.painted()) & ~canvas.painted(), INK)
    return np.asarray(canvas.pixels)


def unearned(picture: Picture) -> Picture:
    """The hollow that it will fill."""
    return np.where((picture != 0) & (picture != INK), PANEL + 1, 0).astype(np.uint8)


def medals() -> Picture:
    large, small = ([draw(number) for number in range(4)] for draw in (medal, badge))
    return sheet([*large, *map(unearned, large), *small, *map(unearned, small)], 8)


def postcard(scene: Scene) -> Picture:
    """A quarter of the size, in the nearest of the look's own colours."""
    colours = np.reshape(full_palette(), (-1, 3))
    view = colours[panorama(scene).pixels[20:20 + 4 * CARD[1], 16:16 + 4 * CARD[0]]]
    small = view.reshape(CARD[1], 4, CARD[0], 4, 3).mean(axis=(1, 3))
    inks = np.array([WHITE, GREY + 4, GOLD + 3, GOLD + 4, *range(scene.ink, scene.ink + LOOK_INKS)])
    errors = ((small[:, :, None] - colours[inks]) ** 2).sum(axis=3)
    return np.array(inks[errors.argmin(axis=2)], dtype=np.uint8)


def classic_card() -> Picture:
    canvas = Canvas(*CARD, INK)
    canvas.fill((canvas.y > 31) & (canvas.threshold < -0.25), MAGENTA)
    canvas.fill(canvas.y == 31, WHITE)
    canvas.fill(rim(canvas.oval(16, 12, 9, 5), 0, -1) & (canvas.x % 2 == 0), CYAN)
    return np.asarray(canvas.pixels)


def locked_card() -> Picture:
    canvas = Canvas(*CARD, PANEL).at(36, 18)
    canvas.fill((canvas.x + canvas.y) % 8 == 0, INK)
    canvas.fill(canvas.oval(0, -3, 5.5, 7) & ~canvas.oval(0, -3, 3.2, 5), GREY + 1, INK)
    canvas.fill(canvas.box(-7, -1, 7, 9), BROWN + 1, INK)
    canvas.fill(canvas.box(-7, -1, 7, -1), BROWN + 2)
    canvas.fill(canvas.disc(0, 3, 1.5) | canvas.box(0, 3, 0, 7), INK)
    return np.asarray(canvas.pixels)


def postcards(scenes: Sequence[Scene]) -> Picture:
    return sheet([classic_card(), *(postcard(scene) for scene in scenes), locked_card()], 4)
