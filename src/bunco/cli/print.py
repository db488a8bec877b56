"""`bunco print`: the paper kit."""

import secrets
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from bunco.cli.options import RulesOption, rules_named, write_file
from bunco.cli.roster import guests_in
from bunco.game.guests.players import MAX_PLAYERS, MIN_PLAYERS
from bunco.refusals import Malformed, check_range

_DEFAULT_PLAYERS = 12


def print_(
    out: Annotated[Path, typer.Option(help="The PDF to write.")],
    rules: RulesOption = "association",
    players: Annotated[int | None, typer.Option(help="How many blank sheets.", show_default="12")] = None,
    roster: Annotated[Path | None, typer.Option(help="A guest list, for named sheets.")] = None,
    paper: Annotated[Literal["letter", "a4"], typer.Option(case_sensitive=False)] = "letter",
    only: Annotated[list[str] | None, typer.Option(help="A part, such as sheets; may be repeated.")] = None,
) -> None:
    """Make a PDF of score sheets, tallies, tent cards, the rules, a door list and prize labels."""
    from bunco.paper.fonts import unprintable
    from bunco.paper.kit import Kit
    from bunco.paper.parts import checked_parts
    from bunco.paper.plan import plan_without_the_app

    if roster and players is not None:
        raise Malformed("Give --players or --roster, not both.")
    house_rules = rules_named(rules)
    parts = checked_parts(only)
    if "seating-plan" in parts and not roster:
        raise Malformed("A seating plan needs names. Give --roster.")
    guests = guests_in(roster) if roster else []
    people = len(guests) or (_DEFAULT_PLAYERS if players is None else players)
    check_range("The number of players", people, MIN_PLAYERS, MAX_PLAYERS)
    kit = Kit(plan_without_the_app(house_rules, people, guests, secrets.SystemRandom()), paper, parts)
    with typer.progressbar(
        range(kit.pages), label="Pages", show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as pages:
        for _ in pages:
            kit.draw(1)
    write_file(out, kit.finish())
    for name in unprintable(guest.name for guest in guests):
        typer.echo(f"“{name}” has letters that cannot be printed; they appear as question marks.", err=True)
    typer.echo(f"Saved {out}.")
