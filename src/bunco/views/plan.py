"""The seating plan, as the host changes it and the door reads it out."""

from typing_extensions import TypedDict

from bunco.game.night import Night
from bunco.game.seats.seating import Seats
from bunco.words.labels import bare_table_name, table_label


class PlannedTable(TypedDict):
    number: int
    name: str
    label: str
    seats: Seats
    """An empty chair holds the id of a ghost, or of somebody who has been taken off the list."""


def planned_chairs(night: Night) -> list[PlannedTable]:
    plan = () if night.round else night.seating_plan
    return [
        {
            "number": number,
            "name": bare_table_name(number, len(plan)),
            "label": table_label(number, len(plan)),
            "seats": seats,
        }
        for number, seats in enumerate(plan, start=1)
    ]
