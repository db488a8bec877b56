"""A table is the sum of its steps: its entries, the bells it heard and any change of seats.

Undoing something replays the other steps without it, so no rule needs an inverse.
"""

from collections.abc import Collection, Iterable
from functools import reduce

from bunco.game.commands import Entry, Grab, Result, Roll, RollOff
from bunco.game.context import NOBODY
from bunco.game.guests.players import PlayerId
from bunco.game.play.chairs import sat_as, with_seats_changed
from bunco.game.play.record import BLANK, Record, Records
from bunco.game.play.scoring import with_entry
from bunco.game.play.steps import Bell, Entered, SeatsChanged, Step, action_of
from bunco.game.play.table import OpenGrab, Table
from bunco.game.play.winning import stopped
from bunco.game.seats.seating import is_ghost


def after(table: Table, step: Step) -> Table:
    if isinstance(step, SeatsChanged) and _takes_back_a_leaving(table, step):
        return replayed(table, table.steps[:-1])
    taken = _taken(table, step)
    if table.terms.rules.grab_points:
        taken = taken._replace(open_grab=_open_grab(table, step, taken))
    if taken.marks or taken.winners or table.winners:
        taken = taken._replace(records=_records(taken))
    return taken


def replayed(table: Table, steps: Iterable[Step]) -> Table:
    return reduce(after, steps, Table.laid(table.number, table.first_seats, table.terms))


def without(table: Table, actions: Collection[str]) -> Table:
    """The table as if those actions, and any bell they rang, had never been."""
    kept = [step for step in table.steps if action_of(step) not in actions]
    if len(kept) == len(table.steps):
        return table
    now = replayed(table, kept)
    return now._replace(false_bell=bool(table.bell and not now.bell))


def would_ring(table: Table, entry: Entry, *, has_a_bell: bool) -> bool:
    rules = table.terms.rules
    if table.status != "playing" or not (has_a_bell or rules.any_bunco_rings):
        return False
    then = with_entry(table, Entered(entry, NOBODY, order=0))
    if _is_a_bunco(entry, table, then) and (rules.any_bunco_rings or rules.bunco_rings):
        return True
    return has_a_bell and (then.status != "playing" or (rules.goal_rings and max(then.points) >= rules.goal))


def _takes_back_a_leaving(table: Table, change: SeatsChanged) -> bool:
    """Whether she is back in her empty chair before anything else has happened, as after a wrong tap."""
    last = table.steps[-1] if table.steps and not (table.has_teams or change.swapped) else None
    return isinstance(last, SeatsChanged) and last.before == change.seats


def _is_a_bunco(entry: Entry, before: Table, then: Table) -> bool:
    rolled = () if isinstance(entry, Result) else then.marks[len(before.marks) :]
    return any(mark.kind == "bunco" for mark in rolled)


def _taken(table: Table, step: Step) -> Table:
    match step:
        case Entered():
            taken = _entered(table, step)
        case Bell():
            return _heard(table, step)
        case SeatsChanged():
            taken = with_seats_changed(table, step)
    return taken._replace(steps=(*table.steps, step), false_bell=False)


def _entered(before: Table, made: Entered) -> Table:
    if isinstance(made.entry, Grab) and before.open_grab:
        # A grab is part of its bunco, so whatever the bunco settled is settled again with these points in.
        table = reduce(_taken, before.open_grab.steps, with_entry(before.open_grab.before, made))
    else:
        table = with_entry(sat_as(before, made.seats), made)
    if isinstance(made.entry, Roll | RollOff):
        table = table._replace(rolls=before.rolls + 1, rolled_at=made.at)
    if made.rings:
        table = table._replace(bell=Bell(made.entry.id))
        table = stopped(table) if table.status == "playing" else table
    if table.winners != before.winners or made.seats:
        table = table._replace(decided_at=made.order)
    return table


def _heard(table: Table, bell: Bell) -> Table:
    steps = (*table.steps, bell)
    if table.status != "playing":
        return table._replace(steps=steps, bell=table.bell or bell, false_bell=False)
    # Taps trail the dice, so a tally table always gets to catch up.
    if table.terms.rules.after_bell == "stop" and table.terms.play != "tally":
        return stopped(table)._replace(steps=steps, bell=bell, false_bell=False)
    return table._replace(steps=steps, bell=bell, false_bell=False, status="finishing")


def _open_grab(before: Table, step: Step, then: Table) -> OpenGrab | None:
    if not isinstance(step, Entered):
        return before.open_grab and before.open_grab._replace(steps=(*before.open_grab.steps, step))
    scored = before.terms.has_grabs and (before.takes_points or then.points != before.points)
    if scored and not isinstance(step.entry, Grab) and _is_a_bunco(step.entry, before, then):
        return OpenGrab(before._replace(open_grab=None), (step,))
    return None


def _records(table: Table) -> Records:
    records: dict[PlayerId, Record] = {}
    if table.winners:
        penalty = table.terms.rules.losing_score and not table.rolled_off
        for seat, player in enumerate(table.seats):
            side = table.side_of(seat)
            won = side in table.winners
            if not is_ghost(player):
                records[player] = Record(
                    int(won), int(not won), int(penalty and not won), points=table.points[side]
                )
    for mark in table.marks:
        if mark.player:
            rolled = Record(**{f"{mark.kind}s": 1}) if mark.kind != "traveler" else BLANK
            records[mark.player] = records.get(mark.player, BLANK) + rolled
    return records
