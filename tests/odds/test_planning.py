"""The planner before a night, the finishing time during it, and the recap afterwards."""

import pytest

from bunco.game import commands as cmd
from bunco.game.rules.house_rules import OPTIONS, Rules
from bunco.odds.pace import Pace, finishes_at
from bunco.odds.planner import durations
from bunco.odds.recap import recap_of
from bunco.odds.rounds import round_odds
from bunco.words.odds import plan_text, recap_text
from tests.support.party import MISS, seated, solo, typed


def test_a_classic_night_and_what_fits_two_hours():
    text = plan_text(durations(Rules(), 12, Pace()), 4, 120)
    assert text == "Four sets will take about 2 h 10 to 2 h 30, dessert included. For two hours, play three."


def test_one_tables_night_is_its_exact_rolls_and_its_moves():
    one_set = durations(Rules(), 4, Pace(seconds_a_roll=6, seconds_to_move=60))[0]
    assert one_set.usual == pytest.approx(6 * (49.86 * 6 + 60) / 60, rel=0.02)


def test_a_big_room_waits_for_its_slowest_table_and_a_timer_shortens_it():
    small, big, timed = (
        durations(rules, people, Pace())[0].usual
        for rules, people in [(Rules(), 8), (Rules(), 200), (Rules(round_seconds=60), 200)]
    )
    assert timed < small < big


def play_at(party, *minutes):
    for minute in minutes:
        party.now = minute * 60
        party.tally(party.at(1)[0], 1).play()
    return party


def test_the_finishing_time_follows_the_pace_and_allows_for_dessert():
    party = play_at(seated(), 0, 5)
    assert finishes_at(party.night) is None
    assert finishes_at(play_at(party, 10).night) == (24 * 5 + 20) * 60


@pytest.mark.parametrize(("presses_start", "minutes"), [(True, 30), (False, 25)])
def test_with_only_winners_tapped_a_round_starts_at_start_or_else_at_its_end(presses_start, minutes):
    party = seated(sets=1)
    for round in range(3):
        party.now = round * 300
        (party.send(cmd.Start) if presses_start else party).play()
    assert finishes_at(party.night) == minutes * 60


def test_one_long_chat_does_not_set_the_pace():
    party = play_at(seated(sets=1), 0, 5, 10, 50)
    assert finishes_at(party.night) == (50 + 3 * 5) * 60


def test_the_recap_of_somebody_who_won_four_rounds_and_then_lost_one():
    party = seated(sets=1).mark("Ann")
    for _ in range(4):
        party.won("Ann").play()
    party.won(party.at(1)[party.chair("Ann")[1] - 1]).finish()
    recap = recap_of(party.night, "p1")
    assert (recap.at_the_head_table, recap.longest_streak, recap.partners.total()) == (5, 4, 5)
    assert (recap.wins.p_fewer, recap.wins.p_more) == pytest.approx((26 / 32, 1 / 32))
    assert recap_text(recap, party.night)[-2:] == [
        "You won 4 of 5 rounds. Lucky! You did better than on 81 nights in 100.",
        "You had 1 bunco in about 62 rolls; chance gives 0.3. "
        "Lucky! You did better than on 75 nights in 100.",
    ]


def test_where_every_roll_is_entered_hers_are_counted_her_ghosts_included():
    party = typed(3).roll(MISS, (1, 2, 3), MISS, MISS, (1, 1, 1)).send(cmd.Finish)
    assert [recap_of(party.night, player).rolls for player in ("p1", "p2")] == [1, 3]


def test_five_friends_night_is_planned_for_five_and_not_for_a_full_table():
    rules = Rules(partners=False, table_size=8, tie="high_die")
    rolls = round_odds(Rules(partners=False, table_size=5), 1).mean_rolls
    assert durations(rules, 5, Pace())[0].usual == pytest.approx(6 * (rolls * 4 + 90) / 60, rel=0.03)


def test_one_win_in_two_rounds_is_lucky_at_a_table_of_eight():
    party = solo(8, table_size=8).won("Ann").play().won("Bea").finish()
    recap = recap_of(party.night, "p1")
    assert (recap.wins.expected, recap.wins.p_fewer, recap.wins.p_more) == pytest.approx(
        (1 / 4, 49 / 64, 1 / 64)
    )
    assert recap_text(recap, party.night) == [
        "Your longest winning streak was 1 round.",
        "You won 1 of 2 rounds. Lucky! You did better than on 77 nights in 100.",
    ]


def test_the_recap_names_the_rule_that_keeps_her_rolls_from_being_estimated():
    party = seated(any_bunco_rings=True).mark("Ann").finish()
    assert recap_text(recap_of(party.night, "p1"), party.night)[-1] == (
        "Your luck with buncos cannot be worked out with this house rule: "
        f"“{OPTIONS['any_bunco_rings'].question}”."
    )


def test_where_nothing_rings_but_the_host_no_rolls_are_estimated():
    party = seated(goal_rings=False, bunco_rings=False).mark("Ann").finish()
    assert recap_of(party.night, "p1").rolls is None
