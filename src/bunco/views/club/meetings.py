"""A club's next meeting, its calendar, and the nights that are open now."""

from datetime import timedelta
from itertools import islice

from bunco.club.attendance import attendance
from bunco.club.books import Books
from bunco.club.calendar import ahead, has_passed, next_meeting, past, today
from bunco.club.club import Club, Meeting
from bunco.club.played import Played
from bunco.club.rota import can_close_up
from bunco.views.club.reader import Json, Reader
from bunco.words import club as words

_NO_BREAK = "\N{NO-BREAK SPACE}"
_NOTICE = timedelta(days=100)
"""How far ahead the secretary is told that a meeting has no host."""


def next_view(club: Club, books: Books, reader: Reader) -> Json | None:
    meeting = next_meeting(club, reader.now)
    if meeting is None:
        return None
    who = attendance(club, meeting, books.last_played)
    return {
        **_meeting(club, meeting, reader),
        "is_today": meeting.day <= today(club, reader.now),
        "you_run_it": reader.role.runs(meeting),
        "headcount": words.headcount_text(who),
        "answers": meeting.answers,
        "coming": [member.id for member in who.coming],
        "not_coming": [member.id for member in who.not_coming],
        "unanswered": [member.id for member in who.unanswered],
        "ask_next": who.ask_next
        and {"id": who.ask_next.id, "message": words.invitation_text(club, meeting, who.ask_next)},
        "reminder": words.reminder(club, meeting, who, with_links=reader.reach == "anywhere"),
    }


def calendar_view(club: Club, books: Books, reader: Reader) -> Json:
    meetings = ahead(club, reader.now)
    earlier = list(islice(past(club, reader.now), reader.length + 1))
    soon = today(club, reader.now) + _NOTICE
    unplayed = [meeting for meeting in meetings if not (meeting.skipped or club.night_of(meeting))]
    return {
        "ahead": [_meeting(club, meeting, reader) for meeting in meetings],
        "earlier": [_meeting(club, meeting, reader) for meeting in earlier[: reader.length]],
        "more": len(earlier) > reader.length,
        "without_a_host": next((m.id for m in unplayed if not m.hosts and m.day <= soon), None),
        "can_close_up": can_close_up(club, reader.now),
        "on_paper": _maybe_on_paper(club, books, [*reversed(meetings), *earlier], reader),
    }


def open_nights(club: Club, books: Books, reader: Reader) -> list[Json]:
    """A night stays open until the day after its meeting, however early it was started."""
    this_day = today(club, reader.now)
    nights = []
    for night in books.not_over[-reader.length :]:
        meeting = meeting_of(club, night)
        day = max(night.day, meeting.day) if meeting and not night.summary.finished else night.day
        runs_it = reader.role.runs(meeting)
        if (this_day - day).days <= 1 and (runs_it or meeting or not night.summary.on_paper):
            is_on = day <= this_day or night.summary.round > 0 or meeting is None
            nights.append(
                {
                    "code": night.entry.code,
                    "meeting": meeting and _meeting(club, meeting, reader),
                    "is_on": is_on,
                    "phase": night.summary.phase,
                    "on_paper": night.summary.on_paper,
                    "you_run_it": runs_it,
                    "you_play": any(person.key == reader.role.member for person in night.people.values()),
                }
            )
    return nights[::-1]


def meeting_of(club: Club, night: Played) -> Meeting | None:
    return None if night.entry.meeting is None else club.meeting(night.entry.meeting)


def _meeting(club: Club, meeting: Meeting, reader: Reader) -> Json:
    when = words.when_text(meeting.starts, _NO_BREAK, today(club, reader.now))
    return {
        "id": meeting.id,
        "starts": meeting.starts,
        "moment": meeting.moment,
        "zone": words.zone_text(meeting.zone),
        "when": when,
        "where": words.where_text(club, meeting),
        "hosts": meeting.hosts,
        "skipped": meeting.skipped,
        "moved": meeting.moved,
        "extra": meeting.usual is None,
        "passed": has_passed(meeting, reader.now),
        "answered": bool(meeting.answers),
        "has_night": club.night_of(meeting) is not None,
    }


def _maybe_on_paper(club: Club, books: Books, meetings: list[Meeting], reader: Reader) -> list[Json]:
    """The meetings whose day has come and that have no finished night, each with those who had said yes."""
    this_day = today(club, reader.now)
    set_up = {night.entry.meeting for night in books.not_over if not night.summary.finished}
    return [
        {
            "day": meeting.day,
            "label": words.day_text(meeting.day),
            "said_yes": sorted(meeting.said_yes),
            "is_set_up": meeting.id in set_up,
        }
        for meeting in meetings
        if meeting.day <= this_day
        and reader.role.runs(meeting)
        and (meeting.id in set_up or not (meeting.skipped or club.night_of(meeting)))
    ]
