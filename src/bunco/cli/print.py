"""`bunco print`: the paper kit."""

import secrets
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
    from bunco.paper.kit import kit
    from bunco.paper.parts import checked_parts
    from bunco.paper.plan import plan_without_the_app

    if roster and players is not None:
        raise Malformed("Give --players or --roster, not both.")
    house_rules = rules_named(rules)
    parts = checked_parts(only)
    names = [guest.name for guest in guests_in(roster)] if roster else []
    people = len(names) or (_DEFAULT_PLAYERS if players is None else players)
    check_range("The number of players", people, MIN_PLAYERS, MAX_PLAYERS)
    plan = plan_without_the_app(house_rules, people, names, secrets.SystemRandom())
    write_file(out, kit(plan, paper, parts))
    for name in unprintable(names):
        typer.echo(f"“{name}” has letters that cannot be printed; they appear as question marks.", err=True)
    typer.echo(f"Saved {out}.")
