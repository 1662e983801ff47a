"""Turns an outline of land into a scenario's Tiled map, with curved coasts, woods and hills.

    python3 coast.py OUTLINE.txt MAP.tmx    # keeps the object layers of a map that exists

An outline has a letter for each corner of a tile, so the letter in column 3 of row 2 is the ground
around pixel 48, 32. Land gets a rim of shoal where it has none.

    .  deep water    #  land, with woods and hills    H  a quay or a mole
    ~  shoal         o  bare land                     V  a village        L  a lighthouse
"""

import re
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from coast_tiles import CROSSINGS, EDGES, FEATURES, FLAT_VARIANTS, SIZE, TILES, WORKS, Tile

Mask = NDArray[np.bool_]
Field = NDArray[np.float64]
Layer = NDArray[np.int64]

LAND_LETTERS = "#oHVL"
LIGHTHOUSE_REACH = 3  # it stands on the nearest tile that is all land, within so many
NUMBERS = {tile: number for number, tile in enumerate(TILES, 1)}


def neighbours(field: Field) -> Field:
    """Nine copies, each moved by up to a corner."""
    height, width = field.shape
    padded = np.pad(field, 1, mode="edge")
    return np.array([padded[y:y + height, x:x + width] for y in range(3) for x in range(3)])


def grown(mask: Mask) -> Mask:
    return np.asarray(neighbours(mask.astype(float)).max(axis=0) > 0)


def blurred(field: Field) -> Field:
    return np.asarray(np.average(neighbours(field), axis=0, weights=(1, 2, 1, 2, 4, 2, 1, 2, 1)))


def cells(corners: Mask) -> Iterator[tuple[int, int, tuple[bool, ...]]]:
    """Each tile that has one of these corners: its row, its column and which it has."""
    for row, column in np.ndindex(corners.shape[0] - 1, corners.shape[1] - 1):
        own = tuple(bool(corner) for corner in corners[row:row + 2, column:column + 2].flat)
        if any(own):
            yield row, column, own


def filled(corners: Mask) -> Mask:
    """The tiles that have all four of these corners."""
    return np.asarray(corners[:-1, :-1] & corners[:-1, 1:] & corners[1:, :-1] & corners[1:, 1:])


def lay_ground(layer: Layer, kind: str, ground: Mask, narrow: Mask,
               chance: np.random.Generator) -> None:
    """A shore stands further out in a bay than at a point, which rounds both."""
    fullness = blurred(ground.astype(float)) + chance.uniform(-0.13, 0.13, ground.shape)
    fullness[narrow] = -1
    for row, column, own in cells(ground):
        if own in ((True, False, False, True), (False, True, True, False)):
            fullness[row:row + 2, column:column + 2] = -1
    for row, column, own in cells(ground):
        full = fullness[row:row + 2, column:column + 2].ravel()
        reaches = tuple(CROSSINGS[kind][-1 if full[one] + full[other] > 0.97 else 0]
                        if own[one] != own[other] else 0 for one, other in EDGES)
        variants = FLAT_VARIANTS if all(own) else 1 + Tile(kind, own, reaches).is_straight_shoal
        part = int(chance.integers(variants))
        layer[row, column] = NUMBERS[Tile(kind, own, reaches, part)]


def scatter(layer: Layer, name: str, room: Mask, share: float, chance: np.random.Generator) -> None:
    """Puts a feature at about `share` of the places in `room` where nothing stands yet."""
    across, down = FEATURES[name]
    for row, column in chance.permutation(np.argwhere(room)):
        window = np.s_[row:row + down, column:column + across]
        if (room[window] & (layer[window] == 0)).sum() == across * down and chance.random() < share:
            parts = [NUMBERS[Tile(name, part=part)] for part in range(across * down)]
            layer[window] = np.reshape(parts, (down, across))


