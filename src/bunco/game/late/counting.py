"""What a table's result would be with its late taps counted."""

from collections.abc import Sequence
from dataclasses import replace

from bunco.game.commands import Done, Mark, Result, SeatMark, Undo
from bunco.game.late.items import points_told
from bunco.game.late.taps import LateTaps, Tap
from bunco.game.night import Night
from bunco.game.play.placing import Placed, placed
from bunco.game.play.steps import Entered, gives_points
from bunco.game.play.table import Table


def table_of(night: Night, taps: LateTaps) -> Table | None:
    """The table that the taps were for, or None if its round has since been dropped or reseated."""
    tables = night.round_numbered(taps.round).tables if taps.round <= night.round_number else ()
    return tables[taps.table - 1] if taps.table <= len(tables) else None


def result_with(table: Table, taps: LateTaps, chosen: Sequence[Tap]) -> Placed | None:
    """The table's result with these of the taps added to it, or None while it has no result to add to."""
    if table.winner is None:
        return None
    counted = table.without({tap.entry for tap in chosen if isinstance(tap, Undo) and tap.entry})
    entries = [tap for tap in chosen if not isinstance(tap, Undo | Done)]
    tallied = any(map(gives_points, entries))
    # Marks alone must not add to points that somebody was told, nor pass for a tally where none was kept.
    marks_only = taps.unseen is not None and not tallied
    keeps_points = marks_only and bool(counted.lacks_points or points_told(taps.rivals(table)))
    if tallied and not counted.counts_points:
        counted = counted._replace(points=counted.points_of_marks)
    counted = counted._replace(status="playing", winners=())
    for tap in entries:
        entry, seats = placed(tap, counted)
        if keeps_points and isinstance(entry, Mark):
            entry = replace(entry, adds_points=False)
        counted = counted.after(Entered(entry, taps.by, order=0, seats=seats))

    # A host who was only told who won knows better than the part of a tally that a phone holds.
    whole_tally = table.won_on_points or any(isinstance(tap, Done) for tap in chosen)
    by_points = counted.leader if whole_tally and counted.points != table.points else None
    result = Result(
        id=taps.id,
        round=taps.round,
        table=table.number,
        winner=next(side for side in (counted.winner, by_points, table.winner) if side is not None),
        points=None if keeps_points and counted.lacks_points else counted.points,
        marks=tuple(SeatMark(mark.seat, mark.kind) for mark in counted.marks),
        rolled_off=counted.rolled_off,
    )
    return Placed(result, None if counted.seats == table.seats else counted.seats)
