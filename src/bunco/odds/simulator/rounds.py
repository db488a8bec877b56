"""Rounds, from the first roll to each table's winner. Who sits where makes no difference to them."""

from dataclasses import dataclass
from math import ceil

import numpy as np

from bunco.game.guests.players import MAX_PLAYERS, MIN_PLAYERS
from bunco.game.rules.house_rules import Rules
from bunco.game.seats.ladder import pods
from bunco.game.seats.partners.seating import tables_for
from bunco.odds.exact import longest_mean_round, why_endless
from bunco.odds.simulator.tables import BUNCO, Array, Dice, Marks, Tables
from bunco.odds.support import Model, check_supported
from bunco.refusals import Malformed, check_range

_NO_TIMER = 2**31 - 1


@dataclass(frozen=True)
class Room:
    """The rules and the people to simulate. Time is counted in rolls."""

    rules: Rules
    people: int
    timer_rolls: int
    """The rolls that a table makes before the timer rings."""
    usual_rolls: float
    """About how many rolls a round takes, for sizing batches and arrays."""

    @classmethod
    def of(cls, rules: Rules, people: int, seconds_a_roll: float, model: Model = Model.SIMULATOR) -> "Room":
        """A room that `model` can play, or `Malformed`."""
        check_supported(model, rules)
        check_range("The number of players", people, MIN_PLAYERS, MAX_PLAYERS)
        if not rules.round_seconds and (why := why_endless(rules)):
            raise Malformed(why)
        timer_rolls = ceil(rules.round_seconds / seconds_a_roll) or _NO_TIMER
        return cls(rules, people, timer_rolls, min(longest_mean_round(rules), timer_rolls))

    @property
    def tables(self) -> int:
        return tables_for(self.people)


@dataclass(frozen=True)
class Played:
    """Arrays by table, round and night. A mark has a place in them, a seat, a kind and a roll number."""

    points: Array
    second_won: Array
    rolled_off: Array
    rolls: Array
    rolls_to_the_bell: Array
    marks: tuple[Array, Array, Array, Array]


def play_sets(room: Room, nights: int, rng: np.random.Generator, wanted: int = BUNCO) -> Played:
    """Every round of these nights. Tables roll in step, so all have had as many rolls at the bell."""
    rules = room.rules
    marks = Marks(wanted)
    shape = (room.tables, rules.rounds, nights)
    ids = np.arange(np.prod(shape), dtype=np.int32).reshape(shape)
    fits_int16 = (
        room.usual_rolls < 200 and max(rules.bunco_points, rules.mini_points, rules.pair_points) <= 50
    )
    state = np.zeros((3, ids.size), np.int16 if fits_int16 else np.int32)
    rolls, to_the_bell = np.zeros((2, ids.size), np.int32)
    rolled_off = np.zeros(ids.size, bool)

    for target, rounds in _rounds_alike(rules).items():
        all_tables = Tables(ids.ravel(), state, Dice(rules, target, rng, wanted), marks)
        group = ids[:, rounds].reshape(room.tables, -1)
        rang = _until_the_bell(all_tables, group, room, rolls)
        to_the_bell[group[0]] = rolls[group[0]]
        if rules.after_bell != "stop":
            others = group.ravel()[~rang[group.ravel()]]
            until_turn = state[Tables.TURNS].take(others) + 1
            if rules.after_bell == "everyone_rolls":
                until_turn = np.maximum(until_turn, 4)
            _take_turns(all_tables, others, until_turn, rolls)
        level = group.ravel()[(state[0] == state[1]).take(group.ravel())]
        rolled_off[level] = True
        while rules.tie == "lap" and len(level):
            _take_turns(all_tables, level, state[Tables.TURNS, level] + 4, rolls)
            level = level[state[0, level] == state[1, level]]

    second_won = state[1] > state[0]
    still_level = (state[0] == state[1]).nonzero()[0]
    # Toss a coin for a high-die roll-off, which is an even chance.
    second_won[still_level] = rng.random(len(still_level)) < 0.5
    at, seat, kind, when = (
        (np.concatenate(part) for part in zip(*marks.found, strict=True))
        if marks.found
        else np.zeros((4, 0), int)
    )
    return Played(
        state[:2].reshape(2, *shape),
        second_won.reshape(shape),
        rolled_off.reshape(shape),
        rolls.reshape(shape),
        to_the_bell.reshape(shape)[0],
        (at, seat, kind, when),
    )


