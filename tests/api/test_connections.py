"""Connections that would otherwise be held open for ever."""

import socket
import threading
import time

import pytest
import uvicorn
from fastapi import FastAPI, Request, WebSocket
from websockets.sync.client import connect

from bunco.service.nights.registry import IDLE_SECONDS
from bunco.web.server import connections
from bunco.web.server.process import UVICORN
from tests.support.server import until

TIMEOUT = 0.3


@pytest.fixture(scope="module")
def address():
    app = FastAPI()

    @app.post("/")
    async def read(request: Request):
        while (await request.receive()).get("more_body"):
            pass

    @app.websocket("/")
    async def echo(screen: WebSocket):
        await screen.accept()
        await screen.send_text(await screen.receive_text())

    server = uvicorn.Server(uvicorn.Config(app, **UVICORN | {"timeout_keep_alive": TIMEOUT}))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=server.run, args=[[listener]], daemon=True).start()
        yield listener.getsockname()
        server.should_exit = True
        until(lambda: listener.fileno() == -1)


def test_a_request_that_stalls_is_dropped_but_a_quiet_screen_is_not(address):
    with connect(f"ws://127.0.0.1:{address[1]}", proxy=None) as screen:
        for start in (b"", b"GET / HT", b"POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\n"):
            with socket.create_connection(address, timeout=15) as caller:
                caller.sendall(start)
                assert caller.recv(1000) == b""
        screen.send("still here")
        assert screen.recv() == "still here"


def test_one_that_was_answered_before_its_body_came_is_dropped_when_idle(address):
    with socket.create_connection(address, timeout=15) as caller:
        caller.sendall(b"POST /nowhere HTTP/1.1\r\nContent-Length: 2\r\n\r\n")
        assert b"404" in caller.recv(12)
        caller.sendall(b"{}")
        assert caller.makefile("rb").read().endswith(b"}")


def test_one_that_trickles_is_dropped_before_its_night_can_leave_memory(address, monkeypatch):
    def trickle():
        for _ in range(500):
            caller.sendall(b"x")
            time.sleep(TIMEOUT / 10)

    assert connections.REQUEST_TIMEOUT < IDLE_SECONDS
    monkeypatch.setattr(connections, "REQUEST_TIMEOUT", TIMEOUT)
    with socket.create_connection(address, timeout=15) as caller:
        caller.sendall(b"POST / HTTP/1.1\r\nContent-Length: 9999\r\n\r\n")
        with pytest.raises(ConnectionError):
            trickle()
