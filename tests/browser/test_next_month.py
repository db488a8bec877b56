"""The same people again, a club of them, and saved rules."""

from playwright.sync_api import expect

from tests.support.chromium import SMALL_PHONE
from tests.support.devices import check_anyone_can_use, dialog, sees, tap
from tests.support.forms import fill_in, follow, lets_play, names_in, unfold
from tests.support.party import TWELVE
from tests.support.server import until

ONE_ROUND = {"targets": [1], "sets": 1, "goal": 23, "prizes": [{"kind": "draw"}]}


def hosting(room, night):
    page = room.device(SMALL_PHONE, f"/{night.code}/host#key={night.key}")
    page.wait_for_url("**/host")
    return page


def finished(night):
    night.seated().play_round()
    return night


def test_next_month_no_name_is_typed_twice(room):
    odd_names = ["Mary and Jo", "Lee, Pat", "<b>No</b>"]
    players = [*odd_names, {"name": "Dot", "paid": False}, *TWELVE[4:]]
    settings = {"buy_in_cents": 750, "charity_percent": 10, "hide_standings": True, "play": "typed"}
    last = room.server.open(players, rules=ONE_ROUND, **settings)
    last.send("add_player", name="Zoe", replaces="p5")
    page = hosting(room, finished(last))
    expect(page.get_by_role("link", name="Same people again")).to_be_in_viewport()
    check_anyone_can_use(page)

    page.goto("/")
    page.get_by_label("Who’s playing?").fill("Yara")
    follow(page, "Same people again")
    sees(page, "13 players at 4 tables")
    sees(page, "$7.50 buy-in, with 10% for the charity. Real dice on a video call")
    expect(page.get_by_label("Zoe (was an alternate)")).not_to_be_checked()
    page.get_by_label("Lou").uncheck()
    page.get_by_label("Anyone else?").fill("Yara\nkay")
    sees(page, "Ticked already, so counted once: kay.")
    page.reload()
    sees(page, "12 players at 3 tables")
    check_anyone_can_use(page)

    night = lets_play(room, page)
    assert names_in(night) == [*odd_names, "Dot", *TWELVE[4:11], "Yara"]
    view = night.view()
    assert (view["rules"], view["play"], view["hide_standings"]) == (last.view()["rules"], "typed", True)
    assert (view["pot"]["buy_in_cents"], view["pot"]["cents"]) == (750, 12 * 675)
    page.goto("/")
    expect(page.get_by_label("Who’s playing?")).to_have_value("")


def test_the_same_computer_players_come_again(room):
    last = room.server.open(["Ann", "Bea"], play="virtual", computer_players=2, pace_ms=300)
    page = hosting(room, last)
    page.goto("/nights")
    follow(page, "Same people again")
    night = lets_play(room, page)
    assert (names_in(night), night.view()["virtual"]["pace_ms"]) == (
        ["Ann", "Bea", "Ada Bot", "Bess Bot"],
        300,
    )


def test_a_night_becomes_a_club_that_counts_it(room):
    night = room.server.open(rules=ONE_ROUND, buy_in_cents=500, charity_percent=10)
    night.send("add_player", name="Zoe", replaces="p1")
    page = hosting(room, finished(night))
    follow(page, "Make a club of this night")
    sees(page, "That night will count in its season.")
    page.get_by_label("What is the club called?").fill("Dice Divas")
    check_anyone_can_use(page)
    tap(page, "Start the club", "Money")
    sees(page, "$60 taken, $54 in prizes, $6 to charity, $0 to the kitty.")
    club = page.evaluate("fetch(location.pathname.replace('club', 'api/clubs')).then((r) => r.json())")
    assert {m["name"]: m["kind"] for m in club["members"]} == dict.fromkeys(TWELVE, "member") | {
        "Zoe": "alternate"
    }
    assert len(club["season"]["standings"]) == 12

    page.goto(f"/{night.code}/host")
    expect(page.get_by_role("link", name="Go to Dice Divas")).to_be_visible()
    expect(page.get_by_role("link", name="Make a club")).to_be_hidden()


