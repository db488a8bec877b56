"""Many screens at once, on loopback."""

import asyncio
import json

from websockets.asyncio.client import connect

from bunco.web.server.process import raise_file_limit


def with_a_crowd(play):
    """Runs a coroutine, with room for thousands of sockets."""
    raise_file_limit()
    return asyncio.run(asyncio.wait_for(play, 120))


async def watch(night, query="", **options):
    address = f"ws://127.0.0.1:{night.server.port}{night.path}/live?{query}"
    headers = {"X-Forwarded-For": night.server.http.headers.get("X-Forwarded-For", "127.0.0.1")}
    if night.key:
        headers["Authorization"] = f"Bearer {night.key}"
    return await connect(address, additional_headers=headers, proxy=None, open_timeout=60, **options)


async def hears(screen, seq):
    """The first view that is up to date with that action."""
    while (view := json.loads(await screen.recv()))["seq"] < seq:
        pass
    return view


async def close(screens):
    await asyncio.gather(*(screen.close() for screen in screens))


async def eventually(happened):
    """The limit is for failing, not for timing."""
    async with asyncio.timeout(15):
        while not happened():  # noqa: ASYNC110 - what is awaited has no event of its own
            await asyncio.sleep(0.01)
