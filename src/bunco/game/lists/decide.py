"""Adding a guest list to a night, and bringing the night up to date with a later one."""

from collections.abc import Sequence
from dataclasses import replace

from bunco.game import commands as cmd
from bunco.game.apply import replay
from bunco.game.context import Context
from bunco.game.dispatch import decision
from bunco.game.events import Change, PlayersListed, PlayerStruckOff
from bunco.game.guests.decide import check_list_has_room, check_not_finished, check_room_for, first_round
from bunco.game.guests.names import distinct_names
from bunco.game.guests.players import MIN_PLAYERS, Guest, Player, person_id
from bunco.game.lists.comparison import Comparison
from bunco.game.lists.intake import answers_given, checked_guests, player_from
from bunco.game.lists.merging import Merge
from bunco.game.lists.payments import as_paid_in_the_end, with_pot_as_asked
from bunco.game.night import Night
from bunco.refusals import NotNow, in_field
from bunco.text import name_key


@decision.register
def add_list(command: cmd.AddList, night: Night, context: Context) -> list[Change]:
    check_not_finished(night)
    with in_field("guests"):
        guests = checked_guests(command.guests)
    ever_listed = (*night.players.values(), *night.struck_off)
    known = {name_key(name) for p in ever_listed for name in (p.name, p.listed_as) if name}
    new = [guest for guest in guests if guest.coming and name_key(guest.name) not in known]
    check_room_for(night, len(new))
    ids = (person_id(night.people_ever + number) for number in range(1, len(new) + 1))
    players = tuple(player_from(guest, id, night.settings) for guest, id in zip(new, ids, strict=True))
    return [PlayersListed(players, first_round(night, command))]


def note_those_not_coming(night: Night, guests: Sequence[Guest]) -> list[Change]:
    """At the opening: money that was kept goes in the pot, and a row that the host struck stays off."""
    noted = [guest for guest in guests if guest.paid_without_coming or guest.struck_by_the_host]
    check_list_has_room(night, len(noted))
    names = distinct_names(
        (guest.name for guest in noted), (player.name for player in night.players.values())
    )
    players = tuple(
        replace(player_from(guest, person_id(night.people_ever + number), night.settings), name=name)
        for number, (guest, name) in enumerate(zip(noted, names, strict=True), start=1)
    )
    struck = (player.id for player, guest in zip(players, noted, strict=True) if guest.struck_by_the_host)
    return [PlayersListed(players), *map(PlayerStruckOff, struck)] if players else []


def compare(night: Night, guests: Sequence[Guest]) -> Comparison:
    with in_field("guests"):
        return Comparison(as_paid_in_the_end(night), checked_guests(guests))


@decision.register
def update_list(command: cmd.UpdateList, night: Night, context: Context) -> list[Change]:
    """It compares afresh, so a change that has been made meanwhile is not made twice."""
    comparison = compare(night, command.guests)
    ids = set(command.accept or ())
    accepted = [d for d in comparison.differences if d.id in ids or (command.accept is None and not d.doubt)]
    merge = Merge(comparison.night, comparison, accepted)
    check_room_for(night, sum(difference.seats for difference in accepted))
    check_list_has_room(night, len(merge.players) - len(night.players))
    players = with_pot_as_asked(night, merge.players.values(), accepted, keep_prizes=command.keep_prizes)
    changed = [player for player in players if player != night.players.get(player.id)]
    # A name or a payment belongs to no round, so only comings and goings carry `from_round`.
    details = tuple(player for player in changed if not _comes_or_goes(player, night))
    moving = tuple(player for player in changed if _comes_or_goes(player, night))
    events = answers_given(command.list_answers)
    if details:
        events.append(PlayersListed(details))
    if moving:
        events.append(PlayersListed(moving, first_round(night, command)))
    _check_play_can_go_on(night, replay(events, night))
    return [*events, *map(PlayerStruckOff, merge.struck_off)]


def _comes_or_goes(player: Player, night: Night) -> bool:
    return player.id not in night.players or player.left != night.players[player.id].left


def _check_play_can_go_on(before: Night, after: Night) -> None:
    if after.present == before.present:
        return
    check_not_finished(before)
    if after.round and min(len(after.present), len(after.playing_in(after.round_number))) < MIN_PLAYERS:
        raise NotNow(f"That would leave fewer than {MIN_PLAYERS} players. Finish the night instead.")
