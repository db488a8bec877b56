"""People who bought together start together."""

import random
from collections import Counter

import pytest

from bunco.game import commands as cmd
from bunco.game.guests.players import Guest
from bunco.game.seats.seating import everyone, is_ghost
from tests.support.parties import in_parties, tables_of
from tests.support.party import Party


def drawn(sizes, order="draw", seed=1, **rules):
    party = Party(in_parties(sizes, random.Random(seed)), **rules)
    party.rng.seed(seed)
    return party.send(cmd.Seat, order=order)


def spans(party):
    return {name: max(tables) - min(tables) + 1 for name, tables in tables_of(party).items()}


@pytest.mark.parametrize("order", ["draw", "listed"])
def test_forty_parties_of_four_have_a_table_each(order):
    assert list(spans(drawn([4] * 40, order)).values()) == [1] * 40


@pytest.mark.parametrize(
    "sizes",
    [
        [6, 6],
        [5, 5, 3, 3],
        [7, 7, 5, 5],
        [6, 6, 5, 5, 3, 3],
        [10, 2, 1, 1],
        [3, 3],
        [3, 3, 3],
        [7, 5, 1],
        [6, 6, 1],
        [5, 5, 4],
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_each_party_has_the_fewest_neighbouring_tables_that_hold_it(sizes, seed):
    wanted = {f"Party {n}": -(-size // 4) for n, size in enumerate(sizes) if size > 1}
    assert spans(drawn(sizes, seed=seed)) == wanted


def test_parties_that_cannot_all_fit_are_split_over_neighbouring_tables():
    assert sorted(spans(drawn([3, 3, 3, 3])).values()) in ([1, 1, 1, 3], [1, 1, 2, 2])


def test_ghosts_stay_at_the_foot_of_the_room():
    seating = drawn([4, 2, 2, 2, 1, 1, 1]).night.round.seating
    assert [sum(map(is_ghost, seats)) for seats in seating] == [0, 0, 1, 2]


def test_list_order_is_kept_as_far_as_parties_allow():
    names = ["Ann", "Bea", "Cat", "Dot", "Eve", "Fay", "Gail", "Hope"]
    party = Party([Guest(name, party="Hale" if name in ("Ann", "Hope") else None) for name in names])
    party.send(cmd.Seat, order="listed")
    assert (party.at(1), party.at(2)) == (["Ann", "Bea", "Cat", "Hope"], ["Dot", "Eve", "Fay", "Gail"])


def test_any_party_may_start_at_the_head_table():
    at_the_head = Counter(
        name
        for seed in range(90)
        for name, tables in tables_of(drawn([4, 3, 2, 1, 1, 1], seed=seed)).items()
        if 1 in tables
    )
    assert len(at_the_head) == 3
    assert min(at_the_head.values()) >= 18  # 30 each is expected


@pytest.mark.parametrize("seed", range(10))
def test_two_who_keep_their_chairs_are_parted_without_parting_a_party(seed):
    party = Party(in_parties([3, 2, 1, 1, 1], random.Random(seed))).edit(
        "Guest 2.0", "Guest 3.0", keeps_chair=True
    )
    party.rng.seed(seed)
    party.send(cmd.Seat)
    assert party.chair("Guest 2.0")[0] != party.chair("Guest 3.0")[0]
    assert set(spans(party).values()) == {1}


def test_a_latecomer_joins_her_party_if_the_round_has_not_started():
    party = drawn([3, 1, 1, 1, 1]).send(cmd.AddPlayer, name="Late", party="Party 0")
    assert spans(party) == {"Party 0": 1}


def test_a_new_table_takes_somebody_who_came_alone():
    party = drawn([4, 3, 1]).send(cmd.AddPlayer, name="Late")
    assert party.room()[-1] == "Ghost Ghost Guest 2.0 Late"


def test_an_alternate_takes_over_the_place_in_the_party():
    party = Party(in_parties([2, 1, 1], random.Random(1)))
    party.send(cmd.AddPlayer, name="Sub", replaces=party.id("Guest 0.1"))
    assert party.night.parties[party.id("Sub")] == "Party 0"


@pytest.mark.parametrize("seed", range(40))
def test_with_enough_who_came_alone_no_party_is_split_at_tables_of_any_shape(seed):
    rng = random.Random(seed)
    size = rng.choice([4, 4, 3, 5, 6])
    rules = {"partners": size == 4 and seed % 2 == 0, "table_size": size}
    sizes = [rng.randint(2, 2 * size) for _ in range(rng.randint(1, 12))]
    alone = sum(-people % size for people in sizes) + size * size + rng.randrange(size)
    party = drawn([*sizes, *[1] * alone], seed=seed, **rules)
    assert spans(party) == {f"Party {n}": -(-people // size) for n, people in enumerate(sizes)}
    seating = party.night.round.seating
    assert sorted(p for p in everyone(seating) if not is_ghost(p)) == sorted(party.night.present)
    assert party.night.round.terms.policy.suits(seating)
