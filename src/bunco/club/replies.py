"""Saying yes or no to a meeting, and naming an alternate."""

from dataclasses import replace
from datetime import datetime

from bunco.club import membership
from bunco.club.calendar import has_passed
from bunco.club.changes import Newcomer, Reply
from bunco.club.club import Answer, Club, Meeting, Member
from bunco.refusals import Malformed, NotNow


def replied(club: Club, reply: Reply, now: datetime) -> Club:
    member = club.member(reply.member)
    meeting = club.meeting(reply.meeting)
    _check_is_open(club, meeting, now)
    if member.kind == "former":
        raise NotNow(f"{member.name} has left the club.")
    answers = {id: answer for id, answer in meeting.answers.items() if id != member.id}
    alternate = None
    if reply.alternate and reply.coming is False:
        club, alternate = _with_alternate(club, reply.alternate, member, now)
        if any(answer.alternate == alternate.id for answer in answers.values()):
            raise NotNow(f"{alternate.name} is already playing for somebody else.")
        answers.pop(alternate.id, None)  # being named replaces whatever answer she gave earlier
    if reply.coming is False:
        answers = {id: Answer(False) if said.alternate == member.id else said for id, said in answers.items()}
    if reply.coming is not None:
        answers[member.id] = Answer(reply.coming, alternate.id if alternate else None)
    return club.with_meetings([replace(meeting, answers=answers)])


def _check_is_open(club: Club, meeting: Meeting, now: datetime) -> None:
    if club.night_of(meeting):
        raise NotNow("That night has been started already, so tell its host.")
    if meeting.skipped or has_passed(meeting, now):
        raise NotNow("That was for another night. Here is the next one.")


def _with_alternate(club: Club, name: str, absent: Member, now: datetime) -> tuple[Club, Member]:
    if club.called(name) is None:
        club = membership.add(club, [Newcomer(name)], "alternate", now)
    alternate = club.called(name) or club.members[-1]
    if alternate.kind != "alternate" or alternate.id == absent.id:
        raise Malformed(f"{alternate.name} is not one of the club’s alternates.", field="alternate")
    return club, alternate
