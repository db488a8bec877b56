"""Taps that were refused because a phone came back after its table had been scored without it."""

from dataclasses import replace

from bunco.game.commands import Done, ReportLate, Result, Roll, SeatMark, SettleLate, Undo
from bunco.game.context import Context, Sender
from bunco.game.events import Change, EntryMade, LateReported, LateSettled
from bunco.game.night import LateTaps, Night
from bunco.game.play.decide import checked_table
from bunco.game.play.steps import Entered
from bunco.game.play.table import Table
from bunco.refusals import Malformed, NotNow, check_range

MAX_LATE_TAPS = 2_000


def report(night: Night, command: ReportLate, sender: Sender) -> list[Change]:
    if night.play == "virtual":
        raise NotNow("Virtual dice cannot be rolled late.")
    check_range("The number of entries", len(command.entries), 1, MAX_LATE_TAPS)
    if len({(entry.round, entry.table) for entry in command.entries}) > 1:
        raise Malformed("Report one table and one round at a time.")
    round = night.round_numbered(command.entries[0].round)
    for entry in command.entries:
        table = checked_table(round, entry)
    if sum(len(taps.entries) for taps in night.late) + len(command.entries) > MAX_LATE_TAPS:
        raise NotNow("The host has too many late taps to look at already. Tell her the score instead.")
    taps = LateTaps(command.id, sender, round.number, table.number, command.entries)
    result = result_with(table, taps)
    # Two phones that both said “done”, or both undid one slip, are nothing to trouble the host with.
    unchanged = result and result == result_with(table, replace(taps, entries=()))
    # Nor are two that both entered one roll: the table has gone on from the first.
    twice = result is None and all(isinstance(tap, Roll) and tap.seat is not None for tap in taps.entries)
    stored = {made.entry.id for made in table.entries}
    if unchanged or twice or all(isinstance(tap, Undo) and tap.entry not in stored for tap in taps.entries):
        return []
    return [LateReported(command.id, sender, command.entries)]


def settle(night: Night, command: SettleLate, context: Context) -> list[Change]:
    taps = next((taps for taps in night.late if taps.id == command.report), None)
    if taps is None:
        raise NotNow("Those taps have already been dealt with.")
    if not command.count:
        return [LateSettled(taps.id)]
    table = table_of(night, taps)
    result = result_with(table, taps) if table else None
    if result is None:
        raise NotNow("That table has no winner yet. Say who won, then count these taps.")
    correction = replace(result, id=command.id)
    return [EntryMade(correction, context.sender, rings=False, at=context.now), LateSettled(taps.id)]


def table_of(night: Night, taps: LateTaps) -> Table | None:
    """None if its round has since been dropped or reseated."""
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
    counted = replace(counted, status="playing", winners=())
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
