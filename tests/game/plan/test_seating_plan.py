"""The organiser plans the seats before the night, and the draw follows her plan."""

import random

import pytest

from bunco.game import commands as cmd
from bunco.game.audit import audited_steps
from bunco.game.events import SeatsPlanned
from bunco.game.seats.seating import everyone, is_ghost
from bunco.refusals import Malformed, NotNow
from tests.support.parties import in_parties, tables_of
from tests.support.party import Party


def planned(sizes, **settings):
    """In list order."""
    party = Party(in_parties(sizes), **settings)
    seating = party.night.terms(1).policy.first_seating(party.night.expected)
    return party.happen([SeatsPlanned(seating)])


def table_of(party):
    night = party.night
    tables = enumerate(night.round.seating if night.round else night.planned_tables, start=1)
    return {night.players[p].name: number for number, seats in tables for p in seats if not is_ghost(p)}


def moved(before, party):
    return {name: table for name, table in table_of(party).items() if before.get(name) != table}


def everybody_comes(party, but=()):
    return party.edit(*(name for name in party.names(party.night.expected) if name not in but), arrived=True)


def test_the_plan_has_those_who_have_not_come_yet_and_the_draw_follows_it():
    party = Party(in_parties([4, 3, 2, 1, 1], random.Random(1)), check_in=True).send(cmd.PlanSeats)
    plan = party.night.seating_plan
    assert [len(tables) for tables in tables_of(party).values()] == [1, 1, 1]
    assert everybody_comes(party).send(cmd.Seat).night.round.seating == plan


def test_she_can_swap_people_and_fill_an_empty_chair():
    party = planned([1] * 7)
    party.send(cmd.SwapInPlan, players=("p1", "p5")).send(cmd.SwapInPlan, players=("p2", "g1"))
    assert party.night.planned_tables == (("p5", "p3", "p4"), ("p1", "p6", "p7", "p2"))


def test_no_swap_leaves_somebody_alone():
    with pytest.raises(NotNow, match="alone"):
        planned([1] * 5).send(cmd.SwapInPlan, players=("p4", "g1"))


@pytest.mark.parametrize("fields", [{}, {"players": ("p1", "p99")}, {"tables": (1, 9)}])
def test_a_swap_must_name_what_is_in_the_plan(fields):
    with pytest.raises(Malformed):
        planned([4, 4]).send(cmd.SwapInPlan, **fields)


def test_a_sponsors_name_goes_with_its_table_but_not_with_one_guest():
    party = planned([4, 4, 4]).send(cmd.NameTable, number=3, sponsor=" Acme  Bank ")
    assert party.send(cmd.SwapInPlan, tables=(1, 3)).night.sponsors == {1: "Acme Bank"}
    assert party.send(cmd.SwapInPlan, players=("p9", "p5")).night.sponsors == {1: "Acme Bank"}
    assert party.send(cmd.NameTable, number=1, sponsor="").night.sponsors == {}


def test_no_shows_move_a_sponsors_party_whole_and_going_back_restores_the_plan():
    party = planned([4, 1, 1, 1, 1, 3, 1, 4], check_in=True).send(cmd.NameTable, number=4, sponsor="Acme")
    before = table_of(party)
    everybody_comes(party, but=["Guest 1.0", "Guest 2.0", "Guest 3.0", "Guest 6.0"]).send(cmd.Seat)
    assert moved(before, party) == {"Guest 4.0": 3} | {f"Guest 7.{seat}": 2 for seat in range(4)}
    assert party.night.sponsors == {2: "Acme"}
    assert (table_of(party.back()), party.night.sponsors) == (before, {4: "Acme"})


def test_a_no_show_who_leaves_no_table_spare_moves_nobody():
    party = planned([4, 4, 4], check_in=True)
    before = table_of(party)
    assert moved(before, everybody_comes(party, but=["Guest 0.1"]).send(cmd.Seat)) == {}


