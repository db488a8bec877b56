"""The seats as people knew them before somebody's coming or going, so that they can be told what changed."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bunco.game.guests.players import PlayerId
from bunco.game.seats.seating import Seating, everyone, is_ghost, substituted

MAX_UPSETS = 8


@dataclass(frozen=True)
class Upset:
    """A change of seats that nobody asked for by name, and the room as it was just before."""

    order: int
    round: int
    """0 for a change to the seating plan."""
    sizes: tuple[int, ...]
    """The chairs at each table, which decide what its cards say."""
    sponsors: Mapping[int, str]
    seating: Seating = ()
    """Where people expected to sit. It is empty if they did not know, or once that no longer matters."""
    in_play: bool = False
    """Whether the round had started."""


Upsets = tuple[Upset, ...]


def sizes_of(seating: Seating) -> tuple[int, ...]:
    return tuple(map(len, seating))


def people_in(seating: Seating) -> set[PlayerId]:
    return {player for player in everyone(seating) if not is_ghost(player)}


def with_upset(upsets: Upsets, upset: Upset) -> Upsets:
    """The first is always kept, so a screen that has fallen far behind hears too much, never too little."""
    return (*upsets[:1], *upsets[1:][2 - MAX_UPSETS :], upset)


def without_seats(upsets: Upsets) -> Upsets:
    return tuple(replace(upset, seating=()) for upset in upsets)


def after_the_hosts_change(upsets: Upsets, old: Seating, new: Seating) -> Upsets:
    """Her own change is no news. A swap is carried back, and anything larger ends the telling of moves."""
    if not upsets or sizes_of(old) != sizes_of(new):
        return without_seats(upsets)
    swap = {was: now for was, now in zip(everyone(old), everyone(new), strict=True) if was != now}
    if len(swap) > 2:
        return without_seats(upsets)
    return tuple(replace(upset, seating=substituted(upset.seating, swap)) for upset in upsets)
