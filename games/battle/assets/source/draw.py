"""Writes the PCX files into the folder above this one: all of them, or the groups that are named."""

import sys

import numpy as np
from PIL import Image

import coast_art
import coast_tiles
import console
import effects
import fleet
import lettering
import marks
import seascape
import vessels
import warship
import water
import weather
from helpers import ASSETS, typeface
from colours import COAST_PALETTE, PALETTE, Field, Pixels


def save(name: str, pixels: Pixels, palette: Field = PALETTE) -> None:
    image = Image.fromarray(pixels.astype(np.uint8))
    image.putpalette(palette.astype(np.uint8).tobytes())
    image.save(ASSETS / f"{name}.pcx")


def rows(cells: list[Pixels], across: int) -> Pixels:
    return np.vstack([np.hstack(cells[first:first + across]) for first in range(0, len(cells), across)])


def stacked(*parts: Pixels) -> Pixels:
    width = max(part.shape[1] for part in parts)
    return np.vstack([np.pad(part, ((0, 0), (0, width - part.shape[1]))) for part in parts])


def play() -> None:
    ships, liveries = fleet.ships(warship.small_ship())
    ages = np.linspace(0, 1, 8)
    save("images", stacked(water.sea(), rows(ships[::2], 8), rows([effects.explosion(age) for age in ages], 8),
                           rows([effects.splash(age) for age in ages], 8), rows(effects.small_sprites(), 20)))
    save("headings", rows(ships[1::2], 8))
    save("liveries", rows(liveries, 8))
    save("wrecks", rows(fleet.wrecks(warship.small_ship()), fleet.WRECKS_DRAWN))
    save("blast", rows([effects.blast(age) for age in ages], 4))
    save("storm", stacked(water.storm(), water.surf()))


def scenarios() -> None:
    for name, model, headings in (("destroyer", vessels.destroyer(), 32), ("freighter", vessels.freighter(), 16)):
        save(name, stacked(rows(fleet.both_teams(model, headings), 8), rows(fleet.wrecks(model, (1, 2)), fleet.WRECKS_DRAWN)))
    save("flagship", rows(fleet.flagship(warship.small_ship()), 8))
    save("battery", stacked(rows(fleet.both_teams(vessels.battery(), 16), 8), fleet.ruin(vessels.ruined_battery())))


def coast() -> None:
    tiles = coast_art.tiles()
    tiles += [coast_art.blank()] * (-len(tiles) % coast_tiles.COLUMNS)
    save("coast", rows(tiles, coast_tiles.COLUMNS), COAST_PALETTE)
    (ASSETS / "coast.tsx").write_text(coast_tiles.tile_set())
    for palette in (weather.night, weather.storm):
        save(f"{palette.__name__}-palette", np.arange(256).reshape(16, 16), palette())


def interface() -> None:
    save("bar", console.stats_bar().pixels)
    save("marks", stacked(*map(np.hstack, marks.marks()), np.hstack([marks.bolt(seed) for seed in (2, 7)])))
    save("diagram", console.compartments().pixels)
    save("font", lettering.plain_font(typeface.GLYPHS, 8, typeface.GLYPH_HEIGHT, 96).pixels)
    save("small-font", lettering.plain_font(lettering.SMALL_GLYPHS, 6, lettering.SMALL_HEIGHT, 64).pixels)
    save("headline", lettering.headline_font().pixels)


def intro() -> None:
    save("intro", *seascape.intro())


def waiting() -> None:
    save("waiting", *seascape.waiting())


if __name__ == "__main__":
    for group in (play, scenarios, coast, interface, intro, waiting):
        if group.__name__ in sys.argv[1:] or not sys.argv[1:]:
            group()
