"""One player's night, looked back on, and how lucky it was."""

from collections import Counter
from dataclasses import dataclass
from functools import reduce
from itertools import groupby
from statistics import fmean

import numpy as np

from bunco.game.commands import Roll
from bunco.game.guests.players import MIN_PLAYERS, PlayerId
from bunco.game.night import Night
from bunco.game.play.hindsight import as_it_went
from bunco.game.play.record import Record
from bunco.game.play.table import Table
from bunco.game.seats.policy import policy_for
from bunco.game.seats.seating import is_ghost
from bunco.odds.binomial import p_fewer
from bunco.odds.exact import at_the_head_table
from bunco.odds.rounds import round_odds
from bunco.odds.support import Model, supports_night, why_unsupported_tonight
from bunco.odds.targets import targets_in_a_set
from bunco.odds.turns import turn_odds

_P_BUNCO = 1 / 216


@dataclass(frozen=True)
class Luck:
    got: int
    expected: float
    p_fewer: float
    p_more: float


@dataclass(frozen=True)
class Recap:
    """Partners, the Head table and the streak cover only the rounds that the app saw."""

    rounds: int
    partners: Counter[PlayerId]
    at_the_head_table: int
    longest_streak: int
    record: Record
    wins: Luck | None
    """None, like `buncos`, under rules for which luck cannot be judged."""
    rolls: int | None
    """Her rolls: counted where every roll is entered, otherwise estimated. None if neither can be done."""
    buncos: Luck | None
    refusal: str | None
    """Names the house rule that keeps her luck, or part of it, from being judged."""


def recap_of(night: Night, player: PlayerId) -> Recap:
    tables = _finished_tables(night, player)
    won = (table.has_won(player) for table in tables)
    record = night.record(player)
    judges_luck = supports_night(Model.LUCK, night)
    rolls = _rolls(night, tables, player) if judges_luck else None
    return Recap(
        len(tables),
        Counter(partner for table in tables for partner in table.partners_of(player)),
        sum(table.number == 1 for table in tables),
        max((len(list(run)) for is_a_win, run in groupby(won) if is_a_win), default=0),
        record,
        _luck_at_winning(night, tables, record) if judges_luck else None,
        rolls,
        _luck(record.buncos, max(rolls, record.buncos), _P_BUNCO) if rolls else None,
        _refusal(night),
    )


def _refusal(night: Night) -> str | None:
    if refusal := why_unsupported_tonight(Model.LUCK, night, "Your luck"):
        return refusal
    if _every_roll_was_entered(night):
        return None
    return why_unsupported_tonight(Model.ROLL_ESTIMATE, night, "Your luck with buncos")


def _every_roll_was_entered(night: Night) -> bool:
    return night.play != "tally" and not night.on_paper


def _finished_tables(night: Night, player: PlayerId) -> list[Table]:
    tables = (round.table_of(player) for round in night.rounds_in_the_app)
    return [table for table in tables if table and table.winner is not None]


def _luck(got: int, trials: int, chance: float) -> Luck:
    return Luck(
        got, trials * chance, p_fewer(got, trials, chance), max(1 - p_fewer(got + 1, trials, chance), 0)
    )


def _luck_at_winning(night: Night, tables: list[Table], record: Record) -> Luck:
    """Whoever rolls first has an edge, but that is shared out. On paper, hers is the average table."""
    chances = [table.places / len(table.sides_with_people) for table in tables]
    chances += [_usual_chance_of_winning(night)] * (record.rounds - len(tables))
    p_wins = reduce(np.convolve, (np.array([1 - chance, chance]) for chance in chances), np.ones(1))
    wins = record.wins
    return Luck(wins, sum(chances), float(p_wins[:wins].sum()), float(p_wins[wins + 1 :].sum()))


def _usual_chance_of_winning(night: Night) -> float:
    if night.rules.partners:
        return 1 / 2
    people = max(len(night.records), MIN_PLAYERS)
    return (people + policy_for(night.rules).win_margins(people)[0]) / 2 / people


def _rolls(night: Night, tables: list[Table], player: PlayerId) -> int | None:
    if _every_roll_was_entered(night):
        return sum(_rolls_entered(table, player) for table in tables)
    if not any(record.buncos for record in night.records.values()):
        return None  # A night without a bunco more likely means that nobody tapped them in.
    estimate = estimated_rolls(night, player)
    return None if estimate is None else round(estimate)


def estimated_rolls(night: Night, player: PlayerId) -> float | None:
    """How often she can expect to have rolled, roll-offs aside. None under rules that are not supported."""
    if not (supports_night(Model.ROLL_ESTIMATE, night) and night.rules.a_table_rings):
        return None
    people = max(len(night.records), MIN_PLAYERS)
    rules = at_the_head_table(night.rules, people)
    tables = _finished_tables(night, player)
    rounds = night.record(player).rounds

    to_the_bell = fmean(round_odds(rules, target).mean_rolls for target in targets_in_a_set(rules))
    partners = (partner for table in tables for partner in table.partners_of(player))
    rounds_for_ghosts = sum(map(is_ghost, partners)) if rules.ghost_credit else 0

    # The Head table stops as it rings, so only the other tables have a turn to finish.
    after_the_bell = 0 if rules.after_bell == "stop" else float(turn_odds(rules, rules.targets[0]).mean_rolls)
    rounds_at_other_tables = rounds - sum(table.number == 1 for table in tables)

    seats = fmean([len(table.seats) for table in tables] or policy_for(rules).table_sizes(people))
    return ((rounds + rounds_for_ghosts) * to_the_bell + rounds_at_other_tables * after_the_bell) / seats


def _rolls_entered(table: Table, player: PlayerId) -> int:
    before_rolls = (then for made, then in as_it_went(table) if isinstance(made.entry, Roll))
    return sum(then.credited(then.turn) == player for then in before_rolls)
