"""With real dice the app cannot see a round start or end, so the host says when a change counts from."""

import pytest

from bunco.game import commands as cmd
from bunco.game.guests.players import Guest
from bunco.refusals import Malformed, NotNow
from tests.support.party import Party, seated


def test_a_thirteenth_player_from_the_next_round_moves_nobody_in_this_one():
    party = seated()
    seats = party.night.round.seating
    party.send(cmd.AddPlayer, name="Zoe", from_round=2).edit("Zoe", paid=False).mark("Ann").undo()
    assert party.night.round.seating == seats
    assert (party.play().chair("Zoe")[0], party.record("Zoe").rounds) == (4, 0)


def test_from_this_round_she_has_a_table_at_once():
    assert seated().send(cmd.AddPlayer, name="Zoe", from_round=1).chair("Zoe")[0] == 4


@pytest.mark.parametrize("started", [False, True])
def test_a_guest_who_leaves_before_her_round_is_entered_keeps_it(started):
    party = seated().send(cmd.Start) if started else seated()
    party.send(cmd.RemovePlayer, player="p5", from_round=2).mark("Eve").won("Eve").play()
    assert (party.record("Eve").wins, party.record("Eve").buncos) == (1, 1)
    assert party.night.round.table_of("p5") is None


def test_somebody_else_coming_at_once_does_not_take_her_seat():
    party = seated(11).send(cmd.RemovePlayer, player="p5", from_round=2).send(cmd.AddPlayer, name="Zoe")
    assert (party.chair("Eve"), party.chair("Zoe")) == ((2, 0), (3, 3))


def test_from_this_round_holds_at_a_table_that_has_its_result():
    party = seated(11).score_the_rest()
    party.send(cmd.RemovePlayer, player="p6").send(cmd.RemovePlayer, player="p5", from_round=1)
    assert party.at(2) == ["Ghost", "Fay", "Gail", "Hope"]
    assert (party.record("Eve").rounds, party.record("Fay").rounds) == (0, 1)
    assert party.send(cmd.AddPlayer, name="Zoe", from_round=1).record("Zoe").wins == 1


def test_an_alternate_from_the_next_round_shares_the_buy_in_of_somebody_who_played():
    party = seated(buy_in_cents=500).send(cmd.AddPlayer, name="Zoe", replaces="p1", from_round=2)
    assert party.at(1)[0] == "Ann"
    party.play()
    assert (party.chair("Zoe")[0], party.record("Ann").wins, party.night.pot_cents) == (1, 1, 6000)
    assert party.night.players["p1"].paid


def test_the_door_can_say_so_too():
    party = Party(13, check_in=True).edit("Ann", "Bea", "Cat", arrived=True)
    party.send(cmd.Seat, order="listed").edit("Dot", arrived=True, from_round=2)
    party.edit("Ann", arrived=False, from_round=2)
    assert party.at(1) == ["Ann", "Bea", "Cat", "Ghost"]
    assert sorted(party.play().at(1)) == ["Bea", "Cat", "Dot", "Ghost"]


def test_so_can_a_list():
    party = seated(4).send(cmd.AddList, guests=(Guest("Zoe"),), from_round=2)
    assert (len(party.night.round.tables), len(party.play().night.round.tables)) == (1, 2)


def test_she_can_change_her_mind():
    party = seated(11).send(cmd.AddPlayer, name="Zoe", from_round=2)
    assert party.edit("Zoe", arrived=True, from_round=1).chair("Zoe") == (3, 3)
    party.send(cmd.RemovePlayer, player="p1", from_round=2).send(cmd.AddPlayer, name="Ann", from_round=2)
    assert (party.chair("Ann"), party.play().chair("Ann")[0]) == ((1, 0), 1)


def test_going_back_a_round_does_not_bring_a_change_forward():
    party = seated().play().send(cmd.RemovePlayer, player="p1", from_round=3).back().send(cmd.Next)
    assert party.chair("Ann")[0] == 1


def test_somebody_who_is_waiting_for_the_next_round_cannot_make_up_the_numbers_in_this_one():
    party = seated(2).send(cmd.AddPlayer, name="Zoe", from_round=2)
    with pytest.raises(NotNow, match="at least 2 players"):
        party.send(cmd.RemovePlayer, player="p1", from_round=1)
    assert party.send(cmd.RemovePlayer, player="p1", from_round=2).play().night.present == ["p2", "p3"]


def test_only_this_round_or_the_next_will_do():
    party = seated().play()
    with pytest.raises(NotNow, match="from round 1, and this is round 2"):
        party.send(cmd.AddPlayer, name="Zoe", from_round=1)
    with pytest.raises(Malformed, match="from_round must be from 2 to 3"):
        party.send(cmd.AddPlayer, name="Zoe", from_round=4)


def test_a_fresh_seat_draw_has_everybody_in_it():
    party = seated().send(cmd.AddPlayer, name="Zoe", from_round=2).back().send(cmd.Seat, order="listed")
    assert party.chair("Zoe")[0] == 4


def test_each_alternate_goes_where_her_leaver_would_have_gone():
    party = seated().send(cmd.AddPlayer, name="Uma", replaces="p6", from_round=2)
    party.send(cmd.AddPlayer, name="Val", replaces="p3", from_round=2).play()
    assert (party.chair("Val")[0], party.chair("Uma")[0]) == (1, 3)
