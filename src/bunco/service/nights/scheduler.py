"""Does what falls due in a night without anybody asking: the timer's bell, and the chores."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bunco.game.night import Night
from bunco.game.virtual.automatic import Chore, chores
from bunco.refusals import Refusal
from bunco.store.errors import StoreError

# Against the wall clock in short naps, because a laptop that sleeps stops the event loop's own clock.
_LONGEST_NAP = 1


class Clock:
    """Chores are timed from when this process first saw them, so a restart costs nobody her turn."""

    def __init__(self, do_what_is_due: Callable[[], Awaitable[None]]) -> None:
        self._do_what_is_due = do_what_is_due
        self._deadline: float | None = None
        self._chores: dict[Chore, float] = {}
        self._changed = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def follow(self, night: Night, *, watched: bool) -> None:
        now = time.time()
        self._deadline = night.deadline
        self._chores = {c: self._chores.get(c, now + c.seconds) for c in chores(night, watched=watched)}
        self._changed.set()
        if self.ticking and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._run())

    @property
    def ticking(self) -> bool:
        return self._deadline is not None or bool(self._chores)

    def due_chore(self) -> Chore | None:
        """The one that has waited longest, so that no table gets ahead of the others."""
        chore = min(self._chores, key=self._chores.__getitem__, default=None)
        return chore if chore and self._chores[chore] <= time.time() else None

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _run(self) -> None:
        while self.ticking:
            wait = min([*self._chores.values(), self._deadline or float("inf")]) - time.time()
            if wait > 0:
                self._changed.clear()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._changed.wait(), min(wait, _LONGEST_NAP))
                continue
            try:
                await self._do_what_is_due()
            except (StoreError, Refusal):
                await asyncio.sleep(_LONGEST_NAP)
