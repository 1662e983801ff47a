"""Does what a tutorial says: its commands, its changes and its files."""

import os
import re
from pathlib import Path

from manual import SOURCE, STAGE, blocks, require, run

# Each game ends by itself.
os.environ.update(ARGS="--fast --frames 10", SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy",
                  DOSBOX=f"timeout -s KILL 100 dosbox -conf {Path.cwd()}/quick.conf",
                  HOME=os.getcwd())
Path("quick.conf").write_text("[render]\nframeskip=10\n[mixer]\nnosound=true\n"
                              "[sblaster]\nsbtype=none\noplmode=none\n")
Path("prefix").symlink_to(STAGE)
os.environ["PKG_CONFIG_PATH"] = str(Path("prefix/lib/pkgconfig").absolute())


def edit(change):
    header, *lines = change.splitlines()
    path = Path(header.removeprefix("--- "))
    for hunk in re.findall(r"(?:[- ].*\n)+(?:\+.*\n)+", "\n".join(lines) + "\n"):
        old, new = (re.sub(r"(?m)^.", "", re.sub(rf"(?m)^\{mark}.*\n", "", hunk)) for mark in "+-")
        require(path.read_text().count(old) == 1, f"{path} does not have this just once:\n{old}")
        path.write_text(path.read_text().replace(old, new))


def type_in(commands):
    *printed, folder = run(commands + "pwd").splitlines()
    os.chdir(folder)
    # `make dist` rightly warns that the tests' own build needs the sanitizers' libraries.
    warnings = [line for line in printed if "warning:" in line and "libasan" not in line]
    require(not warnings, "\n".join([commands, *printed]))
    results = [line for line in printed if line.startswith("result:")]
    games = re.findall(r"(?m)make run|^\./\w+ .*--(?:frames|replay)", commands)
    require(len(results) == len(games), "\n".join(printed))
    if "--record" in commands:
        require(results[0] == results[1] != "result: 0", f"the replay differs: {results}")


def follow(page, start):
    text = (SOURCE / "docs/tutorials" / page).read_text()
    for language, block in blocks(text[text.index(start):]):
        named = re.match(r"(?:#|/\*) (\S+)(?: \*/)?\n", block)
        if language == "sh":
            type_in(block)
        elif language == "diff":
            edit(block)
        elif named:
            Path(named[1]).write_text(block)
        else:
            require(any(block in path.read_text() for path in Path().glob("*.yaml")),
                    f"stale:\n{block}")


def screen(game, lines):
    Path("look.txt").write_text(f"dosbake-replay 1 {Path(game).name}\n{lines}")
    run(f"{game} --headless --fast --replay look.txt --screenshot look.pcx")
    run("pcxc look.pcx -o look.raw")
    return Path("look.raw").read_bytes()
