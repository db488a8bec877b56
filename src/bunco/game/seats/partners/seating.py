"""Who sits where: the first seating, and mending it when people come and go."""

from collections.abc import Collection, Sequence
from math import ceil

from bunco.game.guests.players import PlayerId
from bunco.game.seats.partners.teams import SEATS, opposite
from bunco.game.seats.seating import Seating, everyone, is_ghost, spare_ghosts


def tables_for(people: int) -> int:
    return ceil(people / 4)


def first_seating(people: Sequence[PlayerId]) -> Seating:
    """Seats people in order, with the ghosts as low in the room as they can be without pairing up.

    >>> first_seating(["p1", "p2", "p3", "p4", "p5"])
    (('p1', 'p2', 'p3', 'g1'), ('p4', 'p5', 'g2', 'g3'))
    """
    tables = tables_for(len(people))
    empty = -len(people) % 4
    ghosts_at = {tables - 1: min(empty, 2), tables - 2: max(empty - 2, 0)}
    waiting = iter(people)
    ghosts = spare_ghosts()
    return tuple(
        tuple(next(waiting if seat < 4 - ghosts_at.get(table, 0) else ghosts) for seat in SEATS)
        for table in range(tables)
    )


def mended(
    seating: Seating, present: Sequence[PlayerId], keeping_chairs: Collection[PlayerId] = ()
) -> Seating:
    """Seats exactly the people present, moving as few as it can of those who already have a seat."""
    room = _Room(seating, keeping_chairs)
    seated = set(room.chairs)
    staying = set(present)
    waiting = [person for person in present if person not in seated]

    for chair, player in enumerate(room.chairs):
        if not is_ghost(player) and player not in staying:
            room.chairs[chair] = waiting.pop(0) if waiting else next(room.ghosts)

    waiting += room.resize(tables_for(len(present)))
    for person in waiting:
        room.chairs[room.best_ghost_chair()] = person
    room.part_ghosts()
    return tuple(tuple(room.chairs[first : first + 4]) for first in range(0, len(room.chairs), 4))


def mended_in_play(seating: Seating, present: Sequence[PlayerId], rolling: Collection[int]) -> Seating:
    """Changes only the seats of those who come or go, at the tables that are still `rolling`."""
    seated = set(everyone(seating))
    here = set(present)
    waiting = [person for person in present if person not in seated]
    ghosts = spare_ghosts(seated)
    tables = {number: list(seats) for number, seats in enumerate(seating, start=1)}
    chairs = [(seats, seat) for number, seats in tables.items() if number in rolling for seat in SEATS]
    # Whoever has left a table that is past the bell keeps a chair there for somebody, until the next move.
    past_the_bell = everyone(seats for number, seats in tables.items() if number not in rolling)
    kept = sum(not is_ghost(player) and player not in here for player in past_the_bell)
    del waiting[max(len(waiting) - kept, 0) :]
    for seats, seat in sorted(chairs, key=lambda chair: is_ghost(chair[0][chair[1]])):
        if seats[seat] in here:
            continue
        if waiting:
            seats[seat] = waiting.pop(0)
        elif not is_ghost(seats[seat]) and not is_ghost(seats[opposite(seat)]):
            seats[seat] = next(ghosts)
    return tuple(map(tuple, tables.values()))


class _Room:
    """Every chair in one row, four to a table, while it is being rearranged."""

    def __init__(self, seating: Seating, keeping_chairs: Collection[PlayerId]) -> None:
        self._kept = keeping_chairs
        self.chairs = everyone(seating)
        self.ghosts = spare_ghosts(self.chairs)

    def resize(self, tables: int) -> list[PlayerId]:
        """Adds or takes away tables at the bottom, and returns the people who lose their chairs."""
        standing = [player for player in self.chairs[tables * 4 :] if not is_ghost(player)]
        del self.chairs[tables * 4 :]
        self.chairs += [next(self.ghosts) for _ in range(tables * 4 - len(self.chairs))]
        return standing

    def best_ghost_chair(self) -> int:
        # Parting two ghosts here saves moving somebody later; otherwise the ghosts stay low.
        free = (chair for chair, player in enumerate(self.chairs) if is_ghost(player))
        return min(free, key=lambda chair: (self._ghosts_in_team(chair) < 2, chair))

    def part_ghosts(self) -> None:
        for chair in range(len(self.chairs)):
            if self._ghosts_in_team(chair) == 2:
                spare = self._nearest_with_a_partner(chair)
                self.chairs[chair], self.chairs[spare] = self.chairs[spare], self.chairs[chair]

    def _nearest_with_a_partner(self, chair: int) -> int:
        paired = (other for other in range(len(self.chairs)) if self._ghosts_in_team(other) == 0)
        return min(
            paired, key=lambda other: (self.chairs[other] in self._kept, abs(other // 4 - chair // 4), -other)
        )

    def _ghosts_in_team(self, chair: int) -> int:
        across = chair - chair % 4 + opposite(chair % 4)
        return is_ghost(self.chairs[chair]) + is_ghost(self.chairs[across])
