"""The simulator restates the rules, so it is held to the exact odds and to the real engine."""

import random
from collections import Counter
from dataclasses import replace
from math import sqrt

import numpy as np
import pytest

from bunco.game import commands as cmd
from bunco.game.play.replaying import after
from bunco.game.play.steps import Bell, Entered
from bunco.game.rules.presets import PRESETS, read_rules
from bunco.game.rules.prize_list import EACH_TIME, PRIZE_KINDS
from bunco.game.seats.policy import policy_for
from bunco.game.seats.seating import TableResult, is_ghost
from bunco.odds.exact import at_the_head_table, over_a_set
from bunco.odds.simulator import simulate, solo
from bunco.odds.simulator.nights import play_nights
from bunco.odds.simulator.prizes import prize_key
from bunco.odds.simulator.rounds import Room, play_sets
from bunco.odds.simulator.tables import BUNCO, Dice
from tests.support.party import HOST, Party

EVERY_PRIZE = [{"kind": kind, "label": "A hat"} for kind in sorted(PRIZE_KINDS, key="draw".__eq__)]
PLACES = [
    {"kind": kind, "place": place}
    for kind in ("most_wins", "most_head_rounds", "most_buncos", "draw")
    for place in (1, 2, 3)
]
SHORT = {"sets": 1, "targets": [1, 2, 3], "goal": 8, "prizes": EVERY_PRIZE}
SOLO = SHORT | {"partners": False}
ROOMS = {
    **{name: (12, {"preset": name}) for name in PRESETS},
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
    "top half, in uneven tables": (11, SOLO | {"table_winners": "half", "goal": 3, "losing_score": True}),
    "losers down, every other round": (
        7,
        SOLO
        | {"rotation": "losers_down", "move_every": 2, "tie": "high_die", "after_bell": "everyone_rolls"},
    ),
    "a bunco wins, each for herself": (
        9,
        SOLO | {"table_winners": "half", "table_size": 5, "bunco_wins": True, "bunco_points": 0, "goal": 12},
    ),
    "a bunco wins, and grabs": (
        8,
        SHORT | {"bunco_wins": True, "grab_points": 3, "goal": 20, "tie": "table"},
    ),
    "grabs, with no bunco bell": (
        3,
        SOLO | {"bunco_rings": False, "bunco_points": 0, "grab_points": 20, "goal": 20, "wipeout": True},
    ),
    "only buncos ring, in pods": (
        20,
        SHORT
        | {"bell": "pod", "pod_tables": 3, "any_bunco_rings": True, "goal_rings": False, "targets": [1]},
    ),
    "a die, low minis and a haunted table": (
        7,
        SHORT
        | {"target_by_die": True, "low_mini_points": 20, "goal": 15, "any_bunco_rings": True}
        | {"ghost_keeps_partner": True, "prize_tie": "draw"},
    ),
    "places that are split": (12, SHORT | {"prizes": PLACES, "prize_tie": "split", "move_every": 2}),
    "places, one each": (6, SOLO | {"prizes": PLACES, "prize_tie": "play_off", "one_prize_each": True}),
}
ROUNDS_FOR_THE_ENGINE = 360
ROLLS_FOR_THE_ENGINE = 55_000
SIGMAS = 4


def room_for(people, options):
    return Room.of(read_rules(options), people, seconds_a_roll=4)


def next_entry(table, rng):
    at = {"id": "", "round": 0, "table": table.number}
    if table.awaits_its_word:
        drawn = rng.sample(table.tie.level, table.places - len(table.tie.above))
        return cmd.Result(
            **at, winners=tuple(p for side in (*table.tie.above, *drawn) for p in table.players_on(side))
        )
    if table.awaits_high_die:
        return cmd.RollOff(**at, dice=tuple(rng.choices(range(1, 7), k=len(table.seats_in_play))))
    return cmd.Roll(**at, dice=tuple(rng.choices(range(1, 7), k=3)))


def grab_at(table, rng):
    sides = rng.choices(range(len(table.sides)), k=3)
    return cmd.Grab(id="", round=0, table=table.number, dice=tuple(map(sides.count, range(len(table.sides)))))


def engines_round(round, timer_rolls, rng):
    """Every table rolls once a step. Bells are heard when the step is over."""
    step, to_the_bell = 0, 0
    while not round.scored:
        step += 1
        to_the_bell += round.table(1).status == "playing"
        ringing = set()

        def entered(round, entry, step=step, ringing=ringing):
            if rings := round.would_ring(entry):
                ringing.update(round._within_earshot(entry.table))
            return round._with([after(round.table(entry.table), Entered(entry, HOST, step, rings))])

        for table in round.tables:
            if table.status != "done":
                round = entered(round, next_entry(table, rng))
                if round.table(table.number).open_grab:
                    round = entered(round, grab_at(table, rng))
        round = round._with(after(round.table(number), Bell("")) for number in ringing)
        if step == timer_rolls:
            round = round.ring(Bell(""))
    return round, to_the_bell


