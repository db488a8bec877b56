"""Very many tables at once, each rolling once a step. This is where nearly all the time goes.

Ordinary rolls are scored with comparisons and sums over whole arrays, which a processor does many at a
time. Only the few rolls that leave a mark are looked up one by one.
"""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bunco.game.play.dice import Score, score_roll
from bunco.game.rules.house_rules import Rules
from bunco.odds.turns import EVERY_ROLL

Array = NDArray[Any]

# Bit flags for the kind of a mark.
BUNCO = 1
MINI = 2
WIPEOUT = 4
TAKES_TRAVELER = 8

# A roll is a 16-bit number, in one of 216 equal bands. The few above the last band are drawn again.
_BAND = 2**16 // 216


class Dice:
    """The 216 rolls for one target, in order: marks, plain minis, pairs, single matches, misses."""

    def __init__(self, rules: Rules, target: int, rng: np.random.Generator, wanted: int) -> None:
        scored = [(score_roll(dice, target, rules), dice.count(target)) for dice in EVERY_ROLL]
        # Five marks in six are minis. Where nothing hangs on who rolled one, it is just points.
        plain = [
            s
            for s, _ in scored
            if s.mark == "mini" and not (wanted & MINI or s.takes_traveler or s.ends_turn)
        ]
        marked = [score for score, _ in scored if score.mark and score not in plain]
        matches = [matches for score, matches in scored if not score.mark]
        self.marked_below = len(marked) * _BAND
        self.minis_below = self.marked_below + len(plain) * _BAND
        self.pairs_below = self.minis_below + matches.count(2) * _BAND
        self.matches_below = self.pairs_below + matches.count(1) * _BAND
        self.mini_points = rules.mini_points
        self.pair_points = rules.pair_points
        self.marks = np.array([_flags_of(score) for score in marked], np.uint8)
        self.points = np.array([score.points for score in marked], np.int16)
        self.ends_turn = np.array([score.ends_turn for score in marked])
        self.rng = rng

    def roll(self, count: int) -> Array:
        rolls = self.rng.bit_generator.random_raw(count // 4 + 1).view(np.uint16)[:count]
        again = (rolls >= 216 * _BAND).nonzero()[0]
        if len(again):
            rolls[again] = self.roll(len(again))
        return rolls


def _flags_of(score: Score) -> int:
    flags = {"bunco": BUNCO, "mini": MINI, "wipeout": WIPEOUT}.get(score.mark or "", 0)
    return flags | TAKES_TRAVELER if score.takes_traveler else flags


@dataclass
class Marks:
    """Every mark that is `wanted`: at which table, by which seat, of what kind, and on which of its rolls."""

    wanted: int
    found: list[tuple[Array, Array, Array, Array]] = field(default_factory=list)


class Tables:
    """`state` has a column for each table, and these rows. `ids` says which table each column is."""

    FIRST, SECOND, TURNS = range(3)

    def __init__(self, ids: Array, state: Array, dice: Dice, marks: Marks) -> None:
        self.ids = ids
        self.state = state
        self.dice = dice
        self.marks = marks

    def part(self, columns: Array) -> "Tables":
        return Tables(self.ids.take(columns), self.state.take(columns, axis=1), self.dice, self.marks)

    def roll(self, count: int, roll_number: int | Array, playing: Array | None = None) -> Array:
        """One roll at each of the first `count` tables, if it is `playing`. Returns where buncos fell."""
        dice = self.dice
        first, second, turns = self.state[:, :count]
        rolls = dice.roll(count)
        scored = rolls < dice.matches_below
        pairs = rolls < dice.pairs_below
        is_marked = rolls < dice.marked_below
        passes = ~scored
        if playing is not None:
            for flags in (scored, pairs, is_marked, passes):
                flags &= playing
        # The bands are nested (a mini is also below `pairs_below`), so each adds only its extra points.
        points = pairs.astype(first.dtype)
        if dice.pair_points != 2:
            points *= dice.pair_points - 1
        points += scored
        if dice.minis_below > dice.marked_below:
            minis = rolls < dice.minis_below
            if playing is not None:
                minis &= playing
            points += minis * first.dtype.type(dice.mini_points - dice.pair_points)

        at = is_marked.nonzero()[0]
        which = rolls[at] // _BAND
        marks = dice.marks.take(which)
        points[at] = dice.points.take(which)
        passes[at] = dice.ends_turn.take(which)
        if len(noted := (marks & self.marks.wanted).nonzero()[0]):
            where = at[noted]
            when = np.full(len(where), roll_number) if isinstance(roll_number, int) else roll_number[where]
            self.marks.found.append((self.ids[where], turns[where] & 3, marks[noted], when))
        if len(wiped_out := at[marks & WIPEOUT > 0]):
            self.state[turns[wiped_out] & 1, wiped_out] = 0

        # The second team rolls on odd turns. Multiplying by that bit shares out the points without a branch.
        to_second = points * (turns & 1)
        second += to_second
        points -= to_second
        first += points
        turns += passes
        buncos: Array = at[marks & BUNCO > 0]
        return buncos
