"""A ticket export is checked and edited before it is used, and a newer one is compared with the night."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import LAPTOP, SMALL_PHONE
from tests.support.devices import NEXT_ROUND, check_anyone_can_use, dialog, sees, tap
from tests.support.forms import fill_in, lets_play, names_in
from tests.support.layout import faults_at_both_text_sizes

pytestmark = pytest.mark.slow

HEADINGS = "Order #,Name,Ticket Type,Attendee #,Attendee Status,Payment Status\n"
MARCH = """1,Ann Lee,Player,11,Attending,Paid
1,Bea Day,Player,12,Attending,Paid
2,Cat Orr,Patron,13,Attending,Paid
3,Dot Hale,Player,14,Attending,Pending
4,Eve Moss,Player,15,Attending,Paid
5,Flo Nash,Player,16,Attending,Paid
"""
APRIL = """1,Ann Lee,Player,11,Attending,Paid
1,Bea Day,Player,12,Attending,Paid
2,Cat Orr,Patron,13,Attending,Paid
3,Dot Hale,Player,14,Attending,Paid
4,Eve Moss,Player,15,Attending,Paid
5,Flo Nash,Player,16,Refunded,Refunded
6,Gay Pike,Player,17,Attending,Paid
7,Hal Reed,Player,18,Attending,Paid
"""


def upload(page, rows):
    file = {"name": "tickets.csv", "mimeType": "text/csv", "buffer": (HEADINGS + rows).encode()}
    page.get_by_label("Or upload a list").set_input_files(file)


def test_her_answers_and_edits_last_from_one_export_to_the_next(room):
    host = room.device(SMALL_PHONE, "/")
    upload(host, MARCH)
    host.get_by_label("Eve Moss").first.uncheck()
    tap(host, "Edit Bea Day")
    host.get_by_label("Name", exact=True).fill("Bee Day")
    host.get_by_label("Seats: Patron").select_option("2 seats each")
    sees(host, "6 people are coming")
    assert faults_at_both_text_sizes(host, ".guest-list") == []
    host.reload()
    sees(host, "2 parties, with 4 people")
    host.get_by_text("1 has not paid").click()
    sees(host.locator(".list-summary"), "Dot Hale")
    host.get_by_text("Buy-in and prizes").click()
    fill_in(host, {"Buy-in for each player": "20"})
    night = lets_play(room, host)
    kept = ["Ann Lee", "Bee Day", "Cat Orr", "Guest 1 of Cat Orr", "Dot Hale"]
    assert names_in(night) == [*kept, "Flo Nash"]

    # The night's answers count, even in a browser that remembers others.
    host.evaluate("localStorage['list-answers'] = localStorage['list-answers'].replace(',2]', ',3]')")
    host.goto(f"/{night.code}/door")
    tap(host, "Update the list")
    upload(host, APRIL)
    expect(host.get_by_label("Seats: Patron")).to_have_value("2")
    tap(host, "See what has changed")
    sees(host, "7 players (was 6)")
    sees(host, "$140 in buy-ins (was $100)")
    host.get_by_label("Hal Reed").uncheck()
    check_anyone_can_use(host)
    host.go_back()
    tap(host, "Update the list", "See what has changed")
    sees(host, "$120 in buy-ins (was $100)")
    host.context.set_offline(True)
    host.get_by_role("button", name="Make 3 changes").dblclick()
    sees(dialog(host), "Your changes are waiting, and safe.")
    host.context.set_offline(False)
    sees(host, "Taken off: Flo Nash")
    assert (names_in(night), night.view()["pot"]["cents"]) == ([*kept, "Gay Pike"], 12000)
    assert [name for name in host.evaluate("Object.keys(localStorage)") if "seats" not in name] == [
        "list-answers"
    ]

    tap(host, "OK", "Update the list")
    upload(host, APRIL.replace("7,Hal Reed,Player,18,Attending,Paid\n", ""))
    tap(host, "See what has changed")
    sees(dialog(host), "The night agrees with this list.")
    tap(host, "Done")
    expect(dialog(host)).to_have_count(0)


def test_a_change_that_was_skipped_is_not_reported_as_made(room):
    names = ["Ann Cho", "Bea Day", "Cat Eng", "Dot Fox", "Eve Gee", "Fay Ho"]
    night = room.server.open([], check_in=True)
    night.send("add_list", guests=[{"name": name, "booking": {"name": name}} for name in names])
    page = room.device(SMALL_PHONE, f"/{night.code}/door#key={night.key}")
    tap(page, "Update the list")
    fill_in(page, {"Who is on the newer list?": "\n".join([*names[1:], "Gay Pike"])})
    tap(page, "See what has changed")
    sees(page, "Gone or refunded")
    night.send("edit_player", player="p1", arrived=True)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    page.context.set_offline(True)
    tap(page, "Make 2 changes")
    sees(dialog(page), "could not store them")
    assert page.evaluate("name => name in localStorage", f"draft/list/{night.code}")
    page.context.set_offline(False)
    for words in ("Not taken off: Ann Cho", "Added: Gay Pike", "7 players (was 6)"):
        sees(dialog(page), words)


def test_a_list_that_is_refused_or_half_done_is_still_there(room):
    night = room.server.open(["Ann", "Bea", "Cat"]).seated()
    page = room.device(LAPTOP, f"/{night.code}/door#key={night.key}")
    tap(page, "Update the list")
    fill_in(page, {"Who is on the newer list?": "Ann"})
    page.reload()
    tap(page, "Update the list", "See what has changed")
    page.get_by_label("Accept all 2 changes").check()
    tap(page, "Make 2 changes", NEXT_ROUND)
    sees(dialog(page), re.compile("fewer than 2 players"))
    page.reload()
    tap(page, "Update the list")
    expect(page.get_by_label("Who is on the newer list?")).to_have_value("Ann")


def test_a_club_gets_only_those_who_are_coming(room):
    page = room.device(LAPTOP, "/club")
    fill_in(page, {"What is the club called?": "Dice Divas"})
    upload(page, APRIL)
    page.get_by_label("Eve Moss").first.uncheck()
    expect(page.get_by_label("Paid: ")).to_have_count(0)
    with page.expect_request("**/api/clubs") as request:
        tap(page, "Start the club")
    members = [member["name"] for member in request.value.post_data_json["members"]]
    assert members == ["Ann Lee", "Bea Day", "Cat Orr", "Dot Hale", "Gay Pike", "Hal Reed"]
