"""The intro and the waiting screen: the ship's model on an open sea, through a camera near the water."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from helpers import canvas, typeface
from colours import PALETTE, SHARED_COUNT, Field, Pixels, as_dac_shows, gradient, nearest, rgb, threshold
from console import AT
from effects import billows
from lettering import block_word, emboss
from solid import Cloud, Indices, frontmost, rotation, shrunk, skylight, sunlight, unit
from warship import HULL, large_ship

FINE = 3
WIDTH, HEIGHT = 320 * FINE, 200 * FINE
FOCUS, EYE_HEIGHT = 300, 4.2
# In the order of the model's paints.
PAINTS = rgb("8894a4 c0a070 b0b8c4 9098a4 3878d8 505864 181818 203040 e8e8e0") / 255
SCREEN = canvas.Canvas(WIDTH, HEIGHT).at(0, 0, scale=FINE)


@dataclass(frozen=True)
class Weather:
    horizon: int
    sky: str  # from the horizon up
    cloud: str  # from shade to light
    cloudiness: float
    deep: str
    glow_at: tuple[int, int]
    glow: str
    sun: tuple[float, float, float]  # x is to the right, and y away
    sunshine: str
    ambient: str
    swell: float


SUNSET = Weather(132, "ffc878 e89878 8880a8 3c64a8 1c4088 0c2460", "303c70 70608c e09078 ffe0a8", 0.08, "06305c",
                 (262, 84), "ffb050", (0.8, -0.5, 0.3), "ffd8a0", "405c90", 1.0)
NIGHT = Weather(76, "40608c 20386c 102050 081030 040818", "081028 182850 486490 b0c8e0", -0.12, "03102c",
                (296, 18), "6080a8", (0.6, -0.45, 0.6), "8ca4cc", "24386c", 0.6)


def fractal(view: canvas.Canvas, seed: int, across: float, down: float, octaves: int) -> Field:
    return np.sum([view.noise(seed + step, across / 2 ** step, down / 2 ** step) * 0.55 ** step for step in range(octaves)], axis=0)


def plane(weather: Weather, height: float, bias: float) -> canvas.Canvas:
    """The screen, with the coordinates of a level plane so far above or below the eye."""
    distance = FOCUS * height / (np.abs(SCREEN.y - weather.horizon) + bias)
    return SCREEN.warped(SCREEN.x - (SCREEN.x - 160) * distance / FOCUS - 4000, SCREEN.y - distance)


def sky(weather: Weather) -> Field:
    up = np.clip(1 - SCREEN.y / weather.horizon, 0, 1)
    away = np.hypot(SCREEN.x - weather.glow_at[0], (SCREEN.y - weather.glow_at[1]) * 1.2)
    glow = (np.exp(-away / 60) * 0.55 + np.exp(-away / 14) * 0.6)[..., None] * rgb(weather.glow)
    clear = gradient(weather.sky, up ** 0.75 + (1 - np.exp(-away / 260)) * 0.2) + glow
    clear[away < 8] = (255, 252, 232)
    layer = plane(weather, 30, 14)
    density, nearer = (fractal(view, 21, 42, 42, 6) + weather.cloudiness for view in (layer, layer.warped(-3, -4)))
    lit = np.clip(0.42 + 1.5 * (density - nearer) - 0.35 * density + 0.5 * np.exp(-away / 90) - 0.2 * up, 0, 1)
    cover = (np.clip(density * 3.2, 0, 1) * np.clip(up * 7, 0, 1))[..., None]
    return clear * (1 - cover) + gradient(weather.cloud, lit) * cover


def wave_slopes(weather: Weather) -> tuple[Field, Field]:
    water = plane(weather, EYE_HEIGHT, 1.5)
    here, right, beyond = (fractal(water.warped(-x, -y), 40, 3.4, 2.6, 4) for x, y in ((0, 0), (0.08, 0), (0, 0.08)))
    return (right - here) / 0.08 * weather.swell, (beyond - here) / 0.08 * weather.swell


def sea(weather: Weather, heavens: Field, slopes: tuple[Field, Field]) -> Field:
    """Each ripple mirrors the part of the sky that its slope picks, and less of it when it faces us."""
    below = np.maximum(SCREEN.y - weather.horizon, 0)
    lift = np.maximum(below * 1.1 + 22 + slopes[1] * 62, 1)
    rows = np.clip((weather.horizon - lift) * FINE, 0, HEIGHT - 1).astype(int)
    columns = np.clip((SCREEN.x + slopes[0] * 22) * FINE, 0, WIDTH - 1).astype(int)
    mirror = (0.1 + 0.8 * np.exp(-lift / 48))[..., None]
    return heavens[rows, columns] * mirror + rgb(weather.deep) * (1 - mirror) * (1.15 + 0.4 * slopes[1][..., None])


def to_screen(weather: Weather, points: Field) -> tuple[Field, Field]:
    x, depth, height = np.moveaxis(points, -1, 0)
    return 160 + x * FOCUS / depth, weather.horizon + (EYE_HEIGHT - height) * FOCUS / depth


def splat(weather: Weather, points: Field) -> Indices:
    x, y = to_screen(weather, points)
    return frontmost(x * FINE, y * FINE, points[:, 1], WIDTH, HEIGHT)


def blend(scene: Field, colour: Field, share: Field) -> None:
    scene += (colour - scene) * np.clip(share, 0, 1)[..., None]


def add_ship(scene: Field, weather: Weather, ship: Cloud, slopes: tuple[Field, Field], foam: float) -> None:
    ship = ship.where(ship.points[:, 2] >= 0)
    light = (rgb(weather.ambient) * (0.35 + 1.5 * skylight(ship, 0.16))[:, None]
             + rgb(weather.sunshine) * 1.25 * sunlight(ship, unit(weather.sun), 0.09)[:, None])
    boot_top = np.where((ship.paints == HULL) & (ship.points[:, 2] < 0.4), 0.3, 1)
    colours = PAINTS[ship.paints] * light * boot_top[:, None]
    haze = np.clip((ship.points[:, 1:2] - 60) / 600, 0, 0.6)
    colours += (gradient(weather.sky, np.array(0.3)) - colours) * haze

    rows, columns = np.indices((HEIGHT, WIDTH))
    mirrored = splat(weather, ship.points * (1, 1, -1))[np.clip(rows + slopes[1] * 16, 0, HEIGHT - 1).astype(int),
                                                        np.clip(columns + slopes[0] * 10, 0, WIDTH - 1).astype(int)]
    blend(scene, colours[mirrored] * 0.3 + rgb(weather.deep) * 0.4, (mirrored >= 0) * (SCREEN.y > weather.horizon) * 0.65)
    seen = splat(weather, ship.points)
    scene[seen >= 0] = colours[seen][seen >= 0]
    waterline = (seen >= 0) & (ship.points[seen, 2] < 0.15)
    nearness = np.mean([canvas.grow(waterline, reach) for reach in range(1, max(int(foam), 2))], axis=0)
    blend(scene, rgb("e8f0f8") * min(1, 0.45 + foam / 20), (nearness + 0.45 * fractal(SCREEN, 9, 7, 2, 3) - 0.6) * 3.5 * (nearness > 0))


def add_billows(scene: Field, path: tuple[float, ...], radii: tuple[float, float], keys: str, fade: float, seed: int) -> None:
    """A plume from one point of the screen to another."""
    chance = np.random.default_rng(seed)
    balls = []
    for along in np.linspace(0, 1, 46):
        radius = radii[0] + (radii[1] - radii[0]) * along
        x, y = chance.normal(0, radius * 0.4, 2)
        balls.append((path[0] + (path[2] - path[0]) * along + x, path[1] + (path[3] - path[1]) * along ** 0.7 + y, radius * chance.uniform(0.5, 1)))
    ragged = SCREEN.warped(1.6 * fractal(SCREEN, seed, 5, 5, 3), 1.6 * fractal(SCREEN, seed + 5, 5, 5, 3))
    inside, light = billows(ragged, balls)
    along = np.hypot(SCREEN.x - path[0], SCREEN.y - path[1]) / np.hypot(path[2] - path[0], path[3] - path[1])
    softness = np.mean([canvas.shrink(inside, step) for step in range(1, 6)], axis=0)
    blend(scene, gradient(keys, 0.5 * light + 0.62 * (1 - along)), softness * (1 - fade * along))


def add_title(scene: Field) -> None:
    for word, left, top, scale, keys in (("BATTLE", 17, 13, 2.55, "ffffff c8d8e8 8898b0 384860 a89880 f8e8c8"),
                                         ("BLUE", 215, 13, 2.55, "e8fcff 80d0ff 3890f0 103c98 2880e0 90e8ff")):
        view = SCREEN.at(left, top, scale)
        emboss(scene, block_word(view, word), (view.y + 1.3) / 12.6, keys, FINE)
    for word, top in (("IN", 15), ("THE", 27)):
        small = np.kron(typeface.lettering(canvas.Canvas(320, 200), word, 187, top), np.ones((FINE, FINE), dtype=bool))
        scene[canvas.grow(small | canvas.shift(small, 0, FINE), FINE)] = (4, 8, 20)
        scene[small] = gradient("fff8c8 ffc840 e89020", (SCREEN.y - top) / 7)[small]


def add_glass(scene: Field) -> None:
    """Darkens the place of the menu, which has room for nine items."""
    left, top = AT["menu_left"], AT["menu_top"]
    inside = SCREEN.box(left - 1.6, top - 3.6, left + AT["menu_width"] + 1.3, top + 9 * AT["menu_pitch"] + 0.3)
    np.clip(scene, 0, 255, out=scene)
    blend(scene, rgb("06142c"), inside * 0.88)
    blend(scene, rgb("98b0d0"), (inside & ~canvas.shrink(inside, FINE)) * 0.7)


def quantised(scene: Field) -> tuple[Pixels, Field]:
    picture = np.clip(shrunk(np.clip(scene, 0, 255), FINE), 0, 255)
    chosen = Image.fromarray(picture.astype(np.uint8)).quantize(256 - SHARED_COUNT, Image.Quantize.MAXCOVERAGE, kmeans=1)
    palette = PALETTE.copy()
    palette[SHARED_COUNT:] = as_dac_shows(np.reshape(chosen.getpalette(), (-1, 3))[:256 - SHARED_COUNT])
    dithered = picture + 6 * threshold(picture.shape)[..., None]
    return np.array([nearest(row, list(range(1, 256)), palette) for row in dithered]), palette


def open_sea(weather: Weather, slopes: tuple[Field, Field]) -> Field:
    heavens = sky(weather)
    return np.where((SCREEN.y < weather.horizon)[..., None], heavens, sea(weather, heavens, slopes))


def intro() -> tuple[Pixels, Field]:
    slopes = wave_slopes(SUNSET)
    scene, model = open_sea(SUNSET, slopes), large_ship(38)
    turn, berth = rotation(2, -38), np.array((-13.8, 52, 0))

    def on_screen(*point: float) -> tuple[float, float]:
        x, y = to_screen(SUNSET, np.array(point) @ turn + berth)
        return float(x), float(y)

    for seed, x in enumerate((-1.5, -5.1)):
        left, top = on_screen(x, 0, 7.2)
        add_billows(scene, (left, top, left - 78, top - 42), (4, 15), "685868 484050 282430 141018", 0.75, seed)
    add_ship(scene, SUNSET, model.turned(turn).moved(*berth), slopes, 8)
    for seed, (x, z) in enumerate(((11.3, 5.9), (14.9, 4.8))):
        left, top = on_screen(x, 3, z)
        glare = np.exp(-np.hypot(SCREEN.x - left - 14, SCREEN.y - top + 5) / 18)
        scene += glare[..., None] * rgb("a05010")
        add_billows(scene, (left, top, left + 40, top - 30), (1.6, 9), "382830 a02810 f87810 ffd040 ffffe0", 0.1, 7 + seed)
    add_title(scene)
    add_glass(scene)
    return quantised(scene)


def waiting() -> tuple[Pixels, Field]:
    slopes = wave_slopes(NIGHT)
    scene, model = open_sea(NIGHT, slopes), large_ship(0)
    stars = np.kron(np.random.default_rng(3).random((200, 320)) ** 900, np.ones((FINE, FINE)))
    blend(scene, rgb("d8e8ff"), stars * (scene.sum(axis=-1) < 130) * (SCREEN.y < NIGHT.horizon - 20))
    for degrees, x, y in ((195, 14, 260), (-15, -26, 190), (-150, 32, 96), (-35, -25, 74)):
        add_ship(scene, NIGHT, model.turned(rotation(2, degrees)).moved(x, y, 0), slopes, 2)
    return quantised(scene)
