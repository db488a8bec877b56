"""Joining two records of one person."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import TypeVar, get_args

from bunco.club import rota
from bunco.club.changes import Merge
from bunco.club.club import Answer, Club, ClubNight, Contact, Kind, Meeting, Member, MemberId, same_name
from bunco.club.identity import guest_key
from bunco.game.guests.names import checked_name
from bunco.refusals import Malformed

_Value = TypeVar("_Value")


def merge(club: Club, change: Merge, now: datetime) -> Club:
    kept = club.member(change.into)
    name = checked_name(change.name)
    gone = club.called(name)
    if gone is kept:
        raise Malformed("Choose two different people to merge.")
    if gone is None:
        club = club.with_member(replace(kept, other_names=with_names(kept.other_names, name)))
        return rekeyed(club, {guest_key(name): kept.id})
    club = replace(club.with_member(_as_one(kept, gone)), rota=_with_one_turn(club.rota, kept, gone))
    club = replace(club, members=tuple(member for member in club.members if member.id != gone.id))
    return rota.dealt(rekeyed(club, {gone.id: kept.id}), now)


def with_names(names: tuple[str, ...], *more: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*names, *more]))


def rekeyed(club: Club, new_ids: Mapping[str, MemberId]) -> Club:
    """Makes each meeting and night that mentions one of these people use her new id instead."""
    meetings = [
        _meeting_rekeyed(meeting, new_ids) for meeting in club.meetings if _meeting_mentions(meeting, new_ids)
    ]
    nights = (
        _night_rekeyed(night, new_ids) if _night_mentions(night, new_ids) else night for night in club.nights
    )
    return replace(club.with_meetings(meetings), nights=tuple(nights))


def _as_one(kept: Member, gone: Member) -> Member:
    ours = kept.contact
    theirs = gone.contact
    regulars = [member for member in (kept, gone) if member.kind == "member"] or [kept, gone]
    return replace(
        kept,
        kind=min(kept.kind, gone.kind, key=get_args(Kind).index),
        contact=Contact(
            _both(ours.phone, theirs.phone, ", "),
            _both(ours.email, theirs.email, ", "),
            _both(ours.address, theirs.address, " / "),
        ),
        other_names=with_names(kept.other_names, gone.name, *gone.other_names),
        other_ids=(*kept.other_ids, gone.id, *gone.other_ids),
        joined=min((member.joined for member in regulars if member.joined), default=None),
    )


def _both(one: str, other: str, between: str) -> str:
    """
    >>> _both("555-0101", "555-0199", ", "), _both("", "1 High St", " / "), _both("A@b.org", "a@b.org", ", ")
    ('555-0101, 555-0199', '1 High St', 'A@b.org')
    """
    known = {same_name(item) for item in one.split(between)}
    return between.join(
        filter(None, [one, *(item for item in other.split(between) if same_name(item) not in known)])
    )


def _with_one_turn(
    order: tuple[MemberId | None, ...], kept: Member, gone: Member
) -> tuple[MemberId | None, ...]:
    """She keeps the turn that was in use. A second is left open, so that nobody else's moves."""
    spare = gone if kept.id in order and (kept.kind == "member" or gone.id not in order) else kept
    return tuple(None if id == spare.id else kept.id if id == gone.id else id for id in order)


def _meeting_mentions(meeting: Meeting, people: Mapping[str, MemberId]) -> bool:
    alternates = (answer.alternate for answer in meeting.answers.values())
    return not people.keys().isdisjoint([*meeting.hosts, *meeting.answers, *alternates])


def _night_mentions(night: ClubNight, people: Mapping[str, MemberId]) -> bool:
    return not people.keys().isdisjoint([*night.charged, *night.charged.values(), *night.settled])


def _meeting_rekeyed(meeting: Meeting, new_ids: Mapping[str, MemberId]) -> Meeting:
    answers = {
        id: Answer(answer.coming, _alternate_rekeyed(answer.alternate, id, new_ids))
        for id, answer in _keys_changed(meeting.answers, new_ids).items()
    }
    hosts = tuple(dict.fromkeys(new_ids.get(id, id) for id in meeting.hosts))
    return replace(meeting, hosts=hosts, answers=answers)


def _night_rekeyed(night: ClubNight, new_ids: Mapping[str, MemberId]) -> ClubNight:
    charged = {
        id: _alternate_rekeyed(alternate, id, new_ids)
        for id, alternate in _keys_changed(night.charged, new_ids).items()
    }
    return replace(night, charged=charged, settled=_keys_changed(night.settled, new_ids))


def _alternate_rekeyed(
    alternate: MemberId | None, absent: MemberId, new_ids: Mapping[str, MemberId]
) -> MemberId | None:
    rekeyed = alternate and new_ids.get(alternate, alternate)
    return None if rekeyed == absent else rekeyed


def _keys_changed(values: Mapping[str, _Value], new_ids: Mapping[str, MemberId]) -> dict[str, _Value]:
    """Where both records have a value, that of the one that is kept stands."""
    moved = {new_ids[id]: value for id, value in values.items() if id in new_ids}
    return moved | {id: value for id, value in values.items() if id not in new_ids}
