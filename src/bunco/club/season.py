"""Standings and records, worked out afresh from the club's nights so that a correction carries through."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from difflib import get_close_matches
from itertools import accumulate

from bunco.club.club import Club, ClubNight, same_name
from bunco.game.guests.players import Player
from bunco.game.night import Night
from bunco.game.play.record import BLANK, Record


@dataclass(frozen=True)
class Person:
    """A member, known by her id; or a guest who is not in the club, known by her name."""

    key: str
    name: str


@dataclass(frozen=True)
class Played:
    entry: ClubNight
    night: Night
    people: Mapping[str, Person]
    """Who each player is, by the night's own player ids."""

    @property
    def records(self) -> dict[str, Record]:
        records: dict[str, Record] = {}
        for id, person in self.people.items():
            if self.night.record(id).rounds:
                records[person.key] = records.get(person.key, BLANK) + self.night.record(id)
        return records


@dataclass(frozen=True)
class Standing:
    key: str
    name: str
    nights: int
    total: Record
    wins_so_far: list[int]


@dataclass(frozen=True)
class Best:
    names: list[str]
    figure: int


def history(club: Club, nights: Mapping[str, Night]) -> list[Played]:
    """Returns the club's nights, oldest first, with each player matched to a member or a guest."""

    def person(player: Player) -> Person:
        member = club.called(player.name)
        # A name close to the listed one is a corrected spelling. Any other is somebody else in her seat.
        if (
            not member
            and player.listed_as
            and get_close_matches(same_name(player.name), [same_name(player.listed_as)], cutoff=0.5)
        ):
            member = club.called(player.listed_as)
        return Person(member.id, member.name) if member else Person(guest_key(player.name), player.name)

    return [
        Played(entry, night, {p.id: person(p) for p in night.players.values() if not p.computer})
        for entry in sorted(club.nights, key=lambda entry: entry.day)
        if (night := nights.get(entry.code))
    ]


def guest_key(name: str) -> str:
    return f"guest {same_name(name)}"


def season_of(club: Club, day: date) -> int:
    """Returns the season that a day is in, as the year in which that season starts."""
    return day.year - 1 if day.month < club.terms.season_starts else day.year


def finished(club: Club, nights: Iterable[Played], season: int | None) -> list[Played]:
    return [
        played
        for played in nights
        if played.night.ending and season in (None, season_of(club, played.entry.day))
    ]


def standings(nights: list[Played]) -> list[Standing]:
    names = {person.key: person.name for played in nights for person in played.people.values()}
    each_night = [played.records for played in nights]
    found = []
    for key, name in names.items():
        own_records = [records.get(key, BLANK) for records in each_night]
        if attended := sum(record.rounds > 0 for record in own_records):
            found.append(
                Standing(
                    key,
                    name,
                    attended,
                    sum(own_records, BLANK),
                    list(accumulate(r.wins for r in own_records)),
                )
            )
    return sorted(found, key=lambda line: (-line.total.wins, -line.total.buncos, line.name.casefold()))


def best_in_a_night(nights: list[Played], column: str) -> Best | None:
    names = {person.key: person.name for played in nights for person in played.people.values()}
    figures = [
        (getattr(record, column), names[key]) for played in nights for key, record in played.records.items()
    ]
    most = max((figure for figure, _ in figures), default=0)
    return Best(sorted({name for figure, name in figures if figure == most}), most) if most else None
