"""What reports of late taps do to a night. Counting them is an ordinary entry."""

from dataclasses import replace

from bunco.game import events as ev
from bunco.game import log_limits
from bunco.game.dispatch import effect, is_possible
from bunco.game.night import LateTaps, Night
from bunco.game.play.apply import fits


@effect.register
def _late_reported(event: ev.LateReported, night: Night) -> Night:
    first = event.entries[0]
    taps = LateTaps(event.action, event.by, first.round, first.table, event.entries)
    return replace(night, late=(*night.late, taps))


@is_possible.register
def _could_be_reported(event: ev.LateReported, night: Night) -> bool:
    waiting = sum(len(taps.entries) for taps in night.late)
    places = {(entry.round, entry.table) for entry in event.entries}
    if night.play == "virtual" or len(places) != 1 or waiting + len(event.entries) > log_limits.MAX_LATE_TAPS:
        return False
    round = night.round_numbered(event.entries[0].round)
    return all(fits(entry, round) for entry in event.entries)


@effect.register
def _late_settled(event: ev.LateSettled, night: Night) -> Night:
    return replace(night, late=tuple(taps for taps in night.late if taps.id != event.report))


@is_possible.register
def _could_be_settled(event: ev.LateSettled, night: Night) -> bool:
    return True  # settling a report that is not there does nothing
