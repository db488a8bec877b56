"""Whether an entry makes sense at its table, under the round's rules, whenever it arrives."""

from bunco.game.commands import Done, Entry, Grab, Mark, Result, Roll, RollOff, SeatMark, Tally, Undo
from bunco.game.night import Night
from bunco.game.play.dice import are_dice, possible_marks, possible_minis
from bunco.game.play.placing import people_named
from bunco.game.play.round import Round
from bunco.game.play.table import Table
from bunco.game.play.winning import fits_a_roll_off, sides_named, sides_with_a_winning_bunco, winner_behind
from bunco.game.seats.seating import is_ghost
from bunco.refusals import Malformed, NotNow, check_field, check_range, in_field
from bunco.text import shown

MAX_TALLY = 500
MAX_POINTS = 100_000
MAX_MARKS = 200

_NOT_IN_PLAY = {
    "tally": (Roll,),
    "typed": (Tally, Mark, Done),
    "virtual": (Tally, Mark, Grab, Done, Result),
}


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
        case Grab():
            _check_grab(entry, table)
        case Roll() | RollOff() if round.terms.play == "virtual":
            if entry.dice is not None or (isinstance(entry, Roll) and entry.miss):
                raise NotNow("Tonight the app rolls the dice, so leave them out.")
        case Roll():
            _check_roll(entry, table)
        case RollOff():
            if not fits_a_roll_off(entry.dice, table):
                check_faces(entry.dice, len(table.seats_in_play))
        case Result():
            _check_result(entry, table)
    return table


def check_people(entry: Entry | Undo, table: Table, night: Night) -> None:
    """Somebody who is not at the table is a slip, unless the sender's screen may be out of date."""
    for player in people_named(entry):
        if player not in table.seats and (
            entry.seen is None or not (player in night.players or is_ghost(player))
        ):
            field = "winners" if isinstance(entry, Result) and player in entry.winners else None
            raise Malformed(f"Nobody at this table has the id {shown(player)}.", field=field)


def _check_mark(mark: Mark | SeatMark, table: Table) -> None:
    terms = table.terms
    check_field("seat", mark.seat, 0, len(table.seats) - 1)
    if mark.mark not in possible_marks(terms.target, terms.rules):
        raise Malformed(f"Tonight’s rules have no “{mark.mark}” in this round.", field="mark")
    if isinstance(mark, Mark) and mark.low:
        if mark.mark != "mini":
            raise Malformed("Only a mini bunco can be low.", field="low")
        if True not in possible_minis(terms.target, terms.rules):
            raise Malformed("No mini bunco can be below this round’s number.", field="low")


def _check_grab(grab: Grab, table: Table) -> None:
    if not table.terms.has_grabs:
        raise NotNow("Tonight’s rules give no points for grabbing the dice.")
    if len(grab.dice) != len(table.sides):
        raise Malformed(f"dice must be {len(table.sides)} numbers, one for each side.", field="dice")
    if min(grab.dice) < 0 or sum(grab.dice) > 3:
        raise Malformed("There are three dice to grab, so each side gets 0 to 3 of them.", field="dice")


def _check_roll(roll: Roll, table: Table) -> None:
    if roll.miss and roll.dice is not None:
        raise Malformed("Send either dice or miss, not both.", field="miss")
    if not roll.miss:
        check_faces(roll.dice, 3)
    if roll.seat is not None and table.terms.table_chooses_first_roller:
        check_field("seat", roll.seat, 0, len(table.seats) - 1)
    if table.terms.target is None:
        raise NotNow("This round has no number yet. The Head table rolls one die for it first.")


def check_faces(dice: tuple[int, ...] | None, count: int) -> None:
    if not are_dice(dice, count):
        raise Malformed(f"dice must be {count} numbers from 1 to 6.", field="dice")


def _check_result(result: Result, table: Table) -> None:
    if (result.winner is None) != bool(result.winners):
        raise Malformed("Say who won, with either winner or winners.", field="winner")
    size = len(table.sides[0]) * table.places
    if result.winner is not None:
        check_field("winner", result.winner, 0, len(table.sides) - 1)
    elif not len(set(result.winners)) == len(result.winners) == size:
        whom = "one player" if size == 1 else f"{size} different players"
        raise Malformed(f"winners must be the ids of {whom} at the table.", field="winners")
    if result.points is not None:
        if len(result.points) != len(table.sides):
            raise Malformed(f"points must be {len(table.sides)} numbers, one for each side.", field="points")
        for points in result.points:
            check_field("points", points, 0, MAX_POINTS)
    check_range("The number of marks", len(result.marks or ()), 0, MAX_MARKS, field="marks")
    for place, mark in enumerate(result.marks or ()):
        with in_field(f"marks.{place}"):
            _check_mark(mark, table)
    if result.winner is not None:
        if sides_named(result, table).level:
            advice = "Name them all in winners, or give points that show who they are."
            raise Malformed(f"This table has {size} winners. {advice}", field="winner")
        check_winners_lead(result, table)


def check_winners_lead(result: Result, table: Table) -> None:
    """Partners who were not seated as such are not checked, since they get the better points."""
    sides = sides_named(result, table).above
    if not result.points or len(sides) != table.places:
        return
    as_told = table._replace(
        won_by_bunco=tuple(sides_with_a_winning_bunco(result, table)),
        rolled_off=table.rolled_off if result.rolled_off is None else result.rolled_off,
    )
    if behind := winner_behind(as_told, sides, result.points):
        unless = ", unless they rolled a bunco. If so, enter it first" if table.terms.rules.bunco_wins else ""
        raise Malformed(
            f"The winners cannot have fewer points ({behind[0]}) than the losers ({behind[1]}){unless}.",
            field="points",
        )
