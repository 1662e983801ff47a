"""Shapes that stand on the horizon. Each has its origin on the ground, with y downward."""

from helpers.canvas import Canvas, Mask


def poplar(at: Canvas) -> Mask:
    return at.oval(0, -11, 2.7, 10) | at.box(0, -2, 0, 3)


def oak(at: Canvas) -> Mask:
    crown = at.disc(0, -10, 5.2) | at.disc(-4.5, -7, 3.8) | at.disc(4.5, -7, 4.2)
    return crown | at.box(0, -4, 1, 3)


def fir(at: Canvas) -> Mask:
    shape = at.box(0, -2, 0, 3)
    for top, width in ((-19, 3), (-15, 4.6), (-10, 6)):
        shape |= at.polygon(0, top, width, top + 8.5, -width, top + 8.5)
    return shape


def palm(at: Canvas) -> Mask:
    shape = at.curve(1.6, 0, 3, 0, -8, 3, -17)
    for x, y in ((-9, 4), (-8, -2), (-3, -6), (4, -6), (8, -1), (8, 5)):
        shape |= at.curve(1.4, 3, -17, 3 + x * 0.6, -20 + y * 0.4, 3 + x, -17 + y)
    return shape


def cottage(at: Canvas) -> Mask:
    walls = at.polygon(-8, 4, -8, -5, -10, -5, -6, -11, 6, -11, 10, -5, 8, -5, 8, 4)
    return (walls | at.box(3, -13, 4, -10)) & ~at.box(-5, -4, -4, -3) & ~at.box(3, -4, 4, -3)


def church(at: Canvas) -> Mask:
    tower = at.polygon(-3.5, 4, -3.5, -18, 0, -32, 3.5, -18, 3.5, 4) & ~at.box(0, -16, 0, -13)
    return tower | at.polygon(3, 4, 3, -12, 17, -12, 21, -6, 21, 4)


def windmill(at: Canvas) -> Mask:
    shape = at.polygon(-6, 4, -3.5, -18, 0, -22, 3.5, -18, 6, 4) & ~at.box(0, -7, 0, -5)
    for turn in range(35, 360, 90):
        sail = at.at(0, -19, turn=turn)
        shape |= sail.line(1, 0, 0, 16, 0) | sail.box(6, 0, 16, 2.4)
    return shape


def haystack(at: Canvas) -> Mask:
    return at.oval(0, 0, 4.5, 6.5)


def stump(at: Canvas) -> Mask:
    trunk = at.polygon(-2.5, 4, -1, -8, -1.5, -19, 0.5, -14, 1.5, -16, 1.5, -6, 3, 4)
    return trunk | at.line(1, 0, -8, 5, -12, 6, -16) | at.line(1, -1, -11, -5, -14)


def wire(at: Canvas) -> Mask:
    shape = at.curve(1, -14, -5, -7, -2, 0, -6) | at.curve(1, 0, -6, 7, -2, 14, -5)
    for x in (-14, 0, 14):
        shape |= at.line(1, x - 3, 2, x + 2, -8) | at.line(1, x + 3, 2, x - 2, -8)
    return shape


def ruined_hall(at: Canvas) -> Mask:
    shape = at.polygon(-20, 5, -20, -9, -16, -14, -13, -10, -7, -12, -5, -16, -5, -33, -3, -29,
                       0, -35, 2, -27, 5, -24, 5, -13, 11, -15, 13, -9, 18, -7, 22, 5)
    for x, y in ((-15, -5), (-9, -5), (9, -5), (0, -19), (0, -7)):
        shape &= ~at.oval(x, y, 1.5, 3.2)
    return shape


def lighthouse(at: Canvas) -> Mask:
    return (at.polygon(-3.5, 2, -2, -17, 2, -17, 3.5, 2) | at.box(-3, -18, 3, -18)
            | at.polygon(-2.5, -18, -2.5, -22, 0, -25, 2.5, -22, 2.5, -18))


def castle(at: Canvas) -> Mask:
    shape = at.box(-14, -8, 14, 6) | (at.box(-14, -10, 14, -8) & (at.x % 3 < 2))
    for x, half, height in ((-14, 2.5, 15), (-1, 3.5, 22), (13, 2.5, 13)):
        shape |= at.polygon(x - half, 6, x - half, -height, x - half - 1.5, -height, x,
                            -height - 3 * half, x + half + 1.5, -height, x + half, -height,
                            x + half, 6) & ~at.box(x, 3 - height, x, 5 - height)
    return shape
