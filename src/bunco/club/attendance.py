"""Who is coming to a meeting, and whom to ask next."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from bunco.club.club import Club, Member, MemberId, Month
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


def attendance(club: Club, month: Month, last_played: Mapping[MemberId, date]) -> Attendance:
    answers = club.meeting(month).answers
    regulars = club.of_kind("member")
    alternates = club.of_kind("alternate")
    named = {answer.alternate for answer in answers.values()}
    coming = [
        m for m in regulars + alternates if (answers[m.id].coming if m.id in answers else m.id in named)
    ]
    unanswered = [member for member in regulars if member.id not in answers and member not in coming]
    chairs = sum(policy_for(club.terms.rules).table_sizes(max(len(regulars), len(coming))))
    seats_open = chairs - len(coming)
    # Suggest the alternate who has waited longest, but only for a seat that no member may still want.
    unasked = (member for member in alternates if member.id not in answers and member not in coming)
    longest_waiting = min(unasked, key=lambda member: last_played.get(member.id, date.min), default=None)
    return Attendance(
        coming,
        [member for member in regulars + alternates if member.id in answers and member not in coming],
        unanswered,
        seats_open,
        longest_waiting if seats_open > len(unanswered) else None,
        any_number_can_play=not club.terms.rules.partners and len(coming) >= MIN_PLAYERS,
    )
