"""The rules form on a small phone: its topics, its prize list, and what it hides."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from bunco.game.rules.house_rules import Rules
from bunco.game.rules.presets import PRESETS, read_rules
from bunco.game.rules.prize_list import Prize
from tests.support import forms
from tests.support.chromium import SMALL_PHONE
from tests.support.devices import check_anyone_can_use, sees, tap
from tests.support.forms import (
    add_prize,
    fill_in,
    lets_play,
    open_prize,
    open_topic,
    payout,
    remove_prizes,
    set_amount,
    still_has,
    unfold,
)
from tests.support.layout import faults_at_both_text_sizes
from tests.support.party import TWELVE

pytestmark = pytest.mark.slow


@pytest.fixture
def page(room):
    return room.device(SMALL_PHONE, "/")


def rules_of(night):
    return read_rules(night.view()["rules"])


def test_eight_at_one_table(room, page):
    forms.set_up_eight_at_one_table(page, TWELVE[:8])
    sees(page, "8 players at 1 table")
    sees(page, "The Head table rings at 14 or on a bunco.")
    expect(page.locator(".pays")).to_have_text(["$20", "$13", "$7"])
    assert rules_of(lets_play(room, page)) == replace(PRESETS["solo"].rules, goal=14)


def test_the_top_half_winning(room, page):
    forms.set_up_the_top_half_winning(page, TWELVE[:11])
    rows = ["Players11109", "The pot$55$50$45", "Most wins$52$47$42", "Most losses$2$2$2", "Last bunco$1$1$1"]
    payout(page).to_have_text(rows)
    expect(page.locator(".guest-list")).not_to_contain_text("ghost")
    assert rules_of(lets_play(room, page)) == Rules(
        sets=1,
        partners=False,
        table_winners="half",
        any_bunco_rings=True,
        rotation="losers_down",
        prizes=(Prize("most_wins"), Prize("most_losses", cents=200), Prize("last_bunco", cents=100)),
    )


def test_a_haunted_table(room, page):
    forms.set_up_a_haunted_table(page, TWELVE[:11])
    sees(page, "11 players at 3 tables, with 1 ghost")
    expected = replace(PRESETS["party"].rules, ghost_keeps_partner=True, prize_tie="play_off")
    assert rules_of(lets_play(room, page)) == expected


def test_a_host_who_plays_classic_sees_no_topic(room, page):
    fill_in(page, {"Who’s playing?": "Ann, Bea"})
    sees(page, "2 players at 1 table")
    expect(page.locator(".says:visible, .flag:visible")).to_have_count(0)
    assert rules_of(lets_play(room, page)) == Rules()


def test_a_hidden_answer_refuses_nothing_and_is_there_when_she_switches_back(room, page):
    unfold(page)
    size, numbers = (
        page.get_by_label("Most players at a table"),
        page.get_by_label("Which numbers make a set?"),
    )
    expect(size).to_be_hidden()
    page.get_by_role("radio", name="Each for herself").check()
    expect(page.get_by_label("One person rolls for the ghost")).to_be_hidden()
    size.fill("eight")
    numbers.fill("2 – 6")
    page.get_by_label("rolls a die for each round").check()
    still_has(page, {"How many rounds make a set?": "5"})
    fill_in(page, {"How many rounds make a set?": "8", "Minutes until": "2:30"})
    page.get_by_role("radio", name="With partners").check()
    expected = Rules(targets=(1, 2, 3, 4, 5, 6, 1, 2), target_by_die=True, round_seconds=150)
    assert rules_of(lets_play(room, page)) == expected

    page.go_back()
    unfold(page)
    page.get_by_role("radio", name="Each for herself").check()
    page.get_by_label("rolls a die for each round").uncheck()
    still_has(page, {"Most players at a table": "eight", "Which numbers make a set?": "2 – 6"})


def test_a_bad_answer_opens_its_topic_after_a_reload_and_when_she_goes_on(page):
    numbers = open_topic(page, "Sets and rounds").get_by_label("Which numbers make a set?")
    numbers.fill("2-7")
    set_amount(page, "Most wins", "lots")
    page.reload()
    sees(page, "Type up to 12 numbers from 1 to 6")
    sees(page, "Type an amount such as $10")
    still_has(page, {"Which numbers make a set?": "2-7", "Amount, for Most wins": "lots"})
    expect(page.locator(".duration:visible")).to_have_count(0)
    page.get_by_text("Our group plays differently").click()
    tap(page, "Let’s play")
    expect(numbers).to_be_focused()
    expect(numbers).to_be_in_viewport()


def test_places_are_renumbered_and_draws_stay_last(room, page):
    page.get_by_label("Which rules?").select_option("Quick party")
    add_prize(page, "Lucky draw")
    add_prize(page, "Most wins", "$10")
    add_prize(page, "Each bunco", "50 cents")
    add_prize(page, "Most wins, 2nd place", "4.50")
    add_prize(page, "Host’s choice")
    fill_in(page, {"What is it for?": "Best hat", "Only from this many players, for Best hat": "16"})
    expect(page.get_by_role("button", name="Decide Best hat later")).to_be_hidden()
    remove_prizes(page, "Most wins")
    tap(open_prize(page, "Each bunco"), "Decide Each bunco earlier")
    expect(page.get_by_role("button", name="Decide Each bunco earlier")).to_be_focused()
    assert rules_of(lets_play(room, page)).prizes == (
        Prize("champion"),
        Prize("each_bunco", cents=50),
        Prize("most_wins", cents=450),
        Prize("host_choice", label="Best hat", from_players=16),
        Prize("draw"),
    )


def test_a_nights_hidden_rule_is_left_alone_and_partners_bring_back_tables_of_four(room):
    night = room.server.open(rules={"preset": "solo", "traveler_given": True})
    page = room.host(night, SMALL_PHONE)
    page.goto(f"/{night.code}/rules")
    open_topic(page, "Who plays together").get_by_label("With partners").check()
    tap(page, "Use these rules")
    page.wait_for_url("**/host")
    assert rules_of(night) == replace(PRESETS["solo"].rules, traveler_given=True, partners=True, table_size=4)


def test_every_topic_is_whole_in_large_text(page):
    fill_in(page, {"Who’s playing?": ", ".join(TWELVE)})
    page.get_by_label("Which rules?").select_option("Traveling Bunco")
    add_prize(page, "Most rounds at the Head table", "$1,000")
    unfold(page)
    fill_in(page, {"Buy-in for each": "$20", "Percent of that": "25%"})
    sees(page, "falls short")
    check_anyone_can_use(page)
    assert faults_at_both_text_sizes(page) == []
