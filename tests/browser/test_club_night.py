"""A club's night, on the phone of a member who hosts and plays."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import SMALL_PHONE
from tests.support.clubs import found_club
from tests.support.devices import THIS_ROUND, dialog, sees, tap, use_tool
from tests.support.server import Client, until

pytestmark = pytest.mark.slow

RULES = {"targets": [1], "sets": 1, "prizes": [{"kind": "most_wins"}], "prize_tie": "split"}


def rename(page, old, new, answer):
    use_tool(page, "Players")
    dialog(page).get_by_role("button", name=old).click()
    tap(page, "Correct the name")
    page.get_by_label("Name", exact=True).fill(new)
    tap(page, "Save")
    page.get_by_role("button", name=answer).click()


def ask_about(page, name, choice):
    use_tool(page, "Players")
    dialog(page).get_by_role("button", name=name).click()
    tap(page, choice)


def test_who_played_and_who_paid(room):
    club = found_club(room.server, ["Ann", "Bea", "Cat", "Dot", "Eve", "Fay", "Gail"])
    club.change("set_terms", rules=RULES, buy_in_cents=500)
    for member in ("m1", "m2", "m3", "m4", "m5"):
        club.reply(member, True)
    code = club.request("POST", f"/meetings/{club.meeting}/start").json()["night"]
    page = room.device(SMALL_PHONE, club.link_for("m1").replace(room.server.url, ""))
    sees(page, "Dice Divas")
    page.evaluate("(path) => fetch(path, { method: 'POST' })", f"/api/clubs/{club.code}/nights/{code}/enter")
    key = page.context.cookies()[0]["value"]
    night = Client(room.server, code, key).seated()

    def players():
        return {
            one["name"]: (one.get("member"), one["paid"]) for one in night.view()["players"] if "paid" in one
        }

    page.goto(f"/{code}")
    page.get_by_role("link", name="Host screen").click()
    rename(page, "Cat", "Fay", "Another person")
    ask_about(page, "Eve", "She never came")
    page.get_by_role("button", name="Yes, and she has not paid").click()
    use_tool(page, "Players", "Add a latecomer")
    expect(dialog(page).get_by_role("group").get_by_role("button")).to_have_text(["Cat", "Eve", "Gail"])
    tap(dialog(page), "Gail", THIS_ROUND)
    until(lambda: "Gail" in players())
    assert [players()[name] for name in ("Fay", "Eve", "Gail")] == [
        ("m6", True),
        ("m5", False),
        ("m7", True),
    ]

    night.send("edit_player", player="p4", paid=False)
    for table in (1, 2):
        night.send("result", round=1, table=table, winner=0)
    night.send("next", round=1)
    prizes = night.view()["prizes"]
    sees(page, "The prizes")
    ask_about(page, "Dot", "She has paid")
    page.get_by_role("button", name="Leave the prizes as they are").click()
    until(lambda: players()["Dot"] == ("m4", True))
    assert night.view()["prizes"] == prizes

    page.get_by_role("link", name="My own seat").click()
    page.get_by_role("link", name="Go to Dice Divas").click()
    page.wait_for_url(f"**/club/{club.code}*")
