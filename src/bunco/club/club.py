"""What a club keeps. It is stored whole, so a new field needs a default."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time
from typing import Literal, Self

from bunco.game.rules.house_rules import Play, Rules
from bunco.refusals import Malformed
from bunco.text import tidy

MemberId = str
Month = int
"""Months since the year 0. A meeting is known by its month, so it survives a change of weekday."""


def month_of(day: date) -> Month:
    return day.year * 12 + day.month - 1


def same_name(name: str) -> str:
    """Returns a name in the form in which names are compared.

    >>> same_name(" dot  O’NEIL") == same_name("Dot O'Neil")
    True
    """
    return tidy(name).casefold().replace("’", "'")


@dataclass(frozen=True)
class Contact:
    phone: str = ""
    email: str = ""
    address: str = ""


@dataclass(frozen=True)
class Member:
    id: MemberId
    name: str
    kind: Literal["member", "alternate", "former"] = "member"
    contact: Contact = field(default_factory=Contact)
    other_names: tuple[str, ...] = ()
    """What she has been called in earlier nights."""
    joined: date | None = None


@dataclass(frozen=True)
class Schedule:
    """Such as the first Monday at 7 pm. `week` is 1 to 4, or -1 for the last; Monday is `weekday` 0."""

    week: int = 1
    weekday: int = 0
    at: time = time(19)


@dataclass(frozen=True)
class Terms:
    zone: str = "UTC"
    schedule: Schedule = field(default_factory=Schedule)
    rules: Rules = field(default_factory=Rules)
    buy_in_cents: int = 0
    kitty_percent: int = 0
    charges_absent: bool = False
    season_starts: int = 1
    play: Play = "tally"


@dataclass(frozen=True)
class Answer:
    coming: bool
    alternate: MemberId | None = None


@dataclass(frozen=True)
class Meeting:
    """One month's answers, and whatever about it differs from the schedule and the rota."""

    moved_to: datetime | None = None
    skipped: bool = False
    hosts: tuple[MemberId, ...] | None = None
    answers: Mapping[MemberId, Answer] = field(default_factory=dict)


@dataclass(frozen=True)
class ClubNight:
    code: str
    day: date
    month: Month | None = None
    charged: Mapping[MemberId, MemberId | None] = field(default_factory=dict)
    """Who owes for it even if absent, each with the alternate whose playing lets her off."""
    settled: Mapping[str, Literal["paid", "let_off"]] = field(default_factory=dict)
    """Debts that were settled with the secretary rather than in the pot."""


@dataclass(frozen=True)
class KittyEntry:
    id: str
    day: date
    cents: int
    note: str


@dataclass(frozen=True)
class Club:
    name: str
    terms: Terms
    members: tuple[Member, ...] = ()
    members_ever: int = 0
    rota: tuple[MemberId, ...] = ()
    rota_month: Month = 0
    """The month in which the first on the rota hosts."""
    meetings: Mapping[Month, Meeting] = field(default_factory=dict)
    nights: tuple[ClubNight, ...] = ()
    kitty: tuple[KittyEntry, ...] = ()

    def member(self, id: MemberId) -> Member:
        for member in self.members:
            if member.id == id:
                return member
        raise Malformed("That person is not in the club.")

    def called(self, name: str) -> Member | None:
        wanted = same_name(name)
        by_name = (member for member in self.members if same_name(member.name) == wanted)
        by_another = (member for member in self.members if wanted in map(same_name, member.other_names))
        return next(by_name, None) or next(by_another, None)

    def of_kind(self, kind: str) -> list[Member]:
        return [member for member in self.members if member.kind == kind]

    def meeting(self, month: Month) -> Meeting:
        return self.meetings.get(month, Meeting())

    def with_meeting(self, month: Month, meeting: Meeting) -> Self:
        return replace(self, meetings={**self.meetings, month: meeting})

    def with_member(self, member: Member) -> Self:
        return replace(self, members=tuple(member if old.id == member.id else old for old in self.members))
