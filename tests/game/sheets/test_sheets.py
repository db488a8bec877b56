"""Nights on paper, and their sheets typed back in."""

import pytest

from bunco.game import commands as cmd
from bunco.game.play.record import Record
from bunco.refusals import Malformed, NotNow
from bunco.words.sheets import doubt_about_the_room, doubts_about
from tests.support.party import Party, seated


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
