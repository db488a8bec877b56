"""Several phones at one table type its rolls, and some are offline. Each must count once, in its turn."""

import asyncio
import random

from bunco.game.rules.decide import open_night
from bunco.game.rules.settings import Settings
from bunco.views.screens import HOST, Screen
from tests.service.nights.room.devices import Device, live_night
from tests.support.party import guests, typed

ROLLS = 25


async def play(seed):
    rng = random.Random(seed)
    events = open_night(guests(4), {"bell": "host"}, "typed", Settings(), rng)
    keys = ["p1", "p2", "p3"]
    live = live_night(events, [("host", "host", ""), *((key, "player", key) for key in keys)])
    host = Device(live, "host", HOST)
    await host.do("seat", order="listed")
    phones = [Device(live, key, Screen("player", None, key)) for key in keys]
    rolls = []

    def catch_up(phone):
        """She types whatever has been rolled that is neither on her screen nor waiting on her phone."""
        for dice in rolls[phone.view["tables"][0]["rolling"]["rolls"] + len(phone.waiting(1, 1)) :]:
            phone.tap("roll", round=1, table=1, dice=dice)

    async def reconnect(phone):
        await phone.send_all()
        host.look()
        for report in host.view["late"]:
            new = [id for item in report["items"] if item["verdict"] == "new" for id in item["entries"]]
            assert all(item["verdict"] != "differs" for item in report["items"])
            await host.do(
                "settle_late", report=report["id"], count=bool(new), only=new or None, dismiss_rest=True
            )
        phone.look()

    for _ in range(ROLLS):
        rolls.append([rng.randint(1, 6) for _ in range(3)])
        for phone in rng.sample(phones, rng.randint(1, 3)):
            catch_up(phone)
        for phone in rng.sample(phones, rng.randint(0, 2)):
            await reconnect(phone)
    for phone in phones:
        await reconnect(phone)
    live.close()
    return live.night, rolls


def test_the_table_ends_up_as_if_one_person_had_typed_every_roll():
    for seed in range(40):
        night, rolls = asyncio.run(play(seed))
        [table], expected = night.round.tables, typed(4, bell="host").roll(*map(tuple, rolls)).table()
        assert (table.rolls, table.points, table.records) == (ROLLS, expected.points, expected.records), seed
