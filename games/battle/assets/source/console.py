"""The stats bar's plate, lamps and digits, spaced by look.layout.yaml, and the damage diagram, cut by rules.layout.yaml."""

from typing import Any

import numpy as np
import yaml

from helpers import ASSETS, canvas
from colours import CONSOLE, WHITE
from lettering import small_text

SPECS = ASSETS.parents[2] / "specs" / "battle"
LOOK: dict[str, Any] = yaml.safe_load((SPECS / "look.layout.yaml").read_text())
RULES: dict[str, Any] = yaml.safe_load((SPECS / "rules.layout.yaml").read_text())
AT: dict[str, int] = LOOK["constants"]
DIAGRAM_SIZE = (72, 20)
INITIALS = "GDEGSBTMES"  # of the compartments
ORDERS = ("STOP", "SLOW", "HALF", "FULL")
DIGITS = """.###. ..##. ####. ####. ##.## ##### .###. ##### .###. .###.
            ##.## .###. ...## ...## ##.## ##... ##... ...## ##.## ##.##
            ##.## ..##. .###. .###. ##### ####. ####. ..##. .###. .####
            ##.## ..##. ##... ...## ...## ...## ##.## .##.. ##.## ...##
            .###. .#### ##### ####. ...## ####. .###. .##.. .###. .###."""


def plan_view(picture: canvas.Canvas) -> canvas.Mask:
    """The hull from above, with the bow to the right."""
    along = (picture.x + 0.5) / DIAGRAM_SIZE[0] * 2 - 1
    reach = np.clip(np.abs(along), 0, 1)
    half_beam = np.where(along > 0, 1 - reach ** 4, (1 - reach ** 7) ** 0.4) * DIAGRAM_SIZE[1] / 2
    return np.abs(picture.y - 9) < np.minimum(half_beam, 9.9)


def compartments() -> canvas.Canvas:
    cells, fore = [], {"port": DIAGRAM_SIZE[0], "starboard": DIAGRAM_SIZE[0]}
    for rule, initial in zip(RULES["tables"]["compartment_rules"]["rows"], INITIALS):
        picture = canvas.Canvas(*DIAGRAM_SIZE)
        right = fore[rule["side"]]
        left = fore[rule["side"]] = right - 2 * rule["length"]
        top, bottom, letter_top = (0, 8, 3) if rule["side"] == "port" else (10, 18, 11)
        middle = min((left + right) // 2, left + 6) - (3 if initial == "M" else 2) + (left == 0)
        picture.fill(plan_view(picture) & picture.box(left, top, right - 2, bottom) & ~small_text(picture, initial, middle, letter_top), WHITE)
        cells.append(picture)
    return canvas.sheet(cells, 2)


def loose_parts(sheet: canvas.Canvas) -> None:
    for number in range(10):
        rows = " ".join(line.split()[number] for line in DIGITS.splitlines())
        sheet.pattern(number * AT["digit_width"], 1, rows, {"#": WHITE})
    for number, order in enumerate(ORDERS):
        lamp = sheet.at(10 * AT["digit_width"] + number * AT["telegraph_pitch"], 0)
        lamp.fill(small_text(lamp, order, 0 if order in ("STOP", "SLOW") else 2, 0), WHITE)


def stats_bar() -> canvas.Canvas:
    """A strip of the console's plate, which repeats across; then the loose parts."""
    sheet = canvas.Canvas(136, 48)
    level = np.interp(sheet.y, (0, 1, 2, 20, 38, 39), (0.9, 0.62, 0.46, 0.38, 0.28, 0.1)) + 0.03 * sheet.noise(2, 3000, 0.9)
    sheet.pixels[:40, :16] = CONSOLE.at(level + 0.04 * sheet.threshold)[:40, :16]
    loose_parts(sheet.at(0, 40))
    return sheet
