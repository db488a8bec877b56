"""Opening the database that an address names."""

from pathlib import Path

import sqlalchemy as sa
from platformdirs import user_data_path

from bunco.store.errors import StoreError
from bunco.store.postgres import open_postgres
from bunco.store.sqlite import open_sqlite


def open_database(url: str | None = None, *, may_create: bool = True) -> sa.Engine:
    """`url` is `sqlite:///path` or `postgresql://…`. The default is SQLite in the user's data folder."""
    if url and url.startswith(("postgresql://", "postgres://")):
        return open_postgres(url)
    path = _path_of(url) if url else user_data_path("bunco", appauthor=False) / "bunco.db"
    return open_sqlite(path, may_create=may_create)


def _path_of(url: str) -> Path:
    path = url.removeprefix("sqlite:///")
    if path in (url, "", ":memory:"):
        raise StoreError("The database address must be sqlite:/// and the path of a file, or postgresql://…")
    return Path(path).expanduser()
