"""The `SeatingPolicy` for play with partners."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from bunco.game.guests.players import PlayerId
from bunco.game.rules.house_rules import Rules
from bunco.game.seats.ladder import destinations, pod_of, rotation_after
from bunco.game.seats.partners.moving import next_seating
from bunco.game.seats.partners.seating import first_seating, mended, mended_in_play, tables_for
from bunco.game.seats.partners.teams import SEATS, TEAMS, pairs_ghosts
from bunco.game.seats.seating import Seating, Seats, Side, TableResult, everyone, spare_ghosts, spread_over


@dataclass(frozen=True)
class Partners:
    rules: Rules

    def sides(self, seats: Seats) -> tuple[Side, ...]:
        return TEAMS

    def winning_sides(self, seats: Seats) -> int:
        return 1

    def fault(self, seats: Seats) -> str | None:
        if len(seats) != len(SEATS):
            return "a table that does not have four seats"
        return "two ghosts partners" if pairs_ghosts(seats) else None

    def suits(self, seating: Seating) -> bool:
        return all(len(seats) == len(SEATS) for seats in seating)

    def table_sizes(self, people: int) -> list[int]:
        return [len(SEATS)] * tables_for(people)

    def win_margins(self, people: int) -> range:
        # Every win is somebody's loss. Only ghosts, who hand in no sheet, can explain a difference.
        ghosts = -people % len(SEATS)
        return range(-ghosts, ghosts + 1)

    def first_seating(self, people: Sequence[PlayerId], keeping_chairs: Collection[PlayerId] = ()) -> Seating:
        return spread_over(first_seating(people), keeping_chairs)

    def mended(
        self, seating: Seating, present: Sequence[PlayerId], keeping_chairs: Collection[PlayerId]
    ) -> Seating:
        return mended(seating if self.suits(seating) else _in_fours(seating), present, keeping_chairs)

    def mended_in_play(
        self, seating: Seating, present: Sequence[PlayerId], rolling: Collection[int]
    ) -> Seating:
        return mended_in_play(seating, present, rolling)

    def destinations(self, seatings: Sequence[Seating], table: int, result: TableResult) -> list[int]:
        pod = pod_of(table, len(seatings[-1]), self.rules)
        winners_to, losers_to = destinations(table, pod, rotation_after(len(seatings), self.rules))
        return [winners_to if side in result.winners else losers_to for side in range(len(TEAMS))]

    def next_seating(
        self,
        seatings: Sequence[Seating],
        results: Sequence[TableResult],
        keeping_chairs: Collection[PlayerId],
    ) -> Seating:
        return next_seating(seatings, [result.winners[0] for result in results], self.rules, keeping_chairs)


def _in_fours(seating: Seating) -> Seating:
    """Tables of other sizes, cut or filled to four. Whoever loses her chair is seated like a latecomer."""
    ghosts = spare_ghosts(everyone(seating))
    return tuple(tuple(islice(chain(seats, ghosts), len(SEATS))) for seats in seating)
