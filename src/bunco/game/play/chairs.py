"""What a change of chairs does to a table that is being played at."""

from dataclasses import replace

from bunco.game.play.marks import RollersMark
from bunco.game.play.scoring import points_of_marks
from bunco.game.play.steps import SeatsChanged
from bunco.game.play.table import Table
from bunco.game.play.winning import after_a_chair_changed
from bunco.game.seats.seating import Seats, is_ghost, substituted


def sat_as(before: Table, seats: Seats | None) -> Table:
    """The same people in other chairs. Marks stay with whoever rolled them, and so do their points."""
    if seats is None:
        return before
    chair = [seats.index(player) if player in seats else seat for seat, player in enumerate(before.seats)]
    table = before._replace(seats=seats)

    def moved(mark: RollersMark) -> RollersMark:
        # A ghost's marks were rolled by whoever really partnered it.
        by_ghost = is_ghost(before.seats[mark.seat]) and mark.player == before.credited(mark.seat)
        seat = chair[mark.seat]
        return replace(mark, seat=seat, player=table.credited(seat) if by_ghost else mark.player)

    table = table._replace(
        marks=tuple(map(moved, before.marks)),
        last_rolled_by=None if before.last_rolled_by is None else chair[before.last_rolled_by],
    )
    return table if before.counts_points else table._replace(points=points_of_marks(table))


def with_seats_changed(before: Table, change: SeatsChanged) -> Table:
    # Go by people, since a change of partners before this one may have been undone.
    [seats] = substituted((before.seats,), dict(zip(change.before, change.seats, strict=True)))
    seats = change.seats if before.terms.policy.fault(seats) else seats
    table = before._replace(seats=seats)
    if change.swapped:
        table = _with_marks_corrected(table, before)
    table = after_a_chair_changed(table, before)
    return table._replace(turn=table.first_in_play_from(table.turn))


def _with_marks_corrected(table: Table, before: Table) -> Table:
    def corrected(mark: RollersMark) -> RollersMark:
        roller = before.seats[mark.seat]
        if mark.player != before.credited(mark.seat):
            return mark  # its roller has since gone home, and keeps the credit
        # A scorekeeper gives marks by name, so they follow a roller who is still at this table.
        by_name = table.terms.play == "tally" and table.has_teams and roller in table.seats
        seat = table.seats.index(roller) if by_name else mark.seat
        return replace(mark, seat=seat, player=table.credited(seat))

    return table._replace(marks=tuple(map(corrected, before.marks)))
