"""Each look's sky, its two ranges of distant land, its clouds, its soil and its water.

The ranges are as wide as the screen, and meet themselves at the ends."""

import math
from collections.abc import Callable, Sequence

import numpy as np

import landmarks as mark
from cga import WHITE
from helpers.canvas import SCREEN, Canvas, Field, Mask, rim, shift
from inks import (CLOUD, FAR, GOLD, GREY, NEAR, RED, SKY, SKY_STEPS, SOIL, SOIL_STEPS, TURF, WATER,
                  first_ink)

WIDTH = SCREEN[0]
STRIP_TOP = 182
HORIZON = 128
# The rows of the screen that each range covers. The sky's picture goes on under them.
FAR_ROWS, NEAR_ROWS = (56, 144), (88, 160)
TILE, CLOUD_SIZE = 64, (80, 24)

Shape = Callable[[Canvas], Mask]
Places = Sequence[tuple[Shape, int, float]]


def swell(x: Field, seed: int, *waves: tuple[int, float], period: int = WIDTH) -> Field:
    """A sum of waves, each given by its repeats in the period, and its height."""
    phases = np.random.default_rng(seed).uniform(0, math.tau, len(waves))
    total = np.zeros_like(x)
    for (repeats, height), phase in zip(waves, phases):
        total += height * np.sin(x * repeats * math.tau / period + phase)
    return total


def speckle(canvas: Canvas, seed: int, share: float) -> Mask:
    return np.random.default_rng(seed).random(canvas.pixels.shape) < share


