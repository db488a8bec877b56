"""The seating policy for playing each for herself."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache

from bunco.game.guests.players import PlayerId
from bunco.game.rules.house_rules import Rules
from bunco.game.seats.ladder import pod_of, pods, rotation_after
from bunco.game.seats.seating import Seating, Seats, Side, TableResult, everyone, is_ghost, spread_over
from bunco.game.seats.solo.moving import after_the_move, tables_to_go_to
from bunco.game.seats.solo.seating import evened_out, first_seating, table_sizes, with_empty_chairs


@dataclass(frozen=True)
class EachForHerself:
    """There are no ghosts to roll for. A ghost's id only marks a chair that was left during a round."""

    rules: Rules

    def sides(self, seats: Seats) -> tuple[Side, ...]:
        return _one_to_a_side(len(seats))

    def winning_sides(self, seats: Seats) -> int:
        return self._winners_among(_head_count(seats))

    def fault(self, seats: Seats) -> str | None:
        return None if _head_count(seats) else "a table with nobody at it"

    def suits(self, seating: Seating) -> bool:
        chairs = everyone(seating)
        return list(map(len, seating)) == self.table_sizes(len(chairs)) and not any(map(is_ghost, chairs))

    def table_sizes(self, people: int) -> list[int]:
        return table_sizes(people, self.rules.table_size)

    def win_margins(self, people: int) -> range:
        margin = sum(2 * self._winners_among(size) - size for size in self.table_sizes(people))
        return range(margin, margin + 1)

    def first_seating(self, people: Sequence[PlayerId], keeping_chairs: Collection[PlayerId] = ()) -> Seating:
        seating = first_seating(people, self.rules.table_size)
        return spread_over(seating, keeping_chairs)

    def mended(
        self, seating: Seating, present: Sequence[PlayerId], keeping_chairs: Collection[PlayerId]
    ) -> Seating:
        return evened_out(seating, present, self.rules.table_size, keeping_chairs)

    def mended_in_play(
        self, seating: Seating, present: Sequence[PlayerId], rolling: Collection[int]
    ) -> Seating:
        return with_empty_chairs(seating, present, rolling)

    def destinations(self, seatings: Sequence[Seating], table: int, result: TableResult) -> list[int]:
        pod = pod_of(table, len(seatings[-1]), self.rules)
        rotation = rotation_after(len(seatings), self.rules)
        return tables_to_go_to(seatings, table, result, pod, rotation, self._movers(seatings[-1], pod))

    def next_seating(
        self,
        seatings: Sequence[Seating],
        results: Sequence[TableResult],
        keeping_chairs: Collection[PlayerId],
    ) -> Seating:
        rotation = rotation_after(len(seatings), self.rules)
        going_to = []
        for pod in pods(len(results), self.rules.pod_tables):
            movers = self._movers(seatings[-1], pod)
            going_to += [tables_to_go_to(seatings, n, results[n - 1], pod, rotation, movers) for n in pod]
        return after_the_move(seatings, going_to, keeping_chairs)

    def _winners_among(self, people: int) -> int:
        return max(people // 2, 1) if self.rules.table_winners == "half" else 1

    def _movers(self, seating: Seating, pod: range) -> int:
        """As many leave each table as its smallest table can send, so that the tables keep their sizes."""
        fewest = min(_head_count(seating[table - 1]) for table in pod)
        winners = self._winners_among(fewest)
        return max(fewest - winners, 1) if self.rules.rotation in ("losers_down", "losers_up") else winners


@cache
def _one_to_a_side(seats: int) -> tuple[Side, ...]:
    return tuple((seat,) for seat in range(seats))


def _head_count(seats: Seats) -> int:
    return sum(not is_ghost(player) for player in seats)
