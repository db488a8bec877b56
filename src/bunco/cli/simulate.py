"""`bunco simulate`: whole nights, by the thousand."""

import json
import secrets
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from bunco.cli.options import AsJson, RulesOption, rules_named
from bunco.game.prizes.pot import prizes_for
from bunco.game.rules.prize_list import Prize
from bunco.odds.pace import Pace
from bunco.refusals import check_range
from bunco.words.grammar import count
from bunco.words.labels import room_text
from bunco.words.prizes import prize_title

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
_OUTCOMES = ("tied", "unclaimed")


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
    from bunco.odds.simulator.prizes import prize_key
    from bunco.odds.simulator.rounds import Room

    check_range("--nights", nights, 1, MAX_NIGHTS)
    room = Room.of(rules_named(rules), players, Pace(seconds_a_roll).checked().seconds_a_roll)
    seed = secrets.randbelow(10**9) if seed is None else seed
    with typer.progressbar(
        length=nights, label="Playing", file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:
        estimates = simulator.simulate(room, nights, seed % 2**128, bar.update)
    prizes = {prize_key(prize): prize for prize in prizes_for(players, room.rules)}
    if as_json:
        run = {"players": players, "nights": nights, "seed": seed}
        typer.echo(json.dumps(run | _as_json(estimates, prizes), indent=2))
    else:
        typer.echo(
            f"{count(nights, 'night')} of {room_text(players, room.rules)}, with seed {seed}. "
            "± is a 95% interval.\n"
        )
        typer.echo("\n".join(_as_lines(estimates, prizes, has_partners=room.rules.partners)))
    for caveat in simulator.caveats(room.rules):
        typer.echo(caveat, err=True)  # Caveats go to stderr, because programs parse stdout.


def _as_json(estimates: dict[str, "Estimate"], prizes: dict[str, Prize]) -> dict[str, object]:
    return {
        **{name: estimates[name].mean for name in _FIGURES},
        "prizes": {
            key: {outcome: estimates[f"{key}.{outcome}"].mean for outcome in _OUTCOMES} for key in prizes
        },
        "margins": {name: estimate.margin for name, estimate in estimates.items()},
    }


def _as_lines(estimates: dict[str, "Estimate"], prizes: dict[str, Prize], *, has_partners: bool) -> list[str]:
    def formatted(name: str, spec: str) -> str:
        estimate = estimates[name]
        if estimate.margin is None:
            return f"{estimate.mean:{spec}}"
        return f"{estimate.mean:{spec}} ± {estimate.margin:{spec}}"

    names = (name for name in _FIGURES if has_partners or name != "partners_per_player")
    lines = [f"{_FIGURES[name]:<34}{formatted(name, ',.2f')}" for name in names]
    width = max([18, *(len(prize_title(prize)) for prize in prizes.values())]) + 2
    if prizes:
        lines.append(f"\n{'Prize':<{width}}{'Tied':<18}Unclaimed")
    for key, prize in prizes.items():
        tied, unclaimed = (formatted(f"{key}.{outcome}", ".1%") for outcome in _OUTCOMES)
        lines.append(f"{prize_title(prize):<{width}}{tied:<18}{unclaimed}")
    return lines
