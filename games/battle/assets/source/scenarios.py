"""Lays out the campaign's maps: their islands, their shoals and their stations.

Places are in pixels. It overwrites the maps, and with them any change that was made in Tiled.
"""
import math
import random
from dataclasses import dataclass, field
from pathlib import Path

import coast

TILE = 16
MAPS = Path(__file__).resolve().parent.parent / "maps"

Point = tuple[int, int]
Station = tuple[str, int, int, dict[str, int | str]]


@dataclass
class Chart:
    """Land and shoals are ridges: lines of points, with a radius that the coast wanders about."""
    columns: int
    rows: int
    land: list[tuple[int, list[Point]]]
    shoals: list[tuple[int, list[Point]]]
    buildings: list[tuple[str, int, list[Point]]] = field(default_factory=list)
    stations: list[Station] = field(default_factory=list)

    def add(self, kind: str, x: int, y: int, **properties: int | str) -> None:
        self.stations.append((kind, x, y, properties))

    def route(self, *points: Point) -> None:
        for x, y in points:
            self.add("waypoint", x, y)


def distance_to(x: float, y: float, line: list[Point]) -> float:
    nearest = math.dist((x, y), line[0])
    for (ax, ay), (bx, by) in zip(line, line[1:]):
        along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2)
        along = min(max(along, 0), 1)
        nearest = min(nearest, math.dist((x, y), (ax + along * (bx - ax), ay + along * (by - ay))))
    return nearest


def outline(name: str, chart: Chart) -> list[str]:
    """A letter for each corner of a tile. A building is put only on land."""
    chance = random.Random(name)
    phases = [chance.uniform(0, math.tau) for _ in range(4)]

    def is_within(column: int, row: int, ridges: list[tuple[int, list[Point]]]) -> bool:
        x, y = column * TILE, row * TILE
        wander = (math.sin(x / 31 + phases[0]) * math.sin(y / 27 + phases[1]) * 9
                  + math.sin(x / 13 + phases[2]) * math.sin(y / 15 + phases[3]) * 4)
        return any(distance_to(x, y, line) < radius + wander * min(radius / 30, 1)
                   for radius, line in ridges)

    def letter(column: int, row: int) -> str:
        if not is_within(column, row, chart.land):
            return "~" if is_within(column, row, chart.shoals) else "."
        return next((letter for letter, radius, line in chart.buildings
                     if distance_to(column * TILE, row * TILE, line) < radius), "#")

    return ["".join(letter(column, row) for column in range(chart.columns + 1))
            for row in range(chart.rows + 1)]


def object_layer(chart: Chart) -> str:
    lines = [' <objectgroup id="3" name="stations">']
    for number, (kind, x, y, properties) in enumerate(chart.stations, 1):
        lines.append(f'  <object id="{number}" type="{kind}" x="{x}" y="{y}">')
        if properties:
            lines.append("   <properties>")
            for name, value in sorted(properties.items()):
                of_type = ' type="int"' if isinstance(value, int) else ""
                lines.append(f'    <property name="{name}"{of_type} value="{value}"/>')
            lines.append("   </properties>")
        lines += ["   <point/>", "  </object>"]
    return "\n".join(lines + [" </objectgroup>", ""])


def duel() -> Chart:
    chart = Chart(52, 36,
                  land=[(30, [(400, 200), (440, 180)]), (22, [(150, 400), (180, 420)]),
                        (20, [(610, 380), (640, 400)]), (22, [(360, 470), (410, 480)]),
                        (44, [(0, 40), (120, 0)]), (36, [(832, 90), (780, 0)])],
                  shoals=[(26, [(440, 180), (500, 160)]), (24, [(640, 400), (700, 440)])],
                  buildings=[("L", 9, [(400, 208)]), ("V", 18, [(60, 30)])])
    chart.add("battleship", 290, 275, team="blue", heading=90, torpedoes=6)
    chart.add("destroyer", 480, 335, heading=270, hull=50, loading=150, objective=1)
    chart.add("battleship", 620, 260, hull=50, loading=200, torpedoes=2, objective=1, after=1,
              due=90)
    return chart


def convoy() -> Chart:
    chart = Chart(64, 44,
                  land=[(40, [(0, 380), (150, 400), (260, 440)]), (34, [(520, 290), (560, 340)]),
                        (22, [(280, 210), (304, 208)]), (20, [(560, 660), (640, 690)]),
                        (40, [(760, 0), (880, 10)]), (44, [(1024, 260), (960, 300)]),
                        (20, [(840, 550), (870, 560)]), (20, [(560, 60), (590, 80)])],
                  shoals=[(30, [(260, 440), (300, 400)]), (28, [(560, 340), (620, 330)]),
                          (26, [(860, 560), (930, 600)]), (24, [(520, 60), (580, 80)])],
                  buildings=[("H", 40, [(870, 30)]), ("V", 20, [(210, 420)]),
                             ("V", 20, [(800, 20)]), ("L", 9, [(304, 208)])])
    chart.add("battleship", 250, 150, team="blue", heading=90, duty="escort", torpedoes=6)
    for x in (200, 135, 70):
        chart.add("freighter", x, 100, team="blue", heading=90, duty="voyage", objective=1,
                  hull=175)
    for x, y, after, due in ((450, 130, 0, 0), (700, 200, 1, 35), (100, 300, 2, 60),
                             (300, 640, 3, 85), (800, 420, 4, 105), (760, 640, 5, 130)):
        chart.add("destroyer", x, y, heading=270, duty="raid", hull=50, torpedoes=1, after=after,
                  due=due)
    chart.add("battleship", 900, 460, hull=40, loading=150, after=6, due=150)
    chart.route((380, 110), (425, 300), (440, 480), (600, 520), (750, 440), (790, 220), (950, 120))
    return chart


