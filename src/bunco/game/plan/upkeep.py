"""Keeps the seating plan, and a first round that has not started, in line with the list."""

from collections import Counter
from collections.abc import Sequence

from bunco.game import commands as cmd
from bunco.game.events import Change, SeatsPlanned
from bunco.game.guests.players import MIN_PLAYERS, PlayerId
from bunco.game.night import Night
from bunco.game.seats.alternates import with_alternates
from bunco.game.seats.parties import groups_among
from bunco.game.seats.policy import policy_for
from bunco.game.seats.refitting import refitted
from bunco.game.seats.seating import Seating, everyone, is_ghost, spare_ghosts, substituted

_MOVES_WORTH_A_REUNION = 2
"""How many people may be asked to move, for each guest who then sits with her party."""


def fitted_to(people: Sequence[PlayerId], seating: Seating, night: Night) -> Seating:
    """A plan or a first round, for exactly these people."""
    keeping_chairs = {player for player in people if night.players[player].keeps_chair}
    seating = with_alternates(seating, people, night)
    return refitted(policy_for(night.rules), seating, people, night.parties, keeping_chairs, night.sponsors)


def first_round_for(people: Sequence[PlayerId], seating: Seating, night: Night) -> Seating:
    """When latecomers bring back a table, it may be less trouble to go back to the plan."""
    was_at = _table_numbers(seating)

    def trouble(choice: Seating) -> tuple[bool, int]:
        now_at = _table_numbers(choice)
        moved = sum(was_at.get(person, table) != table for person, table in now_at.items())
        apart = _apart_from_their_parties(choice, night)
        return apart > 0, moved + _MOVES_WORTH_A_REUNION * apart

    return min(
        (fitted_to(people, start, night) for start in (seating, night.seating_plan) if start), key=trouble
    )


def mend_plan(before: Night, night: Night, command: cmd.Command) -> list[Change]:
    """Once guests are being told their tables at the door, a walk-in moves nobody until `seat`."""
    plan = night.seating_plan
    if not (plan and night.phase == "lobby" and isinstance(command, cmd.ListChange | cmd.SetRules)):
        return []
    people = night.expected
    if len(people) < MIN_PLAYERS:
        return [SeatsPlanned(())]
    if joining := _newly_in_a_party(before, night):
        plan = substituted(plan, dict(zip(joining, spare_ghosts(everyone(plan)), strict=False)))
    elif isinstance(command, cmd.AddPlayer | cmd.RemovePlayer | cmd.EditPlayer) and _doors_are_open(night):
        return []
    if _table_numbers(plan).keys() == set(people) and policy_for(night.rules).suits(plan):
        return []
    seating = fitted_to(people, plan, night)
    return [] if seating == night.seating_plan else [SeatsPlanned(seating, mended=True)]


def _newly_in_a_party(before: Night, night: Night) -> list[PlayerId]:
    """Those who must give up their chairs to join a party. Whoever was in it already stays put."""
    were_in = before.parties
    newcomers = {player for player, party in night.parties.items() if were_in.get(player) != party}
    table_of = _table_numbers(night.seating_plan)
    groups = groups_among(table_of, night.parties) if newcomers else []
    split = (group for group in groups if len({table_of[person] for person in group}) > 1)
    return [person for group in split for person in group if person in newcomers]


def _apart_from_their_parties(seating: Seating, night: Night) -> int:
    """How many are not at the table that has most of their party."""
    table_of = _table_numbers(seating)
    groups = groups_among(table_of, night.parties)
    return sum(len(group) - max(Counter(table_of[person] for person in group).values()) for group in groups)


def _table_numbers(seating: Seating) -> dict[PlayerId, int]:
    return {p: number for number, seats in enumerate(seating, start=1) for p in seats if not is_ghost(p)}


def _doors_are_open(night: Night) -> bool:
    listed = (player for player in night.players.values() if player.id not in night.walk_ins)
    return night.settings.check_in and any(player.present and not player.computer for player in listed)
