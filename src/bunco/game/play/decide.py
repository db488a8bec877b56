"""Which entries a table takes, and undoing them."""

from bunco.game.commands import Done, Entry, Mark, Result, Roll, RollOff, SeatMark, Tally, Undo
from bunco.game.context import Context
from bunco.game.dispatch import decision
from bunco.game.events import Change, EntryMade, EntryUndone, Started
from bunco.game.night import Night
from bunco.game.play.dice import are_dice, possible_marks
from bunco.game.play.round import Round
from bunco.game.play.table import MAX_ENTRIES, Table
from bunco.game.sheets.decide import check_not_on_paper
from bunco.game.virtual import decide as virtual
from bunco.refusals import Malformed, NotNow, check_field, check_range, in_field

MAX_TALLY = 500
MAX_POINTS = 100_000
MAX_MARKS = 200

_NOT_IN_PLAY = {"tally": (Roll,), "typed": (Tally, Mark, Done), "virtual": (Tally, Mark, Done, Result)}


@decision.register
def enter(entry: Entry, night: Night, context: Context) -> list[Change]:
    corrects = isinstance(entry, Result) and context.sender.host
    round = night.round_numbered(entry.round) if corrects else night.round_in_play()
    check_not_on_paper(night, round.number)
    table = checked_table(round, entry)
    if not corrects:
        _check_table_takes(table, entry)
    if night.play == "virtual" and isinstance(entry, Roll | RollOff):
        entry = virtual.rolled(night, entry, context.now)
    made = EntryMade(entry, context.sender, round.would_ring(entry), context.now)
    return [made] if round.started else [Started(None, context.now), made]


@decision.register
def undo(command: Undo, night: Night, context: Context) -> list[Change]:
    round = night.round_in_play()
    if night.play == "virtual":
        raise NotNow("A roll of virtual dice cannot be undone.")
    check_not_on_paper(night, round.number + 1)
    last = checked_table(round, command).last_entry
    if last is None:
        raise NotNow("There is nothing to undo at this table.")
    if command.entry not in (None, last.entry.id):
        raise NotNow("That has already been undone, or something was entered after it.")
    return [EntryUndone(last.entry.id)]


def checked_table(round: Round, entry: Entry | Undo) -> Table:
    """The entry's table, once the entry is known to make sense in this round."""
    check_field("table", entry.table, 1, len(round.tables))
    table = round.table(entry.table)
    if isinstance(entry, _NOT_IN_PLAY[round.terms.play]):
        raise NotNow(f"A night scored by “{round.terms.play}” takes no “{entry.type}” entries.")
    match entry:
        case Tally():
            check_field("team", entry.team, 0, len(table.sides) - 1)
            check_field("points", entry.points, 1, MAX_TALLY)
        case Mark():
            _check_mark(entry, table)
        case Roll() | RollOff() if round.terms.play == "virtual":
            if entry.dice is not None or (isinstance(entry, Roll) and entry.miss):
                raise NotNow("Tonight the app rolls the dice, so leave them out.")
        case Roll(miss=True, dice=None):
            pass
        case Roll(miss=True):
            raise Malformed("Send either dice or miss, not both.", field="miss")
        case Roll():
            _check_dice(entry.dice, 3)
        case RollOff():
            _check_dice(entry.dice, len(table.seats_in_play))
        case Result():
            _check_result(entry, table)
    return table


def _check_table_takes(table: Table, entry: Entry) -> None:
    if table.full and not isinstance(entry, Result):
        way_out = "Ring the bell" if table.terms.play == "virtual" else "Say who won instead"
        raise NotNow(f"This table has made {MAX_ENTRIES:,} entries in one round. {way_out}.")
    if isinstance(entry, Mark):
        return
    if table.status == "done":
        raise NotNow("This table already has its winner. If that is wrong, undo it or ask the host.")
    if isinstance(entry, RollOff) and not table.awaits_high_die:
        raise NotNow("This table is not rolling one die each to break a tie.")
    if table.awaits_high_die and not isinstance(entry, RollOff | Result):
        raise NotNow("This table is tied. Each player rolls one die, and the highest wins.")
    if isinstance(entry, Roll) and entry.seat not in (None, table.turn):
        raise NotNow("The dice have passed on since then.")


def _check_mark(mark: Mark | SeatMark, table: Table) -> None:
    check_field("seat", mark.seat, 0, len(table.seats) - 1)
    if mark.mark not in possible_marks(table.terms.target, table.terms.rules):
        raise Malformed(f"Tonight’s rules have no “{mark.mark}” in this round.", field="mark")


def _check_dice(dice: tuple[int, ...] | None, count: int) -> None:
    if not are_dice(dice, count):
        raise Malformed(f"dice must be {count} numbers from 1 to 6.", field="dice")


def _check_result(result: Result, table: Table) -> None:
    check_field("winner", result.winner, 0, len(table.sides) - 1)
    if result.points is not None:
        if len(result.points) != len(table.sides):
            raise Malformed(f"points must be {len(table.sides)} numbers, one for each side.", field="points")
        for points in result.points:
            check_field("points", points, 0, MAX_POINTS)
        won = result.points[result.winner]
        most = max(result.points)
        if won < most:
            raise Malformed(
                f"The winners cannot have fewer points ({won}) than the losers ({most}).", field="points"
            )
    check_range("The number of marks", len(result.marks or ()), 0, MAX_MARKS, field="marks")
    for place, mark in enumerate(result.marks or ()):
        with in_field(f"marks.{place}"):
            _check_mark(mark, table)
