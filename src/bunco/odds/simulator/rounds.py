"""Rounds, from the first roll to each table's winner. Who sits where makes no difference to them."""

from dataclasses import dataclass
from math import ceil

import numpy as np

from bunco.game.guests.players import MAX_PLAYERS, MIN_PLAYERS
from bunco.game.rules.house_rules import Rules
from bunco.game.seats.ladder import pods
from bunco.game.seats.partners.seating import tables_for
from bunco.odds.exact import endless, longest_mean_round
from bunco.odds.simulator.tables import BUNCO, Array, Dice, Marks, Tables
from bunco.odds.support import Model, check_supported
from bunco.refusals import Malformed, check_range

_NEVER = 2**31 - 1


@dataclass(frozen=True)
class Room:
    rules: Rules
    people: int
    timer_rolls: int
    usual_rolls: float

    @classmethod
    def of(cls, rules: Rules, people: int, seconds_a_roll: float, model: Model = Model.SIMULATOR) -> "Room":
        """A room that `model` can play, or `Malformed`."""
        check_supported(model, rules)
        check_range("The number of players", people, MIN_PLAYERS, MAX_PLAYERS)
        if not rules.round_seconds and (why := endless(rules)):
            raise Malformed(why)
        timer_rolls = ceil(rules.round_seconds / seconds_a_roll) or _NEVER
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


def play_sets(room: Room, nights: int, luck: np.random.Generator, wanted: int = BUNCO) -> Played:
    """Every round of these nights. Tables roll in step, so all have had as many rolls at the bell."""
    rules, marks = room.rules, Marks(wanted)
    shape = (room.tables, rules.rounds, nights)
    ids = np.arange(np.prod(shape), dtype=np.int32).reshape(shape)
    modest = room.usual_rolls < 200 and max(rules.bunco_points, rules.mini_points, rules.pair_points) <= 50
    state = np.zeros((3, ids.size), np.int16 if modest else np.int32)
    rolls, to_the_bell = np.zeros((2, ids.size), np.int32)
    rolled_off = np.zeros(ids.size, bool)

    for target, rounds in _rounds_alike(rules).items():
        everywhere = Tables(ids.ravel(), state, Dice(rules, target, luck, wanted), marks)
        these = ids[:, rounds].reshape(room.tables, -1)
        rang = _until_the_bell(everywhere, these, room, rolls)
        to_the_bell[these[0]] = rolls[these[0]]
        if rules.after_bell != "stop":
            others = these.ravel()[~rang[these.ravel()]]
            next_turn = state[Tables.TURNS].take(others) + 1
            _take_turns(
                everywhere, others, np.maximum(next_turn, 4 * (rules.after_bell == "everyone_rolls")), rolls
            )
        level = these.ravel()[(state[0] == state[1]).take(these.ravel())]
        rolled_off[level] = True
        while rules.tie == "lap" and len(level):
            _take_turns(everywhere, level, state[Tables.TURNS, level] + 4, rolls)
            level = level[state[0, level] == state[1, level]]

    second_won = state[1] > state[0]
    still_level = (state[0] == state[1]).nonzero()[0]
    second_won[still_level] = luck.random(len(still_level)) < 0.5  # the highest die is an even chance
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


def _until_the_bell(everywhere: Tables, ids: Array, room: Room, rolls: Array) -> Array:
    """Plays the tables in `ids`, a row for each table in the room. Returns which of all tables rang."""
    rang, rules = np.zeros(len(rolls), bool), room.rules
    if rules.bell == "any":
        _race(everywhere, ids, room, rolls, rang)
        return rang
    if rules.bell == "host":
        rolls[ids], followers = room.timer_rolls, ids
    else:
        ladders = pods(room.tables, rules.pod_tables if rules.bell == "pod" else 0)
        _race(everywhere, ids[[pod[0] - 1 for pod in ladders]].reshape(1, -1), room, rolls, rang)
        pairs = np.array([(table - 1, pod[0] - 1) for pod in ladders for table in pod[1:]], int).reshape(
            -1, 2
        )
        followers = ids[pairs[:, 0]]
        rolls[followers] = rolls[ids[pairs[:, 1]]]
    _roll_so_often(everywhere, followers.ravel(), rolls)
    return rang


def _race(everywhere: Tables, ids: Array, room: Room, rolls: Array, rang: Array) -> None:
    """Each column of `ids` is tables that share a bell, and any of them may ring it."""
    sharing, rules, roll_number = len(ids), room.rules, 0
    tables = everywhere.part(ids.ravel())
    while count := len(tables.ids):
        racing, made, rings = np.ones(count, bool), np.zeros(count, np.int16), np.zeros(count, bool)
        # Setting the finished ones aside costs about as much as a few rolls, so it waits until many are.
        for _ in range(min(room.timer_rolls - roll_number, 30_000)):
            roll_number += 1
            made += racing
            buncos = tables.roll(count, roll_number, racing)
            rings |= np.maximum(tables.state[0], tables.state[1]) >= rules.goal
            rings[buncos] |= rules.bunco_rings
            racing = ~rings if sharing == 1 else np.tile(~rings.reshape(sharing, -1).any(axis=0), sharing)
            if np.count_nonzero(racing) <= (count * 0.6 if count > 2000 else 0):
                break
        racing &= roll_number < room.timer_rolls
        finished = (~racing).nonzero()[0]
        done = _put_back(everywhere, tables, finished)
        rolls[done], rang[done] = (
            made.take(finished).astype(np.int32) + (roll_number - int(made.max())),
            rings.take(finished),
        )
        tables = tables.part(racing.nonzero()[0])


def _roll_so_often(everywhere: Tables, ids: Array, rolls: Array) -> None:
    """With the longest rounds first, those still playing are always the first so many."""
    needed = rolls.take(ids)
    longest = int(needed.max(initial=0))
    order = (longest - needed).astype(np.uint16 if longest < 2**16 else np.int32).argsort(kind="stable")
    tables = everywhere.part(ids.take(order))
    finished = np.bincount(needed, minlength=longest + 1).cumsum()
    for roll in range(longest):
        tables.roll(len(ids) - int(finished[roll]), roll + 1)
    _put_back(everywhere, tables, slice(None))


def _take_turns(everywhere: Tables, ids: Array, until_turn: Array, rolls: Array) -> None:
    tables, made = everywhere.part(ids), rolls.take(ids)
    while len(tables.ids):
        playing = np.ones(len(tables.ids), bool)
        for _ in range(4):
            made += playing
            tables.roll(len(playing), made, playing)
            playing = tables.state[Tables.TURNS] < until_turn
        rolls[_put_back(everywhere, tables, slice(None))] = made
        going_on = playing.nonzero()[0]
        tables, made, until_turn = tables.part(going_on), made.take(going_on), until_turn.take(going_on)


def _put_back(everywhere: Tables, tables: Tables, columns: Array | slice) -> Array:
    ids: Array = tables.ids[columns].astype(np.intp)
    for whole, part in zip(everywhere.state, tables.state, strict=True):
        whole[ids] = part[columns]
    return ids
