"""The parts of views that outlast a tap, as JSON text.

A part is encoded again only when what it shows has changed, so a tap costs about the same in a hall as in
a living room.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from pydantic_core import to_json

from bunco.game.context import Sender
from bunco.game.guests.players import PlayerId
from bunco.game.night import Night
from bunco.game.play.round import Round
from bunco.game.play.steps import Bell
from bunco.game.play.table import Table
from bunco.game.prizes.decide import table_that_may_give
from bunco.views.difference import Difference
from bunco.views.players import Visibility, listed, player_view, score_sheet
from bunco.views.room import common_view, you_view
from bunco.views.screens import Screen
from bunco.views.shapes import Phone, TableStage
from bunco.views.tables import latest_entries, table_score, table_stage

K = TypeVar("K")

# Anybody can ask for any screen's view.
_MAX_SCREENS_KEPT, _MAX_GUEST_LISTS_KEPT = 4_000, 8


def fields(view: Mapping[str, object]) -> str:
    """An object without its braces, so that more fields can be joined to it.

    >>> fields({"name": "Ann", "wins": 3})
    '"name":"Ann","wins":3'
    """
    return _json(view)[1:-1]


def _json(part: object) -> str:
    return to_json(part, ensure_ascii=True).decode()  # ASCII is the quickest text to join and to send


def keep(kept: dict[K, str], key: K, text: str, most: int) -> str:
    if len(kept) >= most:
        kept.clear()
    kept[key] = text
    return text


class Shared(NamedTuple):
    """Screens that agree on this can share the rest of their view."""

    table: int | None
    visibility: Visibility
    unseated: PlayerId | None


class Parts:
    def __init__(self, night: Night) -> None:
        self._night = night
        self._forget_everything()

    def _forget_everything(self) -> None:
        self._rules = self._common = ""
        self._stages: dict[int, str] = {}
        self._scores: dict[int, str] = {}
        self._entries: dict[int, str] = {}
        self._players: dict[PlayerId, dict[tuple[bool, bool, Phone | None], str]] = defaultdict(dict)
        self._seats: dict[int, dict[Visibility, str]] = defaultdict(dict)
        self._last_stage: tuple[TableStage | None, str] = None, ""
        self._guest_lists: dict[Visibility, str] = {}
        self._own: dict[PlayerId | None, dict[tuple[Screen, Sender], tuple[str, Shared]]] = defaultdict(dict)
        self._screens_met = 0

    def after(self, difference: Difference) -> "Parts":
        """These stay true of their own night, since the change may yet fail to be stored.

        Both share what is kept of a player or a table that it does not touch, and either may add to that.
        """
        before, night, changed, news_for_all = difference
        parts = Parts(night)
        if changed is None:
            return parts
        parts._rules, parts._screens_met = self._rules, self._screens_met
        parts._stages, parts._entries = self._stages.copy(), self._entries.copy()
        parts._players, parts._guest_lists = self._players.copy(), self._guest_lists.copy()
        parts._seats = self._seats.copy()
        if not news_for_all:
            parts._common = self._common
        if before.cheers is night.cheers:
            parts._scores = self._scores.copy()
        if table_that_may_give(before) is table_that_may_give(night):
            parts._own = self._own.copy()
        for old, new in changed:
            parts._forget_what_changed(old, new)
        return parts

    def _forget_what_changed(self, old: Table, new: Table) -> None:
        self._stages.pop(new.number, None)
        if not (new.steps and isinstance(new.steps[-1], Bell) and new.steps[:-1] == old.steps):
            self._scores.pop(new.number, None)
            self._entries.pop(new.number, None)
        if (old.marks or new.marks or "done" in (old.status, new.status)) and old.records != new.records:
            self._guest_lists.clear()
            self._seats.pop(new.number, None)
            for player in {*old.records, *new.records}:
                if old.records.get(player) != new.records.get(player):
                    self._players.pop(player, None)
                    self._own.pop(player, None)
                    if player not in new.seats:
                        self._seats.clear()  # she may be at another table by now

    def common(self) -> str:
        self._common = self._common or fields(common_view(self._night))
        return self._common

    def rules(self) -> str:
        self._rules = self._rules or _json(self._night.rules)
        return self._rules

    def table(self, round: Round, table: Table) -> str:
        """Its fields, without braces."""
        number = table.number
        if number not in self._scores:
            self._scores[number] = fields(table_score(self._night, round, table))
        if number not in self._stages:
            if (stage := table_stage(self._night, round, table)) != self._last_stage[0]:
                self._last_stage = stage, fields(stage)  # a bell leaves most tables alike
            self._stages[number] = self._last_stage[1]
        return f"{self._scores[number]},{self._stages[number]}"

    def entries(self, table: Table) -> str:
        if table.number not in self._entries:
            self._entries[table.number] = _json(latest_entries(self._night, table))
        return self._entries[table.number]

    def player(self, id: PlayerId, visibility: Visibility, phone: Phone | None = None) -> str:
        kept, record = self._players[id], visibility.shows_record_of(id)
        if (seen := (visibility.money, record, phone)) not in kept:
            kept[seen] = _json(
                player_view(self._night, id, money=visibility.money, record=record, phone=phone)
            )
        return kept[seen]

    def seats(self, table: Table, visibility: Visibility) -> str:
        kept = self._seats[table.number]
        if visibility not in kept:
            kept[visibility] = ",".join([self.player(id, visibility) for id in table.seats])
        return kept[visibility]

    def guest_list(self, visibility: Visibility) -> str:
        if known := self._guest_lists.get(visibility):
            return known
        players = ",".join([self.player(id, visibility) for id in listed(self._night)])
        return keep(self._guest_lists, visibility, players, _MAX_GUEST_LISTS_KEPT)

    def own(self, screen: Screen, sender: Sender) -> tuple[str, Shared]:
        """The fields that are this screen's alone: what its key may do, and a player's score sheet."""
        if known := self._own[screen.player].get((screen, sender)):
            return known
        self._screens_met += 1
        if self._screens_met > _MAX_SCREENS_KEPT:
            self._forget_everything()
        night, table = self._night, screen.table_shown(self._night)
        number, visibility = table.number if table else None, Visibility.of(sender, night)
        player = screen.player if screen.player in night.players else None
        own: dict[str, object] = {"you": you_view(night, sender, number or screen.table)}
        if player and visibility.shows_record_of(player):
            own["sheet"] = score_sheet(night, player)
        known = fields(own), Shared(number, visibility, None if table else player)
        self._own[screen.player][screen, sender] = known
        return known
