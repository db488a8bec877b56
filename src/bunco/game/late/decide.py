"""Taps that were refused because a phone came back after its table had been scored without it."""

from collections.abc import Sequence
from dataclasses import replace

from bunco.game.commands import Command, Entry, ReportLate, Roll, SettleLate, Undo
from bunco.game.context import Context
from bunco.game.dispatch import decision
from bunco.game.events import Change, EntryMade, LateReported, LateSettled
from bunco.game.late.counting import result_with, table_of
from bunco.game.night import LateTaps, Night
from bunco.game.play.decide import checked_table
from bunco.refusals import Malformed, NotNow, Refusal, check_range, in_field

MAX_LATE_TAPS = 2_000


@decision.register
def report(command: ReportLate, night: Night, context: Context) -> list[Change]:
    if night.play == "virtual":
        raise NotNow("Virtual dice cannot be rolled late.")
    check_range("The number of entries", len(command.entries), 1, MAX_LATE_TAPS, field="entries")
    if len({(entry.round, entry.table) for entry in command.entries}) > 1:
        raise Malformed("Report one table and one round at a time.", field="entries")
    round = night.round_numbered(command.entries[0].round)
    for place, entry in enumerate(command.entries):
        with in_field(f"entries.{place}"):
            table = checked_table(round, entry)
    entries = _standing(command.entries)
    if sum(len(taps.entries) for taps in night.late) + len(entries) > MAX_LATE_TAPS:
        raise NotNow("The host has too many late taps to look at already. Tell her the score instead.")
    taps = LateTaps(command.id, context.sender, round.number, table.number, entries)
    result = result_with(table, taps)
    # Spare the host taps that change nothing, as when two phones both said “done” or undid one slip.
    unchanged = result and result == result_with(table, replace(taps, entries=()))
    # Spare her a roll that two phones both entered, too: the table has gone on from the first.
    twice = result is None and all(isinstance(tap, Roll) and tap.seat is not None for tap in taps.entries)
    stored = {made.entry.id for made in table.entries}
    if unchanged or twice or all(isinstance(tap, Undo) and tap.entry not in stored for tap in taps.entries):
        return []
    return [LateReported(command.id, context.sender, entries)]


@decision.register
def settle(command: SettleLate, night: Night, context: Context) -> list[Change]:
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


def may_be_reported(night: Night, command: Command) -> bool:
    """Whether a refused command is a tap that the host could still count."""
    if night.play == "virtual" or not isinstance(command, Entry | Undo):
        return False
    try:
        checked_table(night.round_numbered(command.round), command)
    except Refusal:
        return False
    return True


def _standing(entries: Sequence[Entry | Undo]) -> tuple[Entry | Undo, ...]:
    """Leaves out an entry that its sender took back, and the undo that did so."""
    ids = {entry.id for entry in entries}
    undos = [entry for entry in entries if isinstance(entry, Undo) and entry.entry in ids]
    cancelled = {id for undo in undos for id in (undo.id, undo.entry)}
    return tuple(entry for entry in entries if entry.id not in cancelled)
