import pytest

from bunco.game.prizes.forecast import times_won
from bunco.game.rules.house_rules import Rules
from bunco.game.rules.presets import PRESETS, read_rules
from bunco.game.rules.prize_list import Prize
from bunco.game.rules.settings import Settings
from bunco.odds.simulator import Room, simulate
from bunco.web.pages.preview import Plan, preview_of
from bunco.words.forecast import forecast

FIVE_DOLLARS = Settings(buy_in_cents=500)


def told(*prizes, people=12, settings=FIVE_DOLLARS, **rules):
    return forecast(Rules(prizes=prizes, **rules), settings, people, people)


def table(told):
    return {row.title: row.amounts for row in told.rows}


def test_the_payout_is_for_tonight_and_for_one_and_two_fewer():
    prizes = Prize("most_wins"), Prize("most_losses", cents=200), Prize("draw", cents=500, from_players=11)
    result = told(*prizes, settings=Settings(buy_in_cents=500, charity_percent=10, kept_for="hostess"))
    assert result.head_counts == [12, 11, 10]
    assert table(result) == {
        "For the hostess": ["$6", "$5.50", "$5"],
        "The pot": ["$54", "$49.50", "$45"],
        "Most wins": ["$47", "$42", "$43"],
        "Most losses": ["$2", "$2", "$2"],
        "Lucky draw": ["$5", "$5", "–"],
        "Left over": ["$0", "$0.50", "$0"],
    }
    assert (result.warnings, result.prize_warnings) == ([], ["", "", ""])


def test_before_any_names_it_supposes_twelve_and_warns_of_no_head_count():
    result = told(Prize("most_wins"), Prize("draw", from_players=16), people=0)
    assert (result.pays, result.prize_warnings) == (["$60", ""], ["", ""])
    assert result.notes == ["Until there are names, this supposes 12 players."]


def test_no_night_is_shown_for_fewer_than_two():
    assert told(Prize("most_wins"), people=3).head_counts == [3, 2]


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("settings", [Settings(), FIVE_DOLLARS])
def test_no_preset_gives_a_warning_to_twelve(preset, settings):
    result = forecast(PRESETS[preset].rules, settings, 12, 12)
    assert not any([*result.warnings, *result.prize_warnings])


@pytest.mark.parametrize(
    ("prize", "sets", "begins"),
    [
        (Prize("most_wins", cents=5000), 1, None),
        (Prize("most_wins", cents=5001), 1, "With 10 players, the pot of $50 falls short of the $50.01"),
        (Prize("each_win", cents=100), 1, None),
        (Prize("each_win", cents=100), 2, "With 12 players, the pot of $60 falls short of the $72"),
        (Prize("each_bunco", cents=100), 1, None),
        (Prize("each_bunco", cents=600), 1, "With 12 players, the pot of $60 may fall short"),
    ],
)
def test_she_is_told_if_the_pot_may_fall_short(prize, sets, begins):
    warnings = told(prize, sets=sets).warnings
    assert [warning[: len(begins or "")] for warning in warnings] == ([begins] if begins else [])


PLACES = [Prize("high_score", place=place) for place in (1, 2, 3)]


@pytest.mark.parametrize(
    ("prizes", "people", "rules", "words"),
    [
        ([Prize("traveler")], 12, {"traveler": "none"}, "no fuzzy die"),
        ([Prize("most_wipeouts")], 12, {}, "no wipeouts"),
        ([Prize("most_wipeouts")], 12, {"wipeout": True, "targets": (1,)}, "no wipeouts"),
        (PLACES, 2, {}, "nobody is left"),
        ([*PLACES, Prize("draw")], 3, {}, "nobody is left"),
        ([*PLACES, Prize("last_bunco"), Prize("most_wins")], 3, {"one_prize_each": True}, "nobody is left"),
        ([Prize("draw", from_players=13)], 12, {}, "With only 12 players, this is not given."),
        ([Prize("most_head_rounds")], 8, {"partners": False, "table_size": 8}, "only one table"),
        ([Prize("most_losses", cents=6000), Prize("most_wins")], 12, {}, "nothing is left"),
    ],
)
def test_a_prize_that_cannot_be_won_is_pointed_out(prizes, people, rules, words):
    *earlier, last = told(*prizes, people=people, **rules).prize_warnings
    assert words in last
    assert not any(earlier)


def test_with_no_pot_amounts_are_paid_and_there_is_no_rest():
    result = told(Prize("most_losses", cents=200), Prize("most_wins"), settings=Settings())
    assert (result.pays, result.warnings) == (["$2", "$0"], [])
    assert result.prize_warnings == ["", "There is no pot, so there is no rest for this."]


def test_wins_are_counted_by_her_tables():
    rules = Rules(sets=1, partners=False, table_winners="half")  # 4, 4 and 3 have 2, 2 and 1 winners
    assert [times["each_win"] for times in times_won(rules, 11)] == [30, 30, 30]


@pytest.mark.parametrize(
    ("given", "people"),
    [
        ({}, 12),
        ({"preset": "party"}, 40),
        ({"preset": "solo"}, 8),
        ({"goal": 50, "wipeout": True}, 12),
        ({"bell": "any"}, 40),
        ({"any_bunco_rings": True}, 40),
        ({"any_bunco_rings": True, "goal_rings": False}, 40),
        ({"any_bunco_rings": True, "bell": "pod", "pod_tables": 3}, 40),
        ({"bunco_wins": True, "goal_rings": False, "bunco_rings": False}, 40),
    ],
)
def test_the_estimate_of_buncos_is_near_the_simulators_and_the_generous_one_well_above(given, people):
    rules = read_rules(given)
    simulated = simulate(Room.of(rules, people, 4), nights=200, seed=1)["buncos_per_night"].mean
    _, usual, generous = (times.get("each_bunco") for times in times_won(rules, people))
    assert usual == pytest.approx(simulated, rel=0.35)
    assert generous > simulated + 2.5 * simulated**0.5


def test_computer_players_do_not_make_up_the_head_count_for_a_prize_from_a_pot():
    rules = {"prizes": [{"kind": "most_wins"}, {"kind": "most_losses", "cents": 1000, "from_players": 8}]}
    plan = Plan(rules, paying=6, listed=6, computer_players=2, settings={"buy_in_cents": 500}, play="virtual")
    assert preview_of(plan)["forecast"].pays == ["$30", ""]
