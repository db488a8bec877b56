"""One player's night, looked back on, and how lucky it was."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from bunco.game.commands import Roll
from bunco.game.guests.players import PlayerId
from bunco.game.night import Night
from bunco.game.play.table import Table
from bunco.game.seats.partners.teams import SEATS
from bunco.game.seats.seating import is_ghost
from bunco.odds.binomial import p_fewer
from bunco.odds.rounds import round_odds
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
    wins: Luck
    rolls: int | None
    """Counted where every roll is entered, and otherwise expected; None if the rules do not say."""
    buncos: Luck | None


def recap_of(night: Night, player: PlayerId) -> Recap:
    rounds = night.rounds_in_the_app
    tables = [table for round in rounds if (table := round.table_of(player)) and table.winner is not None]
    won = (table.has_won(player) for table in tables)
    record, rolls = night.record(player), _rolls(night, tables, player)
    return Recap(
        len(tables),
        Counter(partner for table in tables for partner in table.partners_of(player)),
        sum(table.number == 1 for table in tables),
        max((len(list(run)) for is_a_win, run in groupby(won) if is_a_win), default=0),
        _luck(record.wins, record.rounds, 1 / 2),  # the first roll's small edge is shared out
        rolls,
        _luck(record.buncos, max(rolls, record.buncos), _P_BUNCO) if rolls else None,
    )


def _luck(got: int, tries: int, chance: float) -> Luck:
    return Luck(got, tries * chance, p_fewer(got, tries, chance), max(1 - p_fewer(got + 1, tries, chance), 0))


def _rolls(night: Night, tables: list[Table], player: PlayerId) -> int | None:
    if night.play != "tally" and not night.on_paper:
        return sum(_rolls_entered(table, player) for table in tables)
    rules = night.rules
    if rules.bell not in ("head", "pod") or rules.round_seconds or rules.after_bell == "everyone_rolls":
        return None
    if not any(record.buncos for record in night.records.values()):
        return None  # likelier that nobody tapped them in than that nobody rolled one
    last_turn = float(turn_odds(rules, rules.targets[0]).mean_rolls) * (rules.after_bell != "stop")
    a_round = sum(round_odds(rules, target).mean_rolls for target in rules.targets) / len(rules.targets)
    partners = (partner for table in tables for partner in table.partners_of(player))
    for_ghosts = sum(map(is_ghost, partners)) if rules.ghost_credit else 0
    away_from_the_head = night.record(player).rounds - sum(table.number == 1 for table in tables)
    return round(
        ((night.record(player).rounds + for_ghosts) * a_round + away_from_the_head * last_turn) / len(SEATS)
    )


def _rolls_entered(table: Table, player: PlayerId) -> int:
    before_rolls = (then for made, then in table.as_it_went() if isinstance(made.entry, Roll))
    return sum(then.credited(then.turn) == player for then in before_rolls)
