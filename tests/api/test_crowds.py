"""Slow screens, and many at once, hold up nobody else."""

import asyncio
import json
import socket

from tests.support.crowds import close, hears, watch, with_a_crowd
from tests.support.party import guests

TAP = {"round": 1, "table": 2, "team": 0, "points": 1}


def test_a_screen_that_never_reads_holds_up_nobody_and_is_not_queued_for(server):
    night, taps = server.open(guests(100)).seated(), 500  # 12 MB of views: far more than the sockets hold

    async def play():
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        narrow.connect(("127.0.0.1", server.port))
        deaf, other = await watch(night, sock=narrow), await watch(night)
        deaf.transport.pause_reading()
        for _ in range(taps):
            seq = await asyncio.to_thread(night.send, "tally", **TAP)
            await hears(other, seq)
        deaf.transport.resume_reading()
        views = 1
        while json.loads(await deaf.recv())["seq"] < seq:
            views += 1
        await close([deaf, other])
        return views

    assert with_a_crowd(play()) < taps / 2


def test_200_phones_reconnect_at_once_after_a_restart_while_play_goes_on(own_server):
    night = own_server.open(guests(200)).seated()
    own_server.kill()
    own_server.start()

    async def play():
        rush = asyncio.gather(*(watch(night, f"player=p{number + 1}") for number in range(200)))
        taps = 0
        while not rush.done():
            await asyncio.to_thread(night.send, "tally", **TAP)
            taps += 1
        phones, bell = rush.result(), await asyncio.to_thread(night.send, "bell", round=1)
        views = [await hears(phone, bell) for phone in phones]
        await close(phones)
        assert {view["tables"][0]["status"] for view in views} == {"finishing"}
        assert views[4]["tables"][0]["points"] == [taps, 0]

    with_a_crowd(play())
