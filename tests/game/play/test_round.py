"""Turns, the bell and roll-offs."""

import pytest

from bunco.game import commands as cmd
from bunco.game.context import Sender
from bunco.game.flow.decide import ring_timer
from bunco.refusals import Malformed, NotNow
from tests.support.party import MISS, seated, typed

ONE, BUNCO, MINI = (1, 2, 3), (1, 1, 1), (2, 2, 2)


def test_a_player_rolls_until_she_misses_and_the_dice_pass_left():
    party = typed().roll(ONE, (1, 1, 5), MINI)
    assert (party.table().points, party.table().turn) == ((8, 0), 0)
    party.roll(MISS, ONE)
    assert (party.table().points, party.table().turn) == ((8, 1), 1)


def test_a_bunco_is_the_rollers_own_mark_and_the_teams_points():
    party = typed().roll(BUNCO)
    assert (party.record("Ann").buncos, party.record("Cat").buncos) == (1, 0)
    assert party.record("Ann").points == party.record("Cat").points == 21


@pytest.mark.parametrize(("credit", "buncos", "traveler"), [(True, 1, "Bea"), (False, 0, None)])
def test_a_ghosts_bunco_goes_to_its_partner_or_to_nobody(credit, buncos, traveler):
    party = typed(3, ghost_credit=credit).roll(MISS, MISS, MISS, BUNCO)
    assert (party.record("Bea").buncos, party.traveler) == (buncos, traveler)


def test_a_wipeout_takes_the_team_to_nothing_and_ends_the_turn():
    party = typed(targets=[2], wipeout=True).roll((2, 2, 5), (1, 1, 1))
    assert (party.table().points, party.table().turn, party.record("Ann").wipeouts) == ((0, 0), 1, 1)


def test_the_head_table_rings_at_21_and_stops_at_once():
    party = seated().tally("Ann", 20)
    assert party.statuses == ["playing"] * 3
    assert party.tally("Ann", 1).statuses == ["done", "finishing", "finishing"]


def test_other_tables_play_on_past_21():
    assert seated().tally("Eve", 30).mark("Fay").statuses == ["playing"] * 3


@pytest.mark.parametrize(("rings", "status"), [(True, "done"), (False, "playing")])
def test_a_bunco_short_of_the_goal_rings_only_if_the_rules_say_so(rings, status):
    assert seated(goal=50, bunco_rings=rings).mark("Ann").table().status == status


def test_any_table_may_ring():
    assert seated(bell="any").tally("Ida", 21).statuses == ["finishing", "finishing", "done"]


def test_a_pods_first_table_rings_for_its_pod_alone():
    party = seated(16, bell="pod", pod_tables=2).tally("Ida", 21)
    assert party.statuses == ["playing", "playing", "done", "finishing"]


def test_where_only_the_host_rings_the_head_table_plays_on():
    party = seated(bell="host").tally("Ann", 25)
    assert party.statuses == ["playing"] * 3
    assert party.send(cmd.Ring).statuses == ["finishing"] * 3


def test_the_timer_rings_once_when_it_is_due():
    party = seated(round_seconds=60).send(cmd.Start)
    assert ring_timer(party.night, 59.9, "early") == []
    assert party.happen(ring_timer(party.night, 60, "due")).statuses == ["finishing"] * 3
    assert ring_timer(party.back().night, 61, "again") == []


def test_after_the_bell_the_roller_finishes_her_turn():
    party = typed(8).roll(BUNCO).roll(ONE, table=2)
    assert party.table(2).status == "finishing"
    assert party.roll(MISS, table=2).table(2).winner == 0


def test_after_the_bell_everyone_may_be_owed_a_turn():
    party = typed(8, after_bell="everyone_rolls").roll(BUNCO).roll(ONE, MISS, MISS, MISS, table=2)
    assert party.table(2).status == "finishing"
    assert party.roll(MISS, table=2).table(2).status == "done"


def test_after_the_bell_tables_may_stop_at_once():
    assert typed(after_bell="stop").roll(ONE, table=2).roll(BUNCO).statuses == ["done", "done", "roll_off"]


def test_a_tally_table_always_gets_to_catch_up_with_its_dice():
    party = seated(after_bell="stop").mark("Ann").tally("Fay", 2).done(2)
    assert party.table(2).winner == 1


def test_a_level_table_plays_laps_of_four_turns_until_it_is_not():
    party = typed(4).send(cmd.Start).send(cmd.Ring).roll(MISS)
    assert party.roll(*[MISS] * 4).table().status == "roll_off"
    assert party.roll(BUNCO, MISS, MISS, MISS).table().status == "roll_off"
    assert party.roll(MISS).table().winner == 1


def test_the_highest_single_die_settles_a_tie_and_leaves_the_points():
    party = seated(4, tie="high_die").tally("Ann", 3).tally("Bea", 3).done(1)
    assert party.send(cmd.RollOff, table=1, dice=(6, 6, 1, 2)).table().status == "roll_off"
    party.send(cmd.RollOff, table=1, dice=(4, 5, 4, 1))
    assert (party.table().winner, party.table().points) == (1, (3, 3))


def test_losers_get_a_penalty_unless_it_took_a_roll_off():
    party = seated(losing_score=True).won("Ann").done(2).tally("Eve", 1).done(2)
    assert (party.record("Bea").penalties, party.record("Fay").penalties) == (1, 0)


def test_a_mark_at_a_finished_table_counts_without_points():
    party = seated().tally("Ann", 21).mark("Bea")
    assert (party.record("Bea").buncos, party.table().points) == (1, (21, 0))


def test_a_finished_table_takes_no_more_points():
    with pytest.raises(NotNow, match="already has its winner"):
        seated().won("Eve").tally("Eve", 1)


def test_winners_cannot_be_given_fewer_points():
    with pytest.raises(Malformed, match="fewer points"):
        seated().won("Ann", points=(3, 9))


def test_a_late_tap_never_lands_in_the_next_round():
    with pytest.raises(NotNow, match="was for round 1, and this is round 2"):
        seated().play().send(cmd.Tally, Sender(table=1), round=1, table=1, team=0, points=1)
