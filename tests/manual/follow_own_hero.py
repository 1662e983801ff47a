"""Does what docs/tutorials/own-hero.md says, with a made-up hero and one of Acorn's maps."""

from manual import require, run
from tutorials import follow, screen

run('python3 "$SOURCE/tests/support/write_aseprite.py" hero.aseprite 32 16 3 && '
    'cp "$SOURCE"/examples/platformer/*.{tsx,png} . && '
    'cp "$SOURCE/examples/platformer/meadow.tmx" level.tmx')
follow("own-hero.md", "## 2.")

still, moved = (screen("./walk", f"{keys}40 end\n") for keys in ("", "1 key e04d down\n"))
require(still[:320 * 16] != moved[:320 * 16], "the sky did not scroll")
run("unzip -p dist/walk-web.zip index.html | cmp - walk.html && test -f dist/walk-dos.zip")
