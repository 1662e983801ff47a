"""The ship's sprites. The sea is seen from straight above, and height leans up the screen."""

from dataclasses import dataclass

import numpy as np

from helpers import canvas
from colours import CLEAR, DECK, FIRE, FOAM, GOLD, LIVERIES, SHADE, SMOKE, STEEL, Field, Pixels, Ramp, gradient, nearest
from solid import Cloud, Indices, frontmost, rotation, shrunk, skylight, sunlight, unit
from warship import GLASS, GUNMETAL, HULL, LIVERY, PLANKS, ROOF, SOOT, UPPERWORKS

SIZE, HOTSPOT = 40, (20, 21)
HEADINGS, WRECK_HEADINGS = 32, 8
WRECKS_DRAWN = WRECK_HEADINGS // 2 + 1  # the game mirrors these for the westerly headings
FINE = 4  # samples along a pixel's side
LEAN = 0.85
SUN = unit((-0.55, -0.42, 0.72))
BRIGHTNESS = {HULL: 0.85, PLANKS: 0.66, UPPERWORKS: 1.05, ROOF: 0.72, LIVERY: 0.7, GUNMETAL: 0.3, SOOT: 0.03, GLASS: 0.12}
# Roll, pitch and depth at each stage of sinking: she goes by the stern.
SINKING = ((14, 3, 0.7), (26, 9, 1.6), (32, 19, 3.2), (30, 33, 6.6), (24, 50, 11.6))


@dataclass(frozen=True)
class View:
    """What each fine sample sees."""

    paints: Indices  # -1 for the sea
    light: Field
    shadow: Field
    waterline: Field


def project(points: Field) -> Indices:
    columns = (points[:, 0] + HOTSPOT[0] + 0.5) * FINE
    rows = (-points[:, 1] - points[:, 2] * LEAN + HOTSPOT[1] + 0.5) * FINE
    return frontmost(columns, rows, points[:, 1] * LEAN - points[:, 2], SIZE * FINE, SIZE * FINE)


def view(model: Cloud, degrees: float) -> View:
    cloud = model.turned(rotation(2, 90 - degrees))
    cloud = cloud.where(cloud.points[:, 2] >= 0)
    light = 0.2 + 0.3 * skylight(cloud, 0.3) + 0.72 * sunlight(cloud, SUN, 0.25)
    seen = project(cloud.points)
    shadow = project(cloud.points - np.outer(np.minimum(cloud.points[:, 2], 4) / SUN[2], unit((-0.6, 0.45, SUN[2])))) >= 0
    waterline = project(cloud.points[cloud.points[:, 2] < 0.3]) >= 0
    return View(np.where(seen >= 0, cloud.paints[seen], -1), light[seen], shadow.astype(float), waterline.astype(float))


def sharpened(picture: Field, inside: canvas.Mask) -> Field:
    around = np.mean([np.where(np.roll(inside, way, axis)[..., None], np.roll(picture, way, axis), picture)
                      for way in (-1, 1) for axis in (0, 1)], axis=0)
    return picture + 0.55 * (picture - around)


def liveried(seen: View) -> canvas.Mask:
    return shrunk((seen.paints == LIVERY).astype(float), FINE) > 0.22


def paint(seen: View, ramps: dict[int, Ramp], other: Ramp, gain: float = 1) -> Pixels:
    fine = np.zeros((*seen.paints.shape, 3))
    for number, brightness in BRIGHTNESS.items():
        here = seen.paints == number
        fine[here] = gradient(ramps.get(number, other).keys, seen.light[here] * brightness * gain)
    cover = shrunk((seen.paints >= 0).astype(float), FINE)
    inside = cover > 0.4
    picture = sharpened(shrunk(fine, FINE) / np.maximum(cover, 0.01)[..., None], inside)
    pixels = np.where(shrunk(seen.shadow, FINE) > 0.5, SHADE.first + 2, CLEAR).astype(np.uint8)
    pixels[canvas.grow(inside) & ((cover > 0.05) | (pixels != CLEAR))] = SHADE.first
    plain = other.entries + ramps[PLANKS].entries
    painted = np.where(liveried(seen), nearest(picture, plain + ramps[LIVERY].entries), nearest(picture, plain))
    return np.where(inside, painted, pixels)


def ships(model: Cloud) -> tuple[list[Pixels], list[Pixels]]:
    """The first team's ship at every heading, clockwise from north; and what each other team paints over it."""
    views = [view(model, 360 * heading / HEADINGS) for heading in range(HEADINGS)]
    first, *others = ([paint(seen, {PLANKS: DECK, LIVERY: livery}, STEEL) for seen in views] for livery in LIVERIES)
    return first, [np.where(liveried(seen), picture, CLEAR) for pictures in others for seen, picture in zip(views, pictures)]


def flagship(model: Cloud) -> list[Pixels]:
    """What the enemy's flagship paints over the blue battleship: a crimson deck, and gilded turrets."""
    views = [view(model, 360 * heading / HEADINGS) for heading in range(HEADINGS)]
    return [np.where(liveried(seen) | (shrunk((seen.paints == PLANKS).astype(float), FINE) > 0.15),
                     paint(seen, {PLANKS: LIVERIES[1], LIVERY: GOLD}, STEEL), CLEAR) for seen in views]


def both_teams(model: Cloud, headings: int) -> list[Pixels]:
    """Blue at every heading, and then red."""
    views = [view(model, 360 * heading / headings) for heading in range(headings)]
    return [paint(seen, {PLANKS: DECK, LIVERY: livery}, STEEL) for livery in LIVERIES[:2] for seen in views]


def wreck(model: Cloud, heading: int, stage: int) -> Pixels:
    roll, pitch, depth = SINKING[stage]
    seen = view(model.turned(rotation(0, roll) @ rotation(1, -pitch)).moved(0, 0, -depth), 360 * heading / WRECK_HEADINGS)
    pixels = paint(seen, {PLANKS: DECK, LIVERY: SMOKE}, STEEL, 0.66)
    afloat = shrunk((seen.paints >= 0).astype(float), FINE) > 0.4
    chance = np.random.default_rng(heading * len(SINKING) + stage).random((SIZE, SIZE))
    wash = canvas.grow(shrunk(seen.waterline, FINE) > 0.1, 1 + stage // 2) & ~afloat
    pixels[wash] = FOAM.at(0.35 + 0.65 * chance)[wash]
    embers = canvas.shrink(afloat) & (chance < 0.1 - 0.025 * stage)
    pixels[embers] = FIRE.at(0.3 + 4 * chance)[embers]
    return pixels


def wrecks(model: Cloud, stages: tuple[int, ...] = (1, 2, 3, 4)) -> list[Pixels]:
    return [wreck(model, heading, stage) for stage in stages for heading in range(WRECKS_DRAWN)]


def ruin(model: Cloud) -> Pixels:
    return paint(view(model, 90), {PLANKS: DECK, LIVERY: SMOKE}, SMOKE, 0.7)
