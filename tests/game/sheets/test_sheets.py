"""Nights on paper, and their sheets typed back in."""

import pytest

from bunco.game import commands as cmd
from bunco.game.play.record import Record
from bunco.game.rules.house_rules import Rules
from bunco.game.rules.prize_list import Prize
from bunco.game.sheets.on_paper import OnPaper
from bunco.refusals import Malformed, NotNow
from bunco.words.sheets import doubt_about_the_room, doubts_about
from tests.support.party import Party, seated, solo


def type_in(party, **sheets):
    for name, totals in sheets.items():
        party.send(cmd.Sheet, player=party.id(name), totals=Record(*totals))
    return party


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


def room_doubt(wins_and_losses, **rules):
    party = Party(len(wins_and_losses), sets=1, partners=False, **rules).send(cmd.UsePaper, first_round=1)
    for number, totals in enumerate(wins_and_losses, start=1):
        party.send(cmd.Sheet, player=f"p{number}", totals=Record(*totals))
    return doubt_about_the_room(party.night, party.night.on_paper)


def test_one_winner_of_eight_raises_no_doubt_but_one_win_too_many_does():
    assert room_doubt([(1, 5)] * 6 + [(0, 6)] * 2, table_size=8) == ""
    assert room_doubt([(1, 5)] * 7 + [(0, 6)], table_size=8) == (
        "The sheets claim 7 wins in all where there should be 6, so at least one is wrong."
    )


def test_a_latecomer_who_changes_the_tables_raises_no_doubt():
    # Eight at two tables have four winners. After four rounds a ninth comes, and three tables have three.
    sheets = [(3, 3)] * 6 + [(2, 4)] * 2 + [(0, 2)]
    assert room_doubt(sheets, table_winners="half") == ""
    assert "23 wins in all where there should be 18 to 22" in room_doubt(
        [*sheets[:-1], (1, 1)], table_winners="half"
    )


def test_a_latecomer_does_not_hide_a_slip_at_a_table_with_one_winner():
    assert "7 wins in all" in room_doubt([(2, 4)] * 3 + [(1, 5), (0, 2)], table_size=8)


def test_a_leaver_may_have_taken_some_wins_home_with_her_sheet():
    party = solo(3, sets=1).leave("Cat").send(cmd.UsePaper, first_round=1)
    night = type_in(party, Ann=(2, 4), Bea=(2, 4)).night
    assert doubt_about_the_room(night, night.on_paper) == ""
    assert "7 wins in all" in doubt_about_the_room(type_in(party, Bea=(5, 1)).night, night.on_paper)


def test_low_minis_are_worth_less_on_a_sheet_too():
    rules = Rules(low_mini_points=3, prizes=(Prize("high_score"),))
    assert doubts_about(Record(3, 3, minis=2, points=6), OnPaper(1, 6), rules) == []
    assert doubts_about(Record(3, 3, minis=2, points=5), OnPaper(1, 6), rules) != []
