"""The simulator restates the rules, so it is held to the exact odds and to the real engine."""

import random
from collections import Counter
from math import sqrt

import numpy as np
import pytest

from bunco.game import commands as cmd
from bunco.game.play.steps import Bell, Entered
from bunco.game.rules.presets import PRESETS, read_rules
from bunco.game.rules.prize_list import PRIZE_KINDS
from bunco.game.seats.partners.teams import team
from bunco.game.seats.seating import is_ghost
from bunco.odds.exact import over_a_set
from bunco.odds.simulator import simulate
from bunco.odds.simulator.nights import play_nights
from bunco.odds.simulator.rounds import Room, play_sets
from bunco.odds.simulator.tables import BUNCO, Dice
from bunco.odds.support import SUPPORT, Model, supports
from tests.support.party import HOST, Party

EVERY_PRIZE = [
    {"kind": kind}
    for kind in PRIZE_KINDS
    if (row := SUPPORT.get(f"prizes.kind={kind}")) and Model.SIMULATOR in row.modelled
]
SIMULATED_PRESETS = [name for name, preset in PRESETS.items() if supports(Model.SIMULATOR, preset.rules)]
SHORT = {"sets": 1, "targets": [1, 2, 3], "goal": 8, "prizes": EVERY_PRIZE}
ROOMS = {
    **{name: (12, {"preset": name}) for name in SIMULATED_PRESETS},
    "any table rings": (9, SHORT | {"bell": "any", "after_bell": "everyone_rolls", "prize_tie": "countback"}),
    "pods": (
        18,
        SHORT | {"bell": "pod", "pod_tables": 2, "head_keeps_partners": True, "one_prize_each": True},
    ),
    "only a timer": (
        6,
        SHORT | {"bell": "host", "round_seconds": 30, "ghost_credit": False, "wipeout": True},
    ),
    "timer and bell": (
        8,
        SHORT | {"round_seconds": 50, "bunco_points": 0, "traveler": [1, 2, 2], "rotation": "none"},
    ),
}
ROUNDS_FOR_THE_ENGINE = 360
SIGMAS = 4


def room_for(people, options):
    return Room.of(read_rules(options), people, seconds_a_roll=4)


def engines_round(round, timer_rolls, rng):
    """Every table rolls once a step. Bells are heard when the step is over."""
    step, to_the_bell = 0, 0
    while not round.scored:
        step += 1
        to_the_bell += round.table(1).status == "playing"
        rolls = []
        for table in round.tables:
            if table.status != "done":
                kind, dice = (cmd.RollOff, 4) if table.awaits_high_die else (cmd.Roll, 3)
                roll = kind(id="", round=0, table=table.number, dice=tuple(rng.choices(range(1, 7), k=dice)))
                rolls.append(Entered(roll, HOST, step, round.would_ring(roll)))
        ringing = [roll for roll in rolls if roll.rings]
        round = round._with(round.table(roll.entry.table).after(roll) for roll in rolls)
        for roll in ringing:
            round = round._with(round.table(n).after(Bell("")) for n in round.rings_for(roll.entry.table))
        if step == timer_rolls:
            round = round.ring(Bell(""))
    return round, to_the_bell


