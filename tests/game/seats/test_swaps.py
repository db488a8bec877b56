"""Two people who sat the other way round."""

import pytest

from bunco.game import commands as cmd
from bunco.refusals import NotNow
from tests.support.party import seated


def test_two_people_sat_the_other_way_round():
    party = seated().tally("Ann", 5)
    party.send(cmd.Swap, players=(party.id("Ann"), party.id("Fay"))).won("Fay")
    assert (party.record("Fay").points, party.record("Ann").rounds) == (5, 0)


def test_a_swap_cannot_make_two_ghosts_partners():
    with pytest.raises(NotNow, match="two ghosts partners"):
        seated(2).send(cmd.Swap, players=("p1", "g2"))


def test_a_bunco_stays_with_its_roller_when_she_swaps_chairs_at_her_table():
    party = seated().mark("Eve").send(cmd.Swap, players=("p5", "p6"))
    assert (party.record("Eve").buncos, party.table(2).marks[0].seat) == (1, 1)
