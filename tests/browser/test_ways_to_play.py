"""House rules that add a question to the screens of play, or keep something from them."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import SMALL_PHONE
from tests.support.devices import check_anyone_can_use, dialog, scores, sees, table_card, tap, use_tool
from tests.support.server import until
from tests.support.solo import bunco

pytestmark = pytest.mark.slow


def pad_of(room, night):
    return room.device(SMALL_PHONE, f"/{night.code}/table/1#key={night.key}")


def test_the_number_is_tapped_and_can_be_put_right_and_typed_rolls_wait_for_it(room):
    night = room.server.open(play="typed", rules={"target_by_die": True}).seated()
    tv, pad = room.tv(night), pad_of(room, night)
    sees(tv, "The Head table is rolling for the number.")
    sees(pad, "Tap the Head table’s die")
    expect(pad.locator(".dice-entry")).to_have_count(0)
    tap(pad, "The number is 4", "Change the number", "The number is 5")
    sees(tv, "Rolling fives")
    tap(pad, "Die showing 5", "Die showing 4", "Die showing 4")
    expect(pad.locator(".team-scores strong")).to_have_text(["1", "0"])


def test_a_low_mini_a_bunco_and_its_grab_wait_for_the_wifi(room):
    rules = {"targets": [4], "low_mini_points": 3, "grab_points": 2, "prizes": [{"kind": "most_minis"}]}
    night = room.server.open(rules=rules).seated()
    pad = pad_of(room, night)
    scores(pad).to_have_text(["0", "0"])
    pad.route("**/actions", lambda route: route.abort())
    tap(pad, "+3 low for Bea & Dot", "Dot")
    bunco(pad, "Ann")
    tap(pad, "Who grabbed the dice?")
    tap(dialog(pad), "Bea & Dot", "Ann & Cat", "Bea & Dot")
    expect(pad.locator(".unconfirmed")).to_have_text(["+23 = 23", "+7 = 7"])
    pad.unroute("**/actions")
    scores(pad).to_have_text(["23", "7"])

    tap(pad, re.compile("^Undo"))
    scores(pad).to_have_text(["21", "3"])
    sees(pad, "Who grabbed the dice?")


def test_a_correction_may_leave_the_roller_of_a_winning_bunco_behind(room):
    night = room.server.open(rules={"bunco_wins": True, "first_roller": "table"}).seated()
    host = room.host(night)
    expect(host.locator(".table-card .who")).to_have_count(0)
    bunco(table_card(host, "Middle table"), "Eve")
    use_tool(host, "Correct a score", "Correct Middle table")
    dialog(host).get_by_role("spinbutton", name="Fay & Hope").fill("30")
    tap(host, "Save the result")
    until(lambda: night.view()["tables"][1]["points"] == [21, 30])
    assert night.view()["tables"][1]["winner"] == 0


def test_hidden_points_are_revealed_without_old_buncos_even_on_the_hosts_own_computer(room):
    night = room.server.open(hide_points=True).seated()
    night.send("mark", round=1, table=2, seat=0, mark="bunco")
    tv = room.host(night)
    expect(table_card(tv, "Middle table").locator(".score")).to_have_text(["21", "0"])
    night.send("bell", round=1)
    tv.goto(f"/{night.code}/tv")
    expect(tv.locator(".score.secret")).to_have_count(6)
    check_anyone_can_use(tv)
    for table in (1, 2, 3):
        night.send("result", round=1, table=table, winner=0, points=[25, table])
    expect(tv.locator(".score")).to_have_text(["25", "1", "25", "2", "25", "3"])
    assert tv.locator(".fanfare").inner_text() == ""


def test_a_guests_score_book_keeps_hidden_standings_and_her_phone_has_our_customs(room):
    notes = "Bring" + "a" * 80 + " dish."
    night = room.server.open(hide_standings=True, rules={"notes": notes}).seated()
    night.play_round()
    eve = room.phone(night, "Eve", SMALL_PHONE)
    tap(eve, "Score book")
    expect(dialog(eve).locator(".book-table h3")).to_have_text(["Head table"])
    dialog(eve).get_by_label("Which round?").select_option("1")
    expect(dialog(eve).locator(".book-table h3")).to_have_text(["Middle table"])
    tap(eve, "Close")
    eve.get_by_role("link", name="How to play").click()
    sees(eve, notes)
    assert eve.evaluate("document.documentElement.scrollWidth") <= 360
