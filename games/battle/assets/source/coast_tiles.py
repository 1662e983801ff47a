"""The scenarios' tile set: what each tile is, and its number. `coast_art.py` draws them.

A tile's four corners are each deep water, shoal or land, and a shore crosses each edge whose two
corners differ. A beach crosses near one end or the other, which lets a coast curve. Deep water
has no tile, since the game paints the sea under the map.
"""

from dataclasses import dataclass, replace
from itertools import product

SIZE = 16
COLUMNS = 16  # of the picture
# How far from the shallower corner each kind may cross an edge. A shoal has one place, since its
# edge is soft, and tiles with clear pixels take twice the memory.
CROSSINGS = {"shoal": (9,), "shore": (5, 11)}
EDGES = ((0, 1), (2, 3), (0, 2), (1, 3))  # top, bottom, left and right, by their corners
FLAT_VARIANTS = 3

# What stands on land or in shoals, and its tiles across and down.
FEATURES = {
    "mountain": (3, 3), "hill": (2, 2), "crag": (1, 1), "copse": (1, 1), "bush": (1, 1),
    "cottages": (1, 1), "church": (1, 1), "lighthouse": (1, 1), "reef": (1, 1),
    "warehouse": (1, 1), "tanks": (1, 1), "crane": (1, 1),
}
# These go in a layer of their own, over any shore. The rest have their ground drawn in, since an
# opaque tile is smaller and quicker, and a layer takes memory for all the cells between its tiles.
WORKS = ("quay", "warehouse", "tanks", "crane")


@dataclass(frozen=True)
class Tile:
    """`corners` are top left, top right, bottom left and bottom right, and true for the shallower
    of the kind's two grounds. `reaches` are the crossings of EDGES, or 0 where there is none."""

    kind: str  # shoal, shore, forest, quay, or a feature
    corners: tuple[bool, ...] = (True,) * 4
    reaches: tuple[int, ...] = (0,) * 4
    part: int = 0  # which variant, or which piece of a feature

    @property
    def is_straight_shoal(self) -> bool:
        """It comes in two variants: one bulges, and one is hollow."""
        return self.kind == "shoal" and sum(self.corners) == 2 and 0 in self.reaches

    @property
    def ground(self) -> str:
        """What the simulation finds at the top left corner: land, shoal or nothing."""
        if self.kind in WORKS:
            return ""
        if self.kind in ("shoal", "reef"):
            return "shoal" if self.corners[0] else ""
        return "shoal" if self.kind == "shore" and not self.corners[0] else "land"


def every_tile() -> list[Tile]:
    shapes = [corners for corners in product((False, True), repeat=4) if any(corners)]
    tiles = []
    for kind in ("shoal", "shore"):
        tiles += [Tile(kind, part=part) for part in range(1, FLAT_VARIANTS)]
        for corners in shapes:
            crossed = [corners[one] != corners[other] for one, other in EDGES]
            choices = CROSSINGS[kind][:1] if all(crossed) else CROSSINGS[kind]
            tiles += [Tile(kind, corners, reaches)
                      for reaches in product(*(choices if each else (0,) for each in crossed))]
    tiles += [Tile(kind, corners) for kind in ("forest", "quay") for corners in shapes]
    tiles += [Tile(name, part=part) for name, (across, down) in FEATURES.items()
              for part in range(across * down)]
    return tiles + [replace(tile, part=1) for tile in tiles if tile.is_straight_shoal]


TILES = every_tile()


def tile_set() -> str:
    """The text of coast.tsx."""
    height = -(-len(TILES) // COLUMNS) * SIZE
    lines = ['<?xml version="1.0" encoding="UTF-8"?>',
             f'<tileset version="1.8" name="coast" tilewidth="{SIZE}" tileheight="{SIZE}" '
             f'tilecount="{height // SIZE * COLUMNS}" columns="{COLUMNS}">',
             f' <image source="coast.pcx" trans="000000" width="{COLUMNS * SIZE}" '
             f'height="{height}"/>']
    lines += [f' <tile id="{number}"><properties><property name="{tile.ground}" type="bool" '
              'value="true"/></properties></tile>'
              for number, tile in enumerate(TILES) if tile.ground]
    return "\n".join(lines + ["</tileset>", ""])
