"""`bunco export-club`, `bunco import-club` and `bunco club-link`."""

from pathlib import Path
from typing import Annotated

import typer

from bunco.cli.options import Database, open_store, read_file, write_file

ClubCode = Annotated[str, typer.Argument(help="The six letters after /club/ in its address.")]


def export_club(
    code: ClubCode, out: Annotated[Path, typer.Option(help="The file to write.")], db: Database = None
) -> None:
    """Save a whole club and its nights as one file, with no keys in it."""
    from bunco.files.club_file import write_club_file
    from bunco.service.transfer.archive import club_and_logs

    with open_store(db, check=False) as store:
        write_file(out, write_club_file(*club_and_logs(store, code)))
    typer.echo(f"Saved {out}. It has the members’ contact details in it.")


def import_club(path: Annotated[Path, typer.Argument(metavar="CLUB.json")], db: Database = None) -> None:
    """Add an exported club to this computer."""
    from bunco.files.club_file import CLUB_FILE, read_club_file
    from bunco.service.transfer.archive import store_new_club

    club, nights = read_club_file(read_file(path, CLUB_FILE.max_bytes))
    with open_store(db, may_create=True) as store:
        _print_link(*store_new_club(store, club, None, nights))


def club_link(code: ClubCode, db: Database = None) -> None:
    """Make a new secretary’s link for a club."""
    from bunco.service.transfer.archive import new_secretary_key

    with open_store(db) as store:
        _print_link(*new_secretary_key(store, code))


def _print_link(code: str, key: str) -> None:
    typer.echo(f"Open Bunco’s address followed by /club/{code}#key={key}")
