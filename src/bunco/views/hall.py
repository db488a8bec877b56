"""What a large night adds: the door, door prizes, and sheets typed in from paper."""

from collections import Counter
from typing import NotRequired, cast

from typing_extensions import TypedDict

from bunco.game.night import Night
from bunco.game.permissions import door_may_take_back
from bunco.views.plan import planned_chairs
from bunco.views.players import RecordView
from bunco.words.results import door_prize_name, door_prize_winner
from bunco.words.sheets import doubt_about_the_room, doubts_about


class DoorPrizeView(TypedDict):
    id: str
    name: str
    winner: str
    player: str | None
    label: str
    tickets: tuple[int, int] | None
    digits: int


class TypedSheet(TypedDict):
    player: str
    totals: RecordView
    doubts: list[str]


class OnPaperView(TypedDict):
    first_round: int
    last_round: int
    doubt: NotRequired[str]
    sheets: NotRequired[list[TypedSheet]]


def door_prize_views(night: Night, *, only_the_latest: bool) -> list[DoorPrizeView]:
    standing = night.standing_door_prizes
    return [
        {
            "id": drawn.action,
            "name": door_prize_name(drawn),
            "winner": door_prize_winner(drawn, night),
            "player": drawn.player,
            "label": drawn.label,
            "tickets": drawn.tickets,
            "digits": drawn.digits,
        }
        for drawn in (standing[-1:] if only_the_latest else standing)
    ]


def on_paper_view(night: Night, *, with_sheets: bool) -> OnPaperView | None:
    paper = night.on_paper
    if paper is None:
        return None
    view: OnPaperView = {"first_round": paper.first_round, "last_round": paper.last_round}
    if with_sheets:
        view["doubt"] = doubt_about_the_room(night, paper)
        view["sheets"] = [
            {
                "player": player,
                "totals": cast(RecordView, vars(sheet)),
                "doubts": doubts_about(sheet, paper, night.rules),
            }
            for player, sheet in night.sheets.items()
        ]
    return view


def door_view(night: Night) -> dict[str, object]:
    view = {
        # An alternate who took over a seat that was paid for has not paid, and must not be asked to.
        "sharing_a_buy_in": [player.id for player in night.players.values() if player.shares_a_buy_in],
        "walk_ins": [id for id in sorted(night.walk_ins) if door_may_take_back(night, id)],
        "planned_chairs": planned_chairs(night),
        "namesakes": _namesakes(night),
    }
    return {key: value for key, value in view.items() if value}


def _namesakes(night: Night) -> dict[str, str]:
    """What a desk can ask two Pat Lunds for, to tell which is which."""
    bookings = {id: booking for id in night.expected if (booking := night.players[id].booking)}
    names = Counter(booking.name.casefold() for booking in bookings.values() if booking.name)
    return {
        id: f"Order {booking.order}" if booking.order else f"Ticket {booking.ticket}"
        for id, booking in bookings.items()
        if names[booking.name.casefold()] > 1 and (booking.order or booking.ticket)
    }


def plan_view(night: Night) -> dict[str, object]:
    """The people at each table of the seating plan, until the seats are drawn; and the tables' sponsors."""
    view = {"seating_plan": () if night.round else night.planned_tables, "sponsors": night.sponsors}
    return {key: value for key, value in view.items() if value}
