"""Founding a club and changing it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import assert_never

from bunco.club import changes as ch
from bunco.club import membership
from bunco.club.calendar import first_month_to_come, hosts_in, next_month, starts_at, today
from bunco.club.checks import check_club, check_month
from bunco.club.club import Answer, Club, ClubNight, Contact, KittyEntry, MemberId, Month, Terms, month_of
from bunco.game.guests.names import checked_name
from bunco.game.rules.presets import read_rules
from bunco.refusals import Malformed, NotNow, in_field
from bunco.text import tidy


def found(name: str, people: Sequence[ch.Newcomer], terms: Terms, now: datetime) -> Club:
    with in_field("name"):
        name = checked_name(name)
    club = check_club(Club(name, terms))
    with in_field("members"):
        return changed(club, ch.AddMembers(people=tuple(people)), now)


def changed(club: Club, change: ch.ClubChange, now: datetime) -> Club:
    return check_club(_changed(club, change, now))


def meeting_on(club: Club, day: date) -> Month | None:
    """Returns the month of a meeting within a week of this day, if there is one without a night yet."""
    check_month(month_of(day))
    months = (month_of(day) + step for step in (0, -1, 1))
    free = (month for month in months if all(night.month != month for night in club.nights))
    return next((month for month in free if abs((starts_at(club, month).date() - day).days) < 7), None)


def with_night(club: Club, code: str, day: date, month: Month | None) -> Club:
    if month is not None and any(night.month == month for night in club.nights):
        raise NotNow("That night has already been started.")
    answers = club.meeting(month).answers if month is not None else {}
    regulars = club.of_kind("member") if club.terms.charges_absent else []
    charged = {
        m.id: answers[m.id].alternate if m.id in answers else None
        for m in regulars
        if m.joined is None or m.joined <= day
    }
    if month is not None:
        club = club.with_meeting(month, replace(club.meeting(month), hosts=hosts_in(club, month)))
    return check_club(replace(club, nights=(*club.nights, ClubNight(code, day, month, charged))))


def with_alternates(club: Club, names: Sequence[str], now: datetime) -> Club:
    """Adds as alternates those who are not in the club yet."""
    people = [ch.Newcomer(name) for name in names if club.called(name) is None]
    return changed(club, ch.AddMembers(people=tuple(people), kind="alternate"), now)


def with_first_night(club: Club, code: str, played_at: datetime, now: datetime) -> Club:
    """Counts a night from before the club was founded. The rota starts after it."""
    day = today(club, played_at)
    month = meeting_on(club, day)
    if month is not None:
        club = _with_hosts(club, month, ())
    club = with_night(club, code, day, month)
    return replace(club, rota_month=first_month_to_come(club, now))


def _changed(club: Club, change: ch.ClubChange, now: datetime) -> Club:
    coming = first_month_to_come(club, now)
    match change:
        case ch.Reply():
            return _reply(club, change, now)
        case ch.AddMembers():
            return membership.add(club, change.people, change.kind, now)
        case ch.EditMember():
            return membership.edit(club, change, coming)
        case ch.SetContact():
            contact = Contact(*map(tidy, vars(change.contact).values()))
            return club.with_member(replace(club.member(change.member), contact=contact))
        case ch.Merge():
            return membership.merge(club, change, coming)
        case ch.SetTerms():
            return _keeping_the_next_date(club, _with_terms(club, change), now)
        case ch.Move():
            moved = replace(club.meeting(change.month), moved_to=change.to, skipped=change.skipped)
            return club.with_meeting(change.month, moved)
        case ch.SetHosts():
            return _with_hosts(club, change.month, change.hosts)
        case ch.SwapHosts():
            one, other = change.months
            return _with_hosts(_with_hosts(club, one, hosts_in(club, other)), other, hosts_in(club, one))
        case ch.SetRota():
            return replace(club, rota=tuple(dict.fromkeys(change.rota)), rota_month=coming)
        case ch.Settle():
            return _settled(club, change)
        case ch.NoteInKitty():
            others = tuple(entry for entry in club.kitty if entry.id != change.id)
            entry = KittyEntry(change.id, today(club, now), change.cents, tidy(change.note))
            return replace(club, kitty=(*others, entry) if change.cents else others)
        case ch.DropNight():
            return replace(club, nights=tuple(night for night in club.nights if night.code != change.night))
        case _:
            assert_never(change)


def _reply(club: Club, reply: ch.Reply, now: datetime) -> Club:
    member = club.member(reply.member)
    if reply.month != next_month(club, now):
        raise NotNow("That was for another night. Here is the next one.")
    alternate = None
    if reply.alternate and reply.coming is False:
        if club.called(reply.alternate) is None:
            club = membership.add(club, [ch.Newcomer(reply.alternate)], "alternate", now)
        alternate = club.called(reply.alternate)
    answers = {id: answer for id, answer in club.meeting(reply.month).answers.items() if id != member.id}
    if alternate and (alternate.kind != "alternate" or alternate.id == member.id):
        raise Malformed(f"{alternate.name} is not one of the club’s alternates.", field="alternate")
    if alternate and any(answer.alternate == alternate.id for answer in answers.values()):
        raise NotNow(f"{alternate.name} is already playing for somebody else.")
    if alternate:
        # Being named as an alternate replaces whatever answer she gave earlier.
        answers.pop(alternate.id, None)
    if reply.coming is False:
        answers = {id: Answer(False) if said.alternate == member.id else said for id, said in answers.items()}
    if reply.coming is not None:
        answers[member.id] = Answer(reply.coming, alternate.id if alternate else None)
    return club.with_meeting(reply.month, replace(club.meeting(reply.month), answers=answers))


def _with_terms(club: Club, change: ch.SetTerms) -> Club:
    given = {name: value for name in vars(club.terms) if (value := getattr(change, name)) is not None}
    if change.rules is not None:
        with in_field("rules"):
            given["rules"] = read_rules(change.rules)
    name = club.name if change.name is None else checked_name(change.name)
    return replace(club, name=name, terms=replace(club.terms, **given))


def _keeping_the_next_date(before: Club, after: Club, now: datetime) -> Club:
    """Keeps the next meeting on its date once people have answered, so a new schedule begins after it."""
    month = next_month(before, now)
    meeting = before.meeting(month)
    promised = starts_at(before, month).replace(tzinfo=None)
    if not meeting.answers or before.terms.schedule == after.terms.schedule:
        return after
    for earlier in range(first_month_to_come(after, now), month):
        after = after.with_meeting(earlier, replace(after.meeting(earlier), skipped=True))
    return after.with_meeting(month, replace(meeting, moved_to=promised))


def _with_hosts(club: Club, month: Month, hosts: Sequence[MemberId]) -> Club:
    return club.with_meeting(month, replace(club.meeting(month), hosts=tuple(dict.fromkeys(hosts))))


def _settled(club: Club, change: ch.Settle) -> Club:
    def settled(night: ClubNight) -> ClubNight:
        others = {person: how for person, how in night.settled.items() if person != change.person}
        return replace(night, settled={**others, change.person[:100]: change.how} if change.how else others)

    return replace(
        club, nights=tuple(settled(night) if night.code == change.night else night for night in club.nights)
    )
