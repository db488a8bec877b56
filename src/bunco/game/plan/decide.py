"""Making a seating plan, changing it, and keeping it and the tables' sponsors in line with the list."""

from collections import Counter
from collections.abc import Sequence

from bunco.game import commands as cmd
from bunco.game.context import Context
from bunco.game.dispatch import decision
from bunco.game.events import Change, SeatsPlanned, TableNamed
from bunco.game.guests.names import checked_label
from bunco.game.guests.players import MIN_PLAYERS, PlayerId
from bunco.game.night import Night
from bunco.game.seats.parties import first_seating
from bunco.game.seats.policy import policy_for
from bunco.game.seats.refitting import refitted
from bunco.game.seats.seating import MAX_TABLES, Seating, everyone, is_ghost, substituted
from bunco.refusals import Malformed, NotNow, check_field, check_range, in_field


@decision.register
def plan_seats(command: cmd.PlanSeats, night: Night, context: Context) -> list[Change]:
    _check_not_seated(night)
    if command.drop:
        return [SeatsPlanned(())]
    people = night.expected
    if len(people) < MIN_PLAYERS:
        raise NotNow(f"Bunco needs at least {MIN_PLAYERS} players. Add another name first.")
    drawn = context.rng.sample(people, len(people))
    keeping_chairs = {player for player in people if night.players[player].keeps_chair}
    return [SeatsPlanned(first_seating(policy_for(night.rules), drawn, night.parties, keeping_chairs))]


@decision.register
def swap(command: cmd.SwapInPlan, night: Night, context: Context) -> list[Change]:
    _check_not_seated(night)
    if not night.seating_plan:
        raise NotNow("There is no seating plan. Make one first.")
    if command.players and not command.tables:
        return [SeatsPlanned(_people_swapped(night, *command.players))]
    if command.tables and not command.players:
        return [SeatsPlanned(_tables_swapped(night, *command.tables))]
    raise Malformed("Give either two players or two tables.", field="players")


def _people_swapped(night: Night, one: PlayerId, other: PlayerId) -> Seating:
    if one == other or not {one, other} <= set(everyone(night.seating_plan)):
        raise Malformed("Choose two different players who are both in the seating plan.", field="players")
    seating = substituted(night.seating_plan, {one: other, other: one})
    # People first, so that two ghosts are never opposite each other.
    seating = tuple(tuple(sorted(seats, key=is_ghost)) for seats in seating)
    for seats in seating:
        if {one, other} & set(seats) and sum(not is_ghost(player) for player in seats) < MIN_PLAYERS:
            raise NotNow("That would leave somebody alone at her table.")
    return seating


def _tables_swapped(night: Night, one: int, other: int) -> Seating:
    tables = list(night.seating_plan)
    for place, number in enumerate((one, other)):
        check_range("A table’s number", number, 1, len(tables), field=f"tables.{place}")
    if len(tables[one - 1]) != len(tables[other - 1]):
        raise NotNow("Those tables are of different sizes. Swap their people one by one instead.")
    tables[one - 1], tables[other - 1] = tables[other - 1], tables[one - 1]
    return tuple(tables)


@decision.register
def name_table(command: cmd.NameTable, night: Night, context: Context) -> list[Change]:
    check_field("number", command.number, 1, MAX_TABLES)
    with in_field("sponsor"):
        return [TableNamed(command.number, checked_label(command.sponsor, "A sponsor’s name"))]


def _check_not_seated(night: Night) -> None:
    if night.phase != "lobby":
        raise NotNow("Everybody has been seated, so the plan has done its work.")


def fitted_to(people: Sequence[PlayerId], seating: Seating, night: Night) -> Seating:
    """A plan, or a first round that has not started, for exactly these people."""
    keeping_chairs = {player for player in people if night.players[player].keeps_chair}
    seating = with_alternates(seating, people, night)
    return refitted(policy_for(night.rules), seating, people, night.parties, keeping_chairs, night.sponsors)


def with_alternates(seating: Seating, people: Sequence[PlayerId], night: Night) -> Seating:
    """An alternate who has been waiting goes where the leaver would have gone, not to just any free chair."""
    seated = set(everyone(seating))
    gone = seated - set(people)
    leavers = {p.name: p.id for p in (*night.struck_off, *night.players.values()) if p.id in gone}
    waiting = (night.players[id] for id in people if id not in seated)
    return substituted(
        seating, {leavers[p.stands_in_for]: p.id for p in waiting if p.stands_in_for in leavers}
    )


def mend_plan(night: Night, command: cmd.Command) -> list[Change]:
    """Once guests are being told their tables at the door, a walk-in moves nobody until `seat`."""
    plan = night.seating_plan
    if not (plan and night.phase == "lobby" and isinstance(command, cmd.ListChange | cmd.SetRules)):
        return []
    people = night.expected
    if len(people) < MIN_PLAYERS:
        return [SeatsPlanned(())]
    if isinstance(command, cmd.EditPlayer) and command.party:
        plan = substituted(plan, {command.player: "g0"})  # she gives up her chair, to join her new party
    elif isinstance(command, cmd.AddPlayer | cmd.RemovePlayer | cmd.EditPlayer) and _doors_are_open(night):
        return []
    planned = {player for player in everyone(plan) if not is_ghost(player)}
    if planned == set(people) and policy_for(night.rules).suits(plan):
        return []
    seating = fitted_to(people, plan, night)
    return [] if seating == night.seating_plan else [SeatsPlanned(seating, mended=True)]


def _doors_are_open(night: Night) -> bool:
    listed = (player for player in night.players.values() if player.id not in night.walk_ins)
    return night.settings.check_in and any(player.present and not player.computer for player in listed)


def follow_sponsors(before: Night, after: Night) -> list[Change]:
    """Until play moves people on, a sponsor's name goes wherever most of her table goes."""
    if not before.sponsors or max(before.round_number, after.round_number) > 1:
        return []
    old, new = (night.round.seating if night.round else night.seating_plan for night in (before, after))
    if old == new:
        return []
    table_of = {player: number for number, seats in enumerate(new, start=1) for player in seats}
    going_to = {}
    for number in before.sponsors.keys() & range(1, len(old) + 1):
        tables = [
            table_of[player] for player in old[number - 1] if player in table_of and not is_ghost(player)
        ]
        for table, people in Counter(tables).most_common(1):
            if table != number and 2 * people > len(tables):
                going_to[number] = table
    sponsors = {going_to.get(number, number): sponsor for number, sponsor in before.sponsors.items()}
    if len(sponsors) < len(before.sponsors):
        return []  # two names would meet at one table, and which gives way is for the host to say
    numbers = sorted({*going_to, *going_to.values()})
    return [TableNamed(number, sponsors.get(number, "")) for number in numbers]
