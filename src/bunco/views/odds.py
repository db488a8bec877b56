"""The exact odds, set out as tables and bar charts."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from bunco.game.rules.house_rules import Rules
from bunco.odds.exact import Odds
from bunco.odds.rounds import round_lengths
from bunco.words.odds import KINDS, odds_heading, odds_table, percent

_BARS = 6
_MAX_ROLLS_CHARTED = 300


@dataclass(frozen=True)
class Bar:
    name: str
    chance: float
    text: str


@dataclass(frozen=True)
class OddsView:
    heading: str
    table: dict[str, list[tuple[str, str]]]
    charts: dict[str, list[Bar]]


def odds_view(odds: Odds, rules: Rules) -> OddsView:
    turn = odds.turn
    charts = {
        "What a roll is": [_bar(KINDS[kind], chance) for kind, chance in turn.kinds.items()],
        "Rolls in a turn": _bars_with_tail(((str(n), turn.p_lasts(n)) for n in range(1, _BARS)), _BARS),
        "Points in a turn": _bars_with_tail(
            ((str(n), p) for n, p in enumerate(turn.p_points(_BARS - 2))), _BARS - 1
        ),
    }
    if rules.partners and odds.round and odds.round.mean_rolls <= _MAX_ROLLS_CHARTED:
        step = next(size for size in (1, 2, 5, 10, 15, 25, 50, 100) if size * 3.5 >= odds.round.mean_rolls)
        chances = round_lengths(rules, odds.targets[0], step * _BARS)
        spans = range(0, len(chances), step)
        groups = (
            (f"{n + 1} to {n + step}" if step > 1 else str(n + 1), sum(chances[n : n + step])) for n in spans
        )
        charts["Rolls in a Head table round"] = _bars_with_tail(groups, len(chances) + 1)
    return OddsView(odds_heading(odds), odds_table(odds), charts)


def _bars_with_tail(chances: Iterable[tuple[str, float | Fraction]], from_number: int) -> list[Bar]:
    """A bar for each chance, and a last one for all that is left: `from_number` or more."""
    bars = [_bar(name, chance) for name, chance in chances]
    return [*bars, _bar(f"{from_number} or more", max(1 - sum(bar.chance for bar in bars), 0))]


def _bar(name: str, chance: float | Fraction) -> Bar:
    return Bar(name, float(chance), percent(chance))
