"""Runs each tool command in the docs, in --help and in the man pages, and compiles their specs.

An input that an example only names is made up, by its kind, from the tests' samples."""

import re
import shlex
import shutil
import tempfile
import textwrap
from pathlib import Path

import yaml

from manual import PAGES, SOURCE, TOOLS, blocks, man_source, require, run

SPECS = SOURCE / "tests/specs"
KINDS = {"layout": ("rsc", {"constants", "enums", "structs", "memory"}),
         "keys": ("scanc", {"actions"}),
         "sheet": ("pcxc", {"screens", "sprites", "maps"}),
         "sounds": ("wavc", {"sounds"}),
         "music": ("midc", {"songs"}),
         "bank": ("midc", {"instruments"})}
TEXTS = {".layout.yaml": "structs: {alien: [x: u16]}\n",
         ".keys.yaml": "actions: {fire: Space}\n",
         ".sheet.yaml": "screens: {title: title.pcx}\n",
         ".sounds.yaml": "sounds: {shot: shot.wav}\n",
         ".music.yaml": "songs: {menu: menu.mid}\n",
         ".s": " rsreset\nalien_x rs.w 1\nalien_len rs.w 0\n"}
MEDIA = r"[\w./-]+\.(?:pcx|png|bmp|gif|iff|lbm|aseprite|ttf|tmx|wav|flac|mid|mod|xm|it|vgm|vgz|imf|bank\.yaml)\b"
SIDE = 240  # which every grid in the docs divides


def make_up(path, tool):
    if path.exists():
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    kind = "".join(path.suffixes)
    if kind in TEXTS:
        write_spec(path, TEXTS[kind])
    elif path.name == "font.pcx":
        shutil.copy(SOURCE / "examples/aliens/font.pcx", path)
    elif kind in (".pcx", ".png"):
        shutil.copy(f"picture{kind}", path)
    elif kind in (".bmp", ".gif", ".iff", ".lbm"):
        run(f"pcxc picture.pcx -o {path}")
    elif kind in (".aseprite", ".ase"):
        run(f'python3 "$SOURCE/tests/support/write_aseprite.py" {path} 8 16 3')
    elif kind == ".tmx":
        shutil.copy(SPECS / "sheet/files/level.tmx", path)
        for name in ("tiles.tsx", "bat.tx", "sheet.png", "sheet.pcx"):
            shutil.copy(SPECS / "sheet/files" / name, path.parent)
    elif kind == ".ttf":
        shutil.copy("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", path)
    elif kind in (".wav", ".flac"):
        shutil.copy("sound.wav", path)
    elif kind == ".mid":
        # Rendering takes time, so only the song with a late loop point is long.
        shutil.copy(SOURCE / "games/gallery/assets/pond.mid" if path.stem == "cave"
                    else SPECS / "music/files/duet.mid", path)
    elif kind in (".mod", ".xm", ".it", ".vgm", ".vgz", ".imf"):
        shutil.copy(f"scale{kind}", path)
    elif kind == ".bank.yaml":
        shutil.copy(SPECS / "bank/good/one-instrument.bank.yaml", path)
    elif kind == ".json" and tool == "pcxc":
        shutil.copy(SPECS / "sheet/files/hero.json", path)
        shutil.copy(SPECS / "sheet/files/sheet.png", path.parent)
    elif kind == ".json":
        run(f"rsc game.layout.yaml -o {path.name}", path.parent)
    elif kind == ".bin":
        run(f"pcxc picture.pcx -o {path}")


def write_spec(path, text):
    path.write_text(text)
    for name in re.findall(MEDIA, text):
        make_up(path.parent / name, None)


def run_command(command, folder):
    words = shlex.split(command, comments=True)
    for before, word in zip(words, words[1:]):
        if before not in ("-o", "--contact-sheet") and re.search(r"\.[a-z]+$", word):
            make_up(folder / word.replace("*", "any"), words[0])
    return run(command, folder)


def check_spec(text, folder, so_far):
    """A page's layouts build on each other. A block that is part of a spec has no kind."""
    spec = yaml.safe_load(text)
    for kind, (tool, keys) in KINDS.items():
        if isinstance(spec, dict) and keys & spec.keys():
            named = re.match(r"# (\S+\.yaml)\n", text)
            if kind == "layout":
                for key, value in spec.items():
                    so_far[key] = {**so_far.get(key, {}), **value} if isinstance(value, dict) else value
                text = yaml.safe_dump(so_far, sort_keys=False)
            path = folder / (named[1] if named else f"example.{kind}.yaml")
            write_spec(path, text)
            run(f"{tool} --check {path.name}", folder)
            return 1
    return 0


def commands_in(block):
    """Each with what it prints, if the block has prompts and so shows that."""
    if block.startswith("$ "):
        return re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", block)
    return [(line, None) for line in block.splitlines() if line[:1].isalpha()]


def examples_on(page):
    """The fenced blocks, then the indented ones."""
    text = page.read_text()
    return blocks(text) + [("", textwrap.dedent(block))
                           for block in re.findall(r"(?m)^\n((?:    .*\n)+)", text)]


def follow(name, examples):
    """Returns how many commands and specs it ran."""
    folder, so_far, count = Path(tempfile.mkdtemp(prefix=name, dir=".")), {}, 0
    for example in re.findall(r"(?m)^cd (examples/\w+)$", "".join(block for _, block in examples)):
        shutil.copytree(SOURCE / example, folder, dirs_exist_ok=True)
    for language, block in examples:
        if language == "yaml":
            count += check_spec(block, folder, so_far)
        for command, shown in commands_in(block):
            if command.split()[0] in TOOLS and language != "yaml":
                printed = run_command(command, folder)
                require(shown in (None, printed), f"{name}: `{command}` prints:\n{printed}")
                count += 1
    return count


Path("picture.ppm").write_bytes(b"P6 %d %d 255\n" % (SIDE, SIDE) + bytes(i % 7 * 40 for i in range(SIDE**2 * 3)))
run("ppmtopcx -8bit picture.ppm > picture.pcx && pcxc picture.pcx -o picture.png")
run('wavc "$SOURCE/examples/aliens/dive.wav" --rate 44100 -o sound.wav')
run('python3 -B "$SOURCE/tests/midc/make_music.py"')

total = sum(follow(page.stem, examples_on(page)) for page in PAGES
            if page.parent.name != "tutorials")
require(total > len(TOOLS), "the docs' examples were not found")

# A man page's last example is the commands from --help, and any before it is a spec.
for tool in TOOLS:
    *specs, commands = re.findall(r"(?ms)^\.EX\n(.*?)^\.EE$", man_source(tool))
    in_help = re.findall(rf"(?m)^  {tool} ", run(f"{tool} --help"))
    count = follow(tool, [("yaml", spec) for spec in specs] + [("", commands)])
    require(count == len(specs) + len(in_help), f"only {count} of {tool}'s examples ran")
