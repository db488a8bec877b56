import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import LAPTOP, SMALL_PHONE
from tests.support.devices import check_anyone_can_use, dialog, pick_file, sees, tap, use_tool

pytestmark = pytest.mark.slow

MEMBERS = "Name,Phone\nAnn,555-0101\nBea,555-0102\nCat,555-0103\nDot,555-0104"
ONE_ROUND = "sets = 1\ntargets = [1]\nprize_tie = 'split'\nprizes = [{kind = 'most_wins'}]"


def found_the_club(room, tmp_path):
    page = room.device(LAPTOP, "/")
    page.get_by_role("link", name="Keep a club").click()
    page.get_by_label("What is the club called?").fill("Dice Divas")
    page.get_by_label("Who are its members?").fill(MEMBERS)
    check_anyone_can_use(page)
    tap(page, "Start the club", "Settings", "Name, dates and season")
    page.get_by_label("An absent member pays too").check()
    check_anyone_can_use(page)
    tap(page, "Save", "House rules and buy-in")
    (tmp_path / "ours.toml").write_text(ONE_ROUND)
    for fold in ("Buy-in and prizes", "Save or load rules"):
        page.get_by_text(fold).click()
    page.get_by_label("Buy-in for each player").fill("10")
    page.get_by_label("Percent of that for the kitty").fill("20")
    page.get_by_label("Load a rules file").set_input_files(tmp_path / "ours.toml")
    sees(page, "Loaded the rules")
    tap(page, "Use these rules", "Members", "Add alternates")
    page.get_by_label("Who?").fill("Zoe")
    tap(page, "Add them", "Make links for 5 people")
    links = {name: page.get_by_label(f"For {name}").input_value().split()[-1] for name in ("Ann", "Bea")}
    tap(page, "Close", "Next night")
    return page, links


def answer_for(secretary, **answers):
    for name, answer in answers.items():
        tap(secretary, name, answer)
        expect(dialog(secretary)).to_be_hidden()


def start_the_night(secretary):
    tap(secretary, "Start the night")
    confirm, seat = (
        secretary.get_by_role("button", name=name) for name in ("Start it now", "Draw for seats")
    )
    expect(confirm.or_(seat)).to_be_visible()
    if confirm.is_visible():  # it is asked on any day but the club's own
        confirm.click()
    use_tool(secretary, "Seat in list order")


def test_three_months_of_a_club(room, tmp_path):
    secretary, links = found_the_club(room, tmp_path)
    club_page = secretary.url
    ann, bea = room.device(SMALL_PHONE, links["Ann"]), room.device(SMALL_PHONE, "about:blank")

    # The Wi-Fi drops just as Bea opens her link, and is back when she next looks.
    bea.route("**/api/**", lambda route: route.abort())
    bea.goto(links["Bea"])
    sees(bea, "Bunco cannot be reached")
    bea.unroute("**/api/**")
    bea.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    sees(bea, "Can you come, Bea?")
    expect(bea.get_by_role("alert")).to_be_empty()

    # The first month: Bea is away, and Zoe plays for her.
    tap(ann, "Yes")
    tap(bea, "No", "Name my alternate", "Zoe")
    sees(bea, "Zoe will play for you.")
    check_anyone_can_use(bea)
    answer_for(secretary, Cat="She is coming", Dot="She is coming")
    sees(secretary, "4 coming, tables full")
    check_anyone_can_use(secretary)
    start_the_night(secretary)
    ann.goto(links["Ann"])
    sees(ann, "Head table, with Dot.")
    tap(secretary, "Ann and Dot won", "On to the prizes")
    sees(secretary, "$8 goes to the kitty.")

    # The second: Bea and Cat swap hosting, and Dot is absent with no alternate.
    secretary.goto(club_page)
    tap(secretary, "Calendar")
    check_anyone_can_use(secretary)
    secretary.get_by_role("button", name=re.compile(r"^Change \w+day")).first.click()
    tap(secretary, "Swap hosts with another month")
    secretary.get_by_role("button", name="At Cat’s").first.click()
    tap(secretary, "Next night")
    sees(secretary, "At Cat’s")
    answer_for(secretary, Ann="She is coming", Bea="She is coming", Cat="She is coming", Dot="She can’t come")
    sees(secretary, "3 coming, 1 seat open")
    sees(secretary, "Ask Zoe next.")
    start_the_night(secretary)
    ann.goto(links["Ann"])
    sees(ann, "Head table, with Cat.")
    tap(secretary, "Ann and Cat won", "On to the prizes")
    sees(secretary, "$6 goes to the kitty.")

    # The third is played on paper.
    secretary.goto(club_page)
    sees(secretary, "At Bea’s")
    tap(secretary, "Money", "Add a night played on paper", "Type in the sheets")
    secretary.get_by_label("Whose sheet?").click()
    secretary.keyboard.type("ann\n0\n1\n0\nbea\n1\n0\n1\ncat\n0\n1\n0\ndot\n1\n0\n0\n")
    tap(secretary, "On to the prizes")
    sees(secretary, "See the prizes")

    # Long afterwards, the first night turns out to have gone the other way; and Dot pays up.
    secretary.goto(club_page)
    tap(secretary, "Money")
    sees(secretary, "$10 is owed.")
    check_anyone_can_use(secretary)
    tap(secretary, "Dot (absent): owes", "She has paid $10", "Money in or out")
    secretary.get_by_label("Dollars").fill("4.50")
    secretary.get_by_label("What for?").fill("New dice")
    tap(secretary, "Save")
    secretary.get_by_role("button", name="Open or correct").last.click()
    use_tool(secretary, "Correct a score", "Correct Head table")
    secretary.get_by_role("radio", name="Cat & Zoe").check()
    tap(secretary, "Save the result")
    sees(secretary, "Cat ($16) and Zoe ($16)")

    ann.goto(links["Ann"])
    tap(ann, "Season")
    # Nights, wins, losses and buncos.
    expect(ann.locator(".standings tbody tr")).to_have_text(
        ["Cat3210", "Bea2111", "Ann3120", "Dot2110", "Zoe1100"]
    )
    check_anyone_can_use(ann)
    tap(ann, "Money")
    sees(ann, "$27.50 in the kitty")
    tap(ann, "Members")
    sees(ann, "555-0104")
    check_anyone_can_use(ann)

    # The club is handed on as a file.
    secretary.goto(club_page)
    tap(secretary, "Settings")
    with secretary.expect_download() as download:
        secretary.get_by_role("link", name="Download the whole club").click()
    successor = room.device(LAPTOP, "/club")
    pick_file(successor, "Or open a club file that was handed to you", download.value.path())
    way_in = successor.get_by_role("link", name="Go to Dice Divas")
    expect(way_in).to_be_in_viewport()
    way_in.click()
    tap(successor, "Money")
    sees(successor, "$27.50 in the kitty")


def test_saved_rules_are_offered_in_a_club(room):
    page = room.device(LAPTOP, "/club")
    page.get_by_label("What is the club called?").fill("Dice Divas")
    page.get_by_label("Who are its members?").fill(MEMBERS)
    tap(page, "Start the club", "Settings", "House rules and buy-in")
    page.get_by_text("Save or load rules").click()
    page.get_by_label("A name for these rules").fill("Tuesdays")
    tap(page, "Save")
    sees(page, "Saved.")
    for _ in ("again", "after a reload"):
        tap(page, "Close", "House rules and buy-in")
        expect(page.get_by_label("Which rules?")).to_contain_text("Tuesdays")
        page.reload()
        tap(page, "Settings", "House rules and buy-in")
