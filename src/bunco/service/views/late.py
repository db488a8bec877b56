"""Late taps, with what counting them would change, for the host to judge."""

from dataclasses import replace

from bunco.game.commands import Result, SeatMark
from bunco.game.decide.late import result_with
from bunco.game.night import LateTaps, Night
from bunco.game.table import Table
from bunco.service.views.shapes import LateView
from bunco.words.entries import entry_text, taps_text
from bunco.words.labels import table_name


def late_views(night: Night) -> list[LateView]:
    views = (_late_view(night, taps) for taps in night.late)
    # Two phones that both said “done” are nothing to trouble the host with.
    return [view for view in views if view and view["outcome"] != view["now"]]


def _late_view(night: Night, taps: LateTaps) -> LateView | None:
    first = taps.entries[0]
    tables = night.round_numbered(first.round).tables if first.round <= night.round_number else ()
    if first.table > len(tables):
        return None
    table, result = tables[first.table - 1], result_with(night, taps)
    sent = taps_text(len(taps.entries), taps.by, night.players)
    return {
        "id": taps.id,
        "heading": f"{sent} came too late for round {first.round}, {table_name(table.number, len(tables))}",
        "taps": [entry_text(entry, table, night.players) for entry in taps.entries],
        "now": _outcome_text(night, table, _as_it_stands(table, result)) if result else "No winner yet",
        "outcome": _outcome_text(night, table, result) if result else None,
    }


def _as_it_stands(table: Table, like: Result) -> Result:
    marks = tuple(SeatMark(mark.seat, mark.kind) for mark in table.marks)
    return replace(like, winner=table.winner or 0, points=table.points, marks=marks)


def _outcome_text(night: Night, table: Table, result: Result) -> str:
    return entry_text(replace(result, marks=result.marks or None), table, night.players)
