"""Fits a first seating to who is really here, moving few people and parting few parties."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from heapq import heappop, heappush

from bunco.game.guests.players import MIN_PLAYERS, PlayerId
from bunco.game.seats.parties import Group, Parties, groups_among, runs_that_hold
from bunco.game.seats.policy import SeatingPolicy
from bunco.game.seats.seating import Seating, Seats, everyone, spare_ghosts


def refitted(
    policy: SeatingPolicy,
    seating: Seating,
    people: Sequence[PlayerId],
    parties: Parties,
    keeping_chairs: Collection[PlayerId] = (),
    reserved: Collection[int] = (),
) -> Seating:
    """Seats exactly `people`. Nobody at a `reserved` table, numbered from 1, is moved to make room."""
    pinned = {*keeping_chairs, *everyone(seats for n, seats in enumerate(seating, start=1) if n in reserved)}
    room = _Room(policy.table_sizes(len(people)), seating, people, parties, pinned)
    room.seat_those_standing()
    room.leave_nobody_alone()
    ghosts = spare_ghosts()
    before = [*seating, *[()] * len(room.tables)]
    chairs = map(_in_their_chairs, room.tables, before, room.sizes)
    filled = tuple(tuple(player or next(ghosts) for player in seats) for seats in chairs)
    return policy.mended(filled, people, keeping_chairs)  # two ghosts may have been left as partners


def _in_their_chairs(people: Group, before: Seats, size: int) -> list[PlayerId | None]:
    kept = [player if player in people else None for player in (*before, *[""] * size)[:size]]
    coming = (person for person in people if person not in kept)
    return [player or next(coming, None) for player in kept]


class _Room:
    """Who is at each table, counting from 0, while people are being moved."""

    def __init__(
        self,
        sizes: list[int],
        seating: Seating,
        people: Sequence[PlayerId],
        parties: Parties,
        pinned: Collection[PlayerId],
    ) -> None:
        self.sizes = sizes
        self._pinned = pinned
        self._party = {person: [person] for person in people}
        self._party |= {person: group for group in groups_among(people, parties) for person in group}
        self._was_at = {player: table for table, seats in enumerate(seating) for player in seats}
        self.tables: list[Group] = [[] for _ in sizes]
        self._at: dict[PlayerId, int] = {}
        for table, seats in enumerate(seating[: len(sizes)]):
            here = sorted(
                (player for player in seats if player in self._party), key=self._claim, reverse=True
            )
            self._seat(here[: sizes[table]], table)
        self._standing: list[tuple[int, Group]] = []
        self._stand(person for person in people if person not in self._at)

    def seat_those_standing(self) -> None:
        """A party may take the chairs of a smaller one, which then looks for others."""
        alone = []
        while self._standing:
            _, group = heappop(self._standing)
            if len(self._party[group[0]]) == 1:
                alone += group
            else:
                self._seat_together(group)
        bare = [(table, MIN_PLAYERS) for table in range(len(self.tables))]
        for table, size in (*bare, *enumerate(self.sizes)):
            free = max(size - len(self.tables[table]), 0)
            self._seat(alone[:free], table)
            del alone[:free]

    def leave_nobody_alone(self) -> None:
        for table, people in enumerate(self.tables):
            if len(people) < MIN_PLAYERS:
                company = self._company_for(table)
                self._unseat(company)
                self._seat(company, table)

    def _company_for(self, table: int) -> Group:
        """Somebody who came alone if possible, or else a pair, from nearby."""
        offers = []
        for other, people in enumerate(self.tables):
            for person in people if len(people) > MIN_PLAYERS else ():
                party = self._party[person]
                whole = len(party) <= len(people) - MIN_PLAYERS and set(party) <= set(people)
                cost = person in self._pinned, not whole, len(party), abs(other - table)
                offers.append((cost, party if whole else [person]))
        return min(offers)[1]

    def _seat_together(self, group: Group) -> None:
        party = self._party[group[0]]
        room = [
            self._free(table) + len(self._would_give_way(table, group)) for table in range(len(self.tables))
        ]
        seated = [person for person in party if person in self._at]
        rest_at = {self._at[person] for person in seated}
        if self._must_all_move(seated, len(group), room):
            self._unseat(seated)
            self._stand([*seated, *group])
            return
        came_from = self._was_at.get(group[0], len(self.tables))

        def cost(run: range) -> tuple[int, ...]:
            reach = {run[0], run[-1], *rest_at}
            displaced = max(len(group) - sum(map(self._free, run)), 0)
            new_tables = len(set(run) - rest_at)
            return max(reach) - min(reach), new_tables, displaced, abs(run[0] - came_from)

        waiting = list(group)
        for table in sorted(min(runs_that_hold(len(group), room), key=cost), key=lambda table: -room[table]):
            coming = waiting[: room[table]]
            del waiting[: room[table]]
            while self._free(table) < len(coming):
                displaced = self._party[self._would_give_way(table, group)[0]]
                self._unseat(displaced)
                self._stand(displaced)
            self._seat(coming, table)

    def _must_all_move(self, seated: Group, coming: int, room: list[int]) -> bool:
        """Whether a party's table cannot take the rest of it, and another could take it all."""
        tables = {self._at[person] for person in seated}
        if len(tables) != 1 or any(person in self._pinned for person in seated):
            return False
        return room[tables.pop()] < coming and len(seated) + coming <= max(room)

    def _would_give_way(self, table: int, group: Group) -> Group:
        """Those who came alone, and then any party that is all at this table and smaller than the group's."""
        people = self.tables[table]
        movable = [
            person
            for person in people
            if len(party := self._party[person]) < len(self._party[group[0]])
            and all(member in people and member not in self._pinned for member in party)
        ]
        return sorted(movable, key=self._claim)

    def _claim(self, person: PlayerId) -> tuple[bool, int]:
        """Greater for those with more reason to keep their chairs."""
        return person in self._pinned, len(self._party[person])

    def _free(self, table: int) -> int:
        return self.sizes[table] - len(self.tables[table])

    def _stand(self, people: Iterable[PlayerId]) -> None:
        by_party = defaultdict(list)
        for person in people:
            by_party[self._party[person][0]].append(person)
        for group in by_party.values():
            heappush(self._standing, (-len(group), group))

    def _seat(self, people: Group, table: int) -> None:
        self.tables[table] += people
        self._at |= dict.fromkeys(people, table)

    def _unseat(self, people: Group) -> None:
        for person in people:
            self.tables[self._at.pop(person)].remove(person)
