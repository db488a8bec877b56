"""A club's meetings as an iCalendar feed."""

from datetime import UTC, datetime, timedelta

import icalendar

from bunco.club.calendar import first_month_to_come, starts_at
from bunco.club.club import Club
from bunco.words.club import where_text

_MONTHS_AHEAD = 18
_DURATION = timedelta(hours=3)


def calendar_feed(club: Club, code: str, version: int, now: datetime) -> bytes:
    """Writes each meeting as its own event, in UTC, so that daylight saving is not left to a calendar app."""
    calendar = icalendar.Calendar()
    for name, value in {"prodid": "-//Bunco//Club//EN", "version": "2.0", "x-wr-calname": club.name}.items():
        calendar.add(name, value)
    coming = first_month_to_come(club, now)
    played = {night.month for night in club.nights if night.month is not None}
    for month in sorted({*played, *range(coming, coming + _MONTHS_AHEAD)}):
        if club.meeting(month).skipped:
            continue
        starts = starts_at(club, month).astimezone(UTC)
        details = {
            "uid": f"{code}-{month}@bunco",  # a moved meeting keeps its uid, so calendars move it too
            "sequence": version,
            "dtstamp": now,
            "dtstart": starts,
            "dtend": starts + _DURATION,
            "summary": club.name,
            "location": where_text(club, month),
        }
        event = icalendar.Event()
        for name, detail in details.items():
            event.add(name, detail)
        calendar.add_component(event)
    return bytes(calendar.to_ical())
