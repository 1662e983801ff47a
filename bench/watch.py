"""`make watch`, five minutes into a copy of examples/platformer: the time from a save to the
changed pixels on an X server's screen. These are wall times, so they need a quiet machine."""

import mmap
import os
import re
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from PIL import Image, ImageOps

STAGE = Path(os.environ["BENCH_BUILD"]) / "stage"
FRAMES_A_SECOND = 1193182 / 16384 / 2
PLAYED = round(303 * FRAMES_A_SECOND)  # Stepping back three seconds then holds the game still.
SAVES = 5
PATIENCE_SECONDS = 120
LOG = Path("../watch.log")


def edit_picture(_: int) -> None:
    ImageOps.flip(Image.open("icons.png")).save("icons.png")


def edit_maps(turn: int) -> None:
    """Moves the sky of every level, and so of the one that is shown."""
    for path in Path().glob("*.tmx"):
        path.write_text(re.sub(r'("sky" offsetx=")\d+', rf"\g<1>{16 * turn}", path.read_text()))


def edit_code(turn: int) -> None:
    """Moves the level's name."""
    path = Path("acorn.c")
    path.write_text(re.sub(r"\(\d(, ART_WHITE, levels)", rf"({turn % 2 + 4}\1", path.read_text()))


def wait_for(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(LOG.read_text())
        time.sleep(0.005)


def arrivals() -> list[int]:
    return [int(frame) for frame in re.findall(r"watch: at frame (\d+)", LOG.read_text())]


def time_save(screen: mmap.mmap, edit: Callable[[int], None], turn: int) -> float:
    time.sleep(1)
    before, seen = screen[:], arrivals()
    edit(turn)
    saved = time.monotonic()
    wait_for(lambda: screen[:] != before)
    seconds = time.monotonic() - saved
    if arrivals() != [*seen, seen[-1]]:
        raise RuntimeError(f"the game did not come back once, at its frame:\n{LOG.read_text()}")
    return seconds


def start_screen(stack: ExitStack) -> mmap.mmap:
    server = stack.enter_context(subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24", "-fbdir", ".."],
        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True))
    stack.callback(server.terminate)
    assert server.stdout
    os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
    with open("../Xvfb_screen0", "rb") as file:
        return mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)


def main() -> None:
    shutil.copytree(STAGE / "share/dosbake/examples/platformer", "project")
    os.environ.update(PKG_CONFIG_PATH=str(STAGE / "lib/pkgconfig"), CCACHE_DISABLE="1",
                      SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy", MAKEFLAGS="",
                      XDG_CONFIG_HOME=os.getcwd(), XDG_DATA_HOME=os.getcwd())
    os.chdir("project")
    subprocess.run(["make", "-j2"], stdout=subprocess.DEVNULL, check=True)
    subprocess.run(["./acorn", "--headless", "--fast", "--autoplay", f"--frames={PLAYED}",
                    "--record=played.rep"], stdout=subprocess.DEVNULL, check=True)
    with ExitStack() as stack:
        screen = start_screen(stack)
        log = stack.enter_context(LOG.open("w"))
        command = ["make", "watch", "ARGS=--resume played.rep"]
        watch = stack.enter_context(subprocess.Popen(command, stdout=log, stderr=log))
        stack.callback(watch.terminate)
        wait_for(lambda: len(arrivals()) == 1)
        time.sleep(0.5)
        subprocess.run(["xdotool", "key", "F6"], check=True)
        wait_for(lambda: len(arrivals()) == 2)
        print(f"From a save to the screen, at frame {arrivals()[-1]}: median and worst of {SAVES}")
        for label, edit in ("a picture", edit_picture), ("a map", edit_maps), ("C", edit_code):
            times = [time_save(screen, edit, 1 + turn) for turn in range(SAVES)]
            print(f"  {label:<46} {statistics.median(times) * 1000:9.0f} ms"
                  f" {max(times) * 1000:8.0f} ms", flush=True)


main()
