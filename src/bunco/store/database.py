"""Opening the database: finding it, making it durable and bringing it up to date."""

import os
import sqlite3
from pathlib import Path

import sqlalchemy as sa
from platformdirs import user_data_path

from bunco.store.errors import StoreError
from bunco.store.postgres import open_postgres
from bunco.store.versions import check_version, upgrade


def open_database(url: str | None = None, *, may_create: bool = True) -> sa.Engine:
    """`url` is `sqlite:///path` or `postgresql://…`. The default is SQLite in the user's data folder."""
    if url and url.startswith(("postgresql://", "postgres://")):
        return open_postgres(url)
    path = _path_of(url) if url else user_data_path("bunco", appauthor=False) / "bunco.db"
    if not (may_create or os.path.exists(path)):  # noqa: PTH110 - Path.exists raises in an unreadable folder
        raise StoreError(f"There is no database at {path}; check --db.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _unwritable(path, error.strerror) from error
    engine = sa.create_engine(sa.URL.create("sqlite", database=str(path)))
    sa.event.listen(engine, "connect", _on_connect)
    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    try:
        _migrate(engine, path)
    except sa.exc.DBAPIError as error:
        engine.dispose()
        if getattr(error.orig, "sqlite_errorname", "") in ("SQLITE_NOTADB", "SQLITE_CORRUPT"):
            raise StoreError(
                f"{path} is damaged or is not a database, so Bunco has left it alone."
            ) from error
        raise _unwritable(path, error.orig) from error
    return engine


def _path_of(url: str) -> Path:
    path = url.removeprefix("sqlite:///")
    if path in (url, "", ":memory:"):
        raise StoreError("The database address must be sqlite:/// and the path of a file, or postgresql://…")
    return Path(path).expanduser()


def _unwritable(path: Path, why: object) -> StoreError:
    return StoreError(
        f"Bunco cannot save scores in {path} ({why}); choose another place with --db sqlite:///PATH."
    )


def _on_connect(connection: sqlite3.Connection, _: object) -> None:
    # The driver's transactions leave out schema changes, so BEGIN is sent by hand: see the listener above.
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # on a Mac, a plain fsync stops short of the disk
    connection.execute("PRAGMA secure_delete = ON")  # an erased phone number must not linger in free pages
    connection.execute("PRAGMA foreign_keys = ON")


def _migrate(engine: sa.Engine, path: Path) -> None:
    with engine.connect() as connection:
        check_version(connection, str(path))
        connection.rollback()
        connection.connection.cursor().execute("PRAGMA journal_mode = WAL")
        with connection.begin():
            upgrade(connection)
        # Find out now, not at the first bell, if the file is read-only. In a transaction that had already
        # read, this would fail at once beside a running server instead of waiting its turn.
        with connection.begin():
            connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
