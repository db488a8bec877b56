"""What reports of late taps do to a night. Counting them is an ordinary entry."""

from dataclasses import replace

from bunco.game import events as ev
from bunco.game import log_limits
from bunco.game.dispatch import effect, is_possible
from bunco.game.late.taps import LateTaps
from bunco.game.night import Night
from bunco.game.play.apply import fits
from bunco.game.play.placing import people_named
from bunco.game.seats.seating import is_ghost


@effect.register
def _late_reported(event: ev.LateReported, night: Night) -> Night:
    first = event.entries[0]
    unseen = None if event.unseen is None else frozenset(event.unseen)
    sides = night.round_numbered(first.round).table(first.table).sides
    taps = LateTaps(
        event.action, event.by, first.round, first.table, event.entries, night.order, sides, unseen
    )
    return replace(night, late=(*night.late, taps))


@is_possible.register
def _could_be_reported(event: ev.LateReported, night: Night) -> bool:
    waiting = sum(len(taps.entries) for taps in night.late)
    places = {(entry.round, entry.table) for entry in event.entries}
    if night.play == "virtual" or len(places) != 1 or waiting + len(event.entries) > log_limits.MAX_LATE_TAPS:
        return False
    round = night.round_numbered(event.entries[0].round)
    named = (player for entry in event.entries for player in people_named(entry))
    known = all(player in night.players or is_ghost(player) for player in named)
    return known and all(fits(entry, round) for entry in event.entries)


@effect.register
def _late_settled(event: ev.LateSettled, night: Night) -> Night:
    late = []
    for taps in night.late:
        if taps.id != event.report:
            late.append(taps)
        elif event.only is not None:
            settled = taps.settled.union(event.only)
            late.append(replace(taps, settled=settled, counted_as=taps.counted_as.union(event.counted_as)))
    return replace(night, late=tuple(late))


@is_possible.register
def _could_be_settled(event: ev.LateSettled, night: Night) -> bool:
    return True  # settling a report that is not there does nothing
