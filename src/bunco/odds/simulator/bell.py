"""Rolling until the bell. Tables roll in step, so all that hear it have had as many rolls."""

from itertools import groupby

import numpy as np

from bunco.game.seats.ladder import pods
from bunco.odds.simulator.tables import BUNCO, WINNING_BUNCO, Array, Tables


def until_the_bell(all_tables: Tables, ids: Array, timer_rolls: int, rolls: Array) -> Array:
    """Plays the tables in `ids`, a row for each table in the room. Returns which of all tables rang."""
    rules = all_tables.dice.rules
    rang = np.zeros(len(rolls), bool)
    ladders = pods(len(ids), rules.pod_tables if rules.bell == "pod" else 0)
    marks_before = len(all_tables.marks.found)
    if rules.bell == "any" or rules.any_bunco_rings:
        for size, alike in groupby(ladders, key=len):
            in_earshot = ids[np.array(list(alike)).T - 1].reshape(size, -1)
            _race(all_tables, in_earshot, timer_rolls, rolls, rang)
    elif rules.bell == "host":
        rolls[ids] = timer_rolls
        _roll_fixed_counts(all_tables, ids.ravel(), rolls)
    else:
        _race(all_tables, ids[[pod[0] - 1 for pod in ladders]].reshape(1, -1), timer_rolls, rolls, rang)
        follower_and_head = [(table - 1, pod[0] - 1) for pod in ladders for table in pod[1:]]
        pairs = np.array(follower_and_head, int).reshape(-1, 2)
        followers = ids[pairs[:, 0]]
        rolls[followers] = rolls[ids[pairs[:, 1]]]
        _roll_fixed_counts(all_tables, followers.ravel(), rolls)
    if rules.bunco_wins:
        # A table that a bunco stopped has had fewer rolls than its neighbours.
        for at, _, kind, when in all_tables.marks.found[marks_before:]:
            rolls[at[kind & BUNCO > 0]] = when[kind & BUNCO > 0]
    return rang


def _race(all_tables: Tables, ids: Array, timer_rolls: int, rolls: Array, rang: Array) -> None:
    """Each column of `ids` is tables that share a bell. The first has it, and the others may ring it too."""
    rules = all_tables.dice.rules
    tables_per_bell = len(ids)
    goal = rules.goal if rules.the_goal_rings else WINNING_BUNCO
    bunco_rings = rules.a_bunco_rings
    roll_number = 0
    tables = all_tables.part(ids.ravel())
    while count := len(tables.ids):
        racing = np.ones(count, bool)
        rolls_made = np.zeros(count, np.int16)
        rings = np.zeros(count, bool)
        with_a_bell = slice(count if rules.bell == "any" else count // tables_per_bell)
        # Drop finished tables from the arrays only once there are many: it costs as much as a few rolls.
        for _ in range(min(timer_rolls - roll_number, 30_000)):
            roll_number += 1
            rolls_made += racing
            buncos = tables.roll(count, roll_number, racing)
            rings[with_a_bell] |= tables.top_scores(with_a_bell) >= goal
            rings[buncos] |= bunco_rings
            if tables_per_bell == 1:
                racing = ~rings
            else:
                racing = np.tile(~rings.reshape(tables_per_bell, -1).any(axis=0), tables_per_bell)
            if np.count_nonzero(racing) <= (count * 0.6 if count > 2000 else 0):
                break
        racing &= roll_number < timer_rolls
        finished = (~racing).nonzero()[0]
        done = all_tables.write_back(tables, finished)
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
    all_tables.write_back(tables, slice(None))
