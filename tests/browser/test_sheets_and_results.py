"""Looking scores up, and passing them on."""

from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.support.chromium import HOST_NAME, LAPTOP, SMALL_PHONE
from tests.support.devices import check_anyone_can_use, dialog, sees, tap, use_tool


def totals(page):
    return expect(dialog(page).get_by_role("definition"))


def test_the_host_opens_any_guests_sheet_and_it_stays_live(room):
    night = room.server.open(hide_standings=True).seated()
    night.play_round()
    host = room.host(night, SMALL_PHONE)
    use_tool(host, "A guest’s score sheet", "Ann")
    totals(host).to_have_text(["1", "0", "0"])
    check_anyone_can_use(host)
    seat = night.view()["tables"][0]["seats"].index(night.player("Ann")["id"])
    night.send("mark", round=2, table=1, seat=seat, mark="bunco")  # it rings the bell, and wins the round
    totals(host).to_have_text(["2", "0", "1"])
    expect(dialog(host).get_by_role("cell", name="1 bunco")).to_be_visible()

    tap(host, "Close")
    host.get_by_text("Standings (hidden from guests)").click()
    tap(host, "Bea’s score sheet")
    totals(host).to_have_text(["0", "1", "0"])


def test_a_sheet_that_could_not_be_fetched_says_so_and_then_comes(room):
    host = room.host(room.server.open().seated())
    host.route("**/*?player=*", lambda route: route.abort())
    tap(host, "Ann’s score sheet")
    sees(dialog(host), "Bunco cannot be reached")
    host.unroute("**/*?player=*")
    totals(host).to_have_text(["0", "0", "0"])
    expect(dialog(host).get_by_role("status")).to_be_empty()


def test_a_guests_standings_follow_the_other_tables(room):
    night = room.server.open().seated()
    night.send("start", round=1)
    ann = room.phone(night, "Ann")
    tap(ann, "Standings")
    kay = dialog(ann).get_by_role("row", name="Kay").get_by_role("cell")
    expect(kay).to_have_text(["0", "0", "0"])
    night.send("result", round=1, table=3, winner=0)
    expect(kay).to_have_text(["1", "0", "0"])


def open_results(room, size=SMALL_PHONE, host_name=HOST_NAME, before=""):
    """Returns the host's page at the end of a night, with the results open, and their text."""
    night = room.server.open(rules={"prize_tie": "split"}).seated()
    night.play_round()
    night.send("finish", round=2)
    host = room.device(size, "about:blank", host_name)
    host.add_init_script(before)
    host.goto(f"/{night.code}/host#key={night.key}")
    expect(host.get_by_role("button", name="Copy or share the results")).to_be_in_viewport(ratio=1)
    tap(host, "Copy or share the results")
    return host, night.request("GET", "/results.txt").text


def pasted(page):
    page.goto("/")
    box = page.get_by_label("Who’s playing?")
    box.press("Control+V")
    return expect(box)


def test_over_plain_http_copy_works_and_share_offers_a_text_or_an_email(room):
    host, summary = open_results(room)
    assert host.evaluate("[navigator.clipboard, navigator.share]") == [None, None]
    tap(host, "Share")
    for name, scheme in (("By text message", "sms:"), ("By email", "mailto:")):
        address = host.get_by_role("link", name=name).get_attribute("href")
        assert address.startswith(scheme)
        assert unquote(address.partition("body=")[2]) == summary
    check_anyone_can_use(host)
    tap(host, "Copy")
    sees(host, "Copied.")
    pasted(host).to_have_value(summary)


def test_a_computer_copies_by_the_clipboard_and_is_offered_no_text_message(room):
    host, summary = open_results(room, LAPTOP, "localhost", before="document.execCommand = () => false")
    host.context.grant_permissions(["clipboard-write"])  # Chrome does so itself, but not its headless shell
    tap(host, "Share")
    expect(host.get_by_role("link", name="By ")).to_have_text(["By email"])
    tap(host, "Copy")
    sees(host, "Copied.")
    pasted(host).to_have_value(summary)


def test_share_uses_the_devices_own_way_where_there_is_one(room):
    host, summary = open_results(
        room, before="navigator.share = async ({ text }) => { window.shared = text; }"
    )
    tap(host, "Share")
    assert host.evaluate("window.shared") == summary
    expect(host.get_by_role("link", name="By email")).to_have_count(0)


def test_a_copy_that_failed_is_not_said_to_have_worked(room):
    host, summary = open_results(room, before="document.execCommand = () => false")
    tap(host, "Copy")
    sees(host, "copy them yourself")
    host.keyboard.press("Control+C")
    pasted(host).to_have_value(summary)


def test_three_who_played_for_themselves_type_their_sheets_in(room):
    night = room.server.open(["Ann", "Bea", "Cat"], rules={"preset": "solo"})
    host = room.host(night, SMALL_PHONE)
    host.goto(f"/{night.code}/sheets")
    tap(host, "Type the sheets in")
    host.get_by_label("Whose sheet?").click()
    host.keyboard.type("ann\n3\n3\n1\n80\nbea\n2\n4\n0\n61\ncat\n2\n4\n0\n44\n")
    sees(host, "The sheets claim 7 wins in all where there should be 6")
    check_anyone_can_use(host)
    host.keyboard.type("cat\n1\n5\n0\n44\n")
    expect(host.get_by_text("These do not add up")).to_be_hidden()
    tap(host, "On to the prizes")
    sees(host, "See the prizes")
    assert [prize["winners"] for prize in night.view()["prizes"]] == [["p1"], ["p2"], ["p3"]]


@pytest.mark.slow
def test_a_surname_and_enter_never_give_a_sheet_to_a_no_show(room):
    night = room.server.open(["Ada Lund", "Pat Lund", "Bea", "Cat", "Dot"], check_in=True)
    for player in ("p2", "p3", "p4", "p5"):
        night.send("edit_player", player=player, arrived=True)
    night.send("use_paper", first_round=1, last_round=6)
    host = room.device(SMALL_PHONE, f"/{night.code}/sheets#key={night.key}")
    host.get_by_label("Whose sheet?").click()
    host.keyboard.type("lund\n")
    expect(host.get_by_role("heading", name="Pat Lund")).to_be_visible()
    sees(host, "Also matching: Ada Lund (not checked in).")
    host.keyboard.type("4\n2\n0\nada\n")
    sees(host, "No sheet is expected from Ada Lund.")
    tap(host, "Ada Lund (not checked in)")
    expect(host.get_by_role("heading", name="Ada Lund")).to_be_visible()
