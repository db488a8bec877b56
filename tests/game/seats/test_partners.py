"""The draw, ghosts, and who moves where."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bunco.game import commands as cmd
from bunco.game.seats.partners.seating import first_seating, mended
from bunco.game.seats.partners.teams import pairs_ghosts
from bunco.game.seats.seating import everyone, is_ghost
from bunco.refusals import Malformed, NotNow
from tests.support.party import TWELVE, Party, seated


def people(number):
    return [f"p{n}" for n in range(1, number + 1)]


def assert_seats_exactly(seating, present):
    chairs = everyone(seating)
    assert sorted(player for player in chairs if not is_ghost(player)) == sorted(present)
    assert len(set(chairs)) == len(chairs) < len(present) + 4
    assert not any(map(pairs_ghosts, seating))


def test_every_head_count_from_2_to_1000_is_seated_at_the_fewest_tables():
    for number in range(2, 1001):
        assert_seats_exactly(first_seating(people(number)), people(number))


@pytest.mark.parametrize(("number", "ghosts"), [(11, [0, 0, 1]), (10, [0, 0, 2]), (9, [0, 1, 2]), (2, [2])])
def test_ghosts_start_as_low_in_the_room_as_they_can(number, ghosts):
    assert [sum(map(is_ghost, seats)) for seats in first_seating(people(number))] == ghosts


def test_the_draw_shuffles_the_list():
    drawn = Party().send(cmd.Seat)
    names = drawn.at(1) + drawn.at(2) + drawn.at(3)
    assert sorted(names) == TWELVE != names


def test_a_night_takes_2_to_1000_players():
    with pytest.raises(NotNow, match="at least 2"):
        seated(1)
    with pytest.raises(Malformed, match="1,000 players at most"):
        Party(1001)


@pytest.mark.parametrize(
    ("rotation", "winners_go_to", "losers_go_to"),
    [
        ("ladder", [1, 1, 2], [2, 3, 3]),
        ("winners_up", [1, 1, 2], [3, 2, 3]),
        ("winners_cycle", [3, 1, 2], [1, 2, 3]),
        ("losers_down", [1, 2, 3], [2, 3, 1]),
        ("losers_up", [1, 2, 3], [3, 1, 2]),
        ("none", [1, 2, 3], [1, 2, 3]),
    ],
)
def test_each_rotation(rotation, winners_go_to, losers_go_to):
    party = seated(rotation=rotation).play()
    assert [party.chair(name)[0] for name in ("Ann", "Eve", "Ida")] == winners_go_to
    assert [party.chair(name)[0] for name in ("Bea", "Fay", "June")] == losers_go_to


def test_everyone_has_a_new_partner_every_round():
    party = seated()
    for _ in range(23):
        before = {name: party.partner(name) for name in TWELVE}
        party.play()
        assert all(party.partner(name) != before[name] for name in TWELVE)


def test_of_the_two_ways_to_split_the_less_familiar_is_taken():
    party = seated(4)
    assert {party.partner("Ann"), party.play().partner("Ann"), party.play().partner("Ann")} == {*TWELVE[1:4]}


def test_the_head_table_may_keep_its_partners():
    party = seated(head_keeps_partners=True).play()
    assert (party.partner("Ann"), party.partner("Eve")) == ("Cat", "Gail")
    assert party.partner("Bea") != "Dot"


def test_nobody_leaves_her_pod():
    party = seated(20, pod_tables=3).play(6)
    assert sorted(party.at(1) + party.at(2) + party.at(3)) == TWELVE


def test_rolling_first_is_shared_out():
    party = seated(4, sets=2)
    firsts = [party.at(1)[0]] + [party.play().at(1)[0] for _ in range(11)]
    assert all(2 <= firsts.count(name) <= 4 for name in TWELVE[:4])


@given(st.integers(2, 40), st.sets(st.sampled_from(people(45)), min_size=2))
def test_whoever_comes_and_goes_everyone_has_one_seat(before, present):
    assert_seats_exactly(mended(first_seating(people(before)), sorted(present)), present)
