"""Desks at the door: double taps, a lost connection, and new seats."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PHONE, SMALL_PHONE
from tests.support.devices import THIS_ROUND, check_anyone_can_use, dialog, double_tap, sees, table_card, tap
from tests.support.party import guests
from tests.support.server import until

pytestmark = pytest.mark.slow

SLOW_DOUBLE_TAP_MS = 900


def fundraiser(room):
    """Nobody has come or paid. Mei Lin bought three seats."""
    night = room.server.open([], check_in=True, buy_in_cents=2000)
    people = [{"name": name} for name in ("Ann Cho", "Bea Day", "Cat Eng", "Pat O’Hara")]
    people += [{"name": name, "party": "Mei Lin"} for name in ("Mei Lin", "Zoe Ames")]
    people += [{"name": "Guest 2 of Mei Lin", "party": "Mei Lin", "booking": {}}]
    night.send("add_list", guests=[person | {"paid": False} for person in people])
    return night


def desk(room, night, size=SMALL_PHONE):
    return room.device(size, f"/{night.code}/door#key={night.request('POST', '/keys/door').json()['key']}")


def those(night, detail):
    people = night.view(screen="door")["players"]
    return sorted(person["name"] for person in people if person.get(detail, not person["ghost"]))


def rows(page):
    return page.locator(".guests-at-the-door strong")


def test_the_second_half_of_a_double_tap_marks_nobody(room):
    night = fundraiser(room)
    door = desk(room, night, PHONE)
    tap(door, "Not here 7")

    def a_row_goes_and_the_next_takes_her_place():
        night.send("edit_player", player="p1", arrived=True)
        expect(rows(door).first).to_have_text("Bea Day")
        door.wait_for_timeout(SLOW_DOUBLE_TAP_MS)

    double_tap(door, "Check in: Bea Day", a_row_goes_and_the_next_takes_her_place)
    door.get_by_label("Find a name").fill("o'hara")
    door.keyboard.press("Enter")
    door.keyboard.press("Enter")
    door.keyboard.type("lin")
    expect(rows(door)).to_have_text(["Mei Lin", "Guest 2 of Mei Lin", "Zoe Ames"])
    double_tap(door, "Check in the party of 3")
    sees(door, "6 of 7 are here")
    tap(door, "Undo", "More: Guest 2 of Mei Lin", "Give her real name")
    door.keyboard.type("Una Voss\n")
    until(lambda: "Una Voss" in [person["name"] for person in night.view()["players"]])
    assert (those(night, "arrived"), those(night, "paid")) == (["Ann Cho", "Bea Day", "Pat O’Hara"], [])


def test_what_a_desk_did_offline_is_neither_lost_nor_doubled(room):
    night = fundraiser(room)
    door = desk(room, night)
    sees(door, "0 of 7 are here · $140 owed")
    door.context.set_offline(True)
    tap(door, "Paid: Ann Cho")
    for name in ("Bea Day", "Cat Eng"):
        door.get_by_label("Find a name").fill(name)
        tap(door, f"Check in: {name}", f"Paid: {name}")
    tap(door, "Add a walk-in")
    dialog(door).get_by_label("She has paid").uncheck()
    dialog(door).get_by_label("Name").fill("Rosa Peña")
    tap(door, "Add her", "Paid: Rosa Peña")
    expect(door.locator(".guests-at-the-door li")).to_contain_text("Rosa Peña Waiting to be sent")
    sees(door, "3 of 8 are here · $80 owed")

    night.send("edit_player", player="p1", paid=True, arrived=True)
    night.send("edit_player", player="p4", arrived=True)
    night.send("remove_player", player="p2")
    night.seated()
    door.context.set_offline(False)
    sees(door, "Cat Eng and Rosa Peña will be in from round 2")
    until(lambda: "Rosa Peña" in those(night, "paid"))
    door.reload()
    sees(door, "The $20 that you took is not counted yet.")
    check_anyone_can_use(door)
    tap(table_card(door, "Ann Cho had paid already"), "OK")
    tap(door, "She is here: add her again", THIS_ROUND)
    until(lambda: those(night, "paid") == ["Ann Cho", "Bea Day", "Cat Eng", "Rosa Peña"])


def test_another_page_sends_a_desks_taps_with_the_desks_checks(room):
    night = fundraiser(room)
    door = room.device(PHONE, f"/{night.code}/door#key={night.key}")
    sees(door, "0 of 7 are here")
    door.context.set_offline(True)
    tap(door, "Paid: Ann Cho", "Add a walk-in")
    dialog(door).get_by_label("She has paid").uncheck()
    dialog(door).get_by_label("Name").fill("Rosa Diaz")
    tap(door, "Add her", "Paid: Rosa Diaz")
    door.close()
    night.send("edit_player", player="p1", paid=True)
    door.context.set_offline(False)
    host = door.context.new_page()
    host.goto(f"/{night.code}/host")
    sees(host, "A tap that was made at the door needs your answer.")
    until(lambda: those(night, "paid") == ["Ann Cho", "Rosa Diaz"])
    host.goto(f"/{night.code}/door")
    sees(host, "Ann Cho had paid already")


def test_a_walk_in_who_is_taken_back_is_not_counted_and_leaves_no_money(room):
    night = room.server.open(guests(7), buy_in_cents=2000)
    door = desk(room, night, PHONE)
    sees(door, "7 of 7 are here")

    def add_rosa():
        tap(door, "Add a walk-in")
        dialog(door).get_by_label("Name").fill("Rosa")
        tap(door, "Add her")
        sees(door, "8 of 8 are here")

    door.context.set_offline(True)
    add_rosa()
    tap(door, "Undo")
    expect(door.locator(".top-bar p")).to_have_text("7 of 7 are here")
    add_rosa()
    door.context.set_offline(False)
    until(lambda: "p9" in [person["id"] for person in night.view()["players"]])
    night.seated()
    sees(door, "Nothing to undo")
    tap(door, "More: Rosa", "Take her off the list", "Yes, take her off", THIS_ROUND)
    until(lambda: night.view()["pot"]["cents"] == 14000)
    assert [person["name"] for person in night.view()["players"] if person["left"]] == ["Rosa"]


def test_new_seats_outlast_a_reload_until_they_are_put_away(room):
    night = room.server.open(guests(28), rules={"rotation": "ladder"}).seated()
    night.send("add_player", name="Zoe", from_round=1)
    host = room.host(night, SMALL_PHONE)
    sees(host, "Guest 28 moves to table 8.")
    host.reload()
    sees(host, "Guest 28 moves to table 8.")
    tap(host, "Print those cards")
    sees(dialog(host), "Only for tables 7 and 8.")
    tap(host, "Close", "OK")
    host.reload()
    sees(host, "Round 1")
    expect(table_card(host, "New seats")).to_be_hidden()
    host.goto(f"/{night.code}/door")
    sees(host, "Tell the host: Print the cards for tables 7 and 8 again.")


def test_a_walk_ins_name_goes_on_from_a_search_that_found_nobody(room):
    door = desk(room, fundraiser(room))
    for search, typed in (("Nora", " Bell"), ("Pat", "Una Voss")):
        door.get_by_label("Find a name").fill(search)
        tap(door, "Add a walk-in")
        door.keyboard.type(f"{typed}\n")
    sees(door, "2 of 9 are here")
    tap(door, "Everyone 9")
    expect(rows(door).filter(has_text=re.compile("^(Nora Bell|Una Voss)$"))).to_have_count(2)
