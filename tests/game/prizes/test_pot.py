"""Who pays in, and how the pot is divided."""

from hypothesis import given
from hypothesis import strategies as st

from bunco.game import commands as cmd
from bunco.game.prizes.pot import prize_amounts, split
from bunco.game.rules.house_rules import Rules
from bunco.game.rules.prize_list import MAX_PRIZES, Prize
from tests.support.party import Party, seated


def test_the_charity_and_the_pot_share_every_cent():
    night = Party(11, buy_in_cents=725, charity_percent=33).night
    assert (night.kept_cents, night.pot_cents) == (2631, 5344)


def test_the_classic_pot_of_twelve_times_five_dollars():
    assert prize_amounts(6000, Rules().prizes, 100) == [2000, 1500, 1000, 500, 500, 500]


def test_somebody_marked_unpaid_is_not_in_the_pot():
    assert seated(buy_in_cents=500).send(cmd.EditPlayer, player="p1", paid=False).night.pot_cents == 5500


@given(
    st.integers(0, 10**8),
    st.lists(st.integers(1, 10_000), min_size=1, max_size=MAX_PRIZES),
    st.integers(1, 10_000),
)
def test_prizes_are_whole_units_within_one_unit_of_their_share(pot, shares, unit):
    amounts = prize_amounts(pot, [Prize("most_wins", share) for share in shares], unit)
    assert sum(amounts) == pot - pot % unit
    for amount, share in zip(amounts, shares, strict=True):
        assert amount % unit == 0
        assert abs(amount - sum(amounts) * share / sum(shares)) < unit


@given(st.integers(0, 10**6), st.integers(1, 30))
def test_a_shared_prize_gives_its_spare_cents_to_the_first_winners(cents, winners):
    parts = split(cents, winners)
    assert sum(parts) == cents
    assert parts == sorted(parts, reverse=True)
    assert parts[0] - parts[-1] <= 1