class Scene:
    """One look's three layers, each as large as the screen."""

    def __init__(self, look: str) -> None:
        self.look, self.ink = look, first_ink(look)
        self.sky, self.far, self.near = (Canvas(*SCREEN) for _ in range(3))
        self.x, self.y = self.sky.x, self.sky.y
        self.level: Field = (np.clip(self.y / HORIZON, 0, 1) ** 1.25) * 9  # 0 is the zenith's

    def glow(self, x: float, y: float, reach: float, strength: float) -> None:
        distance = np.hypot((self.x - x) / 1.6, self.y - y)
        self.level = self.level + strength * np.exp(-(distance / reach) ** 1.4)

    def paint_sky(self) -> None:
        level = self.level / 9 * (SKY_STEPS - 1)
        self.sky.tone(self.sky.everything, self.ink + SKY, level, 0.75, SKY_STEPS)

    def sun(self, x: float, y: float, radius: float, core: int, edge: int) -> None:
        """It is round on a 4:3 screen, whose pixels are tall."""
        self.sky.fill(self.sky.oval(x, y, radius * 1.2, radius), edge)
        self.sky.fill(self.sky.oval(x, y, radius * 1.2 - 1.6, radius - 1.4), core)

    def stars(self, share: float, lowest: int) -> None:
        high = self.y < lowest
        self.sky.fill(speckle(self.sky, 1, share) & high, self.ink + SKY + 5)
        self.sky.fill(speckle(self.sky, 2, share / 4) & (self.y < lowest * 0.8), GREY + 2)

    def streaks(self, *bars: tuple[int, int, int]) -> None:
        """Thin, level clouds, lit from below."""
        for x, y, length in bars:
            bar = self.sky.oval(x, y, length, 1.7) | self.sky.oval(x + 9, y - 2, length / 2, 1.8)
            self.sky.fill(bar, self.ink + CLOUD)
            self.sky.fill(rim(bar, 0, 1), self.ink + CLOUD + 1)

    def mist(self, layer: Canvas, top: int, bottom: int, colour: int) -> None:
        thick = (self.y - top) / (bottom - top) > layer.threshold + 0.5
        layer.fill(layer.painted() & thick, self.ink + colour)

    def hills(self, layer: Canvas, top: Field, body: int, light: int) -> Mask:
        land = self.y >= top
        slope = np.roll(top, 2, axis=1) - np.roll(top, -2, axis=1)
        layer.fill(land, self.ink + body)
        lit = (self.y - top) < 1 + np.clip(slope, 0, 3) * 5 * (layer.threshold + 0.7)
        layer.fill(land & lit, self.ink + light)
        return land

    def around(self, layer: Canvas, x: float, y: float, scale: float = 1) -> Canvas:
        view = layer.at(0, y, scale)
        view.x = ((self.x - x + WIDTH / 2) % WIDTH - WIDTH / 2) / scale
        return view

    def plant(self, top: Field, places: Places, light: int = NEAR + 1) -> None:
        for shape, x, scale in places:
            mask = shape(self.around(self.near, x, round(top[0, x]) + 1, scale))
            self.near.fill(mask, self.ink + NEAR)
            self.near.fill(rim(mask, -1, 0) & shift(mask, -1, 0), self.ink + light)

    def peak(self, x: int, top: int, slope: float, rough: float, inks: Sequence[int]) -> None:
        """`inks` are for shade and light, and then for snow in shade and light, if it has any."""
        at = self.around(self.far, x, top)
        crags = rough * swell(self.x, x, (11, 2), (23, 1.3), (47, 0.8))
        body = at.y >= np.abs(at.x) * slope + crags * np.clip(np.abs(at.x) / 12, 0, 1)
        kinks = rough * swell(self.y, x, (17, 3), (41, 1.6))
        spine = at.y * 0.22 + kinks * np.clip(at.y / 14, 0, 1)
        gullies = at.warped(np.sign(at.x) * at.y * 0.7, 0).noise(x, 4, 15)
        lit = (at.x < spine) ^ (gullies * rough > 0.52)
        snow = (self.y < 98 + gullies * 17) & (len(inks) > 2)
        self.far.pixels[body] = (self.ink + np.array(inks)[lit + 2 * snow])[body]

    def sea(self, roughness: float) -> None:
        """The open water is the sky's, and its glints drift by as the near range."""
        depth = (self.y - HORIZON) / 22
        self.sky.tone(self.y >= HORIZON, self.ink + NEAR, 1.7 - depth, 0.9, 3)
        self.far.pixels[HORIZON + 1:] = 0
        generator = np.random.default_rng(5)
        for _ in range(70):
            x, y = generator.integers(WIDTH), generator.integers(HORIZON + 3, NEAR_ROWS[1])
            length = (y - HORIZON) / 9 + generator.random() * 2
            at = self.around(self.near, float(x), float(y))
            crest = at.line(1, -length - 1, 0, 0, -roughness * length / 4, length, 0)
            self.near.fill(crest, self.ink + NEAR + 2)

    def settle(self, far: int, near: int, mist_top: int = 140) -> None:
        """Fades each range into the plain colour with which the sky's picture continues it."""
        self.mist(self.far, 116, FAR_ROWS[1] - 4, far)
        self.mist(self.near, mist_top, NEAR_ROWS[1], near)
        self.sky.fill(self.y >= FAR_ROWS[1], self.ink + far)
        self.sky.fill(self.y >= NEAR_ROWS[1], self.ink + near)


def countryside(scene: Scene, seed: int, places: Places) -> None:
    scene.hills(scene.far, 108 + swell(scene.x, seed, (2, 7), (3, 5), (7, 2)), FAR + 1, FAR + 2)
    scene.hills(scene.far, 121 + swell(scene.x, seed + 1, (1, 4), (4, 4), (9, 1)), FAR, FAR + 1)
    top = 135 + swell(scene.x, seed + 2, (1, 3), (3, 3), (5, 1))
    land = scene.hills(scene.near, top, NEAR + 1, NEAR + 2)
    hedges = np.abs((scene.y - top + swell(scene.x, seed, (2, 7), (5, 2))) % 11 - 5) < 0.7
    scene.near.fill(land & hedges & (scene.y > top + 2), scene.ink + NEAR)
    scene.plant(top, places)
    scene.settle(FAR + 1, NEAR + 1)


