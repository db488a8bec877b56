"""Which of a club's meetings are still to come, and which have passed."""

from bisect import bisect_left
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from bunco.club.club import Club, Meeting

# A meeting that starts late, or runs past midnight, is still to come.
GRACE = timedelta(hours=12)
# Meetings are ordered by their own clocks, which can differ from the club's present ones by a day.
_MARGIN = timedelta(days=2)


def today(club: Club, now: datetime) -> date:
    return now.astimezone(ZoneInfo(club.terms.zone)).date()


def has_passed(meeting: Meeting, now: datetime) -> bool:
    return meeting.moment + GRACE <= now


def ahead(club: Club, now: datetime) -> list[Meeting]:
    """Returns the meetings whose time has not passed, soonest first, even if skipped or already played."""
    start = bisect_left(club.meetings, today(club, now) - _MARGIN, key=lambda meeting: meeting.day)
    return [meeting for meeting in club.meetings[start:] if not has_passed(meeting, now)]


def to_be_played(club: Club, now: datetime) -> list[Meeting]:
    """Returns the meetings ahead that have no night yet, skipped ones included."""
    return [meeting for meeting in ahead(club, now) if not club.night_of(meeting)]


def past(club: Club, now: datetime) -> Iterator[Meeting]:
    """Yields the meetings whose time has passed, latest first."""
    return (meeting for meeting in reversed(club.meetings) if has_passed(meeting, now))


def next_meeting(club: Club, now: datetime) -> Meeting | None:
    return next((meeting for meeting in to_be_played(club, now) if not meeting.skipped), None)


def meeting_on(club: Club, day: date) -> Meeting | None:
    """Returns the meeting on this day, unless it is skipped."""
    return next((meeting for meeting in club.meetings if meeting.day == day and not meeting.skipped), None)
