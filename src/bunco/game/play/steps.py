"""What can happen at a table during a round."""

from dataclasses import dataclass

from bunco.game.commands import Entry, Grab, Mark, Result
from bunco.game.context import Sender
from bunco.game.seats.seating import Seats


@dataclass(frozen=True)
class Entered:
    """An `EntryMade`, with its place in time."""

    entry: Entry
    by: Sender
    order: int
    rings: bool = False
    at: float | None = None
    seats: Seats | None = None
    mark_orders: tuple[int, ...] | None = None
    from_late_taps: bool = False


@dataclass(frozen=True)
class Bell:
    """`id` is that of the action that rang it."""

    id: str


@dataclass(frozen=True)
class SeatsChanged:
    """With `swapped`, the old seats were a mistake all along; otherwise somebody came or went."""

    before: Seats
    seats: Seats
    swapped: bool = False


Step = Entered | Bell | SeatsChanged


def action_of(step: Step) -> str | None:
    match step:
        case Entered():
            return step.entry.id
        case Bell():
            return step.id
        case SeatsChanged():
            return None


def gives_points(entry: Entry) -> bool:
    """Whether it shows that somebody is keeping the table's score. A bunco is entered either way."""
    return bool(entry.points) if isinstance(entry, Result) else not isinstance(entry, Mark | Grab)
