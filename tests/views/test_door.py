"""What a desk is told, and whom it may take off the list."""

import json

import pytest

from bunco.game import commands as cmd
from bunco.game.context import Sender
from bunco.game.guests.players import Booking, Guest
from bunco.refusals import NotYours
from bunco.views.screens import Screen
from tests.support.party import Party, seated
from tests.support.screens import views_of

DESK = Sender(door=True)


def at_the_door(party):
    return json.loads(views_of(party.night).of(Screen("door"), DESK))


def test_a_desk_strikes_off_a_walk_in_before_the_draw():
    party = Party(7).send(cmd.AddPlayer, by=DESK, name="Zoe")
    assert at_the_door(party)["walk_ins"] == ["p8"]
    party.send(cmd.RemovePlayer, by=DESK, player="p8")
    assert "p8" not in party.night.players


def test_a_walk_in_who_is_seated_and_has_not_played_is_marked_as_left():
    party = seated(7).send(cmd.AddPlayer, by=DESK, name="Zoe", from_round=1)
    party.send(cmd.RemovePlayer, by=DESK, player="p8", from_round=1)
    assert party.night.players["p8"].left


@pytest.mark.parametrize("player", ["p1", "p8", "p9", "p99"], ids=["listed", "played", "alternate", "nobody"])
def test_anybody_else_is_for_the_host_to_take_off(player):
    party = seated(7).send(cmd.AddPlayer, name="Zoe", from_round=1).play()
    party.send(cmd.AddPlayer, name="Una", replaces="p2")
    assert "walk_ins" not in at_the_door(party)
    with pytest.raises(NotYours, match="only a walk-in who has not played"):
        party.send(cmd.RemovePlayer, by=DESK, player=player)


@pytest.mark.parametrize(
    ("people", "labels"),
    [(8, ["Head table (1)", "Table 2"]), (12, ["Head table", "Middle table", "Losing table"])],
)
def test_the_door_calls_a_table_the_same_before_and_after_the_draw(people, labels):
    party = Party(people).send(cmd.PlanSeats)
    assert [table["label"] for table in at_the_door(party)["planned_chairs"]] == labels
    drawn = at_the_door(party.send(cmd.Seat))
    assert "planned_chairs" not in drawn
    assert [table.get("label", table["name"]) for table in drawn["tables"]] == labels


def test_a_desk_is_given_the_orders_of_namesakes_only():
    names = ["Pat Lund", "Ann Cho", "Pat Lund"]
    party = Party([Guest(name, booking=Booking(name, order=f"7{n}")) for n, name in enumerate(names)])
    assert at_the_door(party)["namesakes"] == {"p1": "Order 70", "p3": "Order 72"}
    assert "Order" not in views_of(party.night).of(Screen("door"), Sender())
