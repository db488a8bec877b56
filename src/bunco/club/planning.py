"""Turning a schedule into meetings, and changing the schedule without rewriting them."""

from collections.abc import Container
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import count, islice, takewhile
from zoneinfo import ZoneInfo

from bunco.club import rota
from bunco.club.calendar import GRACE, ahead, next_meeting, to_be_played, today
from bunco.club.club import Club, Meeting, MeetingId, Schedule, Terms
from bunco.club.limits import MAX_MEETINGS
from bunco.club.schedule import days_after, instead_of, month_of

HORIZON = timedelta(days=600)


def planned(club: Club, now: datetime) -> Club:
    """Adds the schedule's meetings up to the horizon.

    They come out the same whenever it is called, so a reader need not store them. Every change must begin
    with it, or the meetings since the last one would be planned by the new settings.
    """
    schedule = club.terms.schedule
    horizon = today(club, now) + HORIZON
    in_sight = takewhile(lambda day: day <= horizon, days_after(club.planned_to, schedule))
    if not (days := list(islice(in_sight, max(MAX_MEETINGS - len(club.meetings), 0)))):
        return club
    ids = {meeting.id for meeting in club.meetings}
    taken = {meeting.day for meeting in club.meetings if not meeting.skipped}
    meetings = []
    for turn, day in enumerate((day for day in days if day not in taken), club.next_turn):
        starts = datetime.combine(day, schedule.at)
        # A monthly meeting's id is its month, as it was in the calendars of version 1.
        id = free_id(str(month_of(day)) if schedule.every == "month" else id_on(day), ids)
        meetings.append(
            Meeting(id, starts, club.terms.zone, starts, hosts=rota.hosts_at(club, turn), turn=turn)
        )
    return replace(
        club.with_meetings(meetings), planned_to=days[-1], next_turn=club.next_turn + len(meetings)
    )


def id_on(day: date) -> MeetingId:
    return f"{day:%Y%m%d}"


def free_id(wanted: MeetingId, taken: Container[MeetingId]) -> MeetingId:
    numbered = (f"{wanted}-{number}" if number > 1 else wanted for number in count(1))
    return next(id for id in numbered if id not in taken)


def last_day_gone(terms: Terms, now: datetime) -> date:
    """Returns the last day on which a meeting at the usual time would have passed by now."""
    then = (now - GRACE).astimezone(ZoneInfo(terms.zone))
    day = then.date() if terms.schedule.at <= then.time() else then.date() - timedelta(1)
    return max(day, now.astimezone(then.tzinfo).date() - timedelta(1))


def anchored(schedule: Schedule, day: date) -> Schedule:
    """Every other week must be counted from some day: from this one, if none is given."""
    return replace(schedule, first=schedule.first or day) if schedule.every == "two_weeks" else schedule


def with_terms(club: Club, terms: Terms, now: datetime) -> Club:
    """Only coming meetings follow a new schedule, and of those none that was moved or answered for."""
    before = club.terms.schedule
    rezoned = [replace(meeting, zone=terms.zone) for meeting in ahead(club, now)]
    club = replace(club, terms=terms).with_meetings(rezoned)
    if terms.schedule == before:
        return club
    if terms.schedule.every != before.every or _starts_afresh(club, before, now):
        return planned(_in_a_new_rhythm(club, now), now)
    return club if before.every == "listed" else planned(_on_a_new_day(club, now), now)


def _starts_afresh(club: Club, before: Schedule, now: datetime) -> bool:
    """Says whether a new `first` day does more than move the coming meeting by a few days."""
    schedule = club.terms.schedule
    if schedule.first == before.first or schedule.every == "listed":
        return False
    soonest = next(days_after(last_day_gone(club.terms, now), schedule))
    usual = next((meeting.usual for meeting in to_be_played(club, now) if meeting.usual), None)
    return usual is None or instead_of(usual.date(), schedule) != soonest


def _is_promised(meeting: Meeting) -> bool:
    return meeting.moved or (bool(meeting.answers) and not meeting.skipped)


def _on_a_new_day(club: Club, now: datetime) -> Club:
    """Each meeting keeps its id and hosts. It moves within its month or week, if that day is to be had."""
    schedule = club.terms.schedule
    gone = last_day_gone(club.terms, now)
    fixed = (m for m in ahead(club, now) if m.usual is None or _is_promised(m) or club.night_of(m))
    taken = {meeting.day for meeting in fixed if not meeting.skipped}

    def rescheduled(meeting: Meeting, was: datetime) -> Meeting:
        usual = datetime.combine(instead_of(was.date(), schedule), schedule.at)
        if usual.date() <= gone:
            return replace(meeting, usual=None)
        stays = _is_promised(meeting) or usual.date() in taken
        return replace(meeting, usual=usual, starts=meeting.starts if stays else usual)

    meetings = [rescheduled(meeting, meeting.usual) for meeting in to_be_played(club, now) if meeting.usual]
    return replace(club.with_meetings(meetings), planned_to=instead_of(club.planned_to, schedule))


def _in_a_new_rhythm(club: Club, now: datetime) -> Club:
    """The schedule's meetings make way for new ones, and hosts take their turns in the same order."""
    planned_to = max([last_day_gone(club.terms, now), *_days_under_way(club, now)])
    dropped = [meeting for meeting in to_be_played(club, now) if meeting.usual and not _is_promised(meeting)]
    first_free = min((m.turn for m in dropped if m.turn is not None), default=club.next_turn)
    club = club.with_meetings((), without=dropped)

    def left_over(meeting: Meeting) -> Meeting:
        loses_its_turn = meeting.turn is not None and meeting.turn >= first_free
        return replace(rota.out_of_turn(meeting) if loses_its_turn else meeting, usual=None)

    return replace(
        club.with_meetings(map(left_over, to_be_played(club, now))),
        planned_to=planned_to,
        next_turn=first_free,
    )


def _days_under_way(club: Club, now: datetime) -> list[date]:
    """A new rhythm begins after a night that has been started, and after a next meeting with answers."""
    days = [meeting.day for meeting in ahead(club, now) if club.night_of(meeting)]
    meeting = next_meeting(club, now)
    return [*days, meeting.day] if meeting and meeting.answers else days
