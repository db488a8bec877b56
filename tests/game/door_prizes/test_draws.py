"""Door prizes and raffles."""

import pytest

from bunco.game import commands as cmd
from bunco.refusals import NotNow
from tests.support.party import Party


def test_door_prizes_go_to_different_people_who_are_here():
    party = Party(check_in=True).edit("Ann", "Bea", arrived=True).send(cmd.DrawDoorPrize)
    party.send(cmd.DrawDoorPrize, instead_of=party.last_id)
    assert {drawn.player for drawn in party.night.door_prizes} == {"p1", "p2"}
    assert len(party.night.standing_door_prizes) == 1
    with pytest.raises(NotNow, match="no names left"):
        party.send(cmd.DrawDoorPrize)


def test_no_raffle_ticket_is_drawn_twice():
    party = Party()
    for _ in range(3):
        party.send(cmd.DrawDoorPrize, tickets=(101, 103))
    assert {drawn.ticket for drawn in party.night.door_prizes} == {101, 102, 103}
    with pytest.raises(NotNow, match="Every one of those tickets"):
        party.send(cmd.DrawDoorPrize, tickets=(101, 103))
