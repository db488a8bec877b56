"""Everything that goes wrong in a real room, and putting it right."""

import pytest

from bunco.game import commands as cmd
from bunco.refusals import NotNow
from tests.support.party import seated


def arrives(party, name, **fields):
    return party.send(cmd.AddPlayer, name=name, **fields)


def leaves(party, name):
    return party.send(cmd.RemovePlayer, player=party.id(name))


def test_a_latecomer_takes_the_ghosts_seat_and_has_no_losses_for_what_she_missed():
    party = seated(11).play(2).tally("Ann", 1)
    ghost_at = party.night.round.table_of("g1").number
    assert arrives(party, "Zoe").chair("Zoe")[0] == ghost_at
    assert party.play().record("Zoe").rounds == 1


def test_a_leaver_keeps_her_record_and_her_buy_in_stays():
    party = seated(buy_in_cents=500).mark("Ann").play()
    table, seat = party.chair("Ann")
    leaves(party, "Ann")
    assert party.at(table)[seat] == "Ghost"
    assert (party.play().record("Ann").rounds, party.night.pot_cents) == (1, 6000)
    assert party.finish().winners("most_buncos") == ["Ann"]


def test_a_leaver_who_comes_back_carries_on_with_her_own_sheet():
    party = arrives(leaves(seated().play(), "Ann").play(), "ann")
    assert (len(party.night.players), party.play().record("Ann").rounds) == (12, 2)


def test_a_table_is_taken_away_when_four_have_left():
    party = seated()
    for name in ("Ann", "Eve", "Ida", "Lou"):
        leaves(party, name)
    assert sorted(party.at(1) + party.at(2)) == ["Bea", "Cat", "Dot", "Fay", "Gail", "Hope", "June", "Kay"]
    assert len(party.statuses) == 2


def test_an_alternate_takes_the_same_chair_and_the_same_buy_in():
    party = seated(buy_in_cents=500).play().tally("Lou", 1)
    chair = party.chair("Fay")
    arrives(party, "Zoe", replaces=party.id("Fay"))
    assert (party.chair("Zoe"), party.night.pot_cents) == (chair, 6000)


def test_a_misspelt_name_is_corrected_everywhere():
    party = seated().mark("Ann").play().send(cmd.EditPlayer, player="p1", name="Anne")
    assert (party.record("Anne").buncos, party.traveler) == (1, "Anne")


def test_two_people_sat_the_other_way_round():
    party = seated().tally("Ann", 5)
    party.send(cmd.Swap, players=(party.id("Ann"), party.id("Fay"))).won("Fay")
    assert (party.record("Fay").points, party.record("Ann").rounds) == (5, 0)


def test_a_swap_cannot_make_two_ghosts_partners():
    with pytest.raises(NotNow, match="two ghosts partners"):
        seated(2).send(cmd.Swap, players=("p1", "g2"))


def test_a_13th_guest_in_round_5_gets_a_new_table_and_moves_only_one_other():
    party = seated().play(4)
    before = party.night.round.seating
    arrives(party, "Zoe")
    moved = sum(
        old != new
        for was, now in zip(before, party.night.round.seating, strict=False)
        for old, new in zip(was, now, strict=True)
    )
    assert (party.chair("Zoe")[0], moved) == (4, 1)


def test_a_13th_guest_waits_for_the_next_move_if_the_round_has_started():
    party = arrives(seated().play(4).tally("Ann", 1), "Zoe")
    assert len(party.statuses) == 3
    assert party.play().chair("Zoe")[0] == 4


def test_a_bunco_given_to_the_wrong_person_three_rounds_ago():
    party = seated().mark("Eve").play(3)
    seats = party.night.round.seating
    party.send(cmd.Result, round=1, table=2, winner=0, marks=(cmd.SeatMark(2, "bunco"),))
    assert (party.record("Eve").buncos, party.record("Gail").buncos, party.traveler) == (0, 1, "Gail")
    assert party.night.round.seating == seats


def test_correcting_an_old_bunco_leaves_the_fuzzy_die_with_a_later_one():
    party = seated().play().mark("Lou").play()
    assert (
        party.send(cmd.Result, round=1, table=1, winner=0, marks=(cmd.SeatMark(0, "bunco"),)).traveler
        == "Lou"
    )


