"""What the room did, when that is not what the app would assume. Seats are in list order."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PHONE, SMALL_PHONE
from tests.support.devices import (
    NEXT_ROUND,
    THIS_ROUND,
    check_anyone_can_use,
    dialog,
    scores,
    sees,
    table_card,
    tap,
    use_tool,
)
from tests.support.party import TWELVE
from tests.support.server import until

pytestmark = pytest.mark.slow


def add_latecomer(host, name):
    use_tool(host, "Players", "Add a latecomer")
    dialog(host).get_by_label("Name").fill(name)
    tap(dialog(host), "Add her")


def names(night):
    return [player["name"] for player in night.view()["players"] if not player["ghost"]]


def seats(night):
    return [table["seats"] for table in night.view()["tables"]]


def test_a_thirteenth_player_arrives_while_twelve_are_rolling(room):
    night = room.server.open().seated()
    before = seats(night)
    host = room.host(night, SMALL_PHONE)
    add_latecomer(host, "Zoe")
    sees(dialog(host), "From which round does Zoe play?")
    expect(dialog(host).locator(".answer").first).to_contain_text("From the next round")
    check_anyone_can_use(host)
    tap(host, NEXT_ROUND)
    sees(host, "Zoe will have a seat in the next round.")
    assert seats(night) == before
    tap(host, "Ann and Cat won", "Eve and Gail won", "Ida and Kay won", "Next round")
    expect(table_card(host, "Table 4")).to_contain_text("Zoe")


def test_if_they_have_not_started_the_host_is_told_who_moves(room):
    night = room.server.open().seated()
    host = room.host(night, SMALL_PHONE)
    add_latecomer(host, "Zoe")
    tap(host, THIS_ROUND)
    expect(table_card(host, "New seats").get_by_role("listitem")).to_have_text(
        ["Lou moves to table 4.", "Zoe sits at table 4."]
    )
    check_anyone_can_use(host)
    tap(host, "OK")
    expect(table_card(host, "New seats")).to_be_hidden()


def test_a_guest_who_leaves_before_her_round_is_entered_keeps_it(room):
    night = room.server.open().seated()
    host = room.host(night, SMALL_PHONE)
    use_tool(host, "Players", "Eve", "She is leaving", NEXT_ROUND)
    sees(host, "Eve will not be in the next round.")
    tap(host, "Ann and Cat won", "Eve and Gail won", "Ida and Kay won", "Next round")
    sees(host, "Round 2 of 24")
    assert (night.player("Eve")["wins"], any("p5" in table for table in seats(night))) == (1, False)


def test_the_door_asks_too_and_a_check_in_that_waited_out_its_round_is_not_lost(room):
    night = room.server.open(check_in=True)
    for number in range(1, 9):
        night.send("edit_player", player=f"p{number}", arrived=True)
    before = seats(night.seated())
    door = room.device(PHONE, f"/{night.code}/door#key={night.key}")
    tap(door, "Check in: Ida", NEXT_ROUND)
    until(lambda: "arrived" not in night.player("Ida"))
    assert seats(night) == before

    door.context.set_offline(True)
    tap(door, "Check in: June", THIS_ROUND)
    night.play_round()
    door.context.set_offline(False)
    sees(door, "June will be in from round 3")
    assert not any("p10" in table for table in seats(night))
    tap(door, "Round 2 has not begun: change its seats")
    until(lambda: any("p10" in table for table in seats(night)))


def test_a_name_that_is_on_the_list_already_is_asked_about(room):
    night = room.server.open(players=["Ann", "Bea", "Cat"]).seated()
    host = room.host(night, SMALL_PHONE)
    add_latecomer(host, "ann")
    sees(dialog(host), "Ann is on the list already")
    tap(host, "That’s her: do not add her again")
    add_latecomer(host, " ANN ")
    tap(host, "No, this is somebody else")
    dialog(host).get_by_label("Name").fill("Ann Lee")
    tap(host, "Add her", THIS_ROUND)
    until(lambda: names(night) == ["Ann", "Bea", "Cat", "Ann Lee"])

    use_tool(host, "Players", "Bea", "Correct the name")
    dialog(host).get_by_label("Name").fill("cat")
    tap(host, "Save")
    sees(dialog(host), "There is another Cat.")


def test_a_latecomer_whom_two_devices_add_is_one_person_unless_the_host_says_not(room):
    night = room.server.open(players=["Ann", "Bea", "Cat"]).seated()
    host = room.host(night, SMALL_PHONE)
    host.context.set_offline(True)
    add_latecomer(host, "mia")
    tap(host, NEXT_ROUND)
    night.send("add_player", name="Mia")
    host.context.set_offline(False)
    sees(host, "Mia is on the list already.")
    assert names(night) == ["Ann", "Bea", "Cat", "Mia"]
    tap(host, "This is somebody else: add her too")
    until(lambda: "mia (2)" in names(night))


def test_a_leavers_name_may_be_somebody_elses(room):
    night = room.server.open().seated()
    night.send("remove_player", player="p1")
    host = room.host(night)
    add_latecomer(host, "ann")
    expect(host.get_by_role("button", name="No, this is somebody else")).to_be_visible()
    tap(host, "That’s her: she is back", THIS_ROUND)
    until(lambda: "p1" in seats(night)[0])


def test_any_two_names_win_in_two_taps_and_a_bunco_stays_with_its_roller(room):
    night = room.server.open().seated()
    host = room.host(night, SMALL_PHONE)
    tap(host, "Bunco! Middle table", "Gail")
    tap(host, "More Middle table")
    check_anyone_can_use(host)
    tap(host, "Eve & Fay won")
    expect(host.get_by_role("button", name="Eve and Fay won")).to_have_attribute("aria-pressed", "true")
    records = [(night.player(name)["wins"], night.player(name)["buncos"]) for name in ("Eve", "Fay", "Gail")]
    assert records == [(1, 0), (1, 0), (0, 1)]


def test_they_can_on_a_pad_too_with_their_points(room):
    night = room.server.open(rules={"prizes": [{"kind": "low_score"}]}).seated()
    eve = room.phone(night, "Eve")
    tap(eve, "Keep score for this table", "Who won?", "Gail & Hope won")
    dialog(eve).get_by_label("Gail & Hope").fill("17")
    dialog(eve).get_by_label("Eve & Fay").fill("4")
    tap(eve, "Save")
    until(lambda: [night.player(name)["points"] for name in ("Eve", "Fay", "Gail", "Hope")] == [4, 4, 17, 17])


def test_a_table_that_a_bunco_stopped_is_still_asked_for_its_points(room):
    night = room.server.open(rules={"prizes": [{"kind": "low_score"}]}).seated()
    host = room.host(night, SMALL_PHONE)
    tap(host, "Bunco! Head table", "Ann")
    sees(table_card(host, "Head table"), "Points missing")
    night.send("result", round=1, table=2, winner=0, points=[9, 8])
    night.send("result", round=1, table=3, winner=0, points=[9, 8])
    tap(host, "Next round", "Enter the points")
    dialog(host).get_by_label("Bea & Dot").fill("12")
    tap(host, "Save")
    until(lambda: night.player("Bea")["points"] == 12)


def test_if_nobody_kept_them_its_losers_do_not_win_low_score(room):
    rules = {"prizes": [{"kind": "low_score"}], "prize_tie": "split", "sets": 1, "targets": [1]}
    night = room.server.open(TWELVE[:8], rules=rules).seated()
    night.send("mark", round=1, table=1, seat=0, mark="bunco")
    night.send("result", round=1, table=2, winner=0, points=[9, 8])
    tap(room.host(night), "On to the prizes", "Nobody kept them: on to the prizes")
    assert until(lambda: night.view()["prizes"])[0]["winners"] == ["p6", "p8"]


def test_a_bunco_after_done_asks_whether_the_points_include_it(room):
    night = room.server.open().seated()
    eve = room.phone(night, "Eve")
    tap(
        eve, "Keep score for this table", "+5 for Eve & Gail", "Bunco!", "Eve", "Who won?", "Go by the points"
    )
    sees(eve, "Eve & Gail won!")
    tap(eve, "Bunco!", "Gail")
    sees(dialog(eve), "Do the points already include Gail’s bunco?")
    check_anyone_can_use(eve)
    tap(eve, "Yes, they include it", "Bunco!", "Fay")
    expect(eve.get_by_role("button", name="Yes, they include it")).to_be_hidden()  # they have no points
    tap(eve, "No, add 21 for Fay & Hope", "Bunco!", "Hope", "No, add 21 for Fay & Hope")
    scores(eve).to_have_text(["26", "42"])
    sees(eve, "Fay & Hope won!")
    assert [night.player(name)["buncos"] for name in ("Fay", "Gail")] == [1, 1]


def test_where_no_points_are_kept_it_is_still_two_taps(room):
    night = room.server.open().seated()
    host = room.host(night, SMALL_PHONE)
    tap(host, "Eve and Gail won", "Bunco! Middle table", "Fay")
    sees(host, "Fay has the fuzzy die")


def turn_the_head_table_round(host):
    use_tool(host, "Correct a score", "Correct Head table")
    dialog(host).get_by_label("Bea & Dot").first.check()
    tap(host, "Save the result")


def test_a_correction_offers_to_reseat_and_can_be_undone(room):
    night = room.server.open().seated()
    night.play_round()
    before = seats(night)
    host = room.host(night, SMALL_PHONE)
    turn_the_head_table_round(host)
    question = table_card(host, "Change the seats?")
    expect(question.get_by_role("listitem")).to_have_text(
        ["Bea and Dot to the Head table", "Ann and Cat to the Middle table"]
    )
    expect(host.get_by_role("button", name="Back to round 1")).to_be_visible()
    check_anyone_can_use(host)
    tap(host, "Undo the correction")
    expect(question).to_be_hidden()
    assert (night.player("Ann")["wins"], seats(night)) == (1, before)

    turn_the_head_table_round(host)
    tap(host, "Change the seats")
    expect(table_card(host, "Head table")).to_contain_text("Bea")
    use_tool(host, "Correct a score", "Undo the correction at Head table", "Close", "Leave the seats")
    expect(question).to_be_hidden()
    assert (night.player("Ann")["wins"], "p2" in seats(night)[0]) == (1, True)


def test_once_the_new_round_has_a_score_the_seats_stand(room):
    night = room.server.open().seated()
    night.play_round()
    night.send("tally", round=2, table=3, team=0, points=1)
    host = room.host(night)
    use_tool(host, "Correct a score")
    host.get_by_label("Which round?").select_option("Round 1")
    sees(dialog(host), "Rolling ones")
    tap(host, "Correct Head table")
    dialog(host).get_by_text("They had other partners").click()
    dialog(host).get_by_role("radio", name="Cat & Dot").check()
    tap(host, "Save the result")
    sees(table_card(host, "Corrected"), "Head table, round 1: Win for")
    expect(table_card(host, "Change the seats?")).to_be_hidden()
    assert [night.player(name)["wins"] for name in ("Ann", "Bea", "Cat", "Dot")] == [0, 0, 1, 1]
    night.send("result", round=2, table=1, winner=0)
    expect(table_card(host, "Corrected")).to_be_hidden()


def test_a_false_bell_is_taken_back_on_every_screen(room):
    night = room.server.open().seated()
    tv, ida, eve = room.tv(night), room.phone(night, "Ida"), room.phone(night, "Eve")
    tap(eve, "Keep score for this table")
    sees(tv, "Rolling ones")
    night.send("mark", round=1, table=1, seat=0, mark="bunco")
    sees(eve, "At the bell")
    night.send("undo", round=1, table=1)
    for screen in (tv, ida, eve):
        sees(screen.locator(".fanfare"), "No bell: play on")
        sees(screen.get_by_role("main"), "No bell: play on")
    tap(eve, "+1 for Eve & Gail")
    expect(eve.get_by_role("main").get_by_text("No bell")).to_be_hidden()


def test_going_back_into_a_shortened_night_shows_its_last_round(room):
    night = room.server.open().seated()
    night.play_round()
    night.send("finish", round=2)
    night.send("set_rules", rules={"targets": [1], "sets": 1})
    host = room.host(night, PHONE)
    tap(host, "Back to round 1")
    sees(host, "Round 1 of 1")


def test_a_split_prize_is_not_announced_as_a_roll_off(room):
    night = room.server.open(rules={"prizes": [{"kind": "most_wins"}]}).seated()
    night.play_round()
    night.send("finish", round=2)
    night.send("award", kind="most_wins", winners=["p1", "p3"])
    sees(room.host(night), "1 win, and they split it")


def test_the_host_sees_who_rolls_first(room):
    night = room.server.open().seated()
    sees(table_card(room.host(night, SMALL_PHONE), "Middle table"), "Eve rolls first")
