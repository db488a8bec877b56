import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.chromium import LAPTOP, PHONE, SMALL_PHONE
from tests.support.devices import check_anyone_can_use, dialog, scores, sees, tap, use_tool
from tests.support.party import guests
from tests.support.pdfs import links_on, pages_of
from tests.support.server import Client

pytestmark = pytest.mark.slow

TICKETS = Path(__file__).parents[1] / "files" / "lists" / "tickets.csv"


def test_from_a_ticket_export_to_the_door(room):
    host = room.device(LAPTOP, "/")
    host.get_by_label("Or upload a list").set_input_files(TICKETS)
    sees(host, "Guest 2 of Mei Lin")
    sees(host, "“Bev Stone” (row 5): “Attendee Status” says “Refunded”.")
    host.get_by_text("Choose the columns").click()
    check_anyone_can_use(host)
    host.get_by_label("Number of tickets").select_option("None")
    sees(host, "3 players at 1 table")
    host.get_by_label("Which rules?").select_option("Fundraiser")
    host.get_by_label("Check guests in at the door").check()
    host.get_by_text("Buy-in and prizes").click()
    host.get_by_label("Buy-in for each player").fill("20")
    tap(host, "Let’s play")
    use_tool(host, "Add a door desk")
    link = host.get_by_label("Or send this link").input_value()
    one, other = room.device(SMALL_PHONE, link), room.device(PHONE, link)

    one.get_by_label("Find a name").fill("hale j")
    one.keyboard.press("Enter")
    sees(other, "1 of 3 are here")
    other.context.set_offline(True)
    tap(other, "Check in: Mei Lin")
    sees(other, "2 of 3 are here")
    other.context.set_offline(False)
    tap(one, "Add a walk-in")
    one.keyboard.type("Rosa Peña\n")
    tap(one, "Update the list")
    one.get_by_label("Or upload a list").set_input_files(TICKETS)
    one.get_by_text("Choose the columns").click()
    expect(one.get_by_label("Number of tickets")).to_have_value("")  # as the host chose, on another device
    one.get_by_label("Number of tickets").select_option("F")
    tap(one, "See what has changed")
    sees(one, "6 players (was 4)")
    check_anyone_can_use(one)
    tap(one, "Make 2 changes", "OK")
    sees(host, "3 of 6 are here")
    check_anyone_can_use(one)

    # A walk-in pays at the desk, and turns out to be on the list as owing.
    night = Client(room.server, host.url.split("/")[-2], link.partition("#key=")[2])
    night.send("add_list", guests=[{"name": "Una Voss", "paid": False}])
    tap(one, "Owing 1")
    sees(one, "Owes $20")
    tap(one, "Add a walk-in")
    one.keyboard.type("Una Voss\n")
    tap(one, "That’s her: check her in")
    sees(host, "4 of 7 are here")
    assert next(
        guest["paid"] for guest in night.view(screen="door")["players"] if guest["name"] == "Una Voss"
    )


def test_the_qr_code_on_a_printed_tent_card_opens_that_tables_score_pad(room):
    night = room.server.open().seated()
    host = room.host(night)
    use_tool(host, "Print")
    for part in ("The rules", "Score sheets with names", "Table tallies", "The door list", "Prize envelope"):
        dialog(host).get_by_label(part).uncheck()
    check_anyone_can_use(host)
    with host.expect_download() as download:
        tap(host, "Make the PDF")
    [link] = links_on(pages_of(download.value.path().read_bytes())[1])
    phone = room.device(PHONE, link)
    sees(phone, "Middle table")
    tap(phone, "+2 for Eve & Gail")
    scores(phone).to_have_text(["2", "0"])


def test_fifty_tables_on_the_hosts_phone_and_the_projector(room):
    night = room.server.open(guests(200), rules={"preset": "fundraiser"}).seated()
    host, tv = room.host(night, SMALL_PHONE), room.tv(night)
    sees(tv, "Find your table")
    check_anyone_can_use(tv)
    for table in range(1, 49):
        night.send("result", round=1, table=table, winner=0)
    sees(tv, "Waiting for tables 49 and 50")
    expect(host.locator(".numbers button:not(.in)")).to_have_text(["49", "50"])
    tap(host, "Table 50", "Guest 197 and Guest 199 won")
    sees(host, "1 table still to report")
    check_anyone_can_use(host)
    check_anyone_can_use(tv)

    use_tool(host, "Door prizes")
    host.get_by_label("From number").fill("077")
    host.get_by_label("To number").fill("77")
    tap(host, "Draw a ticket")
    sees(tv, "Ticket 077")


def test_paper_sheets_are_typed_in_by_keyboard_and_give_the_prizes(room):
    night = room.server.open(guests(4), rules={"preset": "party"})
    host = room.host(night)
    host.goto(f"/{night.code}/sheets")
    tap(host, "Type the sheets in")
    host.get_by_label("Whose sheet?").click()
    host.keyboard.type("an\n4\n2\n\nbe\n2\n4\n1\nca\n3\n3\n0\ndo\n3\n2\n0\n")
    sees(host, "4 sheets in, 0 to go")
    check_anyone_can_use(host)
    tap(host, "Dot: Wins and losses make 5, not 6.")
    host.keyboard.type("\n3\n\n")
    expect(host.get_by_text("These do not add up")).to_be_hidden()
    tap(host, "On to the prizes")
    host.get_by_role("link", name="See the prizes").click()
    use_tool(host, "Results")
    expect(host.get_by_label("To paste into a group chat")).to_have_value(
        re.compile("Champion: Bea – 7 points")
    )
    check_anyone_can_use(host)
    sees(room.tv(night), "After 6 rounds")
