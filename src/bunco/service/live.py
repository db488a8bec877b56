"""One night held in memory: the only place where it is changed, and where its screens hear of it."""

import asyncio
import hashlib
import json
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from pydantic_core import to_json

from bunco.game.apply import replay
from bunco.game.commands import Command
from bunco.game.context import Context, Sender
from bunco.game.decide import check_ids, check_round, decide, ring_timer, tend_seed
from bunco.game.errors import NotNow
from bunco.game.events import Change
from bunco.game.night import Night
from bunco.service.clock import Clock
from bunco.service.errors import UnknownKey
from bunco.service.keys import Keyring
from bunco.service.permissions import authorize
from bunco.service.screens import Screen, Watcher, tables_touched
from bunco.service.storage import Storage
from bunco.service.views import Company, View, common_view, view_for
from bunco.store.errors import Conflict, StoreError
from bunco.store.store import Grant, Logged, events_of

HAT = secrets.SystemRandom()


class LiveNight:
    def __init__(self, code: str, storage: Storage, log: Sequence[Logged], grants: Sequence[Grant]) -> None:
        self.code = code
        self.opened_at = log[0].at
        self.night = replay(events_of(log))
        self.seq = log[-1].seq
        self.keyring = Keyring(grants)
        self.lock = asyncio.Lock()
        self.last_used = time.monotonic()
        self._storage = storage
        self._answered = {logged.action: (logged.seq, logged.fingerprint) for logged in log}
        self._watchers: set[Watcher] = set()
        self._views: dict[tuple[Screen, Sender | None], str] = {}
        self._common: View | None = None
        self._clock = Clock(self._do_what_is_due)

    # Changing the night

    async def act(self, command: Command, key_hash: str | None) -> int:
        """Carries out a command once, however often it is sent, and returns its `seq` when it is on disk."""
        check_ids(command)
        fingerprint = _fingerprint(command)
        async with self.lock:
            sender = self.sender(key_hash)
            await self._catch_up()
            while command.id not in self._answered:
                # Late comes before not allowed: a player whose tap is late has usually changed tables too.
                check_round(self.night, command, by_host=sender.host)
                authorize(self.night, command, sender)
                await self._commit(command.id, fingerprint, *decide(self.night, command, _context(sender)))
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
        self._hold_grants([*(grant for grant in self.keyring.grants if grant not in gone), *given])

    def _hold_grants(self, grants: Sequence[Grant]) -> None:
        keys = {grant.key_hash for grant in set(grants) ^ set(self.keyring.grants)}
        self.keyring = Keyring(grants)
        if not keys:
            return
        self._refresh(lambda watcher: watcher.screen.kind in ("host", "tv") or watcher.key_hash in keys)

    async def reload_grants(self) -> None:
        """Picks up keys that another process has made or cancelled. The caller holds the lock."""
        self._hold_grants(await self._storage.read(lambda store: store.grants(self.code)))

    async def follow_other_servers(self, *, keys_too: bool = False, up_to: int | None = None) -> None:
        """If the database is away, screens keep what they have; all is read again when it is back."""
        if not self._storage.shared:
            return
        with suppress(StoreError):
            async with self.lock:
                if keys_too:
                    await self.reload_grants()
                behind = up_to is None or up_to > self.seq
                if behind and (log := await self._storage.read(lambda store: store.log(self.code, self.seq))):
                    self._take_in(log, replay(events_of(log), self.night))

    async def log(self) -> list[Logged]:
        return await self._storage.read(lambda store: store.log(self.code))

    async def _commit(self, action: str, fingerprint: str, events: Sequence[Change], after: Night) -> None:
        """Stores the events, unless another process got there first; either way, catches up with the log."""
        log = [Logged(self.seq + 1, action, fingerprint, time.time(), events)]
        try:
            await self._storage.append(self.code, log[0])
        except Conflict:
            log = await self._storage.read(lambda store: store.log(self.code, after=self.seq))
            if not log:
                raise
            after = replay(events_of(log), self.night)
        self._take_in(log, after)

    def _take_in(self, log: Sequence[Logged], after: Night) -> None:
        before, self.night, self.seq = self.night, after, log[-1].seq
        self._answered.update({logged.action: (logged.seq, logged.fingerprint) for logged in log})
        touched = tables_touched(before, after)
        self._refresh(
            lambda w: touched is None or w.screen.kind not in ("table", "player") or w.table in touched
        )
        self.keep_time()

    # What happens by itself

    def keep_time(self) -> None:
        self._clock.follow(self.night, watched=bool(self._watchers))

    async def _do_what_is_due(self) -> None:
        async with self.lock:
            await self._catch_up()
            if chore := self._clock.due_chore():
                command = replace(chore.command, id=_own_id())
                await self._commit(command.id, "", *decide(self.night, command, _context(Sender(app=True))))

    async def _catch_up(self) -> None:
        """A tap must not beat a bell that is overdue, nor roll dice whose seed has not been published."""
        action = _own_id()
        if events := ring_timer(self.night, time.time(), action) or tend_seed(self.night, HAT):
            await self._commit(action, "", events, replay(events, self.night))

    # Screens

    def view(self, screen: Screen, key_hash: str | None) -> str:
        """The screen's view as JSON, encoded once for all who share it."""
        sender = None if screen.kind == "tv" else self.keyring.sender(key_hash)
        if (screen, sender) not in self._views:
            self._common = self._common or common_view(self.night, self.seq)
            view = view_for(screen, self.night, self._common, sender or Sender(), self._company)
            self._views[screen, sender] = to_json(view).decode()
        return self._views[screen, sender]

    @contextmanager
    def watching(self, screen: Screen, key_hash: str | None) -> Iterator[Watcher]:
        watcher = Watcher(screen, key_hash)
        self._watchers.add(watcher)
        self._refresh(lambda other: other is watcher or other.screen.kind == "host")
        self.keep_time()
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
        return bool(self._watchers) or self.lock.locked() or self._clock.ticking

    def close(self) -> None:
        self._clock.stop()

    def _company(self) -> Company:
        senders = (self.keyring.sender(watcher.key_hash) for watcher in self._watchers)
        return Company(self.keyring.subjects("player"), {s.player for s in senders if s and s.player})

    def _refresh(self, concerns: Callable[[Watcher], bool]) -> None:
        self._views.clear()
        self._common = None
        for watcher in filter(concerns, self._watchers):
            watcher.table = watcher.screen.table_shown(self.night)
            watcher.stale.set()


def _context(sender: Sender) -> Context:
    return Context(sender, time.time(), HAT)


def _own_id() -> str:
    return f"app-{secrets.token_hex(8)}"


def _fingerprint(command: Command) -> str:
    # Fields left at their defaults are skipped, so that adding one does not disown earlier resends.
    said = {name: value for name, value in vars(command).items() if value is not None and value is not False}
    return hashlib.sha256(json.dumps(said, sort_keys=True, default=vars).encode()).hexdigest()[:32]
