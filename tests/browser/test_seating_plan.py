"""The organiser plans the seats, changes them, and seats the room by her plan."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import SMALL_PHONE
from tests.support.devices import check_anyone_can_use, dialog, sees, tap

pytestmark = pytest.mark.slow

GUESTS = [
    *({"name": name, "party": "Acme"} for name in ("Ann", "Bea", "Cat", "Dot")),
    *({"name": name, "party": "Eve"} for name in ("Eve", "Fay", "Gail", "Hope")),
    *("Ida", "June", "Kay"),
]


def card_of(page, name):
    return page.locator(".planned-table", has=page.get_by_text(name, exact=True))


def test_she_changes_the_plan_and_the_room_is_seated_by_it(room):
    night = room.server.open(GUESTS)
    host = room.host(night, SMALL_PHONE)
    host.get_by_role("link", name="Plan the seats").click()
    tap(host, "Make a seating plan")

    tap(card_of(host, "Ann"), re.compile("^More"))
    tap(host, "Give it a sponsor’s name")
    host.get_by_label("Sponsor’s name").fill("Acme <b>Bank")
    tap(host, "Save", re.compile("^More: Losing"), "Swap the whole table with…")
    host.get_by_label("Table number").fill("1")
    tap(host, "Swap them")
    expect(host.locator(".planned-table").first).to_contain_text("Ida")
    expect(card_of(host, "Ann")).to_contain_text("Acme <b>Bank")

    tap(host, re.compile("^Hope"), "Swap her with…")
    host.context.set_offline(True)
    tap(dialog(host), re.compile("^An empty chair"))
    expect(card_of(host, "Hope")).to_contain_text("A swap at this table is waiting to be sent.")
    expect(card_of(host, "Hope").get_by_role("button").last).to_be_disabled()
    expect(card_of(host, "Ann").get_by_role("button").last).to_be_enabled()
    host.context.set_offline(False)
    sees(host, "1 party is at more than one table")
    check_anyone_can_use(host)

    host.get_by_role("link", name="Host screen").click()
    tap(host, "Seat everyone by the plan")
    sees(host, "Round 1 of")
    view = night.view()
    names = {player["id"]: player["name"] for player in view["players"]}
    tables = [sorted(names[id] for id in table["seats"]) for table in view["tables"]]
    [sponsored] = view["sponsors"]
    assert tables.pop(int(sponsored) - 1) == ["Ann", "Bea", "Cat", "Dot"]
    assert tables == [["Hope", "Ida", "June", "Kay"], ["Eve", "Fay", "Gail", "Ghost"]]
