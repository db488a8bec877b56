"""A report of late taps as the things that a host can decide on, and whether each seems entered already."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from bunco.game.commands import Done, Mark, Result, Roll, RollOff, SeatMark, Tally, Undo
from bunco.game.late.taps import LateTaps, Tap
from bunco.game.play.dice import MISS, score_roll
from bunco.game.play.marks import is_same, matched
from bunco.game.play.placing import placed
from bunco.game.play.steps import Entered
from bunco.game.play.table import Table
from bunco.game.play.unseen import adds_nothing, has_unseen_result, names_same_winners
from bunco.refusals import NotNow

Verdict = Literal["new", "entered", "differs", "no_seat"]


class Item(NamedTuple):
    """`twin` is the entry that it seems to repeat, or that it differs from."""

    taps: tuple[Tap, ...]
    verdict: Verdict = "new"
    twin: Entered | None = None


def items_of(taps: LateTaps, table: Table) -> list[Item]:
    """Those still waiting, in the order that they were tapped. Settled ones keep their twins."""
    rivals = taps.rivals(table)
    entries = taps.entries
    stored = {made.entry.id for made in table.entries}
    items = [
        *_tallies(entries, table, rivals),
        *_marks([tap for tap in entries if isinstance(tap, Mark)], table, rivals),
        *_rolls([tap for tap in entries if isinstance(tap, Roll | RollOff)], table, rivals),
        *(_result(tap, table, rivals) for tap in entries if isinstance(tap, Result)),
        *(Item((tap,)) for tap in entries if isinstance(tap, Undo) and tap.entry in stored),
    ]
    places = {tap.id: place for place, tap in enumerate(entries)}
    waiting = (i._replace(taps=tuple(tap for tap in i.taps if tap.id not in taps.settled)) for i in items)
    return sorted((item for item in waiting if item.taps), key=lambda item: places[item.taps[0].id])


def points_told(table: Table) -> Entered | None:
    """A result in which somebody gave the table's final points. They include whatever was rolled."""
    told = (made for made in reversed(table.entries) if not made.from_late_taps)
    return next((made for made in told if isinstance(made.entry, Result) and made.entry.points), None)


def _tallies(entries: Sequence[Tap], table: Table, rivals: Sequence[Entered]) -> Iterator[Item]:
    """Points go together, since nobody remembers them one by one. Only a wipeout parts them."""
    twin = points_told(table) or next((made for made in rivals if isinstance(made.entry, Tally)), None)
    runs: list[list[Tap]] = [[]]
    for tap in entries:
        if isinstance(tap, Mark) and tap.mark == "wipeout":
            runs.append([])
        elif isinstance(tap, Tally | Done):
            runs[-1].append(tap)
    for run in runs:
        if any(isinstance(tap, Tally) for tap in run):
            yield Item(tuple(run), "entered" if twin else "new", twin)
        elif not table.winners or table.lacks_points:
            yield Item(tuple(run))
        elif table.leader not in (None, table.winner) and has_unseen_result(table, rivals):
            yield Item(tuple(run), "differs", _deciding_entry(table))  # “done” says to go by the points


def _marks(marks: Sequence[Mark], table: Table, rivals: Sequence[Entered]) -> Iterator[Item]:
    by_order = {order: made for made in rivals for order in (*(made.mark_orders or ()), made.order)}
    seated = []
    for mark in marks:
        if mark.player in (None, *table.seats):
            seated.append(mark)
        else:
            yield Item((mark,), "no_seat")
    given = [SeatMark(table.seats.index(m.player) if m.player else m.seat, m.mark) for m in seated]
    twins = matched([mark for mark in table.marks if mark.order in by_order], given, is_same)
    for mark, twin in zip(seated, twins, strict=True):
        yield Item((mark,), "entered", by_order[twin.order]) if twin else Item((mark,))


def _rolls(rolls: Sequence[Roll | RollOff], table: Table, rivals: Sequence[Entered]) -> Iterator[Item]:
    """Both senders began from the same roll, so their reports pair off in order."""
    twins = [made for made in rivals if isinstance(made.entry, Roll | RollOff)]
    if pairs := list(zip(rolls, twins, strict=False)):
        same = all(_same_roll(roll, twin.entry, table) for roll, twin in pairs)
        yield Item(tuple(rolls[: len(pairs)]), "entered" if same else "differs", twins[0])
    whole = (m for m in rivals if isinstance(m.entry, Result) and (m.entry.points or m.entry.marks))
    twin = next(whole, None)
    yield Item(tuple(rolls[len(pairs) :]), "entered" if twin else "new", twin)


def _same_roll(one: Tap, other: Tap, table: Table) -> bool:
    if isinstance(one, Roll) and isinstance(other, Roll):
        terms = table.terms
        scores = {score_roll(r.dice, terms.target, terms.rules) if r.dice else MISS for r in (one, other)}
        return len(scores) == 1
    return isinstance(one, RollOff) and isinstance(other, RollOff) and one.dice == other.dice


def _result(result: Result, table: Table, rivals: Sequence[Entered]) -> Item:
    try:
        report = placed(result, table)
    except NotNow:
        return Item((result,), "no_seat")
    if not table.winners:
        return Item((result,))
    twin = _deciding_entry(table)
    if not names_same_winners(report, table):
        return Item((result,), "differs", twin)
    if adds_nothing(report, table):
        return Item((result,), "entered", twin)
    told = points_told(table)
    return Item((result,), "differs", told) if told else Item((result,))


def _deciding_entry(table: Table) -> Entered | None:
    return next((made for made in reversed(table.entries) if made.order == table.decided_at), None)
