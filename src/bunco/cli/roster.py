"""`bunco roster`: shows how a guest list is read."""

import json
import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bunco.cli.options import read_file
from bunco.refusals import Malformed
from bunco.text import shown

if TYPE_CHECKING:
    from bunco.files.roster import Choice
    from bunco.files.roster.models import Ask
    from bunco.game.guests.players import Guest


def roster(
    file: Annotated[Path, typer.Argument(help="Text, CSV, TSV, XLSX or vCard.")],
    name: Annotated[
        list[str] | None, typer.Option(help="The names’ column; twice for first and last.")
    ] = None,
    quantity: Annotated[str | None, typer.Option(help="The column that counts tickets; '' for none.")] = None,
    status: Annotated[
        str | None, typer.Option(help="The column that says who is coming; '' for none.")
    ] = None,
    ticket_type: Annotated[str | None, typer.Option(help="The column of ticket types; '' for none.")] = None,
    paid: Annotated[str | None, typer.Option(help="The column that says who has paid; '' for none.")] = None,
    answer: Annotated[
        list[str] | None, typer.Option(help="KEY:NUMBER, to overrule what was assumed; may be repeated.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(help="The workbook’s sheet.")] = None,
    encoding: Annotated[str | None, typer.Option(help="Such as cp1250, if accents come out wrong.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Also give who has paid, and the parties.")] = False,
) -> None:
    """Print the names in a guest list. Give a column by its heading or its letter."""
    from bunco.files.roster import Choice

    answers = dict(map(_key_and_number, answer or ()))
    choice = Choice(tuple(name or ()), quantity, status, sheet, encoding, answers, ticket_type, paid)
    guests = guests_in(file, choice)
    if as_json:
        rows = [{"name": guest.name, "paid": guest.paid, "party": guest.party} for guest in guests]
        typer.echo(json.dumps(rows, indent=2))
    else:
        typer.echo("\n".join(guest.name for guest in guests))


def guests_in(file: Path, choice: "Choice | None" = None) -> "list[Guest]":
    """Returns the guests in a list. What was assumed or left out, and why, goes to standard error."""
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
    for category in read.categories:
        rows = "1 row" if category.count == 1 else f"{category.count} rows"
        value = f"“{category.value}”" if category.value else "blank"
        answers = ", ".join(f"{_in_words(ask)} [{ask.key}:{ask.answer}]" for ask in category.asks)
        typer.echo(f"{category.column}: {value} ({rows}) was read as {answers}.", err=True)
    return read.guests


def _in_words(ask: "Ask") -> str:
    if ask.about == "seats":
        return {0: "no seat", 1: "1 seat"}.get(ask.answer, f"{ask.answer} seats")
    return ask.about if ask.answer else f"not {ask.about}"


def _key_and_number(answer: str) -> tuple[str, int]:
    if not (parts := re.fullmatch(r"([0-9a-f]{1,16}):([0-9]{1,3})", answer)):
        raise Malformed(f"--answer takes a key and a number, such as 3fa85f645717:2, not {shown(answer)}.")
    return parts[1], int(parts[2])
