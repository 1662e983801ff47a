"""Draws the tiles that `coast_tiles.py` lists. The sun is at the upper left, as for the ships."""

import numpy as np

from coast_tiles import EDGES, FEATURES, SIZE, TILES, WORKS, Tile
from colours import (CALM_LEVELS, CLEAR, DECK, FIRE, FOAM, GRASS, LAGOON, LIVERIES, SHADE, SMOKE,
                     STEEL, Field, Pixels, threshold, water_entry)
from helpers.canvas import Canvas, rim, shift

BAND = 5  # pixels each side of a shore, beyond which the ground is plain
SHOAL_LEVEL, GRASS_LEVEL = 0.43, 0.66
DOWN, ACROSS = np.indices((SIZE, SIZE)) + 0.5
DITHER = threshold((SIZE, SIZE))
LETTERS = {
    "w": STEEL.first + 19, "l": STEEL.first + 15, "m": STEEL.first + 11, "d": STEEL.first + 7,
    "k": STEEL.first + 2, "R": LIVERIES[1].first + 6, "r": LIVERIES[1].first + 4,
    "q": LIVERIES[1].first + 2, "y": FIRE.first + 12, "o": FIRE.first + 9, "s": GRASS.first + 2,
    "B": DECK.first + 7, "b": DECK.first + 4, "n": DECK.first + 2, "c": SMOKE.first + 5,
    "f": FOAM.first + 9,
}
BUILDINGS = {
    "cottages": """................ .RRRRRr......... .RRRRRrs........ .qqqqqqs........
        .wkwwkls..BBBb.. .wwwnwls..BBBbs. ..ssssss..BBBbs. ..........nnnns.
        ..........wkwls. ...RRRRRr.wwwls. ...RRRRRrs.ssss. ...qqqqqqs......
        ...wnwkwls...... ...wnwwwls...... ....ssssss......""",
    "church": """....y........... ....d........... ...mdk.......... ...mdk..........
        ..mmdkk......... ..wwwlms........ ..wkklms........ ..wwwlRRRRRRRr..
        ..wwwlRRRRRRRrs. ..wwwlrrrrrrrrs. ..wwwlqqqqqqqqs. ..wnnlwkwkwkwls.
        ..wnnlwwwwwwwls. ...ssssssssssss.""",
    "lighthouse": """.......q........ ......rrq....... .....ywwyo...... ......yyo.......
        .....kkkkk...... ......wwl....... ......wwl....... ......Rrq.......
        .....RRrqq...... .....wwwlm...... .....wwwlm...... ....cRRrqqcc....
        ...clRRkqqckc... ...clmmmmmdkc... ....cddddkkc....""",
    "warehouse": """................ .BBBBBBBBBBBBb.. .BbBbBbBbBbBbbk. .BbBbBbBbBbBbbk.
        .BBBBBBBBBBBBbk. .bnbnbnbnbnbnnk. .bnbnbnbnbnbnnk. .nnnnnnnnnnnnnk.
        .llkkllllkklmmk. .llkkllllkklmmk. ..kkkkkkkkkkkkk. ................
        ..Bb.rq...Bb.... ..nnkqqk..nnk...""",
    "tanks": """................ ..wwwl.......... .wwwwll......... .wwdwllk........
        .mwwlldk........ .lmmmddk........ .llmmddk..wwwl.. ..lmmdkk.wwwwll.
        ...kkkk..wwdwllk .........mwwlldk ..rrrrrrrlmmmddk .........llmmddk
        ..........lmmdkk ...........kkkk.""",
    "crane": """................ ............yo.. ..........yyok.. ........yyo..k..
        ......yyo....k.. ...yyyyo.....k.. ..dykyo.....Bb.. ..dyyyo.....nn..
        ...ooook........ ...o..ok...kk... ...ooook........ ...o..ok........
        ..kokkokk....... ................""",
}


def ripple(seed: int, finest: int) -> Field:
    """Noise from about -1 to 1 that meets itself at a tile's edges."""
    chance = np.random.default_rng(seed)
    total = np.sum([np.sin(2 * np.pi * ((x * ACROSS + y * DOWN) / SIZE + chance.random()))
                    for x in range(-finest, finest + 1) for y in range(1, finest + 1)], axis=0)
    return np.asarray(total / total.std() / 2)


