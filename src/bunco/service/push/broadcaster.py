"""The screens watching one night, and getting each its newest view."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from bunco.game.context import NOBODY, Sender
from bunco.service.background import in_the_background
from bunco.views.screens import PHONES, WHOLE_ROOM, Screen
from bunco.views.views import Pieces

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
    view: Pieces = ()
    """What it is about to be sent, if that was made ready."""
    stale: bool = False
    busy: bool = False
    gone: bool = False


class Audience:
    """One courier goes from screen to screen, which is far quicker than waking a task for each.

    If a screen keeps it waiting, another courier takes over the rest of its round.
    """

    def __init__(self, view: Callable[[Screen, Sender], Pieces]) -> None:
        self._view = view
        self._watchers: dict[Screen, set[Watcher]] = {}
        self._phones: dict[Watcher, None] = {}
        self._count = 0
        self._round: deque[Watcher] = deque()
        self._courier_called = False

    def __len__(self) -> int:
        return self._count

    def everyone(self) -> list[Watcher]:
        """Phones first, as their views are the quickest to make."""
        return [*self._phones, *self.at(WHOLE_ROOM)]

    def at(self, screens: Iterable[Screen] | None) -> list[Watcher]:
        """None stands for every screen."""
        if screens is None:
            return self.everyone()
        return [watcher for screen in screens for watcher in self._watchers.get(screen, ())]

    def admit(self, watcher: Watcher) -> None:
        self._watchers.setdefault(watcher.screen, set()).add(watcher)
        if watcher.screen.kind in PHONES:
            self._phones[watcher] = None
        self._count += 1
        self.tell([watcher])

    def let_go(self, watcher: Watcher) -> None:
        watcher.gone = True
        self._phones.pop(watcher, None)
        self._count -= 1
        self._watchers[watcher.screen].remove(watcher)
        if not self._watchers[watcher.screen]:
            del self._watchers[watcher.screen]

    def tell(self, watchers: Iterable[Watcher], ready: Mapping[Watcher, Pieces] = {}) -> None:
        """Each will be sent the newest view when its turn comes."""
        for watcher in watchers:
            if not (watcher.stale or watcher.busy):
                self._round.append(watcher)
            watcher.stale, watcher.view = True, ready.get(watcher, ())
        self._call_a_courier()

    def _call_a_courier(self) -> None:
        if self._round and not self._courier_called:
            self._courier_called = True
            in_the_background(self._deliver())

    async def _deliver(self) -> None:
        self._courier_called = False
        if not self._round:
            return
        # This cannot run until the courier has to wait, or has finished.
        asyncio.get_running_loop().call_soon(self._call_a_courier)
        while self._round:
            watcher = self._round.popleft()
            if watcher.gone:
                continue
            ready, watcher.stale, watcher.view = watcher.view, False, ()
            view = "".join(ready or self._view(watcher.screen, watcher.sender))
            watcher.busy = True
            await watcher.send(view)
            if len(view) > _A_HALLS_VIEW:
                asyncio.get_running_loop().call_later(len(view) / _BYTES_A_SECOND, self._free, watcher)
            elif watcher.stale:
                self._free(watcher)
            else:
                watcher.busy = False

    def _free(self, watcher: Watcher) -> None:
        watcher.busy = False
        if watcher.stale:
            self._round.append(watcher)
            self._call_a_courier()


def make_ready(
    watchers: Iterable[Watcher], view: Callable[[Screen, Sender], Pieces]
) -> dict[Watcher, Pieces]:
    """The phones' views in one go, which is twice as quick as making each between the sends."""
    with suppress(Exception):  # it will be raised again in that screen's turn, where it stops no other
        return {w: view(w.screen, w.sender) for w in watchers if w.screen.kind in PHONES}
    return {}
