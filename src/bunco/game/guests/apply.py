"""What comings and goings do to the list."""

from collections.abc import Mapping
from dataclasses import replace

from bunco.game import events as ev
from bunco.game import log_limits
from bunco.game.dispatch import effect, is_possible
from bunco.game.guests.players import Player, PlayerId, person_id
from bunco.game.night import Deferral, Night
from bunco.text import tidy


@effect.register
def _players_listed(event: ev.PlayersListed, night: Night) -> Night:
    players = {**night.players, **{player.id: player for player in event.players}}
    people_ever = night.people_ever + len(players) - len(night.players)
    night = replace(
        night, walk_ins=night.walk_ins | _walk_ins(event, night), deferrals=_deferrals(event, night)
    )
    latest = _newly_booked(event, night) or night.latest_listed
    return replace(night, players=players, people_ever=people_ever, latest_listed=latest)


def _newly_booked(event: ev.PlayersListed, night: Night) -> frozenset[PlayerId]:
    new = (player for player in event.players if player.id not in night.players)
    return frozenset(player.id for player in new if player.booking and not player.left and night.players)


def _walk_ins(event: ev.PlayersListed, night: Night) -> set[PlayerId]:
    new = {player.id for player in event.players if player.id not in night.players and not player.booking}
    is_the_opening = night.order == 1
    return new if len(new) == 1 and not is_the_opening else set()


def _deferrals(event: ev.PlayersListed, night: Night) -> Mapping[PlayerId, Deferral]:
    deferrals = dict(night.deferrals)
    for player in event.players:
        before = night.players.get(player.id)
        if night.round and event.from_round and event.from_round > night.round.number:
            deferrals[player.id] = Deferral(event.from_round, bool(night.round.table_of(player.id)))
        elif event.from_round or (before and before.present != player.present):
            deferrals.pop(player.id, None)
    return deferrals


@is_possible.register
def _could_be_listed(event: ev.PlayersListed, night: Night) -> bool:
    new = [player.id for player in event.players if player.id not in night.players]
    return (
        len(night.players) + len(new) <= log_limits.MAX_LISTED
        and new == [person_id(night.people_ever + number) for number in range(1, len(new) + 1)]
        and all(_is_a_name(player.name) and _has_sound_member_ids(player) for player in event.players)
    )


@effect.register
def _player_struck_off(event: ev.PlayerStruckOff, night: Night) -> Night:
    players = dict(night.players)
    return replace(night, struck_off=(*night.struck_off, players.pop(event.player)), players=players)


@is_possible.register
def _could_be_struck_off(event: ev.PlayerStruckOff, night: Night) -> bool:
    return event.player in night.players and leaves_no_trace(night, event.player)


def leaves_no_trace(night: Night, player: PlayerId) -> bool:
    """Whether nothing else in the night mentions her, so that she can be struck off the list."""
    mentioned = {
        *night.sheets,
        *(gift.player for gift in night.gifts),
        *(d.player for d in night.door_prizes),
    }
    return night.phase == "lobby" and player not in mentioned


def _has_sound_member_ids(player: Player) -> bool:
    ids = (player.member or "", player.listed_member or "")
    return all(len(id) <= log_limits.MAX_MEMBER_ID and id == tidy(id) for id in ids)


def _is_a_name(name: str) -> bool:
    return 0 < len(name) <= log_limits.MAX_NAME and name == tidy(name)