def day(scene: Scene) -> None:
    scene.glow(52, 30, 24, 4)
    scene.paint_sky()
    scene.sun(52, 30, 8, WHITE, GOLD + 4)
    countryside(scene, 3, [(mark.church, 70, 1), (mark.cottage, 50, 0.8), (mark.cottage, 106, 0.9),
                           (mark.oak, 28, 1), (mark.oak, 126, 0.8), (mark.oak, 284, 1.1),
                           (mark.oak, 298, 0.7),
                           *((mark.poplar, x, 0.9) for x in range(176, 240, 11))])


def dawn(scene: Scene) -> None:
    scene.glow(236, 104, 46, 4)
    scene.paint_sky()
    scene.stars(0.003, 36)
    scene.sun(236, 97, 15, GOLD + 4, GOLD + 3)
    scene.streaks((214, 90, 30), (280, 78, 26), (70, 84, 36), (130, 70, 20))
    countryside(scene, 11, [(mark.windmill, 96, 1.1), (mark.cottage, 124, 0.9), (mark.oak, 146, 1),
                            (mark.haystack, 190, 1), (mark.haystack, 203, 0.8),
                            (mark.windmill, 268, 0.6), (mark.oak, 300, 0.8),
                            *((mark.poplar, x, 1) for x in (14, 24, 35, 47))])


def headlands(scene: Scene, cliffs: Sequence[tuple[int, int, int]], cap: int) -> None:
    for x, half, height in cliffs:
        at = scene.around(scene.far, x, HORIZON)
        rise = np.minimum((half - np.abs(at.x)) * 2.2, height + swell(scene.x, x, (5, 3), (13, 1)))
        body = (at.y > -rise) & (at.y <= 0) & (rise > 0)
        scene.far.tone(body, scene.ink + FAR, cap + 1.3 + at.noise(x, 2.5, 14) * 1.1, 0.3, 3)
        scene.far.fill(body & ~shift(body, 0, 3), scene.ink + FAR)


def coast(scene: Scene) -> None:
    scene.glow(268, 34, 22, 4)
    scene.paint_sky()
    scene.sun(268, 34, 8, WHITE, GOLD + 4)
    for x, y, size in ((40, 122, 13), (62, 124, 9), (190, 123, 10), (208, 120, 14), (230, 125, 8)):
        scene.sky.fill(scene.sky.oval(x, y, size * 1.5, size), scene.ink + CLOUD + 1)
    headlands(scene, ((90, 58, 22), (158, 5, 12), (170, 3, 7), (262, 24, 10)), 0)
    at = scene.around(scene.far, 126, HORIZON - 20)
    tower = mark.lighthouse(at)
    scene.far.fill(tower, WHITE)
    scene.far.fill(tower & ((at.y % 9 < 4) | (at.y < -21)), RED + 2)
    scene.far.fill(at.box(-1, -21, 1, -19), GOLD + 3)
    scene.sea(0)


def desert(scene: Scene) -> None:
    scene.glow(90, 52, 40, 5)
    scene.paint_sky()
    scene.sun(90, 52, 12, WHITE, GOLD + 4)
    for x, top in ((236, 94), (190, 80), (150, 104)):
        scene.peak(x, top, 0.95, 0, (FAR, FAR + 2))
    courses = (scene.far.pixels == scene.ink + FAR + 2) & (scene.y % 4 == 0)
    scene.far.fill(courses & ~speckle(scene.far, 3, 0.25), scene.ink + FAR + 1)
    scene.hills(scene.far, 123 + swell(scene.x, 4, (2, 3), (5, 2.5)), FAR + 1, FAR + 2)
    top = 137 + swell(scene.x, 9, (2, 3), (3, 4), (6, 1.5))
    scene.hills(scene.near, top, NEAR + 1, NEAR + 2)
    scene.hills(scene.near, 149 + swell(scene.x, 2, (3, 3), (4, 3)), NEAR + 1, NEAR + 2)
    scene.plant(top, [(mark.palm, 40, 1.2), (mark.palm, 56, 0.9), (mark.palm, 27, 0.7),
                      (mark.palm, 220, 1), (mark.palm, 233, 0.7)], NEAR)
    scene.settle(FAR + 1, NEAR + 1)


