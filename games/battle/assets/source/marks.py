"""What is drawn over a fight to explain it, and the stars of a rating."""

import numpy as np

from colours import AMBER, FIRE, FOAM, FRAME, GOLD, GREEN, INK, RED, SEAT, WHITE, Pixels
from console import DIGITS
from helpers.canvas import Canvas, cell, grow

SIZE = 16
BOLT_SIZE = (40, 96)


def outlined(rows: str, left: int, top: int, colour: int) -> Pixels:
    picture = Canvas(SIZE, SIZE)
    picture.pattern(left, top, rows, {"#": colour, "w": WHITE, "o": INK})
    picture.fill(grow(picture.painted()) & ~picture.painted(), INK)
    return np.asarray(picture.pixels)


def arrow(degrees: float) -> Pixels:
    picture = cell(SIZE).at(0, 0, turn=degrees)
    picture.fill(picture.polygon(0, -6.2, 5, 3.6, 0, 1.6, -5, 3.6), SEAT, INK)
    return np.asarray(picture.pixels)


def ring(radius: float) -> Pixels:
    picture = cell(SIZE)
    picture.fill(np.abs(picture.radius() - radius) < 0.75, RED)
    return np.asarray(picture.pixels)


def star(is_won: bool) -> Pixels:
    picture = cell(SIZE)
    shape = picture.star(0, 0.3, 6, 2.8)
    picture.fill(shape, FRAME, INK)
    if is_won:
        picture.pixels[shape] = GOLD.at(0.72 - 0.06 * picture.y - 0.04 * picture.x)[shape]
    return np.asarray(picture.pixels)


def buoy(is_lit: bool) -> Pixels:
    picture = outlined(".w. .#. ### www ###", 7, 4, GREEN)
    picture[4, 8] = WHITE if is_lit else FRAME
    picture[10, 6:11] = FOAM.first + 9
    if is_lit:
        picture[(2, 4, 4), (8, 6, 10)] = FIRE.first + 13
    return picture


def marks() -> list[list[Pixels]]:
    """Rows, as `mark` in art.sheet.yaml cuts them."""
    corner = outlined("##### ##### ##... ##... ##...", 8, 8, AMBER)
    corners = [np.roll(corner[::down, ::across], (down < 0, across < 0), (0, 1))
               for down in (1, -1) for across in (1, -1)]
    return [
        [arrow(step * 45) for step in range(8)],
        [*corners, ring(6.5), ring(4.5), buoy(False), buoy(True)],
        [star(False), star(True), outlined("####### .#####. ..###.. ...#...", 5, 5, WHITE),
         outlined("..#.. .###. ##w## .###. ..#..", 6, 4, AMBER),
         outlined("##w## wwwww ##w## .#w#. ..#..", 6, 4, SEAT),
         outlined("#..#..# ##.#.## ####### #w#w#w# #######", 5, 4, AMBER)],
        [outlined(" ".join(line.split()[number] for line in DIGITS.splitlines()), 6, 6, WHITE)
         for number in range(10)],
    ]


def bolt(seed: int) -> Pixels:
    """Forked lightning, which strikes the middle of its bottom edge."""
    width, height = BOLT_SIZE
    picture = Canvas(width, height)
    chance = np.random.default_rng(seed)
    down = np.linspace(0, height - 4, 14)
    across = np.cumsum(chance.uniform(-5.5, 5.5, len(down)))
    across += width // 2 - np.linspace(across[0] + 4, across[-1], len(down))
    for start, side in ((3, -1), (7, 1)):
        steps = np.cumsum(chance.uniform((0, 2), (6, 8), (4, 2)), axis=0) * (side, 1)
        fork = np.vstack([(0, 0), steps]) + (across[start], down[start])
        picture.fill(picture.line(1, *fork.ravel()), FOAM.first + 9)
    picture.fill(picture.oval(width // 2, height - 4, 8, 3), FOAM.first + 8)
    picture.fill(picture.line(1.9, *np.stack([across, down], axis=1).ravel())
                 | picture.oval(width // 2, height - 4, 4.5, 1.6), WHITE, FOAM.first + 7)
    return np.asarray(picture.pixels)
