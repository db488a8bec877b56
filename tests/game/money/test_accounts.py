"""The takings, less the prizes, less the costs, is the total raised."""

import random

import pytest

from bunco.game import commands as cmd
from bunco.game.apply import replay
from bunco.game.audit import audited_steps
from bunco.game.money.accounts import accounts_of, raises_money
from bunco.words.accounts import statement_of
from bunco.words.results import results_of
from tests.game.prizes.test_money_adds_up import any_night, report, settle
from tests.support.party import Party, seated

WINS = [{"kind": "most_wins"}]


def with_lines(party, **amounts):
    """A negative amount is a cost."""
    for label, cents in amounts.items():
        party.send(cmd.AddMoney, kind="income" if cents > 0 else "cost", label=label, cents=abs(cents))
    return party


def four(prizes=WINS, prize_tie="split", **settings):
    return seated(4, prizes=prizes, prize_tie=prize_tie, **settings)


def totals(party):
    accounts = accounts_of(party.night)
    return accounts.takings_cents, accounts.prizes_cents, accounts.costs_cents, accounts.raised_cents


def test_income_stays_out_of_the_pot():
    party = with_lines(four(buy_in_cents=2000, charity_percent=50), Raffle=12_550, Hall=-3000).finish()
    assert totals(party) == (20_550, 4000, 3000, 13_550)
    assert party.night.pot_cents == 4000
    statement = statement_of(party.night)
    assert statement.verdict == "We raised $135.50."
    assert statement.notes == ["The total already counts the $40 of buy-ins kept back for the charity."]


def test_odd_cents_and_a_prize_that_nobody_won_are_raised():
    # $13.32 less $4.39 is a pot of $8.93. Each prize is $4, and nobody rolls a bunco.
    party = four([*WINS, {"kind": "most_buncos"}], buy_in_cents=333, charity_percent=33).finish()
    assert totals(party) == (1332, 400, 0, 932)
    assert statement_of(party.night).notes == [
        "The total already counts the $4.39 of buy-ins kept back for the charity"
        " and the $4.93 left over from the pot."
    ]


def test_a_prize_counts_before_play_ends_and_while_it_is_tied():
    party = four(prize_tie="roll_off", buy_in_cents=1000, charity_percent=25)
    for phase in ("ready", "prizes"):
        assert (party.night.phase, totals(party)) == (phase, (4000, 3000, 0, 1000))
        statement = statement_of(party.night)
        assert (statement.total.label, statement.verdict) == (
            "Total raised so far",
            "We have raised $10 so far.",
        )
        assert "$30 is set aside for prizes still to be decided." in statement.notes
        if phase == "ready":
            party.finish()
    party.send(cmd.Award, kind="most_wins", winners=(party.id("Ann"),))
    assert statement_of(party.night).verdict == "We raised $10 for the charity."


def test_with_no_pot_fixed_and_each_time_prizes_come_out_of_the_total_and_gifts_do_not():
    prizes = [
        {"kind": "most_wins", "cents": 1000},
        {"kind": "each_bunco", "cents": 150},
        {"kind": "most_losses", "share": 0, "label": "a candle"},
    ]
    party = four(prizes, buy_in_cents=1000, charity_percent=100)
    assert totals(party) == (4000, 1000, 0, 3000)
    assert totals(party.mark("Ann")) == (4000, 1150, 0, 2850)
    assert totals(party.finish()) == (4000, 1150, 0, 2850)


def test_a_loss_is_said_in_plain_words():
    party = with_lines(four(), Donations=2000, Hall=-3450).finish()
    assert totals(party) == (2000, 0, 3450, -1450)
    assert results_of(party.night).money == (
        "The night made a loss: the prizes and costs come to $14.50 more than the takings."
    )


def test_a_no_show_who_paid_is_counted_and_only_those_who_came_owe():
    party = Party(7, check_in=True, buy_in_cents=1000, charity_percent=100)
    party.edit("Ann", "Bea", "Cat", "Dot", "Eve", arrived=True).edit("Dot", "Eve", "Gail", paid=False)
    party.send(cmd.Seat, order="listed").play().leave("Eve")
    accounts = accounts_of(party.night)
    assert (accounts.paying, accounts.raised_cents, accounts.owed_cents) == (4, 4000, 2000)
    assert "$20 of buy-ins is still owed, and is not counted." in statement_of(party.night).notes


@pytest.mark.parametrize("kept_for", ["kitty", "hostess"])
def test_a_living_room_night_has_accounts_only_once_a_line_is_added(kept_for):
    assert not raises_money(four(buy_in_cents=500).night)
    party = four(buy_in_cents=500, charity_percent=20, kept_for=kept_for).finish()
    assert results_of(party.night).statement is None
    statement = results_of(with_lines(party, Raffle=1000).night).statement
    assert statement.verdict == "We raised $14."
    assert statement.notes == [f"The total already counts the $4 of buy-ins kept back for the {kept_for}."]


@pytest.mark.parametrize("seed", range(100))
def test_the_total_is_what_is_left_in_the_cash_box(seed):
    rng = random.Random(seed)
    party = any_night(rng)
    book = {}

    def change_the_money():
        old = rng.choice([None, None, *book])
        book.pop(old, None)
        if old and rng.random() < 0.5:
            party.send(cmd.RemoveMoney, line=old)
        else:
            kind, cents = rng.choice(("income", "cost")), rng.randint(1, 50_000)
            party.send(cmd.AddMoney, kind=kind, label="Line", cents=cents, instead_of=old)
            book[party.last_id] = cents if kind == "income" else -cents
        party.send(cmd.EditPlayer, player=rng.choice(list(party.night.players)), paid=rng.random() < 0.5)

    def check():
        night = party.night
        accounts = accounts_of(night)
        buy_ins = night.settings.buy_in_cents * sum(player.paid for player in night.players.values())
        handed_out = sum(standing.cents for standing in results_of(night).standings)
        assert night.pot_cents + night.kept_cents == buy_ins
        assert accounts.raised_cents + accounts.set_aside_cents == buy_ins + sum(book.values()) - handed_out
        assert accounts.so_far or accounts.set_aside_cents == 0
        assert accounts.buy_ins_cents + accounts.owed_cents == night.settings.buy_in_cents * len(
            night.players
        )
        if night.ending and night.pot_cents:
            assert accounts.raised_cents == night.kept_cents + night.left_over_cents + sum(book.values())
        takings, _, costs = statement_of(night).subtotals
        assert [sum(item.cents for item in each.items) for each in (takings, costs)] == [
            takings.cents,
            costs.cents,
        ]

    for step in (
        lambda: report(party, rng, 1),
        lambda: report(party.send(cmd.Next), rng, 2),
        lambda: party.send(cmd.Finish),
        lambda: settle(party, rng),
    ):
        change_the_money()
        step()
        check()
    assert not accounts_of(party.night).so_far
    assert list(audited_steps(party.log))
    assert accounts_of(replay(party.log)) == accounts_of(party.night)
