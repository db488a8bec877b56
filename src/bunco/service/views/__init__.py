"""What each screen is shown. A phone gets its own table, never the whole room."""

from collections.abc import Callable

from bunco.game.context import Sender
from bunco.game.night import Night
from bunco.service.screens import Screen
from bunco.service.views.room import Company, common_view, phone_view, room_view
from bunco.service.views.shapes import View

__all__ = ["Company", "View", "common_view", "view_for"]


def view_for(
    screen: Screen, night: Night, common: View, sender: Sender, company: Callable[[], Company]
) -> View:
    if screen.kind in ("table", "player"):
        return phone_view(screen, night, common, sender)
    return room_view(screen, night, common, sender, company)
