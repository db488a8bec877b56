"""Standings and records."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import accumulate

from bunco.club.club import Club
from bunco.club.played import Played
from bunco.game.play.record import BLANK, Record

RECORD_COLUMNS = ("wins", "buncos", "losses")


@dataclass(frozen=True)
class Standing:
    key: str
    name: str
    nights: int
    wins: int
    losses: int
    buncos: int


@dataclass(frozen=True)
class Best:
    names: list[str]
    figure: int


@dataclass(frozen=True)
class Season:
    nights: Sequence[Played]
    """Those that are finished, oldest first."""
    standings: Sequence[Standing]
    bests: Mapping[str, Best]
    """The most in one night, for each column in which anybody has any."""

    def wins_so_far(self, person: str) -> list[int]:
        return list(accumulate(night.records.get(person, BLANK).wins for night in self.nights))


def year_of(club: Club, day: date) -> int:
    """Returns the season that a day is in, as the year in which that season starts."""
    return day.year - 1 if day.month < club.terms.season_starts else day.year


def season_of(nights: Sequence[Played]) -> Season:
    names = {person.key: person.name for night in nights for person in night.people.values()}
    records: dict[str, list[Record]] = defaultdict(list)
    for night in nights:
        for key, record in night.records.items():
            records[key].append(record)
    standings = [
        Standing(key, names[key], len(own), *(_total(own, column) for column in ("wins", "losses", "buncos")))
        for key, own in records.items()
    ]
    bests = {column: best for column in RECORD_COLUMNS if (best := _best(records, names, column))}
    return Season(nights, _in_order(standings), bests)


def over_all(seasons: Sequence[Season]) -> list[Standing]:
    names = {line.key: line.name for season in seasons for line in season.standings}
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for season in seasons:
        for line in season.standings:
            totals[line.key].update(
                nights=line.nights, wins=line.wins, losses=line.losses, buncos=line.buncos
            )
    return _in_order([Standing(key, names[key], **total) for key, total in totals.items()])


def _in_order(standings: list[Standing]) -> list[Standing]:
    return sorted(standings, key=lambda line: (-line.wins, -line.buncos, line.name.casefold()))


def _total(records: Sequence[Record], column: str) -> int:
    return sum(getattr(record, column) for record in records)


def _best(records: Mapping[str, Sequence[Record]], names: Mapping[str, str], column: str) -> Best | None:
    own_best = {key: max(getattr(record, column) for record in own) for key, own in records.items()}
    most = max(own_best.values(), default=0)
    return Best(sorted(names[key] for key, best in own_best.items() if best == most), most) if most else None
