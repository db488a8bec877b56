"""Who sits where: tables as even as they can be, and keeping them so when people come and go."""

from collections.abc import Collection, Sequence
from itertools import islice
from math import ceil

from bunco.game.guests.players import PlayerId
from bunco.game.seats.seating import Seating, everyone, is_ghost, spare_ghosts


def table_sizes(people: int, most: int) -> list[int]:
    """As few tables as hold them, the larger first. Nobody sits alone, even if a table must be over `most`.

    >>> table_sizes(11, most=4), table_sizes(7, most=2)
    ([4, 4, 3], [3, 2, 2])
    """
    tables = max(min(ceil(people / most), people // 2), 1)
    size, larger = divmod(people, tables)
    return [size + (table < larger) for table in range(tables)]


def first_seating(people: Sequence[PlayerId], most: int) -> Seating:
    waiting = iter(people)
    return tuple(tuple(islice(waiting, size)) for size in table_sizes(len(people), most))


def evened_out(
    seating: Seating, present: Sequence[PlayerId], most: int, keeping_chairs: Collection[PlayerId]
) -> Seating:
    """Seats exactly the people present. Only a table that has too many gives anybody up.

    >>> evened_out((("p1", "p2", "p3"), ("p4", "p5", "p6")), ["p1", "p2", "p4", "p5", "p6"], 4, ())
    (('p1', 'p2', 'p6'), ('p4', 'p5'))
    """
    here = set(present)
    sizes = table_sizes(len(present), most)
    tables = [*seating[: len(sizes)], *[()] * (len(sizes) - len(seating))]
    staying: set[PlayerId] = set()
    for seats, size in zip(tables, sizes, strict=True):
        people = sorted(filter(here.__contains__, seats), key=lambda player: player not in keeping_chairs)
        staying.update(people[:size])
    everybody = dict.fromkeys([*everyone(seating), *present])
    standing = (player for player in everybody if player in here and player not in staying)
    return tuple(
        with_newcomers(seats, staying, list(islice(standing, size - len(staying.intersection(seats)))))
        for seats, size in zip(tables, sizes, strict=True)
    )


def with_newcomers(
    seats: Sequence[PlayerId], staying: Collection[PlayerId], newcomers: Sequence[PlayerId]
) -> tuple[PlayerId, ...]:
    """Newcomers take the chairs that have come free, and then draw up more. Spare chairs are taken away."""
    coming = iter(newcomers)
    filled = [player if player in staying else next(coming, None) for player in seats]
    return (*filter(None, filled), *coming)


def with_empty_chairs(seating: Seating, present: Sequence[PlayerId], rolling: Collection[int]) -> Seating:
    """During a round a leaver's chair stays empty, and a latecomer waits. No table is left with nobody."""
    here = set(present)
    empty_chairs = spare_ghosts(everyone(seating))
    return tuple(
        tuple(player if player in here or is_ghost(player) else next(empty_chairs) for player in seats)
        if number in rolling and here.intersection(seats)
        else seats
        for number, seats in enumerate(seating, start=1)
    )
