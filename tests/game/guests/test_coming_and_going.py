"""Latecomers, leavers and alternates."""

from bunco.game import commands as cmd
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
