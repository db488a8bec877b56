"""What must hold of any club, whether it has just been changed or has come from a file."""

from dataclasses import asdict
from functools import cache
from zoneinfo import available_timezones

from bunco.club.club import Club, Month, Terms, month_of, same_name
from bunco.club.membership import MAX_MEMBERS
from bunco.game.guests.names import checked_name
from bunco.game.rules.presets import read_rules
from bunco.game.rules.settings import Settings
from bunco.refusals import Malformed, check_field, check_range
from bunco.text import shown

MAX_NIGHTS = 600
MAX_KITTY_ENTRIES = 2_000
MAX_TEXT = 200
_YEARS = range(1990, 2200)


def check_club(club: Club) -> Club:
    _check_name(club.name)
    _check_terms(club.terms)
    _check_members(club)
    for month, meeting in club.meetings.items():
        check_month(month)
        moved = meeting.moved_to
        if moved and (moved.tzinfo or abs(month_of(moved) - month) > 1):
            raise Malformed(
                "A meeting can move as far as the month before or after. Further than that, skip it."
            )
    check_range("The number of nights", len(club.nights), 0, MAX_NIGHTS)
    for night in club.nights:
        check_range("A night’s year", night.day.year, _YEARS[0], _YEARS[-1])
        if night.month is not None:
            check_month(night.month)
    check_range("The number of kitty entries", len(club.kitty), 0, MAX_KITTY_ENTRIES)
    for entry in club.kitty:
        check_range("An amount in cents", entry.cents, -(10**9), 10**9)
        _check_text(entry.id, entry.note)
    return club


def check_month(month: Month) -> None:
    check_range("A meeting’s year", month // 12, _YEARS[0], _YEARS[-1])


def _check_terms(terms: Terms) -> None:
    if terms.zone not in _zones():
        raise Malformed(
            f"There is no time zone called {shown(terms.zone)}. Try one like America/Chicago.", field="zone"
        )
    if terms.schedule.week not in (1, 2, 3, 4, -1) or terms.schedule.at.tzinfo:
        raise Malformed(
            "A club meets in the first to fourth or the last week, at a time on its own clocks.",
            field="schedule",
        )
    check_range("weekday", terms.schedule.weekday, 0, 6, field="schedule.weekday")
    check_field("season_starts", terms.season_starts, 1, 12)
    check_range("The kitty’s percentage", terms.kitty_percent, 0, 100, field="kitty_percent")
    Settings(terms.buy_in_cents).checked()
    read_rules(asdict(terms.rules))


def _check_members(club: Club) -> None:
    check_range("The number of people", len(club.members), 0, MAX_MEMBERS)
    check_range("The number of people ever", club.members_ever, 0, 100_000)
    for member in club.members:
        check_range("The number of her earlier names", len(member.other_names), 0, 50)
        for name in (member.name, *member.other_names):
            _check_name(name)
        _check_text(*vars(member.contact).values())
    ids = {member.id for member in club.members}
    meetings = club.meetings.values()
    mentioned = {
        *club.rota,
        *(id for meeting in meetings for id in (*(meeting.hosts or ()), *meeting.answers)),
        *(answer.alternate for meeting in meetings for answer in meeting.answers.values()),
        *(id for night in club.nights for pair in night.charged.items() for id in pair),
    }
    distinct = len(ids) == len({same_name(member.name) for member in club.members}) == len(club.members)
    if not (distinct and mentioned - {None} <= ids <= {f"m{n + 1}" for n in range(club.members_ever)}):
        raise Malformed("That names somebody who is not in the club, or who is in it twice.")


def _check_name(name: str) -> None:
    if checked_name(name) != name:  # only a file that was edited can have such a name
        raise Malformed(f"The name {shown(name)} has stray spaces or hidden characters.")


def _check_text(*texts: str) -> None:
    if any(len(text) > MAX_TEXT for text in texts):
        raise Malformed(f"A note or a contact detail can have {MAX_TEXT} characters at most.")


@cache
def _zones() -> set[str]:
    return available_timezones()
