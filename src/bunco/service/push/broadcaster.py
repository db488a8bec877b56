"""The screens watching one night, and getting each its newest view."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from bunco.game.context import NOBODY, Sender
from bunco.service.background import spawn
from bunco.views.screens import PHONES, SHOWS_PRESENCE, WHOLE_ROOM, Screen
from bunco.views.views import Pieces

# A whole hall is slow to encode and to draw, so its screens take changes a few at a time.
_LARGE_VIEW_BYTES = 30_000
_BYTES_A_SECOND = 500_000


@dataclass(eq=False, slots=True)
class Subscriber:
    """One open screen. No views are queued for it, so a slow one costs nothing and gets just the newest."""

    screen: Screen
    key_hash: str | None
    send: Callable[[str], Awaitable[None]]
    sender: Sender = NOBODY
    ready: Pieces = ()
    """Its next view, if that was made beforehand."""
    stale: bool = False
    busy: bool = False
    gone: bool = False


class Broadcaster:
    """One sender task goes from screen to screen, which is far quicker than waking a task for each.

    If a screen keeps it waiting, another sender task takes over the rest of the queue.
    """

    def __init__(self, view: Callable[[Screen, Sender], Pieces]) -> None:
        self._view = view
        self._subscribers: dict[Screen, set[Subscriber]] = {}
        self._phones: dict[Subscriber, None] = {}
        self._count = 0
        self._queue: deque[Subscriber] = deque()
        self._task_starting = False

    def __len__(self) -> int:
        return self._count

    def everyone(self) -> list[Subscriber]:
        """Phones first, as their views are the quickest to make."""
        return [*self._phones, *self.at(WHOLE_ROOM)]

    def at(self, screens: Iterable[Screen] | None) -> list[Subscriber]:
        """None stands for every screen."""
        if screens is None:
            return self.everyone()
        return [subscriber for screen in screens for subscriber in self._subscribers.get(screen, ())]

    def subscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.setdefault(subscriber.screen, set()).add(subscriber)
        if subscriber.screen.kind in PHONES:
            self._phones[subscriber] = None
        self._count += 1
        self.notify([subscriber])

    def unsubscribe(self, subscriber: Subscriber) -> None:
        subscriber.gone = True
        self._phones.pop(subscriber, None)
        self._count -= 1
        self._subscribers[subscriber.screen].remove(subscriber)
        if not self._subscribers[subscriber.screen]:
            del self._subscribers[subscriber.screen]

    def notify(self, subscribers: Iterable[Subscriber], ready: Mapping[Subscriber, Pieces] = {}) -> None:
        """Each will be sent the newest view when its turn comes."""
        for subscriber in subscribers:
            if not (subscriber.stale or subscriber.busy):
                self._queue.append(subscriber)
            subscriber.stale = True
            subscriber.ready = ready.get(subscriber, ())
        self._start_sender_task()

    def _start_sender_task(self) -> None:
        if self._queue and not self._task_starting:
            self._task_starting = True
            spawn(self._deliver())

    async def _deliver(self) -> None:
        self._task_starting = False
        if not self._queue:
            return
        # Line up a successor. It can start only if this task has to wait for a screen, or has finished.
        asyncio.get_running_loop().call_soon(self._start_sender_task)
        while self._queue:
            subscriber = self._queue.popleft()
            if subscriber.gone:
                continue
            subscriber.stale = False
            view = "".join(subscriber.ready or self._view(subscriber.screen, subscriber.sender))
            subscriber.busy = True
            try:  # noqa: SIM105 - suppress() would be paid for at every screen
                await subscriber.send(view)
            except Exception:  # each transport has its own error for a screen that has just closed
                pass
            if len(view) > _LARGE_VIEW_BYTES:
                asyncio.get_running_loop().call_later(len(view) / _BYTES_A_SECOND, self._free, subscriber)
            elif subscriber.stale:
                self._free(subscriber)
            else:
                subscriber.busy = False

    def _free(self, subscriber: Subscriber) -> None:
        subscriber.busy = False
        if subscriber.stale:
            self._queue.append(subscriber)
            self._start_sender_task()


def views_made_ready(
    subscribers: Iterable[Subscriber], view: Callable[[Screen, Sender], Pieces]
) -> dict[Subscriber, Pieces]:
    """Makes views in one go, which is much quicker than making each between the sends.

    The host's and the TV's wait for their turn, since they show who is connected at that moment.
    """
    with suppress(Exception):  # it will be raised again in that screen's turn, where it stops no other
        return {
            s: view(s.screen, s.sender)
            for s in subscribers
            if not s.busy and s.screen.kind not in SHOWS_PRESENCE
        }
    return {}
