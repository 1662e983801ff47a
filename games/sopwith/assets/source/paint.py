"""Writes the PCX files of the painted looks and the campaign into the folder `painted`."""

from PIL import Image

from helpers import ASSETS
from honours import medals, postcards
from inks import LOOKS, full_palette
from painted import enemy_bombs, lightning, painted_effects, painted_things, signs
from scenery import ground_sheet, land_sheet, scene_of


def main() -> None:
    scenes = [scene_of(look) for look in LOOKS]
    pictures = {"things": painted_things(), "effects": painted_effects(), "medals": medals(),
                "lightning": lightning(), "signs": signs(),
                "enemy-bombs": enemy_bombs(), "postcards": postcards(scenes)}
    for scene in scenes:
        pictures[f"{scene.look}-sky"] = scene.sky.pixels
        pictures[f"{scene.look}-land"] = land_sheet(scene).pixels
        pictures[f"{scene.look}-ground"] = ground_sheet(scene.look).pixels
    for name, pixels in pictures.items():
        image = Image.fromarray(pixels)
        image.putpalette(full_palette())
        image.save(ASSETS / "painted" / f"{name}.pcx")


if __name__ == "__main__":
    main()
