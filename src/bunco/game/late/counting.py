"""What a table's result would be with its late taps counted."""

from bunco.game.commands import Done, Result, SeatMark, Undo
from bunco.game.night import LateTaps, Night
from bunco.game.play.steps import Entered
from bunco.game.play.table import Table


def table_of(night: Night, taps: LateTaps) -> Table | None:
    """The table that the taps were for, or None if its round has since been dropped or reseated."""
    tables = night.round_numbered(taps.round).tables if taps.round <= night.round_number else ()
    return tables[taps.table - 1] if taps.table <= len(tables) else None


def result_with(table: Table, taps: LateTaps) -> Result | None:
    """The table's result with these taps added to it, or None while it has no result to add to."""
    if table.winner is None:
        return None
    counted = table
    for undo in taps.entries:
        if isinstance(undo, Undo) and undo.entry:
            counted = counted.without(undo.entry)
    counted = counted._replace(status="playing", winners=())
    for entry in taps.entries:
        if not isinstance(entry, Undo | Done):
            counted = counted.after(Entered(entry, taps.by, order=0))

    winner = table.winner if counted.winner is None else counted.winner
    # A host who was only told who won knows better than the part of a tally that a phone holds.
    whole_tally = table.won_on_points or any(isinstance(entry, Done) for entry in taps.entries)
    if counted.winner is None and whole_tally and counted.points != table.points:
        winner = winner if counted.leader is None else counted.leader
    return Result(
        id=taps.id,
        round=taps.round,
        table=table.number,
        winner=winner,
        points=counted.points,
        marks=tuple(SeatMark(mark.seat, mark.kind) for mark in counted.marks),
        rolled_off=counted.rolled_off,
    )
