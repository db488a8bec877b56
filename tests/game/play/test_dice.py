from collections import Counter
from itertools import product

import pytest

from bunco.game.play.dice import score_roll
from bunco.game.rules.house_rules import Rules

EVERY_ROLL = list(product(range(1, 7), repeat=3))
TARGETS = range(1, 7)


@pytest.mark.parametrize("target", TARGETS)
def test_every_roll_scores_by_the_first_row_that_fits(target):
    for dice in EVERY_ROLL:
        if dice == (target,) * 3:
            expected = (21, "bunco", False)
        elif dice == dice[:1] * 3:
            expected = (5, "mini", False)
        else:
            expected = (dice.count(target), None, target not in dice)
        score = score_roll(dice, target, Rules())
        assert (score.points, score.mark, score.ends_turn) == expected, dice


@pytest.mark.parametrize("target", TARGETS)
def test_the_216_rolls_fall_as_the_rule_book_counts_them(target):
    points = Counter(score_roll(dice, target, Rules()).points for dice in EVERY_ROLL)
    assert points == {0: 120, 1: 75, 2: 15, 5: 5, 21: 1}


@pytest.mark.parametrize("target", TARGETS)
def test_three_ones_are_a_wipeout_unless_ones_are_up(target):
    wipeouts = [
        dice for dice in EVERY_ROLL if score_roll(dice, target, Rules(wipeout=True)).mark == "wipeout"
    ]
    assert wipeouts == ([] if target == 1 else [(1, 1, 1)])


def test_house_rules_set_the_points_and_whether_the_turn_ends():
    rules = Rules(bunco_points=25, mini_points=10, pair_points=3, bunco_ends_turn=True, mini_ends_turn=True)
    scores = [score_roll(dice, 4, rules) for dice in [(4, 4, 4), (2, 2, 2), (4, 4, 1)]]
    assert [(score.points, score.ends_turn) for score in scores] == [(25, True), (10, True), (3, False)]


def test_a_pair_worth_nothing_still_keeps_the_dice():
    assert not score_roll((4, 4, 1), 4, Rules(pair_points=0)).ends_turn


@pytest.mark.parametrize(
    ("traveler", "rolls"), [("bunco", 1), ("triple", 6), ("none", 0), ((1, 2, 3), 6), ((5, 5, 6), 3)]
)
def test_how_many_rolls_take_the_traveler(traveler, rolls):
    rules = Rules(traveler=traveler, wipeout=True)
    assert sum(score_roll(dice, 4, rules).takes_traveler for dice in EVERY_ROLL) == rolls
