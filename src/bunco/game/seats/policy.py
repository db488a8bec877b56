"""The seam for a table's shape.

Code outside `seats` asks a policy, and never counts on four seats or two teams. To add a way of seating,
write a `SeatingPolicy` and choose it in `policy_for`.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Protocol

from bunco.game import log_limits
from bunco.game.guests.players import PlayerId
from bunco.game.rules.house_rules import Rules
from bunco.game.seats.partners.policy import Partners
from bunco.game.seats.seating import Seating, Seats, Side, TableResult, everyone, is_ghost
from bunco.game.seats.solo.policy import EachForHerself


class SeatingPolicy(Protocol):
    """`keeping_chairs` are the people who cannot move. Tables are numbered from 1."""

    def sides(self, seats: Seats) -> tuple[Side, ...]:
        """Every seat is on one side. A side with only ghosts on it takes no turn and cannot win."""

    def winning_sides(self, seats: Seats) -> int:
        """How many of this table's sides win a round."""

    def fault(self, seats: Seats) -> str | None:
        """Why no round can be played at this table, as it ends “That would make…”; or None."""

    def suits(self, seating: Seating) -> bool:
        """Whether a round can start at tables of these sizes. After a change of rules, it may not."""

    def table_sizes(self, people: int) -> list[int]:
        """How many chairs each table has for so many people, the ghosts' included."""

    def win_margins(self, people: int) -> range:
        """What one round's wins less its losses can come to, over everybody's score sheets."""

    def first_seating(self, people: Sequence[PlayerId], keeping_chairs: Collection[PlayerId] = ()) -> Seating:
        """Seats people in this order, as far as `keeping_chairs` allows."""

    def mended(
        self, seating: Seating, present: Sequence[PlayerId], keeping_chairs: Collection[PlayerId]
    ) -> Seating:
        """Seats exactly the people present, before a round starts, and moves as few as it can."""

    def mended_in_play(
        self, seating: Seating, present: Sequence[PlayerId], rolling: Collection[int]
    ) -> Seating:
        """What can be mended during a round, at the tables still `rolling`. Every table keeps its size."""

    def destinations(self, seatings: Sequence[Seating], table: int, result: TableResult) -> list[int]:
        """The table that each side goes to from this one, in the last of `seatings`."""

    def next_seating(
        self,
        seatings: Sequence[Seating],
        results: Sequence[TableResult],
        keeping_chairs: Collection[PlayerId],
    ) -> Seating:
        """The seating that follows the last of `seatings`, given the result at each of its tables."""


def policy_for(rules: Rules) -> SeatingPolicy:
    return Partners(rules) if rules.partners else EachForHerself(rules)


def policy_for_moving(played_by: Rules, now: Rules) -> SeatingPolicy:
    """People move by today's rules, from tables of the shape that they played at."""
    return policy_for(replace(now, partners=played_by.partners, table_winners=played_by.table_winners))


def is_a_seating(seating: Seating, listed: Collection[PlayerId], policy: SeatingPolicy) -> bool:
    """Whether a round can be played so, however the policy would seat people today."""
    chairs = everyone(seating)
    return (
        0 < len(set(chairs)) == len(chairs) <= log_limits.MAX_CHAIRS
        and all(player in listed or re.fullmatch(r"g[0-9]{1,4}", player) for player in chairs)
        and all(_is_a_table(seats, policy) for seats in seating)
    )


def _is_a_table(seats: Seats, policy: SeatingPolicy) -> bool:
    on_a_side = sorted(seat for side in policy.sides(seats) for seat in side)
    return on_a_side == list(range(len(seats))) and not all(map(is_ghost, seats))
