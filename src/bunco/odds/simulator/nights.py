"""From rounds to nights: who sat where, and what each player ends up with."""

import numpy as np

from bunco.game.guests.players import person_id
from bunco.game.seats.ladder import destinations, pods
from bunco.game.seats.partners.seating import first_seating
from bunco.game.seats.seating import is_ghost
from bunco.odds.simulator.prizes import Totals, judge
from bunco.odds.simulator.rounds import Played, Room, play_sets
from bunco.odds.simulator.tables import BUNCO, MINI, TAKES_TRAVELER, WIPEOUT, Array

_NEVER_PAIR = 10_000


def play_nights(room: Room, nights: int, luck: np.random.Generator) -> dict[str, Array]:
    """Each figure, for each night."""
    rules, kinds = room.rules, {prize.kind for prize in room.rules.prizes}
    minis_count = "most_minis" in kinds or ("champion" in kinds and rules.champion.minis > 0)
    played = play_sets(room, nights, luck, BUNCO | TAKES_TRAVELER | WIPEOUT | MINI * minis_count)
    # The app shares out who rolls first. Here each table is turned at random, which is as fair on average.
    turned = luck.integers(0, 4, played.second_won.shape, np.uint8)
    second_won = played.second_won ^ (turned & 1).view(bool)
    seats, partners = _seatings(room, second_won, turned > 1)
    at, _, kind, _ = played.marks
    return {
        "rolls_per_night": played.rolls.sum(axis=(0, 1)),
        "buncos_per_night": np.bincount(at[kind & BUNCO > 0] % nights, minlength=nights),
        "head_rolls_per_round": played.rolls_to_the_bell.mean(axis=0),
        "roll_offs_per_night": played.rolled_off.sum(axis=(0, 1)),
        "partners_per_player": partners,
        **judge(rules, _totals(room, played, seats, turned, second_won), luck),
    }


def _seatings(room: Room, second_won: Array, coin: Array) -> tuple[Array, Array]:
    """Who is in each seat, by table, round and night; and how many partners each night's average player had.

    People are numbered from 0, and every ghost is the one number after them.
    """
    tables, rounds, nights = second_won.shape
    ghost, ids = room.people, {person_id(number + 1): number for number in range(room.people)}
    seats = np.empty((4, tables, rounds, nights), np.int16)
    first = [
        [ghost if is_ghost(player) else ids[player] for player in table] for table in first_seating(list(ids))
    ]
    seats[:, :, 0] = np.array(first).T[:, :, None]

    size = ghost + 1
    times = np.zeros((nights, size, size), np.uint8)
    counts, base = times.reshape(-1), np.arange(nights) * size**2

    def pair(one: Array, other: Array) -> Array:
        return np.asarray(base + (np.minimum(one, other).astype(np.intp) * size + np.maximum(one, other)))

    def familiar(a: Array, b: Array, c: Array, d: Array) -> Array:
        ghosts = (np.minimum(a, b) == ghost) | (np.minimum(c, d) == ghost)
        return np.asarray(
            counts.take(pair(a, b)).astype(np.int16)
            + counts.take(pair(c, d))
            + ghosts * np.int16(_NEVER_PAIR)
        )

    arriving, keeps_partners = _arrivals(room)
    for round in range(rounds):
        a, b, c, d = seats[:, :, round]
        counts[pair(a, c)] += 1
        counts[pair(b, d)] += 1
        if round + 1 < rounds:
            (a, b), (c, d) = _swapped(a, b, second_won[:, round]), _swapped(c, d, second_won[:, round])
            (a, c), (b, d) = np.concatenate([a, b])[arriving], np.concatenate([c, d])[arriving]
            one_way, other_way = familiar(a, c, b, d), familiar(a, d, b, c)
            splits_other_way = one_way + coin[:, round] > other_way
            splits_other_way[keeps_partners] = False
            c, d = _swapped(c, d, splits_other_way)
            b[keeps_partners], c[keeps_partners] = c[keeps_partners], b[keeps_partners]
            seats[:, :, round + 1] = a, b, c, d
    return seats, 2 * np.count_nonzero(times[:, :ghost, :ghost], axis=(1, 2)) / room.people


def _swapped(one: Array, other: Array, where: Array) -> tuple[Array, Array]:
    step = (other - one) * where  # several times as fast as np.where, whose choices cannot be predicted
    return one + step, other - step


def _arrivals(room: Room) -> tuple[Array, list[int]]:
    """The two teams that come to each table, as rows of all the winners followed by all the losers."""
    coming: list[list[int]] = [[] for _ in range(room.tables)]
    ladders = pods(room.tables, room.rules.pod_tables)
    for pod in ladders:
        for table in pod:
            for lost, to in enumerate(destinations(table, pod, room.rules.rotation)):
                coming[to - 1].append(lost * room.tables + table - 1)
    return np.array(coming).T, [pod[0] - 1 for pod in ladders if room.rules.head_keeps_partners]


def _totals(room: Room, played: Played, seats: Array, turned: Array, second_won: Array) -> Totals:
    rules, ghost, nights = room.rules, room.people, seats.shape[-1]
    night = np.arange(nights)

    def added_up(players: Array, nights_of: Array, weights: Array | None = None) -> Array:
        cells = (players.astype(np.intp) * nights + nights_of).ravel()
        sums = np.bincount(cells, None if weights is None else weights.ravel(), (ghost + 1) * nights)
        return sums.astype(np.int64).reshape(-1, nights)[:ghost]

    (a, b), (c, d) = _swapped(seats[0], seats[1], second_won), _swapped(seats[2], seats[3], second_won)
    wins = added_up(a, night) + added_up(c, night)
    penalties = points = np.zeros_like(wins)
    if rules.losing_score:
        penalties = added_up(b, night, ~played.rolled_off) + added_up(d, night, ~played.rolled_off)
    if rules.needs_points or rules.prize_tie == "countback":
        scores = _swapped(played.points[0], played.points[1], turned & 1)
        points = np.sum([added_up(seats[seat], night, scores[seat % 2]) for seat in range(4)], axis=0)

    at, seat, kind, when = played.marks
    seat, chairs = (seat + turned.ravel()[at]) & 3, seats.reshape(4, -1)
    roller, of_night = chairs[seat, at], at % nights
    if rules.ghost_credit:
        roller = np.where(roller == ghost, chairs[seat ^ 2, at], roller)
    buncos, minis, wipeouts = (
        added_up(roller[kind & m > 0], of_night[kind & m > 0]) for m in (BUNCO, MINI, WIPEOUT)
    )

    # The last to take the traveler, by round and then by roll, is the largest of these.
    takes = (kind & TAKES_TRAVELER > 0) & (roller != ghost)
    round = at[takes].astype(np.int64) // nights % rules.rounds
    latest = np.full(nights, -1)
    np.maximum.at(
        latest, of_night[takes], (round << 42) + (when[takes].astype(np.int64) << 10) + roller[takes]
    )
    holds = (latest >= 0) & (latest % 2**10 == np.arange(ghost)[:, None])
    return Totals(wins, rules.rounds - wins, penalties, buncos, minis, wipeouts, points, holds)