def inland(tile: Tile, seed: int) -> Field:
    """How far each pixel is inside the shallower ground. It agrees with any neighbour's."""
    signs = [BAND if corner else -BAND for corner in tile.corners]
    top, bottom, left, right = (
        np.clip(reach - (along if tile.corners[one] else SIZE - along), -BAND, BAND) if reach
        else np.full(along.shape, signs[one])
        for (one, _), reach, along in zip(EDGES, tile.reaches, (ACROSS, ACROSS, DOWN, DOWN)))
    u, v = ACROSS / SIZE, DOWN / SIZE
    blend = (1 - v) * ((1 - u) * signs[0] + u * signs[1]) + v * ((1 - u) * signs[2] + u * signs[3])
    field = np.clip((1 - v) * top + v * bottom + (1 - u) * left + u * right - blend, -BAND, BAND)
    middle = np.sin(np.pi * u) * np.sin(np.pi * v)
    return np.asarray(field + (1 - (field / BAND) ** 4) * 1.5 * middle * ripple(seed, 2))


def shallows(level: Field, seed: int) -> Pixels:
    return LAGOON.at(level + 0.06 * ripple(seed, 5) + 0.07 * DITHER)


def meadow(level: Field, seed: int) -> Pixels:
    return GRASS.at(level + 0.075 * ripple(seed, 6) + 0.05 * DITHER)


def shoal(tile: Tile, seed: int) -> Pixels:
    """Its corners are cut, and its straight edges wander, since all cross at the same places."""
    bulge = 3 - 6 * tile.part if tile.is_straight_shoal else (0, -3, 0, 3, 0)[sum(tile.corners)]
    field = inland(tile, seed) + bulge * np.sin(np.pi * ACROSS / SIZE) * np.sin(np.pi * DOWN / SIZE)
    pixels = shallows(np.interp(field, (-3, 1, BAND), (0, 0.2, SHOAL_LEVEL)), seed)
    return np.where(field > -3, pixels, CLEAR).astype(np.uint8)


def shore(tile: Tile, seed: int) -> Pixels:
    """The surf is in the sea's own entries, so it runs up the beach as the palette turns."""
    field = inland(tile, seed)
    down, right = np.gradient(field)
    lit = np.clip(0.6 * right + 0.8 * down, -1, 1)
    pixels = shallows(np.interp(field, (-BAND, -1), (SHOAL_LEVEL, 0.9)), seed)
    surf = water_entry(np.full(field.shape, CALM_LEVELS - 1), -field / 5 + 0.2 * ripple(1, 1))
    pixels = np.where((field > -3.2) & (field < -2.4) & (ripple(seed, 3) > 0), surf, pixels)
    pixels = np.where(field > -1.5, FOAM.at(0.88 + 0.2 * ripple(seed, 5)), pixels)
    sand = DECK.at(np.interp(field, (-0.7, 0.6), (0.68, 0.92)) + 0.06 * lit + 0.1 * DITHER)
    pixels = np.where(field > -0.7, sand, pixels)
    bank = field + 0.7 * ripple(2, 4)
    pixels = np.where((bank > 2.1) & (lit < -0.25), DECK.at(0.36 + 0.15 * DITHER), pixels)
    slope = np.where(field < 4.4, 0.26 * lit - 0.05, 0)
    return np.where(bank > 3.1, meadow(GRASS_LEVEL + slope, seed), pixels).astype(np.uint8)


def plant(pixels: Pixels, trees: list[tuple[float, float, float]]) -> Pixels:
    """Round crowns, given as x, y and radius, with their shadows."""
    for x, y, radius in trees:
        pixels[np.hypot(ACROSS - x - 1.2, DOWN - y - 1.6) < radius] = GRASS.first + 1
    for x, y, radius in sorted(trees, key=lambda tree: tree[1]):
        right, down = (ACROSS - x) / radius, (DOWN - y) / radius
        level = 0.4 - 0.24 * right - 0.32 * down + 0.13 * ripple(3, 7) + 0.05 * (radius - 3)
        crown = np.hypot(right, down) < 1
        pixels[crown] = GRASS.at(level)[crown]
    return pixels


def blank() -> Pixels:
    return np.zeros((SIZE, SIZE), dtype=np.uint8)


