"""What each screen is shown. A phone gets its own table, never the whole room."""

from collections.abc import Callable

from bunco.game.context import Sender
from bunco.game.night import Night
from bunco.service.screens import Screen
from bunco.service.views.room import Company, phone_view, room_view
from bunco.service.views.shapes import View

__all__ = ["Company", "view_for"]


def view_for(screen: Screen, night: Night, seq: int, sender: Sender, company: Callable[[], Company]) -> View:
    if screen.kind in ("table", "player"):
        return phone_view(screen, night, seq, sender)
    return room_view(screen, night, seq, sender, company)
