"""A fundraiser for 160, through the pages, from the first ticket export to the total raised.

Worked out beforehand, with a $25 buy-in of which 60% is kept for the charity:

    March   20 fours, 15 pairs and 40 alone; 6 owe                          150 seats   144 paid
    April   3 more fours and 2 alone; 3 refunded, 1 gone; 2 newly paid      160 seats   156 paid
    Door    6 do not come, one of them unpaid; 3 pay; 2 walk in and pay     156 play    161 paid

    Buy-ins $4,025, so the pot is $1,610. With a $640.50 raffle and a $500 sponsor the takings are $5,165.50.
    Less the prizes and a $350 hall, the total raised is $3,205.50.
"""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support import ticket_exports as tickets
from tests.support.chromium import LAPTOP, PHONE
from tests.support.devices import dialog, sees, tap, use_tool
from tests.support.forms import fill_in, lets_play, open_topic, remove_prizes, set_amount

pytestmark = pytest.mark.slow

NO_SHOWS = [tickets.OWING[5], *tickets.ALONE[12:17]]
PAY_AT_THE_DOOR = tickets.OWING[2:5]
OFF_THE_LIST = [*tickets.REFUNDED, tickets.VANISHED, *tickets.PASSED_ON]
CAME_ALONE = [
    *(name for name in tickets.ALONE if name not in (*NO_SHOWS, *OFF_THE_LIST)),
    *("Nell O’Hara", "Zoë Voss", "Pat Lund (2)"),
]
PARTIES = [*tickets.FOURS, *([buyer, f"Guest 1 of {buyer}"] for buyer in tickets.PAIRS)]
WALK_INS = ["Wanda Yu", "Xena Zhao"]
BY_LUCK = ["Zoë Voss", *(name for name in CAME_ALONE if name != "Zoë Voss"), *WALK_INS]
BY_LUCK += [name for party in PARTIES for name in party]
"""Everybody who plays. At each table, whoever comes first here wins."""
BUNCOS = {1: ["Pat Lund (2)", "Pat Lund"], 3: ["Pat Lund (2)", "Wanda Yu"], 6: ["Pat Lund (2)"]}


def test_160_guests_from_the_first_export_to_the_total_raised(room):
    host = room.device(LAPTOP, "/")
    night = set_up_from_the_first_export(room, host)
    plan_the_seats(host)
    take_the_second_export(host)
    check_in_at_two_desks(room, host)

    tap(host, "Seat everyone by the plan")
    sees(host, "39 tables ready")
    tables = [set(names) for _, names in tables_in(night)]
    assert sorted(name for table in tables for name in table) == sorted(BY_LUCK)
    assert [party for party in PARTIES if not any(set(party) <= table for table in tables)] == []
    [sponsored] = night.view()["sponsors"]
    assert tables[int(sponsored) - 1] == set(tickets.FOURS[0])

    wins = Counter()
    for round in range(1, 7):
        wins.update(call_out_a_round(host, night, round))
    players = {player["name"]: player for player in night.view()["players"]}
    assert {name: players[name]["wins"] for name in BY_LUCK} == {name: wins[name] for name in BY_LUCK}
    assert {name: p["buncos"] for name, p in players.items() if p["buncos"]} == {
        "Pat Lund (2)": 3,
        "Pat Lund": 1,
        "Wanda Yu": 1,
    }

    name_the_winner(host, night, "Zoë Voss")
    names = {player["id"]: name for name, player in players.items()}
    paid_out = [(names[prize["winners"][0]], prize["cents"]) for prize in night.view()["prizes"]]
    assert paid_out == [("Pat Lund (2)", [61_000]), ("Zoë Voss", [100_000])]
    keep_the_accounts(host)
    sees(room.tv(night), "$3,205.50")
    raised = night.view()["raised"]
    assert [raised[f"{figure}_cents"] for figure in ("takings", "prizes", "costs", "raised")] == [
        516_550,
        161_000,
        35_000,
        320_550,
    ]


def set_up_from_the_first_export(room, host):
    host.get_by_label("Or upload a list").set_input_files(tickets.march())
    host.get_by_label("Seats: Lucky ducky").select_option("Not a seat")
    sees(host, "150 people are coming")
    sees(host, "6 have not paid")
    host.get_by_label("Which rules?").select_option("Fundraiser")
    host.get_by_label("Check guests in at the door").check()
    open_topic(host, "Sets and rounds").get_by_label("How many sets?").fill("1")
    money = open_topic(host, "Buy-in and prizes")
    money.get_by_label("Buy-in for each player").fill("25")
    money.get_by_label(re.compile("percent", re.IGNORECASE)).fill("60")
    remove_prizes(host, "Most losses", "The fuzzy die", "Fifty-fifty", "Lucky draw")
    set_amount(host, "Most wins", "$1,000")
    set_amount(host, "Most buncos", "the rest")
    return lets_play(room, host)


