"""Latecomers, leavers, alternates, misspelt names, and people who sat the other way round."""

from collections.abc import Mapping
from dataclasses import replace

from bunco.game import commands as cmd
from bunco.game.computers import computer_player
from bunco.game.errors import Malformed, NotNow
from bunco.game.events import Change, PlayersListed, PlayerStruckOff, Reseated
from bunco.game.names import checked_name, distinct_names
from bunco.game.night import Night
from bunco.game.players import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    SEATS,
    Player,
    PlayerId,
    Seating,
    everyone,
    is_ghost,
    opposite,
    pairs_ghosts,
    person_id,
    spare_ghosts,
)
from bunco.game.round import Round
from bunco.game.seating import mended

MOST_ON_THE_LIST = 2 * MOST_PLAYERS


def add(night: Night, command: cmd.AddPlayer) -> list[Change]:
    _check_not_finished(night)
    newcomer = _newcomer(night, command)
    if command.replaces is not None:
        return _replace(night, _still_here(night, command.replaces), newcomer)
    if len(night.present) >= MOST_PLAYERS:
        raise NotNow(f"The night is full: it has {MOST_PLAYERS:,} players.")
    return [PlayersListed((newcomer,))]


def remove(night: Night, command: cmd.RemovePlayer) -> list[Change]:
    _check_not_finished(night)
    leaver = _still_here(night, command.player)
    if night.round is None:
        return [PlayerStruckOff(leaver.id)]
    if len(night.present) <= FEWEST_PLAYERS:
        raise NotNow(f"Bunco needs at least {FEWEST_PLAYERS} players. Finish the night instead.")
    return [PlayersListed((replace(leaver, left=True),))]


def edit(night: Night, command: cmd.EditPlayer) -> list[Change]:
    player = night.person(command.player)
    if command.name is not None:
        others = (other.name for other in night.players.values() if other is not player)
        player = replace(player, name=distinct_names([command.name], others)[0])
    if command.paid is not None:
        player = replace(player, paid=command.paid)
    return [PlayersListed((player,))]


def swap(night: Night, command: cmd.Swap) -> list[Change]:
    round, (one, other) = night.round_in_play(), command.players
    if one == other or not (round.table_of(one) and round.table_of(other)):
        raise Malformed("Choose two different players who both have a seat in this round.")
    seating = _substituted(round.seating, {one: other, other: one})
    if any(map(pairs_ghosts, seating)):
        raise NotNow("That would make two ghosts partners.")
    return [Reseated(seating, swapped=True)]


def mend_seats(night: Night, command: cmd.Command) -> list[Change]:
    """Brings the seats in line with who is here, as far as can be done without disturbing play."""
    round = night.round
    if round is None or night.ending:
        return []
    if round.started and not isinstance(command, cmd.AddPlayer | cmd.RemovePlayer):
        return []  # an undo that reopens a table must not unseat somebody who played that round
    seated, present = everyone(round.seating), night.present
    if {player for player in seated if not is_ghost(player)} == set(present):
        return []
    seating = _mended_in_play(round, present) if round.started else mended(round.seating, present)
    return [] if seating == round.seating else [Reseated(seating)]


def _mended_in_play(round: Round, present: list[PlayerId]) -> Seating:
    """Changes only the seats of those who come or go, at tables still rolling. The rest must wait."""
    seated, here = set(everyone(round.seating)), set(present)
    waiting, ghosts = [person for person in present if person not in seated], spare_ghosts(seated)
    seating = [list(seats) for seats in round.seating]
    chairs = [(seating[t.number - 1], seat) for t in round.tables if t.status == "playing" for seat in SEATS]
    # Whoever has left a table that is past the bell keeps a chair there for somebody, until the next move.
    kept = sum(
        not is_ghost(p) and p not in here for t in round.tables if t.status != "playing" for p in t.seats
    )
    del waiting[max(len(waiting) - kept, 0) :]
    for seats, seat in sorted(chairs, key=lambda chair: is_ghost(chair[0][chair[1]])):
        if seats[seat] in here:
            continue
        if waiting:
            seats[seat] = waiting.pop(0)
        elif not is_ghost(seats[seat]) and not is_ghost(seats[opposite(seat)]):
            seats[seat] = next(ghosts)
    return tuple(map(tuple, seating))


def _newcomer(night: Night, command: cmd.AddPlayer) -> Player:
    name = "" if command.computer else checked_name(command.name)
    for player in night.players.values():
        if player.left and player.name.casefold() == name.casefold():
            return replace(player, left=False)
    if len(night.players) >= MOST_ON_THE_LIST:
        raise NotNow(f"The list is full: {MOST_ON_THE_LIST:,} people have come and gone.")
    id, taken = person_id(night.people_ever + 1), (player.name for player in night.players.values())
    if command.computer:
        return computer_player(id, night.players.values(), night.play)
    return Player(id, distinct_names([name], taken)[0])


def _replace(night: Night, leaver: Player, alternate: Player) -> list[Change]:
    # One seat, one buy-in: it passes to the alternate only if the leaver never played for it.
    if alternate.id not in night.players and not (alternate.computer or leaver.computer):
        played = night.record(leaver.id).rounds > 0
        alternate = replace(alternate, paid=leaver.paid and not played)
        leaver = replace(leaver, paid=leaver.paid and played)
    if night.round is None:
        return [PlayerStruckOff(leaver.id), PlayersListed((alternate,))]
    events: list[Change] = [PlayersListed((replace(leaver, left=True), alternate))]
    table = night.round.table_of(leaver.id)
    if table and table.status == "playing" and not night.round.table_of(alternate.id):
        events.append(Reseated(_substituted(night.round.seating, {leaver.id: alternate.id})))
    return events


def _substituted(seating: Seating, changes: Mapping[PlayerId, PlayerId]) -> Seating:
    return tuple(tuple(changes.get(player, player) for player in seats) for seats in seating)


def _still_here(night: Night, id: PlayerId) -> Player:
    player = night.person(id)
    if player.left:
        raise NotNow(f"{player.name} has already left.")
    return player


def _check_not_finished(night: Night) -> None:
    if night.ending:
        raise NotNow("Play has finished, so nobody can join or leave.")
