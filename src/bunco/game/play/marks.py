"""Buncos and other marks, and keeping each one's place in time when a correction lists them afresh."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bunco.game.commands import SeatMark
from bunco.game.guests.players import PlayerId
from bunco.game.play.dice import MarkKind


@dataclass(frozen=True)
class RollersMark:
    """`player` gets the credit: the roller, a ghost's partner, or nobody."""

    seat: int
    kind: MarkKind
    player: PlayerId | None
    takes_traveler: bool
    order: int


_Likeness = Callable[[RollersMark, SeatMark], bool]


def is_same(old: RollersMark, given: SeatMark) -> bool:
    return (old.seat, old.kind) == (given.seat, given.mark)


def is_moved(old: RollersMark, given: SeatMark) -> bool:
    return old.kind == given.mark


def is_renamed(old: RollersMark, given: SeatMark) -> bool:
    return old.seat == given.seat


def matched(
    old: Sequence[RollersMark], given: Sequence[SeatMark], *likenesses: _Likeness
) -> list[RollersMark | None]:
    """For each given mark, the old one that it stands for, if any. The likenesses are tried in turn."""
    spare = list(old)
    found: list[RollersMark | None] = [None] * len(given)
    for alike in likenesses:
        for place, mark in enumerate(given):
            if not found[place] and (match := next((m for m in spare if alike(m, mark)), None)):
                spare.remove(match)
                found[place] = match
    return found


def orders_kept(old: Sequence[RollersMark], given: Sequence[SeatMark], now: int) -> tuple[int, ...] | None:
    """The place in time of each mark in a correction; or None, if it only keeps, adds and drops marks.

    A bunco that goes to the right player was still rolled when it was, so it cannot take the traveler back.
    """
    matches = matched(old, given, is_same, is_moved, is_renamed)
    if matches == matched(old, given, is_same):
        return None
    return tuple(match.order if match else now for match in matches)
