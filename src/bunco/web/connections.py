"""Limits that uvicorn lacks: on the size of a request's head, and on a request that never ends."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD_BYTES = 64_000


class Connection(HttpToolsProtocol):
    _head_bytes: int | None = 0
    """How much of the head has come; None once it is whole."""
    _unfinished = True
    _patience: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._wait_for_more()

    def connection_lost(self, exc: Exception | None) -> None:
        self._unfinished = False
        self._wait_for_more()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._unfinished, rest = True, b""
        if self._head_bytes is not None:
            room = MAX_HEAD_BYTES - self._head_bytes
            data, rest = data[:room], data[room:]
            self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes == MAX_HEAD_BYTES:
            self.send_400_response(f"A request's headers can be {MAX_HEAD_BYTES // 1000} KB at most.")
        elif rest and not self.transport.is_closing():
            super().data_received(rest)
        self._wait_for_more()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes, self._unfinished = 0, False
        super().on_message_complete()

    def _wait_for_more(self) -> None:
        if self._patience:
            self._patience.cancel()
        if self._unfinished:
            self._patience = self.loop.call_later(self.timeout_keep_alive, self.transport.close)
