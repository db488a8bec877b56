"""Which entries a table takes, and undoing them."""

from bunco.game.commands import Entry, Grab, Mark, Result, Roll, RollOff, Tally, Undo
from bunco.game.context import Context
from bunco.game.dispatch import decision
from bunco.game.events import Change, EntryUndone, Started
from bunco.game.night import Night
from bunco.game.play.checks import check_faces, check_people, check_winners_lead, checked_table
from bunco.game.play.hindsight import last_correction
from bunco.game.play.placing import Placed, by_name, entry_made, placed
from bunco.game.play.table import MAX_ENTRIES, Table
from bunco.game.play.unseen import (
    adds_nothing,
    before_regrouping,
    check_not_overtaken,
    check_points_not_lost,
    unseen_at,
)
from bunco.game.sheets.decide import check_not_on_paper
from bunco.game.virtual import decide as virtual
from bunco.refusals import NotNow


@decision.register
def enter(entry: Entry, night: Night, context: Context) -> list[Change]:
    corrects = isinstance(entry, Result) and context.sender.host
    round = night.round_numbered(entry.round) if corrects else night.round_in_play()
    check_not_on_paper(night, round.number)
    table = checked_table(round, entry)
    check_people(entry, table, night)
    unseen = unseen_at(table, entry.seen, context)
    as_seen = before_regrouping(table, unseen)
    report = placed(by_name(entry, as_seen) if as_seen else entry, table)
    if isinstance(entry, Result) and entry.winners and not as_seen:
        check_winners_lead(entry, table)
    if unseen:
        check_not_overtaken(report, table, unseen)
        check_points_not_lost(entry, table, unseen)
        if adds_nothing(report, table):
            return []
    if not corrects:
        _check_table_takes(table, report.entry)
    if night.play == "virtual" and isinstance(report.entry, Roll | RollOff):
        report = Placed(virtual.rolled(night, report.entry, context.now))
    made = entry_made(report, night, context)
    return [made] if round.started else [Started(None, context.now), made]


@decision.register
def undo(command: Undo, night: Night, context: Context) -> list[Change]:
    if context.sender.host and names_a_correction(night, command):
        check_not_on_paper(night, command.round)
        in_play = command.round == night.round_number and not night.ending
        return [EntryUndone(command.entry or "", None if in_play else command.round)]
    round = night.round_in_play()
    if night.play == "virtual":
        raise NotNow("A roll of virtual dice cannot be undone.")
    check_not_on_paper(night, round.number + 1)
    table = checked_table(round, command)
    last = table.last_entry
    if last is None:
        raise NotNow("There is nothing to undo at this table.")
    overtaken = command.entry is None and last in unseen_at(table, command.seen, context)
    if overtaken or command.entry not in (None, last.entry.id):
        raise NotNow("That has already been undone, or something was entered after it.")
    return [EntryUndone(last.entry.id)]


def names_a_correction(night: Night, command: Undo) -> bool:
    """Whether it would undo a correction. That leaves the table a winner, so it is safe in any round."""
    tables = night.rounds[command.round - 1].tables if 1 <= command.round <= night.round_number else ()
    correction = last_correction(tables[command.table - 1]) if 1 <= command.table <= len(tables) else None
    return correction is not None and correction.entry.id == command.entry


def _check_table_takes(table: Table, entry: Entry) -> None:
    if table.full and not isinstance(entry, Result):
        way_out = "Ring the bell" if table.terms.play == "virtual" else "Say who won instead"
        raise NotNow(f"This table has made {MAX_ENTRIES:,} entries in one round. {way_out}.")
    if any(map(table.is_empty, _sides_that_score(entry, table))):
        raise NotNow("Nobody is in that chair now.")
    if isinstance(entry, Grab) and not table.open_grab:
        raise NotNow("The dice can be grabbed only straight after a bunco.")
    if not isinstance(entry, Mark | Grab):
        _check_is_due(table, entry)


def _sides_that_score(entry: Entry, table: Table) -> list[int]:
    match entry:
        case Tally():
            return [entry.team]
        case Mark(seat=seat) | Roll(seat=int(seat)) if seat in range(len(table.seats)):
            return [table.side_of(seat)]
        case Grab():
            return [side for side, dice in enumerate(entry.dice) if dice]
        case _:
            return []


def _check_is_due(table: Table, entry: Entry) -> None:
    if table.status == "done":
        raise NotNow("This table already has its winner. If that is wrong, undo it or ask the host.")
    if isinstance(entry, RollOff) and not table.awaits_high_die:
        raise NotNow("This table is not rolling one die each to break a tie.")
    if isinstance(entry, RollOff) and entry.dice:
        check_faces(entry.dice, len(table.seats_in_play))
    if isinstance(entry, Tally) and entry.team not in table.sides_in_play:
        raise NotNow("She is not in the roll-off. If her points were wrong, undo “Done rolling” first.")
    if table.awaits_high_die and not isinstance(entry, RollOff | Result):
        raise NotNow("This table is tied. Each player rolls one die, and the highest wins.")
    if table.awaits_its_word and not isinstance(entry, Result):
        raise NotNow("This table is tied. Settle it your own way, and say who won.")
    if isinstance(entry, Roll) and entry.seat not in (None, table.turn) and not table.anyone_may_roll:
        raise NotNow("The dice have passed on since then.")
