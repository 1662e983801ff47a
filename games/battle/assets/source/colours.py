"""The palette of play, whose first entries every screen shares. look.layout.yaml has the same indices."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from helpers import canvas

Field = NDArray[np.float64]
Pixels = NDArray[np.uint8]


def rgb(text: str) -> Field:
    return np.array([tuple(bytes.fromhex(key)) for key in text.split()], dtype=float)


def gradient(keys: str, level: Field) -> Field:
    """The colours at places from 0 to 1 along evenly spaced keys."""
    colours = rgb(keys)
    places = np.linspace(0, 1, len(colours))
    return np.stack([np.interp(level, places, colours[:, channel]) for channel in range(3)], axis=-1)


def threshold(shape: tuple[int, ...]) -> Field:
    """An ordered dither, from -0.5 to 0.5."""
    rows, columns = np.indices(shape[:2])
    return canvas.BAYER[rows % 4, columns % 4]


@dataclass(frozen=True)
class Ramp:
    first: int
    count: int
    keys: str

    def at(self, level: Field | float) -> Pixels:
        """The entries for levels from 0 to 1."""
        return (self.first + np.clip(np.rint(np.multiply(level, self.count - 1)), 0, self.count - 1)).astype(np.uint8)

    @property
    def entries(self) -> list[int]:
        return list(range(self.first, self.first + self.count))


CLEAR, INK, PANEL, FRAME, DIM, PALE, WHITE, AMBER, RED, GREEN, WELL, HIGHLIGHT = range(12)
SEAT = 12  # four: blue, red, green and yellow
INTERFACE = "000000 04060c 0c1828 38587c 7890ac b8d0e4 ffffff ffc840 ff5040 58e070 081014 204068 58b8ff ff6858 60e078 ffd848"
GOLD = Ramp(16, 8, "502808 a86414 e8a828 ffdc68 fffcd8")
SHARED_COUNT = 24

# Water is levels of brightness, each in every phase of a wave. Turning the palette rolls the waves.
WATER, WATER_PHASES, CALM_LEVELS, STORM_LEVELS = 24, 8, 8, 4
WATER_LEVELS = CALM_LEVELS + STORM_LEVELS
SEA_KEYS = "082850 0c3868 104c80 186498 2880ac 50a8c8 a8dcec"
STORM_KEYS = "040c1c 0c1830 182c48 2c4460 587088"

STEEL = Ramp(120, 20, "080c14 242c3c 485468 78869c b0bccc f0f4f8")
DECK = Ramp(140, 10, "281c18 5c4430 9c7c50 d0b078 f0dca8")
LIVERIES = [Ramp(150, 8, "101c48 1c48a8 3888f0 90d0ff"), Ramp(158, 8, "380c10 901c1c e03828 ff9070"),
            Ramp(166, 8, "082818 146428 30b040 98f088"), Ramp(174, 8, "402808 a07010 f0c020 fff490")]
FIRE = Ramp(182, 16, "300c08 801808 d04008 f88010 ffc030 fff080 ffffff")
SMOKE = Ramp(198, 12, "100e10 302c30 5c585c 949094 d0ccc8")
FOAM = Ramp(210, 12, "14548c 2c7cac 60acd0 a8d8ec ffffff")
SHADE = Ramp(222, 4, "04142c 082448 0c3460")
PHOSPHOR = Ramp(226, 10, "041410 083020 106038 28a858 a0ffb0")
CONSOLE = Ramp(236, 16, "080c14 18222c 303e4c 506474 8ca0ac d0dce0")
RAMPS = [GOLD, STEEL, DECK, *LIVERIES, FIRE, SMOKE, FOAM, SHADE, PHOSPHOR, CONSOLE]
# A scenario has only the blue and the red team, so its land takes the other two's entries.
GRASS = Ramp(LIVERIES[2].first, 8, "0c2418 184820 2c6c28 548c34 a0b850")
LAGOON = Ramp(LIVERIES[3].first, 8, "145888 1c7c9c 30a4ac 68ccc0 b8ecd8")


def water_entry(level: Field, phase: Field) -> Pixels:
    """For a whole level, and a phase in turns."""
    return (WATER + np.floor(phase * WATER_PHASES) % WATER_PHASES * WATER_LEVELS + level).astype(np.uint8)


def water_colours() -> Field:
    phases = []
    for phase in range(WATER_PHASES):
        swell = np.cos(2 * np.pi * phase / WATER_PHASES)
        crest = max(swell, 0) ** 2
        calm = np.linspace(0.2, 0.56, CALM_LEVELS) + 0.055 * swell + crest * np.array([0, 0, 0, 0, 0, 0.03, 0.1, 0.36])
        storm = np.linspace(0.15, 0.62, STORM_LEVELS) + 0.1 * swell + crest * np.array([0, 0, 0.03, 0.28])
        phases += [gradient(SEA_KEYS, calm), gradient(STORM_KEYS, storm)]
    return np.vstack(phases)


def as_dac_shows(colours: Field) -> Field:
    levels = np.rint(np.clip(colours, 0, 255) * 63 / 255).astype(np.uint8)
    return (levels << 2 | levels >> 4).astype(float)


def play_palette() -> Field:
    colours = np.zeros((256, 3))
    colours[:GOLD.first] = rgb(INTERFACE)
    colours[WATER:WATER + WATER_PHASES * WATER_LEVELS] = water_colours()
    for ramp in RAMPS:
        colours[ramp.entries] = gradient(ramp.keys, np.linspace(0, 1, ramp.count))
    return as_dac_shows(colours)


def coast_palette() -> Field:
    colours = play_palette()
    for ramp in (GRASS, LAGOON):
        colours[ramp.entries] = gradient(ramp.keys, np.linspace(0, 1, ramp.count))
    return as_dac_shows(colours)


PALETTE = play_palette()
COAST_PALETTE = coast_palette()


def nearest(picture: Field, entries: list[int], palette: Field = PALETTE) -> Pixels:
    error = ((picture[..., None, :] - palette[entries]) ** 2 * (3, 4, 2)).sum(axis=-1)
    return np.array(entries, dtype=np.uint8)[error.argmin(axis=-1)]
