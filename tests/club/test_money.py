"""Who owes for a night, and what reaches the kitty."""

from datetime import date

import pytest

from bunco.club import changes as ch
from bunco.game import commands as cmd
from tests.support.club_values import Diary
from tests.support.party import TWELVE, seated


def five_dollar_night(people=4, **more):
    """A fifth is kept for the kitty, and the rest is split by the two who win."""
    kitty = {"buy_in_cents": 500, "charity_percent": 20, "kept_for": "kitty"}
    return seated(people, **kitty, prizes=[{"kind": "most_wins"}], prize_tie="split", **more)


def books(diary):
    """What was paid out, the kitty, and the debts."""
    return diary.books.nights[0].summary.takings.paid_out, diary.books.from_nights_cents, diary.debts


def test_an_absent_member_owes_unless_her_alternate_played():
    diary = Diary(["Ann", "Bea", "Cat", "Xia", "Yoko"], charges_absent=True).says(
        False, "Yoko", alternate="Dot"
    )
    diary.plays(five_dollar_night().edit("Bea", paid=False).finish())
    assert books(diary) == (1200, 300, {"Bea": 500, "Xia": 500})


def test_a_late_payment_goes_to_the_kitty_once_wherever_it_is_noted():
    party = five_dollar_night().edit("Bea", paid=False).finish()
    diary = Diary().plays(party)
    party.edit("Bea", paid=True, keep_prizes=True)
    assert books(diary) == (1200, 800, {})
    assert books(diary.do(ch.Settle, night="0", person="m2", how="paid")) == (1200, 800, {})


def test_somebody_who_turns_out_not_to_have_paid_owes_the_kitty_and_the_prizes_stand():
    party = five_dollar_night().finish().edit("Bea", paid=False, keep_prizes=True)
    diary = Diary().plays(party)
    assert books(diary) == (1600, -100, {"Bea": 500})
    assert books(diary.do(ch.Settle, night="0", person="m2", how="paid")) == (1600, 400, {})


@pytest.mark.parametrize(("charges_absent", "debts"), [(False, {}), (True, {"Eve": 500})])
def test_somebody_who_said_yes_and_never_came_has_not_paid(charges_absent, debts):
    party = five_dollar_night(5, club=True).leave("Eve", from_round=1).finish()
    diary = Diary(TWELVE[:5], charges_absent=charges_absent).plays(party)
    assert (diary.books.accounts["0"].taken_cents, diary.debts) == (2000, debts)


def test_a_settled_debt_stays_settled_when_her_name_is_corrected():
    party = five_dollar_night().edit("Dot", paid=False).finish()
    diary = (
        Diary(TWELVE[:3]).plays(party).do(ch.Settle, night="0", person="guest dot", player="p4", how="paid")
    )
    party.send(cmd.EditPlayer, player="p4", name="Dorothy")
    assert books(diary) == (1200, 800, {})


def test_a_member_whose_seat_is_in_doubt_owes_nothing_for_being_absent():
    party = five_dollar_night().send(cmd.EditPlayer, player="p4", name="Margaret").finish()
    diary = Diary(TWELVE[:4], charges_absent=True).plays(party)
    assert books(diary) == (1600, 400, {})
    assert books(diary.do(ch.Settle, night="0", person="m4", how="paid")) == (1600, 900, {})


def test_a_guest_in_a_members_seat_lets_her_off():
    party = five_dollar_night(club=True).send(cmd.EditPlayer, player="p4", name="Zoe", member="").finish()
    assert Diary(TWELVE[:4], charges_absent=True).plays(party).debts == {}


def test_nobody_owes_for_a_seat_that_an_alternate_took_a_night_before_she_joined_or_one_not_played():
    party = five_dollar_night().send(cmd.AddPlayer, name="Zoe", replaces="p4")

    def debts(day):
        return Diary(TWELVE[:5], charges_absent=True).plays(party, day).debts

    assert debts(date(2027, 3, 1)) == {}
    party.finish()
    assert (debts(date(2027, 3, 1)), debts(date(2027, 1, 4))) == ({"Eve": 500}, {})


def test_an_alternate_who_becomes_a_member_owes_nothing_for_the_nights_before():
    diary = Diary(TWELVE[:4], charges_absent=True).add("Zoe", kind="alternate")
    diary.on(3, 20).do(ch.EditMember, member="m5", kind="member")
    assert diary.plays(five_dollar_night().finish(), date(2027, 3, 1)).debts == {}


def test_a_raffle_and_a_cake_reach_the_kitty():
    party = five_dollar_night().send(cmd.AddMoney, kind="income", label="Raffle", cents=1200)
    party.send(cmd.AddMoney, kind="cost", label="Cake", cents=900).finish()
    assert books(Diary().plays(party)) == (1600, 700, {})


@pytest.mark.parametrize(
    ("settings", "taken_hostess_kitty"),
    [
        ({"buy_in_cents": 500, "charity_percent": 25, "kept_for": "hostess"}, (2000, 500, 1100)),
        ({"buy_in_cents": 500, "charity_percent": 100, "kept_for": "kitty"}, (2000, 0, 1600)),
        ({}, (0, 0, -400)),
    ],
)
def test_two_wins_at_two_dollars(settings, taken_hostess_kitty):
    found = Diary().plays(seated(4, prizes=[{"kind": "each_win", "cents": 200}], **settings).finish()).books
    account, takings = found.accounts["0"], found.nights[0].summary.takings
    assert (account.taken_cents, takings.to_hostess, account.kitty_cents) == taken_hostess_kitty
    assert takings.paid_out == 400