def alpine(scene: Scene) -> None:
    scene.glow(20, 10, 50, 2)
    scene.paint_sky()
    for x, top in ((10, 84), (112, 78), (216, 86), (270, 66), (60, 60), (166, 70)):
        scene.peak(x, top, 0.9, 1, (FAR, SKY + 5, FAR + 1, FAR + 2))
    top = 137 + swell(scene.x, 6, (2, 5), (3, 3), (8, 1))
    scene.hills(scene.near, top, NEAR + 1, NEAR + 2)
    generator = np.random.default_rng(8)
    firs = [x for x in range(3, WIDTH, 7) if math.sin(x * math.tau * 3 / WIDTH) > -0.45]
    scene.plant(top, [(mark.fir, x, generator.uniform(0.55, 1.1)) for x in firs], NEAR + 2)
    scene.settle(SKY + 5, NEAR + 1)


def storm(scene: Scene) -> None:
    for number, row in enumerate((92, 68, 44, 20)):
        edge = row + np.abs(swell(scene.x, number, (3, 6), (7, 5), (15, 2)))
        shade = 5.6 - number * 1.1 - np.clip((edge - scene.y) / 9, 0, 2.2)
        scene.level = np.where(scene.y < edge, shade, scene.level)
    scene.paint_sky()
    headlands(scene, ((60, 34, 30), (104, 7, 19), (118, 4, 9), (230, 16, 16), (254, 5, 24)), -1)
    scene.sea(1.4)


def dusk(scene: Scene) -> None:
    scene.glow(84, 108, 50, 3)
    scene.paint_sky()
    scene.sun(84, 103, 19, GOLD + 3, GOLD + 2)
    scene.streaks((70, 98, 34), (116, 88, 24), (250, 74, 40), (20, 66, 26))
    for x, lean in ((150, 0.5), (176, 0.7), (290, 0.4)):
        rise = np.clip(122 - scene.y, 0, None)
        off = scene.x - x - rise ** 1.3 * lean / 4 + swell(scene.y, x, (19, 1.6))
        thick = (1 - np.abs(off) / (1.5 + rise / 7)) * (1.5 - rise / 48) > scene.far.threshold + 0.5
        scene.far.fill(thick & (rise < 60), scene.ink + FAR)
    scene.hills(scene.far, 118 + swell(scene.x, 2, (2, 3), (5, 2), (13, 1)), FAR + 1, FAR + 2)
    scene.far.fill(mark.ruined_hall(scene.around(scene.far, 166, 121, 0.6)), scene.ink + FAR)
    top = 136 + swell(scene.x, 7, (2, 2), (9, 1.6), (19, 1.1))
    scene.hills(scene.near, top, NEAR + 1, NEAR + 2)
    scene.plant(top, [(mark.ruined_hall, 240, 1.1), (mark.stump, 20, 1.2), (mark.stump, 38, 0.8),
                      (mark.wire, 74, 1), (mark.wire, 102, 1), (mark.stump, 140, 1.3),
                      (mark.wire, 180, 0.9), (mark.stump, 286, 0.9), (mark.stump, 300, 0.6)])
    scene.settle(FAR + 1, NEAR + 1)


def town(scene: Scene, layer: Canvas, seed: int, street: int, colour: int) -> None:
    generator = np.random.default_rng(seed)
    layer.fill(scene.y >= street, scene.ink + colour)
    for x in range(0, WIDTH, 16):
        at = scene.around(layer, x + int(generator.integers(5)), street)
        half, height = (int(value) for value in generator.integers((5, 4), (9, 17)))
        house = at.polygon(-half, 1, -half, -height, 0, -height - 5, half, -height, half, 1)
        layer.fill(house | at.box(half - 3, -height - 6, half - 2, 0), scene.ink + colour)
        panes = at.box(2 - half, 2 - height, half - 2, 3) & (at.x % 3 == 0) & (at.y % 4 == 0)
        if layer is scene.near:
            layer.fill(panes & speckle(layer, x, 0.22), scene.ink + NEAR + 2)
    spire = mark.church(scene.around(layer, seed * 40, street - 6, 1.1))
    layer.fill(spire, scene.ink + colour)