def lay_features(letters: NDArray[np.str_], land: Mask, shoal: Mask, cleared: Mask,
                 chance: np.random.Generator) -> Layer:
    layer = np.zeros((land.shape[0] - 1, land.shape[1] - 1), dtype=np.int64)
    quay, wild, inland = letters == "H", (letters == "#") & ~cleared, filled(land)
    for name, share in (("warehouse", 0.3), ("tanks", 0.3), ("crane", 0.4)):
        scatter(layer, name, filled(quay & ~cleared), share, chance)
    for row, column, own in cells(quay):
        layer[row, column] = layer[row, column] or NUMBERS[Tile("quay", own)]
    sites = np.argwhere(inland & (layer == 0))
    for corner in np.argwhere(letters == "L"):
        distances = np.hypot(*(sites + 0.5 - corner).T)
        if distances.min(initial=LIGHTHOUSE_REACH) < LIGHTHOUSE_REACH:
            layer[tuple(sites[distances.argmin()])] = NUMBERS[Tile("lighthouse")]
    village = ~filled(letters != "V") & inland
    scatter(layer, "church", village, 0.15, chance)
    scatter(layer, "cottages", village, 0.55, chance)
    scatter(layer, "bush", village, 0.5, chance)
    scatter(layer, "mountain", filled(wild), 0.12, chance)
    scatter(layer, "hill", filled(wild), 0.09, chance)
    taken = np.pad(layer != 0, 1)
    wooded = blurred(blurred(chance.normal(size=land.shape))) > -0.1
    for row, column, own in cells(wild & wooded & ~grown(~land) & filled(~taken)):
        layer[row, column] = NUMBERS[Tile("forest", own)]
    for name, share in (("copse", 0.45), ("crag", 0.2), ("bush", 0.4)):
        scatter(layer, name, filled(wild), share, chance)
    scatter(layer, "reef", filled(shoal & ~land), 0.06, chance)
    return layer


def layer_text(number: int, name: str, layer: Layer) -> str:
    rows = ",\n".join(",".join(map(str, row)) for row in layer)
    return (f' <layer id="{number}" name="{name}" width="{layer.shape[1]}" '
            f'height="{layer.shape[0]}">\n  <data encoding="csv">\n{rows}\n</data>\n </layer>\n')


def tiled_map(outline: str, objects: str = "") -> str:
    """A .tmx for the folder `maps`. `objects` is the XML of its object layers, whose ids start at
    3. Nothing grows where an object stands."""
    letters = np.array([list(row) for row in outline.split()])
    chance = np.random.default_rng(zlib.crc32("".join(outline.split()).encode()))
    land = np.isin(letters, list(LAND_LETTERS))
    shoal = grown(land) | (letters == "~")
    down, across = np.indices(land.shape) * SIZE
    cleared = np.zeros_like(land)
    for x, y in re.findall(r'<object [^>]*?\bx="([-\d.]+)" y="([-\d.]+)"', objects):
        cleared |= np.hypot(across - float(x), down - float(y)) < SIZE
    height, width = land.shape[0] - 1, land.shape[1] - 1
    ground = np.zeros((height, width), dtype=np.int64)
    lay_ground(ground, "shoal", shoal, np.zeros_like(land), chance)
    lay_ground(ground, "shore", land, letters == "H", chance)
    features = lay_features(letters, land, shoal, cleared, chance)
    is_works = np.isin(features, [NUMBERS[tile] for tile in TILES if tile.kind in WORKS])
    ground = np.where((features > 0) & ~is_works, features, ground)
    last_id = max(map(int, re.findall(r'<object id="(\d+)"', objects)), default=0)
    return ('<?xml version="1.0" encoding="UTF-8"?>\n'
            f'<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{width}" '
            f'height="{height}" tilewidth="{SIZE}" tileheight="{SIZE}" infinite="0" '
            f'backgroundcolor="#104c82" nextlayerid="9" nextobjectid="{last_id + 1}">\n'
            ' <tileset firstgid="1" source="../coast.tsx"/>\n'
            f'{layer_text(1, "coast", ground)}{layer_text(2, "works", features * is_works)}'
            f'{objects}</map>\n')


def main(outline: Path, target: Path) -> None:
    old = target.read_text() if target.exists() else ""
    objects = "".join(re.findall(r" *<objectgroup.*?</objectgroup>\n", old, re.DOTALL))
    target.write_text(tiled_map(outline.read_text(), objects))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