def test_a_false_bunco_rang_the_bell_while_other_tables_scored_on():
    party = seated().tally("Ann", 4).mark("Bea").tally("Eve", 3).tally("Ida", 2).done(3).undo(1)
    assert party.statuses == ["playing", "playing", "done"]
    assert [party.table(n).points for n in (1, 2, 3)] == [(4, 0), (3, 0), (2, 0)]
    assert (party.record("Bea").buncos, party.traveler) == (0, None)


def test_next_pressed_by_mistake():
    party = seated().score_the_rest()
    scored = party.night.round
    assert party.send(cmd.Next).back().night.round == scored


def test_next_cannot_be_taken_back_over_a_score():
    with pytest.raises(NotNow, match="A score has been entered since"):
        seated().play().tally("Ann", 1).back()


def test_finish_pressed_by_mistake_brings_back_the_dropped_round():
    party = seated().play().mark("Lou")
    with pytest.raises(NotNow, match="still being played"):
        party.send(cmd.Finish)
    assert party.send(cmd.Finish, drop_round=True).record("Lou").buncos == 0
    assert (party.back().night.phase, party.record("Lou").buncos) == ("playing", 1)


def test_finish_can_still_be_taken_back_after_a_correction():
    party = seated().play().send(cmd.Finish).send(cmd.Result, table=1, winner=1).back()
    assert (party.night.round_number, party.record("Bea").wins) == (2, 1)


def test_a_result_corrected_after_the_prizes_decides_them_again():
    party = seated(4, prizes=[{"kind": "most_wins"}], prize_tie="split").finish()
    assert party.winners("most_wins") == ["Ann", "Cat"]
    assert party.won("Bea").winners("most_wins") == ["Bea", "Dot"]


def test_a_roll_off_and_a_draw_stand_while_their_winners_still_qualify():
    party = seated(prizes=[{"kind": "most_wins"}, {"kind": "draw"}]).finish()
    drawn = party.send(cmd.Award, kind="most_wins", winners=("p1",)).winners("draw")
    assert (party.won("June").winners("most_wins"), party.winners("draw")) == (["Ann"], drawn)
    assert party.won("Bea").night.phase == "prizes"


def test_two_people_undo_the_same_mistake_and_one_entry_goes():
    party = seated().tally("Ann", 2).tally("Ann", 5)
    mistake = party.last_id
    party.undo(entry=mistake)
    with pytest.raises(NotNow, match="already been undone"):
        party.undo(entry=mistake)
    assert party.table().points == (2, 0)


def test_rules_changed_in_mid_round_start_with_the_next():
    party = seated().tally("Ann", 1).send(cmd.SetRules, rules={"goal": 5}).tally("Ann", 5)
    assert party.table().status == "playing"
    assert party.play().tally(party.at(1)[0], 5).table().status == "done"


def test_after_the_bell_a_leaver_keeps_her_win_and_a_latecomer_waits():
    party = (
        leaves(arrives(seated(11).tally("Eve", 5).tally("Ann", 21), "Zoe"), "Eve").done(2).score_the_rest()
    )
    assert (party.record("Eve").wins, party.record("Zoe").rounds) == (1, 0)


def test_an_alternate_gets_the_chair_before_somebody_who_was_waiting():
    party = arrives(seated().tally("Ann", 1), "Thirteenth")
    assert arrives(party, "Zoe", replaces=party.id("Fay")).at(2) == ["Eve", "Zoe", "Gail", "Hope"]


def test_the_buy_in_passes_to_an_alternate_if_it_was_never_played_for():
    party = arrives(seated(), "Zoe", replaces="p1")
    assert [player.name for player in party.night.players.values() if not player.paid] == ["Ann"]


def test_a_bunco_stays_with_its_roller_when_she_swaps_chairs_at_her_table():
    party = seated().mark("Eve").send(cmd.Swap, players=("p5", "p6"))
    assert (party.record("Eve").buncos, party.table(2).marks[0].seat) == (1, 1)


def test_a_correction_that_keeps_a_bunco_does_not_fetch_the_fuzzy_die_back():
    party = seated().mark("Eve").mark("Lou")
    assert party.won("Eve", marks=(cmd.SeatMark(0, "bunco"),)).traveler == "Lou"


def test_the_host_can_move_the_fuzzy_die_after_finishing_early():
    party = seated().play(2).send(cmd.Give, player="p2").send(cmd.Finish)
    assert party.send(cmd.Give, player="p3").traveler == "Cat"
