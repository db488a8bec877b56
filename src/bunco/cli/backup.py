"""`bunco backup`: a copy of everything, safe to make during play."""

from pathlib import Path
from typing import Annotated

import typer

from bunco.cli.options import Database


def backup(out: Annotated[Path, typer.Option(help="The new file to write.")], db: Database = None) -> None:
    """Copy every night and club into one file. To restore, run Bunco on the copy."""
    from bunco.store.sql.database import back_up_database

    back_up_database(db, out)
    typer.echo(f"Saved {out}.")
