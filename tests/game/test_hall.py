"""The door, chairs that are kept, door prizes, and nights on paper."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bunco.game import commands as cmd
from bunco.game.guests.players import Guest
from bunco.game.play.record import Record
from bunco.game.rules.house_rules import OPTIONS
from bunco.refusals import Malformed, NotNow
from bunco.words.sheets import doubt_about_the_room, doubts_about
from tests.support.party import TWELVE, Party, seated


def edit(party, *names, **details):
    for name in names:
        party.send(cmd.EditPlayer, player=party.id(name), **details)
    return party


def type_in(party, **sheets):
    for name, totals in sheets.items():
        party.send(cmd.Sheet, player=party.id(name), totals=Record(*totals))
    return party


def test_a_no_show_stays_unseated_until_she_is_checked_in():
    party = edit(Party(check_in=True), *TWELVE[:7], arrived=True).send(cmd.Seat, order="listed")
    assert party.at(2) == ["Eve", "Fay", "Gail", "Ghost"]
    assert edit(party.tally("Ann", 1), "Lou", arrived=True).at(2)[3] == "Lou"


def test_importing_twice_adds_nobody_twice_even_after_a_name_is_corrected():
    guests = (Guest("Pat Lee"), Guest("Pat Lee"), Guest("Guest 1 of Mei", paid=False), Guest("ann"))
    party = edit(Party(2).send(cmd.AddList, guests=guests), "Guest 1 of Mei", name="Su Lin")
    party.send(cmd.RemovePlayer, player="p1").send(cmd.AddList, guests=(*guests, Guest("Zoe")))
    assert party.names(party.night.players) == ["Bea", "Pat Lee", "Pat Lee (2)", "Su Lin", "Zoe"]


def test_the_charity_and_the_pot_share_every_cent():
    night = Party(11, buy_in_cents=725, charity_percent=33).night
    assert (night.kept_cents, night.pot_cents) == (2631, 5344)


def test_one_person_takes_the_move_of_somebody_who_keeps_her_chair():
    usual, party = seated().play(), edit(seated(), "Eve", keeps_chair=True).play()
    assert party.chair("Eve") == (2, 0)
    assert [name for name in TWELVE if party.chair(name)[0] != usual.chair(name)[0]] == ["Bea", "Eve"]


@given(
    st.integers(8, 26),
    st.sampled_from(list(OPTIONS["rotation"].values.answers)),
    st.sets(st.sampled_from(TWELVE[:8]), min_size=1, max_size=2),
    st.integers(0, 3),
    st.randoms(),
)
def test_she_keeps_her_chair_all_night_whoever_wins(people, rotation, keepers, pod_tables, luck):
    party = edit(
        Party(people, rotation=rotation, pod_tables=pod_tables), *sorted(keepers), keeps_chair=True
    ).send(cmd.Seat)
    chairs = {name: party.chair(name) for name in keepers}
    for _ in range(5):
        for table in party.night.round.tables:
            party.send(cmd.Result, table=table.number, winner=luck.randrange(2))
        party.send(cmd.Next)
        assert {name: party.chair(name) for name in keepers} == chairs


def test_door_prizes_go_to_different_people_who_are_here():
    party = edit(Party(check_in=True), "Ann", "Bea", arrived=True).send(cmd.DrawDoorPrize)
    party.send(cmd.DrawDoorPrize, instead_of=party.last_id)
    assert {drawn.player for drawn in party.night.door_prizes} == {"p1", "p2"}
    assert len(party.night.standing_door_prizes) == 1
    with pytest.raises(NotNow, match="no names left"):
        party.send(cmd.DrawDoorPrize)


def test_no_raffle_ticket_is_drawn_twice():
    party = Party()
    for _ in range(3):
        party.send(cmd.DrawDoorPrize, tickets=(101, 103))
    assert {drawn.ticket for drawn in party.night.door_prizes} == {101, 102, 103}
    with pytest.raises(NotNow, match="Every one of those tickets"):
        party.send(cmd.DrawDoorPrize, tickets=(101, 103))


def test_a_night_played_wholly_on_paper_gets_its_prizes():
    party = Party(4, preset="party").send(cmd.UsePaper, first_round=1)
    type_in(party, Ann=(4, 2), Bea=(2, 4, 0, 1), Cat=(3, 3), Dot=(3, 3)).send(cmd.Finish)
    assert party.winners("champion") == ["Bea"]
    assert type_in(party, Bea=(2, 4)).winners("champion") == ["Ann"]


def test_sheets_from_some_round_on_add_to_the_rounds_before_and_replace_the_one_cut_short():
    party = seated().play().mark("Ann").send(cmd.UsePaper, first_round=2, last_round=6)
    assert type_in(party, Ann=(3, 2, 0, 1)).record("Ann") == Record(wins=4, losses=2, buncos=1)
    with pytest.raises(NotNow, match="gone over to paper"):
        party.tally("Lou", 1)


def test_no_round_may_fall_between_the_app_and_the_paper():
    with pytest.raises(Malformed, match="first_round must be from 1 to 2"):
        seated().play().send(cmd.UsePaper, first_round=3)


def test_sheets_that_do_not_add_up_are_flagged():
    party = Party(4, sets=1).send(cmd.UsePaper, first_round=1)
    night = type_in(party, Ann=(4, 2), Bea=(4, 2), Cat=(3, 3), Dot=(3, 3)).night
    assert "4 more wins than losses" in doubt_about_the_room(night, night.on_paper)
    assert doubt_about_the_room(type_in(party, Bea=(2, 4)).night, night.on_paper) == ""
    assert doubts_about(Record(3, 2), night.on_paper, night.rules) == ["Wins and losses make 5, not 6."]
    assert doubts_about(Record(3, 3), night.on_paper, night.rules) == []
