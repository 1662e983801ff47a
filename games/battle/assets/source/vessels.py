"""Models of the scenarios' other vessels, in the units and paints of `warship.py`."""

from dataclasses import replace

import numpy as np

from solid import Cloud, Shipyard, oval, slab, unit
from warship import (GLASS, GUNMETAL, HALF_LENGTH, HULL, LIVERY, PLANKS, ROOF, SOOT, UPPERWORKS,
                     funnel, hull, turret)

SPACING = 0.14


def yard_with_hull(half_length: float, half_beam: float, deck: int, sides: int) -> Shipyard:
    """The battleship's hull, at another length and in other paints."""
    yard = Shipyard(SPACING)
    hull(yard, half_beam)
    cloud, scale = yard.cloud(), np.array([half_length / HALF_LENGTH, 1, 1])
    paints = np.select([cloud.paints == PLANKS, cloud.paints == HULL], [deck, sides], cloud.paints)
    return Shipyard(SPACING, [Cloud(cloud.points * scale, unit(cloud.normals / scale), paints)])


def destroyer() -> Cloud:
    """Low and lean, with a steel deck, one gun and two raked funnels."""
    yard = yard_with_hull(13.8, 3.6, UPPERWORKS, HULL)
    yard.block(slab(1.4, 4.8, 1.7, 0.6), 2, 4.4, UPPERWORKS, LIVERY, 0.9)
    yard.block(slab(2.4, 4.5, 1.4, 0.5), 4.4, 5, GLASS, ROOF)
    yard.block(slab(2.1, 4.7, 1.6, 0.5), 5, 5.4, UPPERWORKS, LIVERY)
    yard.rod((1.7, 0, 4), (1.2, 0, 9), 0.3, UPPERWORKS)
    for x in (-0.8, -3.9):
        yard.block(oval(x, 0, 1.1, 1), 2, 4, UPPERWORKS, SOOT, rake=-0.4)
        yard.block(oval(x - 0.4, 0, 1.1, 1), 4, 5.6, LIVERY, SOOT, rake=-0.3)
    for side in (-0.8, 0.8):
        yard.rod((-9.8, side, 2.7), (-6, side, 2.7), 0.5, GUNMETAL)
    yard.block(slab(-12, -10.2, 1.7), 2, 2.6, UPPERWORKS, LIVERY)
    turret(yard, 7.2, 2.2, 0, 0.75, 0.34)
    return yard.cloud()


def freighter() -> Cloud:
    """A dark, full hull with three hatches, and a white house and a funnel aft."""
    yard = yard_with_hull(16.5, 5.6, PLANKS, GUNMETAL)
    for aft, half_width in ((-4.6, 3.1), (0.4, 3.1), (5.4, 2.3)):
        yard.block(slab(aft, aft + 3.7, half_width), 2, 3.4, GUNMETAL, LIVERY)
    for x in (-0.25, 4.75):
        yard.rod((x, 0, 2), (x, 0, 8.5), 0.38, UPPERWORKS)
    yard.block(slab(-12.6, -6, 3.4, 0.8), 2, 4.4, UPPERWORKS, UPPERWORKS)
    yard.block(slab(-8.6, -6.3, 3, 0.4), 4.4, 5.3, GLASS, ROOF)
    yard.block(slab(-8.9, -6.1, 3.6, 0.4), 5.3, 5.8, UPPERWORKS, UPPERWORKS)
    funnel(yard, -10.5, 8.2)
    return yard.cloud()


def emplacement(yard: Shipyard) -> None:
    yard.block(oval(0, 0, 8.4, 8.4, 8), 0, 1.6, HULL, ROOF, 0.88)
    yard.block(oval(0, 0, 5.6, 5.6), 1.6, 1.7, SOOT, GUNMETAL)


def battery() -> Cloud:
    """A heavy turret on a concrete bed."""
    yard = Shipyard(SPACING)
    emplacement(yard)
    yard.block(slab(-4.6, 3.4, 3.8, 1.6), 1.7, 4, UPPERWORKS, LIVERY, 0.86)
    for side in (-1.6, 1.6):
        yard.rod((2.5, side, 3), (11, side, 3.4), 0.75, UPPERWORKS, 0.6)
    return yard.cloud()


def ruined_battery() -> Cloud:
    yard = Shipyard(SPACING)
    emplacement(yard)
    chance = np.random.default_rng(3)
    for x, y, size in chance.uniform((-4.5, -4.5, 0.9), (4.5, 4.5, 2), (9, 3)):
        yard.block(oval(x, y, size, size * 0.8, 5), 1, 1.6 + size, GUNMETAL, ROOF, 0.5)
    yard.rod((0, 0, 2.5), (6, 5, 4), 0.6, GUNMETAL)
    cloud = yard.cloud()
    breach = np.hypot(cloud.points[:, 0] - 5, cloud.points[:, 1] + 5) < 4.2
    return replace(cloud, paints=np.where(breach, SOOT, cloud.paints))
