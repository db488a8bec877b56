import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import SMALL_PHONE
from tests.support.devices import check_anyone_can_use, dialog, scores, sees, tap, use_tool
from tests.support.forms import unfold
from tests.support.party import TWELVE
from tests.support.server import Client, until


def test_a_host_sets_her_rules_sees_the_payout_and_keeps_them(room, tmp_path):
    start = room.device(SMALL_PHONE, "/")
    start.get_by_label("Who’s playing?").fill(", ".join(TWELVE))
    expect(start.get_by_label("Who moves after a round?")).to_be_hidden()
    check_anyone_can_use(start)
    unfold(start)
    start.get_by_label("Losers move down, in a circle").check()
    sees(start.locator(".our-rules"), "Losers move down")
    start.get_by_label("Buy-in for each player").fill("$10")
    expect(start.locator(".pays")).to_have_text(["$40", "$30", "$20", "$10", "$10", "$10"])
    check_anyone_can_use(start)

    start.get_by_label("How many sets?").fill("40")
    sees(start, "“How many sets?” must be from 1 to 12, not 40.")
    start.get_by_label("How many sets?").fill("3")
    start.get_by_label("A name for these rules").fill("Fridays")
    tap(start, "Save")
    sees(start, "Saved.")
    with start.expect_download() as download:
        tap(start, "Download as a file")
    download.value.save_as(tmp_path / "ours.toml")

    start.reload()
    expect(start.get_by_label("Which rules?").locator(":checked")).to_have_text("Fridays")
    start.get_by_label("Which rules?").select_option("Quick party")
    unfold(start)
    (tmp_path / "slip.toml").write_text("rotaton = 'none'")
    start.get_by_label("Load a rules file").set_input_files(tmp_path / "slip.toml")
    sees(start, "Did you mean “rotation”?")
    start.get_by_label("Load a rules file").set_input_files(tmp_path / "ours.toml")
    sees(start, "Loaded the rules")
    tap(start, "Let’s play")
    start.wait_for_url("**/host")
    rules = Client(room.server, start.url.split("/")[-2]).view()["rules"]
    assert (rules["sets"], rules["rotation"]) == (3, "losers_down")


def test_a_bad_rule_or_setting_is_explained_at_its_control(room):
    night = room.server.open(play="virtual")
    page = room.host(night)
    use_tool(page, "Rules and prizes")
    sees(page, "Which rules?")
    unfold(page)
    for label, bad, good, words in [
        ("How many sets?", "40", "3", "“How many sets?” must be from 1 to 12, not 40."),
        ("Seconds to wait", "9999", "30", "“Seconds to wait before rolling for someone” must be from 0"),
    ]:
        page.get_by_label(label).fill(bad)
        expect(page.get_by_label(label)).to_have_accessible_description(re.compile(re.escape(words)))
        page.get_by_label(label).fill(good)
        expect(page.locator(".problem")).to_have_count(0)

    # The night itself refuses by key, which she must not be shown when she goes ahead regardless.
    page.get_by_label("Percent of that").fill("150")
    with page.expect_response("**/actions") as refusal:
        tap(page, "Use these rules")
    assert refusal.value.json()["field"] == "charity_percent"
    expect(page.get_by_label("Percent of that")).to_be_focused()
    expect(page.locator(".notice")).to_have_text("Type a whole percentage from 0 to 100, such as 25%.")


@pytest.mark.parametrize(
    ("bonus", "leaders"), [(True, "Most wins: Eve (2)"), (False, "Most wins: 6 players (1)")]
)
def test_the_tvs_most_wins_counts_the_fuzzy_dies_extra_win(room, bonus, leaders):
    night = room.server.open(rules={"traveler_bonus_win": bonus}).seated()
    night.send("mark", round=1, table=2, seat=0, mark="bunco")
    night.play_round()
    expect(room.tv(night).locator(".leaders > span")).to_have_text(["Most buncos: Eve (1)", leaders])


def test_the_pad_and_the_how_to_play_page_follow_the_rules(room):
    night = room.server.open(rules={"preset": "traveling", "mini_points": 10}).seated()
    eve = room.phone(night, "Eve", SMALL_PHONE)
    tap(eve, "Keep score for this table", "+10 for Eve & Gail", "Gail")
    scores(eve).to_have_text(["10", "0"])
    tap(eve, "Hand the fuzzy die on", "Fay")
    sees(eve, "Fay has the fuzzy die")
    eve.get_by_role("link", name="How to play").click()
    sees(eve, "10 points, then pass the dice")


def test_a_prize_for_points_asks_each_table_for_them(room):
    night = room.server.open(rules={"prizes": [{"kind": "high_score"}]}).seated()
    host = room.host(night)
    tap(host, "Ann and Cat won")
    dialog(host).get_by_label("Ann & Cat").fill("22")
    dialog(host).get_by_label("Bea & Dot").fill("9")
    tap(host, "Save")
    until(lambda: night.player("Bea")["points"] == 9)


def test_the_timer_counts_down_and_rings(room):
    night = room.server.open(rules={"round_seconds": 3}).seated()
    tv = room.tv(night)
    sees(tv, "Find your seat")
    night.send("start", round=1)
    expect(tv.get_by_role("timer")).to_contain_text("0:0")
    sees(tv, "At the bell")
