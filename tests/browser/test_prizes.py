"""Settling ties and handing out an open prize list, on the host's phone, a guest's phone and the TV."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import SMALL_PHONE
from tests.support.devices import check_anyone_can_use, dialog, double_tap, sees, tap, use_tool
from tests.support.party import guests
from tests.support.server import until

pytestmark = pytest.mark.slow

ONE_ROUND = {"sets": 1, "targets": [1]}


def card(page, name):
    return page.locator(".prize").filter(has=page.get_by_role("heading", name=name, exact=True))


def report(night, *tables):
    """Each table's winners by name, and then whoever rolled a bunco there."""
    view = night.view()
    ids = {player["name"]: player["id"] for player in view["players"]}
    for table, (winner, *rollers) in zip(view["tables"], tables, strict=True):
        seat_of = table["seats"].index
        marks = [{"seat": seat_of(ids[name]), "mark": "bunco"} for name in rollers]
        outcome = {"winner": seat_of(ids[winner]) % 2, "marks": marks}
        night.send("result", round=view["round"], table=table["number"], **outcome)


def test_eleven_with_one_rolling_for_the_ghost_play_off_for_champion(room):
    prizes = [
        {"kind": "champion", "share": 3},
        {"kind": "champion", "place": 2, "share": 1},
        {"kind": "each_bunco", "cents": 150},
    ]
    rules = {"sets": 1, "targets": [1, 2], "rotation": "none", "prizes": prizes}
    rules |= {"ghost_keeps_partner": True, "prize_tie": "play_off"}
    night = room.server.open(guests(11), rules=rules, buy_in_cents=500).seated()

    def ghosts_partner():
        view = night.view()
        ghost = next(player["id"] for player in view["players"] if player["ghost"])
        seats = next(table["seats"] for table in view["tables"] if ghost in table["seats"])
        return seats[seats.index(ghost) - 2]

    partner = ghosts_partner()
    report(night, ("Ann", "Ann"), ("Eve",), ("Ida",))
    night.send("next", round=1)
    assert ghosts_partner() == partner
    report(night, ("Ann",), ("Eve", "Eve"), ("Ida",))
    host = room.host(night, SMALL_PHONE)
    tap(host, "On to the prizes")

    # Ann and Eve each have 2 wins and a bunco: 2 + 5 = 7.
    sees(host, "Tied with 7 points. One more round, each for herself, rolling twos. The first to 21 wins.")
    check_anyone_can_use(host)
    tap(card(host, "Champion"), "Eve")
    # The pot is 11 × $5. Two buncos take $3, and the other $52 goes 3 to 1.
    expect(card(host, "Champion")).to_contain_text("Eve7 points, after a play-off$39")
    expect(card(host, "Champion, 2nd place")).to_contain_text("Ann7 points$13")
    expect(card(host, "Each bunco")).to_contain_text("Ann ($1.50) and Eve ($1.50)2 buncos at $1.50$3")
    sees(host, "The pot is $55.")
    check_anyone_can_use(host)


def test_a_hall_draws_or_splits_a_large_tie_and_names_the_best_hat(room):
    prizes = [
        {"kind": "most_wins"},
        {"kind": "most_wins", "place": 2},
        {"kind": "host_choice", "label": "Best hat", "cents": 0},
        {"kind": "each_win", "cents": 100},
    ]
    night = room.server.open(guests(160), rules={**ONE_ROUND, "prizes": prizes}, buy_in_cents=200).seated()
    night.play_round()
    host, tv, ann = room.host(night, SMALL_PHONE), room.tv(night), room.phone(night, "Ann", SMALL_PHONE)
    sees(tv, "Most wins: 80 players")
    sees(ann, "You are one of them.")
    for screen in (host, tv):
        check_anyone_can_use(screen)

    tap(host, "Draw a name")
    expect(card(host, "Most wins")).to_contain_text("1 win, then out of the hat$120")
    tap(host, re.compile("^Undo the"))
    expect(card(host, "Most wins")).to_contain_text("80 players")
    tap(host, "Split the prize")
    expect(card(host, "Most wins, 2nd place")).to_contain_text("Pooled with 1st place")
    expect(card(ann, "Most wins")).to_contain_text("You are one of them: $3.")

    tap(host, "Name the winner")
    dialog(host).get_by_label("Find a name").fill("guest 157")
    tap(dialog(host), "Guest 157")
    expect(card(tv, "Best hat")).to_contain_text("Guest 157")
    tap(card(host, "Each win"), "Who gets what")
    expect(dialog(host).get_by_role("listitem")).to_have_count(80)
    expect(dialog(host).get_by_role("listitem").first).to_have_text("Ann $1")
    check_anyone_can_use(host)


def test_a_slow_double_tap_settles_one_tie_and_draws_one_door_prize(room):
    prizes = [{"kind": "most_wins"}, {"kind": "most_losses"}]
    night = room.server.open(rules={**ONE_ROUND, "prizes": prizes}).seated()
    night.play_round()
    host = room.host(night)

    def hesitate():
        host.wait_for_timeout(1200)

    double_tap(host, "Split the prize", hesitate)
    use_tool(host, "Door prizes")
    dialog(host).get_by_label("What is the prize?").fill("Cake")
    tap(host, "Draw a guest’s name")
    sees(dialog(host), "Cake: ")
    double_tap(host, "Draw a guest’s name", hesitate)
    tap(host, "Close")
    view = night.view(screen="host")
    assert ([prize["decided"] for prize in view["prizes"]], len(view["door_prizes"])) == ([True, False], 2)


def test_forty_prizes_fit_the_tv_a_page_at_a_time(room):
    kinds = ("even_split", "most_wins", "most_losses", "draw")
    gift = "a basket of scented candles and a bottle of sparkling wine"
    prizes = [{"kind": kind, "place": place, "label": gift} for kind in kinds for place in range(1, 11)]
    rules = {**ONE_ROUND, "prizes": prizes, "prize_tie": "draw"}
    night = room.server.open(guests(60), rules=rules, buy_in_cents=1000).seated()
    night.play_round()
    tv = room.tv(night)
    sees(tv, re.compile(r"Page \d of 7"))
    for part in (tv.locator(".prizes"), tv.locator(".pot")):
        expect(part).to_be_in_viewport(ratio=1)
    check_anyone_can_use(tv)


def test_a_virtual_play_off_passes_the_dice_from_phone_to_phone(room):
    rules = {**ONE_ROUND, "goal": 3, "prizes": [{"kind": "even_split"}], "prize_tie": "play_off"}
    night = room.server.open(guests(2), rules=rules, play="virtual", pace_ms=0, idle_seconds=0).seated()
    night.send("start", round=1)
    while night.view()["phase"] == "playing":
        night.send("roll", round=1, table=1)
    night.send("next", round=1)
    phones = {night.player(name)["id"]: room.phone(night, name, SMALL_PHONE) for name in guests(2)}
    for phone in phones.values():
        sees(phone, "Play-off: Fifty-fifty")
    while (play_off := (view := night.view())["virtual"]["prize_roll_off"]) and not play_off["winner"]:
        (roller,) = (turn["player"] for turn in play_off["turns"] if not turn["over"])
        tap(phones[roller], "Roll")
        until(lambda: night.view()["seq"] > view["seq"])
    sees(phones["p1"], "after a play-off")
