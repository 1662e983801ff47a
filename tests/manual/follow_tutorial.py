"""Does what docs/tutorials/first-game.md says, from the step after installing."""

from pathlib import Path

from manual import require
from tutorials import follow

follow("first-game.md", "## 2.")
require(Path("HERO.EXE").exists(), "the game was not renamed")