def engines_night(room, options, rng):
    party, figures, partners = Party(room.people, **options).send(cmd.Seat), Counter(), set()
    party.rng = rng
    while not party.night.ending:
        round, to_the_bell = engines_round(party.night.round, room.timer_rolls, rng)
        figures["head_rolls_per_round"] += to_the_bell / room.rules.rounds
        for table in round.tables:
            figures["rolls_per_night"] += sum(isinstance(made.entry, cmd.Roll) for made in table.entries)
            figures["buncos_per_night"] += sum(mark.kind == "bunco" for mark in table.marks)
            figures["roll_offs_per_night"] += table.rolled_off
            partners |= {frozenset(team(table.seats, number)) for number in (0, 1)}
            marks = tuple(cmd.SeatMark(mark.seat, mark.kind) for mark in table.marks)
            outcome = {"winner": table.winner, "points": table.points, "rolled_off": table.rolled_off}
            party.send(cmd.Result, table=table.number, marks=marks, **outcome)
        party.send(cmd.Next)
    while tie := next((outcome for outcome in party.night.prizes if outcome.tied), None):
        party.send(cmd.Award, kind=tie.prize.kind, winners=(rng.choice(tie.tied),))
    figures["partners_per_player"] = 2 * sum(not any(map(is_ghost, pair)) for pair in partners) / room.people
    for outcome in party.night.prizes:
        figures[f"{outcome.prize.kind}.tied"] = len(outcome.contenders) > 1 and outcome.prize.kind != "draw"
        figures[f"{outcome.prize.kind}.unclaimed"] = not outcome.winners
    return figures


@pytest.mark.parametrize("name", ROOMS)
def test_it_agrees_with_the_real_engine(name):
    room, rng = room_for(*ROOMS[name]), random.Random(name)
    real = [
        engines_night(room, ROOMS[name][1], rng) for _ in range(ROUNDS_FOR_THE_ENGINE // room.rules.rounds)
    ]
    for figure, each in play_nights(room, 4000, np.random.default_rng(1)).items():
        # A rare yes-or-no figure is far from normal, so it is allowed one stray night.
        allowed = SIGMAS * each.std() * sqrt(1 / len(real) + 1 / 4000) + (each.dtype == bool) / len(real)
        assert np.mean([night[figure] for night in real]) == pytest.approx(each.mean(), abs=allowed + 1e-9), (
            figure
        )


@pytest.mark.parametrize(
    "options",
    [
        *({"preset": name} for name in SIMULATED_PRESETS if supports(Model.EXACT, PRESETS[name].rules)),
        {"wipeout": True, "bunco_points": 2, "pair_points": 3},
    ],
    ids=str,
)
def test_it_agrees_with_the_exact_odds(options):
    room = room_for(4, options)
    played, exact = (
        play_sets(room, 300_000 // room.rules.rounds, np.random.default_rng(2)),
        over_a_set(room.rules),
    )
    at, _, kind, roll_number = played.marks
    rang_on_a_bunco = np.zeros(played.rolls.size, bool)
    rang_on_a_bunco[at[(kind & BUNCO > 0) & (roll_number == played.rolls_to_the_bell.ravel()[at])]] = True
    samples = {
        "head_rolls_per_round": played.rolls_to_the_bell,
        "p_first_team_wins": ~played.second_won,
        "p_ends_on_bunco": rang_on_a_bunco,
    }
    for figure, each in samples.items():
        assert each.mean() == pytest.approx(exact[figure], abs=SIGMAS * each.std() / sqrt(each.size)), figure


def test_all_216_rolls_are_equally_likely():
    rolls = np.bincount(
        Dice(read_rules({}), 1, np.random.default_rng(3), BUNCO).roll(2_160_000) // (2**16 // 216)
    )
    assert len(rolls) == 216
    assert ((rolls - 10_000) ** 2 / 10_000).sum() < 285  # 1 in 1,000, by chance


def test_the_95_percent_interval_usually_holds_the_exact_figure():
    room = room_for(4, {"preset": "party"})
    exact = over_a_set(room.rules)["head_rolls_per_round"]
    runs = [simulate(room, 100, seed)["head_rolls_per_round"] for seed in range(100)]
    assert 88 <= sum(abs(run.mean - exact) <= run.margin for run in runs) < 100


def test_the_figures_do_not_depend_on_the_number_of_cores(monkeypatch):
    room, played = room_for(1000, {"preset": "party"}), []
    shared = simulate(room, 160, seed=4, progress=played.append)
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    assert simulate(room, 160, seed=4) == shared
    assert (sum(played), len(played) > 4) == (160, True)
