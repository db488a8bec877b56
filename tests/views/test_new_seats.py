"""Who is told to move, and what to print again, when somebody comes or goes."""

import json
import random

import pytest

from bunco.game import commands as cmd
from bunco.game.context import Sender
from bunco.game.events import SeatsPlanned
from bunco.game.guests.players import Guest
from bunco.game.seats.policy import policy_for
from bunco.game.seats.upsets import MAX_UPSETS
from bunco.views.new_seats import new_seats_views
from bunco.views.screens import Screen
from tests.support.party import HOST, Party, seated, solo
from tests.support.screens import views_of


def told(party, put_away=0):
    """What a screen shows, if it has put away everything up to that order."""
    views = [view for view in new_seats_views(party.night) if view["order"] > put_away]
    return [*views[0]["moves"], *views[0]["paper"]] if views else []


def add(party, name, **details):
    return party.send(cmd.AddPlayer, name=name, **details)


def planned(people, **settings):
    """With a seating plan in list order."""
    party = Party(people, **settings)
    return party.happen([SeatsPlanned(policy_for(party.night.rules).first_seating(party.night.expected))])


def test_a_latecomer_in_a_hall_adds_a_table():
    party = add(seated(112, rotation="ladder"), "Zoe", from_round=1)
    assert told(party) == [
        "Guest 112 moves to table 29.",
        "Zoe sits at table 29.",
        "Print the cards for tables 28 and 29 again.",
        "Print the score sheets for Guest 110, Guest 112 and Zoe again.",
    ]
    [view] = new_seats_views(party.night)
    assert (view["cards"], view["sheets"]) == ([28, 29], [28, 29])


def test_pods_shift_when_a_table_is_added():
    # Nine tables are three pods of three. Ten are 1 to 3, 4 to 6, 7 and 8, and 9 and 10.
    party = add(seated(36, rotation="ladder", pod_tables=3), "Zoe", from_round=1)
    assert "Print the cards for tables 8 to 10 again." in told(party)


def test_a_living_room_hears_nothing_of_printing():
    assert told(add(seated(), "Zoe", from_round=1)) == ["Lou moves to table 4.", "Zoe sits at table 4."]


def test_a_leaver_takes_a_table_away():
    party = seated(29, rotation="ladder").play().leave("Ann", from_round=2)
    assert told(party)[-2:] == ["Print the cards for table 7 again.", "Take away the cards for table 8."]


def test_somebody_who_counts_from_the_next_round_is_news_then():
    party = add(seated(28, rotation="ladder"), "Zoe", from_round=2)
    assert told(party) == []
    party.play()
    assert told(party) == [
        f"{_with_zoe(party)} moves to table 8.",
        "Zoe sits at table 8.",
        "Print the cards for tables 7 and 8 again.",
    ]


def _with_zoe(party):
    [other] = set(party.at(8)) - {"Zoe", "Ghost"}
    return other


def test_moves_go_once_the_host_scores_but_wrong_cards_are_news_until_they_are_put_away():
    party = add(seated(28, rotation="ladder"), "Zoe", from_round=1)
    assert told(party.won("Ann")) == told(party.play(2)) == ["Print the cards for tables 7 and 8 again."]
    assert told(party, put_away=party.night.order) == []


def test_each_for_herself_a_tally_needs_another_column():
    party = add(solo(27, table_size=4), "Zoe", from_round=1)
    assert told(party)[0] == "Zoe sits at table 7."
    assert 7 in new_seats_views(party.night)[0]["cards"]
    assert told(party)[-1] == "Print the score sheet for Zoe again."


def test_each_for_herself_a_leaver_evens_the_tables_out():
    party = solo(6, table_size=4).leave("Cat", from_round=1)
    assert told(party) == ["Fay moves to the Head table (1)."]


def test_a_slip_that_is_taken_back_is_news_only_to_a_screen_that_had_put_it_away():
    party = add(seated(28, rotation="ladder"), "Zoe", from_round=1)
    read = party.night.order
    party.leave("Zoe", from_round=1)
    assert told(party) == []
    assert told(party, read)[0] == "Guest 28 moves to table 7."


def test_the_hosts_own_swap_is_no_news():
    party = seated().leave("Lou", from_round=1)
    assert told(party.send(cmd.Swap, players=("p1", "p5"))) == []


def test_going_back_takes_the_news_back():
    party = add(seated(28), "Zoe", from_round=2).play()
    assert told(party)
    assert told(party.back()) == []


def test_the_plan_is_mended():
    party = planned(28, rotation="ladder")
    assert told(party) == []
    add(party, "Zoe")
    assert "Zoe sits at table 8." in told(party)
    assert "Print the cards for tables 7 and 8 again." in told(party)
    assert new_seats_views(party.night)[0]["in_the_plan"]


