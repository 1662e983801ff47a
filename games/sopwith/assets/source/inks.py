"""The palette: CGA's four colours, the inks that all pictures share, and a range for each look.

specs/sopwith/look.layout.yaml names the entries that the C uses."""

import numpy as np

from cga import PALETTE

# Each ramp goes from dark to light.
INK, PANEL, TEAL, PLUM, GREY, GOLD, RED, BLUE, GREEN, BROWN = 4, 5, 7, 10, 13, 18, 23, 26, 29, 32
FLAME = 35
SHARED = """100e1c  181c34 303a60  147c94 28c0d4 b8ffff  84208c d03cd4 ffb0ff
    343848 5c6478 8c94a8 bcc4d4 e0e8f0  70440c b07818 e0ac28 fcdc58 fff8c0
    781420 c42830 f86050  1c3080 3060d0 70a8f8  14502c 289048 68cc68
    50301c 8c5430 c88c54  f08020"""

# Within a look's range. The sky runs from the zenith down, and the rest from dark to light.
SKY, FAR, NEAR, SOIL, TURF, WATER, CLOUD = 0, 7, 10, 13, 17, 19, 22
SKY_STEPS, SOIL_STEPS = 7, 4
FIRST_LOOK, LOOK_INKS = 40, 24

# In the order of the enum `look`, after `classic`. The sky is given by four of its colours.
LOOKS = {
    "day": """2450a8 3c78c8 68a4dc b0d4e8  6890b0 7ca4b8 98bccc  40706c 50887c 70a488
        30200f 4c341c 684828 886038  2c7428 70c040  143c78 2060a8 78b8e8  a8c4e4 e8f0f8""",
    "dawn": """1c2454 484880 b87878 fcc878  84648c a07890 cc9888  403c64 584c70 84687c
        24160f 3c2418 543420 74482c  3c5c24 a0ac40  242c5c 484c88 f0b888  886488 f8b890""",
    "coast": """1868b8 3490d4 70bce4 d0ecf0  6c9ca8 a4c0c8 dce8e4  3c84b0 549cc0 88c4d8
        6c5838 947c50 b8a06c d8c490  c8b070 f8ecb8  082c64 10549c 48a0d8  b0d4ec f8fcfc""",
    "desert": """286090 5090a8 a8b8a0 f4d498  b88c68 d4a878 ecc490  8c6448 b8845c d0a070
        50240f 743818 985024 b86c30  d89440 f8d070  0c4858 187880 70d0c0  c0c0a8 f4e8c8""",
    "alpine": """102c70 2450a0 5484c4 a0c0e4  5c74ac 8ca4d4 d0dcf4  2c4868 3c6080 7094b8
        242434 404054 646478 9c9cb4  b8cce8 ffffff  183c68 3870a8 b8e0f8  98b0dc e4ecfc""",
    "storm": """10141c 242c38 404c58 748488  303c48 404c58 5c686c  283c48 344c58 587078
        14140f 28241c 3c382c 585040  30482c 709058  04141c 0c303c 58909c  1c222c 4c5864""",
    "dusk": """20142c 54243c a84030 f8a040  682c34 843834 b85434  301824 48202c 742c2c
        140c0c 281814 3c281c 583c28  64482c b88448  201424 482834 e08848  40203c e0683c""",
    "night": """040414 0c1030 18244c 344470  141c3c 1c284c 2c3860  080c20 101830 b89048
        0c0c14 181824 282838 3c3c50  28484c 6ca09c  040c24 102450 7898d0  1c2448 485888""",
    "autumn": """246078 40909c 8cc0b0 ece4b4  708898 8ca0a4 b0b8a8  6c4448 9c6444 c8984c
        201410 38241c 503424 6c4830  585420 c8b838  143844 246068 98d0c8  a8c4b8 f8f4dc""",
}


def first_ink(look: str) -> int:
    return FIRST_LOOK + LOOK_INKS * list(LOOKS).index(look)


def channels(text: str) -> list[int]:
    return list(bytes.fromhex("".join(text.split())))


def look_colours(text: str) -> list[int]:
    given = np.reshape(channels(text), (-1, 3))
    steps = np.linspace(0, 3, SKY_STEPS)
    sky = np.column_stack([np.interp(steps, range(4), given[:4, part]) for part in range(3)])
    return [int(value) for value in np.vstack([sky, given[4:]]).flat]


def full_palette() -> list[int]:
    shared = PALETTE + channels(SHARED)
    shared += [0] * (3 * FIRST_LOOK - len(shared))
    return shared + [value for text in LOOKS.values() for value in look_colours(text)]
