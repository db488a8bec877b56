"""What the TV is to keep in front of the room."""

from typing_extensions import TypedDict

from bunco.game.door_prizes.announcing import announced_draw
from bunco.game.night import Night


class TvView(TypedDict, total=False):
    """`announced` is the id of the draw whose winner is on the TV. The host is sent it too."""

    announced: str
    finding_tables: bool


def tv_view(night: Night) -> TvView:
    view = announcement_view(night)
    if people_may_be_walking(night):
        view["finding_tables"] = True
    return view


def announcement_view(night: Night) -> TvView:
    draw = announced_draw(night)
    return {"announced": draw.action} if draw else {}


def people_may_be_walking(night: Night) -> bool:
    """From the move until the round is started or its bell rung by hand, or half of the tables have a score.

    A first entry starts the round too, but one stray tap says nothing of the rest of the room.
    """
    round = night.round
    if round is None or night.ending or night.moves[-1].kind not in ("seat", "next"):
        return False
    return 2 * sum(table.last_entry is not None for table in round.tables) < len(round.tables)
