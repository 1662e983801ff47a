"""The scenery's reactions to a shot, as what must be drawn over the backdrop to show each."""

from collections.abc import Callable

import numpy as np

from helpers.canvas import Canvas, grow, sheet, shrink
from rules import stage

POSES = 2
WIDTH, HEIGHT = 72, 80


def stirs(scene: Callable[[int], Canvas]) -> Canvas:
    """A row for each prop. The scene is drawn whole, so whatever is in front of a prop stays so."""
    still = scene(0)
    props = stage(scene.__name__)["props"]
    distances = [np.hypot(np.maximum(abs(still.x - prop["at"][0]) - prop["reach"][0], 0),
                          np.maximum(abs(still.y - prop["at"][1]) - prop["reach"][1], 0))
                 for prop in props]
    owner = np.argmin(distances, axis=0)
    posed = [scene(pose).pixels for pose in range(1, POSES + 1)]
    cells = []
    for number, prop in enumerate(props):
        x, y = prop["at"]
        for pixels in posed:
            differs = (pixels != still.pixels) & (owner == number)
            # Closing the gaps makes fewer spans, which draw faster.
            changed = np.where(shrink(grow(differs, 2), 2) | differs, pixels, 0)
            picture = Canvas(WIDTH, HEIGHT)
            padded = np.pad(changed, ((HEIGHT // 2,) * 2, (WIDTH // 2,) * 2))
            picture.pixels[:] = padded[y:y + HEIGHT, x:x + WIDTH]
            assert picture.painted().sum() == np.count_nonzero(changed), f"prop {number} is cut off"
            cells.append(picture)
    return sheet(cells, POSES)
