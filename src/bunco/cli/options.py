"""Options and chores that several commands share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bunco.game.errors import Malformed

if TYPE_CHECKING:
    from bunco.store.store import Store

Database = Annotated[str | None, typer.Option(help="sqlite:///PATH", show_default="in your data folder")]
Code = Annotated[str, typer.Argument(help="The night’s six letters.")]


@contextmanager
def opened(db: str | None) -> Iterator["Store"]:
    from bunco.store.database import open_database
    from bunco.store.store import Store

    with closing(Store(open_database(db))) as store:
        yield store


def read_file(path: Path, limit: int) -> bytes:
    """Reads one byte past the limit at most, which is enough for its reader to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise Malformed(f"{path} cannot be read: {error.strerror}.") from error


def write_file(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise Malformed(f"{path} cannot be written: {error.strerror}.") from error
