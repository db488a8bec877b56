import re

from playwright.sync_api import expect

from tests.support.chromium import LAPTOP, PHONE, SMALL_PHONE
from tests.support.devices import (
    THIS_ROUND,
    check_anyone_can_use,
    dialog,
    scores,
    sees,
    table_card,
    tap,
    use_tool,
)
from tests.support.server import until


def type_name(page, name, button):
    dialog(page).get_by_label("Name").fill(name)
    tap(dialog(page), button)


def test_guests_come_and_go_and_sit_the_wrong_way_round(room):
    night = room.server.open().seated()
    host = room.host(night, PHONE)
    use_tool(host, "Players", "Ann", "Correct the name")
    type_name(host, "Anne", "Save")
    use_tool(host, "Players", "Bea", "An alternate takes her place")
    type_name(host, "Zoe", "Add her")
    tap(host, THIS_ROUND)
    use_tool(host, "Players", "Cat", "She swapped seats with…", "Lou Losing table")
    use_tool(host, "Players", "Dot", "She is leaving", THIS_ROUND)
    expect(table_card(host, "Head table").locator(".names")).to_have_text(["Anne and Lou", "Zoe and Ghost"])
    for name in ("Twelfth", "Thirteenth"):
        use_tool(host, "Players", "Add a latecomer")
        type_name(host, name, "Add her")
        tap(host, THIS_ROUND)
    expect(table_card(host, "Table 4")).to_contain_text("Thirteenth")


def test_a_bunco_is_moved_to_the_right_person_three_rounds_later(room):
    night = room.server.open().seated()
    night.send("mark", round=1, table=2, seat=0, mark="bunco")
    for _ in range(3):
        night.play_round()
    host, kay = room.host(night), room.phone(night, "Kay")
    use_tool(host, "Correct a score")
    host.get_by_label("Which round?").select_option("Round 1")
    sees(dialog(host), "Rolling ones")
    tap(host, "Correct Middle table", "One less bunco for Eve", "One more bunco for Gail", "Save the result")
    sees(host, "Gail has the fuzzy die")

    tap(kay, "Score book")
    kay.get_by_label("Which round?").select_option("Round 1")
    expect(table_card(kay, "Middle table, round 1").get_by_role("listitem")).to_have_text(
        [
            "Bunco for Eve, entered by the host",
            "Win for Eve & Gail, entered by the host",
            re.compile("Bunco for Gail.*Correction"),
        ]
    )


def test_a_false_bunco_is_undone_and_the_other_tables_play_on(room):
    night = room.server.open().seated()
    ann, eve = room.phone(night, "Ann"), room.phone(night, "Eve")
    tap(ann, "Keep score for this table", "Bunco!", "Bea")
    tap(eve, "Keep score for this table", "+2 for Eve & Gail")
    sees(eve, "At the bell")
    tap(ann, "Undo Bunco for Bea")
    sees(eve, "No bell: play on")
    scores(eve).to_have_text(["2", "0"])
    scores(ann).to_have_text(["0", "0"])


def test_next_and_finish_pressed_by_mistake(room):
    night = room.server.open().seated()
    night.play_round()
    host = room.host(night, SMALL_PHONE)
    use_tool(host, "Finish early", "Go to the prizes", "Back to round 2")
    sees(host, "Back to round 1")
    way_back = host.get_by_text("Need to go back a round?")
    tap(host, "Menu")
    expect(way_back).to_be_hidden()

    night.as_table(2).send("tally", round=2, table=2, team=0, points=1)
    way_back.click()
    sees(host, "undo every tap made in round 2")
    check_anyone_can_use(host)
    tap(host, "Close", "More Middle table", re.compile("^Undo: "), "Back to round 1")
    sees(host, "Round 1 of 24")
    assert night.view()["phase"] == "scored"


def test_two_phones_undo_the_same_mistake_and_one_entry_goes(room):
    night = room.server.open().seated()
    eve, fay = room.phone(night, "Eve"), room.phone(night, "Fay")
    tap(eve, "Keep score for this table", "+1 for Eve & Gail", "+5 for Eve & Gail")
    tap(fay, "Keep score for this table")
    scores(fay).to_have_text(["6", "0"])
    fay.context.set_offline(True)
    tap(fay, "Undo +5 for Eve & Gail")
    tap(eve, "Undo +5 for Eve & Gail")
    scores(eve).to_have_text(["1", "0"])
    fay.context.set_offline(False)
    sees(fay, "already been undone")
    scores(fay).to_have_text(["1", "0"])


def test_a_phone_returns_too_late_and_the_host_counts_its_taps(room):
    night = room.server.open().seated()
    host, eve = room.host(night), room.phone(night, "Eve")
    tap(eve, "Keep score for this table")
    eve.context.set_offline(True)
    tap(eve, "Bunco!", "Eve")
    night.play_round()
    eve.context.set_offline(False)
    sees(eve, "That was for round 1")
    sees(eve, "The host can still count anything that is missing.")
    sees(host, "1 tap from Eve came too late for round 1, Middle table")
    check_anyone_can_use(eve)
    check_anyone_can_use(host)
    tap(host, "Count it")
    until(lambda: night.player("Eve")["buncos"] == 1)


def test_a_late_tap_that_she_undid_is_not_said_to_be_with_the_host(room):
    night = room.server.open().seated()
    eve = room.phone(night, "Eve")
    tap(eve, "Keep score for this table")
    eve.context.set_offline(True)
    tap(eve, "+5 for Eve & Gail", "Undo +5 for Eve & Gail")
    night.play_round()
    with eve.expect_response(lambda answer: "report_late" in (answer.request.post_data or "")) as report:
        eve.context.set_offline(False)
    assert report.value.ok
    sees(eve, "That was for round 1")
    expect(eve.get_by_text("The host can still count")).to_be_hidden()
    assert night.view(screen="host")["late"] == []


