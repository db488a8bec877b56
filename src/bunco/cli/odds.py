"""`bunco odds`: the exact figures."""

import json

import typer

from bunco.cli.options import AsJson, RulesOption, rules_named


def odds(rules: RulesOption = "association", as_json: AsJson = False) -> None:
    """Work out the true odds of a roll, a turn and a round."""
    from bunco.odds.exact import caveats, exact_odds, over_a_set
    from bunco.words.odds import odds_heading, odds_table

    house_rules = rules_named(rules)
    groups = exact_odds(house_rules)
    notes = caveats(house_rules)
    if as_json:
        by_target = {target: group.figures for group in groups for target in group.targets}
        typer.echo(json.dumps({**over_a_set(house_rules), "by_target": by_target, "notes": notes}, indent=2))
        return
    for group in groups:
        typer.secho(odds_heading(group), bold=True)
        for heading, rows in odds_table(group).items():
            typer.echo("\n".join([f"\n  {heading}", *(f"    {name:<36}{figure}" for name, figure in rows)]))
        typer.echo()
    for note in notes:
        typer.echo(note)
