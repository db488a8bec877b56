"""The screens watching one night, and getting each its newest view."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain

from bunco.game.context import NOBODY, Sender
from bunco.service.background import in_the_background
from bunco.service.screens import PHONES, WHOLE_ROOM, Screen

# A whole hall is slow to encode and to draw, so its screens take changes a few at a time.
_A_HALLS_VIEW = 30_000
_BYTES_A_SECOND = 500_000


@dataclass(eq=False, slots=True)
class Watcher:
    """One open screen. No views are queued for it, so a slow one costs nothing and gets just the newest."""

    screen: Screen
    key_hash: str | None
    send: Callable[[str], Awaitable[None]]
    sender: Sender = NOBODY
    view: str = ""
    """What it is about to be sent."""
    stale: bool = False
    busy: bool = False
    gone: bool = False


class Audience:
    """One courier goes from screen to screen, which is far quicker than waking a task for each.

    If a screen keeps it waiting, another courier takes over the rest of its round.
    """

    def __init__(self, view: Callable[[Screen, Sender], str]) -> None:
        self._view = view
        self._watchers: dict[Screen, set[Watcher]] = {}
        self._count = 0
        self._round: deque[Watcher] = deque()
        self._courier_called = False

    def __len__(self) -> int:
        return self._count

    def everyone(self) -> list[Watcher]:
        """Phones first, as their views are the quickest to make."""
        phones = [watchers for screen, watchers in self._watchers.items() if screen.kind in PHONES]
        return [*chain.from_iterable(phones), *self.at(WHOLE_ROOM)]

    def at(self, screens: Iterable[Screen]) -> list[Watcher]:
        return [watcher for screen in screens for watcher in self._watchers.get(screen, ())]

    def admit(self, watcher: Watcher) -> None:
        self._watchers.setdefault(watcher.screen, set()).add(watcher)
        self._count += 1
        self.tell([watcher])

    def let_go(self, watcher: Watcher) -> None:
        watcher.gone = True
        self._count -= 1
        self._watchers[watcher.screen].remove(watcher)
        if not self._watchers[watcher.screen]:
            del self._watchers[watcher.screen]

    def tell(self, watchers: Iterable[Watcher]) -> None:
        """Each will be sent its view as it is when its turn comes."""
        for watcher in watchers:
            if not (watcher.stale or watcher.busy):
                self._round.append(watcher)
            watcher.stale, watcher.view = True, ""
        self._call_a_courier()

    def _call_a_courier(self) -> None:
        if self._round and not self._courier_called:
            self._courier_called = True
            in_the_background(self._deliver())

    async def _deliver(self) -> None:
        self._courier_called = False
        with suppress(Exception):  # it will be raised again in that screen's turn, where it stops no other
            for watcher in self._round:  # in one go, which is twice as quick as between the sends
                if watcher.screen.kind in PHONES and not watcher.view:
                    watcher.view = self._view(watcher.screen, watcher.sender)
        while self._round:
            watcher = self._round.popleft()
            if watcher.gone:
                continue
            self._call_a_courier()  # it cannot set out until this one has to wait, or has finished
            view = watcher.view or self._view(watcher.screen, watcher.sender)
            watcher.stale, watcher.busy, watcher.view = False, True, ""
            await watcher.send(view)
            if len(view) > _A_HALLS_VIEW:
                asyncio.get_running_loop().call_later(len(view) / _BYTES_A_SECOND, self._free, watcher)
            else:
                self._free(watcher)

    def _free(self, watcher: Watcher) -> None:
        watcher.busy = False
        if watcher.stale:
            self._round.append(watcher)
            self._call_a_courier()
