"""`bunco simulate`: whole nights, by the thousand."""

import json
import secrets
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from bunco.cli.options import AsJson, RulesOption, rules_named
from bunco.game.rules.house_rules import Rules
from bunco.odds.pace import Pace
from bunco.refusals import check_range
from bunco.words.grammar import count
from bunco.words.labels import PRIZES, room_text

if TYPE_CHECKING:
    from bunco.odds.simulator import Estimate

MAX_NIGHTS = 10**10

_FIGURES = {
    "rolls_per_night": "Rolls a night",
    "buncos_per_night": "Buncos a night",
    "head_rolls_per_round": "Head table rolls until the bell",
    "roll_offs_per_night": "Tied tables a night",
    "partners_per_player": "Different partners for a player",
}
_FATES = ("tied", "unclaimed")


def simulate(
    rules: RulesOption = "association",
    players: Annotated[int, typer.Option(help="How many are playing.")] = 12,
    nights: Annotated[int, typer.Option(help="How many nights to play.")] = 10_000,
    seed: Annotated[int | None, typer.Option(help="Repeats an earlier run.")] = None,
    seconds_a_roll: Annotated[float, typer.Option(help="Matters only with a timer.")] = Pace.seconds_a_roll,
    as_json: AsJson = False,
) -> None:
    """Play many nights, and report what usually happens."""
    from bunco.odds import simulator
    from bunco.odds.simulator.rounds import Room

    check_range("--nights", nights, 1, MAX_NIGHTS)
    room = Room.of(rules_named(rules), players, Pace(seconds_a_roll).checked().seconds_a_roll)
    seed = secrets.randbelow(10**9) if seed is None else seed
    with typer.progressbar(
        length=nights, label="Playing", file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:
        found = simulator.simulate(room, nights, seed % 2**128, bar.update)
    if as_json:
        run = {"players": players, "nights": nights, "seed": seed}
        typer.echo(json.dumps(run | _for_programs(found, room.rules), indent=2))
    else:
        typer.echo(
            f"{count(nights, 'night')} of {room_text(players, room.rules)}, with seed {seed}. "
            "± is a 95% interval.\n"
        )
        typer.echo("\n".join(_for_people(found, room.rules)))
    for caveat in simulator.caveats(room.rules):
        typer.echo(caveat, err=True)  # not stdout, which programs parse


def _for_programs(found: dict[str, "Estimate"], rules: Rules) -> dict[str, object]:
    return {
        **{name: found[name].mean for name in _FIGURES},
        "prizes": {p.kind: {fate: found[f"{p.kind}.{fate}"].mean for fate in _FATES} for p in rules.prizes},
        "margins": {name: estimate.margin for name, estimate in found.items()},
    }


def _for_people(found: dict[str, "Estimate"], rules: Rules) -> list[str]:
    def shown(name: str, style: str) -> str:
        mean, margin = found[name].mean, found[name].margin
        return f"{mean:{style}}" + ("" if margin is None else f" ± {margin:{style}}")

    lines = [f"{words:<34}{shown(name, ',.2f')}" for name, words in _FIGURES.items()]
    lines += [f"\n{'Prize':<20}{'Tied':<18}Unclaimed"] * bool(rules.prizes)
    for prize in rules.prizes:
        tied, unclaimed = (shown(f"{prize.kind}.{fate}", ".1%") for fate in _FATES)
        lines.append(f"{PRIZES[prize.kind]:<20}{tied:<18}{unclaimed}")
    return lines