def _rounds_alike(rules: Rules) -> dict[int, list[int]]:
    """Rounds that can be played together, under one of their targets."""
    chosen = rules.traveler if isinstance(rules.traveler, tuple) else ()
    groups: dict[object, list[int]] = {}
    for round in range(rules.rounds):
        target = rules.target(round + 1)
        groups.setdefault((rules.wipeout and target == 1, chosen.count(target)), []).append(round)
    return {rules.target(rounds[0] + 1): rounds for rounds in groups.values()}


def _until_the_bell(all_tables: Tables, ids: Array, room: Room, rolls: Array) -> Array:
    """Plays the tables in `ids`, a row for each table in the room. Returns which of all tables rang."""
    rules = room.rules
    rang = np.zeros(len(rolls), bool)
    if rules.bell == "any":
        _race(all_tables, ids, room, rolls, rang)
        return rang
    if rules.bell == "host":
        rolls[ids] = room.timer_rolls
        followers = ids
    else:
        ladders = pods(room.tables, rules.pod_tables if rules.bell == "pod" else 0)
        _race(all_tables, ids[[pod[0] - 1 for pod in ladders]].reshape(1, -1), room, rolls, rang)
        follower_and_head = [(table - 1, pod[0] - 1) for pod in ladders for table in pod[1:]]
        pairs = np.array(follower_and_head, int).reshape(-1, 2)
        followers = ids[pairs[:, 0]]
        rolls[followers] = rolls[ids[pairs[:, 1]]]
    _roll_fixed_counts(all_tables, followers.ravel(), rolls)
    return rang


def _race(all_tables: Tables, ids: Array, room: Room, rolls: Array, rang: Array) -> None:
    """Rolls until the bell. Each column of `ids` is tables that share a bell, and any of them may ring it."""
    rules = room.rules
    tables_per_bell = len(ids)
    roll_number = 0
    tables = all_tables.part(ids.ravel())
    while count := len(tables.ids):
        racing = np.ones(count, bool)
        rolls_made = np.zeros(count, np.int16)
        rings = np.zeros(count, bool)
        # Drop finished tables from the arrays only once there are many: it costs as much as a few rolls.
        for _ in range(min(room.timer_rolls - roll_number, 30_000)):
            roll_number += 1
            rolls_made += racing
            buncos = tables.roll(count, roll_number, racing)
            rings |= np.maximum(tables.state[0], tables.state[1]) >= rules.goal
            rings[buncos] |= rules.bunco_rings
            if tables_per_bell == 1:
                racing = ~rings
            else:
                racing = np.tile(~rings.reshape(tables_per_bell, -1).any(axis=0), tables_per_bell)
            if np.count_nonzero(racing) <= (count * 0.6 if count > 2000 else 0):
                break
        racing &= roll_number < room.timer_rolls
        finished = (~racing).nonzero()[0]
        done = _write_back(all_tables, tables, finished)
        rolls[done] = rolls_made.take(finished).astype(np.int32) + (roll_number - int(rolls_made.max()))
        rang[done] = rings.take(finished)
        tables = tables.part(racing.nonzero()[0])


def _roll_fixed_counts(all_tables: Tables, ids: Array, rolls: Array) -> None:
    """Rolls at each table as often as `rolls` says.

    The tables are sorted with the longest rounds first, so that those still playing are always a prefix.
    """
    needed = rolls.take(ids)
    longest = int(needed.max(initial=0))
    order = (longest - needed).astype(np.uint16 if longest < 2**16 else np.int32).argsort(kind="stable")
    tables = all_tables.part(ids.take(order))
    finished = np.bincount(needed, minlength=longest + 1).cumsum()
    for roll in range(longest):
        tables.roll(len(ids) - int(finished[roll]), roll + 1)
    _write_back(all_tables, tables, slice(None))


def _take_turns(all_tables: Tables, ids: Array, until_turn: Array, rolls: Array) -> None:
    tables = all_tables.part(ids)
    rolls_made = rolls.take(ids)
    while len(tables.ids):
        playing = np.ones(len(tables.ids), bool)
        for _ in range(4):
            rolls_made += playing
            tables.roll(len(playing), rolls_made, playing)
            playing = tables.state[Tables.TURNS] < until_turn
        rolls[_write_back(all_tables, tables, slice(None))] = rolls_made
        going_on = playing.nonzero()[0]
        tables = tables.part(going_on)
        rolls_made = rolls_made.take(going_on)
        until_turn = until_turn.take(going_on)


def _write_back(all_tables: Tables, tables: Tables, columns: Array | slice) -> Array:
    ids: Array = tables.ids[columns].astype(np.intp)
    for whole, part in zip(all_tables.state, tables.state, strict=True):
        whole[ids] = part[columns]
    return ids
