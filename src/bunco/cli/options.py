"""Options and helpers that several commands share."""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from bunco.game.rules.house_rules import Rules
from bunco.game.rules.presets import PRESETS
from bunco.refusals import Malformed
from bunco.text import did_you_mean, shown

if TYPE_CHECKING:
    from bunco.store.sql.store import SqlStore

Database = Annotated[
    str | None, typer.Option(help="sqlite:///PATH or postgresql://…", show_default="in your data folder")
]
Code = Annotated[str, typer.Argument(help="The night’s six letters.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
RulesOption = Annotated[str, typer.Option(help="A preset’s name, or a TOML rules file.")]


def rules_named(name: str) -> Rules:
    from bunco.files.rules_file import MAX_BYTES, read_rules_file

    if name.lower() in PRESETS:
        return PRESETS[name.lower()].rules
    if not os.path.exists(name):  # noqa: PTH110 - Path.exists raises on a name that is too long
        raise Malformed(f"There is no preset or file called {shown(name)}. {did_you_mean(name, PRESETS)}")
    return read_rules_file(read_file(Path(name), MAX_BYTES))


@contextmanager
def open_store(db: str | None, *, may_create: bool = False, check: bool = True) -> Iterator["SqlStore"]:
    """Opens the database at `db`, checks it for damage, and closes it afterwards.

    An export skips the check, to save what it can. A server makes its own, without delaying its start.
    """
    from bunco.store.sql.database import open_database
    from bunco.store.sql.store import SqlStore

    with closing(SqlStore(open_database(db, may_create=may_create))) as store:
        if check:
            store.check()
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


def write_in_parts(path: Path, parts: Iterable[bytes]) -> None:
    """An earlier file of that name is replaced only once the new one is whole."""
    try:
        if path.exists() and not path.is_file():  # such as /dev/stdout, which cannot be replaced
            with path.open("wb") as device:
                device.writelines(parts)
            return
        path = path.resolve()
        with TemporaryDirectory(dir=path.parent, prefix=".bunco-") as folder:
            draft = Path(folder) / path.name
            draft.touch(mode=0o600)  # private, as it will hold members' contact details
            with draft.open("wb") as file:
                file.writelines(parts)
            draft.replace(path)
    except OSError as error:
        raise Malformed(f"{path} cannot be written: {error.strerror}.") from error
