"""What a seating plan and a sponsor's name do to a night."""

from dataclasses import replace

from bunco.game import events as ev
from bunco.game import log_limits
from bunco.game.dispatch import effect, is_possible
from bunco.game.night import Night
from bunco.game.seats.seating import everyone
from bunco.game.seats.upsets import Upset, Upsets, after_the_hosts_change, sizes_of, with_upset
from bunco.text import tidy


@effect.register
def _seats_planned(event: ev.SeatsPlanned, night: Night) -> Night:
    return replace(night, seating_plan=event.seating, upsets=_upsets_after(event, night))


def _upsets_after(event: ev.SeatsPlanned, night: Night) -> Upsets:
    old = night.seating_plan
    if not (old and event.seating):
        return ()
    if event.mended:
        return with_upset(night.upsets, Upset(night.order, 0, sizes_of(old), night.sponsors, old))
    return after_the_hosts_change(night.upsets, old, event.seating)


@is_possible.register
def _could_be_planned(event: ev.SeatsPlanned, night: Night) -> bool:
    chairs = everyone(event.seating)
    return all(event.seating) and len(set(chairs)) == len(chairs) <= log_limits.MAX_CHAIRS


@effect.register
def _table_named(event: ev.TableNamed, night: Night) -> Night:
    sponsors = {**night.sponsors, event.table: event.sponsor}
    return replace(night, sponsors={table: sponsor for table, sponsor in sponsors.items() if sponsor})


@is_possible.register
def _could_be_named(event: ev.TableNamed, night: Night) -> bool:
    is_a_name = len(event.sponsor) <= log_limits.MAX_NAME and event.sponsor == tidy(event.sponsor)
    return 1 <= event.table <= log_limits.MAX_TABLE_NUMBER and is_a_name
