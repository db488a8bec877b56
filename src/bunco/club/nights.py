"""Noting that a night is the club's, and which meeting it was."""

from dataclasses import replace
from datetime import date, datetime

from bunco.club import rota
from bunco.club.calendar import meeting_on, today
from bunco.club.checks import check_club
from bunco.club.club import Club, ClubNight, Meeting, MeetingId
from bunco.club.limits import MAX_NIGHTS
from bunco.club.membership import without_leavers
from bunco.club.planning import free_id, id_on, planned
from bunco.refusals import NotNow


def with_night(
    club: Club, code: str, day: date, meeting_id: MeetingId | None, now: datetime, *, charging: bool = True
) -> Club:
    """Without `charging`, nobody owes for being absent, whatever the club's terms."""
    club = planned(club, now)
    if len(club.nights) >= MAX_NIGHTS:
        raise NotNow(f"A club can have {MAX_NIGHTS} nights at most. Start a new club for the years to come.")
    meeting = None if meeting_id is None else club.meeting(meeting_id)
    if meeting and club.night_of(meeting):
        raise NotNow("That meeting has a night already. Look for it under Money.")
    if meeting:
        club = club.with_meetings([replace(meeting, hosts_chosen=True, skipped=False)])
    opened_for = meeting.day if meeting and day < meeting.day else None
    charged = _charged(club, day, meeting) if charging else {}
    night = ClubNight(code, day, meeting_id, charged, opened_for=opened_for)
    return check_club(replace(club, nights=(*club.nights, night)))


def with_first_night(club: Club, code: str, played_at: datetime, now: datetime, *, by_name: bool) -> Club:
    """Counts a night from before the club was founded. It takes nobody's turn to host."""
    day = today(club, played_at)
    if meeting := meeting_on(club, day):
        club = club.with_meetings([replace(meeting, hosts=(), turn=None)])
    else:
        id = free_id(id_on(day), {meeting.id for meeting in club.meetings})
        meeting = Meeting(id, datetime.combine(day, club.terms.schedule.at), club.terms.zone)
        club = club.with_meetings([meeting])
    club = with_night(club, code, day, meeting.id, now)
    club = club.with_night(replace(club.nights[-1], by_name=by_name))
    return rota.reordered(club, [member.id for member in club.of_kind("member")], now)


def without_night(club: Club, code: str, now: datetime) -> Club:
    """Its meeting may then be still to play, and so must forget anybody who has left meanwhile."""
    club = replace(club, nights=tuple(night for night in club.nights if night.code != code))
    return without_leavers(club, now)


def _charged(club: Club, day: date, meeting: Meeting | None) -> dict[str, str | None]:
    answers = meeting.answers if meeting else {}
    regulars = club.of_kind("member") if club.terms.charges_absent else []
    return {
        member.id: answers[member.id].alternate if member.id in answers else None
        for member in regulars
        if member.joined is None or member.joined <= day
    }
