"""Two reports of one event are one event. Seats are in list order."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import LAPTOP, PHONE, SMALL_PHONE
from tests.support.devices import check_anyone_can_use, dialog, sees, tap
from tests.support.party import TWELVE
from tests.support.server import until

pytestmark = pytest.mark.slow


def late_items(host):
    return host.locator(".late-items > li")


def test_an_offline_phone_holds_a_bunco_that_the_host_enters_by_voice(room):
    night = room.server.open().seated()
    host, eve = room.host(night, SMALL_PHONE), room.phone(night, "Eve")
    tap(eve, "Keep score for this table")
    eve.context.set_offline(True)
    tap(eve, "Bunco!", "Gail")
    tap(host, "Bunco! Middle table", "Gail")
    sees(host, "Gail has the fuzzy die")
    eve.context.set_offline(False)
    sees(eve, "Somebody else has entered that for her")
    expect(late_items(host)).to_contain_text("This seems to be entered already, by the host.")
    assert night.player("Gail")["buncos"] == 1
    tap(host, "Leave it as it is")
    expect(late_items(host)).to_have_count(0)
    assert night.player("Gail")["buncos"] == 1


def test_the_host_settles_a_whole_round_of_late_taps_item_by_item(room):
    night = room.server.open().seated()
    host, eve = room.host(night, SMALL_PHONE), room.phone(night, "Eve")
    tap(eve, "Keep score for this table")
    eve.context.set_offline(True)
    tap(eve, "+2 for Eve & Gail", "Bunco!", "Gail", "+5 for Fay & Hope", "Bunco!", "Eve", "Bunco!", "Fay")
    tap(host, "Eve and Gail won", "Bunco! Middle table", "Gail", "Ann and Cat won", "Ida and Kay won")
    tap(host, "Next round")
    sees(host, "Round 2 of 24")
    eve.context.set_offline(False)
    expect(late_items(host).locator("strong")).to_have_text(
        ["+2 for Eve & Gail and +5 for Fay & Hope", "Bunco for Gail", "Bunco for Eve", "Bunco for Fay"]
    )
    expect(host.get_by_text("seems to be entered already")).to_have_count(1)
    check_anyone_can_use(host)
    tap(host, re.compile("^Leave it out ?: Bunco for Fay"))
    expect(late_items(host)).to_have_count(3)
    tap(host, "Count only what is new")
    expect(late_items(host)).to_have_count(0)
    assert [night.player(name)["buncos"] for name in ("Eve", "Fay", "Gail")] == [1, 0, 1]
    assert [night.player(name)["points"] for name in ("Eve", "Fay")] == [44, 5]


def test_counting_what_is_new_leaves_a_disputed_winner_to_be_settled(room):
    night = room.server.open().seated()
    at = {"round": 1, "table": 2, "seen": night.view()["seq"]}
    night.send("result", round=1, table=2, winner=0)
    bunco = {"id": "bunco", "type": "mark", "seat": 1, "mark": "bunco", **at}
    result = {"id": "result", "type": "result", "winners": ["p6", "p8"], **at}
    night.as_table(2).send("report_late", entries=[bunco, result])
    host = room.host(night)
    tap(host, "Count only what is new", "Count this instead")
    until(lambda: (night.player("Fay")["buncos"], night.player("Fay")["wins"]) == (1, 1))


def test_the_prizes_wait_for_late_taps(room):
    night = room.server.open(rules={"sets": 1, "targets": [1]}).seated()
    for table in (1, 2, 3):
        night.send("result", round=1, table=table, winner=0)
    late = {"id": "tap", "type": "mark", "round": 1, "table": 2, "seat": 0, "mark": "bunco"}
    night.as_table(2).send("report_late", entries=[late])
    host = room.host(night, SMALL_PHONE)
    sees(host, "Answer the question above")
    tap(host, "Count it", "On to the prizes")
    assert until(lambda: night.view()["prizes"])[0]["winners"] == ["p5"]


def test_the_host_is_asked_if_the_phone_got_there_first(room):
    night = room.server.open().seated()
    night.as_table(2).send("mark", round=1, table=2, seat=2, mark="bunco")
    host = room.host(night, SMALL_PHONE)
    tap(host, "Bunco! Middle table", "Gail")
    sees(dialog(host), "A bunco for Gail is already entered")
    tap(host, "It is the same one", "Bunco! Middle table", "Gail", "No, she rolled another")
    until(lambda: night.player("Gail")["buncos"] == 2)
    assert len(night.view(table=2)["tables"][0]["entries"]) == 2


def test_also_if_it_was_entered_for_the_ghost_that_she_rolls_for(room):
    night = room.server.open(TWELVE[:7]).seated()
    night.as_table(2).send("mark", round=1, table=2, seat=3, mark="bunco")
    host = room.host(night)
    tap(host, "Bunco! Table 2", "Fay")
    sees(dialog(host), "A bunco for Fay is already entered")


def test_a_hosts_dead_phone_returns_with_the_opposite_result(room):
    night = room.server.open().seated()
    phone = room.host(night, PHONE)
    phone.context.set_offline(True)
    tap(phone, "Eve and Gail won", "Ida and Kay won")
    laptop = room.device(LAPTOP, f"/{night.code}/host", host="localhost")
    tap(laptop, "Host from this computer", "Fay and Hope won", "Ida and Kay won")
    until(lambda: night.player("Ida")["wins"] == 1)
    phone.context.set_offline(False)
    for screen in (phone, laptop):
        expect(late_items(screen)).to_contain_text(
            "This is not what another device entered: Win for Fay & Hope."
        )
    assert night.player("Fay")["wins"] == 1
    tap(phone, "Count this instead")
    until(lambda: night.player("Eve")["wins"] == 1)
    assert len(night.view(table=3)["tables"][0]["entries"]) == 1


def keypad(page):
    return page.locator(".dice-entry")


def type_dice(page, *faces):
    tap(page, *(f"Die showing {face}" for face in faces))


def typed_table(room):
    night = room.server.open(play="typed").seated()
    return night, room.phone(night, "Eve"), room.phone(night, "Fay", SMALL_PHONE)


def rolls(night):
    return [entry["text"] for entry in night.view(table=2)["tables"][0]["entries"]]


def test_only_the_roller_has_the_keypad_until_somebody_offers_to_type_for_her(room):
    night, eve, fay = typed_table(room)
    expect(keypad(eve)).to_be_visible()
    expect(keypad(fay)).to_be_hidden()
    check_anyone_can_use(fay)
    tap(fay, "Enter the roll for Eve")
    type_dice(fay, 2, 3, 5)
    expect(keypad(eve)).to_be_hidden()
    expect(keypad(fay)).to_have_accessible_name("Tap the three dice that Fay rolled")
    assert rolls(night) == ["Rolled 2-3-5"]


def test_a_roll_that_two_people_type_counts_once(room):
    night, eve, fay = typed_table(room)
    tap(fay, "Enter the roll for Eve")
    fay.context.set_offline(True)
    type_dice(fay, 1, 2, 3)
    type_dice(eve, 1, 2, 3)
    until(lambda: rolls(night))
    fay.context.set_offline(False)
    sees(fay, "Somebody else entered a roll first.")
    assert (rolls(night), night.view(screen="host")["late"]) == (["Rolled 1-2-3"], [])


def test_a_half_typed_roll_passes_neither_to_the_next_roll_nor_to_the_next_roller(room):
    night, eve, fay = typed_table(room)
    tap(fay, "Enter the roll for Eve")
    for dice, goes_on in (((1, 2, 3), "Enter the next roll for Eve"), ((2, 3, 5), "Enter the next roll")):
        type_dice(fay, *dice[:2])
        type_dice(eve, *dice)
        sees(fay, f"Just entered by Eve: Rolled {'-'.join(map(str, dice))}.")
        tap(fay, goes_on)
    type_dice(fay, 1, 1, 4)
    until(lambda: rolls(night) == ["Rolled 1-2-3", "Rolled 2-3-5", "Rolled 1-1-4"])


def test_the_slower_of_two_people_loses_the_keypad_before_she_types_it_again(room):
    _, eve, fay = typed_table(room)
    tap(fay, "Enter the roll for Eve")
    type_dice(fay, 1, 5, 6)
    sees(eve, "Just entered by Fay: Rolled 1-5-6.")
    expect(keypad(eve)).to_be_hidden()
    expect(keypad(fay)).to_be_visible()


def test_a_phone_that_holds_rolls_does_not_claim_to_know_whose_turn_it_is(room):
    night, eve, _ = typed_table(room)
    night.send("start", round=1)
    sees(eve, "Your turn!")
    eve.context.set_offline(True)
    tap(eve, "Miss: pass the dice")
    sees(eve, "whoever rolls it")
    expect(eve.locator(".has-dice")).to_have_count(0)
