"""The whole `bunco simulate` command against a bare Python loop; its memory; and the planner. Linux only."""

import json
import random
import subprocess
import sys
import time
from pathlib import Path

from bunco.game.play.dice import score_roll
from bunco.game.rules.house_rules import Rules
from bunco.game.rules.presets import PRESETS
from bunco.odds.pace import Pace
from bunco.odds.planner import durations
from bunco.odds.turns import EVERY_ROLL

NIGHTS = 200_000
LOOP_ROLLS = 20_000_000
MIN_RATIO = 10
MAX_MEGABYTES = 500


def bare_loop() -> float:
    """Rolls a second for the barest loop: one random number and one look-up for each."""
    points, draw, total = [score_roll(dice, 1, Rules()).points for dice in EVERY_ROLL], random.random, 0
    start = time.perf_counter()
    for _ in range(LOOP_ROLLS):
        total += points[int(draw() * 216)]
    return LOOP_ROLLS / (time.perf_counter() - start)


def megabytes(pid: int) -> float:
    """Resident memory of a process and its children, added up."""
    try:
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    except OSError:
        return 0
    return pages * 4096 / 1e6 + sum(megabytes(int(child)) for child in children)


def command(nights: int) -> tuple[float, float]:
    """Rolls a second, start-up included, and peak megabytes."""
    arguments = [sys.executable, "-m", "bunco", "simulate", "--nights", str(nights), "--seed", "1", "--json"]
    start, peak = time.perf_counter(), 0.0
    with subprocess.Popen(arguments, stdout=subprocess.PIPE) as process:
        while process.poll() is None:
            peak = max(peak, megabytes(process.pid))
            time.sleep(0.02)
        seconds, printed = time.perf_counter() - start, process.communicate()[0]
    return json.loads(printed)["rolls_per_night"] * nights / seconds, peak


def slowest_plan() -> float:
    def seconds(rules: Rules, people: int) -> float:
        start = time.perf_counter()
        durations(rules, people, Pace())
        return time.perf_counter() - start

    return max(seconds(preset.rules, people) for preset in PRESETS.values() for people in (4, 12, 1000))


def main() -> bool:
    loop, (speed, memory), (_, memory_for_more) = bare_loop(), command(NIGHTS), command(10 * NIGHTS)
    print("| Measure | Result |\n|---|---|")
    print(f"| The bare loop | {loop / 1e6:.1f} million rolls a second |")
    print(f"| `bunco simulate --nights {NIGHTS}` | {speed / 1e6:.0f} million rolls a second |")
    print(f"| Their ratio | **{speed / loop:.1f} ×** |")
    print(f"| Peak memory; and for ten times the nights | {memory:.0f} MB, {memory_for_more:.0f} MB |")
    print(f"| The planner's slowest answer for any preset | {slowest_plan():.2f} s |")
    return speed / loop >= MIN_RATIO and memory_for_more < min(MAX_MEGABYTES, 1.2 * memory)


if __name__ == "__main__":
    sys.exit(not main())
