"""Who is coming to a meeting, and whom to ask next."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from bunco.club.club import Club, Meeting, Member, MemberId
from bunco.game.guests.players import MIN_PLAYERS
from bunco.game.seats.policy import policy_for


@dataclass(frozen=True)
class Attendance:
    coming: list[Member]
    not_coming: list[Member]
    unanswered: list[Member]
    seats_open: int
    ask_next: Member | None
    any_number_can_play: bool
    """With no partners there are no ghosts, so an open seat need not be filled."""


def attendance(club: Club, meeting: Meeting, last_played: Mapping[MemberId, date]) -> Attendance:
    answers = meeting.answers
    regulars = club.of_kind("member")
    alternates = club.of_kind("alternate")
    said_yes = meeting.said_yes
    coming = [member for member in regulars + alternates if member.id in said_yes]
    unanswered = [member for member in regulars if member.id not in answers and member.id not in said_yes]
    chairs = _chairs(club, len(regulars), len(coming))
    seats_open = chairs - len(coming)
    # Suggest the alternate who has waited longest, but only for a seat that no member may still want.
    unasked = (member for member in alternates if member.id not in answers and member.id not in said_yes)
    longest_waiting = min(unasked, key=lambda member: last_played.get(member.id, date.min), default=None)
    return Attendance(
        coming,
        [member for member in regulars + alternates if member.id in answers and member.id not in said_yes],
        unanswered,
        seats_open,
        longest_waiting if seats_open > len(unanswered) else None,
        any_number_can_play=not club.terms.rules.partners and len(coming) >= MIN_PLAYERS,
    )


def _chairs(club: Club, regulars: int, coming: int) -> int:
    """A club with one member more than its tables hold does not aim to fill another."""

    def chairs_for(people: int) -> int:
        return sum(policy_for(club.terms.rules).table_sizes(people))

    has_one_spare = (
        regulars > 1 and chairs_for(regulars) > regulars and chairs_for(regulars - 1) == regulars - 1
    )
    return chairs_for(max(regulars - 1 if has_one_spare else regulars, coming))
