"""What the room is told between rounds: partners, who rolls first, and dessert."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import SMALL_PHONE
from tests.support.devices import THREE_TABLES, check_anyone_can_use, sees, table_card, tap
from tests.support.party import TWELVE, guests

pytestmark = pytest.mark.slow

DESSERT_BEFORE_ROUND_2 = {"targets": [3], "sets": 12, "break_after_set": 1}


@pytest.mark.parametrize("players", [12, 24])
def test_the_tv_joins_partners_by_an_ampersand_and_says_who_rolls_first(room, players):
    night = room.server.open(["Mary Smith", "Mary Jones", *guests(players)[2:]]).seated()
    head = room.tv(night).locator(".tv-table").first
    expect(head.locator(".names")).to_have_text(["Mary Smith & Cat", "Mary Jones & Dot"])
    sees(head, "Mary Smith rolls first")
    night.send("start", round=1)
    sees(head.page, "Roll!")
    sees(head, "Mary Smith rolls first")
    night.send("tally", round=1, table=1, team=0, points=1)
    expect(head).not_to_contain_text("rolls first")


def test_so_does_a_halls_list_of_names(room):
    lines = room.tv(room.server.open(guests(28)).seated()).locator(".find-your-table li")
    expect(lines).to_contain_text(
        ["Ann Head table 1 rolls first with Cat", "Bea Head table 1 with Dot", "Eve 2 rolls first with Gail"]
    )
    expect(lines.filter(has_text="rolls first")).to_have_count(7)


@pytest.mark.parametrize(("play", "players"), [("tally", 12), ("typed", 12), ("tally", 28)])
def test_every_screen_shows_the_dessert_break_until_it_is_over(room, play, players):
    night = room.server.open(guests(players), play=play, rules=DESSERT_BEFORE_ROUND_2).seated()
    night.play_round()
    door = room.host(night, SMALL_PHONE)
    door.goto(f"/{night.code}/door")
    table = room.device(SMALL_PHONE, f"/{night.code}/table/2")
    screens = [
        room.host(night, SMALL_PHONE),
        room.tv(night),
        room.phone(night, "Ann", SMALL_PHONE),
        door,
        table,
    ]
    for screen in screens:
        expect(screen.get_by_text("Dessert break")).to_be_in_viewport(ratio=1)
        check_anyone_can_use(screen)
    night.send("start", round=2)
    for screen in screens:
        expect(screen.get_by_text(re.compile("dessert", re.IGNORECASE))).to_have_count(0)


def test_a_night_that_went_to_paper_at_dessert_is_not_at_dessert_for_ever(room):
    night = room.server.open(rules=DESSERT_BEFORE_ROUND_2).seated()
    night.play_round()
    night.send("use_paper", first_round=2)
    host = room.host(night)
    sees(host, "We are keeping score on paper")
    expect(host.get_by_text("Dessert break")).to_have_count(0)


@pytest.mark.parametrize("timer", [0, 600])
def test_neither_dessert_nor_a_timer_costs_the_host_a_tap_or_a_scroll(room, timer):
    night = room.server.open(TWELVE, rules=DESSERT_BEFORE_ROUND_2 | {"round_seconds": timer}).seated()
    night.play_round()
    host = room.host(night, SMALL_PHONE)
    sees(host, "Dessert break")
    for name in THREE_TABLES:
        winners = table_card(host, name).locator(".team").first
        box = winners.bounding_box()
        assert box["y"] + box["height"] <= host.locator(".next-bar").bounding_box()["y"]
        winners.click()
        expect(winners).to_have_attribute("aria-pressed", "true")
    assert host.evaluate("scrollY") == 0
    tap(host, "Next round")
    sees(host, "Round 3 of 12")
