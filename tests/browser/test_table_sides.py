"""Screens draw the sides that they are given. No rules seat five yet, so these tests alter a real view."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import SMALL_PHONE
from tests.support.devices import check_anyone_can_use, dialog, scores, sees, table_card, tap

NAMES = ["Ann", "Bea", "Cat", "Dot", "Eve"]
POINTS = [3, 11, 0, 7, 9]
SCORES = [str(points) for points in POINTS]


@pytest.fixture
def night(room):
    night = room.server.open().seated()
    night.send("tally", round=1, table=1, team=0, points=1)
    return night


def show_five_sides(page, night, view, **changes):
    """Shows `view` with one table of five, each her own side. Taps go no further."""
    view["players"] = [player for player in night.view()["players"] if player["name"] in NAMES]
    seats = [player["id"] for player in view["players"]]
    sides = [[seat] for seat in range(len(seats))]
    view["tables"] = [
        view["tables"][0] | {"seats": seats, "sides": sides, "teams": NAMES, "points": POINTS} | changes
    ]
    if "standings" in view:
        view["standings"] = seats

    def answer_pings(socket):
        socket.on_message(lambda _: socket.send(json.dumps(view)))

    page.route(re.compile(rf"{night.path}\?"), lambda route: route.fulfill(json=view))
    page.route(f"**{night.path}/actions", lambda route: route.fulfill(json={"seq": view["seq"]}))
    page.route_web_socket(re.compile("/live"), answer_pings)
    page.reload()


def sent_by(page, *buttons):
    with page.expect_request("**/actions") as request:
        tap(page, *buttons)
    return request.value.post_data_json


def won_by(night, *winners):
    """The part of a table's view that says that these sides won, the first of them on top."""
    return {
        "status": "done",
        "winner": winners[0],
        "winners": [night.player(NAMES[side])["id"] for side in winners],
        "next_steps": ["Stay here." if side in winners else "Go to Table 2." for side in range(len(NAMES))],
    }


def test_the_pad_scores_for_each_of_five_sides(room, night):
    pad = room.host(night, SMALL_PHONE)
    pad.goto(f"/{night.code}/table/1")
    show_five_sides(pad, night, night.view(table=1))
    expect(pad.locator(".half h2")).to_have_text(NAMES)
    scores(pad).to_have_text(SCORES)
    check_anyone_can_use(pad)
    assert [sent_by(pad, f"+1 for {name}")["team"] for name in NAMES] == [0, 1, 2, 3, 4]
    assert sent_by(pad, "Bunco!", "Eve")["seat"] == 4
    assert sent_by(pad, "Who won?", "Dot", "Yes, they won")["winners"] == ["p4"]


def test_a_player_without_a_partner_sees_her_own_score_and_result(room, night):
    eve = room.phone(night, "Eve", SMALL_PHONE)
    view = night.as_player("Ann").view(player=night.player("Ann")["id"])  # Ann sits at the head table
    view["you"]["player"] = night.player("Eve")["id"]
    show_five_sides(eve, night, view)
    expect(eve.get_by_role("heading", level=1)).to_have_text("Rolling ones. Head table.")
    sees(eve, "You 9, best of the rest 11.")
    check_anyone_can_use(eve)
    tap(eve, "Keep score for this table")
    scores(eve).to_have_text(SCORES)
    assert sent_by(eve, "+5 for Eve")["team"] == 4

    tap(eve, "My sheet")
    show_five_sides(eve, night, view, **won_by(night, 1, 4))
    expect(eve.locator(".news")).to_contain_text("You won")
    sees(eve, "Stay here.")


def test_the_host_names_and_corrects_a_winner_among_five_sides(room, night):
    host = room.host(night, SMALL_PHONE)
    show_five_sides(host, night, night.view(screen="host"))
    expect(table_card(host, "Head table").locator(".names")).to_have_text(NAMES)
    expect(table_card(host, "Head table").locator(".score")).to_have_text(SCORES)
    check_anyone_can_use(host)
    assert sent_by(host, re.compile("^Eve won"), "Yes, they won")["winners"] == ["p5"]

    tap(host, "More Head table", "Enter or correct the result")
    dialog(host).get_by_role("radio", name="Cat").check()
    dialog(host).get_by_role("spinbutton", name="Cat").fill("21")
    result = sent_by(host, "Save the result")
    assert (result["winners"], result["points"]) == (["p3"], [3, 11, 21, 7, 9])


def test_the_tv_shows_five_sides_and_all_who_won(room, night):
    tv = room.tv(night)
    show_five_sides(tv, night, night.view(screen="tv"), **won_by(night, 1, 4))
    expect(tv.locator(".team .names")).to_have_text(NAMES)
    expect(tv.locator(".team .score")).to_have_text(SCORES)
    expect(tv.locator(".team:not(.lost) .names")).to_have_text(["Bea", "Eve"])
    check_anyone_can_use(tv)


def test_the_dice_go_round_five_seats(room):
    night = room.server.open(play="typed").seated()
    table = room.host(night, SMALL_PHONE)
    table.goto(f"/{night.code}/table/1")
    view = night.view(table=1)
    view["tables"][0]["rolling"]["roller"] = night.player("Eve")["id"]
    show_five_sides(table, night, view, status="playing", turn=4)
    sees(table, "Eve is rolling.")
    expect(table.locator(".seat .name")).to_have_text(NAMES)
    expect(table.locator(".seat.has-dice")).to_have_text("Eve")
    expect(table.locator(".team-scores strong")).to_have_text(SCORES)
    check_anyone_can_use(table)
    assert sent_by(table, "Miss: pass the dice")["seat"] == 4
