"""Files that are being opened, or that await an answer. A large one outlasts any one request."""

import asyncio
from collections.abc import Coroutine
from traceback import clear_frames

from bunco.service.auth.keys import new_key
from bunco.service.transfer.contents import Contents, Owner

MAX_IDLE_UPLOADS = 16
IDLE_SECONDS = 15 * 60

Answer = dict[str, object]


class Upload:
    work: asyncio.Task[Answer]

    def __init__(self, owner: Owner) -> None:
        self.id = new_key()
        self.owner = owner
        self.progress = ""
        """A sentence on how far the work has got."""
        self.contents: Contents | None = None
        """What the file holds, from when it has been checked until it has been stored."""


class Uploads:
    def __init__(self) -> None:
        self._by_id: dict[str, Upload] = {}
        self._idle: dict[str, asyncio.TimerHandle] = {}

    def start(self, upload: Upload, work: Coroutine[None, None, Answer]) -> None:
        """The work goes on even if the page that asked for it is closed."""
        self.forget(upload.id)
        self._by_id[upload.id] = upload
        upload.work = asyncio.create_task(work)
        upload.work.add_done_callback(lambda done: self._rest(upload, done))

    def find(self, id: str, device: str) -> Upload | None:
        upload = self._by_id.get(id)
        return upload if upload and upload.owner.device == device else None

    def forget(self, id: str) -> None:
        self._by_id.pop(id, None)
        if timer := self._idle.pop(id, None):
            timer.cancel()

    def _rest(self, upload: Upload, done: asyncio.Task[Answer]) -> None:
        # A refusal waits for whoever asks, and its traceback would keep all that was parsed in memory.
        error = None if done.cancelled() else done.exception()
        while error:
            clear_frames(error.__traceback__)
            error = error.__context__
        self._idle[upload.id] = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.forget, upload.id)
        if len(self._idle) > MAX_IDLE_UPLOADS:
            self.forget(next(iter(self._idle)))
