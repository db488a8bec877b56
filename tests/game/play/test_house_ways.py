"""The rarer ways to roll and ring: grabs, low minis, buncos that win, and tables with their own customs."""

import pytest

from bunco.game import commands as cmd
from bunco.game.context import Sender
from bunco.refusals import Late, Malformed, NotNow
from tests.support.party import MISS, Party, seated, solo, typed

BUNCO = (1, 1, 1)


def grab(party, *dice, table=1, **fields):
    return party.send(cmd.Grab, table=table, dice=dice, **fields)


def test_a_mini_below_the_number_up_has_its_own_points():
    party = typed(low_mini_points=3, targets=[4]).roll((2, 2, 2), MISS, (5, 5, 5))
    assert party.table().points == (3, 5)
    assert party.record("Ann").minis == party.record("Bea").minis == 1
    party = seated(low_mini_points=0, targets=[4]).mark("Ann", "mini", low=True).mark("Bea", "mini")
    assert party.table().points == (0, 5)


def test_a_low_mini_follows_the_other_minis_unless_it_is_given_points():
    assert typed(mini_points=10, targets=[4]).roll((2, 2, 2)).table().points == (10, 0)


def test_only_a_mini_that_can_be_rolled_is_low():
    with pytest.raises(Malformed, match="Only a mini bunco"):
        seated(targets=[4]).mark("Ann", low=True)
    with pytest.raises(Malformed, match="below this round’s number"):
        seated().mark("Ann", "mini", low=True)


def test_each_grabbed_die_scores_for_its_side():
    party = grab(seated(grab_points=5).mark("Eve"), 1, 2, table=2)
    assert (party.table(2).points, party.statuses[1]) == ((26, 10), "playing")
    assert party.undo(2).table(2).points == (21, 0)
    assert grab(party, 0, 3, table=2).table(2).points == (21, 15)


@pytest.mark.parametrize("play", ["tally", "typed"])
def test_a_grab_decides_again_a_table_that_its_bunco_stopped(play):
    party = seated(play=play, grab_points=10)
    party = party.mark("Ann") if play == "tally" else party.roll(BUNCO)
    assert grab(party, 0, 3).won_at(1) == ["Bea", "Dot"]
    assert (party.record("Ann").points, party.record("Ann").buncos, party.record("Bea").points) == (21, 1, 30)
    assert party.statuses == ["done", "finishing", "finishing"]
    assert party.undo().won_at(1) == ["Ann", "Cat"]


def test_a_grab_can_make_a_tie_or_end_one():
    party = grab(seated(grab_points=7).mark("Ann"), 0, 3)
    assert (party.statuses[0], party.record("Ann").wins) == ("roll_off", 0)
    party = seated(grab_points=1, goal=50).tally("Bea", 21).mark("Ann")
    assert grab(party, 1, 2).won_at(1) == ["Bea", "Dot"]
    assert not party.table().rolled_off


def test_a_grab_counts_after_a_bell_that_stopped_the_table():
    party = typed(grab_points=10, after_bell="stop").roll(BUNCO, table=2).send(cmd.Ring)
    assert grab(party, 0, 3, table=2).won_at(2) == ["Fay", "Hope"]


def test_a_grab_that_reaches_the_goal_rings():
    party = seated(grab_points=5, bunco_points=10, bunco_rings=False).mark("Ann")
    assert grab(party, 3, 0).statuses == ["done", "finishing", "finishing"]


def test_dice_are_grabbed_once_and_only_straight_after_a_bunco():
    for party in (
        seated(grab_points=5),
        seated(grab_points=5).mark("Eve", "mini"),
        seated(grab_points=5).mark("Eve").tally("Eve", 1),
        grab(seated(grab_points=5).mark("Eve"), 1, 1, table=2),
    ):
        with pytest.raises(Late, match="straight after a bunco"):
            grab(party, 1, 2, table=2)


@pytest.mark.parametrize("dice", [(2, 2), (-1, 2), (1,), (1, 1, 1)])
def test_there_are_three_dice_and_a_count_for_each_side(dice):
    with pytest.raises(Malformed):
        grab(seated(grab_points=5).mark("Ann"), *dice)


def test_nobody_grabs_unless_the_rules_and_the_dice_allow():
    with pytest.raises(NotNow, match="no points for grabbing"):
        grab(seated().mark("Ann"), 1, 2)
    with pytest.raises(NotNow, match="takes no “grab”"):
        grab(seated(play="virtual", grab_points=5), 1, 2)


def test_a_grab_that_two_phones_enter_counts_once_and_another_count_goes_to_the_host():
    party = seated(grab_points=10).mark("Ann")
    late = cmd.Grab(id="late", round=1, table=1, dice=(0, 3), seen=party.seq)
    grab(party, 2, 1).send(cmd.ReportLate, by=Sender(player="p2"), entries=(late,))
    party.send(cmd.SettleLate, report=party.last_id, count=True)
    assert (party.table().points, party.won_at(1)) == ((21, 30), ["Bea", "Dot"])


