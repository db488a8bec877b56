"""A club's meetings as an iCalendar feed."""

from datetime import UTC, datetime, timedelta

import icalendar

from bunco.club.calendar import first_month_to_come, starts_at
from bunco.club.club import Club
from bunco.words.club import where_text

_MONTHS_AHEAD = 18
_LASTS = timedelta(hours=3)


def calendar_feed(club: Club, code: str, version: int, now: datetime) -> bytes:
    """Each meeting is its own event, in UTC, so daylight saving is never left to a calendar app."""
    calendar = icalendar.Calendar()
    for name, value in {"prodid": "-//Bunco//Club//EN", "version": "2.0", "x-wr-calname": club.name}.items():
        calendar.add(name, value)
    coming = first_month_to_come(club, now)
    played = {night.month for night in club.nights if night.month is not None}
    for month in sorted({*played, *range(coming, coming + _MONTHS_AHEAD)}):
        starts, event = starts_at(club, month).astimezone(UTC), icalendar.Event()
        details = {
            "uid": f"{code}-{month}@bunco",  # the same when it is moved, so that calendars move it too
            "sequence": version,
            "dtstamp": now,
            "dtstart": starts,
            "dtend": starts + _LASTS,
            "summary": club.name,
            "location": where_text(club, month),
        }
        for name, detail in details.items():
            event.add(name, detail)
        if not club.meeting(month).skipped:
            calendar.add_component(event)
    return bytes(calendar.to_ical())
