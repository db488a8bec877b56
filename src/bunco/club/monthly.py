"""A club as versions 1 to 4 stored it, and its upgrade. Never change these shapes.

It kept only what differed from a monthly schedule, and worked each meeting out again from its settings.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime

from bunco.club.checks import check_terms
from bunco.club.club import (
    Answer,
    Club,
    ClubNight,
    KittyEntry,
    Meeting,
    Member,
    MemberId,
    Settlement,
    Terms,
)
from bunco.club.limits import YEARS
from bunco.club.schedule import Month, day_in, month_of
from bunco.refusals import check_range

MARK = "rota_month"
"""A field that every such club has, and no later one."""

# A club that never had a member has no date in it. None is older than the first release.
_FIRST_RELEASE = date(2026, 12, 1)


@dataclass(frozen=True)
class MonthlyMeeting:
    moved_to: datetime | None = None
    skipped: bool = False
    hosts: tuple[MemberId, ...] | None = None
    answers: Mapping[MemberId, Answer] = field(default_factory=dict)


@dataclass(frozen=True)
class MonthlyNight:
    code: str
    day: date
    month: Month | None = None
    charged: Mapping[MemberId, MemberId | None] = field(default_factory=dict)
    settled: Mapping[str, Settlement] = field(default_factory=dict)


@dataclass(frozen=True)
class MonthlyClub:
    name: str
    terms: Terms
    members: tuple[Member, ...] = ()
    members_ever: int = 0
    rota: tuple[MemberId, ...] = ()
    rota_month: Month = 0
    """The month in which the first on the rota hosts."""
    meetings: Mapping[Month, MonthlyMeeting] = field(default_factory=dict)
    nights: tuple[MonthlyNight, ...] = ()
    kitty: tuple[KittyEntry, ...] = ()


def upgraded(old: MonthlyClub) -> Club:
    """Gives each month a meeting, whose id and turn are that month. It reads no clock, so it never varies."""
    check_terms(old.terms)
    played = {night.month for night in old.nights if night.month is not None}
    first = old.rota_month or month_of(_FIRST_RELEASE)
    noted = {*old.meetings, *played}
    for month in (first, *noted):
        check_range("A meeting’s year", month // 12, YEARS[0], YEARS[-1])
    # Changing to a later day in the month gave that month another meeting, before the rota's first.
    if old.members and day_in(first - 1, old.terms.schedule) >= _latest_day(old):
        first -= 1
    last = max([first, *noted])
    meetings = [_meeting(old, month, played=month in played) for month in {*noted, *range(first, last + 1)}]
    return Club(
        old.name,
        old.terms,
        planned_to=day_in(last, old.terms.schedule),
        members=old.members,
        members_ever=old.members_ever,
        rota=old.rota,
        rota_turn=old.rota_month,
        next_turn=last + 1,
        meetings=tuple(
            sorted(meetings, key=lambda meeting: (meeting.starts.replace(tzinfo=None), meeting.id))
        ),
        nights=tuple(map(_night, old.nights)),
        kitty=old.kitty,
    )


def _latest_day(old: MonthlyClub) -> date:
    joined = (member.joined for member in old.members if member.joined)
    return max([*joined, *(night.day for night in old.nights), *(entry.day for entry in old.kitty), date.min])


def _meeting(old: MonthlyClub, month: Month, *, played: bool) -> Meeting:
    noted = old.meetings.get(month, MonthlyMeeting())
    usual = datetime.combine(day_in(month, old.terms.schedule), old.terms.schedule.at)
    chosen = noted.hosts if played else _still_hosting(old, noted.hosts)
    by_rota = (old.rota[(month - old.rota_month) % len(old.rota)],) if old.rota else ()
    return Meeting(
        str(month),
        noted.moved_to or usual,
        old.terms.zone,
        usual,
        noted.skipped,
        hosts=by_rota if chosen is None else chosen,
        turn=month,
        hosts_chosen=chosen is not None,
        answers=noted.answers,
    )


def _still_hosting(old: MonthlyClub, chosen: tuple[MemberId, ...] | None) -> tuple[MemberId, ...] | None:
    """If all who were chosen had left, the meeting went back to the rota."""
    gone = {member.id for member in old.members if member.kind == "former"}
    return chosen and (tuple(id for id in chosen if id not in gone) or None)


def _night(old: MonthlyNight) -> ClubNight:
    return ClubNight(
        old.code, old.day, None if old.month is None else str(old.month), old.charged, old.settled
    )