def test_a_queue_stored_before_refusals_had_codes_is_sent(room):
    night = room.server.open().seated()
    eve = room.phone(night, "Eve")
    night.play_round()
    table = next(t["number"] for t in night.view()["tables"] if night.player("Eve")["id"] in t["seats"])
    tally = {"type": "tally", "team": 0}
    refused = {
        "action": {**tally, "id": "refused", "round": 1, "table": 2, "points": 5},
        "text": "+5 for Eve & Gail",
        "at": 1,
        "refusal": {"status": 409, "why": "That was for round 1, and this is round 2."},
    }
    unsent = {"action": {**tally, "id": "unsent", "round": 2, "table": table, "points": 1}, "at": 2}
    for stored in (refused, unsent):
        name = f"{night.path}/{stored['action']['id']}"
        eve.evaluate("([name, tap]) => localStorage.setItem(name, JSON.stringify(tap))", [name, stored])
    eve.reload()
    [late] = until(lambda: night.view(screen="host")["late"])
    assert late["taps"] == ["+5 for Eve & Gail"]
    assert night.view()["tables"][table - 1]["points"] == [1, 0]


def test_when_the_hosts_phone_dies_a_co_host_or_the_laptop_takes_over(room):
    night = room.server.open()
    phone = room.host(night, PHONE)
    use_tool(phone, "Add a co-host")
    link = phone.get_by_label("Or send this link").input_value()
    phone.close()

    co_host = room.device(PHONE, link)
    tap(co_host, "Draw for seats")
    assert "key" not in co_host.url
    laptop = room.device(LAPTOP, f"/{night.code}/host", host="localhost")
    tap(laptop, "Host from this computer", "Start round 1")
    sees(co_host, "Ring the bell")


def test_an_update_does_not_disturb_what_the_host_is_typing(room):
    night = room.server.open().seated()
    host = room.host(night)
    use_tool(host, "Players", "Add a latecomer")
    host.keyboard.type("Mary")
    night.play_round()
    sees(host, "Round 2 of 24")
    host.keyboard.type(" Jo\n")
    tap(host, THIS_ROUND)
    until(lambda: any(player["name"] == "Mary Jo" for player in night.view()["players"]))


def double_tap(page, name):
    button = page.get_by_role("button", name=name, exact=True)
    button.click(trial=True)
    box = button.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, click_count=2, delay=50)


def test_a_double_tap_never_presses_what_appears_under_the_finger(room):
    night = room.server.open().seated()
    eve = room.phone(night, "Eve", SMALL_PHONE)
    tap(eve, "Keep score for this table")
    double_tap(eve, "Bunco!")
    double_tap(eve, "Hope")
    scores(eve).to_have_text(["0", "21"])
    night.send("bell", round=1)
    double_tap(eve, "Done rolling")
    sees(eve, "Fay & Hope won!")
    [table] = night.request("GET", "/rounds/1?table=2").json()["tables"]
    assert [(e["text"], e["undone"]) for e in table["entries"]] == [
        ("Bunco for Hope", False),
        ("Done rolling", False),
    ]


def test_a_slow_double_tap_invents_no_bunco_and_takes_back_only_one_tap(room):
    night = room.server.open().seated()
    host = room.host(night, SMALL_PHONE)
    host.clock.install(time=0)
    tap(host, "Ann and Cat won", "Eve and Gail won", "Ida and Kay won")
    sees(host, "Next round")
    host.clock.pause_at(3600)

    def tap_twice_slowly(button, *, then_shows=None):
        box = button.bounding_box()
        for wait_ms in (600, 2000):
            host.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            if then_shows:  # the page's clock jumps, and would outrun the server's answer
                sees(host, then_shows)
            host.clock.run_for(wait_ms)

    tap_twice_slowly(host.get_by_role("button", name="Bunco! Head table"))
    expect(dialog(host)).to_be_visible()
    host.keyboard.press("Escape")
    tap_twice_slowly(host.get_by_role("button", name="Bunco! Losing table"))
    tap_twice_slowly(dialog(host).get_by_role("button", name="June"))
    sees(host, "June has the fuzzy die")
    winners = [table["winner"] for table in night.view()["tables"]]
    assert (winners, night.player("June")["buncos"]) == ([0, 0, 0], 1)
    assert sum(player["buncos"] for player in night.view()["players"]) == 1

    tap_twice_slowly(host.get_by_role("button", name="Undo"), then_shows="Win for Ida & Kay")
    until(lambda: night.player("June")["buncos"] == 0)
    assert [table["winner"] for table in night.view()["tables"]] == [0, 0, 0]


def test_the_slower_of_two_people_reaching_for_undo_is_told_that_it_is_done(room):
    night = room.server.open().seated()
    eve = room.phone(night, "Eve")
    tap(eve, "Keep score for this table", "+1 for Eve & Gail", "+1 for Eve & Gail")
    scores(eve).to_have_text(["2", "0"])
    night.send("undo", round=1, table=2)
    expect(eve.get_by_role("button", name="Already undone")).to_be_disabled()


def test_the_host_is_asked_before_she_overrules_a_tally_and_back_closes_the_question(room):
    night = room.server.open().seated()
    night.send("tally", round=1, table=2, team=1, points=5)
    host = room.host(night)
    tap(host, re.compile("^Eve and Gail won"))
    sees(host, "has them behind, 0 to 5")
    host.go_back()
    expect(dialog(host)).to_be_hidden()
    tap(host, re.compile("^Eve and Gail won"), "Yes, they won")
    until(lambda: night.player("Eve")["wins"] == 1)
