"""The games and the drawing routines in DOSBox, at the speed that a player gets by default."""

import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from dosbox import BUILD, CYCLES_A_MICROSECOND, NO_CARD, TICK_MICROSECONDS, Stats, run
from measure import processor_seconds

SEEDS = (1, 2, 3)
HOST_SECONDS = 5
MISSION_FRAMES = 900
FADE_FRAMES = 20  # a resumed game repaints everything, which should not meet its fade
SCENARIO_FRAMES = 7000
ENDLESS_PARTS, ENDLESS_PART_FRAMES = 6, 6500


@dataclass(frozen=True)
class Game:
    name: str
    mode: str
    ticks: int  # a frame
    frames: int  # of play to time, for each seed


GAMES = (Game("gallery", "arcade", 1, 4400), Game("sopwith", "computer", 6, 1200), Game("battle", "solo", 2, 4400))


def time_drawing() -> None:
    for mode, idle_mode, label in (
        ("disc", "nothing", "sprite_draw, a 40x40 disc"),
        ("oval", "nothing", "sprite_draw, a 40x40 diagonal oval"),
        ("bare_disc", "bare", "sprite_draw, the disc, noting its area"),
        ("clipped", "nothing", "sprite_draw, the disc half off the screen"),
        ("flipped", "nothing", "sprite_draw_flipped, the disc"),
        ("crowd", "bare", "16 moving 16x16 sprites, with their presenting"),
        ("each_pixel", "nothing", "the disc, testing each pixel in C"),
        ("letters", "nothing", "text_print, ten characters"),
    ):
        busy, idle = (run(f"SPRITES --fast --frames 20 --mode {each}", NO_CARD) for each in (mode, idle_mode))
        print(f"{label:<48} {(busy.mean - idle.mean) // busy.result:9,} cycles", flush=True)


def time_game(game: Game) -> None:
    play = f"{game.name} --autoplay --mode {game.mode} --frames {game.frames} --seed"
    with ThreadPoolExecutor(2 * len(SEEDS)) as pool:
        running = pool.map(lambda seed: run(f"{play} {seed}"), SEEDS)
        fast = list(pool.map(lambda seed: run(f"{play} {seed} --fast", NO_CARD), SEEDS))
        paced = list(running)
    budget = round(game.ticks * TICK_MICROSECONDS * CYCLES_A_MICROSECOND)
    print(
        f"{game.name}: {len(SEEDS)} runs of {game.frames} frames\n"
        f"  mean frame, no sound card   {sum(one.mean for one in fast) // len(SEEDS):9,} cycles\n"
        f"  worst frame, no sound card  {max(one.worst for one in fast):9,} cycles\n"
        f"  worst frame, with sound     {max(one.worst for one in paced):9,} cycles, of {budget:,}\n"
        f"  draws skipped, with sound   {sum(one.skipped for one in paced):9,}\n"
        f"  written to video memory     {sum(one.video_bytes for one in fast) // len(SEEDS):9,} bytes a frame\n"
        f"  far memory, at most         {max(one.far_bytes for one in paced):9,} bytes\n"
        f"  start, draw the menu, exit  {run(f'{game.name} --frames 1').seconds:9.2f} s",
        flush=True,
    )


def time_sopwith_missions() -> None:
    """Each is reached by resuming a recording, whose saved game has won the missions before it."""
    count = int(re.search(r"MISSIONS_COUNT (\d+)", (BUILD / "generated/sopwith/missions.h").read_text())[1])
    won = [f"save 0 records[{each}].medals 1\n" for each in range(count)]
    headers = {f"mission {each + 1}": "mode campaign\n" + "".join(won[:each]) for each in range(count)}
    headers["the busiest"] = "mode computer\noption map High Pass\noption level 6\noption missiles On\n"

    def fly(header: str) -> Stats:
        start = f"dosbake-replay 1 sopwith\nseed 1\n{header}1 end\n"
        return run(f"sopwith --resume START.TXT --autoplay --frames {MISSION_FRAMES}", files={"START.TXT": start})

    print(f"sopwith's painted maps: {MISSION_FRAMES} frames of each, with sound", flush=True)
    with ThreadPoolExecutor(len(headers)) as pool:
        for name, one in zip(headers, pool.map(fly, headers.values())):
            print(
                f"  {name:<12} mean {one.mean:7,} and worst {one.worst:7,} cycles, "
                f"{one.skipped} draws skipped, {one.far_bytes:,} far bytes",
                flush=True,
            )


