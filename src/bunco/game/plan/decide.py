"""Making a seating plan, changing it, and naming tables for sponsors."""

from bunco.game import commands as cmd
from bunco.game.context import Context
from bunco.game.dispatch import decision
from bunco.game.events import Change, SeatsPlanned, TableNamed
from bunco.game.guests.names import checked_label
from bunco.game.guests.players import MIN_PLAYERS, PlayerId
from bunco.game.night import Night
from bunco.game.seats.parties import first_seating
from bunco.game.seats.policy import policy_for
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
