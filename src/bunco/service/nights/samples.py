"""Nights that need no guests: one to learn on, and one to watch."""

import time

from bunco.game.apply import replay
from bunco.game.commands import Seat
from bunco.game.context import Context, Sender
from bunco.game.decide import decide
from bunco.game.events import Event
from bunco.game.guests.players import person_id
from bunco.game.rules.decide import open_night
from bunco.game.rules.settings import Settings
from bunco.service.auth.keys import new_code
from bunco.service.auth.night_access import pick_name
from bunco.service.nights.live import RNG
from bunco.service.nights.registry import Nights
from bunco.service.transfer.archive import add_night, opening_log
from bunco.store.protocol import Store

_SHORT_NIGHT = {
    "targets": [1, 2, 3],
    "sets": 1,
    "prizes": [{"kind": kind} for kind in ("most_buncos", "most_wins", "most_losses")],
}


async def open_trial_night(nights: Nights, device: str) -> str:
    """Seats the device's owner at the Head table, with the first roll, among eleven computer players."""
    settings = Settings(pace_ms=700, idle_seconds=0, hints=True)
    live, _ = await nights.open(
        _seated(open_night(["Guest"], _SHORT_NIGHT, "virtual", settings, RNG, 11)), device
    )
    await pick_name(live, person_id(1), device)
    return live.code


def add_demo_night(store: Store) -> str:
    events = _seated(open_night([], {"sets": 1}, "virtual", Settings(pace_ms=500), RNG, 12))
    return add_night(store, new_code(), opening_log(events))[0]


def _seated(events: list[Event]) -> list[Event]:
    seat = Seat(id="seat", order="listed")
    return [*events, *decide(replay(events), seat, Context(Sender(app=True), time.time(), RNG))[0]]
