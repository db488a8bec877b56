"""Which table each player goes to next, as far as the results so far can tell.

Most moves follow from her own table's result. A kept chair makes some depend on the rest of her pod, and
people coming and going can make all of them depend on the whole room.
"""

from collections.abc import Hashable, Mapping
from typing import Literal, NamedTuple

from bunco.game.flow.decide import seating_after
from bunco.game.guests.players import PlayerId
from bunco.game.night import Night
from bunco.game.play.round import Round
from bunco.game.play.table import Table
from bunco.game.seats.ladder import destinations, pods, rotation_after
from bunco.game.seats.policy import policy_for, policy_for_moving
from bunco.game.seats.seating import Seating, everyone, is_ghost

NextTable = int | Literal["waits", "leaves"]


class Tangle(NamedTuple):
    """Tables whose moves depend on each other's results."""

    tables: range
    homes: tuple[int, ...] = ()
    """Those of them where somebody keeps her chair, and may have to be stood in for."""
    holds_everybody: bool = False
    """Whether anybody's move may change, and not only the moves of those who are bound for the `homes`."""


class NextTables:
    """The move after the current round. It stays true while only the play at the tables changes."""

    def __init__(self, night: Night, round: Round) -> None:
        self._night = night
        self._seatings = [played.seating for played in night.rounds]
        self._policy = policy_for_moving(round.terms.rules, night.rules)
        self._people = night.playing_in(round.number + 1)
        self._staying = set(self._people)
        self._keeping = night.keeping_chairs
        self._sizes = policy_for(night.rules).table_sizes(len(self._people))
        self._regroups = self._may_regroup(round)
        self._tangles = {number: tangle for tangle in self._find_tangles(round) for number in tangle.tables}
        self._settled: dict[Tangle, tuple[Hashable, Mapping[PlayerId, int]]] = {}

    @property
    def tables(self) -> int:
        """How many there will be."""
        return len(self._sizes)

    def tangle_of(self, table: int) -> Tangle | None:
        return self._tangles.get(table)

    def deciding_results(self, round: Round, tangle: Tangle) -> Hashable:
        """All that a table's moves go by, beside its own result."""
        tables = [round.table(number) for number in tangle.tables]
        if not all(table.winners for table in tables):
            tables = [round.table(number) for number in tangle.homes]
        return tuple((table.number, table.result) for table in tables if table.winners)

    def from_table(self, round: Round, table: Table) -> dict[PlayerId, NextTable]:
        """For each person at a table that has its winners."""
        going: Mapping[PlayerId, NextTable] = self._by_own_result(table)
        if tangle := self.tangle_of(table.number):
            if all(round.table(number).winners for number in tangle.tables):
                going = self._once_all_are_in(round, tangle)
            else:
                going = self._meanwhile(round, table, tangle)
        people = (player for player in table.seats if not is_ghost(player))
        return {player: going[player] if player in self._staying else "leaves" for player in people}

    def _by_own_result(self, table: Table) -> dict[PlayerId, int]:
        sides = self._policy.destinations(self._seatings, table.number, table.result)
        return {player: to for side, to in enumerate(sides) for player in table.players_on(side)}

    def _meanwhile(self, round: Round, table: Table, tangle: Tangle) -> dict[PlayerId, NextTable]:
        """Whoever is bound for a table where a stand-in may be needed could be that stand-in."""
        in_doubt = {home for home in tangle.homes if self._may_need_a_stand_in(round.table(home))}
        going: dict[PlayerId, NextTable] = {}
        for player, to in self._by_own_result(table).items():
            if player in self._keeping and not self._regroups:
                going[player] = table.number
            else:
                going[player] = "waits" if tangle.holds_everybody or to in in_doubt else to
        return going

    def _may_need_a_stand_in(self, home: Table) -> bool:
        if not home.winners:
            return True
        return any(
            to != home.number for player, to in self._by_own_result(home).items() if player in self._keeping
        )

    def _once_all_are_in(self, round: Round, tangle: Tangle) -> Mapping[PlayerId, int]:
        results = self.deciding_results(round, tangle)
        if tangle not in self._settled or self._settled[tangle][0] != results:
            seating = enumerate(self._seating_of(round, tangle.tables), start=tangle.tables.start)
            self._settled[tangle] = results, {player: n for n, seats in seating for player in seats}
        return self._settled[tangle][1]

    def _seating_of(self, round: Round, tables: range) -> Seating:
        if self._regroups:
            return seating_after(self._night, round, self._people)
        pod = [seating[tables.start - 1 : tables.stop - 1] for seating in self._seatings]
        return self._policy.next_seating(pod, [round.table(n).result for n in tables], self._keeping)

    def _may_regroup(self, round: Round) -> bool:
        """Whether mending the seats after the move can send anybody to another table."""
        night = self._night
        if night.tables_will_be_evened_out or self._sizes != list(map(len, round.seating)):
            return True
        if sum(self._sizes) - len(self._people) < 2:
            return False
        # Two ghosts who end up as partners are parted, by a swap with somebody from the nearest table.
        somebody_leaves = any(not is_ghost(p) and p not in self._staying for p in everyone(round.seating))
        crowded = any(len(self._keeping.intersection(seats)) > 1 for seats in round.seating)
        return somebody_leaves or crowded or bool(self._keeping and night.rules.ghost_keeps_partner)

    def _find_tangles(self, round: Round) -> list[Tangle]:
        rules = self._night.rules
        if self._regroups:
            return [Tangle(range(1, len(round.tables) + 1), holds_everybody=True)]
        rotation = rotation_after(round.number, rules)
        tangles = []
        for pod in pods(len(round.tables), rules.pod_tables) if self._keeping else ():
            kept = (n for n in pod if self._keeping.intersection(round.table(n).seats))
            if homes := tuple(n for n in kept if destinations(n, pod, rotation) != (n, n)):
                # A ghost follows its partner, and so takes the chair of somebody who was bound elsewhere.
                haunted = any(is_ghost(player) for n in pod for player in round.table(n).seats)
                tangles.append(Tangle(pod, homes, haunted and rules.ghost_keeps_partner))
        return tangles
