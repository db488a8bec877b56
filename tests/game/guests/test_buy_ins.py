"""Paying after the prizes, and buy-ins that are taken on a player's word."""

import pytest

from bunco.game import commands as cmd
from bunco.game.play.record import Record
from bunco.refusals import Malformed
from tests.support.party import Party, seated


def unpaid(party):
    return [player.name for player in party.night.players.values() if not player.has_paid]


def club_night(people=6, **settings):
    return seated(people, club=True, buy_in_cents=500, **settings)


def test_a_payment_after_the_prizes_can_leave_them_alone():
    party = seated(4, buy_in_cents=500).edit("Ann", paid=False).finish()
    payouts = party.night.payouts
    party.edit("Ann", paid=True, keep_prizes=True).edit("Bea", paid=False, keep_prizes=True)
    assert (party.night.payouts, party.night.pot_cents, unpaid(party)) == (payouts, 1500, ["Bea"])
    party.edit("Ann", "Bea", paid=True)
    assert (party.night.pot_cents, unpaid(party)) == (2000, [])
    with pytest.raises(Malformed, match="only with paid"):
        party.edit("Ann", keep_prizes=True)


def test_somebody_who_never_came_has_not_paid_until_she_turns_up():
    party = club_night().leave("Ann")
    assert (unpaid(party), party.night.pot_cents) == (["Ann"], 2500)
    assert unpaid(party.play().leave("Bea")) == ["Ann"]
    assert unpaid(party.send(cmd.AddPlayer, name="Ann").finish()) == []


def test_the_host_can_say_that_an_absent_player_has_paid():
    assert unpaid(club_night().leave("Ann").edit("Ann", paid=True).finish()) == []
    assert unpaid(club_night().edit("Ann", paid=False).finish()) == ["Ann"]


def test_somebody_who_is_never_checked_in_has_not_paid():
    party = Party(4, club=True, check_in=True).edit("Ann", "Bea", "Cat", arrived=True)
    assert unpaid(party) == []
    assert unpaid(party.send(cmd.Seat).finish()) == ["Dot"]


def test_on_paper_a_sheet_shows_that_she_played():
    party = Party(3, club=True).send(cmd.UsePaper, first_round=1)
    for player in ("p1", "p2"):
        party.send(cmd.Sheet, player=player, totals=Record(wins=1))
    assert unpaid(party.send(cmd.Finish)) == ["Cat"]
    assert unpaid(party.back()) == []
    assert unpaid(party.send(cmd.Finish).send(cmd.Sheet, player="p3", totals=Record(losses=1))) == []


@pytest.mark.parametrize("checked_in", [True, False])
def test_an_alternate_pays_the_buy_in_of_one_who_never_came(checked_in):
    party = club_night().edit("Ann", arrived=checked_in).send(cmd.AddPlayer, name="Zoe", replaces="p1")
    assert (unpaid(party.finish()), party.night.pot_cents) == (["Ann"], 3000)


def test_in_a_plain_night_a_no_show_stays_paid():
    assert unpaid(seated(6, buy_in_cents=500).leave("Ann").finish()) == []
