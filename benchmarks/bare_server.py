"""The same web stack with no rules and no storage: every action pushes one fixed 1 KB message."""

import sys
from collections import Counter, defaultdict
from contextlib import suppress

import uvicorn
from fastapi import FastAPI, Request, WebSocket, WebSocketDisconnect

from bunco.web.process import UVICORN, make_ready_for_a_crowd

app = FastAPI()
screens: dict[str, list[WebSocket]] = defaultdict(list)
seqs: Counter[str] = Counter()
PADDING = "x" * 1000


@app.post("/api/nights/{code}/actions")
async def act(request: Request, code: str) -> dict[str, int]:
    await request.json()
    seqs[code] += 1
    message = f'{{"seq":{seqs[code]},"padding":"{PADDING}"}}'
    for screen in screens[code]:
        await screen.send_text(message)
    return {"seq": seqs[code]}


@app.websocket("/api/nights/{code}/live")
async def watch(socket: WebSocket, code: str) -> None:
    await socket.accept()
    screens[code].append(socket)
    await socket.send_text('{"seq":0,')
    with suppress(WebSocketDisconnect):
        await socket.receive_text()
    screens[code].remove(socket)


if __name__ == "__main__":
    make_ready_for_a_crowd()
    uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[1]), **UVICORN)