def raid() -> Chart:
    chart = Chart(64, 44,
                  land=[(36, [(330, 330), (350, 440)]), (30, [(660, 250), (680, 370)]),
                        (46, [(0, 0), (60, 120)]), (40, [(1024, 420), (990, 330)]),
                        (30, [(860, 704), (800, 690)]), (22, [(400, 60), (450, 50)]),
                        (40, [(1010, 30)])],
                  shoals=[(30, [(350, 440), (340, 600)]), (30, [(660, 250), (680, 100)]),
                          (22, [(60, 420), (70, 480)])],
                  buildings=[("V", 18, [(670, 350)]), ("L", 9, [(336, 320)]),
                             ("H", 36, [(1000, 40)])])
    chart.add("battleship", 350, 170, team="blue", heading=270, duty="raid", torpedoes=6)
    for y in (250, 315, 380, 445):
        chart.add("freighter", 200, y, duty="voyage", objective=1)
    chart.add("destroyer", 190, 190, duty="escort", hull=60, torpedoes=2)
    chart.add("destroyer", 150, 520, duty="escort", hull=60, torpedoes=1)
    chart.add("battleship", 900, 200, hull=50, loading=130, torpedoes=2, after=3, due=110)
    chart.route((220, 190), (440, 180), (510, 330), (540, 510), (760, 530), (850, 350), (930, 130))
    return chart


def harbour() -> Chart:
    chart = Chart(60, 44,
                  land=[(56, [(330, 0), (960, 0)]), (56, [(960, 0), (960, 520)]),
                        (36, [(400, 20), (420, 170), (470, 200)]),
                        (36, [(950, 480), (780, 500), (720, 470)]), (30, [(400, 450)]),
                        (22, [(130, 200), (150, 230)]), (20, [(540, 640), (580, 650)])],
                  shoals=[(26, [(400, 450), (350, 500)]), (24, [(130, 200), (100, 260)]),
                          (26, [(680, 270)])],
                  buildings=[("H", 30, [(640, 48), (900, 48), (912, 280)]),
                             ("V", 22, [(540, 30), (580, 30)]), ("V", 20, [(850, 480)]),
                             ("L", 9, [(128, 208)])])
    chart.add("battleship", 210, 420, team="blue", heading=45, torpedoes=6)
    for x, y in ((400, 448), (464, 192), (720, 464), (672, 32), (928, 240)):
        chart.add("battery", x, y, heading=240, duty="moored", hull=80, loading=85, objective=1)
    chart.add("destroyer", 600, 360, hull=60, torpedoes=2, after=1)
    chart.add("battleship", 800, 200, hull=35, loading=150, after=4)
    return chart


def night() -> Chart:
    chart = Chart(64, 44,
                  land=[(30, [(380, 0), (370, 190)]), (30, [(380, 400), (400, 520)]),
                        (26, [(610, 230), (700, 210), (720, 120)]),
                        (26, [(640, 480), (740, 470), (790, 540)]),
                        (50, [(1024, 0), (1024, 704)]), (22, [(150, 230), (190, 250)])],
                  shoals=[(40, [(400, 520), (420, 704)]), (34, [(720, 120), (740, 0)]),
                          (34, [(790, 540), (830, 704)])],
                  buildings=[("H", 24, [(985, 130), (985, 220)]), ("V", 20, [(990, 480)]),
                             ("V", 16, [(680, 215)]), ("L", 9, [(384, 400)])])
    chart.add("destroyer", 190, 340, team="blue", heading=90, duty="raid", hull=200, torpedoes=14)
    for x, y, heading in ((590, 110, 80), (650, 590, 100), (880, 170, 10), (890, 480, 170)):
        chart.add("freighter", x, y, heading=heading, duty="moored", objective=1, hull=80)
    chart.add("battery", 368, 192, heading=200, duty="moored", skill="captain")
    chart.add("battery", 736, 464, heading=300, duty="moored", skill="captain")
    chart.add("destroyer", 490, 200, heading=180, duty="guard", beat=280, order="slow", hull=60,
              skill="captain", torpedoes=1)
    chart.add("destroyer", 880, 340, heading=270, duty="guard", beat=260, order="slow", hull=60,
              skill="captain", torpedoes=1)
    chart.add("destroyer", 200, 600, hull=60, skill="captain", torpedoes=1, after=4)
    chart.route((300, 600))
    return chart


