"""Who sat where, and with whom, when people play with partners."""

from functools import partial

import numpy as np

from bunco.game.guests.players import person_id
from bunco.game.rules.house_rules import Rotation
from bunco.game.seats.ladder import destinations, pods, rotation_after
from bunco.game.seats.partners.seating import first_seating
from bunco.game.seats.seating import is_ghost
from bunco.odds.simulator.rounds import Played, Room
from bunco.odds.simulator.seated import Seated, points_matter, sum_by_player
from bunco.odds.simulator.tables import Array

_GHOST_PAIR_COST = 10_000


def seated(room: Room, played: Played, rng: np.random.Generator) -> Seated:
    rules = room.rules
    # The app shares out who rolls first. Here each table is turned at random, which is as fair on average.
    turned = rng.integers(0, 4, played.rolls.shape, np.uint8)
    second_won = played.won[1] ^ (turned & 1).view(bool)
    seats, partners = _seatings(room, second_won, turned > 1)

    total = partial(sum_by_player, room.people, played.nights, nights_of=np.arange(played.nights))
    # The winners are a and c, and the losers b and d.
    a, b = _swapped(seats[0], seats[1], second_won)
    c, d = _swapped(seats[2], seats[3], second_won)
    wins = total(a) + total(c)
    penalties = points = np.zeros_like(wins)
    if rules.losing_score:
        penalties = total(b, weights=~played.rolled_off) + total(d, weights=~played.rolled_off)
    if points_matter(rules):
        scores = _swapped(played.points[0], played.points[1], turned & 1)
        points = np.sum([total(seats[seat], weights=scores[seat % 2]) for seat in range(4)], axis=0)

    at, seat, _, _ = played.marks
    seat = (seat + turned.ravel()[at]) & 3
    chairs = seats.reshape(4, -1)
    rollers = chairs[seat, at]
    if rules.ghost_credit:
        rollers = np.where(rollers == room.people, chairs[seat ^ 2, at], rollers)
    return Seated(seats, rollers, partners, wins, penalties, points)


def _seatings(room: Room, second_won: Array, coin: Array) -> tuple[Array, Array]:
    """The `seats` and the `partners` of `Seated`."""
    rules = room.rules
    tables, rounds, nights = second_won.shape
    ghost = room.people
    ids = {person_id(number + 1): number for number in range(room.people)}
    seats = np.empty((4, tables, rounds, nights), np.int16)
    first = [
        [ghost if is_ghost(player) else ids[player] for player in table] for table in first_seating(list(ids))
    ]
    seats[:, :, 0] = np.array(first).T[:, :, None]

    size = ghost + 1
    times = np.zeros((nights, size, size), np.uint8)
    counts = times.reshape(-1)
    base = np.arange(nights) * size**2

    def pair_index(one: Array, other: Array) -> Array:
        return np.asarray(base + (np.minimum(one, other).astype(np.intp) * size + np.maximum(one, other)))

    def repeat_cost(a: Array, b: Array, c: Array, d: Array) -> Array:
        """How often a has partnered b, and c has partnered d. Two ghosts as partners outweigh any count."""
        ghosts = (np.minimum(a, b) == ghost) | (np.minimum(c, d) == ghost)
        return np.asarray(
            counts.take(pair_index(a, b)).astype(np.int16)
            + counts.take(pair_index(c, d))
            + ghosts * np.int16(_GHOST_PAIR_COST)
        )

    arrivals = {rotation: _arrivals(room, rotation) for rotation in (rules.rotation, "none")}
    keeps_partners = [pod[0] - 1 for pod in pods(tables, rules.pod_tables) if rules.head_keeps_partners]
    for round in range(rounds):
        a, b, c, d = seats[:, :, round]
        counts[pair_index(a, c)] += 1
        counts[pair_index(b, d)] += 1
        if round + 1 < rounds:
            # Put the winners in a and c, and the losers in b and d.
            a, b = _swapped(a, b, second_won[:, round])
            c, d = _swapped(c, d, second_won[:, round])
            # Move the teams. One old team arrives as a and b, and the other as c and d.
            first_members = np.concatenate([a, b])
            second_members = np.concatenate([c, d])
            arriving = arrivals[rotation_after(round + 1, rules)]
            a, c = first_members[arriving]
            b, d = second_members[arriving]
            # Split them in the way that repeats fewer partners. The coin decides when both ways are equal.
            one_way = repeat_cost(a, c, b, d)
            other_way = repeat_cost(a, d, b, c)
            splits_other_way = one_way + coin[:, round] > other_way
            splits_other_way[keeps_partners] = False
            together: Array | list[int] = keeps_partners
            if rules.ghost_keeps_partner:
                together = np.max([a, b, c, d], axis=0) == ghost
                together[keeps_partners] = True
                splits_other_way[together] = False
            c, d = _swapped(c, d, splits_other_way)
            b[together], c[together] = c[together], b[together]
            seats[:, :, round + 1] = a, b, c, d
    return seats, 2 * np.count_nonzero(times[:, :ghost, :ghost], axis=(1, 2)) / room.people


def _swapped(one: Array, other: Array, where: Array) -> tuple[Array, Array]:
    # Arithmetic is several times as fast as np.where here, because the processor cannot predict the branch.
    step = (other - one) * where
    return one + step, other - step


def _arrivals(room: Room, rotation: Rotation) -> Array:
    """The two teams that come to each table, as rows of all the winners followed by all the losers."""
    coming: list[list[int]] = [[] for _ in range(room.tables)]
    for pod in pods(room.tables, room.rules.pod_tables):
        for table in pod:
            for lost, to in enumerate(destinations(table, pod, rotation)):
                coming[to - 1].append(lost * room.tables + table - 1)
    return np.array(coming).T
