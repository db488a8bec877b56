"""People, ghosts and where they sit."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count

from bunco.refusals import Malformed

PlayerId = str
Seats = tuple[PlayerId, ...]
"""One table's four seats, clockwise. Seats 0 and 2 are team 0; seats 1 and 3 are team 1."""
Seating = tuple[Seats, ...]

SEATS = range(4)
MIN_PLAYERS = 2
MAX_PLAYERS = 1_000
MAX_TABLES = MAX_PLAYERS // 4


@dataclass(frozen=True)
class Player:
    id: PlayerId
    name: str
    paid: bool = True
    left: bool = False
    computer: bool = False
    arrived: bool = True
    keeps_chair: bool = False
    stands_in_for: str | None = None
    """The name of the person whose seat she took."""
    shares_a_buy_in: bool = False
    """She took over a seat that had been paid for, so she has not paid and owes nothing."""
    listed_as: str | None = None
    """Her name before it was corrected, so that importing the list again still finds her."""

    @property
    def present(self) -> bool:
        return self.arrived and not self.left


@dataclass(frozen=True)
class Guest:
    """A line of a guest list."""

    name: str
    paid: bool = True


def check_head_count(people: int) -> None:
    if people > MAX_PLAYERS:
        raise Malformed(f"A night can have {MAX_PLAYERS:,} players at most; this list has {people:,}.")


def person_id(number: int) -> PlayerId:
    return f"p{number}"


def is_ghost(player: PlayerId) -> bool:
    return player.startswith("g")


def spare_ghosts(seated: Iterable[PlayerId] = ()) -> Iterator[PlayerId]:
    taken = set(seated)
    return (ghost for number in count(1) if (ghost := f"g{number}") not in taken)


def team_of(seat: int) -> int:
    return seat % 2


def opposite(seat: int) -> int:
    return (seat + 2) % 4


def team(seats: Seats, number: int) -> Seats:
    return seats[number::2]


def everyone(seating: Iterable[Iterable[PlayerId]]) -> list[PlayerId]:
    return [player for seats in seating for player in seats]


def pairs_ghosts(seats: Seats) -> bool:
    return any(all(map(is_ghost, team(seats, number))) for number in (0, 1))
