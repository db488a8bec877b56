import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import LAPTOP, SMALL_PHONE
from tests.support.devices import (
    THREE_TABLES,
    check_anyone_can_use,
    dialog,
    menu_item,
    scores,
    sees,
    table_card,
    tap,
    use_tool,
)
from tests.support.party import TWELVE
from tests.support.server import Client, until


@pytest.mark.slow
def test_a_night_from_the_start_page_to_the_prizes(room):
    host = room.device(LAPTOP, "/")
    assert host.evaluate("isSecureContext") is False
    host.get_by_label("Who’s playing?").fill("\n".join(TWELVE))
    sees(host, "12 players at 3 tables")
    host.get_by_text("Buy-in and prizes").click()
    host.get_by_label("Buy-in for each player").fill("5")
    tap(host, "Let’s play")
    host.wait_for_url("**/host")
    night = Client(room.server, host.url.split("/")[-2])

    tv, ann, eve = room.tv(night), room.phone(night, "Ann"), room.phone(night, "Eve", SMALL_PHONE)
    sees(host, "12 players, 2 on a phone")

    def check_every_screen():
        for screen in (host, tv, ann, eve):
            check_anyone_can_use(screen)

    check_every_screen()
    use_tool(host, "Seat in list order")
    expect(eve.get_by_role("heading", level=1)).to_have_text("Rolling ones. Middle table, with Gail.")
    check_every_screen()

    # Round 1 is kept on phones, and Eve's loses the Wi-Fi.
    tap(ann, "Keep score for this table")
    tap(eve, "Keep score for this table", "+2 for Eve & Gail")
    scores(eve).to_have_text(["2", "0"])
    eve.context.set_offline(True)
    tap(eve, *["+1 for Fay & Hope"] * 10, "+5 for Eve & Gail", re.compile("^Undo"))
    sees(eve, "12 taps waiting, and safe. Keep playing.")
    sees(eve, "+10 = 10")
    check_anyone_can_use(eve)
    assert night.view()["tables"][1]["points"] == [2, 0]
    eve.context.set_offline(False)
    scores(eve).to_have_text(["2", "10"])

    tap(ann, "Bunco!", "Cat")
    for screen in (tv, host, ann, eve):
        sees(screen.locator(".fanfare"), "The bell!")
    sees(tv, "Cat has the fuzzy die")
    check_every_screen()
    tap(eve, "Done rolling")
    sees(host, "Waiting for Losing table")
    tap(host, "Ida and Kay won")
    sees(tv, "Every table is in")
    check_every_screen()
    assert night.view()["tables"][1]["points"] == [2, 10]
    tap(ann, "Next round")
    expect(eve.get_by_role("heading", level=1)).to_contain_text("Rolling twos. Losing table")

    for round in range(2, 25):
        sees(host, f"Round {round} of 24")
        if round == 13:
            sees(tv, "Time for dessert!")
        for number, name in enumerate(THREE_TABLES):
            table_card(host, name).locator(".team").nth((round + number) % 2).click()
        tap(host, "Next round" if round < 24 else "On to the prizes")

    sees(tv, "The prizes")
    check_every_screen()
    while (view := night.view())["phase"] == "prizes":
        host.locator(".prize.tied .pairs button").first.click()
        until(lambda: night.view()["seq"] > view["seq"])
    sees(host, "The pot is $60.")
    expect(tv.locator(".prize.face-up")).to_have_count(6, timeout=40_000)
    expect(tv.locator(".prize").first).to_contain_text("Most buncosCat1 bunco$20")
    assert all(player["wins"] + player["losses"] == 24 for player in view["players"])
    expect(eve.locator(".sheet .win")).to_have_count(night.player("Eve")["wins"])
    check_every_screen()


def test_with_one_small_phone_a_round_is_a_tap_a_table_two_a_bunco_and_one_to_move_on(room):
    night = room.server.open().seated()
    host = room.host(night, SMALL_PHONE)
    for name in THREE_TABLES:
        expect(table_card(host, name)).to_be_in_viewport(ratio=1)
    tap(host, "Bunco! Middle table", "Hope")
    tap(host, "Ann and Cat won", re.compile("^Fay and Hope won"), "Ida and Kay won")
    tap(host, "Next round")
    sees(host, "Round 2 of 24")
    assert (night.player("Hope")["buncos"], night.player("Hope")["wins"]) == (1, 1)
    check_anyone_can_use(host)


def test_after_a_restart_screens_carry_on_and_the_host_finds_her_night(own_room):
    night = own_room.server.open().seated()
    host, eve = own_room.host(night), own_room.phone(night, "Eve")
    tap(eve, "Keep score for this table")
    own_room.server.kill()
    tap(eve, "+5 for Eve & Gail")
    sees(eve, "1 tap waiting")
    own_room.server.start()
    scores(eve).to_have_text(["5", "0"])
    expect(table_card(host, "Middle table").locator(".score")).to_have_text(["5", "0"])
    host.goto("/")
    host.get_by_role("link", name="12 players, round 1 of 24").click()
    expect(menu_item(host, "Correct a score")).to_be_visible()


def test_the_pages_and_dialogs_off_the_main_path_can_be_used_by_anyone(room):
    night = room.server.open().seated()
    night.send("mark", round=1, table=2, seat=0, mark="bunco")
    host = room.host(night, SMALL_PHONE)
    for taps in (
        ["Players"],
        ["Players", re.compile("^Ann$")],
        ["Correct a score"],
        ["Correct a score", "Correct Middle table"],
        ["Add a co-host"],
        ["Join with a phone"],
        ["Finish early"],
    ):
        use_tool(host, *taps)
        dialog(host).get_by_role("button", name="Close").click(trial=True)
        check_anyone_can_use(host)
        tap(dialog(host), "Close")
    for path in ("", "/table/2", "/how-to-play", "/rules", "X"):
        host.goto(f"/{night.code}{path}")
        expect(host.locator(".masthead, .pad")).to_be_visible()
        check_anyone_can_use(host)


def test_a_name_that_looks_like_markup_stays_text(room):
    name = "<img src=x onerror=alert(1)>"
    night = room.server.open([name, "</script>"]).seated()
    sees(room.phone(night, name), f"{name}’s score sheet")
    sees(room.tv(night), "</script>")


def test_screens_keep_asking_when_websockets_are_blocked_or_a_request_is_lost(room):
    night = room.server.open().seated()
    tv = room.tv(night)
    tv.route_web_socket("**/live*", lambda socket: socket.close())
    tv.reload()
    sees(tv, "Find your seat")
    night.play_round()
    sees(tv, "Rolling twos")

    phone = room.device(SMALL_PHONE, "about:blank")
    phone.clock.install()
    phone.route("**/guests", lambda route: route.abort())
    phone.goto(f"/{night.code}")
    sees(phone, "Bunco cannot be reached")
    phone.unroute("**/guests")
    phone.clock.fast_forward(4000)
    sees(phone, "Ann")
    expect(phone.get_by_role("alert")).to_be_empty()

    # A refusal is not the list's to clear.
    night.as_player("Ann")
    tap(phone, re.compile("^Ann"))
    sees(phone, "Ann has joined")
    expect(phone.get_by_role("alert")).not_to_be_empty()
