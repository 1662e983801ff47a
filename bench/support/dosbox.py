"""Runs a game in DOSBox, at the speed that a player gets by default, and reads its --stats."""

import os
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

BUILD = Path(os.environ["BENCH_BUILD"])
CYCLES_A_MICROSECOND = 3
TICK_MICROSECONDS = 16384 / 1.193182
NO_CARD = "[sblaster]\nsbtype=none\noplmode=none\n"


@dataclass(frozen=True)
class Stats:
    skipped: int
    mean: int  # in cycles, as is the worst
    worst: int
    video_bytes: int
    far_bytes: int
    seconds: float  # from the command to its end
    result: int


def bios_ticks(path: Path) -> int:
    return int.from_bytes(path.read_bytes(), "little")


def run(
    command: str,
    settings: str = "",
    programs: Path = BUILD / "dos",
    files: dict[str, str] | None = None,
) -> Stats:
    """DOSBox's timer counts cycles, so other work on this machine changes no figure."""
    folder = Path(tempfile.mkdtemp(dir="."))
    for name, text in (files or {}).items():
        (folder / name).write_text(text)
    (folder / "dosbox.conf").write_text(
        f"[cpu]\ncore=normal\ncputype=386\ncycles=fixed {CYCLES_A_MICROSECOND * 1000}\n"
        f"[render]\nframeskip=10\n[mixer]\nnosound=true\n[midi]\nmididevice=none\n{settings}"
        f'[autoexec]\nmount c .\nmount d "{programs}"\nmount e "{BUILD}/fixtures"\nc:\n'
        "set PATH=Z:\\;D:\\;E:\\\n"
        f"CLOCK > BEFORE\n{command} --stats > OUT.TXT\nCLOCK > AFTER\nexit\n"
    )
    environment = os.environ | {"HOME": ".", "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    dosbox = ["dosbox", "-conf", "dosbox.conf"]
    subprocess.run(dosbox, cwd=folder, env=environment, stdout=subprocess.DEVNULL, check=True)
    text = (folder / "OUT.TXT").read_text()

    def figure(pattern: str) -> int:
        found = re.search(pattern.replace("N", r"(-?\d+)"), text)
        if not found:
            raise SystemExit(f"{command} printed: {text}")
        return int(found[1])

    elapsed = bios_ticks(folder / "AFTER") - bios_ticks(folder / "BEFORE")
    return Stats(
        skipped=figure("N frames") - figure("N drawn"),
        mean=figure("mean N us") * CYCLES_A_MICROSECOND,
        worst=figure("worst N us") * CYCLES_A_MICROSECOND,
        video_bytes=figure("N video bytes"),
        far_bytes=figure("N far bytes"),
        seconds=elapsed * 4 * TICK_MICROSECONDS / 1e6,
        result=figure("result: N"),
    )