def strait() -> Chart:
    chart = Chart(64, 36,
                  land=[(70, [(60, 0), (240, 60), (1024, 20)]),
                        (70, [(0, 576), (300, 520), (1024, 556)]),
                        (40, [(400, 80), (420, 160)]), (44, [(720, 520), (740, 420)]),
                        (22, [(130, 440), (170, 430)])],
                  shoals=[(26, [(400, 450), (500, 460)]), (26, [(760, 120), (860, 110)])],
                  buildings=[("V", 22, [(600, 80), (660, 80)]), ("V", 20, [(560, 490)]),
                             ("L", 9, [(160, 432)])])
    chart.add("battleship", 320, 225, team="blue", heading=270, duty="raid", torpedoes=10)
    for x, y in ((416, 176), (736, 416)):
        chart.add("battery", x, y, team="blue", heading=270, duty="moored", hull=50, loading=150)
    squadron = (("destroyer", 80, 0, 0), ("destroyer", 80, 1, 25), ("battleship", 50, 1, 50),
                ("destroyer", 80, 3, 100), ("battleship", 50, 3, 125), ("battleship", 50, 5, 170))
    for i, (kind, hull, after, due) in enumerate(squadron):
        chart.add(kind, 20 if after else 150, 270 + 60 * (i % 2), heading=90,
                  duty="voyage", order="slow", objective=1, hull=hull, after=after, due=due,
                  loading=200, torpedoes=int(kind == "destroyer"))
    chart.route((300, 310), (480, 320), (740, 270), (960, 290))
    return chart


def storm() -> Chart:
    chart = Chart(64, 48,
                  land=[(22, [(350, 290), (385, 295)]), (20, [(540, 100), (580, 115)]),
                        (24, [(630, 340), (660, 385)]), (20, [(890, 310), (900, 360)]),
                        (22, [(730, 650), (780, 635)]), (20, [(450, 460), (485, 465)]),
                        (22, [(190, 590), (225, 620)]), (20, [(130, 360), (140, 400)]),
                        (20, [(810, 110), (850, 135)]), (20, [(250, 80), (290, 70)])],
                  shoals=[(22, [(380, 290), (420, 330)]), (22, [(480, 465), (520, 460)])],
                  buildings=[("L", 9, [(640, 352)])])
    chart.add("battleship", 230, 190, team="blue", heading=90, torpedoes=8)
    chart.add("battleship", 380, 130, heading=160, hull=40, loading=200, torpedoes=1, objective=1)
    for x, y, due in ((700, 100, 70), (900, 500, 100)):
        chart.add("destroyer", x, y, hull=70, skill="captain", torpedoes=1, objective=1, after=1,
                  due=due)
    chart.add("battleship", 600, 700, hull=65, loading=240, skill="captain", torpedoes=1,
              objective=1, after=3)
    chart.route((480, 210), (740, 230), (780, 500), (560, 590), (310, 520), (230, 190))
    return chart


def flagship() -> Chart:
    chart = Chart(56, 40,
                  land=[(26, [(340, 200), (400, 110), (540, 70)]),
                        (26, [(740, 120), (820, 230), (820, 360)]),
                        (26, [(660, 560), (480, 560), (350, 470)]), (22, [(110, 190), (150, 170)]),
                        (22, [(130, 490), (170, 510)])],
                  shoals=[(24, [(540, 70), (740, 120)]), (24, [(820, 360), (770, 490), (660, 560)]),
                          (22, [(590, 330)])],
                  buildings=[("H", 30, [(815, 250), (815, 330)]), ("V", 16, [(540, 555)]),
                             ("L", 9, [(144, 176)])])
    chart.add("battleship", 150, 290, team="blue", heading=90, torpedoes=10)
    chart.add("battleship", 90, 350, team="blue", heading=90, hull=65, loading=150)
    chart.add("destroyer", 380, 340, duty="guard", order="slow", beat=40, hull=70, skill="captain",
              torpedoes=1)
    chart.add("destroyer", 520, 420, duty="guard", order="slow", beat=160, hull=70,
              skill="captain", torpedoes=1)
    for x, y in ((336, 192), (352, 464)):
        chart.add("battery", x, y, heading=270, duty="moored", hull=60, loading=180)
    chart.add("flagship", 700, 400, duty="guard", order="slow", beat=160, skill="admiral", hull=80,
              loading=250, torpedoes=2, objective=1)
    return chart


def main() -> None:
    MAPS.mkdir(exist_ok=True)
    for lay_out in (duel, convoy, raid, harbour, night, strait, storm, flagship):
        name, chart = lay_out.__name__, lay_out()
        text = coast.tiled_map("\n".join(outline(name, chart)), object_layer(chart))
        (MAPS / f"{name}.tmx").write_text(text)


if __name__ == "__main__":
    main()
