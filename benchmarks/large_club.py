"""A weekly club of 12 with any number of fully tapped nights, put straight into a database."""

import random
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

import sqlalchemy as sa

from bunco.club.changes import Newcomer
from bunco.club.club import Club, Schedule, Terms
from bunco.club.decide import found
from bunco.club.nights import with_night
from bunco.club.planning import planned
from bunco.club.summary import summary_of
from bunco.game import commands as cmd
from bunco.game.apply import replay
from bunco.game.context import Context, Sender
from bunco.game.decide import decide
from bunco.game.night import Night
from bunco.game.rules.decide import open_night
from bunco.game.rules.house_rules import Play
from bunco.service.auth.keys import hashed, new_code, new_key
from bunco.service.clubs.nights import settings_of
from bunco.service.nights.history import fingerprint
from bunco.store.records import ClubKey, Logged, StoredClub
from bunco.store.sql import night_summaries, schema
from bunco.store.sql.store import SqlStore
from tests.support.party import TWELVE

DIFFERENT_NIGHTS = 2
"""Playing a night takes most of a second, so the rest are copies of these, on other days."""

_WEEK = timedelta(weeks=1)


class LargeClub(NamedTuple):
    code: str
    key: str
    """The secretary's."""
    member_key: str


def store_large_club(
    store: SqlStore, nights: int, play: Play = "typed", *, summed_up: bool = True
) -> LargeClub:
    """Its last night was last week. "typed" nights have every roll in their logs, and "tally" every point."""
    club = _club_with_nights(nights, play)
    rng = random.Random(1)
    played = []
    for number, entry in enumerate(club.nights):
        opened_at = datetime.combine(entry.day, club.terms.schedule.at, UTC).timestamp()
        if number < DIFFERENT_NIGHTS:
            evening = _Evening(club, opened_at, rng)
            evening.play_every_round()
            store.open_night(entry.code, evening.log, [])
            played.append((entry.code, opened_at, summary_of(evening.night, len(evening.log))))
        original, originally_at, summary = played[number % DIFFERENT_NIGHTS]
        with store.transaction() as db:
            if original != entry.code:
                _copy_night(db, original, entry.code, opened_at, opened_at - originally_at)
            if summed_up:
                night_summaries.replace(db, entry.code, summary)
    made = LargeClub(new_code(), new_key(), new_key())
    keys = [ClubKey(hashed(made.key), "secretary"), ClubKey(hashed(made.member_key), "member", "m1")]
    store.add_club(StoredClub(made.code, 1, club, new_key(), keys))
    return made


def _club_with_nights(nights: int, play: Play) -> Club:
    now = datetime.now(UTC).replace(hour=12) - nights * _WEEK
    terms = Terms(schedule=Schedule(weekday=now.weekday(), every="week"), buy_in_cents=500, play=play)
    club = found("Dice Divas", [Newcomer(name) for name in TWELVE], terms, now)
    codes = set()
    while len(codes) < nights:
        codes.add(new_code())
    while codes:
        club = planned(club, now)
        meeting = next(meeting for meeting in club.meetings if meeting.day == now.date())
        code = codes.pop()
        club = with_night(club, code, meeting.day, meeting.id, now)
        now += _WEEK
    return club


def _copy_night(db: sa.Connection, original: str, code: str, opened_at: float, later_by: float) -> None:
    log = schema.log.c
    changed = {"night": sa.literal(code), "at": log.at + later_by}
    rows = sa.select(*(changed.get(column.name, column) for column in log)).where(log.night == original)
    db.execute(schema.nights.insert(), {"code": code, "opened_at": opened_at})
    db.execute(schema.log.insert().from_select(log.keys(), rows))


class _Evening:
    """A Classic night, logged as a server would log it."""

    def __init__(self, club: Club, opened_at: float, rng: random.Random) -> None:
        members = {member.name: member.id for member in club.members}
        events = open_night(list(members), {}, club.terms.play, settings_of(club), rng, members=members)
        self.night: Night = replay(events)
        self.log = [Logged(1, "", "", opened_at, events)]
        self._rng = rng

    def play_every_round(self) -> None:
        self._send(cmd.Seat)
        while self.night.phase not in ("prizes", "over"):
            while playing := [table.number for table in self.night.round.tables if table.status != "done"]:
                for number in playing:
                    self._tap(number)
            self._send(cmd.Next)

    def _tap(self, table: int) -> None:
        round = self.night.round
        if self.night.play == "typed":
            self._send(cmd.Roll, table=table, dice=tuple(self._rng.choices(range(1, 7), k=3)))
        elif not round.awaits_bell and len(set(round.table(table).points)) > 1:
            self._send(cmd.Done, table=table)
        else:
            self._send(cmd.Tally, table=table, team=self._rng.randrange(2), points=1)

    def _send(self, kind: Any, **fields: object) -> None:
        command = kind(id=self._rng.randbytes(16).hex(), round=self.night.round_number, **fields)
        at = self.log[-1].at + 5 * self._rng.random()
        events, self.night = decide(self.night, command, Context(Sender(host=True), at, self._rng))
        self.log.append(Logged(len(self.log) + 1, command.id, fingerprint(command), at, events))
