"""Moving the teams after a round, and who partners whom at the next table."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import permutations

from bunco.game.guests.players import PlayerId
from bunco.game.rules.house_rules import Rules
from bunco.game.seats.ladder import destinations, move_around, pods, rotation_after
from bunco.game.seats.partners.teams import opposite, pairs_ghosts, team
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
    rotation = rotation_after(len(seatings), rules)
    ghosts_partners = _ghosts_partners(seating) if rules.ghost_keeps_partner else {}
    moved: list[Seats] = []
    for pod in pods(len(seating), rules.pod_tables):
        arrivals: dict[int, list[PlayerId]] = {table: [] for table in pod}
        for table in pod:
            seats = seating[table - 1]
            winner = winners[table - 1]
            winners_to, losers_to = destinations(table, pod, rotation)
            arrivals[winners_to] += team(seats, winner)
            arrivals[losers_to] += team(seats, 1 - winner)
        if keeping_chairs:
            move_around(arrivals, seating, keeping_chairs)
        if ghosts_partners:
            _reunite(arrivals, ghosts_partners, keeping_chairs)
        for table, (a, b, c, d) in arrivals.items():
            haunted = ghosts_partners.get(a) == b
            together = haunted or (rules.head_keeps_partners and table == pod[0])
            ways = [(a, c, b, d)] if together else [(a, b, c, d), (a, b, d, c)]
            kept = {seat: p for seat, p in enumerate(seating[table - 1]) if p in keeping_chairs}
            moved.append(
                history.best_around(kept, ways, haunted=haunted)
                if kept
                else history.fairest_turn_of(history.best_of(ways))
            )
    return tuple(moved)


def _ghosts_partners(seating: Seating) -> dict[PlayerId, PlayerId]:
    return {
        player: seats[opposite(seat)]
        for seats in seating
        for seat, player in enumerate(seats)
        if is_ghost(player)
    }


def _reunite(
    arrivals: dict[int, list[PlayerId]], partners: Mapping[PlayerId, PlayerId], keeping: Collection[PlayerId]
) -> None:
    """Each ghost follows its partner, if a kept chair has parted them. The two are then listed first."""
    table_of = {player: people for people in arrivals.values() for player in people}
    tied_down = {*keeping, *partners, *partners.values()}
    for ghost in filter(table_of.__contains__, partners):
        there = table_of[ghost]
        hers = table_of[partners[ghost]]
        free = next((player for player in hers if player not in tied_down), None)
        if there is not hers and free:
            there[there.index(ghost)], hers[hers.index(free)] = free, ghost
            table_of[ghost], table_of[free] = hers, there
        if ghost in hers:
            pair = [ghost, partners[ghost]]
            hers[:] = pair + [player for player in hers if player not in pair]


class _History:
    """Who has partnered whom, and who has rolled first, so that both can be shared out."""

    def __init__(self, seatings: Iterable[Seating]) -> None:
        tables = [seats for seating in seatings for seats in seating]
        self._partnered = Counter(_pair(seats, number) for seats in tables for number in (0, 1))
        self._rolled_first = Counter(seats[0] for seats in tables)
        self._on_first_team = Counter(player for seats in tables for player in team(seats, 0))

    def best_of(self, ways: Iterable[Seats]) -> Seats:
        return min(ways, key=lambda seats: (pairs_ghosts(seats), self._times_partnered(seats)))

    def best_around(self, kept: Mapping[int, PlayerId], ways: Sequence[Seats], *, haunted: bool) -> Seats:
        """The best way to sit in which these people have the same seats, unless it parts a haunted team."""
        usual = [{_pair(way, 0), _pair(way, 1)} for way in ways]

        def faults(seats: Seats) -> tuple[bool, bool, int, bool, int]:
            displaced = sum(seats[seat] != player for seat, player in kept.items())
            unusual = {_pair(seats, 0), _pair(seats, 1)} not in usual
            return pairs_ghosts(seats), haunted and unusual, displaced, unusual, self._times_partnered(seats)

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
