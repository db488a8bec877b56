"""Very many tables at once, each rolling once a step. This is where nearly all the time goes.

Ordinary rolls are scored with comparisons and sums over whole arrays, which a processor does many at a
time. Only the few rolls that leave a mark are looked up one by one.
"""

from dataclasses import dataclass, field, replace
from typing import Any, Self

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

TURNS = -1
"""The row of `Tables.state` that counts the turns. Those before it are the sides' points."""
WINNING_BUNCO = 2**29
"""Where a bunco wins, it is worth this much more until the winners are known. No goal is as high."""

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
            if s.mark == "mini"
            and s.points == rules.mini_points
            and not (wanted & MINI or s.takes_traveler or s.ends_turn)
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
        self.points: Array = np.array([score.points for score in marked], np.int16)
        if rules.bunco_wins:
            self.points = self.points + np.int32(WINNING_BUNCO) * (self.marks & BUNCO > 0)
        self.ends_turn = np.array([score.ends_turn for score in marked])
        self.rules = rules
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


@dataclass(frozen=True)
class Tables:
    """Tables of two teams. `state` has a column for each, and `ids` says which table that is."""

    ids: Array
    state: Array
    dice: Dice
    marks: Marks

    @property
    def points(self) -> Array:
        return self.state[:TURNS]

    def part(self, columns: Array) -> Self:
        return replace(self, ids=self.ids.take(columns), state=self.state.take(columns, axis=1))

    def write_back(self, part: Self, columns: Array | slice) -> Array:
        """Copies these columns of a part back into the whole, and returns their ids."""
        ids: Array = part.ids[columns].astype(np.intp)
        for whole_row, row in zip(self.state, part.state, strict=True):
            whole_row[ids] = row[columns]
        return ids

    def seats_at(self, columns: Array | slice) -> Any:
        return 4

    def top_scores(self, columns: slice) -> Array:
        return np.asarray(np.maximum(self.state[0, columns], self.state[1, columns]))

    def forget_winning_buncos(self, columns: Array | slice) -> None:
        if self.dice.rules.bunco_wins:
            self.points[:, columns] %= WINNING_BUNCO

    def take_turns(self, ids: Array, until_turn: Array, rolls: Array) -> None:
        tables = self.part(ids)
        rolls_made = rolls.take(ids)
        while count := len(tables.ids):
            playing = tables._unless_stopped(count, np.ones(count, bool))
            for _ in range(4):
                rolls_made += playing
                tables.roll(count, rolls_made, playing)
                playing = tables._unless_stopped(count, tables.state[TURNS] < until_turn)
            rolls[self.write_back(tables, slice(None))] = rolls_made
            going_on = playing.nonzero()[0]
            tables = tables.part(going_on)
            rolls_made = rolls_made.take(going_on)
            until_turn = until_turn.take(going_on)

    def roll(self, count: int, roll_number: int | Array, playing: Array | None = None) -> Array:
        """One roll at each of the first `count` tables, if it is `playing`. Returns where buncos fell."""
        dice = self.dice
        turns = self.state[TURNS, :count]
        if dice.rules.bunco_wins:
            playing = self._unless_stopped(count, np.ones(count, bool) if playing is None else playing)
        rolls = dice.roll(count)
        scored = rolls < dice.matches_below
        pairs = rolls < dice.pairs_below
        is_marked = rolls < dice.marked_below
        passes = ~scored
        if playing is not None:
            for flags in (scored, pairs, is_marked, passes):
                flags &= playing
        # The bands are nested (a mini is also below `pairs_below`), so each adds only its extra points.
        points = pairs.astype(turns.dtype)
        if dice.pair_points != 2:
            points *= dice.pair_points - 1
        points += scored
        if dice.minis_below > dice.marked_below:
            minis = rolls < dice.minis_below
            if playing is not None:
                minis &= playing
            points += minis * turns.dtype.type(dice.mini_points - dice.pair_points)

        at = is_marked.nonzero()[0]
        which = rolls[at] // _BAND
        marks = dice.marks.take(which)
        points[at] = dice.points.take(which)
        passes[at] = dice.ends_turn.take(which)
        if len(noted := (marks & self.marks.wanted).nonzero()[0]):
            where = at[noted]
            when = np.full(len(where), roll_number) if isinstance(roll_number, int) else roll_number[where]
            self.marks.found.append((self.ids[where], self._seat_rolling(where), marks[noted], when))
        if len(wiped_out := at[marks & WIPEOUT > 0]):
            self.state[self._side_rolling(wiped_out), wiped_out] = 0

        self._add_points(points)
        turns += passes
        buncos: Array = at[marks & BUNCO > 0]
        if dice.rules.grab_points:
            for _die in range(3):
                self.state[self._random_sides(buncos), buncos] += dice.rules.grab_points
        return buncos

    def _unless_stopped(self, count: int, playing: Array) -> Array:
        if not self.dice.rules.bunco_wins:
            return playing
        return np.asarray(playing & (self.top_scores(slice(count)) < WINNING_BUNCO))

    def _seat_rolling(self, columns: Array) -> Array:
        return np.asarray(self.state[TURNS, columns] & 3)

    def _side_rolling(self, columns: Array) -> Array:
        return np.asarray(self.state[TURNS, columns] & 1)

    def _random_sides(self, columns: Array) -> Array:
        return self.dice.rng.integers(2, size=len(columns))

    def _add_points(self, points: Array) -> None:
        first, second, turns = self.state[:, : len(points)]
        # The second team rolls on odd turns. Multiplying by that bit shares out the points without a branch.
        to_second = points * (turns & 1)
        second += to_second
        points -= to_second
        first += points


@dataclass(frozen=True)
class SoloTables(Tables):
    """Tables at which every seat is a side. A smaller table leaves its last row of points at 0."""

    seats: Array

    def part(self, columns: Array) -> Self:
        return replace(super().part(columns), seats=self.seats.take(columns))

    def seats_at(self, columns: Array | slice) -> Any:
        return self.seats[columns]

    def top_scores(self, columns: slice) -> Array:
        return np.asarray(self.points[:, columns].max(axis=0))

    def _seat_rolling(self, columns: Array) -> Array:
        return np.asarray(self.state[TURNS, columns] % self.seats[columns])

    def _side_rolling(self, columns: Array) -> Array:
        return self._seat_rolling(columns)

    def _random_sides(self, columns: Array) -> Array:
        return np.asarray(self.dice.rng.integers(self.seats[columns]))

    def _add_points(self, points: Array) -> None:
        count = len(points)
        rolling = self.state[TURNS, :count] % self.seats[:count]
        for seat, hers in enumerate(self.points[:, :count]):
            hers += points * (rolling == seat)
