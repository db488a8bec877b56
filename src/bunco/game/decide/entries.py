"""Which entries a table takes, and undoing them."""

from bunco.game.commands import Done, Entry, Mark, Result, Roll, RollOff, SeatMark, Tally, Undo
from bunco.game.context import Context
from bunco.game.dice import possible_marks
from bunco.game.errors import Malformed, NotNow, check_range
from bunco.game.events import Change, EntryMade, EntryUndone, Started
from bunco.game.night import Night
from bunco.game.round import Round
from bunco.game.table import Table, Terms

MAX_TALLY = 500
MAX_POINTS = 100_000
MAX_MARKS = 200
MAX_ENTRIES = 2_000

_NOT_IN_PLAY = {"tally": (Roll,), "typed": (Tally, Mark, Done)}


def enter(night: Night, entry: Entry, context: Context) -> list[Change]:
    corrects = isinstance(entry, Result) and context.sender.host
    round = night.round_numbered(entry.round) if corrects else night.round_in_play()
    table = checked_table(round, entry)
    if not corrects:
        _check_table_takes(table, entry)
    made = EntryMade(entry, context.sender, round.would_ring(entry))
    return [made] if round.started else [Started(None, context.now), made]


def undo(night: Night, command: Undo) -> list[Change]:
    round = night.round_in_play()
    check_range("table", command.table, 1, len(round.tables))
    last = round.table(command.table).last_entry
    if last is None:
        raise NotNow("There is nothing to undo at this table.")
    if command.entry not in (None, last.entry.id):
        raise NotNow("That has already been undone, or something was entered after it.")
    return [EntryUndone(last.entry.id)]


def checked_table(round: Round, entry: Entry) -> Table:
    """The entry's table, once the entry is known to make sense in this round."""
    check_range("table", entry.table, 1, len(round.tables))
    if isinstance(entry, _NOT_IN_PLAY[round.terms.play]):
        raise NotNow(f"A night scored by “{round.terms.play}” takes no “{entry.type}” entries.")
    match entry:
        case Tally():
            check_range("team", entry.team, 0, 1)
            check_range("points", entry.points, 1, MAX_TALLY)
        case Mark():
            _check_mark(entry, round.terms)
        case Roll(miss=True, dice=None):
            pass
        case Roll(miss=True):
            raise Malformed("Send either dice or miss, not both.")
        case Roll():
            _check_dice(entry.dice or (), 3)
        case RollOff():
            _check_dice(entry.dice, 4)
        case Result():
            _check_result(entry, round.terms)
    return round.table(entry.table)


def _check_table_takes(table: Table, entry: Entry) -> None:
    if len(table.steps) >= MAX_ENTRIES and not isinstance(entry, Result):
        raise NotNow(f"This table has made {MAX_ENTRIES:,} entries in one round. Say who won instead.")
    if isinstance(entry, Mark):
        return
    if table.status == "done":
        raise NotNow("This table already has its winner. Undo that, or ask the host to correct it.")
    if isinstance(entry, RollOff) and not table.awaits_high_die:
        raise NotNow("This table is not rolling one die each to break a tie.")
    if table.awaits_high_die and not isinstance(entry, RollOff | Result):
        raise NotNow("This table is tied. Each player rolls one die, and the highest wins.")


def _check_mark(mark: Mark | SeatMark, terms: Terms) -> None:
    check_range("seat", mark.seat, 0, 3)
    if mark.mark not in possible_marks(terms.target, terms.rules):
        raise Malformed(f"Tonight’s rules have no “{mark.mark}” in this round.")


def _check_dice(dice: tuple[int, ...], count: int) -> None:
    if len(dice) != count or not all(1 <= die <= 6 for die in dice):
        raise Malformed(f"dice must be {count} numbers from 1 to 6.")


def _check_result(result: Result, terms: Terms) -> None:
    check_range("winner", result.winner, 0, 1)
    if result.points:
        for points in result.points:
            check_range("points", points, 0, MAX_POINTS)
        won, lost = result.points[result.winner], result.points[1 - result.winner]
        if won < lost:
            raise Malformed(f"The winners cannot have fewer points ({won}) than the losers ({lost}).")
    check_range("The number of marks", len(result.marks or ()), 0, MAX_MARKS)
    for mark in result.marks or ():
        _check_mark(mark, terms)
