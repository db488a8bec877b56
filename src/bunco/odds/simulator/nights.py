"""From rounds to nights: what each player ends up with."""

import numpy as np

from bunco.game.seats.ladder import pods
from bunco.odds.simulator import partners, solo
from bunco.odds.simulator.prizes import Totals, judge
from bunco.odds.simulator.rounds import Played, Room, play_sets
from bunco.odds.simulator.seated import Seated, sum_by_player
from bunco.odds.simulator.tables import BUNCO, MINI, TAKES_TRAVELER, WIPEOUT, Array

_ROLLER_BITS = 10


def play_nights(room: Room, nights: int, rng: np.random.Generator) -> dict[str, Array]:
    """Each figure, for each night."""
    rules = room.rules
    kinds = {prize.kind for prize in rules.prizes}
    wanted = BUNCO | TAKES_TRAVELER | WIPEOUT
    if kinds & {"most_minis", "each_mini"} or ("champion" in kinds and rules.champion.minis > 0):
        wanted |= MINI
    played = play_sets(room, nights, rng, wanted)
    seated = partners.seated(room, played, rng) if rules.partners else solo.seated(room, played)
    at, _, kind, _ = played.marks
    return {
        "rolls_per_night": played.rolls.sum(axis=(0, 1)),
        "buncos_per_night": np.bincount(at[kind & BUNCO > 0] % nights, minlength=nights),
        "head_rolls_per_round": played.rolls_to_the_bell.mean(axis=0),
        "roll_offs_per_night": played.rolled_off.sum(axis=(0, 1)),
        "partners_per_player": seated.partners,
        **judge(rules, _totals(room, played, seated), rng),
    }


def _totals(room: Room, played: Played, seated: Seated) -> Totals:
    rules = room.rules
    kinds = {prize.kind for prize in rules.prizes}
    nights = played.nights
    at, _, kind, _ = played.marks
    of_night = at % nights
    buncos, minis, wipeouts = (
        sum_by_player(room.people, nights, seated.rollers[kind & mark > 0], of_night[kind & mark > 0])
        for mark in (BUNCO, MINI, WIPEOUT)
    )
    head_rounds = np.zeros_like(seated.wins)
    if "most_head_rounds" in kinds:
        heads = [pod[0] - 1 for pod in pods(room.tables, rules.pod_tables)]
        head_rounds = sum_by_player(room.people, nights, seated.seats[:, heads], np.arange(nights))
    holders = {"traveler": _roller_of(room, played, seated, TAKES_TRAVELER, last=True)}
    for prize in kinds & {"first_bunco", "last_bunco"}:
        holders[prize] = _roller_of(room, played, seated, BUNCO, last=prize == "last_bunco")
    losses = rules.rounds - seated.wins
    return Totals(
        seated.wins, losses, seated.penalties, buncos, minis, wipeouts, seated.points, head_rounds, holders
    )


def _roller_of(room: Room, played: Played, seated: Seated, mark: int, *, last: bool) -> Array:
    """Whether each player rolled each night's last such mark, or else its first."""
    at, _, kind, when = played.marks
    counts = (kind & mark > 0) & (seated.rollers != room.people)
    round = at[counts].astype(np.int64) // played.nights % room.rules.rounds
    time = (round << 32) + when[counts]
    # Pack each claim into one number (time, roller), so that the largest is the one that stands.
    claims = ((time if last else 2**48 - time) << _ROLLER_BITS) + seated.rollers[counts]
    best = np.full(played.nights, -1)
    np.maximum.at(best, at[counts] % played.nights, claims)
    return np.asarray((best >= 0) & (best % 2**_ROLLER_BITS == np.arange(room.people)[:, None]))
