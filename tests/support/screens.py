"""What a screen would be sent, with no server."""

import json

from bunco.game.context import NOBODY
from bunco.views.players import Presence
from bunco.views.views import Views


def views_of(night):
    return Views(night, 0, lambda: Presence(["p1"], []))


def view_of(night, screen, sender=NOBODY):
    return json.loads(views_of(night).of(screen, sender))
