"""The host's one menu."""

from playwright.sync_api import expect

from tests.support.chromium import SMALL_PHONE
from tests.support.devices import check_anyone_can_use, dialog, sees, tap, use_tool
from tests.support.server import until


def tools_offered(host):
    tap(host, "Menu")
    expect(dialog(host).get_by_role("heading", name="Menu")).to_be_visible()
    names = dialog(host).locator(".tools .button").all_inner_texts()
    tap(dialog(host), "Close")
    return set(names)


def test_the_screen_has_the_tables_the_next_move_and_one_menu(room):
    host = room.host(room.server.open().seated(), SMALL_PHONE)
    others = host.locator("#app :is(a, button):not(.table-card *, .next-bar *, .standings *)")
    expect(others).to_have_text(["Menu"])
    expect(others).to_be_in_viewport(ratio=1)
    tap(host, "Menu")
    for name in ("Players", "Correct a score"):
        expect(dialog(host).get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    check_anyone_can_use(host)


def test_it_offers_only_what_can_work_now(room):
    night = room.server.open(rules={"prize_tie": "split"})
    host = room.host(night)
    in_the_lobby = tools_offered(host)
    use_tool(host, "Seat in list order")
    sees(host, "Round 1 of 24")
    in_play = tools_offered(host)
    night.play_round()
    night.send("finish", round=2)
    sees(host, "The prizes")
    at_the_end = tools_offered(host)

    assert in_the_lobby - in_play == {"Seat in list order"}
    assert in_play - in_the_lobby >= {"Correct a score", "Move the fuzzy die", "Finish early"}
    assert in_play - at_the_end == {
        "Finish early",
        "Results so far",
        "Add a door desk",
        "Test the bell",
        "Seating plan",
    }
    assert at_the_end - in_play == {"Results"}


def test_virtual_dice_have_no_paper_and_no_corrections(room):
    offered = tools_offered(room.host(room.server.open(play="virtual").seated()))
    assert offered >= {"Score book", "Are the dice fair?"}
    assert not offered & {"Print", "Type in score sheets", "Correct a score"}


def test_it_can_be_reached_while_the_wi_fi_is_down(room):
    night = room.server.open().seated()
    host = room.host(night, SMALL_PHONE)
    sees(host, "Round 1 of 24")
    host.context.set_offline(True)
    sees(host, "No connection")
    use_tool(host, "Finish early", "Go to the prizes")
    host.context.set_offline(False)
    until(lambda: night.view()["phase"] in ("prizes", "over"))


def test_a_link_in_it_is_followed_and_closes_it(room):
    host = room.host(room.server.open().seated())
    with host.expect_download():
        use_tool(host, "Save this night as a file")
    expect(dialog(host)).to_be_hidden()
    use_tool(host, "How to play")
    sees(host, "pass the dice")
