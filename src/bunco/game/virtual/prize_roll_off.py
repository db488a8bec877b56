"""Rolling for a tied prize with virtual dice: a roll-off of one turn each, or a play-off to the goal."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from bunco.game.guests.players import PlayerId
from bunco.game.play.dice import score_roll
from bunco.game.play.terms import Terms
from bunco.game.prizes.awards import People
from bunco.game.prizes.judging import Outcome
from bunco.game.rules.prize_list import PrizeKind


@dataclass(frozen=True)
class Turn:
    points: int = 0
    over: bool = False
    dice: tuple[int, ...] | None = None
    rolled_at: float | None = None


@dataclass(frozen=True)
class PrizeRollOff:
    """All take one full turn at the same time, and those still level go again."""

    kind: PrizeKind
    place: int
    tied: People
    terms: Terms
    turns: Mapping[PlayerId, Turn]
    """The turns of those who are still in it."""
    lap: int = 1

    @classmethod
    def begun(cls, kind: PrizeKind, tied: People, terms: Terms, place: int = 1) -> Self:
        return cls(kind, place, tied, terms, dict.fromkeys(tied, Turn()))

    @property
    def goal(self) -> int | None:
        return None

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
        rolled = replace(self, turns={**self.turns, player: self._turn_after(player, dice, at)})
        if rolled.rolling or len(rolled.leaders) == 1:
            return rolled
        again = {level: replace(rolled.turns[level], points=0, over=False) for level in rolled.leaders}
        return replace(self, turns=again, lap=self.lap + 1)

    def _turn_after(self, player: PlayerId, dice: tuple[int, ...], at: float) -> Turn:
        score = score_roll(dice, self.terms.target, self.terms.rules)
        points = 0 if score.mark == "wipeout" else self.turns[player].points + score.points
        return Turn(points, score.ends_turn, dice, at)


class PrizePlayOff(PrizeRollOff):
    """The dice go round until somebody reaches the goal. Every turn is `over` but that of their holder."""

    @classmethod
    def begun(cls, kind: PrizeKind, tied: People, terms: Terms, place: int = 1) -> Self:
        return cls(kind, place, tied, terms, {player: Turn(over=player != tied[0]) for player in tied})

    @property
    def goal(self) -> int:
        return self.terms.rules.goal

    def after(self, player: PlayerId, dice: tuple[int, ...], at: float) -> Self:
        turn = self._turn_after(player, dice, at)
        turns = {**self.turns, player: turn}
        if turn.points >= self.goal:
            turns[player] = replace(turn, over=True)
        elif turn.over:
            next_up = self.tied[(self.tied.index(player) + 1) % len(self.tied)]
            turns[next_up] = replace(turns[next_up], over=False)
        return replace(self, turns=turns)


def roll_off_for(
    outcomes: Iterable[Outcome], terms: Terms, under_way: PrizeRollOff | None
) -> PrizeRollOff | None:
    """The one that is under way, unless a correction has changed what is tied or among whom."""
    tie = next((outcome for outcome in outcomes if outcome.tied), None)
    if tie is None or tie.method not in ("roll_off", "play_off"):
        return None
    contest = PrizePlayOff if tie.method == "play_off" else PrizeRollOff
    if under_way and (type(under_way), under_way.kind, under_way.tied) == (contest, tie.prize.kind, tie.tied):
        return replace(under_way, place=tie.prize.place)
    return contest.begun(tie.prize.kind, tie.tied, terms, tie.prize.place)
