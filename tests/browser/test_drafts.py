"""A long form keeps what she typed until she has used it, and no longer."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.chromium import LAPTOP
from tests.support.devices import sees, tap
from tests.support.forms import fill_in, follow, lets_play, names_in, still_has, unfold

pytestmark = pytest.mark.slow

NAMES = "Who’s playing?"
TYPED = {
    NAMES: "Ann\nBea\nCat\nDot",
    "How many sets?": "3",
    "Which numbers make a set?": "2 34",
    "Buy-in for each": "$7.5",
    "Percent of that": "10",
    "Gift, if any, for Most wins": "A candle",
    "Amount, for Most losses": "$ 2",
    "Hours that you have": "3",
    "A name for these rules": "Half a na",
}
STORED = Path(__file__).parent / "drafts.json"


def with_stored(room, items, path="/"):
    page = room.device(LAPTOP, "/how-to-play")
    page.evaluate("(items) => Object.entries(items).forEach((item) => localStorage.setItem(...item))", items)
    page.goto(path)
    return page


def test_the_start_form_survives_a_reload_and_back_and_is_gone_once_used(room):
    page = room.device(LAPTOP, "/")
    unfold(page)
    fill_in(page, TYPED)
    page.get_by_label("Real dice on a video call").check()
    page.reload()
    still_has(page, TYPED)
    follow(page, "How to play")
    page.wait_for_url("**/how-to-play")
    page.go_back()
    still_has(page, TYPED)
    idle_tab = page.context.new_page()
    idle_tab.goto("/")

    view = lets_play(room, page).view()
    assert (view["play"], view["rules"]["targets"], view["pot"]["cents"]) == ("typed", [2, 3, 4], 2700)
    page.go_back()
    sees(page, "Carry on with your night")
    still_has(page, TYPED)
    sees(idle_tab, "4 players at 1 table")
    idle_tab.reload()
    still_has(idle_tab, {NAMES: "", "How many sets?": "4", "Buy-in for each": ""})


def test_an_uploaded_list_survives_a_reload(room, tmp_path):
    (tmp_path / "list.csv").write_text("Name,Paid\nAnn Lee,yes\nBea Day,no\n")
    page = room.device(LAPTOP, "/")
    page.get_by_label("Or upload a list").set_input_files(tmp_path / "list.csv")
    sees(page, "2 players at 1 table")
    page.reload()
    expect(page.get_by_label("Bea Day (not paid)")).to_be_checked()
    assert names_in(lets_play(room, page)) == ["Ann Lee", "Bea Day"]


def test_she_can_clear_a_form_that_came_back(room):
    page = with_stored(room, {"draft/names": json.dumps("Ann\nBea")})  # as the first release kept it
    still_has(page, {NAMES: "Ann\nBea"})
    tap(page, "Clear the form", "Clear it")
    still_has(page, {NAMES: ""})
    assert page.evaluate("localStorage.length") == 0


def test_a_draft_in_the_documented_shape_is_read(room):
    items = {name: json.dumps(draft) for name, draft in json.loads(STORED.read_text("utf-8")).items()}
    page = with_stored(room, items)
    still_has(page, {"Anyone else?": "Cat", "How many sets?": "3", "Buy-in for each": "7.50"})
    night = lets_play(room, page)
    assert (names_in(night), night.view()["play"]) == (["Ann", "Cat"], "typed")
    page.goto("/club")
    still_has(page, {"What is the club called?": "Dice Divas", re.compile("^Week"): "-1", "Time": "18:30"})


def test_a_draft_of_a_club_with_its_own_dates_is_read(room):
    stored = json.loads(STORED.with_name("drafts_with_dates.json").read_text("utf-8"))
    page = with_stored(room, {name: json.dumps(draft) for name, draft in stored.items()})
    page.goto("/club")
    still_has(page, {"How often?": "listed", "Date 1": "2027-02-20", "Date 2": "2027-04-09", "Time": "14:00"})


def test_a_draft_with_a_ticket_list_and_her_remembered_answers_are_read(room):
    stored = json.loads(STORED.with_name("drafts_with_a_ticket_list.json").read_text("utf-8"))
    page = with_stored(room, {name: json.dumps(draft) for name, draft in stored.items()})
    with page.expect_request("**/api/nights") as request:
        night = lets_play(room, page)
    assert names_in(night) == ["Ann Lee", "Bee Day", "Dot"]
    sent = request.value.post_data_json
    bea = stored["draft/start/"]["fields"]["list"]["file"]["guests"][1]
    assert sent["players"][1] == bea | {"name": "Bee Day", "listed_as": "Bea Day"}
    assert sent["list_answers"] == {"0123456789ab": 2}
    page.goto("/")
    fill_in(page, {NAMES: "Name,Ticket Type\nAnn Lee,Patron of the arts\nBea Day,Player"})
    sees(page, "Guest 1 of Ann Lee")


def test_a_draft_with_typed_prizes_and_rules_put_aside_is_read(room):
    stored = json.loads(STORED.with_name("drafts_with_prizes.json").read_text("utf-8"))
    page = with_stored(room, {name: json.dumps(draft) for name, draft in stored.items()})
    page.get_by_label("Which rules?").select_option(label="Our earlier rules")
    still_has(page, {"Which numbers make a set?": "2-6", "Buy-in for each": "$7.50"})
    prizes = lets_play(room, page).view()["rules"]["prizes"]
    assert [(prize["cents"], prize["from_players"]) for prize in prizes] == [(None, 0), (100, 3)]


@pytest.mark.parametrize(
    "junk",
    ["{", "null", "[1]", '{"version": 1, "fields": 3}', '{"version": 1, "fields": {"list": 7, "plan": 7}}'],
)
def test_junk_is_ignored(room, junk):
    page = with_stored(room, {"draft/start/": junk, "draft/names": junk})
    fill_in(page, {NAMES: "Ann, Bea"})
    assert names_in(lets_play(room, page)) == ["Ann", "Bea"]


def test_a_spoiled_field_costs_only_itself(room):
    rules = {"sets": 3, "prizes": [None], "targets": 6, "champion": None, "tie": "toString", "jokers": 1}
    plan = {"rules": rules, "buyIn": 5, "play": "loaded", "typed": None, "settings": {"hints": True}}
    fields = {
        "list": {"text": "Bea", "known": [None, {"name": 1}, {"name": "Ann", "contacts": 1}]},
        "plan": plan,
    }
    page = with_stored(room, {"draft/start/": json.dumps({"version": 1, "fields": fields})})
    night = lets_play(room, page)
    assert (names_in(night), night.view()["rules"]["sets"]) == (["Ann", "Bea"], 3)


def test_a_prize_list_drafted_before_prizes_had_places_is_read(room):
    prizes = [{"kind": "most_wins", "share": 7, "label": "Pie"}, {"kind": "draw", "share": 3, "label": ""}]
    fields = {"list": {"text": "Ann, Bea"}, "plan": {"rules": {"prizes": prizes}, "buyIn": "$5"}}
    page = with_stored(room, {"draft/start/": json.dumps({"version": 1, "fields": fields})})
    expect(page.locator(".pays")).to_have_text(["$7", "$3"])
    still_has(page, {"Amount, for Most wins": "7 parts", "Gift, if any, for Most wins": "Pie"})


def test_a_full_browser_still_starts_the_night(room):
    page = room.device(LAPTOP, "/")
    page.evaluate("""() => {
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try { for (let n = 0; ; n++) localStorage.setItem(`${size}/${n}`, "x".repeat(size)); } catch {}
      }
    }""")
    fill_in(page, {NAMES: "Ann, Bea"})
    assert page.evaluate("localStorage.getItem('draft/start/')") is None
    assert names_in(lets_play(room, page)) == ["Ann", "Bea"]


def test_a_nights_rules_page_keeps_her_changes_until_she_uses_or_leaves_them(room):
    night = room.server.open()
    page = room.device(LAPTOP, f"/{night.code}/host#key={night.key}")
    page.wait_for_url("**/host")

    def open_the_rules(sets):
        page.goto(f"/{night.code}/rules")
        unfold(page)
        still_has(page, {"How many sets?": sets})

    open_the_rules("4")
    fill_in(page, {"How many sets?": "2"})
    open_the_rules("2")
    sees(page, "They are not in use yet.")
    follow(page, "Leave them as they were")
    page.wait_for_url("**/host")
    open_the_rules("4")
    fill_in(page, {"How many sets?": "3"})
    tap(page, "Use these rules")
    page.wait_for_url("**/host")
    night.send("set_rules", change_rules={"sets": 5})
    page.go_back()
    still_has(page, {"How many sets?": "5"})


def test_the_club_forms_keep_what_she_typed(room):
    typed = {"What is the club called?": "Dice Divas", "Who are its members?": "Ann\nBea", "Time": "18:30"}
    page = room.device(LAPTOP, "/club")
    fill_in(page, typed)
    page.get_by_label("Day").select_option("Friday")
    page.reload()
    still_has(page, typed)
    tap(page, "Start the club")
    sees(page, "Friday")

    tap(page, "Settings", "House rules and buy-in")
    unfold(page)
    fill_in(page, {"Buy-in for each": "8"})
    tap(page, "Close", "House rules and buy-in")
    still_has(page, {"Buy-in for each": "8"})
    tap(page, "Undo these changes")
    still_has(page, {"Buy-in for each": ""})
    page.goto("/club")
    still_has(page, {"What is the club called?": "", "Who are its members?": ""})


def test_looking_at_a_preset_does_not_lose_her_own_rules(room):
    page = room.device(LAPTOP, "/")
    own = {"Which numbers make a set?": "twos to sixes", "Amount, for Most wins": "the rest"}
    unfold(page)
    fill_in(page, own)
    expect(page.get_by_text("Another prize takes the rest.")).to_have_count(5)
    for preset in ("Big fundraiser", "Quick party"):
        page.get_by_label("Which rules?").select_option(label=preset)
    page.reload()
    page.get_by_label("Which rules?").select_option(label="Our own rules")
    unfold(page)
    still_has(page, own)
    expect(page.get_by_text("4 sets of 5 rounds").first).to_be_visible()
