import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import LAPTOP, SMALL_PHONE
from tests.support.devices import check_anyone_can_use, sees, tap, use_tool
from tests.support.server import Client, until

pytestmark = pytest.mark.slow

FOUR = ["Ann", "Bea", "Cat", "Dot"]
# Finding it by role would work out the name of everything on five screens, many times a second.
TAP_A_MOVE = """() => [...document.querySelectorAll("button:enabled:not([aria-disabled=true])")].find(
  (button) => /^(Roll|Start round \\d|Next round|On to the prizes)$/.test(button.innerText.trim()),
)?.click()"""


def play_until(happened, phones):
    """Everyone taps whatever her phone offers."""

    def tap_around():
        for phone in phones:
            phone.evaluate(TAP_A_MOVE)
        return happened()

    until(tap_around, seconds=180)


def rolls_by(night, name):
    pages = [night.request("GET", f"/rounds/{n + 1}").json() for n in range(night.view()["round"])]
    return sum(
        entry["by"] == name for page in pages for table in page["tables"] for entry in table["entries"]
    )


def test_four_players_and_computers_finish_a_night_through_a_drop_out_and_a_restart(own_room):
    server = own_room.server
    rules = {"sets": 1, "targets": [1, 2, 3], "bunco_rings": False, "bunco_points": 5, "goal": 15}
    night = server.open(FOUR, play="virtual", computer_players=7, pace_ms=50, idle_seconds=0, rules=rules)
    ann, *others = phones = [own_room.phone(night, name, SMALL_PHONE) for name in FOUR]
    host, tv = own_room.host(night), own_room.tv(night)
    use_tool(host, "Seat in list order", "Start round 1")
    sees(ann, "Your turn!")
    expect(ann).to_have_title(re.compile("^Your turn!"))
    sees(others[0], "Ann is rolling.")
    tap(ann, "Roll")
    dice = until(lambda: night.view()["tables"][0]["last_roll"])
    for screen in (*phones, tv):
        expect(screen.get_by_role("img", name=f"Dice showing {str(dice)[1:-1]}").first).to_be_visible()
    tap(others[0], "Hooray")
    expect(ann.get_by_role("img", name="Hooray")).to_be_visible()
    for screen in (ann, others[0], host, tv):
        check_anyone_can_use(screen)

    tap(host, "Pause")
    sees(ann, "The host has paused the night.")
    tap(host, "Resume")
    until(lambda: not night.view()["paused"])

    # Ann's phone dies, and the app rolls for her.
    ann.goto("about:blank")
    night.send("set_rules", idle_seconds=3)
    play_until(lambda: night.player("Ann")["away"], [*others, host])
    night.send("set_rules", idle_seconds=0)
    ann.goto(f"/{night.code}")
    until(lambda: not night.player("Ann")["away"])

    play_until(lambda: (view := night.view())["round"] > 1 and view["phase"] == "playing", [*phones, host])
    server.kill()
    sees(ann, "No connection")
    server.start()
    play_until(lambda: night.view()["phase"] == "over", [*phones, host])

    assert all(night.player(name)["wins"] + night.player(name)["losses"] == 3 for name in FOUR)
    assert min(rolls_by(night, name) for name in FOUR) > 1
    ann.get_by_role("link", name="Are the dice fair?").click()
    sees(ann, night.view()["virtual"]["seeds"][0]["seed"])
    check_anyone_can_use(ann)


def test_a_tied_prize_is_rolled_for_on_the_players_own_screens(room):
    rules = {"sets": 1, "targets": [1], "goal": 1, "prizes": [{"kind": "even_split"}]}
    night = room.server.open(FOUR[:2], play="virtual", pace_ms=0, idle_seconds=0, rules=rules).seated()
    phones = [room.phone(night, name) for name in FOUR[:2]]
    play_until(lambda: night.view()["phase"] == "scored", phones)
    night.send("next", round=1)
    for screen in (*phones, room.tv(night), room.host(night)):
        sees(screen, "Roll-off: Fifty-fifty")
        check_anyone_can_use(screen)
    play_until(lambda: night.view()["phase"] == "over", phones)
    sees(phones[0], "after a roll-off")


def test_try_a_night_is_one_click_and_teaches_the_game(room):
    page = room.device(LAPTOP, "/")
    tap(page, "Try a night")
    sees(page, "is your partner")
    night = Client(room.server, page.url.rpartition("/")[2])
    assert sum(player["computer"] for player in night.view()["players"]) == 11
    tap(page, "Start round 1")
    sees(page, "You want ones")
    check_anyone_can_use(page)


def test_the_start_page_opens_a_virtual_night_with_a_link_to_send(room):
    page = room.device(SMALL_PHONE, "/")
    page.get_by_label("Who’s playing?").fill("Ann\nBea")
    page.get_by_text("On a video call, or no dice?").click()
    page.get_by_label("No dice").check()
    page.get_by_label("Computer players to add").fill("2")
    tap(page, "Let’s play", "Add a computer player")
    sees(page, "5 players")
    expect(page.get_by_label("The link to join")).to_have_value(page.url.removesuffix("/host"))


def test_a_typed_roll_takes_three_taps_and_a_miss_one(room):
    night = room.server.open(play="typed").seated()
    ann, bea = room.phone(night, "Ann", SMALL_PHONE), room.phone(night, "Bea")
    tap(ann, "Die showing 1", "Die showing 5", "Die showing 1")
    sees(bea, "Ann: 2 points")
    tap(ann, "Miss: pass the dice")
    sees(bea, "Your turn!")
    check_anyone_can_use(ann)