def night(scene: Scene) -> None:
    scene.glow(250, 44, 26, 5)
    for x, lean in ((60, 0.42), (150, -0.5), (300, -0.2)):
        rise = 140 - scene.y
        beam = np.abs(scene.x - x - rise * lean) < 1 + rise / 13
        scene.level = scene.level + beam * np.clip(0.8 + scene.y / 45, 0, 3)
    scene.paint_sky()
    scene.stars(0.008, 100)
    scene.sun(250, 44, 12, GREY + 4, GREY + 4)
    for x, y, size in ((245, 40, 3.2), (255, 48, 2.4), (247, 50, 1.5), (255, 38, 1.4)):
        scene.sky.fill(scene.sky.oval(x, y, size * 1.2, size), GREY + 3)
    town(scene, scene.far, 2, 126, FAR + 1)
    town(scene, scene.near, 5, 143, NEAR + 1)
    scene.settle(FAR + 1, NEAR + 1)


def autumn(scene: Scene) -> None:
    scene.glow(200, 60, 34, 3)
    scene.paint_sky()
    scene.sun(200, 60, 9, WHITE, GOLD + 4)
    crag = 26 * np.exp(-((scene.x - 84) / 30) ** 2) + 14 * np.exp(-((scene.x - 272) / 20) ** 2)
    deck = scene.far.box(110, 108, 262, 140)
    arches = scene.far.warped(scene.x // 14 * 14, 0)
    deck &= ~(arches.oval(7, 117, 4.6, 5.5) | arches.box(3, 117, 11, 140))
    scene.far.fill(deck, scene.ink + FAR)
    scene.far.fill(deck & (scene.y == 108), scene.ink + FAR + 2)
    scene.far.fill(mark.castle(scene.around(scene.far, 84, 99)), scene.ink + FAR)
    scene.hills(scene.far, 124 - crag + swell(scene.x, 3, (4, 1.5), (11, 1)), FAR + 1, FAR + 2)
    generator = np.random.default_rng(3)
    for row in (136, 144, 152, 160):
        top = row + swell(scene.x, row, (2, 3), (5, 1.5))
        scene.near.fill(scene.y >= top - 7, scene.ink + NEAR)
        for x in range(row % 7, WIDTH, 11):
            at = scene.around(scene.near, x, top[0, x], generator.uniform(0.8, 1.25))
            crown = mark.oak(at)
            scene.near.fill(crown, scene.ink + NEAR)
            scene.near.fill(crown & shift(crown, -2, -2), scene.ink + NEAR + 1)
            scene.near.fill(crown & at.disc(-2, -11, generator.uniform(2, 5)), scene.ink + NEAR + 2)
    scene.settle(FAR + 1, NEAR, 147)


def scene_of(look: str) -> Scene:
    scene = Scene(look)
    painters = (day, dawn, coast, desert, alpine, storm, dusk, night, autumn)
    {painter.__name__: painter for painter in painters}[look](scene)
    scene.sky.fill(scene.y >= STRIP_TOP, 0)
    return scene


def cloud(look: str, puffs: Sequence[tuple[int, int, int]]) -> Canvas:
    canvas, ink = Canvas(*CLOUD_SIZE), first_ink(look) + CLOUD
    low_sun = look in ("dawn", "dusk")
    flat = 0.5 if low_sun or look in ("desert", "night") else 1
    body = ~canvas.everything
    for x, across, up in puffs:
        body |= canvas.oval(x, 18, across, up * flat) & (canvas.y <= 19)
    body |= canvas.oval(40, 19, 36, 2)
    under = ~shift(body, 2, -2) if low_sun else ~shift(body, -2, -4)
    fringe = ~shift(body, 0, -3 if low_sun else -6) & (canvas.threshold < 0)
    canvas.fill(body, ink + (not low_sun))
    canvas.fill(body & (under | fringe), ink + low_sun)
    return canvas


def clouds(look: str) -> list[Canvas]:
    return [cloud(look, puffs) for puffs in (
        ((38, 14, 17), (22, 11, 10), (54, 12, 11), (66, 8, 5)),
        ((28, 12, 12), (44, 12, 8), (15, 8, 5), (58, 9, 4)),
        ((50, 12, 14), (34, 13, 10), (64, 9, 6), (18, 10, 5)))]


def soil(look: str) -> Canvas:
    """Beds of rock and stones, darker with depth. It is as tall as the sky."""
    canvas, ink = Canvas(TILE, STRIP_TOP), first_ink(look)
    folded = canvas.y + swell(canvas.x, 1, (1, 1.6), (3, 0.8), period=TILE)
    beds = swell(folded, 2, (19, 0.4), (37, 0.3))
    depth = np.interp(canvas.y, (60, 140, 165, STRIP_TOP), (2.4, 2, 1.5, 0.4))
    canvas.tone(canvas.everything, ink + SOIL, depth + beds, 0.6, SOIL_STEPS)
    generator = np.random.default_rng(4)
    for _ in range(46):
        x, y, size = generator.uniform((4, 0, 1), (TILE - 4, STRIP_TOP, 2.6))
        stone = canvas.oval(x, y, size * 1.3, size * 0.8)
        canvas.fill(shift(stone, 1, 1), ink + SOIL)
        canvas.fill(stone, ink + SOIL + (3 if y < 168 else 2))
    if look == "alpine":
        drifts = swell(folded + swell(canvas.x, 5, (2, 3), period=TILE), 3, (23, 9), (41, 7))
        canvas.fill(canvas.y + drifts * 2 < 116, ink + TURF)
        canvas.fill(canvas.y + drifts * 2.6 < 88, ink + TURF + 1)
    return canvas


def water(look: str) -> Canvas:
    """From the surface down."""
    canvas, ink = Canvas(TILE, TILE), first_ink(look) + WATER
    canvas.tone(canvas.everything, ink, 1.25 - canvas.y / 16, 0.9, 2)
    generator = np.random.default_rng(6)
    for y in (3, 3, 5, 6, 8, 10, 13, 17, 22):
        x = int(generator.integers(TILE))
        glint = ((canvas.x - x) % TILE < 8 - y / 4) & (canvas.y == y)
        canvas.fill(glint, ink + (2 if y < 11 else 1))
    canvas.fill(canvas.y < 1.4 + swell(canvas.x, 1, (4, 0.9), period=TILE), ink + 2)
    canvas.fill((canvas.y == 0) & (canvas.x % 16 < 9), GREY + 4)
    return canvas


def land_sheet(scene: Scene) -> Canvas:
    """The far range, the near one, and a row of clouds."""
    row = np.hstack([picture.pixels for picture in clouds(scene.look)])
    pixels = np.vstack([scene.far.pixels[slice(*FAR_ROWS)], scene.near.pixels[slice(*NEAR_ROWS)],
                        np.pad(row, ((0, 0), (0, WIDTH - row.shape[1])))])
    whole = Canvas(WIDTH, len(pixels))
    whole.pixels = pixels
    return whole


def ground_sheet(look: str) -> Canvas:
    whole = Canvas(TILE, STRIP_TOP + TILE)
    whole.pixels = np.vstack([soil(look).pixels, water(look).pixels])
    return whole


def panorama(scene: Scene) -> Canvas:
    """All the layers together, over a plain bank of ground."""
    whole = Canvas(*SCREEN)
    whole.pixels[:] = scene.sky.pixels
    for layer, rows in ((scene.far, FAR_ROWS), (scene.near, NEAR_ROWS)):
        shown = layer.painted() & (scene.y >= rows[0]) & (scene.y < rows[1])
        whole.pixels[shown] = layer.pixels[shown]
    whole.fill(scene.y >= 152, scene.ink + TURF + 1)
    whole.fill(scene.y >= 156, scene.ink + SOIL + 2)
    return whole
