"""Whose turn it is to host. Each meeting has a turn, so skipping one, or leaving, moves nobody else's."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from bunco.club.calendar import to_be_played
from bunco.club.club import Club, Meeting, MemberId
from bunco.club.limits import MAX_TURNS
from bunco.refusals import check_range


def hosts_at(club: Club, turn: int) -> tuple[MemberId, ...]:
    host = club.rota and _if_a_regular(club, club.rota[(turn - club.rota_turn) % len(club.rota)])
    return (host,) if host else ()


def order(club: Club, now: datetime) -> list[MemberId | None]:
    """Returns the rota from the coming meeting on, with None for an open turn."""
    return [_if_a_regular(club, id) for id in _from_the_coming_turn(club, now).rota]


def dealt(club: Club, now: datetime) -> Club:
    """Gives each coming meeting the host whose turn it is, unless its hosts were chosen."""
    return club.with_meetings(
        replace(meeting, hosts=hosts_at(club, meeting.turn))
        for meeting in to_be_played(club, now)
        if meeting.turn is not None and not meeting.hosts_chosen
    )


def reordered(club: Club, rota: Sequence[MemberId | None], now: datetime) -> Club:
    """Starts a new order at the coming meeting."""
    check_range("The number of turns to host", len(rota), 0, MAX_TURNS)
    ids = [id and club.member(id).id for id in rota]
    once_each = tuple(id for place, id in enumerate(ids) if id is None or id not in ids[:place])
    return dealt(replace(club, rota=once_each, rota_turn=_coming_turn(club, now)), now)


def can_close_up(club: Club, now: datetime) -> bool:
    """Says whether taking the open turns out would leave everybody hers. A chosen host could cost one."""
    in_turn = (meeting for meeting in to_be_played(club, now) if meeting.turn is not None)
    return None in order(club, now) and not any(meeting.hosts_chosen for meeting in in_turn)


def with_newcomers(club: Club, newcomers: Sequence[MemberId], now: datetime) -> Club:
    """Gives each her old place, or the soonest open turn, or else a turn after everybody has had one."""
    club = _from_the_coming_turn(club, now)
    rota = list(club.rota)
    open_places = (place for place, id in enumerate(club.rota) if not _if_a_regular(club, id))
    for id in newcomers:
        if id in rota:
            continue
        if (place := next(open_places, None)) is None:
            rota.append(id)
        else:
            rota[place] = id
    return dealt(replace(club, rota=tuple(rota)), now)


def with_hosts(meeting: Meeting, hosts: Sequence[MemberId]) -> Meeting:
    return replace(meeting, hosts=tuple(dict.fromkeys(hosts)), hosts_chosen=True)


def out_of_turn(meeting: Meeting) -> Meeting:
    """The meeting keeps its hosts, whatever becomes of the rota."""
    return replace(meeting, turn=None, hosts_chosen=True)


def _if_a_regular(club: Club, id: MemberId | None) -> MemberId | None:
    member = club.known_as(id)
    return id if member and member.kind == "member" else None


def _coming_turn(club: Club, now: datetime) -> int:
    turns = (meeting.turn for meeting in to_be_played(club, now) if meeting.turn is not None)
    return min(turns, default=club.next_turn)


def _from_the_coming_turn(club: Club, now: datetime) -> Club:
    turn = _coming_turn(club, now)
    place = (turn - club.rota_turn) % len(club.rota) if club.rota else 0
    return replace(club, rota=club.rota[place:] + club.rota[:place], rota_turn=turn)
