"""Live play, side by side with a bare server. Linux only."""

import asyncio
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.load import Night
from benchmarks.report import Result, report
from benchmarks.simulator import megabytes
from bunco.web.server.process import tune_process
from tests.support.party import guests
from tests.support.server import Server, free_port, until

TAPS, BELLS, SECONDS, TURNS = 500, 150, 1.5, 9
TAP = {"type": "tally", "table": 2, "team": 0, "points": 1}
BUNCO = {"type": "mark", "table": 1, "seat": 0, "mark": "bunco"}
THIRTEEN = [("", "")] * 13


async def in_play(server: Server, people: int = 12, round: int = 1, watching: str = "room") -> Night:
    """A night in mid-round, with eight taps at every table, and its screens connected."""
    host = server.open(guests(people)).seated()
    for _ in range(round - 1):
        host.play_round()
    tables = host.view()["tables"]
    for tap, table in ((tap, table) for tap in range(8) for table in tables):
        host.send("tally", round=round, table=table["number"], team=tap % 2, points=1)
    seats = [(table["number"], player) for table in tables for player in table["seats"]]
    if watching == "phones":
        screens = [(f"player={p}", host.request("POST", f"/keys/player/{p}").json()["key"]) for _, p in seats]
    else:
        screens = [(f"table={table}", "") for table, _ in seats] if watching == "tables" else THIRTEEN
    return await Night(server.port, host.code, host.key, round).connect(screens)


async def tap(night: Night, screens: slice = slice(None)) -> float:
    """Each is undone, so that the table's round stays a usual length."""
    seconds = await night.seconds_to_screens(screens, **TAP)
    await night.seconds_to_screens(screens, type="undo", table=2)
    return seconds


async def bell(night: Night) -> float:
    """A bunco at the Head table, which also moves the fuzzy die."""
    seconds = await night.seconds_to_screens(slice(None), **BUNCO)
    await night.seconds_to_screens(slice(None), type="undo", table=1)
    return seconds


async def compared(
    name: str, nights: list[Night], timed: Callable[[Night], Awaitable[float]], at_most: float | None = None
) -> Result:
    """Turn and turn about, so that both meet the same noise."""
    times = [[await timed(night) for night in nights] for _ in range(BELLS if timed is bell else TAPS)]
    for night in nights:
        night.close()
    one, other = (median(column) * 1000 for column in zip(*times, strict=True))
    return Result(name, one / other, made_from=f"{one:.2f} ms, {other:.2f} ms", at_most=at_most)


async def actions_a_second(nights: list[Night]) -> float:
    """Every night taps again as soon as all its screens have the last tap."""
    start = time.perf_counter()

    async def tap_away(night: Night) -> int:
        done = 0
        while time.perf_counter() < start + SECONDS:
            await night.seconds_to_screens(slice(None), **TAP)
            done += 1
        return done

    return sum(await asyncio.gather(*map(tap_away, nights))) / (time.perf_counter() - start)


async def crowd(server: Server, bare: Callable[[int], Awaitable[Night]]) -> list[Result]:
    sides = [await in_play(server) for _ in range(100)], [await bare(13) for _ in range(100)]
    rates = [[await actions_a_second(nights) for nights in sides] for _ in range(TURNS)]
    ours, theirs = map(median, zip(*rates, strict=True))
    memory = megabytes(server.pid)
    for night in (*sides[0], *sides[1]):
        night.close()
    name = "Actions a second over 100 nights of 13 screens"
    return [
        Result(name, ours / theirs, made_from=f"{ours:,.0f}, {theirs:,.0f}", at_least=0.4),
        Result("Memory with those 100 nights", memory, "MB", at_most=300),
    ]


async def measure(server: Server, bare_port: int) -> list[Result]:
    async def bare(screens: int) -> Night:
        return await Night(bare_port, os.urandom(4).hex(), "", 1).connect([("", "")] * screens)

    results = await crowd(server, bare)
    pair = [await in_play(server), await bare(13)]
    results.append(await compared("A tap to the last of 13 screens", pair, tap, 3))
    for people, watching, at_most in ((200, "tables", 2), (200, "phones", 2), (1000, "phones", None)):
        pair = [await in_play(server, people, watching=watching), await bare(people)]
        whose = "table screens" if watching == "tables" else "players’ own phones"
        results.append(await compared(f"The bell to {people:,} {whose}", pair, bell, at_most))
    for people, at_most in ((200, 2), (1000, None)):
        pair = [await in_play(server, people, 21, "phones"), await in_play(server, watching="phones")]
        name = f"A table’s tap in round 21 of {people:,} players, against round 1 of 12"
        results.append(await compared(name, pair, partial(tap, screens=slice(4, 8)), at_most))
    return results


def main() -> bool:
    tune_process()
    port = free_port()
    # Beside the checkout, because the temporary folder may be in memory, where writing costs nothing.
    with tempfile.TemporaryDirectory(dir=".") as folder, Server(Path(folder).resolve()) as server:
        bare = subprocess.Popen([sys.executable, "-m", "benchmarks.bare_server", str(port)])
        try:
            until(lambda: socket.socket().connect_ex(("127.0.0.1", port)) == 0)
            return report(asyncio.run(measure(server, port)))
        finally:
            bare.kill()


if __name__ == "__main__":
    sys.exit(not main())
