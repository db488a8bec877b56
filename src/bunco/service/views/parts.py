"""The parts of views that outlast a tap, as JSON text.

A part is encoded again only when what it shows has changed, so a tap costs about the same in a hall as in
a living room.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from pydantic_core import to_json

from bunco.game.context import Sender
from bunco.game.decide.prizes import table_that_may_give
from bunco.game.night import Night
from bunco.game.players import PlayerId
from bunco.game.round import Round
from bunco.game.table import Bell, Table
from bunco.service.screens import Screen, changed_tables
from bunco.service.views.players import Sight, player_view, score_sheet
from bunco.service.views.room import you_view
from bunco.service.views.shapes import Phone
from bunco.service.views.tables import latest_entries, table_score, table_stage

_MOST_SCREENS_KEPT = 4_000  # anybody can ask for any screen's view


def fields(view: Mapping[str, object]) -> str:
    """An object without its braces, so that more fields can be joined to it.

    >>> fields({"name": "Ann", "wins": 3})
    '"name":"Ann","wins":3'
    """
    return _json(view)[1:-1]


def _json(part: object) -> str:
    return to_json(part, ensure_ascii=True).decode()  # ASCII is the quickest text to join and to send


class Shared(NamedTuple):
    """Screens that agree on this can share the rest of their view."""

    table: int | None
    sight: Sight
    unseated: PlayerId | None


class Parts:
    def __init__(self, night: Night) -> None:
        self._night = night
        self._forget_everything()

    def _forget_everything(self) -> None:
        self._rules = ""
        self._stages: dict[int, str] = {}
        self._scores: dict[int, str] = {}
        self._entries: dict[int, str] = {}
        self._players: dict[PlayerId, dict[tuple[bool, bool, Phone | None], str]] = defaultdict(dict)
        self._own: dict[PlayerId | None, dict[tuple[Screen, Sender], tuple[str, Shared]]] = defaultdict(dict)
        self._screens_met = 0

    def follow(self, night: Night) -> None:
        before, self._night = self._night, night
        changed = changed_tables(before, night)
        if changed is None:
            self._forget_everything()
            return
        if before.cheers is not night.cheers:
            self._scores.clear()
        if table_that_may_give(before) is not table_that_may_give(night):
            self._own.clear()
        for old, new in changed:
            self._forget_what_changed(old, new)

    def _forget_what_changed(self, old: Table, new: Table) -> None:
        self._stages.pop(new.number, None)
        if not (new.steps and isinstance(new.steps[-1], Bell) and new.steps[:-1] == old.steps):
            self._scores.pop(new.number, None)
            self._entries.pop(new.number, None)
        if (old.marks or new.marks or "done" in (old.status, new.status)) and old.records != new.records:
            for player in {*old.records, *new.records}:
                self._players.pop(player, None)
                self._own.pop(player, None)

    def rules(self) -> str:
        self._rules = self._rules or _json(self._night.rules)
        return self._rules

    def table(self, round: Round, table: Table) -> str:
        """Its fields, without braces."""
        number = table.number
        if number not in self._scores:
            self._scores[number] = fields(table_score(self._night, round, table))
        if number not in self._stages:
            self._stages[number] = fields(table_stage(self._night, round, table))
        return f"{self._scores[number]},{self._stages[number]}"

    def entries(self, table: Table) -> str:
        if table.number not in self._entries:
            self._entries[table.number] = _json(latest_entries(self._night, table))
        return self._entries[table.number]

    def player(self, id: PlayerId, sight: Sight, phone: Phone | None = None) -> str:
        kept, record = self._players[id], sight.takes_in(id)
        if (seen := (sight.money, record, phone)) not in kept:
            kept[seen] = _json(player_view(self._night, id, money=sight.money, record=record, phone=phone))
        return kept[seen]

    def own(self, screen: Screen, sender: Sender) -> tuple[str, Shared]:
        """The fields that are this screen's alone: what its key may do, and a player's score sheet."""
        if known := self._own[screen.player].get((screen, sender)):
            return known
        self._screens_met += 1
        if self._screens_met > _MOST_SCREENS_KEPT:
            self._forget_everything()
        night, table = self._night, screen.table_shown(self._night)
        number, sight = table.number if table else None, Sight.of(sender, night)
        player = screen.player if screen.player in night.players else None
        own: dict[str, object] = {"you": you_view(night, sender, number or screen.table)}
        if player and sight.takes_in(player):
            own["sheet"] = score_sheet(night, player)
        known = fields(own), Shared(number, sight, None if table else player)
        self._own[screen.player][screen, sender] = known
        return known
