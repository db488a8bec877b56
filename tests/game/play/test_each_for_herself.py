"""Who wins at a table where each has her own points."""

import pytest

from bunco.game import commands as cmd
from bunco.game.context import Sender
from bunco.game.virtual.dice_check import check_dice
from bunco.refusals import Late, Malformed, NotNow
from bunco.views.screens import Screen
from tests.support.party import HOST, MISS, TWELVE, Party, solo
from tests.support.screens import view_of

ONE = (1, 2, 3)


def five(**rules):
    return solo(5, table_size=5, **rules)


def half(**rules):
    return five(table_winners="half", **rules)


def test_the_highest_wins_and_each_adds_her_own_points():
    party = five().scored([3, 9, 1, 7, 5])
    records = [party.record(name) for name in TWELVE[:5]]
    assert [(r.wins, r.losses, r.points) for r in records] == [
        (0, 1, 3),
        (1, 0, 9),
        (0, 1, 1),
        (0, 1, 7),
        (0, 1, 5),
    ]


def test_the_top_half_win_rounded_down():
    assert half().scored([3, 9, 1, 7, 5]).won_at(1) == ["Bea", "Dot"]


def test_a_tie_that_is_not_across_the_line_needs_no_roll_off():
    assert half().scored([9, 9, 1, 1, 1]).won_at(1) == ["Ann", "Bea"]


def test_only_those_level_across_the_line_roll_one_die():
    party = half(tie="high_die").scored([5, 9, 1, 5, 5])
    with pytest.raises(Malformed, match="3 numbers"):
        party.send(cmd.RollOff, table=1, dice=(1, 2, 3, 4))
    party.send(cmd.RollOff, table=1, dice=(6, 2, 6)).send(cmd.RollOff, table=1, dice=(1, 4))
    assert party.won_at(1) == ["Bea", "Eve"]


def test_only_those_who_are_level_take_a_lap_from_whoever_has_the_dice():
    party = five(play="typed", after_bell="stop").roll(ONE, MISS, MISS, MISS, ONE).send(cmd.Ring)
    assert (party.statuses, party.table().turn) == (["roll_off"], 3)
    assert party.roll(MISS).table().turn == 0
    assert party.roll(ONE, MISS).won_at(1) == ["Ann"]


def test_a_roll_off_ends_when_its_other_player_turns_out_to_have_gone():
    party = half().scored([5, 9, 1, 5, 2]).leave("Ann", from_round=1)
    assert party.won_at(1) == ["Bea", "Dot"]


def test_the_dice_skip_an_empty_chair_and_pass_on_if_their_holder_leaves():
    party = five(play="typed").roll(MISS).leave("Cat")
    assert [party.roll(MISS).table().turn for _ in range(4)] == [3, 4, 0, 1]
    assert party.leave("Bea").roll((1, 1, 2)).table().points == (0, 0, 0, 2, 0)


def test_everyone_who_is_still_there_gets_a_turn_after_the_bell():
    party = five(play="typed", after_bell="everyone_rolls").roll(MISS, ONE, MISS).leave("Ann").send(cmd.Ring)
    assert party.roll(MISS, MISS).statuses == ["finishing"]
    assert party.roll(MISS).won_at(1) == ["Bea"]


def test_a_wipeout_costs_only_its_roller():
    party = five(wipeout=True, targets=[2]).tally("Ann", 4).tally("Cat", 6).mark("Cat", "wipeout")
    assert party.table().points == (4, 0, 0, 0, 0)


def test_winners_can_be_named_with_no_points():
    party = half().won_together("Eve", "Ann")
    assert [party.record(name).wins for name in TWELVE[:5]] == [1, 0, 0, 0, 1]
    assert party.at(1) == TWELVE[:5]


def test_beside_the_top_side_the_other_winners_go_by_points():
    assert half().won("Eve", points=(3, 1, 8, 2, 9)).won_at(1) == ["Eve", "Cat"]


@pytest.mark.parametrize("points", [None, (3, 3, 1, 2, 9)])
def test_a_winner_is_never_guessed(points):
    with pytest.raises(Malformed, match="This table has 2 winners"):
        half().won("Eve", points=points)


def test_a_result_must_name_as_many_as_win():
    with pytest.raises(Malformed, match="2 different players"):
        half().won_together("Eve")
    with pytest.raises(Malformed, match="one player"):
        five().won_together("Eve", "Ann")


def test_points_stay_with_their_seats_so_a_winner_who_is_behind_is_refused():
    with pytest.raises(Malformed, match=r"fewer points \(3\) than the losers \(8\)"):
        half().won_together("Eve", "Ann", points=(3, 1, 8, 2, 9))
    with pytest.raises(Malformed, match="fewer points"):
        five().won_together("Ann", points=(3, 1, 8, 2, 9))


