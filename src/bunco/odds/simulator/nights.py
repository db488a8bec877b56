"""From rounds to nights: who sat where, and what each player ends up with."""

import numpy as np

from bunco.game.guests.players import person_id
from bunco.game.seats.ladder import destinations, pods
from bunco.game.seats.partners.seating import first_seating
from bunco.game.seats.seating import is_ghost
from bunco.odds.simulator.prizes import Totals, judge
from bunco.odds.simulator.rounds import Played, Room, play_sets
from bunco.odds.simulator.tables import BUNCO, MINI, TAKES_TRAVELER, WIPEOUT, Array

_GHOST_PAIR_COST = 10_000


def play_nights(room: Room, nights: int, rng: np.random.Generator) -> dict[str, Array]:
    """Each figure, for each night."""
    rules = room.rules
    kinds = {prize.kind for prize in rules.prizes}
    wanted = BUNCO | TAKES_TRAVELER | WIPEOUT
    if "most_minis" in kinds or ("champion" in kinds and rules.champion.minis > 0):
        wanted |= MINI
    played = play_sets(room, nights, rng, wanted)
    # The app shares out who rolls first. Here each table is turned at random, which is as fair on average.
    turned = rng.integers(0, 4, played.second_won.shape, np.uint8)
    second_won = played.second_won ^ (turned & 1).view(bool)
    seats, partners = _seatings(room, second_won, turned > 1)
    at, _, kind, _ = played.marks
    return {
        "rolls_per_night": played.rolls.sum(axis=(0, 1)),
        "buncos_per_night": np.bincount(at[kind & BUNCO > 0] % nights, minlength=nights),
        "head_rolls_per_round": played.rolls_to_the_bell.mean(axis=0),
        "roll_offs_per_night": played.rolled_off.sum(axis=(0, 1)),
        "partners_per_player": partners,
        **judge(rules, _totals(room, played, seats, turned, second_won), rng),
    }


def _seatings(room: Room, second_won: Array, coin: Array) -> tuple[Array, Array]:
    """Who is in each seat, by table, round and night; and how many partners each night's average player had.

    People are numbered from 0, and every ghost is the one number after them.
    """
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

    arriving, keeps_partners = _arrivals(room)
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
            a, c = first_members[arriving]
            b, d = second_members[arriving]
            # Split them in the way that repeats fewer partners. The coin decides when both ways are equal.
            one_way = repeat_cost(a, c, b, d)
            other_way = repeat_cost(a, d, b, c)
            splits_other_way = one_way + coin[:, round] > other_way
            splits_other_way[keeps_partners] = False
            c, d = _swapped(c, d, splits_other_way)
            b[keeps_partners], c[keeps_partners] = c[keeps_partners], b[keeps_partners]
            seats[:, :, round + 1] = a, b, c, d
    return seats, 2 * np.count_nonzero(times[:, :ghost, :ghost], axis=(1, 2)) / room.people


def _swapped(one: Array, other: Array, where: Array) -> tuple[Array, Array]:
    # Arithmetic is several times as fast as np.where here, because the processor cannot predict the branch.
    step = (other - one) * where
    return one + step, other - step


def _arrivals(room: Room) -> tuple[Array, list[int]]:
    """The two teams that come to each table, as rows of all the winners followed by all the losers.

    Also the tables, numbered from 0, at which teams stay together.
    """
    coming: list[list[int]] = [[] for _ in range(room.tables)]
    ladders = pods(room.tables, room.rules.pod_tables)
    for pod in ladders:
        for table in pod:
            for lost, to in enumerate(destinations(table, pod, room.rules.rotation)):
                coming[to - 1].append(lost * room.tables + table - 1)
    return np.array(coming).T, [pod[0] - 1 for pod in ladders if room.rules.head_keeps_partners]


def _totals(room: Room, played: Played, seats: Array, turned: Array, second_won: Array) -> Totals:
    rules = room.rules
    ghost = room.people
    nights = seats.shape[-1]
    night = np.arange(nights)

    def sum_by_player(players: Array, nights_of: Array, weights: Array | None = None) -> Array:
        cells = (players.astype(np.intp) * nights + nights_of).ravel()
        sums = np.bincount(cells, None if weights is None else weights.ravel(), (ghost + 1) * nights)
        return sums.astype(np.int64).reshape(-1, nights)[:ghost]

    # The winners are a and c, and the losers b and d.
    a, b = _swapped(seats[0], seats[1], second_won)
    c, d = _swapped(seats[2], seats[3], second_won)
    wins = sum_by_player(a, night) + sum_by_player(c, night)
    penalties = points = np.zeros_like(wins)
    if rules.losing_score:
        penalties = sum_by_player(b, night, ~played.rolled_off) + sum_by_player(d, night, ~played.rolled_off)
    if rules.needs_points or rules.prize_tie == "countback":
        scores = _swapped(played.points[0], played.points[1], turned & 1)
        points = np.sum([sum_by_player(seats[seat], night, scores[seat % 2]) for seat in range(4)], axis=0)

    at, seat, kind, when = played.marks
    seat = (seat + turned.ravel()[at]) & 3
    chairs = seats.reshape(4, -1)
    roller = chairs[seat, at]
    of_night = at % nights
    if rules.ghost_credit:
        roller = np.where(roller == ghost, chairs[seat ^ 2, at], roller)
    buncos, minis, wipeouts = (
        sum_by_player(roller[kind & m > 0], of_night[kind & m > 0]) for m in (BUNCO, MINI, WIPEOUT)
    )

    # Pack each claim on the traveler into one number (round, roll, roller), so the largest is the last.
    takes = (kind & TAKES_TRAVELER > 0) & (roller != ghost)
    round = at[takes].astype(np.int64) // nights % rules.rounds
    latest = np.full(nights, -1)
    np.maximum.at(
        latest, of_night[takes], (round << 42) + (when[takes].astype(np.int64) << 10) + roller[takes]
    )
    holds = (latest >= 0) & (latest % 2**10 == np.arange(ghost)[:, None])
    return Totals(wins, rules.rounds - wins, penalties, buncos, minis, wipeouts, points, holds)