def time_battle_scenarios() -> None:
    """Reached as Sopwith's missions are. One that ends in time goes on through the next's briefing."""
    header = (BUILD / "generated/battle/campaign.h").read_text()
    count = int(re.search(r"SCENARIOS_COUNT (\d+)", header)[1])

    def sail(scenario: int) -> Stats:
        won = "".join(f"save 0 stars[{each}].victory 1\n" for each in range(scenario))
        start = f"dosbake-replay 1 battle\nseed 1\nmode campaign\n{won}1 end\n"
        return run(f"battle --resume START.TXT --autoplay --frames {SCENARIO_FRAMES}", files={"START.TXT": start})

    print(f"battle's campaign: {SCENARIO_FRAMES} frames from the start of each scenario, with sound", flush=True)
    with ThreadPoolExecutor(count) as pool:
        for number, one in enumerate(pool.map(sail, range(count)), 1):
            print(
                f"  scenario {number}   mean {one.mean:7,} and worst {one.worst:7,} cycles, "
                f"{one.skipped} draws skipped, {one.far_bytes:,} far bytes",
                flush=True,
            )


def time_endless() -> None:
    """A whole game, in parts that each resume the host's recording. Left alone, the range fills."""
    def play(first: int, options: str) -> Stats:
        record = f"gallery --headless --fast --mode endless --autoplay --seed 1 --frames {first} --record {first}.txt"
        subprocess.run(record.split(), stdout=subprocess.DEVNULL, check=True)
        with open(f"{first}.txt") as start:
            return run(f"gallery --resume START.TXT {options}", files={"START.TXT": start.read()})

    firsts = [FADE_FRAMES + part * ENDLESS_PART_FRAMES for part in range(ENDLESS_PARTS)]
    parts = {f"from frame {first}": (first, f"--autoplay --frames {first + ENDLESS_PART_FRAMES}") for first in firsts}
    parts["left alone, late"] = (firsts[-1] + 1, f"--frames {firsts[-1] + MISSION_FRAMES}")
    print("gallery's Endless: each boss twice, with sound", flush=True)
    with ThreadPoolExecutor(len(parts)) as pool:
        for name, one in zip(parts, pool.map(lambda part: play(*part), parts.values())):
            print(
                f"  {name:<16} mean {one.mean:7,} and worst {one.worst:7,} cycles, "
                f"{one.skipped} draws skipped, {one.far_bytes:,} far bytes",
                flush=True,
            )


def weigh_game(game: Game) -> None:
    name = game.name.upper()
    code, data, data_limit, arena = map(int, (BUILD / f"generated/{game.name}/link/sizes").read_text().split())
    print(f"  code                        {code:9,} bytes")
    print(f"  static data                 {data:9,} bytes, and {data_limit - data:,} spare")
    print(f"  arena                       {arena:9,} bytes")
    print(f"  EXE and pak                 {sum(file.stat().st_size for file in BUILD.glob(f'dos/{name}.*')):9,} bytes")


def watch_host(game: Game) -> None:
    frames = round(HOST_SECONDS * 1e6 / TICK_MICROSECONDS / game.ticks)
    began = time.monotonic()
    busy = processor_seconds([game.name, "--headless", "--autoplay", f"--mode={game.mode}", f"--frames={frames}"])
    print(f"  on the host, headless       {busy / (time.monotonic() - began):9.1%} of a core", flush=True)


time_drawing()
for each in GAMES:
    time_game(each)
    weigh_game(each)
    watch_host(each)
time_sopwith_missions()
time_endless()
time_battle_scenarios()
