"""What a change to a club did that the secretary may not have expected."""

from collections.abc import Container, Iterator, Sequence
from datetime import datetime

from bunco.club import changes as ch
from bunco.club.calendar import has_passed, next_meeting, to_be_played
from bunco.club.club import Club, Meeting, Member
from bunco.club.identity import guest_key
from bunco.words.club import day_text, time_text, when_text
from bunco.words.grammar import count, listed

_MAX_NAMED = 12
_AS = {"member": "", "alternate": " (an alternate)", "former": " (a former member)"}


def news(
    before: Club, after: Club, change: ch.ClubChange, players: Container[str], now: datetime
) -> list[str]:
    """`players` has the key of everybody who has played in one of the club's nights."""
    match change:
        case ch.AddMembers():
            return [*_added(before, after, change), *_about_newcomers(before, after, players, now)]
        case ch.ReplaceMember():
            return [*_left(before, after, change.member, now), *_about_newcomers(before, after, players, now)]
        case ch.EditMember(kind="former" | "alternate"):
            return list(_left(before, after, change.member, now))
        case ch.Merge():
            return list(_turns_opened(before, after, now))
        case ch.SetTerms() if before.terms.schedule != after.terms.schedule:
            return list(_rescheduled(before, after, now))
        case ch.Move():
            return list(_moved(after.meeting(change.meeting), now))
        case ch.AddMeetings():
            return list(_dates_added(before, after, change))
        case _:
            return []


def _added(before: Club, after: Club, change: ch.AddMembers) -> Iterator[str]:
    newcomers = after.members[len(before.members) :]
    known = {member.id: member for person in change.people if (member := before.called(person.name))}
    if not known:
        return
    yield f"Added {_named([member.name for member in newcomers])}." if newcomers else "Nobody was added."
    names = _named([member.name + _AS[member.kind] for member in known.values()])
    yield f"In the club already: {names}. To add somebody else with the same name, give her a fuller one."
    if filled := [member.name for member in known.values() if after.member(member.id) != member]:
        yield f"Missing contact details were filled in for {_named(filled)}."


def _about_newcomers(before: Club, after: Club, players: Container[str], now: datetime) -> Iterator[str]:
    newcomers = after.members[len(before.members) :]
    if guests := [member.name for member in newcomers if guest_key(member.name) in players]:
        yield f"Nights played as a guest now count as her own: {_named(guests)}."
    if len(newcomers) == 1 and (turns := _hosted_by(after, newcomers[0], now)):
        yield f"{newcomers[0].name} first hosts on {day_text(turns[0].day)}."


def _left(before: Club, after: Club, id: str, now: datetime) -> Iterator[str]:
    member = after.member(id)
    if before.member(id).kind == member.kind:
        return
    if open_turns := [old for old in _hosted_by(before, member, now) if not after.meeting(old.id).hosts]:
        more = " and on later dates" if len(open_turns) > 1 else ""
        yield (
            f"{member.name} was to host on {day_text(open_turns[0].day)}{more}."
            " Her turn is now open, and nobody else’s has moved."
        )
    if member.kind == "former":
        yield f"{member.name}’s results stay. Her contact details are now hidden from the members."


def _turns_opened(before: Club, after: Club, now: datetime) -> Iterator[str]:
    opened = (old for old in to_be_played(before, now) if old.hosts and not after.meeting(old.id).hosts)
    if meeting := next((old for old in opened if not old.skipped), None):
        yield f"She keeps one turn to host. Her other, on {day_text(meeting.day)}, is now open."


def _rescheduled(before: Club, after: Club, now: datetime) -> Iterator[str]:
    was = next_meeting(before, now)
    meeting = next_meeting(after, now)
    if meeting is None:
        yield "The club has no dates now. Add them under Calendar."
    elif was and was.starts == meeting.starts and meeting.usual != meeting.starts:
        yield f"The next meeting stays on {when_text(meeting.starts)}. To move it, go to Calendar."
    else:
        yield f"The next meeting is on {when_text(meeting.starts)}."


def _moved(meeting: Meeting, now: datetime) -> Iterator[str]:
    yield f"It is now on {meeting.starts:%A}, {day_text(meeting.day)}, at {time_text(meeting.starts.time())}."
    if has_passed(meeting, now):
        yield "That has passed, so you will find it under Earlier meetings."


def _dates_added(before: Club, after: Club, change: ch.AddMeetings) -> Iterator[str]:
    taken = {meeting.day for meeting in before.meetings if not meeting.skipped}
    yield f"{count(len(after.meetings) - len(before.meetings), 'date')} added."
    if twice := sorted({starts.date() for starts in change.starts} & taken):
        yield f"In the calendar already: {_named([day_text(day) for day in twice])}."


def _hosted_by(club: Club, member: Member, now: datetime) -> list[Meeting]:
    return [
        meeting for meeting in to_be_played(club, now) if member.id in meeting.hosts and not meeting.skipped
    ]


def _named(names: Sequence[str]) -> str:
    more = len(names) - _MAX_NAMED
    return listed([*names[:_MAX_NAMED], f"{more} more"] if more > 0 else names)
