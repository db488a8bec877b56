"""Taps that were refused because a phone came back after its table had been scored without it."""

from collections.abc import Sequence
from dataclasses import replace

from bunco.game.apply import apply, replay
from bunco.game.commands import Command, Entry, ReportLate, Result, Roll, RollOff, SettleLate, Undo
from bunco.game.context import Context
from bunco.game.dispatch import decision
from bunco.game.events import Change, EntryMade, EntryUndone, LateReported, LateSettled
from bunco.game.late.counting import result_with, table_of
from bunco.game.late.items import after_undos, items_of, to_count
from bunco.game.late.taps import LateTaps, Tap
from bunco.game.night import Night
from bunco.game.play.checks import check_people, checked_table
from bunco.game.play.placing import by_name, entry_made
from bunco.game.play.table import Table
from bunco.game.play.unseen import before_regrouping, unseen_at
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
            check_people(entry, table, night)
    entries = _standing(command.entries)
    if sum(len(taps.entries) for taps in night.late) + len(entries) > MAX_LATE_TAPS:
        raise NotNow("The host has too many late taps to look at already. Tell her the score instead.")
    seen = min((tap.seen for tap in entries if tap.seen is not None), default=None)
    unseen = unseen_at(table, seen, context)
    orders = None if seen is None else tuple(made.order for made in unseen)
    if seen is not None:  # the chairs may change again before the host settles them
        as_seen = before_regrouping(table, unseen) or table
        entries = tuple(replace(by_name(tap, as_seen), seen=None) for tap in entries)
    reported = LateReported(command.id, context.sender, entries, orders)
    return [reported] if entries and _is_news(apply(night, reported).late[-1], table) else []


def _is_news(taps: LateTaps, table: Table) -> bool:
    """Spares the host taps that change nothing, as when two phones both said “done” or typed one roll."""
    items = items_of(taps, table)
    if taps.unseen is None:
        stored = {made.entry.id for made in table.entries}
        passed_on = all(isinstance(tap, Roll) and tap.seat is not None for tap in taps.entries)
        undone = all(isinstance(tap, Undo) and tap.entry not in stored for tap in taps.entries)
        if undone or (passed_on and not table.winners):
            return False
    elif all(isinstance(item.taps[0], Roll | RollOff) and item.verdict == "entered" for item in items):
        return any(item.twin and isinstance(item.twin.entry, Result) for item in items)
    if not table.winners or not all(item.countable for item in items):
        return True
    return result_with(table, taps, taps.entries) != result_with(table, taps, ())


@decision.register
def settle(command: SettleLate, night: Night, context: Context) -> list[Change]:
    taps = next((taps for taps in night.late if taps.id == command.report), None)
    only = set(command.only or ())
    if command.only == ():
        raise Malformed("only must name at least one entry.", field="only")
    if taps is None or not only <= {tap.id for tap in taps.waiting}:
        raise NotNow("Those taps have already been dealt with.")
    table = table_of(night, taps)
    chosen = [tap for tap in taps.waiting if tap.id in only or not only]
    counting = _counting(chosen, taps, table, command.id, night, context) if command.count else []
    items = items_of(taps, table) if table and only and not command.dismiss_rest else []
    if all(tap.id in only for item in items for tap in item.taps):
        return [*counting, LateSettled(taps.id)]
    made = tuple(event.entry.id for event in counting if isinstance(event, EntryMade))
    return [*counting, LateSettled(taps.id, command.only, made)]


def _counting(
    chosen: Sequence[Tap], taps: LateTaps, table: Table | None, action: str, night: Night, context: Context
) -> list[Change]:
    """At a table with a winner they make one correction. A table that is still rolling just takes them."""
    chosen = to_count(taps, table, chosen) if table else chosen
    if result := table and result_with(table, taps, chosen):
        correction = result._replace(entry=replace(result.entry, id=action))
        told = any(isinstance(tap, Result) and tap.points for tap in chosen)
        return [replace(entry_made(correction, night, context), from_late_taps=not told)]
    if table is None or taps.unseen is None:
        raise NotNow("That table has no winner yet. Say who won, then count these taps.")
    events: list[Change] = []
    for number, tap in enumerate(chosen):
        made = _enter_now(replace(tap, id=f"{action}/{number}"), night, context)
        night = replay(made, night)
        events += made
    return events


def _enter_now(tap: Tap, night: Night, context: Context) -> list[Change]:
    if isinstance(tap, Undo) and tap.entry:  # it need not be the latest entry: the host has been asked
        table = night.round_in_play().table(tap.table)
        return [] if after_undos(table, [tap]) is table else [EntryUndone(tap.entry)]
    if isinstance(tap, Roll) and not night.round_in_play().table(tap.table).anyone_may_roll:
        tap = replace(tap, seat=None)
    return decision(tap, night, context)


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
