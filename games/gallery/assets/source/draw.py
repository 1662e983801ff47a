"""Writes every PCX file into the folder above this one, or only those that are named."""

import sys
from collections.abc import Callable

from PIL import Image

from helpers import ASSETS
from helpers.canvas import Canvas
import cast
from bosses import admiral, bart, boss_sheet, queen
from canyon import canyon
from characters import bandit, duck, saucer
from effects import blast
from fonts import headline_font, text_font
from interface import interface, medals
from moon import moon
from palette import WATER, palette_bytes
from pond import pond
from prizes import prize_booth
from signals import points_font, signals
from stirs import stirs
from targets import target_sheet
from title import title


def save(name: str, canvas: Canvas) -> None:
    image = Image.fromarray(canvas.pixels)
    image.putpalette(palette_bytes())
    image.save(ASSETS / f"{name}.pcx")


def main() -> None:
    pictures: dict[str, Callable[[], Canvas]] = {
        "title": title, "pond": pond, "canyon": canyon, "moon": moon, "score": prize_booth,
        "duck": lambda: target_sheet(duck), "duck-left": lambda: target_sheet(duck, flip=True),
        "bandit": lambda: target_sheet(bandit), "saucer": lambda: target_sheet(saucer, WATER + 10),
        "blast": blast, "interface": interface, "medals": medals, "font": text_font, "headline": headline_font,
        "pond-cast": lambda: cast.cast(cast.duckling, cast.egg, cast.kitten),
        "canyon-cast": lambda: cast.cast(cast.kid_bandit, cast.dynamite, cast.granny),
        "moon-cast": lambda: cast.cast(cast.scout, cast.plasma, cast.astronaut),
        "pond-stirs": lambda: stirs(pond), "canyon-stirs": lambda: stirs(canyon), "moon-stirs": lambda: stirs(moon),
        "admiral": lambda: boss_sheet(admiral, "pond"), "bart": lambda: boss_sheet(bart, "canyon"),
        "queen": lambda: boss_sheet(queen, "moon"),
        "trinkets": cast.trinkets, "splats": cast.splats, "signals": signals, "points": points_font,
    }
    for name in sys.argv[1:] or pictures:
        save(name, pictures[name]())


if __name__ == "__main__":
    main()
