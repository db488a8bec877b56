"""Adding, renaming and merging members."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Literal, TypeVar

from bunco.club.calendar import first_month_to_come, rota_from, today
from bunco.club.changes import EditMember, Merge, Newcomer
from bunco.club.club import Club, Contact, Member, MemberId, Month, same_name
from bunco.club.season import guest_key
from bunco.game.guests.names import checked_name
from bunco.refusals import Malformed, NotNow

MAX_MEMBERS = 300

_Value = TypeVar("_Value")


def add(club: Club, people: Sequence[Newcomer], kind: Literal["member", "alternate"], now: datetime) -> Club:
    """Adds people to the club.

    One person who is in it already is refused. In a longer list she is passed over, except that she gains
    the list's contact details if she had none.
    """
    coming = first_month_to_come(club, now)
    for person in people:
        name = checked_name(person.name)
        if known := club.called(name):
            if len(people) == 1:
                raise NotNow(
                    f"“{name}” is in the club already, as {known.name}. For a namesake, add a surname."
                )
            if person.contact and known.contact == Contact() and same_name(known.name) == same_name(name):
                club = club.with_member(replace(known, contact=person.contact))
            continue
        if len(club.members) >= MAX_MEMBERS:
            raise NotNow(f"A club can have {MAX_MEMBERS} people at most, former members included.")
        member = Member(
            f"m{club.members_ever + 1}", name, kind, person.contact or Contact(), joined=today(club, now)
        )
        club = replace(club, members=(*club.members, member), members_ever=club.members_ever + 1)
        club = _rekeyed(_with_rota_updated(club, member, coming), guest_key(name), member.id)
    return club


def edit(club: Club, change: EditMember, coming: Month) -> Club:
    member = club.member(change.member)
    if change.name is not None and (name := checked_name(change.name)) != member.name:
        if (other := club.called(name)) and other is not member:
            raise NotNow(f"There is already a {other.name}. If they are one person, merge them.")
        member = replace(member, name=name, other_names=_with_names(member.other_names, member.name))
    if change.kind in (None, member.kind):
        return club.with_member(member)
    member = replace(member, kind=change.kind or member.kind)
    return _with_rota_updated(club.with_member(member), member, coming)


def merge(club: Club, change: Merge, coming: Month) -> Club:
    kept = club.member(change.into)
    name = checked_name(change.name)
    gone = club.called(name)
    if gone is kept:
        raise Malformed("Choose two different people to merge.")
    names = (gone.name, *gone.other_names) if gone else (name,)
    contact = gone.contact if gone and kept.contact == Contact() else kept.contact
    club = club.with_member(replace(kept, other_names=_with_names(kept.other_names, *names), contact=contact))
    if gone is None:
        return _rekeyed(club, guest_key(name), kept.id)
    club = _with_rota_updated(club, replace(gone, kind="former"), coming)
    return _rekeyed(
        replace(club, members=tuple(m for m in club.members if m.id != gone.id)), gone.id, kept.id
    )


def _with_names(names: tuple[str, ...], *more: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*names, *more]))


def _with_rota_updated(club: Club, member: Member, coming: Month) -> Club:
    """Puts a regular member last on the rota, or takes anybody else off it, keeping the coming turns."""
    rota = [id for id in rota_from(club, coming) if id != member.id]
    if member.kind == "member":
        rota.append(member.id)
    return replace(club, rota=tuple(rota), rota_month=coming)


def _rekeyed(club: Club, old: str, new: MemberId) -> Club:
    """Makes every meeting and night that mentions `old` mention `new` instead."""

    def rekey(id: str | None) -> str | None:
        return new if id == old else id

    def rekey_all(
        values: Mapping[str, _Value], convert: Callable[[_Value], _Value] = lambda v: v
    ) -> dict[str, _Value]:
        moved = {new: values[old]} if old in values else {}
        return {id: convert(value) for id, value in {**moved, **values}.items() if id != old}

    meetings = {
        month: replace(
            meeting,
            hosts=meeting.hosts and tuple(dict.fromkeys(new if id == old else id for id in meeting.hosts)),
            answers=rekey_all(
                meeting.answers, lambda answer: replace(answer, alternate=rekey(answer.alternate))
            ),
        )
        for month, meeting in club.meetings.items()
    }
    nights = (
        replace(night, charged=rekey_all(night.charged, rekey), settled=rekey_all(night.settled))
        for night in club.nights
    )
    return replace(club, meetings=meetings, nights=tuple(nights))
