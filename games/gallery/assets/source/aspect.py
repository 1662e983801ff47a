"""Circles that are round on a 4:3 screen, where a pixel is taller than it is wide."""

import copy

from helpers.canvas import Canvas, cell
from rules import constant

TALLNESS = constant("pixel_height") / constant("pixel_width")


def true_shape(pen: Canvas) -> Canvas:
    """The same pixels, with a unit as long down as across. Turn the pen after this, not before."""
    view = copy.copy(pen)
    view.y = pen.y * TALLNESS
    return view


def round_cell(size: int) -> Canvas:
    return true_shape(cell(size))