def test_the_plan_follows_the_list():
    party = planned([4, 1, 1, 1, 1])
    before = table_of(party)
    party.leave("Guest 2.0").send(cmd.AddPlayer, name="Nell")
    assert moved(before, party) == {"Nell": 2}
    assert "Guest 2.0" not in table_of(party)


def test_joining_a_party_moves_her_to_its_table():
    party = planned([3, 1, 1, 1, 1, 1])
    before = table_of(party)
    assert moved(before, party.edit("Guest 5.0", party="Party 0")) == {"Guest 5.0": 1, "Guest 1.0": 2}


def test_once_the_doors_are_open_a_walk_in_moves_nobody_until_the_draw():
    party = everybody_comes(planned([1] * 8, check_in=True))
    before = table_of(party)
    assert table_of(party.send(cmd.AddPlayer, name="Nell")) == before
    assert table_of(party.send(cmd.Seat))["Nell"] == 3


def test_the_plan_follows_a_change_of_table_size():
    party = planned([1] * 12).send(cmd.SetRules, change_rules={"partners": False, "table_size": 6})
    assert list(map(len, party.night.planned_tables)) == [6, 6]


def test_a_plan_can_be_dropped_but_not_made_after_the_draw():
    party = planned([4, 4]).send(cmd.PlanSeats, drop=True)
    assert party.night.seating_plan == ()
    with pytest.raises(NotNow):
        party.send(cmd.Seat).send(cmd.PlanSeats)


@pytest.mark.parametrize("seed", range(60))
def test_whoever_comes_has_one_seat_at_a_table_that_can_play(seed):
    rng = random.Random(seed)
    rules = {} if seed % 3 else {"partners": False, "table_size": rng.randint(2, 7)}
    sizes = [rng.choice([1, 1, 2, 3, 4, 4, 5, 8]) for _ in range(rng.randint(4, 14))]
    party = Party(in_parties(sizes, rng), check_in=True, **rules)
    names = party.names(party.night.expected)
    party.edit(*rng.sample(names, 2), keeps_chair=True).send(cmd.PlanSeats)
    party.send(cmd.NameTable, number=rng.randint(1, len(party.night.seating_plan)), sponsor="Acme")
    late = rng.sample(names, rng.randint(1, len(names) - 2))
    everybody_comes(party, but=late).send(cmd.Seat)
    for name in late[:6]:
        seating = party.edit(name, arrived=True).night.round.seating
        policy = party.night.round.terms.policy
        assert sorted(p for p in everyone(seating) if not is_ghost(p)) == sorted(party.night.present)
        assert list(map(len, seating)) == policy.table_sizes(len(party.night.present))
        assert not any(map(policy.fault, seating))
    assert list(party.night.sponsors.values()) == ["Acme"]
    assert list(audited_steps(party.log))


@pytest.mark.parametrize("seed", range(10))
def test_latecomers_who_come_before_play_bring_the_parties_together_again(seed):
    party = planned([4] * 10, check_in=True)
    late = random.Random(seed).sample(party.names(party.night.expected), 4)
    everybody_comes(party, but=late).send(cmd.Seat).edit(*late, arrived=True)
    assert [len(tables) for tables in tables_of(party).values()] == [1] * 10


@pytest.mark.parametrize("seed", range(10))
def test_parties_that_a_later_list_brings_are_seated_together_in_the_plan(seed):
    guests = in_parties([4, 4, 3, 2, 2, 1], random.Random(seed))
    party = Party([guest.name for guest in guests]).send(cmd.PlanSeats)
    party.send(cmd.UpdateList, guests=tuple(guests))
    assert [len(tables) for tables in tables_of(party).values()] == [1] * 5


def test_a_guest_who_buys_another_seat_moves_with_it_if_her_table_has_no_room():
    party = (
        planned([3, 1, 1, 1, 1]).edit("Guest 1.0", party="Eve").send(cmd.AddPlayer, name="Nell", party="Eve")
    )
    assert tables_of(party) == {"Party 0": {1}, "Eve": {2}}
