"""The sprites for the painted looks: the four-colour ones, shaded and outlined to show on any sky.

The frames have the same numbers in both sets, and the four-colour outlines are what collides."""

import numpy as np

from cga import BLACK, CYAN, MAGENTA, WHITE, Picture, sheet, swapped
from helpers.canvas import Canvas, cell, grow, rim, shift
from inks import BROWN, FLAME, GOLD, GREY, INK, PLUM, RED, TEAL
from sprites import CELL, PATTERNS, effects, planes, series, things, weapons

HEADINGS = 16
# For each of CGA's colours: its underside, its body and its top.
SHADES = {CYAN: (TEAL + 1, CYAN, TEAL + 2), MAGENTA: (PLUM + 1, MAGENTA, PLUM + 2),
          WHITE: (GREY + 3, GREY + 4, WHITE)}
HIDE = {**SHADES, MAGENTA: (BROWN, BROWN + 1, BROWN + 1)}
CLOTH = {**SHADES, MAGENTA: (RED + 1, RED + 2, RED + 2)}
# A team's second plane has wings of the other team's colour, since CGA has no third. Here it has.
GILT = (GOLD + 2, GOLD + 3, GOLD + 4)
FIRE = {MAGENTA: (FLAME, FLAME, FLAME), WHITE: (GOLD + 3, GOLD + 4, GOLD + 4)}


def shaded(picture: Picture, shades: dict[int, tuple[int, int, int]]) -> Picture:
    flat = np.pad(picture, 1)
    solid = flat != BLACK
    result = np.where(grow(solid), INK, BLACK).astype(np.uint8)
    for colour, (under, body, top) in shades.items():
        part = flat == colour
        result[part] = body
        result[part & rim(solid, 0, 1)] = under
        result[part & rim(solid, 0, -1) & shift(solid, 0, -1)] = top
    return result


def puff(stage: int) -> Picture:
    canvas = cell(CELL + 2)
    size = (2, 3, 3.8, 4.6)[stage]
    body = canvas.disc(0, 0, size) | canvas.disc(size * 0.6, size * 0.3, size * 0.7)
    body &= canvas.threshold + 0.5 < (1, 1, 0.75, 0.4)[stage]
    canvas.fill(body, GREY + (stage > 0))
    canvas.fill(body & canvas.disc(-size / 3, -size / 3, size * 0.7), GREY + 1 + (stage > 0))
    return np.asarray(canvas.pixels)


def shell() -> Picture:
    canvas = cell(CELL + 2)
    canvas.fill(canvas.disc(0, 0, 2.3), RED + 2, INK)
    canvas.fill(canvas.disc(0, 0, 1.2), GOLD + 4)
    return np.asarray(canvas.pixels)


def painted_things() -> Picture:
    own = [(picture, puff(stage)) for stage, picture in enumerate(series("smoke"))]
    own.append((PATTERNS["flak"], shell()))
    for names, shades in ((("ox", "dead_ox"), HIDE), (("windsock0", "windsock1"), CLOTH),
                          (("flare0", "flare1", "bullet"), FIRE)):
        own += [(PATTERNS[name], shaded(PATTERNS[name], shades)) for name in names]
    for body, wings in ((CYAN, MAGENTA), (MAGENTA, CYAN)):
        own += [(plane, shaded(plane, {**SHADES, wings: GILT})) for plane in planes(body, wings)]
    rows = np.vsplit(things(), len(things()) // CELL)
    frames = [frame for row in rows for frame in np.hsplit(row, CELL)]
    return sheet([next((new for old, new in own if np.array_equal(old, frame)),
                       shaded(frame, SHADES)) for frame in frames], CELL)


def enemy_bombs() -> Picture:
    bombs = weapons()[-HEADINGS:]
    return sheet([shaded(swapped(bomb), SHADES) for bomb in bombs], HEADINGS)


def fireball(stage: int) -> Picture:
    canvas = cell(32)
    billows = 1 + 0.14 * np.sin(7 * canvas.angle() + stage) + 0.08 * np.sin(11 * canvas.angle())
    reach = canvas.radius() / billows / (6.5, 10, 12, 12.6, 12.8)[stage]
    heat = (1 - reach) * 5 + canvas.noise(stage, 3, 3) * 0.9 + (3.2, 2, 0.7, -0.6, -2.2)[stage]
    inks = np.array([GREY, RED, RED + 1, FLAME, GOLD + 3, GOLD + 4, WHITE], dtype=np.uint8)
    shown = (reach < 1) & (canvas.threshold + 0.5 < (1, 1, 1, 0.8, 0.45)[stage])
    canvas.pixels[shown] = inks[np.clip(np.rint(heat), 0, len(inks) - 1).astype(int)][shown]
    return np.asarray(canvas.pixels)


def painted_effects() -> Picture:
    marks = np.array([BLACK, CYAN, RED + 1, WHITE], dtype=np.uint8)[effects()[:, 5 * 32:]]
    return np.hstack([*(fireball(stage) for stage in range(5)), marks])


def lightning() -> Picture:
    canvas = Canvas(48, 128)
    bolt = (canvas.line(1.8, 26, 0, 20, 18, 28, 27, 17, 52, 25, 61, 14, 90, 20, 98, 12, 127)
            | canvas.line(1, 28, 27, 38, 42, 35, 52, 44, 70) | canvas.line(1, 17, 52, 7, 64, 4, 80))
    canvas.fill(bolt, WHITE, GREY + 2)
    return np.asarray(canvas.pixels)


def signs() -> Picture:
    """Arrows that point down, east and west."""
    canvas = cell(12)
    arrow = canvas.polygon(-4.9, -2.5, 4.9, -2.5, 0, 2.9)
    canvas.fill(arrow, GOLD + 3, INK)
    canvas.fill(rim(arrow, 0, -1), GOLD + 4)
    east = cell(12)
    arrow = east.polygon(-0.5, -4.9, 4.9, 0, -0.5, 4.9) | east.box(-4, -1, 0, 1)
    east.fill(arrow, GOLD + 3, INK)
    east.fill(rim(arrow, 0, -1), GOLD + 4)
    return np.hstack([canvas.pixels, east.pixels, np.fliplr(east.pixels)])
