"""Late taps, with what counting them would change, for the host to judge."""

from dataclasses import replace

from typing_extensions import TypedDict

from bunco.game.commands import Entry, Undo
from bunco.game.late.counting import result_with, table_of
from bunco.game.night import LateTaps, Night
from bunco.game.play.table import Table
from bunco.words.entries import entry_text, taps_text
from bunco.words.labels import table_name


class LateView(TypedDict):
    """`outcome` is what counting the taps would make of the table, or null while it has no result."""

    id: str
    heading: str
    taps: list[str]
    now: str
    outcome: str | None


def late_views(night: Night) -> list[LateView]:
    return [_late_view(night, taps, table) for taps in night.late if (table := table_of(night, taps))]


def _late_view(night: Night, taps: LateTaps, table: Table) -> LateView:
    round = night.round_numbered(taps.round)
    sent = taps_text(len(taps.entries), taps.by, night.players)
    where = table_name(table.number, len(round.tables))
    return {
        "id": taps.id,
        "heading": f"{sent} came too late for round {round.number}, {where}",
        "taps": [_tap_text(night, table, tap) for tap in taps.entries],
        "now": _outcome_text(night, table, replace(taps, entries=())) or "No winner yet",
        "outcome": _outcome_text(night, table, taps),
    }


def _tap_text(night: Night, table: Table, tap: Entry | Undo) -> str:
    if not isinstance(tap, Undo):
        return entry_text(tap, table, night.players)
    undone = (made.entry for made in table.entries if made.entry.id == tap.entry)
    return " ".join(["Undo", *(entry_text(entry, table, night.players) for entry in undone)])


def _outcome_text(night: Night, table: Table, taps: LateTaps) -> str | None:
    result = result_with(table, taps)
    return entry_text(replace(result, marks=result.marks or None), table, night.players) if result else None
