"""Taps that were refused because a phone came back after its table had been scored without it."""

from dataclasses import replace
from functools import reduce

from bunco.game.commands import Done, ReportLate, Result, SeatMark, SettleLate
from bunco.game.context import Sender
from bunco.game.decide.entries import MAX_ENTRIES, checked_table
from bunco.game.errors import Malformed, NotNow, check_range
from bunco.game.events import Change, EntryMade, LateReported, LateSettled
from bunco.game.night import LateTaps, Night
from bunco.game.table import Entered, Table

MAX_REPORTS = 1_000


def report(night: Night, command: ReportLate, sender: Sender) -> list[Change]:
    check_range("The number of entries", len(command.entries), 1, MAX_ENTRIES)
    if len({(entry.round, entry.table) for entry in command.entries}) > 1:
        raise Malformed("Report one table and one round at a time.")
    round = night.round_numbered(command.entries[0].round)
    for entry in command.entries:
        checked_table(round, entry)
    if len(night.late) >= MAX_REPORTS:
        raise NotNow("The host has too many late taps to look at already. Tell her the score instead.")
    return [LateReported(command.id, sender, command.entries)]


def settle(night: Night, command: SettleLate, sender: Sender) -> list[Change]:
    taps = next((taps for taps in night.late if taps.id == command.report), None)
    if taps is None:
        raise NotNow("Those taps have already been dealt with.")
    if not command.count:
        return [LateSettled(taps.id)]
    result = result_with(night, taps)
    if result is None:
        raise NotNow("That table has no winner yet. Say who won, then count these taps.")
    return [EntryMade(replace(result, id=command.id), sender, rings=False), LateSettled(taps.id)]


def result_with(night: Night, taps: LateTaps) -> Result | None:
    """The correction that counts these taps, or None while their table has no result to correct."""
    round, number = taps.entries[0].round, taps.entries[0].table
    tables = night.round_numbered(round).tables if round <= night.round_number else ()
    if number > len(tables) or (table := tables[number - 1]).winner is None:
        return None
    steps = [Entered(entry, taps.by, night.order) for entry in taps.entries]
    counted = reduce(Table.after, steps, _reopened(table))
    return Result(
        id=taps.id,
        round=round,
        table=number,
        # Taps that stop short of a result add points, but do not overrule the winner that the host was told.
        winner=table.winner if counted.winner is None else counted.winner,
        points=counted.points,
        marks=tuple(SeatMark(mark.seat, mark.kind) for mark in counted.marks),
        rolled_off=counted.rolled_off,
    )


def _reopened(table: Table) -> Table:
    """The table as it stood before somebody closed it on the absent phone's behalf, with today's marks."""
    steps = [
        step for step in table.steps if not (isinstance(step, Entered) and isinstance(step.entry, Result))
    ]
    last = table.replayed(steps).last_entry
    if last and isinstance(last.entry, Done):
        steps.remove(last)
    reopened = table.replayed(steps)
    if reopened.status == "done":
        reopened = replace(reopened, status="playing", winner=None)
    return replace(reopened, marks=table.marks)
