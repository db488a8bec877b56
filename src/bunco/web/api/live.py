"""Pushing a night's view to the screens that watch it."""

import asyncio
import time
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from bunco.game.errors import Refusal, TooFast
from bunco.service.live import LiveNight
from bunco.service.screens import Screen, Watcher
from bunco.store.errors import StoreError
from bunco.web.callers import from_our_page, key_of, night_for
from bunco.web.problems import problem_response

router = APIRouter()

MOST_SCREENS = 3_000
# A whole hall is slow to encode and to draw, so its screens take changes a few at a time.
_A_HALLS_VIEW = 30_000
_BYTES_A_SECOND = 500_000


async def chosen_screen(
    table: Annotated[int | None, Query(ge=1, le=250, description="Just this table")] = None,
    player: Annotated[
        str | None, Query(pattern=r"^p[0-9]{1,6}$", description="Her table and score sheet")
    ] = None,
    screen: Annotated[
        Literal["room", "host", "door", "tv"], Query(description="`tv` ignores any key")
    ] = "room",
) -> Screen:
    if player:
        return Screen("player", player=player)
    return Screen("table", table=table) if table else Screen(screen)


@router.websocket("/api/nights/{code}/live")
async def watch(socket: WebSocket, code: str, screen: Annotated[Screen, Depends(chosen_screen)]) -> None:
    try:
        from_our_page(socket)
        live = await night_for(socket, code)
        if live.screens >= MOST_SCREENS:
            raise TooFast(f"This night already has {MOST_SCREENS:,} screens watching.")
    except (Refusal, StoreError) as error:
        await socket.send_denial_response(problem_response(error))
        return
    await socket.accept()
    with live.watching(screen, key_of(socket)) as watcher:
        pushing = asyncio.create_task(_push(socket, live, watcher))
        try:
            await _answer_pings(socket)
        finally:
            pushing.cancel()


async def _push(socket: WebSocket, live: LiveNight, watcher: Watcher) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # Starlette's word for a socket that has just closed
        while True:
            await watcher.stale.wait()
            watcher.stale.clear()
            await socket.send_text(view := live.view(watcher.screen, watcher.key_hash))
            if len(view) > _A_HALLS_VIEW:
                await asyncio.sleep(len(view) / _BYTES_A_SECOND)


async def _answer_pings(socket: WebSocket) -> None:
    """Scripts cannot see the protocol's own pings, and a sleeping phone's socket dies without a word."""
    with suppress(WebSocketDisconnect, RuntimeError):
        while (message := await socket.receive())["type"] == "websocket.receive":
            if message.get("text") == "ping":
                await socket.send_text(to_json({"pong": time.time()}).decode())
