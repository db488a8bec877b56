"""What a full database, a deaf screen and a rush of phones cost everybody else. Linux only."""

import asyncio
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.live import TAP, THIRTEEN, compared, in_play, tap
from benchmarks.load import Night
from benchmarks.report import Result, report
from benchmarks.simulator import megabytes
from bunco.service.archive import opening_log
from bunco.store.database import open_database
from bunco.store.store import Logged, NewNight, Store, insert_night
from bunco.web.process import make_ready_for_a_crowd
from tests.support.party import guests, seated
from tests.support.server import Server

STARTS = 7


def store_nights(server: Server, nights: int) -> None:
    """Each is a whole night of twelve, scored by naming the winners."""
    first, *events = seated().play(24).log
    log = [*opening_log([first]), *(Logged(n, str(n), "", 0, [event]) for n, event in enumerate(events, 2))]
    letters = str.maketrans("0123456789", "BCDFGHJKLM")
    with closing(Store(open_database(server.db_url))) as store, store.transaction() as db:
        for number in range(nights):
            insert_night(db, NewNight(f"{number:06}".translate(letters), log, []))


def start(server: Server) -> tuple[float, float]:
    """Seconds until it has served its start page, and megabytes then."""
    began = time.perf_counter()
    with server:
        server.http.get("/").raise_for_status()
        return time.perf_counter() - began, megabytes(server.pid)


def starting(full: Server, nearly_empty: Server) -> list[Result]:
    store_nights(full, 10_000)
    store_nights(nearly_empty, 10)
    runs = [(*start(full), *start(nearly_empty)) for _ in range(STARTS)]
    seconds, memory, usual_seconds, usual_memory = map(median, zip(*runs, strict=True))
    times, sizes = f"{seconds:.2f} s, {usual_seconds:.2f} s", f"{memory:.0f} MB, {usual_memory:.0f} MB"
    return [
        Result("Start-up with 10,000 nights, against 10", seconds / usual_seconds, "×", times, at_most=1.2),
        Result("Memory after that start", memory / usual_memory, "×", sizes, at_most=1.2),
    ]


async def beside_a_deaf_screen(server: Server) -> Result:
    nights = [await in_play(server), await in_play(server)]
    deaf = await nights[0].twin().connect(THIRTEEN[:1])
    deaf.screens[0].transport.pause_reading()
    for night in nights * 1000:  # enough to fill its socket
        await tap(night)
    result = await compared("A tap beside a screen that never reads, against none", nights, tap, 1.2)
    deaf.close()
    return result


async def during_a_rush(server: Server) -> Result:
    night, hall = await in_play(server), server.open(guests(200)).seated()
    phones = [(f"player=p{number + 1}", "") for number in range(200)]
    waits, totals = [], []
    for _ in range(STARTS):
        began = time.perf_counter()
        rush = asyncio.create_task(Night(server.port, hall.code, "", 1).connect(phones))
        taps = []
        while not rush.done():
            taps.append(await night.seconds_to_screens(slice(None), **TAP))
        waits.append(max(taps) * 1000)
        totals.append((time.perf_counter() - began) * 1000)
        rush.result().close()
        await asyncio.sleep(0.5)
    name = "The slowest tap in another night, against the time for 200 phones to connect at once"
    return Result(
        name, median(waits) / median(totals), "×", f"{median(waits):.0f} ms, {median(totals):.0f} ms"
    )


async def in_play_and_put_upon(server: Server) -> list[Result]:
    return [await beside_a_deaf_screen(server), await during_a_rush(server)]


def main() -> bool:
    make_ready_for_a_crowd()
    with tempfile.TemporaryDirectory(dir=".") as one, tempfile.TemporaryDirectory(dir=".") as other:
        full, nearly_empty = Server(Path(one).resolve()), Server(Path(other).resolve())
        results = starting(full, nearly_empty)
        with full:
            return report(results + asyncio.run(in_play_and_put_upon(full)))


if __name__ == "__main__":
    sys.exit(not main())