def plan_the_seats(host):
    host.get_by_role("link", name="Plan the seats").click()
    tap(host, "Make a seating plan")
    sees(host, "150 guests at 38 tables")
    host.get_by_label("Find a name or a table").fill(tickets.FOURS[0][0])
    tap(host, re.compile("^More"), "Give it a sponsor’s name")
    host.keyboard.type("Acme Bank\n")
    sees(host, "Acme Bank")
    host.get_by_role("link", name="Host screen").click()


def take_the_second_export(host):
    tap(host, "Update the list")
    host.get_by_label("Or upload a list").set_input_files(tickets.april())
    expect(host.get_by_label("Seats: Lucky ducky")).to_have_value("0")
    tap(host, "See what has changed")
    sees(host, "160 players (was 150)")
    sees(host, "$3,900 in buy-ins (was $3,600)")
    tap(host, "Make 21 changes")
    tap(dialog(host), "OK")


def check_in_at_two_desks(room, host):
    use_tool(host, "Add a door desk")
    link = host.get_by_label("Or send this link").input_value()
    tap(host, "Close")
    desks = online, offline = room.device(PHONE, link), room.device(PHONE, link)
    sees(offline, "0 of 160 are here")

    for number, party in enumerate(PARTIES):
        at_the_desk(desks[number % 2], party[0], f"Check in the party of {len(party)}")
    offline.context.set_offline(True)
    for number, name in enumerate(CAME_ALONE):
        at_the_desk(
            desks[number % 2], name, f"Check in: {name}", *[f"Paid: {name}"] * (name in PAY_AT_THE_DOOR)
        )
    for desk, name in zip(desks, WALK_INS, strict=True):
        desk.get_by_label("Find a name").fill(name)
        tap(desk, "Add a walk-in", "Add her")
    expect(offline.locator(".guests-at-the-door li")).to_contain_text([f"{WALK_INS[1]} Waiting to be sent"])
    offline.context.set_offline(False)
    sees(online, "156 of 162 are here · $25 owed")
    online.get_by_label("Find a name").fill("")
    tap(online, "Not here 6")
    expect(online.locator(".guests-at-the-door strong")).to_have_text(sorted(NO_SHOWS))


def at_the_desk(desk, name, *buttons):
    desk.get_by_label("Find a name").fill(name)
    tap(desk, *buttons)


def tables_in(night):
    view = night.view()
    names = {player["id"]: player["name"] for player in view["players"]}
    return [(table["number"], [names[id] for id in table["seats"]]) for table in view["tables"]]


def call_out_a_round(host, night, round):
    """Two taps for each table, and two for each bunco. Returns who won."""
    sees(host, f"Round {round} of 6")
    winners = []
    for number, names in tables_in(night):
        side = names.index(min(names, key=BY_LUCK.index)) % 2
        winners += names[side::2]
        table = host.locator(".numbers button").nth(number - 1)
        table.click()
        host.locator(".side-row").nth(side).get_by_role("button", name=re.compile(" won$")).click()
        for seat in (names.index(name) for name in BUNCOS.get(round, ()) if name in names):
            table.click()
            host.locator(".side-row").nth(seat % 2).locator(".bunco").nth(seat // 2).click()
    tap(host, "Next round" if round < 6 else "On to the prizes")
    expect(host.get_by_text(f"Round {round} of 6")).to_be_hidden()
    return winners


def name_the_winner(host, night, name):
    """Others may have won every round too, depending on the draw."""
    tied = night.view()["prizes"][1]["tied"]
    if len(tied) > 8:
        tap(host, "Name the winner")
    if tied:
        tap(dialog(host) if len(tied) > 8 else host.locator(".prize.tied"), re.compile(f"^{name}"))
    expect(host.get_by_role("button", name="Copy or share the results")).to_be_visible()


def keep_the_accounts(host):
    use_tool(host, "Money")
    for kind, label, amount in (
        ("Add income", "Raffle", "640.50"),
        ("Add income", "Acme Bank", "$500"),
        ("Add a cost", "Hall", "350"),
    ):
        tap(dialog(host), kind)
        fill_in(host, {"What is it for?": label, "Amount, in dollars": amount})
        tap(host, "Add it")
    sees(dialog(host), "Total raised $3,205.50")
