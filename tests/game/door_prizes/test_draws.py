"""Door prizes and raffles."""

import pytest

from bunco.game import commands as cmd
from bunco.game.door_prizes.announcing import announced_draw
from bunco.game.flow.decide import ring_timer
from bunco.refusals import Malformed, NotNow
from tests.support.party import Party, seated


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


def announced(party):
    draw = announced_draw(party.night)
    return draw and draw.label


def test_a_winner_is_announced_through_the_guests_taps_until_the_night_is_moved_on():
    party = seated().send(cmd.DrawDoorPrize, label="Basket")
    assert announced(party.tally("Eve", 1).score_the_rest()) == "Basket"
    assert announced(party.send(cmd.DrawDoorPrize, label="Wine")) == "Wine"
    assert announced(party.send(cmd.Next)) is None


def test_the_timers_bell_leaves_the_winner_up_and_the_hosts_does_not():
    timed, by_hand = (seated(round_seconds=60).send(cmd.Start) for _ in range(2))
    timed.send(cmd.DrawDoorPrize, label="Basket").happen(ring_timer(timed.night, 60, "timer"))
    assert timed.night.round.timer_rang
    assert announced(timed) == "Basket"
    assert announced(by_hand.send(cmd.DrawDoorPrize, label="Basket").send(cmd.Ring)) is None


def test_the_host_puts_away_only_the_draw_that_she_saw_even_when_the_night_is_over():
    party = seated().finish().send(cmd.DrawDoorPrize, label="Basket")
    basket = party.last_id
    wine = party.send(cmd.DrawDoorPrize, label="Wine").last_id
    assert announced(party.send(cmd.PutAwayDraw, draw=basket)) == "Wine"
    assert announced(party.send(cmd.PutAwayDraw, draw=wine)) is None
    assert [drawn.label for drawn in party.night.standing_door_prizes] == ["Basket", "Wine"]
    with pytest.raises(Malformed, match="No draw has the id"):
        party.send(cmd.PutAwayDraw, draw="nothing")
