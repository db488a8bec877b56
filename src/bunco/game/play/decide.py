"""Which entries a table takes, and undoing them."""

from bunco.game.commands import Done, Entry, Mark, Result, Roll, RollOff, SeatMark, Tally, Undo
from bunco.game.context import Context
from bunco.game.dispatch import decision
from bunco.game.events import Change, EntryUndone, Started
from bunco.game.night import Night
from bunco.game.play.dice import are_dice, possible_marks
from bunco.game.play.hindsight import last_correction
from bunco.game.play.placing import Placed, by_name, entry_made, people_named, placed, seated_side
from bunco.game.play.round import Round
from bunco.game.play.table import MAX_ENTRIES, Table
from bunco.game.play.unseen import (
    adds_nothing,
    before_regrouping,
    check_not_overtaken,
    check_points_not_lost,
    unseen_at,
)
from bunco.game.seats.seating import is_ghost
from bunco.game.sheets.decide import check_not_on_paper
from bunco.game.virtual import decide as virtual
from bunco.refusals import Malformed, NotNow, check_field, check_range, in_field
from bunco.text import shown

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
    check_people(entry, table, night)
    unseen = unseen_at(table, entry.seen, context)
    as_seen = before_regrouping(table, unseen)
    report = placed(by_name(entry, as_seen) if as_seen else entry, table)
    if isinstance(entry, Result) and entry.winners and not as_seen:
        _check_winners_lead(entry, table)
    if unseen:
        check_not_overtaken(report, table, unseen)
        check_points_not_lost(entry, table, unseen)
        if adds_nothing(report, table):
            return []
    if not corrects:
        _check_table_takes(table, entry)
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


def checked_table(round: Round, entry: Entry | Undo) -> Table:
    """The entry's table, once the entry is known to make sense in this round."""
    check_field("table", entry.table, 1, len(round.tables))
    table = round.table(entry.table)
    if entry.seen is not None and entry.seen < 0:
        raise Malformed("seen must be a view’s seq, which is never below 0.", field="seen")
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
    if (result.winner is None) != bool(result.winners):
        raise Malformed("Say who won, with either winner or winners.", field="winner")
    size = len(table.sides[0])
    if result.winner is not None:
        check_field("winner", result.winner, 0, len(table.sides) - 1)
    elif not len(set(result.winners)) == len(result.winners) == size:
        raise Malformed(f"winners must be the ids of {size} different players at the table.", field="winners")
    if result.points is not None:
        if len(result.points) != len(table.sides):
            raise Malformed(f"points must be {len(table.sides)} numbers, one for each side.", field="points")
        for points in result.points:
            check_field("points", points, 0, MAX_POINTS)
    if result.winner is not None:
        _check_winners_lead(result, table)
    check_range("The number of marks", len(result.marks or ()), 0, MAX_MARKS, field="marks")
    for place, mark in enumerate(result.marks or ()):
        with in_field(f"marks.{place}"):
            _check_mark(mark, table)


def _check_winners_lead(result: Result, table: Table) -> None:
    side = seated_side(result, table)
    if side is not None and result.points and (won := result.points[side]) < (most := max(result.points)):
        raise Malformed(
            f"The winners cannot have fewer points ({won}) than the losers ({most}).", field="points"
        )


def check_people(entry: Entry | Undo, table: Table, night: Night) -> None:
    """Somebody who is not at the table is a slip, unless the sender's screen may be out of date."""
    for player in people_named(entry):
        if player not in table.seats and (
            entry.seen is None or not (player in night.players or is_ghost(player))
        ):
            field = "winners" if isinstance(entry, Result) and player in entry.winners else None
            raise Malformed(f"Nobody at this table has the id {shown(player)}.", field=field)
