"""A club of fully tapped nights out to a file and in again, by command and by server: each peak of memory.

It needs Linux, 4 GB of disk and most of an hour. For a quick run, give `--nights 30`.
"""

import argparse
import gzip
import hashlib
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from benchmarks.large_club import LargeClub, store_large_club
from benchmarks.report import Result, report
from bunco.store.sql.database import open_database
from bunco.store.sql.store import SqlStore
from tests.support.clubs import ClubClient
from tests.support.files import Device
from tests.support.server import Server

NIGHTS = 600
MAX_MEGABYTES = 500
CHECKOUT = Path(__file__).parents[1]
SECONDS_BETWEEN_TAPS = 0.25

# The peak that `getrusage` gives a new process starts at its parent's, so the command reports its own.
MEASURED_COMMAND = """
import atexit, pathlib
from bunco.cli import main
atexit.register(lambda: print(pathlib.Path("/proc/self/status").read_text()))
main()
"""


def url_in(folder: Path) -> str:
    return f"sqlite:///{folder / 'bunco.db'}"


def peak(name: str, status: str, began: float) -> Result:
    megabytes = int(re.search(r"VmHWM:\s+(\d+) kB", status)[1]) * 1024 / 1e6
    return Result(name, megabytes, "MB", f"{time.monotonic() - began:.0f} s", at_most=MAX_MEGABYTES)


def by_command(name: str, *arguments: object) -> Result:
    began = time.monotonic()
    command = [sys.executable, "-c", MEASURED_COMMAND, *map(str, arguments)]
    return peak(name, subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout, began)


def by_server(name: str, folder: Path, job: Callable[[Server], None]) -> list[Result]:
    """Another night on the same server is tapped meanwhile."""
    waits = []
    with Server(folder, rate_limits=True) as server, ThreadPoolExecutor(1) as pool:
        server.http.timeout = 600  # the first change waits while the server checks its database for damage
        night = server.open().seated()
        began = time.monotonic()
        running = pool.submit(job, server)
        while not running.done():
            if len(waits) % 1000 == 999:  # a table takes only so many entries
                night = server.open().seated()
            sent = time.monotonic()
            night.send("tally", round=1, table=2, team=0, points=1)
            waits.append(1000 * (time.monotonic() - sent))
            time.sleep(SECONDS_BETWEEN_TAPS)
        running.result()
        memory = peak(name, Path(f"/proc/{server.pid}/status").read_text(), began)
    middle = f"{len(waits)} taps, median {sorted(waits)[len(waits) // 2]:.0f} ms"
    return [memory, Result("The slowest tap at another night meanwhile", max(waits), "ms", middle)]


def download(server: Server, club: LargeClub, path: Path) -> None:
    headers = {"Authorization": f"Bearer {club.key}"}
    asking = server.http.stream("GET", f"/api/clubs/{club.code}/file", headers=headers)
    with asking as answer, path.open("wb") as file:
        file.writelines(answer.raise_for_status().iter_bytes())


def upload(server: Server, club: LargeClub, zipped: Path) -> None:
    """As a secretary's page does from another computer."""
    http = Device(server).http
    http.headers["Prefer"] = "respond-async"

    def final(answer):
        while answer.raise_for_status().status_code == 202:
            answer = http.get(answer.json()["upload"])
        return answer.json()

    with zipped.open("rb") as file:
        asked = final(http.post("/api/files", content=file, headers={"Content-Encoding": "gzip"}))
    final(http.post(asked["upload"], params={"choice": f"{club.code}:keep_links"}))
    ClubClient(server, club.code, club.member_key).view()


def essence(folder: Path, code: str) -> tuple[object, ...]:
    """The club's records, its calendar's secret, and a hash of every row of its nights' logs."""
    with closing(SqlStore(open_database(url_in(folder)))) as store:
        stored = store.club(code)
    digest = hashlib.sha256()
    with closing(sqlite3.connect(folder / "bunco.db")) as db:
        for night in stored.club.nights:
            rows = db.execute("SELECT * FROM log WHERE night = ? ORDER BY seq", [night.code])
            digest.update(repr(rows.fetchall()).encode())
    return stored.club, stored.feed, digest.hexdigest()


def move_by_commands(club: LargeClub, origin: Path, file: Path, destination: Path) -> list[Result]:
    return [
        by_command("`export-club`", "export-club", club.code, "--out", file, "--db", url_in(origin)),
        by_command("`import-club`", "import-club", file, "--keep-links", "--db", url_in(destination)),
    ]


def move_by_servers(club: LargeClub, origin: Path, file: Path, destination: Path) -> list[Result]:
    saving = by_server("Saving from a server", origin, lambda server: download(server, club, file))
    zipped = file.with_suffix(".gz")
    with file.open("rb") as plain, gzip.open(zipped, "wb", compresslevel=6) as packed:
        shutil.copyfileobj(plain, packed)
    opening = by_server("Opening on a server", destination, lambda server: upload(server, club, zipped))
    return [*saving, Result("The file as the page sends it", zipped.stat().st_size / 1e6, "MB"), *opening]


WAYS = {"commands": move_by_commands, "servers": move_by_servers}


def main(nights: int, ways: list[str]) -> bool:
    results = []
    # Beside the checkout, because the temporary folder may be in memory.
    with tempfile.TemporaryDirectory(dir=CHECKOUT.parent) as scratch:
        origin = Path(scratch) / "origin"
        file = Path(scratch) / "club.json"
        with closing(SqlStore(open_database(url_in(origin)))) as store:
            club = store_large_club(store, nights)
        for way in ways:
            with tempfile.TemporaryDirectory(dir=scratch) as folder:
                destination = Path(folder)
                results += WAYS[way](club, origin, file, destination)
                assert essence(destination, club.code) == essence(origin, club.code), (
                    "It did not come back whole."
                )
        return report([Result("The file", file.stat().st_size / 1e6, "MB", f"{nights} nights"), *results])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nights", type=int, default=NIGHTS)
    parser.add_argument("--only", choices=WAYS)
    given = parser.parse_args()
    sys.exit(not main(given.nights, [given.only] if given.only else list(WAYS)))