def test_no_shows_make_the_draw_differ_from_the_plan():
    party = planned(20, check_in=True, rotation="ladder")
    names = party.names(party.night.expected)
    party.edit(*names[4:], arrived=True).send(cmd.Seat, order="listed")
    assert told(party) == [
        "Eve, Fay, Gail and Hope move to the Head table (1).",
        "Ida, June, Kay and Lou move to table 2.",
        "Guest 13, Guest 14, Guest 15 and Guest 16 move to table 3.",
        "Guest 17, Guest 18, Guest 19 and Guest 20 move to table 4.",
        "Print the cards for table 4 again.",
        "Take away the cards for table 5.",
        "Print 16 score sheets again: their first table or partner has changed.",
    ]


def test_with_no_plan_the_cards_were_printed_for_the_list():
    party = Party(20, check_in=True, rotation="ladder")
    party.edit(*party.names(party.night.expected)[4:], arrived=True).send(cmd.Seat)
    assert told(party) == ["Print the cards for table 4 again.", "Take away the cards for table 5."]


@pytest.mark.parametrize(
    ("screen", "sender", "is_told"),
    [
        ("host", HOST, True),
        ("door", Sender(door=True), True),
        ("door", Sender(), False),
        ("tv", HOST, False),
        ("table", HOST, False),
    ],
)
def test_only_the_host_and_the_door_are_told(screen, sender, is_told):
    views = views_of(add(seated(), "Zoe", from_round=1).night)
    assert ("new_seats" in json.loads(views.of(Screen(screen), sender))) is is_told


@pytest.mark.parametrize("partners", [True, False])
@pytest.mark.parametrize("seed", range(5))
def test_everyone_who_changed_tables_is_named_however_long_ago_a_screen_was_read(partners, seed):
    rng = random.Random(seed)
    party = seated(30, partners=partners)

    def tables():
        return {id: party.night.round.table_of(id).number for id in party.night.present}

    readings = []
    for step in range(20):
        readings.append((party.night.order, tables()))
        if rng.random() < 0.5:
            add(party, f"Late {step}x", from_round=1)
        else:
            party.send(cmd.RemovePlayer, player=rng.choice(party.night.present), from_round=1)
    assert len(party.night.upsets) == MAX_UPSETS
    for order, then in [readings[0], *readings[1 - MAX_UPSETS :]]:
        moves = [
            line.split(" move")[0].split(" sit")[0]
            for line in told(party, order)
            if "cards" not in line and "score" not in line
        ]
        named = {name for line in moves for name in line.replace(" and ", ", ").split(", ")}
        assert named == set(party.names(id for id, table in tables().items() if then.get(id) != table))


def test_the_door_knows_whose_buy_in_is_covered():
    party = seated(buy_in_cents=500).play().send(cmd.AddPlayer, name="Zoe", replaces="p1")
    door = json.loads(views_of(party.night).of(Screen("door"), Sender(door=True)))
    assert door["sharing_a_buy_in"] == [party.id("Zoe")]


def test_a_card_whose_sponsor_has_moved_is_printed_again():
    party = planned(32, check_in=True, rotation="none").send(cmd.NameTable, number=8, sponsor="Acme")
    party.edit(*party.names(party.night.expected[:4] + party.night.expected[8:]), arrived=True).send(cmd.Seat)
    assert party.night.sponsors == {2: "Acme"}
    assert "Print the cards for table 2 again." in told(party)


def test_a_latecomer_is_still_named_once_her_round_has_started():
    party = add(seated(60).score_the_rest(), "Zoe", from_round=2).send(cmd.Next).send(cmd.Start)
    assert "Zoe sits at table 16." in told(party)


def test_cards_that_she_was_told_to_print_are_to_be_taken_away_again():
    party = planned(32, check_in=True).send(cmd.AddList, guests=(Guest("Zoe"),))
    party.edit(*party.names(party.night.expected[1:32]), arrived=True).send(cmd.Seat)
    assert "Take away the cards for table 9." in told(party)


def test_cards_that_were_printed_between_two_changes_are_named_too():
    party = planned(48, rotation="ladder", check_in=True)
    party.edit(*party.names(party.night.expected[:40]), arrived=True).send(cmd.Seat)
    assert "Print the cards for table 10 again." in told(party)
    party.edit("Guest 41", arrived=True, from_round=1)
    assert "Print the cards for tables 10 and 11 again." in told(party)
    party.edit(*(f"Guest {number}" for number in range(42, 46)), arrived=True, from_round=1)
    assert "Print the cards for tables 10 to 12 again." in told(party)
