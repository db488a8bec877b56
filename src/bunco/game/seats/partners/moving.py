"""Moving the teams after a round, and who partners whom at the next table."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import permutations

from bunco.game.guests.players import PlayerId
from bunco.game.rules.house_rules import Rules
from bunco.game.seats.ladder import destinations, pods
from bunco.game.seats.partners.teams import pairs_ghosts, team
from bunco.game.seats.seating import Seating, Seats, is_ghost


def next_seating(
    seatings: Sequence[Seating],
    winners: Sequence[int],
    rules: Rules,
    keeping_chairs: Collection[PlayerId] = (),
) -> Seating:
    """The seating that follows the last of `seatings`, given the team that won at each of its tables."""
    history = _History(seatings)
    seating = seatings[-1]
    moved: list[Seats] = []
    for pod in pods(len(seating), rules.pod_tables):
        arrivals: dict[int, list[PlayerId]] = {table: [] for table in pod}
        for table in pod:
            seats = seating[table - 1]
            winner = winners[table - 1]
            winners_to, losers_to = destinations(table, pod, rules.rotation)
            arrivals[winners_to] += team(seats, winner)
            arrivals[losers_to] += team(seats, 1 - winner)
        if keeping_chairs:
            _move_around(arrivals, seating, keeping_chairs)
        for table, (a, b, c, d) in arrivals.items():
            together = rules.head_keeps_partners and table == pod[0]
            ways = [(a, c, b, d)] if together else [(a, b, c, d), (a, b, d, c)]
            kept = {seat: p for seat, p in enumerate(seating[table - 1]) if p in keeping_chairs}
            moved.append(
                history.best_around(kept, ways) if kept else history.fairest_turn_of(history.best_of(ways))
            )
    return tuple(moved)


def _move_around(arrivals: dict[int, list[PlayerId]], before: Seating, keeping: Collection[PlayerId]) -> None:
    """Whoever keeps her chair trades moves with one of those coming to her table."""
    was_at = {player: table for table in arrivals for player in before[table - 1]}
    for keeper in (player for player in was_at if player in keeping):
        home = was_at[keeper]
        away = next(table for table, people in arrivals.items() if keeper in people)
        if away == home:
            continue
        # The stand-in is a person if possible, as a ghost might meet two others, and has least far to walk.
        stand_in = min(
            (player for player in arrivals[home] if player not in keeping or was_at[player] != home),
            key=lambda player: (is_ghost(player), abs(was_at[player] - away)),
        )
        arrivals[home][arrivals[home].index(stand_in)] = keeper
        arrivals[away][arrivals[away].index(keeper)] = stand_in


class _History:
    """Who has partnered whom, and who has rolled first, so that both can be shared out."""

    def __init__(self, seatings: Iterable[Seating]) -> None:
        tables = [seats for seating in seatings for seats in seating]
        self._partnered = Counter(_pair(seats, number) for seats in tables for number in (0, 1))
        self._rolled_first = Counter(seats[0] for seats in tables)
        self._on_first_team = Counter(player for seats in tables for player in team(seats, 0))

    def best_of(self, ways: Iterable[Seats]) -> Seats:
        return min(ways, key=lambda seats: (pairs_ghosts(seats), self._times_partnered(seats)))

    def best_around(self, kept: Mapping[int, PlayerId], ways: Sequence[Seats]) -> Seats:
        """The best way to sit in which these people have the same seats as before."""
        usual = [{_pair(way, 0), _pair(way, 1)} for way in ways]

        def faults(seats: Seats) -> tuple[bool, int, bool, int]:
            displaced = sum(seats[seat] != player for seat, player in kept.items())
            unusual = {_pair(seats, 0), _pair(seats, 1)} not in usual
            return pairs_ghosts(seats), displaced, unusual, self._times_partnered(seats)

        return min(permutations(ways[0]), key=faults)

    def _times_partnered(self, seats: Seats) -> int:
        return self._partnered[_pair(seats, 0)] + self._partnered[_pair(seats, 1)]

    def fairest_turn_of(self, seats: Seats) -> Seats:
        """The same table, turned to give the small edge of rolling first to those who have had it least."""

        def had_the_edge(turned: Seats) -> tuple[int, bool, int]:
            first = turned[0]
            return (
                sum(self._on_first_team[p] for p in team(turned, 0)),
                is_ghost(first),
                self._rolled_first[first],
            )

        return min((seats[turn:] + seats[:turn] for turn in range(4)), key=had_the_edge)


def _pair(seats: Seats, number: int) -> frozenset[PlayerId]:
    # All ghosts count as one partner, which shares out the ghost duty.
    return frozenset("ghost" if is_ghost(player) else player for player in team(seats, number))
