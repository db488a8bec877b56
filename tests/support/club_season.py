"""Three untidy meetings of a club of four, played in a browser. Each edition's test supplies its devices.

| Meeting | Host | Won | Lost | Buy-ins | To the kitty |
|---|---|---|---|---|---|
| First | Ann | Ann, Dot | Cat, Zoe (for Bea) | $30, and Cat's $10 after the prizes | $16 |
| Second, moved | Bea | Ann, Kat (a guest in Cat's seat) | Bea, Zoe | $40 | $8 |
| Third | Cat | Bea, Zoe | Cat | $30, and $10 from Ann, who never came | $16 |
"""

import re
from datetime import timedelta

from playwright.sync_api import expect

from tests.support.devices import dialog, sees, tap, use_tool
from tests.support.forms import follow

MEMBERS = "Name,Phone,Address\nAnn,555-0101,1 High St\nBea,555-0102,\nCat,555-0103,\nDot,555-0104,"
ONE_ROUND = b"sets = 1\ntargets = [1]\nprize_tie = 'split'\nprizes = [{kind = 'most_wins'}]"
# Nights, wins, losses and buncos.
STANDINGS = ["Ann2200", "Bea2110", "Dot1100", "Kat1100", "Zoe3120", "Cat2020"]
KITTY = "$40 in the kitty"


def found_the_club(page, how_often):
    """On Mondays, with a $10 buy-in, of which a fifth is the kitty's. Absent members pay too."""
    follow(page, "Keep a club")
    page.get_by_label("What is the club called?").fill("Dice Divas")
    page.get_by_label("Who are its members?").fill(MEMBERS)
    page.get_by_label("How often?").select_option(how_often)
    tap(page, "Start the club", "Settings", "Name, dates and season")
    page.get_by_label("An absent member pays too").check()
    tap(page, "Save", "House rules and buy-in")
    for fold in ("Buy-in and prizes", "Save or load rules"):
        page.get_by_text(fold).click()
    page.get_by_label("Buy-in for each player").fill("10")
    page.get_by_label("Percent of that for the kitty").fill("20")
    rules = {"name": "ours.toml", "mimeType": "text/plain", "buffer": ONE_ROUND}
    page.get_by_label("Load a rules file").set_input_files(rules)
    sees(page, "Loaded the rules")
    tap(page, "Use these rules", "Members", "Add alternates")
    page.get_by_label("Who?").fill("Zoe")
    tap(page, "Add them")
    expect(dialog(page)).to_be_hidden()


def say_yes(page, *names):
    tap(page, *(f"Yes, {name} is coming" for name in names))


def start_the_night(page):
    sees(page, "4 coming, tables full")
    tap(page, "Start the night")
    use_tool(page, "Seat in list order")


def change_player(host, name, *then):
    use_tool(host, "Players")
    tap(dialog(host), re.compile(f"^{name}"), *then)


def play_the_first_night(host):
    change_player(host, "Cat", "She has not paid")
    tap(host, "Ann and Dot won", "On to the prizes")
    sees(host, "Ann ($12) and Dot ($12)")
    change_player(host, "Cat", "She has paid", re.compile("^Leave the prizes as they are"))
    follow(host, "Go to Dice Divas")
    tap(host, "Money")
    sees(host, "$40 taken, $24 in prizes, $16 to the kitty.")


def dot_leaves_and_the_next_meeting_moves(secretary, usual):
    """Returns its new day."""
    tap(secretary, "Members", "Change Dot", "She has left the club", "Yes, she has left")
    sees(secretary, "nobody else’s has moved")
    tap(
        secretary,
        "OK",
        "Calendar",
        re.compile(f"^Change Monday, {usual:%B} {usual.day} "),
        "Move it to another day",
    )
    moved = usual + timedelta(2)
    secretary.get_by_label("New day").fill(f"{moved:%Y-%m-%d}")
    tap(secretary, "Move it", "OK")
    meetings = secretary.get_by_role("region", name="Meetings to come").get_by_role("listitem")
    for place, where in enumerate(["Wednesday.*At Bea’s", "At Cat’s", "No host yet", "At Ann’s"]):
        expect(meetings.nth(place)).to_contain_text(re.compile(where))
    return moved


def play_the_second_night(host):
    sees(host, "At Bea’s")
    say_yes(host, "Ann", "Bea", "Cat", "Zoe")
    start_the_night(host)
    change_player(host, "Cat", "Correct the name")
    dialog(host).get_by_label("Name").fill("Kat")
    tap(host, "Save", re.compile("^Another person"), "Ann and Kat won", "On to the prizes")
    sees(host, "$8 goes to the kitty.")
    follow(host, "Go to Dice Divas")


def play_the_third_night(host):
    sees(host, "At Cat’s")
    say_yes(host, "Ann", "Bea", "Cat", "Zoe")
    start_the_night(host)
    change_player(host, "Ann", "She never came", re.compile("^Yes, and she has not paid"))
    tap(host, "Bea and Zoe won", "On to the prizes")
    sees(host, "$6 goes to the kitty.")
    follow(host, "Go to Dice Divas")


def ann_pays_what_she_owes(secretary):
    tap(secretary, "Money")
    sees(secretary, "$10 is owed")
    tap(secretary, "Ann owes $10", "She has paid $10")
    sees(secretary, KITTY)


def check_the_books(page):
    tap(page, "Season")
    expect(page.locator(".standings tbody tr")).to_have_text(STANDINGS)
    tap(page, "Money")
    sees(page, KITTY)
