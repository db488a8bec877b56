"""Who wins each prize. Prizes are worked out afresh from the records, so a correction carries through."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from bunco.game.guests.players import PlayerId
from bunco.game.play.record import Record, Records
from bunco.game.rules.house_rules import Rules
from bunco.game.rules.prize_list import Prize, PrizeKind

People = tuple[PlayerId, ...]
_Rank = TypeVar("_Rank", int, tuple[int, ...])

NEEDS_AT_LEAST_ONE = ("most_buncos", "most_minis", "most_wipeouts", "most_wins", "most_losses")
LOWEST_IS_BEST = ("low_score", "even_split")
BOOBY_PRIZES = ("most_losses", "low_score")


@dataclass(frozen=True)
class Outcome:
    prize: Prize
    winners: People = ()
    contenders: People = ()
    """Those who were level for it, or in the hat."""
    decided: bool = False

    @property
    def tied(self) -> People:
        return () if self.decided or self.prize.kind == "draw" else self.contenders


@dataclass(frozen=True)
class Judging:
    """`records` has only those who played a round; `held` has the roll-offs and the draw so far."""

    rules: Rules
    records: Records
    traveler: PlayerId | None
    held: Mapping[PrizeKind, People]
    without_points: Collection[PlayerId] = ()

    def outcomes(self) -> list[Outcome]:
        outcomes: list[Outcome] = []
        for prize in self.rules.prizes:
            waits = any(not earlier.decided for earlier in outcomes)
            outcomes.append(Outcome(prize) if waits else self._decide(prize, outcomes))
        return outcomes

    def figure(self, kind: PrizeKind, player: PlayerId) -> int:
        return int(figure_for(kind, self.records[player], self.rules, player == self.traveler))

    def rolled_off(self, outcome: Outcome) -> bool:
        level = len(outcome.contenders) > 1 and outcome.prize.kind != "draw"
        return level and outcome.decided and self.rules.prize_tie == "roll_off"

    def _decide(self, prize: Prize, earlier: list[Outcome]) -> Outcome:
        contenders = self._contenders(prize.kind, earlier)
        by_chance = prize.kind == "draw" or self.rules.prize_tie == "roll_off"
        # A draw is held even from a hat of one, so that it stands if a correction adds names.
        if by_chance and len(contenders) > (0 if prize.kind == "draw" else 1):
            standing = tuple(player for player in self.held.get(prize.kind, ()) if player in contenders)
            return Outcome(prize, standing, contenders, decided=bool(standing))
        winners = contenders
        if self.rules.prize_tie == "countback":
            winners = _best(contenders, lambda player: _countback(prize.kind, self.records[player]))
        return Outcome(prize, winners, contenders, decided=True)

    def _contenders(self, kind: PrizeKind, earlier: list[Outcome]) -> People:
        if kind == "traveler":
            return (self.traveler,) if self.traveler and self.traveler in self.records else ()
        if kind == "draw":
            return self._all_but(earlier)
        used_up = [won for won in earlier if self.rules.one_prize_each and won.prize.kind != "traveler"]
        eligible = self._all_but(used_up)
        if kind == "low_score":
            eligible = tuple(player for player in eligible if player not in self.without_points)
        if kind in LOWEST_IS_BEST:
            stayed = _best(eligible, lambda player: self.records[player].rounds)
            return _best(stayed, lambda player: -self.figure(kind, player))
        best = _best(eligible, lambda player: self.figure(kind, player))
        return () if best and kind in NEEDS_AT_LEAST_ONE and not self.figure(kind, best[0]) else best

    def _all_but(self, won: Iterable[Outcome]) -> People:
        winners = {player for outcome in won for player in outcome.winners}
        return tuple(player for player in self.records if player not in winners)


def figure_for(kind: PrizeKind, record: Any, rules: Rules, holds_traveler: Any) -> Any:
    """The number that a prize is judged on. The simulator gives it arrays of records, and gets an array."""
    weights = rules.champion
    wins = record.wins + rules.traveler_bonus_win * holds_traveler
    match kind:
        case "most_wins":
            return wins
        case "most_losses":
            return record.losses + record.penalties
        case "high_score" | "low_score":
            return record.points
        case "even_split":
            return abs(record.wins - record.losses)
        case "champion":
            return (
                wins * weights.wins
                + record.buncos * weights.buncos
                + record.minis * weights.minis
                - record.penalties
            )
        case _:
            return getattr(record, kind.removeprefix("most_"))


def _countback(kind: PrizeKind, record: Record) -> tuple[int, ...]:
    sign = -1 if kind in BOOBY_PRIZES else 1
    return (sign * record.buncos, sign * record.wins, sign * record.points)


def _best(people: People, rank: Callable[[PlayerId], _Rank]) -> People:
    ranks = {player: rank(player) for player in people}
    top = max(ranks.values(), default=None)
    return tuple(player for player in people if ranks[player] == top)
