"""Paying after the prizes, and buy-ins that are taken on a player's word."""

import pytest

from bunco.club.summary import summary_of
from bunco.game import commands as cmd
from bunco.game.guests.players import Booking, Guest
from bunco.game.lists.decide import compare
from bunco.game.money.accounts import accounts_of
from bunco.game.play.record import Record
from bunco.refusals import Malformed
from bunco.words.results import results_of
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


def test_before_the_prizes_there_are_none_to_keep():
    party = seated(4, buy_in_cents=500).edit("Ann", paid=False, keep_prizes=True)
    assert party.night.pot_cents == 1500


def test_a_late_buy_in_is_in_the_takings_and_the_results_say_why_it_is_not_in_the_pot():
    prizes = [{"kind": "most_wins"}]
    party = seated(4, buy_in_cents=500, prizes=prizes).edit("Ann", "Bea", paid=False).finish()
    party.edit("Ann", "Bea", paid=True, keep_prizes=True).edit("Cat", paid=False, keep_prizes=True)
    accounts, results = accounts_of(party.night), results_of(party.night)
    assert (accounts.takings_cents, accounts.prizes_cents, accounts.owed_cents) == (1500, 1000, 500)
    assert [line.name for line in results.standings if not line.paid] == ["Cat"]
    assert results.money == (
        "The pot was $10. $10 of buy-ins was paid after the prizes, and is not in the pot. "
        "The prizes were worked out with $5 of buy-ins that was not paid."
    )


def tickets(**paid):
    return tuple(Guest(name, has, booking=Booking(name, name, paid=has)) for name, has in paid.items())


@pytest.mark.parametrize(("keep_prizes", "pot"), [(True, 500), (False, 1000)])
def test_a_later_list_can_leave_the_prizes_alone(keep_prizes, pot):
    party = seated(tickets(Ann=True, Bea=False, Cat=False), buy_in_cents=500).finish()
    later = tickets(Ann=False, Bea=True, Cat=True)
    party.send(cmd.UpdateList, guests=later, keep_prizes=keep_prizes)
    assert (party.night.pot_cents, unpaid(party)) == (pot, ["Ann"])
    assert compare(party.night, later).differences == []
    assert party.send(cmd.UpdateList, guests=later).night.pot_cents == pot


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
    party = Party(3, club=True, buy_in_cents=500).send(cmd.UsePaper, first_round=1)
    for player in ("p1", "p2"):
        party.send(cmd.Sheet, player=player, totals=Record(wins=1))
    summary = summary_of(party.send(cmd.Finish).night, party.seq)
    assert [one.name for one in summary.entrants if not (one.in_the_pot or one.has_paid)] == ["Cat"]
    assert accounts_of(party.night).owed_cents == 0
    assert unpaid(party.back()) == []
    assert unpaid(party.send(cmd.Finish).send(cmd.Sheet, player="p3", totals=Record(losses=1))) == []


@pytest.mark.parametrize("checked_in", [True, False])
def test_an_alternate_pays_the_buy_in_of_one_who_never_came(checked_in):
    party = club_night().edit("Ann", arrived=checked_in).send(cmd.AddPlayer, name="Zoe", replaces="p1")
    assert (unpaid(party.finish()), party.night.pot_cents) == (["Ann"], 3000)


def test_in_a_plain_night_a_no_show_stays_paid():
    assert unpaid(seated(6, buy_in_cents=500).leave("Ann").finish()) == []


def test_an_alternate_who_is_given_a_scored_round_pays_the_seats_buy_in():
    party = seated(4, club=True, buy_in_cents=500).score_the_rest()
    party.send(cmd.AddPlayer, name="Zoe", replaces="p1", from_round=1).finish()
    assert [player.name for player in party.night.players.values() if not player.paid] == ["Ann"]


def test_an_alternates_alternate_shares_the_same_buy_in():
    party = seated(4, buy_in_cents=500).play().send(cmd.AddPlayer, name="Zoe", replaces="p1")
    accounts = accounts_of(party.send(cmd.AddPlayer, name="Yoko", replaces="p5").finish().night)
    assert (accounts.buy_ins_cents, accounts.owed_cents) == (2000, 0)
