"""What a club's page costs as its records grow, and what adding them up costs another night."""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import cycle
from pathlib import Path

from benchmarks.large_club import store_large_club
from benchmarks.report import Result, report
from bunco.club.changes import Newcomer
from bunco.club.club import Answer, ClubNight, Schedule, Terms
from bunco.club.decide import found
from bunco.club.limits import MAX_MEMBERS, MAX_NIGHTS
from bunco.club.planning import planned
from bunco.club.summary import summary_of
from bunco.service.auth.keys import hashed, new_code, new_key
from bunco.service.transfer.archive import opening_log
from bunco.store.records import ClubKey, NewNight, StoredClub
from bunco.store.sql.database import open_database
from bunco.store.sql.store import SqlStore
from tests.support.clubs import ClubClient
from tests.support.party import guests, seated
from tests.support.server import Server

ROUNDS = 21
UNSUMMED_NIGHTS = 30


def store_club_at_the_limits(store: SqlStore) -> tuple[str, str]:
    """Every member answered for every meeting, and played one round of it."""
    now = datetime.now(UTC)
    terms = Terms(schedule=Schedule(every="week"), buy_in_cents=500, charges_absent=True)
    names = guests(MAX_MEMBERS)
    club = planned(found("The Whole Town", [*map(Newcomer, names)], terms, now - timedelta(weeks=601)), now)
    ids = [member.id for member in club.members]
    held = [
        replace(meeting, answers=dict.fromkeys(ids, Answer(True))) for meeting in club.meetings[:MAX_NIGHTS]
    ]
    entries = tuple(ClubNight(new_code(), meeting.day, meeting.id, dict.fromkeys(ids)) for meeting in held)
    party = seated(names, buy_in_cents=500, prize_tie="split").finish()
    nights = [
        NewNight(entry.code, opening_log(party.log), [], summary_of(party.night, 1)) for entry in entries
    ]
    code, key = new_code(), new_key()
    club = replace(club.with_meetings(held), nights=entries)
    store.add_club(StoredClub(code, 1, club, new_key(), [ClubKey(hashed(key), "secretary")]), nights)
    return code, key


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def medians(*jobs: Callable[[], object]) -> list[float]:
    """They take turns, so that a slow spell of the machine falls on all alike."""
    rounds = [[seconds(job) for job in jobs] for _ in range(ROUNDS)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def replying(club: ClubClient) -> Callable[[], object]:
    meeting, answers = club.meeting, cycle([True, False])
    return lambda: (club.change("reply", meeting=meeting, member="m1", coming=next(answers)), club.view())


def compared(name: str, small: float, large: float, at_most: float | None = None) -> Result:
    return Result(
        name, large / small, made_from=f"{large * 1000:,.0f} ms, {small * 1000:,.1f} ms", at_most=at_most
    )


def taps_during(server: Server, name: str, job: Callable[[], object]) -> Result:
    night = server.open(rules={"goal": 200, "bell": "host"}).seated()

    def tap() -> None:
        night.send("tally", round=1, table=2, team=0, points=1)
        night.send("undo", round=1, table=2)

    [usual] = medians(tap)
    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(seconds, job)
        times = [seconds(tap)]
        while not working.done():
            time.sleep(0.05)
            times.append(seconds(tap))
    return compared(
        f"{name} ({working.result():.1f} s): the slowest tap and undo elsewhere", usual, max(times)
    )


def main() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        with closing(SqlStore(open_database(server.db_url))) as store:
            stored = [store_large_club(store, nights)[:2] for nights in (6, 6, MAX_NIGHTS)]
            stored.append(store_large_club(store, UNSUMMED_NIGHTS, summed_up=False)[:2])
            stored.append(store_club_at_the_limits(store))
        with server:
            server.http.timeout = 300
            warm_up, small, large, upgraded, largest = (ClubClient(server, *club) for club in stored)
            warm_up.view()
            results = [
                compared("The first page after a restart", seconds(small.view), seconds(large.view), 20)
            ]
            results.append(compared("The page", *medians(small.view, large.view), 20))
            results.append(compared("A reply, and the page", *medians(replying(small), replying(large)), 20))
            results.append(compared("The standings", *medians(small.standings, large.standings), 20))
            results.append(taps_during(server, f"{UNSUMMED_NIGHTS} nights never summed up", upgraded.view))
            results.append(taps_during(server, "The first page at the limits", largest.view))
            results.append(compared("The page at the limits", *medians(small.view, largest.view)))
            results.append(compared("A reply at the limits", *medians(replying(small), replying(largest))))
    return report(results)


if __name__ == "__main__":
    sys.exit(not main())
