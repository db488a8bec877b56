"""Checking guests in at the door."""

from bunco.game import commands as cmd
from bunco.game.guests.players import Guest
from tests.support.party import TWELVE, Party


def test_a_no_show_stays_unseated_until_she_is_checked_in():
    party = Party(check_in=True).edit(*TWELVE[:7], arrived=True).send(cmd.Seat, order="listed")
    assert party.at(2) == ["Eve", "Fay", "Gail", "Ghost"]
    assert party.tally("Ann", 1).edit("Lou", arrived=True).at(2)[3] == "Lou"


def test_importing_twice_adds_nobody_twice_even_after_a_name_is_corrected():
    guests = (Guest("Pat Lee"), Guest("Pat Lee"), Guest("Guest 1 of Mei", paid=False), Guest("ann"))
    party = Party(2).send(cmd.AddList, guests=guests).edit("Guest 1 of Mei", name="Su Lin")
    party.send(cmd.RemovePlayer, player="p1").send(cmd.AddList, guests=(*guests, Guest("Zoe")))
    assert party.names(party.night.players) == ["Bea", "Pat Lee", "Pat Lee (2)", "Su Lin", "Zoe"]
