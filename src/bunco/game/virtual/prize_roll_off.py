"""A roll-off for a tied prize, with virtual dice: one full turn each, and those still level go again."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from bunco.game.guests.players import PlayerId
from bunco.game.play.dice import score_roll
from bunco.game.play.terms import Terms
from bunco.game.prizes.judging import People
from bunco.game.rules.prize_list import PrizeKind


@dataclass(frozen=True)
class Turn:
    points: int = 0
    over: bool = False
    dice: tuple[int, ...] | None = None
    rolled_at: float | None = None


@dataclass(frozen=True)
class PrizeRollOff:
    kind: PrizeKind
    tied: People
    terms: Terms
    turns: Mapping[PlayerId, Turn]
    """The turns of those who are still in it. They all roll at the same time."""
    lap: int = 1

    @classmethod
    def begun(cls, kind: PrizeKind, tied: People, terms: Terms) -> Self:
        return cls(kind, tied, terms, dict.fromkeys(tied, Turn()))

    @property
    def rolling(self) -> People:
        return tuple(player for player, turn in self.turns.items() if not turn.over)

    @property
    def leaders(self) -> People:
        most = max(turn.points for turn in self.turns.values())
        return tuple(player for player, turn in self.turns.items() if turn.points == most)

    @property
    def winner(self) -> PlayerId | None:
        return None if self.rolling else self.leaders[0]

    def after(self, player: PlayerId, dice: tuple[int, ...], at: float) -> Self:
        score = score_roll(dice, self.terms.target, self.terms.rules)
        points = 0 if score.mark == "wipeout" else self.turns[player].points + score.points
        rolled = replace(self, turns={**self.turns, player: Turn(points, score.ends_turn, dice, at)})
        if rolled.rolling or len(rolled.leaders) == 1:
            return rolled
        again = {level: replace(rolled.turns[level], points=0, over=False) for level in rolled.leaders}
        return replace(self, turns=again, lap=self.lap + 1)