def engines_night(room, options, rng):
    party, figures, partners = Party(room.people, play="typed", **options).send(cmd.Seat), Counter(), set()
    party.rng = rng
    while not party.night.ending:
        if room.rules.target_by_die:
            party.send(cmd.SetTarget, target=rng.randint(1, 6))
        round, to_the_bell = engines_round(party.send(cmd.Start).night.round, room.timer_rolls, rng)
        figures["head_rolls_per_round"] += to_the_bell / room.rules.rounds
        for table in round.tables:
            figures["rolls_per_night"] += sum(isinstance(made.entry, cmd.Roll) for made in table.entries)
            figures["buncos_per_night"] += sum(mark.kind == "bunco" for mark in table.marks)
            figures["roll_offs_per_night"] += table.rolled_off
            partners |= {frozenset(table.players_on(side)) for side in (0, 1) if table.has_teams}
        party.night = replace(party.night, round=round)
        party.send(cmd.Next)
    while tie := next((outcome for outcome in party.night.prizes if outcome.tied), None):
        party.send(cmd.Award, kind=tie.prize.kind, place=tie.prize.place, winners=(rng.choice(tie.tied),))
    figures["partners_per_player"] = 2 * sum(not any(map(is_ghost, pair)) for pair in partners) / room.people
    for outcome in party.night.prizes:
        can_tie = outcome.prize.kind not in ("draw", "host_choice", *EACH_TIME)
        figures[f"{prize_key(outcome.prize)}.tied"] = can_tie and len(outcome.contenders) > 1
        figures[f"{prize_key(outcome.prize)}.unclaimed"] = not (outcome.winners or outcome.pooled_into)
    return figures


@pytest.mark.parametrize("name", ROOMS)
def test_it_agrees_with_the_real_engine(name):
    room, rng = room_for(*ROOMS[name]), random.Random(name)
    rounds = min(ROUNDS_FOR_THE_ENGINE, int(ROLLS_FOR_THE_ENGINE / (room.tables * room.usual_rolls)))
    real = [engines_night(room, ROOMS[name][1], rng) for _ in range(rounds // room.rules.rounds)]
    for figure, each in play_nights(room, 4000, np.random.default_rng(1)).items():
        # A rare yes-or-no figure is far from normal, so it is allowed one stray night.
        allowed = SIGMAS * each.std() * sqrt(1 / len(real) + 1 / 4000) + (each.dtype == bool) / len(real)
        assert np.mean([night[figure] for night in real]) == pytest.approx(each.mean(), abs=allowed + 1e-9), (
            figure
        )


@pytest.mark.parametrize(
    "options",
    [
        *({"preset": name} for name in PRESETS),
        {"wipeout": True, "bunco_points": 2, "pair_points": 3},
        {"target_by_die": True, "low_mini_points": 15, "wipeout": True},
        {"bunco_wins": True, "bunco_rings": False, "bunco_points": 0},
        {"goal_rings": False, "sets": 1},
        {"partners": False, "wipeout": True, "goal": 12, "bunco_rings": False},
    ],
    ids=str,
)
def test_it_agrees_with_the_exact_odds(options):
    room = room_for(4, options)
    played, exact = (
        play_sets(room, 300_000 // room.rules.rounds, np.random.default_rng(2)),
        over_a_set(at_the_head_table(room.rules, 4)),
    )
    at, _, kind, roll_number = played.marks
    rang_on_a_bunco = np.zeros(played.rolls.size, bool)
    rang_on_a_bunco[at[(kind & BUNCO > 0) & (roll_number == played.rolls_to_the_bell.ravel()[at])]] = True
    samples = {
        "head_rolls_per_round": played.rolls_to_the_bell,
        "p_first_team_wins": played.won[0],
        "p_ends_on_bunco": rang_on_a_bunco,
    }
    for figure, each in samples.items():
        if exact[figure] is not None:
            allowed = SIGMAS * each.std() / sqrt(each.size) + 1e-9
            assert each.mean() == pytest.approx(exact[figure], abs=allowed), figure


@pytest.mark.parametrize("rotation", ["ladder", "winners_up", "winners_cycle", "losers_down", "losers_up"])
def test_each_for_herself_the_same_scores_move_the_same_people_as_in_the_engine(rotation):
    room = room_for(14, SOLO | {"table_size": 5, "table_winners": "half", "rotation": rotation, "goal": 2})
    played = play_sets(room, 30, np.random.default_rng(5))
    seats = solo.seated(room, played).seats
    for night in range(played.nights):
        tables = list(enumerate(room.sizes))
        first, second = (
            tuple(
                tuple(f"p{player}" for player in seats[:size, table, round, night]) for table, size in tables
            )
            for round in (0, 1)
        )
        results = [
            TableResult(
                tuple(played.won[:, table, 0, night].nonzero()[0]),
                tuple((rank,) for rank in played.ranks[:size, table, 0, night]),
            )
            for table, size in tables
        ]
        moved = policy_for(room.rules).next_seating([first], results, ())
        assert list(map(set, second)) == list(map(set, moved))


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
