"""Opening the database that an address names."""

from pathlib import Path

import sqlalchemy as sa
from platformdirs import user_data_path

from bunco.store.errors import StoreError
from bunco.store.sql.postgres import open_postgres
from bunco.store.sql.sqlite import back_up, open_sqlite

_POSTGRESQL = ("postgresql://", "postgres://")


def open_database(url: str | None = None, *, may_create: bool = True) -> sa.Engine:
    """Opens `sqlite:///path` or `postgresql://…`. The default is SQLite in the user's data folder."""
    if url and url.startswith(_POSTGRESQL):
        return open_postgres(url)
    return open_sqlite(_path_of(url), may_create=may_create)


def back_up_database(url: str | None, copy: Path) -> None:
    if url and url.startswith(_POSTGRESQL):
        raise StoreError("To back up PostgreSQL, use its own pg_dump.")
    back_up(_path_of(url), copy)


def _path_of(url: str | None) -> Path:
    if not url:
        return user_data_path("bunco", appauthor=False) / "bunco.db"
    path = url.removeprefix("sqlite:///")
    if path in (url, "", ":memory:"):
        guess = f" Did you mean sqlite:///{url}?" if url.endswith(".db") and "://" not in url else ""
        raise StoreError(
            f"The database address must be sqlite:/// and the path of a file, or postgresql://…{guess}"
        )
    return Path(path).expanduser()
