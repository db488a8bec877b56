"""Who wins at a table: by its points, by a roll-off, or because somebody says so."""

from collections.abc import Iterable, Mapping, Sequence

from bunco.game.commands import Result, SeatMark
from bunco.game.play.dice import MarkKind, are_dice
from bunco.game.play.ranking import Cut, cut
from bunco.game.play.table import Table


def stopped(table: Table) -> Table:
    if table.status == "done":
        return table
    return decided_by(table, {side: table.points[side] for side in table.sides_in_play})


def decided_by(table: Table, scores: Mapping[int, int]) -> Table:
    """Done, or else rolling off among the sides that these scores leave level across the line."""
    above, level = _line(table, scores)
    if not level:
        return table._replace(status="done", winners=above, tie=None)
    at_stop = table.points_at_stop or table.points
    table = table._replace(status="roll_off", rolled_off=True, tie=Cut(above, level), points_at_stop=at_stop)
    return table._replace(turn=table.first_in_play_from(table.turn), owed_a_turn=tuple(table.seats_in_play))


def _line(table: Table, scores: Mapping[int, int]) -> Cut:
    safe = dict.fromkeys((*table.won_by_bunco, *(table.tie.above if table.tie else ())))
    through = tuple(side for side in safe if not table.is_empty(side))[: table.places]
    others = {side: score for side, score in scores.items() if side not in through}
    above, level = cut(others, table.places - len(through))
    return Cut(through + above, level)


def ahead(table: Table) -> tuple[int, ...]:
    """The sides that would win if the points decided it now; none, if that would take a roll-off."""
    scores = {side: table.points[side] for side in table.sides_with_people}
    above, level = _line(table._replace(tie=None), scores)
    return () if level else above


def after_high_die(table: Table, dice: tuple[int, ...]) -> Table:
    # The bell that led to this roll-off may since have been taken back.
    if not table.awaits_high_die or len(dice) != len(table.seats_in_play):
        return table
    faces = dict(zip(table.seats_in_play, dice, strict=False))
    highest = {side: max(faces.get(seat, 0) for seat in table.sides[side]) for side in table.sides_in_play}
    return decided_by(
        table._replace(last_roll=dice, last_rolled_by=None, rolled_one_die=tuple(faces)), highest
    )


def after_a_chair_changed(table: Table, before: Table) -> Table:
    """Whoever is left alone wins, until her company comes back. An empty chair keeps no place."""
    now = len(table.sides_with_people)
    then = len(before.sides_with_people)
    if then == 1 < now:
        return table._replace(status="finishing" if table.bell else "playing", winners=())
    if now > then and table.status in ("roll_off", "done"):
        afresh = table._replace(status="finishing", winners=(), tie=None, rolled_off=False, points_at_stop=())
        if table.tie or winner_behind(afresh, table.winners, table.points):
            return stopped(afresh)
    return table if now == then else _with_places_refilled(table)


def _with_places_refilled(table: Table) -> Table:
    if table.status == "done":
        standing = tuple(side for side in table.winners if not table.is_empty(side))
        if len(standing) >= table.places:
            return table._replace(winners=standing[: table.places])
        others = tuple(side for side in table.sides_with_people if side not in standing)
        return stopped(table._replace(status="finishing", winners=(), tie=Cut(standing, others)))
    all_level = dict.fromkeys(table.sides_in_play, 0)
    if len(table.sides_with_people) == 1:
        return decided_by(table._replace(tie=None), dict.fromkeys(table.sides_with_people, 0))
    if table.tie is None:
        return table
    above, level = _line(table, all_level)
    if level:
        return table._replace(tie=Cut(above, level))
    # The roll-off has nothing left to settle. If it leaves a place unfilled, the others' points fill it.
    others = tuple(side for side in table.sides_with_people if side not in above)
    return stopped(table._replace(tie=Cut(above, others)))


def sides_named(result: Result, table: Table) -> Cut:
    """The sides that a result makes winners, best first; and any between which it does not choose.

    Its `winners` must be seated as whole sides. Beside a `winner`, the other places go by points.
    """
    points = table.points if result.points is None else result.points
    by_bunco = sides_with_a_winning_bunco(result, table)
    if result.winner is None:
        sides = dict.fromkeys(table.side_of(table.seats.index(player)) for player in result.winners)
        return Cut(tuple(sorted(sides, key=lambda side: (side not in by_bunco, -points[side]))), ())
    unchanged = result.winner in table.winners and points == table.points
    ranks: dict[int, tuple[int, ...]] = {
        side: (side in table.winners,)
        if unchanged
        else (side in by_bunco, points[side], side in table.winners)
        for side in table.sides_with_people
        if side != result.winner
    }
    above, level = cut(ranks, table.places - 1)
    return Cut((result.winner, *above), level)


def sides_with_a_winning_bunco(result: Result, table: Table) -> set[int]:
    if not table.terms.rules.bunco_wins:
        return set()
    marks = [(m.seat, m.kind) for m in table.marks] if result.marks is None else map(_as_pair, result.marks)
    return {table.side_of(seat) for seat, kind in marks if kind == "bunco"}


def _as_pair(mark: SeatMark) -> tuple[int, MarkKind]:
    return mark.seat, mark.mark


def winner_behind(table: Table, winners: Iterable[int], points: Sequence[int]) -> tuple[int, int] | None:
    """The points of a winner and of a loser who has more, if nothing at this table explains that."""
    # A lap adds only to the points of those who are in it, so they can pass somebody whose place is fixed.
    if table.rolled_off and len(table.sides) > 2:
        return None
    won = set(winners)
    fewest = min((points[side] for side in won.difference(table.won_by_bunco)), default=None)
    most = max((points[side] for side in table.sides_with_people if side not in won), default=0)
    return (fewest, most) if fewest is not None and fewest < most else None


def fits_a_roll_off(dice: tuple[int, ...] | None, table: Table) -> bool:
    """Whether they could be those of some roll-off here. Without teams, fewer may be in it by now."""
    fewest = len(table.seats) if table.has_teams else 2
    return any(are_dice(dice, count) for count in range(fewest, len(table.seats) + 1))
