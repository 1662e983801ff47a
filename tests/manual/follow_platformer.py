"""Does what docs/tutorials/scrolling-game.md says."""

from manual import require
from tutorials import follow, screen

follow("scrolling-game.md", "## 1.")

# The new level is the wood's map under another name.
STATUS = 320 * 16
wood, garden = (screen("./acorn", f"mode story\nsave 0 level {level}\n20 end\n")
                for level in (1, 3))
require(wood[STATUS:] == garden[STATUS:] and wood != garden, "the fourth level is not the copy")
