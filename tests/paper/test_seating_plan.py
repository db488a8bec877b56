"""Parties, sponsors and the seating plan, on paper."""

import random
from dataclasses import replace

from bunco.game import commands as cmd
from bunco.game.guests.players import Booking, Guest, Player
from bunco.game.rules.house_rules import Rules
from bunco.paper.kit import kit
from bunco.paper.name_order import in_name_order
from bunco.paper.plan import plan_for, plan_without_the_app
from tests.support.party import Party, seated
from tests.support.pdfs import pages_of, text_of

PLAN = (
    ("p16", "p2", "p3", "p4"),
    ("p5", "p6", "p7", "p8"),
    ("p9", "p10", "p11", "p12"),
    ("p13", "p1", "p14", "p15"),
)
NAMES = "Ann Bea Cat Dot Eve Fay Gail Hope Ida June Kay Lou Mae Nan Opal Pat".split()  # noqa: SIM905


def planned(**changes):
    players = {f"p{n}": Player(f"p{n}", name) for n, name in enumerate(NAMES, start=1)}
    players |= {id: replace(players[id], **change) for id, change in changes.items()}
    return replace(Party(16).night, players=players, seating_plan=PLAN, sponsors={4: "Miller’s Hardware"})


def words(night, part):
    return [text_of(page) for page in pages_of(kit(plan_for(night), "letter", [part]))]


def test_the_plan_is_printed_by_name_and_by_table():
    by_name, by_table = words(planned(), "seating-plan")
    assert "Ann 4 Bea 1 Cat 1 Dot 1 Eve 2" in by_name
    assert "Table 3 Ida June Kay Lou Table 4 Miller’s Hardware Ann Mae Nan Opal" in by_table


def test_before_the_draw_the_rest_of_the_kit_follows_the_plan():
    night = planned()
    assert "Ann Start at table 4, with Opal" in words(night, "sheets")[0]
    assert "Ann 4" in words(night, "door-list")[0]
    assert [card.count("Miller’s Hardware") for card in words(night, "tent-cards")] == [0, 0, 0, 2]


def test_somebody_who_is_no_longer_coming_is_on_no_page():
    night = planned(p15={"left": True})
    assert "Opal" not in " ".join([*words(night, "seating-plan"), *words(night, "sheets")])


def test_once_play_has_moved_on_the_plan_is_still_round_ones():
    party = seated(16)
    before = words(party.night, "seating-plan")
    first_seats = party.night.round.seating
    assert party.play().night.round.seating != first_seats
    assert words(party.night, "seating-plan") == before


def test_a_plan_made_in_the_app_reaches_the_paper():
    party = Party(16).send(cmd.PlanSeats).send(cmd.NameTable, number=2, sponsor="Rotary")
    names = sorted(party.night.players[id].name for id in party.night.seating_plan[1])
    assert f"Table 2 Rotary {' '.join(names)} Table 3" in words(party.night, "seating-plan")[1]


def test_the_door_list_shows_parties():
    night = planned(p2={"party": "Book club"}, p9={"party": "Book club"}, p3={"party": "Alone"})
    [page] = words(night, "door-list")
    assert "Bea Party of 2: Book club" in page
    assert "Ida Party of 2: Book club" in page
    assert page.count("Party") == 2


def test_an_unnamed_guest_follows_her_buyer_whatever_she_is_called():
    def listed(name, party=None, order="", *, named=True):
        return Player(name, name, party=party, booking=Booking(name if named else "", order=order))

    players = [
        listed("Zoe", "Rotary", "7"),
        listed("Bea", "Rotary", "8"),
        Player("p9", "Doris", party="Rotary", listed_as="Guest 1 of Zoe", booking=Booking(order="7")),
        listed("A friend", "Rotary", "7", named=False),
        listed("Plus one", "Rotary", named=False),
        listed("Cat"),
        listed("Nobody’s guest", named=False),
    ]
    names = [player.name for player in in_name_order(players)]
    assert names == ["Bea", "Plus one", "Cat", "Doris", "Nobody’s guest", "Zoe", "A friend"]


def test_with_no_night_parties_still_start_together():
    guests = [Guest(f"Guest {n}", party=f"Party {n % 10}") for n in range(40)]
    plan = plan_without_the_app(Rules(), 40, guests, random.Random(1))
    assert len({(guest.party, plan.first_seats[guest.id].table) for guest in plan.guests}) == 10