def test_with_no_goal_only_a_bunco_rings():
    party = seated(goal_rings=False).tally("Ann", 40)
    assert party.statuses == ["playing"] * 3
    assert party.mark("Bea").won_at(1) == ["Ann", "Cat"]


@pytest.mark.parametrize("bell", ["head", "host"])
def test_a_bunco_at_any_table_rings_but_its_goal_and_its_result_do_not(bell):
    party = seated(any_bunco_rings=True, bunco_rings=False, bell=bell).tally("Eve", 30).won("Ida")
    assert party.statuses == ["playing", "playing", "done"]
    assert party.mark("Fay").statuses == ["finishing", "done", "done"]
    assert party.undo(2).statuses == ["playing", "playing", "done"]


def test_a_bunco_in_a_pod_rings_for_that_pod():
    party = seated(16, any_bunco_rings=True, bell="pod", pod_tables=2).mark("Eve")
    assert party.statuses == ["finishing", "done", "playing", "playing"]


@pytest.mark.parametrize("play", ["tally", "typed"])
def test_a_bunco_wins_its_table_whatever_the_points_and_no_grab_unseats_it(play):
    party = seated(play=play, bunco_wins=True, bunco_points=1, grab_points=10)
    party = party.mark("Eve") if play == "tally" else party.roll(BUNCO, table=2)
    assert grab(party, 0, 3, table=2).won_at(2) == ["Eve", "Gail"]
    assert (party.statuses, party.table(2).points) == (["playing", "done", "playing"], (1, 30))


def test_a_bunco_ends_a_lap_at_once():
    party = typed(bunco_wins=True, after_bell="stop").send(cmd.Start).send(cmd.Ring).roll(MISS, BUNCO)
    assert party.won_at(1) == ["Bea", "Dot"]


def test_a_result_may_show_a_bunco_s_side_behind_and_no_other():
    bunco = (cmd.SeatMark(1, "bunco"),)
    party = seated(bunco_wins=True).won_together("Bea", "Dot", points=(30, 21), marks=bunco)
    assert (party.won_at(1), party.table().points) == (["Bea", "Dot"], (30, 21))
    with pytest.raises(Malformed, match="unless they rolled a bunco"):
        seated(bunco_wins=True).won("Bea", points=(30, 21))
    with pytest.raises(Malformed, match="fewer points"):
        seated().won("Bea", points=(30, 21), marks=bunco)


def test_after_a_winning_bunco_the_other_places_go_by_points_and_its_roller_moves_first():
    party = solo(7, table_winners="half", bunco_wins=True, bunco_points=1, rotation="winners_cycle", goal=50)
    party.tally("Ann", 9).tally("Bea", 7).mark("Dot")
    assert party.won_at(1) == ["Dot", "Ann"]
    assert "Dot" in party.won("Eve").send(cmd.Next).at(2)


def test_a_table_that_settles_its_own_ties_only_says_who_won():
    party = seated(tie="table", losing_score=True).scored([7, 7])
    with pytest.raises(NotNow, match="Settle it your own way"):
        party.tally("Ann", 1)
    with pytest.raises(NotNow, match="not rolling one die"):
        party.send(cmd.RollOff, table=1, dice=(1, 2, 3, 4))
    assert party.won("Bea").table().points == (7, 7)
    assert (party.record("Ann").losses, party.record("Ann").penalties) == (1, 0)


def test_where_a_table_has_its_own_custom_any_seat_may_roll_first():
    party = typed(first_roller="table")
    assert party.table().first_roller is None
    party.send(cmd.Roll, table=1, seat=3, dice=(1, 1, 2))
    with pytest.raises(NotNow, match="passed on"):
        party.send(cmd.Roll, table=1, seat=1, dice=MISS)
    assert (party.roll(MISS).table().turn, party.table().points) == (0, (0, 2))
    assert party.undo().undo().send(cmd.Roll, table=1, seat=1, miss=True).table().turn == 2


def test_everyone_still_rolls_when_another_seat_began():
    party = typed(first_roller="table", after_bell="everyone_rolls").send(cmd.Start).send(cmd.Ring)
    party.send(cmd.Roll, table=1, seat=2, dice=(1, 2, 3)).roll(MISS, MISS, MISS)
    assert (party.statuses[0], party.table().turn) == ("finishing", 1)
    assert party.roll(MISS).won_at(1) == ["Ann", "Cat"]


def test_otherwise_and_with_virtual_dice_seat_0_starts():
    with pytest.raises(NotNow, match="passed on"):
        typed().send(cmd.Roll, table=1, seat=3, dice=MISS)
    party = Party(4, "virtual", first_roller="table").send(cmd.Seat, order="listed").send(cmd.Start)
    assert party.table().first_roller == "p1"
    with pytest.raises(NotNow, match="passed on"):
        party.send(cmd.Roll, table=1, seat=3)
