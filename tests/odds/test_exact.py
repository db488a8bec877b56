import json
from dataclasses import replace
from fractions import Fraction

import pytest

from bunco.game.rules.house_rules import Rules
from bunco.odds.exact import caveats, exact_odds, over_a_set
from bunco.odds.rounds import round_lengths, round_odds
from bunco.odds.turns import turn_odds
from tests.support.programs import bunco, refusal

SLOW = {
    "goal": 200,
    "wipeout": True,
    "bunco_rings": False,
    "bunco_points": 0,
    "mini_points": 0,
    "pair_points": 0,
}


def test_the_figures_of_the_rule_book():
    [odds] = exact_odds(Rules())
    assert (odds.turn.p_match, odds.turn.kinds["bunco"]) == (Fraction(91, 216), Fraction(1, 216))
    assert (odds.turn.mean_rolls, odds.turn.mean_points) == (Fraction(9, 5), Fraction(151, 120))
    assert round(odds.round.mean_rolls, 4) == 49.8598
    assert round(odds.round.p_first_team_wins, 6) == 0.517666


def test_a_game_to_one_point_can_be_worked_out_by_hand():
    odds, scores = round_odds(Rules(goal=1), 1), 96 / 216
    assert (odds.mean_rolls, odds.p_first_team_wins) == pytest.approx((1 / scores, 1 / (2 - scores)))
    assert odds.p_ends_on_bunco == pytest.approx(1 / 96)


@pytest.mark.parametrize("rules", [Rules(), Rules(pair_points=0, mini_ends_turn=True, wipeout=True)])
def test_a_turns_points_have_the_mean_that_is_claimed(rules):
    turn = turn_odds(rules, 2)
    chances = turn.p_points(150)
    assert float(sum(chances)) == pytest.approx(1)
    assert float(sum(points * chance for points, chance in enumerate(chances))) == pytest.approx(
        float(turn.mean_points)
    )


def test_the_cyclic_chain_agrees_with_following_it_roll_by_roll():
    rules = Rules(wipeout=True, goal=30, bunco_rings=False)
    mean = sum(roll * chance for roll, chance in enumerate(round_lengths(rules, 2, 3000), start=1))
    assert mean == pytest.approx(round_odds(rules, 2).mean_rolls, rel=1e-9)


def test_where_targets_differ_each_is_given_and_the_set_is_their_mean():
    rules = Rules(wipeout=True, targets=(1, 2, 3))
    assert [odds.targets for odds in exact_odds(rules)] == [(1,), (2, 3)]
    assert over_a_set(rules)["p_mini"] == pytest.approx((5 + 4 + 4) / 3 / 216)


@pytest.mark.parametrize(
    ("options", "sentence"), [({"bell": "host"}, "Only the host rings"), (SLOW, "would hardly ever end")]
)
def test_rules_with_no_useful_answer_get_a_sentence(options, sentence, tmp_path):
    assert sentence in caveats(Rules(**options))[0]
    (tmp_path / "ours.toml").write_text(
        "\n".join(f"{key} = {json.dumps(value)}" for key, value in options.items())
    )
    assert sentence in bunco("odds", "--rules", tmp_path / "ours.toml").stdout
    assert sentence in refusal("simulate", "--rules", tmp_path / "ours.toml")


def test_the_commands_give_json():
    assert json.loads(bunco("odds", "--json").stdout)["rolls_per_turn"] == 1.8
    runs = [
        bunco("simulate", "--rules", "party", "--nights", 50, "--seed", seed, "--json").stdout
        for seed in (1, 1, 2)
    ]
    assert runs[0] == runs[1]
    assert json.loads(runs[0])["rolls_per_night"] != json.loads(runs[2])["rolls_per_night"]


@pytest.mark.parametrize("options", [{}, {"wipeout": True, "bunco_rings": False}, SLOW | {"goal": 130}])
def test_two_who_play_for_themselves_roll_as_long_as_two_teams(options):
    teams, two = (
        round_odds(Rules(**options, **shape), 2) for shape in ({}, {"partners": False, "table_size": 2})
    )
    assert (two.mean_rolls, two.p_ends_on_bunco) == pytest.approx((teams.mean_rolls, teams.p_ends_on_bunco))
    assert two.p_first_team_wins is None


def test_with_no_goal_a_round_is_the_wait_for_a_bunco():
    figures = over_a_set(Rules(goal_rings=False))
    assert (figures["head_rolls_per_round"], figures["p_ends_on_bunco"]) == pytest.approx((216, 1))
    assert over_a_set(Rules(goal_rings=False, bunco_rings=False))["head_rolls_per_round"] is None


def test_low_minis_count_for_more_of_the_rolls_the_higher_the_number_up():
    rules = Rules(low_mini_points=3, targets=(1, 6))
    assert [odds.turn.mean_points for odds in exact_odds(rules)] == [Fraction(151, 120), Fraction(141, 120)]
    assert over_a_set(replace(rules, target_by_die=True))["points_per_turn"] == pytest.approx(146 / 120)


def test_a_grab_is_refused_by_name_and_the_simulator_says_what_it_assumes(tmp_path):
    (tmp_path / "ours.toml").write_text("grab_points = 2")
    assert "die grabbed" in refusal("odds", "--rules", tmp_path / "ours.toml")
    assert "as likely to grab" in bunco("simulate", "--rules", tmp_path / "ours.toml", "--nights", 5).stderr


def test_each_place_has_its_own_key_and_a_prize_for_more_players_has_none(tmp_path):
    (tmp_path / "ours.toml").write_text(
        'prizes = [{kind = "most_wins"}, {kind = "most_wins", place = 2}, {kind = "draw", from_players = 13}]'
    )
    run = bunco("simulate", "--rules", tmp_path / "ours.toml", "--nights", 5, "--json")
    assert list(json.loads(run.stdout)["prizes"]) == ["most_wins", "most_wins_2"]
