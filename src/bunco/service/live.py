"""One night held in memory: the only place where it is changed, and where its screens hear of it."""

import asyncio
import hashlib
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from pydantic_core import to_json

from bunco.game.apply import replay
from bunco.game.commands import Command
from bunco.game.context import Context, Sender
from bunco.game.decide import check_round, decide, ring_timer
from bunco.game.errors import NotNow
from bunco.game.events import Change
from bunco.service.errors import UnknownKey
from bunco.service.keys import Keyring
from bunco.service.permissions import authorize
from bunco.service.screens import Screen, Watcher, tables_touched
from bunco.service.storage import Storage
from bunco.service.views import Company, view_for
from bunco.store.errors import Conflict, StoreError
from bunco.store.store import Grant, Logged

_HAT = secrets.SystemRandom()


class LiveNight:
    def __init__(self, code: str, storage: Storage, log: Sequence[Logged], grants: Sequence[Grant]) -> None:
        self.code = code
        self.opened_at = log[0].at
        self.night = replay(event for logged in log for event in logged.events)
        self.seq = log[-1].seq
        self.keyring = Keyring(grants)
        self.lock = asyncio.Lock()
        self.last_used = time.monotonic()
        self._storage = storage
        self._answered = {logged.action: (logged.seq, logged.fingerprint) for logged in log}
        self._watchers: set[Watcher] = set()
        self._views: dict[tuple[Screen, Sender | None], str] = {}
        self._timer: asyncio.Task[None] | None = None

    # Changing the night

    async def act(self, command: Command, key_hash: str | None) -> int:
        """Carries out a command once, however often it is sent, and returns its `seq` when it is on disk."""
        fingerprint = _fingerprint(command)
        async with self.lock:
            sender = self.sender(key_hash)
            await self._ring_if_due()
            while command.id not in self._answered:
                # Late comes before not allowed: a player whose tap is late has usually changed tables too.
                check_round(self.night, command, by_host=sender.host)
                authorize(self.night, command, sender)
                events = decide(self.night, command, Context(sender, time.time(), _HAT))
                await self._commit(command.id, fingerprint, events)
        seq, first_fingerprint = self._answered[command.id]
        if fingerprint != first_fingerprint:
            raise NotNow("That id was already used for a different action.")
        return seq

    def sender(self, key_hash: str | None) -> Sender:
        sender = self.keyring.sender(key_hash)
        if sender is None:
            raise UnknownKey
        return sender

    async def change_grants(self, revoked: Sequence[Grant], given: Sequence[Grant]) -> None:
        """The caller holds the lock."""
        await self._storage.write(lambda store: store.change_grants(self.code, revoked, given))
        gone = set(revoked)
        self.keyring = Keyring([*(grant for grant in self.keyring.grants if grant not in gone), *given])
        keys = {grant.key_hash for grant in (*revoked, *given)}
        self._refresh(lambda watcher: watcher.screen.kind in ("host", "tv") or watcher.key_hash in keys)

    async def _commit(self, action: str, fingerprint: str, events: Sequence[Change]) -> None:
        """Stores the events, unless another process got there first; either way, catches up with the log."""
        log = [Logged(self.seq + 1, action, fingerprint, time.time(), events)]
        after = replay(events, self.night)
        try:
            await self._storage.write(lambda store: store.append(self.code, log[0]))
        except Conflict:
            log = await self._storage.read(lambda store: store.log(self.code, after=self.seq))
            if not log:
                raise
            after = replay((event for logged in log for event in logged.events), self.night)
        before, self.night, self.seq = self.night, after, log[-1].seq
        self._answered.update({logged.action: (logged.seq, logged.fingerprint) for logged in log})
        touched = tables_touched(before, after)
        self._refresh(
            lambda w: touched is None or w.screen.kind not in ("table", "player") or w.table in touched
        )
        self.keep_time()

    # The round timer

    def keep_time(self) -> None:
        if self._deadline is not None and (self._timer is None or self._timer.done()):
            self._timer = asyncio.create_task(self._run_timer())

    @property
    def _deadline(self) -> float | None:
        return self.night.round.deadline if self.night.round else None

    async def _run_timer(self) -> None:
        # Short naps against the wall clock, because a laptop that sleeps stops the event loop's own.
        while (deadline := self._deadline) is not None:
            await asyncio.sleep(min(max(deadline - time.time(), 0), 1))
            try:
                async with self.lock:
                    await self._ring_if_due()
            except StoreError:
                await asyncio.sleep(1)

    async def _ring_if_due(self) -> None:
        action = f"timer-{secrets.token_hex(8)}" if self._deadline else ""
        if events := ring_timer(self.night, time.time(), action):
            await self._commit(action, "", events)

    # Screens

    def view(self, screen: Screen, key_hash: str | None) -> str:
        """The screen's view as JSON, encoded once for all who share it."""
        sender = None if screen.kind == "tv" else self.keyring.sender(key_hash)
        if (screen, sender) not in self._views:
            view = view_for(screen, self.night, self.seq, sender or Sender(), self._company)
            self._views[screen, sender] = to_json(view).decode()
        return self._views[screen, sender]

    @contextmanager
    def watching(self, screen: Screen, key_hash: str | None) -> Iterator[Watcher]:
        watcher = Watcher(screen, key_hash)
        self._watchers.add(watcher)
        self._refresh(lambda other: other is watcher or other.screen.kind == "host")
        try:
            yield watcher
        finally:
            self._watchers.remove(watcher)
            self.last_used = time.monotonic()
            self._refresh(lambda other: other.screen.kind == "host")

    @property
    def screens(self) -> int:
        return len(self._watchers)

    @property
    def busy(self) -> bool:
        return bool(self._watchers) or self.lock.locked() or self._deadline is not None

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _company(self) -> Company:
        senders = (self.keyring.sender(watcher.key_hash) for watcher in self._watchers)
        return Company(self.keyring.subjects("player"), {s.player for s in senders if s and s.player})

    def _refresh(self, concerns: Callable[[Watcher], bool]) -> None:
        self._views.clear()
        for watcher in filter(concerns, self._watchers):
            watcher.table = watcher.screen.table_shown(self.night)
            watcher.stale.set()


def _fingerprint(command: Command) -> str:
    # Fields left at their defaults are skipped, so that adding one does not disown earlier resends.
    said = {name: value for name, value in vars(command).items() if value is not None and value is not False}
    return hashlib.sha256(to_json(said)).hexdigest()[:32]