def test_a_correction_of_marks_alone_keeps_every_winner():
    party = half().won_together("Eve", "Bea").won("Eve", marks=(cmd.SeatMark(0, "bunco"),))
    assert party.won_at(1) == ["Eve", "Bea"]


def test_two_reports_of_the_same_winners_agree_in_any_order_and_others_go_to_the_host():
    party = half()
    seen = party.seq
    party.won_together("Eve", "Bea").won_together("Bea", "Eve", by=Sender(player="p1"), seen=seen)
    assert len(party.table().entries) == 1
    with pytest.raises(Late, match="other winners"):
        party.won_together("Eve", "Ann", by=Sender(player="p1"), seen=seen)


def test_a_late_tap_can_change_the_second_winner():
    party = half().scored([3, 9, 1, 7, 5]).send(cmd.Next)
    party.send(cmd.ReportLate, entries=(cmd.Tally(id="late", round=1, table=1, team=4, points=3),))
    table = party.send(cmd.SettleLate, report=party.last_id, count=True).night.rounds[0].table(1)
    assert (party.names(table.winning_players), table.points) == (["Bea", "Eve"], (3, 9, 1, 7, 8))


def test_nobody_swaps_into_an_empty_chair():
    party = solo(8).tally("Ann", 1).leave("Bea")
    with pytest.raises(NotNow, match="That chair is empty"):
        party.send(cmd.Swap, players=("g1", "p5"))


def test_two_who_swap_at_one_table_take_their_buncos_with_their_columns():
    party = five(bell="host").mark("Ann").send(cmd.Swap, players=("p1", "p2")).done(1)
    assert (party.record("Bea").buncos, party.record("Bea").points) == (1, 21)


@pytest.mark.parametrize("tie", ["lap", "high_die", "table"])
@pytest.mark.parametrize("people", [2, 3, 7, 11])
def test_computer_players_play_a_night_to_its_end_and_its_dice_check_out(people, tie):
    rules = {"partners": False, "table_size": 5, "table_winners": "half", "sets": 1, "tie": tie}
    party = Party(0, "virtual", computers=people, **rules).send(cmd.Seat).play(6).leave_it_to_the_app()
    assert party.night.phase == "over"
    assert (
        sum(record.wins for record in party.night.records.values()) == 6 * {2: 1, 3: 1, 7: 3, 11: 5}[people]
    )
    assert check_dice(party.log).wrong is None


def test_only_those_in_a_lap_are_tallied():
    with pytest.raises(NotNow, match="not in the roll-off"):
        solo(3).scored([5, 5, 3]).tally("Cat", 10)


def test_a_roll_off_that_two_phones_enter_is_late_and_not_malformed():
    party = half(tie="high_die").scored([5, 9, 1, 5, 5])
    seen = party.seq
    party.send(cmd.RollOff, table=1, dice=(6, 2, 6))
    with pytest.raises(Late, match="entered a roll first"):
        party.send(cmd.RollOff, by=Sender(player="p1"), table=1, dice=(6, 2, 6), seen=seen)


def test_late_taps_for_a_table_that_has_since_changed_size_are_not_offered():
    party = five().send(cmd.ReportLate, entries=(cmd.Tally(id="late", round=1, table=1, team=4, points=3),))
    assert len(view_of(party.night, Screen("host"), HOST)["late"]) == 1
    assert view_of(party.leave("Ann").night, Screen("host"), HOST)["late"] == []


def test_a_walkover_at_the_head_table_rings_with_virtual_dice_and_asks_the_host_with_real_ones():
    assert solo(4, table_size=2, play="virtual").send(cmd.Start).leave("Ann").statuses == [
        "done",
        "finishing",
    ]
    party = solo(4, table_size=2).send(cmd.Start).leave("Ann")
    assert party.statuses == ["done", "playing"]
    assert "Ring it yourself" in view_of(party.night, Screen("host"), HOST)["waiting_for"]


@pytest.mark.parametrize("others_scored", [0, 4])
def test_a_winner_who_was_marked_as_gone_by_mistake_wins_again(others_scored):
    party = solo(3).tally("Ann", others_scored) if others_scored else solo(3)
    party.mark("Bea").leave("Bea", from_round=1).mark("Cat", "mini", adds_points=False)
    party.send(cmd.AddPlayer, name="Bea", from_round=1)
    assert (party.won_at(1), party.record("Bea").points, party.table().rolled_off) == (["Bea"], 21, False)


def test_a_wrong_leaving_that_is_put_right_at_once_leaves_no_trace():
    party = half().won_together("Bea", "Eve")
    before = party.table()
    assert party.leave("Bea", from_round=1).send(cmd.AddPlayer, name="Bea", from_round=1).table() == before
