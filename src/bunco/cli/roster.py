"""`bunco roster`: shows how a guest list is read."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bunco.cli.options import read_file
from bunco.refusals import Malformed

if TYPE_CHECKING:
    from bunco.files.roster import Choice


def roster(
    file: Annotated[Path, typer.Argument(help="Text, CSV, TSV, XLSX or vCard.")],
    name: Annotated[
        list[str] | None, typer.Option(help="The names’ column; twice for first and last.")
    ] = None,
    quantity: Annotated[str | None, typer.Option(help="The column that counts tickets; '' for none.")] = None,
    status: Annotated[
        str | None, typer.Option(help="The column that says who is coming; '' for none.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(help="The workbook’s sheet.")] = None,
    encoding: Annotated[str | None, typer.Option(help="Such as cp1250, if accents come out wrong.")] = None,
) -> None:
    """Print the names in a guest list. Give a column by its heading or its letter."""
    from bunco.files.roster import Choice

    typer.echo("\n".join(names_in(file, Choice(tuple(name or ()), quantity, status, sheet, encoding))))


def names_in(file: Path, choice: "Choice | None" = None) -> list[str]:
    """Returns the names in a guest list. What was left out, and why, goes to standard error."""
    from bunco.files.roster import MAX_BYTES, read_roster

    read = read_roster(read_file(file, MAX_BYTES), choice)
    if read.question:
        raise Malformed(f"{read.question.rstrip('.')}; choose the column with bunco roster --name.")
    if not read.guests and read.left_out:
        first = read.left_out[0]
        raise Malformed(f"{file} has no guests in it: “{first.text}” is left out, as {first.why}.")
    if not read.guests:
        raise Malformed(f"{file} has no guests in it.")
    for left_out in read.left_out:
        typer.echo(f"Left out “{left_out.text}” (row {left_out.line}): {left_out.why}.", err=True)
    for note in read.notes:
        typer.echo(note, err=True)
    return read.names
