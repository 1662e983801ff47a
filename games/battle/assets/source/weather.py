"""The scenarios' palette by night and in a storm. Fire and instruments keep their colours."""

import numpy as np

from colours import (COAST_PALETTE, DECK, FOAM, GRASS, LAGOON, LIVERIES, SHADE, SMOKE, STEEL, WATER,
                     WATER_LEVELS, WATER_PHASES, Field, as_dac_shows, gradient)

SEA = list(range(WATER, WATER + WATER_PHASES * WATER_LEVELS)) + SHADE.entries


def graded(keys: str, *shares: tuple[list[int], float]) -> Field:
    """Moves each list of entries, by its share, to the colour of `keys` that is as bright."""
    colours = COAST_PALETTE.copy()
    for entries, share in shares:
        brightness = colours[entries] @ np.array([0.3, 0.55, 0.15]) / 255
        colours[entries] += share * (gradient(keys, brightness) - colours[entries])
    return as_dac_shows(colours)


def night() -> Field:
    """Moonlight: ships stay paler than the sea, and their liveries can be told apart."""
    return graded("000008 060c28 14244c 385080 8098c4", (SEA, 0.94), (LAGOON.entries, 0.84),
                  (GRASS.entries, 0.82), (DECK.entries + SMOKE.entries, 0.8), (FOAM.entries, 0.75),
                  (STEEL.entries, 0.55), (LIVERIES[0].entries + LIVERIES[1].entries, 0.2))


def storm() -> Field:
    return graded("04080c 24383c 4c686c 90a8a8 e0ecec", (SEA, 0.7), (LAGOON.entries, 0.55),
                  (GRASS.entries + DECK.entries, 0.45), (FOAM.entries, 0.6))
