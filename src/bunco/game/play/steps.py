"""What can happen at a table during a round."""

from dataclasses import dataclass

from bunco.game.commands import Entry
from bunco.game.context import Sender
from bunco.game.seats.seating import Seats


@dataclass(frozen=True)
class Entered:
    entry: Entry
    by: Sender
    order: int
    rings: bool = False
    at: float | None = None


@dataclass(frozen=True)
class Bell:
    """`id` is that of the action that rang it."""

    id: str


@dataclass(frozen=True)
class SeatsChanged:
    """With `swapped`, the old seats were a mistake all along; otherwise somebody came or went."""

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