def forest(tile: Tile) -> Pixels:
    clump = ((-5, -5, 3.2), (1, -7, 3.6), (6, -3, 3.3), (-1, -1, 3.8), (-7, 1, 3.4), (4, 3, 3.7),
             (-3, 6, 3.5), (7.5, 7.5, 2.8))
    floor = blank() + np.uint8(GRASS.first + 1 if all(tile.corners) else CLEAR)
    return plant(floor, [(corner % 2 * SIZE + x, corner // 2 * SIZE + y, radius)
                         for corner in range(4) if tile.corners[corner] for x, y, radius in clump])


def quay(tile: Tile) -> Pixels:
    half = SIZE // 2
    paved = np.kron(np.reshape(tile.corners, (2, 2)), np.ones((half, half))) > 0
    joints = (ACROSS % half < 1) | (DOWN % half < 1)
    pixels = np.where(paved, SMOKE.at(0.72 + 0.05 * ripple(4, 6) - 0.09 * joints), CLEAR)
    pixels[shift(paved, 2, 2) & ~paved] = SHADE.first + 2
    pixels[rim(paved, 1, 0)] = SMOKE.first + 5
    pixels[rim(paved, 0, -1) | rim(paved, -1, 0) | rim(paved, 0, 3)] = \
        SMOKE.first + 11
    wall = rim(paved, 0, 2)
    pixels[wall] = SMOKE.at(np.where(ACROSS % 4 < 1, 0.15, 0.4))[wall]
    return pixels.astype(np.uint8)


def highland(tiles: int, height: float, seed: int) -> Pixels:
    """Ridges round a summit, which leans up the screen. It is rock above the grass."""
    size = tiles * SIZE
    land = Canvas(size, size).at(size / 2 - 1, size / 2)
    ridges = 1 - np.abs(land.noise(seed, size / 4, size / 4))
    cone = np.clip(1 - land.radius() / (size * 0.47), 0, 1)
    rise = height * cone * (0.55 + 0.45 * ridges) + cone ** 0.5 * 0.5 * land.noise(seed + 1, 2, 2)
    down, right = np.gradient(rise)
    lit = np.tanh(0.9 * right + 0.6 * down)
    grain = np.random.default_rng(seed).uniform(-1, 1, rise.shape)
    ground = np.where(rise + 0.8 * grain > 3.6, DECK.at(0.42 + 0.33 * lit),
                      GRASS.at(GRASS_LEVEL - 0.04 + 0.55 * lit + 0.06 * grain))
    ground = np.where(rise + grain > 6, SMOKE.at(0.6 + 0.42 * lit), ground)
    pixels = np.zeros((size, size), dtype=np.uint8)
    for row, column in np.argwhere(cone > 0.04):
        pixels[max(row - round(rise[row, column] * 0.6), 0):row + 1, column] = ground[row, column]
    return pixels


def rocks(boulders: list[tuple[float, float, float]], rim: int) -> Pixels:
    pixels = blank()
    for x, y, radius in boulders:
        pixels[np.hypot(ACROSS - x - 0.5, DOWN - y - 1) < radius + 0.7] = rim
    for x, y, radius in boulders:
        right, down = (ACROSS - x) / radius, (DOWN - y) / radius
        rock = np.abs(right) ** 1.4 + np.abs(down) ** 1.4 < 1.1
        pixels[rock] = SMOKE.at(0.58 - 0.22 * np.sign(right + 0.3 * down) - 0.2 * down)[rock]
    return pixels


def feature(name: str) -> Pixels:
    if name in BUILDINGS:
        picture = Canvas(SIZE, SIZE)
        if name in ("warehouse", "tanks", "crane"):
            picture.pixels = quay(Tile("quay"))
        picture.pattern(0, 0, BUILDINGS[name], LETTERS)
        return np.asarray(picture.pixels)
    return {
        "mountain": highland(3, 15, 5), "hill": highland(2, 8.5, 9),
        "crag": rocks([(6, 6, 4), (11, 10, 2.8), (4, 12, 1.6)], GRASS.first + 2),
        "reef": rocks([(6, 7, 2.2), (11, 10, 1.5)], LAGOON.first + 6),
        "copse": plant(blank(), [(5, 4, 3.5), (11, 7, 3.4), (5, 10.5, 3.6)]),
        "bush": plant(blank(), [(10, 5, 2.8), (5, 10, 2.2)]),
    }[name]


def standing(tile: Tile) -> Pixels:
    if tile.kind in FEATURES:
        row, column = divmod(tile.part, FEATURES[tile.kind][0])
        return feature(tile.kind)[row * SIZE:, column * SIZE:][:SIZE, :SIZE]
    return (forest if tile.kind == "forest" else quay)(tile)


def picture_of(tile: Tile, seed: int) -> Pixels:
    if tile.kind in ("shoal", "shore"):
        return (shoal if tile.kind == "shoal" else shore)(tile, seed)
    pixels = standing(tile)
    if tile.kind in WORKS:
        return pixels
    ground = shoal(Tile("shoal"), seed) if tile.kind == "reef" else shore(Tile("shore"), seed)
    return np.where(pixels == CLEAR, ground, pixels)


def tiles() -> list[Pixels]:
    return [picture_of(tile, seed) for seed, tile in enumerate(TILES)]
