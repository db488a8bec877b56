"""Who sat where, when each plays for herself. A smaller table's spare seat counts as a ghost's."""

from collections import defaultdict
from functools import partial

import numpy as np

from bunco.game.seats.ladder import rotation_after
from bunco.game.seats.solo.rehearsal import destinations_by_place
from bunco.odds.simulator.rounds import Played, Room
from bunco.odds.simulator.seated import Seated, points_matter, sum_by_player
from bunco.odds.simulator.tables import Array


def seated(room: Room, played: Played) -> Seated:
    seats = _seatings(room, played)
    total = partial(sum_by_player, room.people, played.nights, seats, np.arange(played.nights))
    wins = total(played.won)
    at, seat, _, _ = played.marks
    return Seated(
        seats,
        rollers=seats.reshape(len(seats), -1)[seat, at],
        partners=np.zeros(played.nights),
        wins=wins,
        penalties=total(~played.won & ~played.rolled_off) if room.rules.losing_score else np.zeros_like(wins),
        points=total(played.points) if points_matter(room.rules) else np.zeros_like(wins),
    )


def _seatings(room: Room, played: Played) -> Array:
    sizes = np.array(room.sizes)[:, None]
    chairs = np.arange(sizes.max())[:, None, None]
    night = np.arange(played.nights)
    first = np.where(chairs < sizes, sizes.cumsum()[:, None] - sizes + chairs, room.people)
    now = first.repeat(played.nights, axis=2)
    seats = np.empty(played.won.shape, np.int16)
    rolled_first, rounds_here = np.zeros((2, room.people + 1, played.nights), np.int64)
    rolled_first[room.people] = room.rules.rounds + 1
    from_place, from_table = _arrivals(room)

    for round in range(room.rules.rounds):
        seats[:, :, round] = now
        rolled_first[now[0], night] += 1
        rounds_here[now, night] += 1
        if rotation_after(round + 1, room.rules) != "none":
            # Among equals, whoever has been here longest is put at the end that leaves.
            won = played.won[:, :, round]
            seniority = rounds_here[now, night] * len(chairs) - chairs
            keys = (np.where(won, -seniority, seniority), -played.ranks[:, :, round], ~won, chairs >= sizes)
            order = np.lexsort(np.broadcast_arrays(*keys), axis=0)
            arriving = np.take_along_axis(now, order, axis=0)[from_place, from_table]
            rounds_here[arriving[from_table != np.arange(room.tables)], night] = 0
            np.put_along_axis(now, order, arriving, axis=0)
        # Each table is turned so that whoever has least often rolled first does so now.
        turn = rolled_first[now, night].argmin(axis=0)
        now = np.take_along_axis(now, np.where(chairs < sizes, (chairs + turn) % sizes, chairs), axis=0)
    return seats


def _arrivals(room: Room) -> tuple[Array, Array]:
    """For each place at each table, the place and the table of whoever takes that chair."""
    from_place, from_table = np.indices((max(room.sizes), room.tables))
    leaving, coming = defaultdict(list), defaultdict(list)
    for table, going_to in enumerate(destinations_by_place(room.sizes, room.rules)):
        for place, number in enumerate(going_to):
            if number - 1 != table:
                leaving[table].append(place)
                coming[number - 1].append((place, table))
    for table, places in leaving.items():
        from_place[places, table], from_table[places, table] = np.array(coming[table]).T
    return from_place, from_table
