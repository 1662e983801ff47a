"""The sprite sheets, in the order of specs/sopwith/art.sheet.yaml."""

from pathlib import Path

import numpy as np

from cga import BLACK, CYAN, MAGENTA, WHITE, Pen, Picture, blank, dither, paste, sheet, swapped

CELL = 16
TRIM = 4  # a plane's wings, until it is given a livery
INKS = {".": BLACK, "c": CYAN, "m": MAGENTA, "w": WHITE, "t": TRIM}
BUILDINGS = ("hangar", "factory", "fuel", "tank", "battery", "ship", "balloon", "lorry")
LIVERIES = ((CYAN, WHITE), (MAGENTA, WHITE), (CYAN, MAGENTA), (MAGENTA, CYAN))


def read_patterns() -> dict[str, Picture]:
    """Each is centred in a cell."""
    patterns = {}
    for block in Path(__file__).with_name("patterns.txt").read_text().split("\n\n"):
        for name, *rows in zip(*(line.split() for line in block.splitlines())):
            dots = np.array([[INKS[dot] for dot in row] for row in rows], dtype=np.uint8)
            if len(rows) < CELL and name.startswith(("bird", "flare", "bullet", "flak")):
                dots = dots[dots.any(axis=1)]
            patterns[name] = blank(CELL, CELL)
            paste(patterns[name], dots, CELL // 2 - dots.shape[1] // 2, CELL // 2 - dots.shape[0] // 2)
    return patterns


PATTERNS = read_patterns()


def series(name: str) -> list[Picture]:
    return [picture for key, picture in PATTERNS.items() if key[:-1] == name]


def all_headings(quadrant: list[Picture]) -> list[Picture]:
    return [np.rot90(picture, turns) for turns in range(4) for picture in quadrant]


def planes(body: int, wings: int) -> list[Picture]:
    inks = np.array([BLACK, body, BLACK, WHITE, wings], dtype=np.uint8)
    upright = all_headings([inks[picture] for picture in series("plane")])
    return upright + [np.flipud(upright[-heading]) for heading in range(len(upright))]


def missile(pen: Pen) -> None:
    pen.fill(WHITE, -3, 1, 4, 1, 4, -1, -3, -1)
    pen.fill(MAGENTA, -4.4, 2.2, -2, 1, -2, -1, -4.4, -2.2)


def bomb(pen: Pen) -> None:
    pen.fill(WHITE, -4, 2.2, -1.2, 0.4, -1.2, -0.4, -4, -2.2)
    pen.picture[pen.oval(1, 0, 3.1, 2)] = CYAN


def weapons() -> list[Picture]:
    cells = []
    for paint in (missile, bomb):
        pens = [Pen(blank(CELL, CELL), CELL / 2, CELL / 2, 22.5 * heading) for heading in range(4)]
        for pen in pens:
            paint(pen)
        cells += all_headings([pen.picture for pen in pens])
    return cells


def for_both_teams(pictures: list[Picture]) -> list[Picture]:
    return pictures + [swapped(picture) for picture in pictures]


def named(*names: str) -> list[Picture]:
    return [PATTERNS[name] for name in names]


def things() -> Picture:
    return sheet([frame for livery in LIVERIES for frame in planes(*livery)] + weapons()
                 + for_both_teams(named(*BUILDINGS)) + for_both_teams(named("ruin"))
                 + named("ox", "dead_ox") + series("flock") + series("bird") + for_both_teams(series("debris"))
                 + series("smoke") + series("flare") + named("bullet", "flak") + series("victor")
                 + for_both_teams(named("wreck")) + series("windsock") + series("gauge")
                 + named("target", "pointer"), CELL)


def flash(stage: int) -> Picture:
    picture = blank(32, 32)
    rows, columns = np.indices(picture.shape) - 15.5
    angle = np.arctan2(rows, columns)
    spikes = 1 + 0.2 * np.sin(7 * angle + stage) + 0.1 * np.sin(11 * angle)
    reach = np.hypot(rows, columns) / spikes / (6, 9.5, 11.5, 12, 12.3)[stage]
    hollow = (0, 0, 0.35, 0.6, 0.8)[stage]
    shown = (reach < 1) & (reach >= hollow) & dither(picture, (1, 1, 1, 0.5, 0.25)[stage])
    picture[shown] = MAGENTA
    picture[shown & (reach < (0.8, 0.65, 0.6, 0.7, 0)[stage])] = WHITE
    return picture


def bullet_hole() -> Picture:
    pen = Pen(blank(32, 32), 16, 16)
    for crack in ((8, 3, 12, 2), (3, 7, 5, 11), (-4, 5, -9, 7), (-7, -1, -11, -4), (-2, -6, -1, -11), (5, -5, 8, -9)):
        pen.line(WHITE, 0, 0, *crack)
    pen.picture[pen.oval(0, 0, 4, 3.6)] = WHITE
    pen.picture[pen.oval(0, 0, 2.8, 2.4)] = BLACK
    return pen.picture


def splat() -> Picture:
    pen = Pen(blank(32, 32), 16, 16)
    for blot in ((0, 2, 6, 5), (-6, 5, 3, 2), (6, 6, 2, 2), (10, 9, 1.3, 1.3), (-11, 1, 1.5, 1.2), (7, -1, 3, 2),
                 (-3, -6, 1.2, 5), (2, -7, 1, 7), (-2, 11, 1.3, 1.3)):
        pen.picture[pen.oval(*blot)] = MAGENTA
    pen.line(WHITE, -2, 3, 1, 4, 4, 8)
    pen.line(WHITE, -9, -4, -6, -2)
    return pen.picture


def effects() -> Picture:
    return sheet([flash(stage) for stage in range(5)] + [bullet_hole(), splat()], 7)


def cloud(puffs: tuple[tuple[int, int, int], ...]) -> Picture:
    """A dotted top edge and a flat base, faint enough not to be taken for anything solid."""
    pen = Pen(blank(64, 16), 0, 14)
    rows, columns = np.indices(pen.picture.shape)
    for x, across, up in puffs:
        puff = pen.oval(x, 0, across, up) & (rows < 14)
        pen.picture[puff] = BLACK
        pen.picture[puff & ~pen.oval(x, -0.5, across - 1.2, up - 1) & ((rows + columns) % 2 == 0)] = CYAN
    used = np.flatnonzero(pen.picture.any(axis=0))
    pen.picture[14, used[0]:used[-1]:3] = CYAN
    return pen.picture


def clouds() -> Picture:
    return sheet([cloud(((30, 13, 13), (16, 10, 8), (45, 11, 8))),
                  cloud(((22, 10, 10), (34, 9, 7), (11, 8, 5))),
                  cloud(((38, 11, 11), (24, 11, 8), (52, 9, 5), (11, 9, 4)))], 1)