def test_saved_rules_keep_the_money_and_the_dice_and_saving_again_makes_no_second_set(room):
    page = room.device(SMALL_PHONE, "/")
    unfold(page)
    fill_in(page, {"A name for these rules": "A free night", "How many sets?": "1"})
    tap(page, "Save")
    sees(page, "will offer “A free night”")
    fill_in(page, {"A name for these rules": "Fridays", "Buy-in for each": "5", "Percent of that": "10"})
    page.get_by_label("No dice: Bunco rolls").check()
    tap(page, "Save")
    sees(page, "will offer “Fridays”")

    page.reload()
    sees(page, "$5 buy-in, with 10% for the charity. No dice")
    unfold(page)
    fill_in(page, {"How many sets?": "2"})
    sees(page, "Saving replaces “Fridays”.")
    tap(page, "Save")
    sees(page, "will offer “Fridays”")
    fill_in(page, {"A name for these rules": " FRIDAYS"})
    tap(page, "Save")
    sees(page, "will offer “FRIDAYS”")
    picker = page.get_by_label("Which rules?")
    expect(picker.locator("option").first).to_have_text("FRIDAYS")
    assert picker.locator("option").all_inner_texts()[:3] == ["FRIDAYS", "A free night", "Classic"]

    picker.select_option("A free night")
    expect(page.get_by_label("Buy-in for each")).to_have_value("")
    picker.select_option("FRIDAYS")
    picker.select_option("Quick party")
    view = lets_play(room, page).view()
    assert (view["play"], view["pot"]["buy_in_cents"], view["rules"]["tie"]) == ("virtual", 500, "high_die")


def test_the_rules_page_changes_only_what_she_changed(room):
    night = room.server.open(rules={"goal": 23}, buy_in_cents=500)
    page = hosting(room, night)
    page.goto(f"/{night.code}/rules")
    unfold(page)
    night.send("set_rules", change_rules={"wipeout": True}, buy_in_cents=700)
    fill_in(page, {"How many sets?": "2"})
    tap(page, "Use these rules")
    page.wait_for_url("**/host")
    view = night.view()
    rules = view["rules"]
    assert (rules["sets"], rules["goal"], rules["wipeout"], view["pot"]["buy_in_cents"]) == (2, 23, True, 700)


def test_rules_saved_with_no_buy_in_do_not_empty_tonights_pot(room):
    night = room.server.open(buy_in_cents=500)
    page = hosting(room, night)
    page.evaluate(
        """fetch("/api/setup/saved-rules", {method: "POST", headers: {"Content-Type": "application/json"},
        body: JSON.stringify({name: "Short", rules: {sets: 1}, play: "virtual"})})"""
    )
    page.goto(f"/{night.code}/rules")
    page.get_by_label("Which rules?").select_option("Short")
    tap(page, "Use these rules")
    page.wait_for_url("**/host")
    view = night.view()
    assert (view["rules"]["sets"], view["pot"]["buy_in_cents"], view["play"]) == (1, 500, "tally")


def test_she_changes_the_kind_of_dice_in_the_lobby(room):
    night = room.server.open(TWELVE[:4])
    page = hosting(room, night)
    ann = room.phone(night, "Ann")
    tap(page, "Change the kind of dice", "No dice: Bunco rolls for us", "Add a computer player")
    sees(page, "Ada Bot")
    tap(page, "Change the kind of dice")
    sees(dialog(page), "Real dice will take 1 computer player off the list.")
    check_anyone_can_use(page)
    tap(page, "Real dice on a video call: we enter each roll")
    until(lambda: night.view()["play"] == "typed")
    assert names_in(night) == TWELVE[:4]
    night.seated()
    expect(ann.locator(".typed")).to_be_visible()
    expect(page.get_by_role("button", name="Change the kind of dice")).to_be_hidden()
