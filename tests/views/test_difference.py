"""Which screens hear of a change."""

from dataclasses import fields, replace

import pytest

from bunco.game import commands as cmd
from bunco.game.night import Night
from bunco.game.play.round import Round
from bunco.views.difference import changed_tables
from bunco.views.screens import Screen
from tests.support.party import seated
from tests.support.screens import views_of


def names(owner, *excused):
    return [field.name for field in fields(owner) if field.name not in excused]


def test_a_tap_is_news_for_its_table_and_the_room_but_not_for_other_tables():
    party = seated().tally("Ann", 1)
    _, told = views_of(party.night).after(party.tally("Eve", 1).night, 1)
    assert {Screen("table", 2), Screen("player", player="p5"), Screen("tv")} <= set(told)
    assert not {Screen("table", 1), Screen("player", player="p1")} & set(told)


def test_a_tap_that_changes_what_every_screen_shows_is_news_for_all():
    party = seated().won("Ann").won("Eve")
    assert views_of(party.night).after(party.won("Ida").night, 1)[1] is None


@pytest.mark.parametrize("field", names(Night, "order", "round", "moves", "late", "cheers"))
def test_a_change_to_any_other_field_of_a_night_is_news_for_all(field):
    night = seated().night
    assert changed_tables(night, replace(night)) == []
    assert changed_tables(night, replace(night, **{field: object()})) is None


@pytest.mark.parametrize("field", names(Round, "tables", "undone"))
def test_a_change_to_any_other_field_of_a_round_is_news_for_all(field):
    night = seated().night
    assert changed_tables(night, replace(night, round=replace(night.round, **{field: object()}))) is None


def test_somebody_who_has_gone_home_hears_when_her_bunco_is_given_back():
    party = seated(traveler="none").mark("Eve")
    party.send(cmd.AddPlayer, name="Zoe", replaces="p5").send(cmd.Result, table=2, winner=0, marks=())
    _, told = views_of(party.night).after(party.undo(2).night, 1)
    assert party.record("Eve").buncos == 1
    assert Screen("player", player="p5") in told
