"""Partners sit opposite each other."""

from bunco.game.seats.seating import Seats, Side, is_ghost

SEATS = range(4)
TEAMS: tuple[Side, ...] = ((0, 2), (1, 3))


def opposite(seat: int) -> int:
    return (seat + 2) % 4


def team(seats: Seats, number: int) -> Seats:
    return seats[number::2]


def pairs_ghosts(seats: Seats) -> bool:
    return any(all(map(is_ghost, team(seats, number))) for number in (0, 1))
