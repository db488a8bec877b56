"""Tables where each plays for herself, on every kind of screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import SMALL_PHONE
from tests.support.devices import check_anyone_can_use, dialog, sees, table_card, tap, use_tool
from tests.support.layout import faults_at_both_text_sizes
from tests.support.party import TWELVE
from tests.support.server import until
from tests.support.solo import (
    ONLY_TABLE,
    bunco,
    enter_points,
    say_who_won,
    tally,
    tap_winners,
    tile,
    type_points,
)

pytestmark = pytest.mark.slow

FOR_WINS = [{"kind": "most_wins"}]


def solo_night(room, people, play="tally", **rules):
    return room.server.open(TWELVE[:people], play=play, rules={"preset": "solo", **rules}).seated()


def pad_of(room, night):
    return room.device(SMALL_PHONE, f"/{night.code}/table/1#key={night.key}")


def winners(night):
    view = night.view()
    return sorted(
        player["name"] for player in view["players"] if player["id"] in view["tables"][0]["winners"]
    )


def test_eight_fit_a_small_phone_and_keep_their_places_in_the_next_round(room):
    night = solo_night(room, 8)
    pad = pad_of(room, night)
    tally(pad, "Hope", "+5", "+2")
    tally(pad, "Bea", "+1")
    expect(pad.locator(".tile .score")).to_have_text(["0", "1", "0", "0", "0", "0", "0", "7"])
    assert pad.locator(".pad").bounding_box()["height"] + pad.locator(".pad").bounding_box()["y"] <= 640
    check_anyone_can_use(pad)
    assert faults_at_both_text_sizes(pad) == []

    tap(pad, "Who won?", "Go by the points")
    sees(pad, "Hope won!")
    expect(pad.locator(".goes")).to_have_count(0)
    tap(pad, "Next round")
    sees(pad, "Bea rolls first.")
    expect(pad.locator(".tile .name")).to_have_text(TWELVE[:8])


def test_typed_points_give_the_winners_and_only_a_tie_across_the_line_is_asked(room):
    night = solo_night(room, 5, table_winners="half", tie="high_die")
    host = room.host(night, SMALL_PHONE)
    enter_points(table_card(host, ONLY_TABLE), {"Ann": 4, "Bea": 21, "Cat": 9, "Dot": 4, "Eve": 9})
    expect(dialog(host).locator(".pick")).to_have_text(["Cat", "Eve"])
    tap(host, "Change the points")
    expect(dialog(host).get_by_label("Bea")).to_have_value("21")
    tap(dialog(host), "Save", "Eve")
    until(lambda: winners(night) == ["Bea", "Eve"])
    expect(host.locator(".standings tbody tr").first).to_have_text("Bea21100")

    use_tool(host, "Correct a score", f"Correct {ONLY_TABLE}")
    dialog(host).get_by_role("checkbox", name="Cat").check()
    tap(host, "Save the result")  # three are ticked, so it stays open
    dialog(host).get_by_role("checkbox", name="Eve").uncheck()
    tap(host, "Save the result")
    until(lambda: winners(night) == ["Bea", "Cat"])
    assert night.view()["tables"][0]["points"] == [4, 21, 9, 4, 9]


def test_after_a_bunco_at_an_untallied_table_the_host_says_who_else_won(room):
    night = solo_night(room, 6, table_winners="half", prizes=FOR_WINS)
    host = room.host(night, SMALL_PHONE)
    card = table_card(host, ONLY_TABLE)
    bunco(card, "Dot")
    sees(card, "Who else won?")
    tap_winners(card, "Ann")
    sees(card, "Tap 1 more")
    tap_winners(card, "Fay")
    until(lambda: winners(night) == ["Ann", "Dot", "Fay"])


def test_a_chair_that_is_left_is_skipped_and_a_latecomer_waits(room):
    night = solo_night(room, 5, prizes=FOR_WINS)
    night.send("tally", round=1, table=1, team=4, points=2)
    night.send("remove_player", player=night.player("Bea")["id"], from_round=1)
    host = room.host(night, SMALL_PHONE)
    use_tool(host, "Players", "Add a latecomer")
    dialog(host).get_by_label("Name").fill("Zoe")
    tap(host, "Add her")
    sees(host, "Zoe will have a seat in the next round.")

    host.goto(f"/{night.code}/table/1")
    expect(host.locator(".tile .name")).to_have_text(["Ann", "Cat", "Dot", "Eve"])
    say_who_won(host, "Eve")
    expect(tile(host, "Eve")).to_contain_text("Winner")


def test_a_guest_and_the_tv_follow_a_tie_and_nobody_is_told_to_move(room):
    night = solo_night(room, 5, tie="table")
    ann, tv = room.phone(night, "Ann", SMALL_PHONE), room.tv(night)
    for side, points in enumerate([3, 11, 0, 11, 9]):
        if points:
            night.send("tally", round=1, table=1, team=side, points=points)
    sees(ann, "You 3, best of the rest 11.")
    night.send("done", round=1, table=1)
    sees(ann, "Bea and Dot are settling a tie.")
    expect(tv.locator(".team:not(.lost) .name")).to_have_text(["Bea", "Dot"])
    tap(ann, "Keep score for this table")
    expect(ann.locator("button.tile")).to_have_count(2)
    tile(ann, "Dot").click()
    expect(tv.locator(".team:not(.lost) .name")).to_have_text(["Dot"])
    check_anyone_can_use(tv)

    night.send("next", round=1)
    sees(ann, "Same seats. Bea rolls first.")
    sees(tv, "Stay in your seats")
    for page in (ann, tv):
        expect(page.get_by_text("Head table")).to_have_count(0)


def test_whoever_the_table_chooses_types_the_first_roll(room):
    night = solo_night(room, 5, "typed", first_roller="table")
    tablet = pad_of(room, night)
    tap(tablet, "Who rolls first?", "Dot", "Die showing 1", "Die showing 1", "Die showing 4")
    expect(tablet.locator(".seat.has-dice")).to_have_text("Dot 2")
    check_anyone_can_use(tablet)
    tap(tablet, "Miss: pass the dice")
    sees(tablet, "Eve is rolling.")


def test_a_total_without_its_bunco_is_asked_about_and_a_laps_points_count(room):
    night = solo_night(room, 4, table_winners="half", bell="host")
    host = room.host(night, SMALL_PHONE)
    card = table_card(host, ONLY_TABLE)
    tap(card, "Enter the points Our table")
    type_points(host, {"Ann": 4, "Bea": 24})
    tap(dialog(host), "Close")
    bunco(card, "Ann")
    enter_points(card, {"Cat": 24, "Dot": 2})
    sees(host, "Does Ann’s 4 include her bunco?")
    tap(dialog(host), "No, make it 25")
    sees(host, "Bea and Cat are level.")
    type_points(host, {"Bea": 2, "Cat": 1})  # only the extra turn's points, which would lose them the rest
    tap(dialog(host), "Save")
    type_points(host, {"Bea": 26, "Cat": 26})
    tap(dialog(host), "Save")
    expect(dialog(host).get_by_label("Bea")).to_have_value("26")
    type_points(host, {"Cat": 28})
    tap(dialog(host), "Save")
    until(lambda: winners(night) == ["Ann", "Cat"])
    assert night.view()["tables"][0]["points"] == [25, 26, 28, 2]

    tap(card, "More Our table")
    tap(dialog(host), "Enter or correct the result")
    type_points(host, {"Dot": 30})
    expect(dialog(host).get_by_role("checkbox", name="Dot")).to_be_checked()
    tap(dialog(host), "Save the result")
    until(lambda: winners(night) == ["Cat", "Dot"])


def test_a_wrong_leaver_gets_her_round_back_and_a_correction_doubts_a_total_without_its_bunco(room):
    night = solo_night(room, 4)
    night.send("result", round=1, table=1, winner=1, points=[4, 21, 9, 2])
    night.send("remove_player", player="p2", from_round=1)
    host = room.host(night, SMALL_PHONE)
    use_tool(host, "Players", "Bea left", "She is back", re.compile("^From this round"))
    until(lambda: winners(night) == ["Bea"])
    expect(host.get_by_text("New seats")).to_have_count(0)

    tap(table_card(host, ONLY_TABLE), "More Our table")
    tap(dialog(host), "Enter or correct the result", "One more bunco for Cat", "Save the result")
    expect(host.get_by_text("9 points for Cat cannot include the bunco.")).to_be_in_viewport(ratio=1)
    tap(dialog(host), "Make it 30")
    until(lambda: winners(night) == ["Cat"])
