"""Reading and writing rows. Every write is on disk when its method returns."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Literal

import sqlalchemy as sa
from pydantic import Field, ValidationError

from bunco.game.events import Event
from bunco.game.rules.house_rules import Rules
from bunco.store.adapters import lazy_adapter
from bunco.store.errors import Conflict, Unavailable, Unreadable
from bunco.store.sql import postgres, schema, sqlite

Role = Literal["host", "player", "table", "door"]

_events_adapter = lazy_adapter(list[Annotated[Event, Field(discriminator="type")]])
rules_adapter = lazy_adapter(Rules)


@dataclass(frozen=True)
class Logged:
    """One accepted action and what came of it. The fingerprint tells a resend from a reused id."""

    seq: int
    action: str
    fingerprint: str
    at: float
    events: Sequence[Event]


def events_of(log: Sequence[Logged]) -> list[Event]:
    return [event for logged in log for event in logged.events]


@dataclass(frozen=True)
class Grant:
    """What one key may do in one night. `subject` is a player's id or a table's number."""

    key_hash: str
    role: Role
    subject: str = ""


@dataclass(frozen=True)
class NewNight:
    code: str
    log: Sequence[Logged]
    grants: Sequence[Grant]


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._listener: postgres.Listener | None = None
        self.shared = engine.dialect.name == "postgresql"
        """Whether other servers may be changing the same nights."""
        self._log_writer = None if self.shared else sqlite.LogWriter(engine)

    @property
    def place(self) -> str:
        """Where it is, for its owner. Never the whole address, which may hold a password."""
        name = self._engine.url.database or ""
        return f"PostgreSQL, database “{name}”" if self.shared else str(Path(name).resolve())

    def listen(self, on_notice: Callable[[str | None], None]) -> None:
        """For a shared store. A notice is `CODE:SEQ` for a new row of a log, or `CODE:keys`."""
        self._listener = postgres.Listener(self._engine, on_notice)

    def close(self) -> None:
        if self._listener:
            self._listener.stop()
        if self._log_writer:
            self._log_writer.close()
        self._engine.dispose()

    def check(self) -> None:
        """Call it before the first change: a large SQLite file is not checked for damage on opening."""
        if not self.shared:
            with self.transaction() as db:
                sqlite.check(db)

    def open_night(self, code: str, log: Sequence[Logged], grants: Sequence[Grant]) -> None:
        with self.transaction() as db:
            insert_night(db, NewNight(code, log, grants))

    def append(self, rows: Sequence[tuple[str, Logged]]) -> None:
        """A row for each of several nights, by code. All are stored, or none."""
        values = [_row(code, logged) for code, logged in rows]
        if self._log_writer:
            self._log_writer.append(values)
            return
        with self.transaction() as db:
            postgres.append(db, values)
            for code, logged in rows:
                self.announce(db, f"{code}:{logged.seq}")

    def log(self, code: str, after: int = 0) -> list[Logged]:
        log = schema.log.c
        query = sa.select(schema.log).where(log.night == code, log.seq > after).order_by(log.seq)
        with self.transaction() as db:
            rows = db.execute(query).all()
        try:
            return [
                Logged(r.seq, r.action, r.fingerprint, r.at, _events_adapter().validate_json(r.events))
                for r in rows
            ]
        except ValidationError as error:
            raise Unreadable(f"Night {code} is damaged, or was played with a newer Bunco.") from error

    def grants(self, code: str) -> list[Grant]:
        with self.transaction() as db:
            rows = db.execute(sa.select(schema.grants).where(schema.grants.c.night == code))
            return [Grant(row.key_hash, row.role, row.subject) for row in rows]

    def change_grants(
        self, code: str, revoked: Sequence[Grant], given: Sequence[Grant], *, if_free: str | None = None
    ) -> None:
        """`Conflict` if somebody else has the name `if_free`."""
        with self.transaction() as db:
            # This changes nothing, but makes servers take their turns.
            db.execute(
                schema.nights.update().filter_by(code=code).values(opened_at=schema.nights.c.opened_at)
            )
            for grant in revoked:
                db.execute(schema.grants.delete().filter_by(night=code, **asdict(grant)))
            holders = sa.select(schema.grants).filter_by(night=code, role="player", subject=if_free)
            if if_free and db.execute(holders).first():
                raise Conflict
            insert_grants(db, code, given)
            self.announce(db, f"{code}:keys")

    def latest_nights(self, limit: int, key_hash: str | None = None, skip: int = 0) -> list[str]:
        """The newest nights' codes: all of them, or those in which this key has a part."""
        nights, grants = schema.nights.c, schema.grants.c
        query = (
            sa.select(nights.code).order_by(nights.opened_at.desc(), nights.code).limit(limit).offset(skip)
        )
        if key_hash:
            query = query.where(nights.code.in_(sa.select(grants.night).where(grants.key_hash == key_hash)))
        with self.transaction() as db:
            return list(db.scalars(query))

    def hosted_nights(self, key_hash: str | None) -> list[str]:
        """The codes of the nights that this key hosts, or with None of every night. Oldest first."""
        nights = schema.nights.c
        query = sa.select(nights.code).order_by(nights.opened_at, nights.code)
        if key_hash:
            hosted = sa.select(schema.grants.c.night).filter_by(key_hash=key_hash, role="host")
            query = query.where(nights.code.in_(hosted))
        with self.transaction() as db:
            return list(db.scalars(query))

    def has_night(self, code: str) -> bool:
        with self.transaction() as db:
            return db.execute(sa.select(schema.nights).filter_by(code=code)).first() is not None

    def nights_opened_at(self, at: float) -> list[str]:
        with self.transaction() as db:
            return list(db.scalars(sa.select(schema.nights.c.code).where(schema.nights.c.opened_at == at)))

    def saved_rules(self, owner: str) -> dict[str, Rules]:
        query = sa.select(schema.saved_rules).filter_by(owner=owner).order_by("name")
        with self.transaction() as db:
            rows = db.execute(query).all()
        try:
            return {row.name: rules_adapter().validate_json(row.rules) for row in rows}
        except ValidationError as error:
            raise Unreadable("Your saved rules are damaged, or were saved by a newer Bunco.") from error

    def save_rules(self, owner: str, name: str, rules: Rules | None) -> None:
        """Keeps rules under a name, or with None forgets that name."""
        with self.transaction() as db:
            db.execute(schema.saved_rules.delete().filter_by(owner=owner, name=name))
            if rules:
                insert_rules(db, owner, name, rules)

    def announce(self, db: sa.Connection, notice: str) -> None:
        if self.shared:  # it is delivered when the transaction commits, and not at all if that fails
            db.execute(sa.select(sa.func.pg_notify(postgres.CHANNEL, notice)))

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        try:
            with self._engine.begin() as db:
                yield db
        except sa.exc.IntegrityError as error:
            raise Conflict from error
        except (sa.exc.DBAPIError, sa.exc.TimeoutError) as error:
            if self.shared:  # PostgreSQL's own words would tell every guest its address
                raise Unavailable from error
            raise sqlite.store_error_for(getattr(error, "orig", None)) from error


def insert_night(db: sa.Connection, night: NewNight) -> None:
    db.execute(schema.nights.insert(), {"code": night.code, "opened_at": night.log[0].at})
    insert_rows(db, night.code, night.log)
    insert_grants(db, night.code, night.grants)


def insert_rows(db: sa.Connection, code: str, rows: Sequence[Logged]) -> None:
    db.execute(schema.log.insert(), [_row(code, logged) for logged in rows])


def rewrite_row(db: sa.Connection, code: str, logged: Logged) -> None:
    db.execute(schema.log.update().filter_by(night=code, seq=logged.seq).values(_row(code, logged)))


def insert_rules(db: sa.Connection, owner: str, name: str, rules: Rules) -> None:
    text = rules_adapter().dump_json(rules).decode()
    db.execute(schema.saved_rules.insert(), {"owner": owner, "name": name, "rules": text})


def _row(code: str, logged: Logged) -> dict[str, object]:
    return {
        **vars(logged),
        "night": code,
        "events": _events_adapter().dump_json(list(logged.events)).decode(),
    }


def insert_grants(db: sa.Connection, code: str, grants: Sequence[Grant]) -> None:
    if grants:
        db.execute(schema.grants.insert(), [{"night": code, **asdict(grant)} for grant in grants])
