"""Live play, side by side with a bare server. Linux only; the page's weight needs Chromium."""

import asyncio
import os
import resource
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.load import Night
from benchmarks.simulator import megabytes
from tests.support.chromium import PHONE, launch
from tests.support.devices import Room, sees, tap
from tests.support.party import guests
from tests.support.server import Server, until

TAPS, BELLS, SECONDS = 300, 60, 5
TAP = {"type": "tally", "table": 2, "team": 0, "points": 1}
THIRTEEN = [""] * 13


def opened(server: Server, people: int = 12, round: int = 1) -> Night:
    night = server.open(guests(people)).seated()
    for _ in range(round - 1):
        night.play_round()
    night.send("start", round=round)
    return Night(server.port, night.code, night.key)


async def taps(
    ours: Night, theirs: Night, queries: list[str], rounds: tuple[int, int] = (1, 1)
) -> list[float]:
    """Turn and turn about, so that both meet the same noise."""
    nights, times = [await night.connect(queries) for night in (ours, theirs)], ([], [])
    for _ in range(TAPS):
        for night, round, seconds in zip(nights, rounds, times, strict=True):
            seconds.append(await night.seconds_to_screens(night.screens, round=round, **TAP))
    for night in nights:
        night.close()
    return [median(seconds) for seconds in times]


async def bells(ours: Night, theirs: Night, queries: list[str]) -> list[float]:
    nights, times = [await night.connect(queries) for night in (ours, theirs)], ([], [])
    for number in range(BELLS):
        for night, seconds in zip(nights, times, strict=True):
            seconds.append(
                await night.seconds_to_screens(night.screens, type="bell", round=1, id=str(number))
            )
            await night.seconds_to_screens(night.screens, type="back", action=str(number))
    for night in nights:
        night.close()
    return [median(seconds) for seconds in times]


async def crowd(nights: list[Night], pid: int) -> tuple[float, float]:
    """Actions a second, each waited for on all its screens; and the server's memory meanwhile."""
    for night in nights:
        await night.connect(THIRTEEN)
    end = time.perf_counter() + SECONDS

    async def tap_away(night: Night) -> int:
        done = 0
        while time.perf_counter() < end:
            await night.seconds_to_screens(night.screens, round=1, **TAP)
            done += 1
        return done

    rate, memory = sum(await asyncio.gather(*map(tap_away, nights))) / SECONDS, megabytes(pid)
    for night in nights:
        night.close()
    return rate, memory


def first_page_kilobytes(server: Server) -> float:
    """All that a phone fetches, headers included, from scanning the code to seeing her seat."""
    night, fetched = server.open().seated(), []
    with sync_playwright() as playwright:
        page = Room(launch(playwright), server).device(PHONE, "about:blank")
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.on("Network.loadingFinished", lambda done: fetched.append(done["encodedDataLength"]))
        page.goto(f"/{night.code}")
        tap(page, "Ann")
        sees(page, "Ann’s score sheet")
        page.wait_for_timeout(1000)
    return sum(fetched) / 1000


def against(figures: list[float]) -> tuple[str, float]:
    return f"{figures[0] * 1000:.2f} ms against {figures[1] * 1000:.2f} ms", figures[0] / figures[1]


async def measure(
    server: Server, bare_port: int, bare_pid: int
) -> list[tuple[str, str, float, float | None]]:
    def bare() -> Night:
        return Night(bare_port, os.urandom(4).hex(), "")

    def by_table(people: int) -> list[str]:
        return [f"table={seat // 4 + 1}" for seat in range(people)]

    async def later_and_larger(people: int) -> tuple[str, float]:
        return against(await taps(opened(server, people, 21), opened(server), ["table=2"] * 4, (21, 1)))

    ours, memory = await crowd([opened(server) for _ in range(100)], server.pid)
    theirs, _ = await crowd([bare() for _ in range(100)], bare_pid)
    own_screens = [f"player=p{number + 1}" for number in range(200)]
    return [
        ("A tap to the last of 13 screens", *against(await taps(opened(server), bare(), THIRTEEN)), 3),
        (
            "The bell to 200 table screens",
            *against(await bells(opened(server, 200), bare(), by_table(200))),
            2,
        ),
        (
            "The bell to 200 players’ own screens",
            *against(await bells(opened(server, 200), bare(), own_screens)),
            None,
        ),
        (
            "The bell to 1,000 table screens",
            *against(await bells(opened(server, 1000), bare(), by_table(1000))),
            None,
        ),
        ("Actions a second over 100 nights", f"{ours:,.0f} against {theirs:,.0f}", ours / theirs, -0.4),
        ("A tap in round 21 of 200 players, against round 1 of 12", *await later_and_larger(200), 2),
        ("The same, with 1,000 players", *await later_and_larger(1000), None),
        ("Megabytes with 100 live nights", "", memory, 300),
    ]


def main() -> bool:
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    # Beside the checkout, because the temporary folder may be in memory, where writing costs nothing.
    with tempfile.TemporaryDirectory(dir=".") as folder, Server(Path(folder).resolve()) as server:
        bare = subprocess.Popen([sys.executable, "-m", "benchmarks.bare_server", str(port)])
        try:
            until(lambda: socket.socket().connect_ex(("127.0.0.1", port)) == 0)
            rows = asyncio.run(measure(server, port, bare.pid))
        finally:
            bare.kill()
        rows.append(("Kilobytes to a phone’s first seat", "", first_page_kilobytes(server), 150))
    print("| Measure | Figures | Result | Must be |\n|---|---|---|---|")
    for name, figures, result, limit in rows:
        must = "" if limit is None else f"at least {-limit}" if limit < 0 else f"at most {limit}"
        print(f"| {name} | {figures} | **{f'{result:.2f} ×' if figures else f'{result:.0f}'}** | {must} |")
    return all(
        limit is None or (result >= -limit if limit < 0 else result <= limit) for _, _, result, limit in rows
    )


if __name__ == "__main__":
    sys.exit(not main())
