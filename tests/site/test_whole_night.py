"""A night on one small phone, from a folder of a plain static host."""

import csv
import re

import openpyxl
from playwright.sync_api import expect

from tests.support.devices import (
    THREE_TABLES,
    check_anyone_can_use,
    dialog,
    sees,
    table_card,
    tap,
    use_tool,
)
from tests.support.party import TWELVE
from tests.support.pdfs import links_on, pages_of, text_of
from tests.support.server import until


def test_she_opens_it_once_and_plays_a_classic_night_with_no_connection(new_tablet):
    tablet = new_tablet(flags=())
    tablet.open_and_keep()
    tablet.close()
    tablet.switch_on()
    tablet.go_offline()
    tab = tablet.open()
    pythons = []
    tab.page.on("worker", pythons.append)
    tab.get_by_text("Buy-in and prizes").click()
    tab.get_by_label("Buy-in for each player").fill("5")
    tab.start_night()
    pythons.clear()
    for name in THREE_TABLES:
        expect(table_card(tab, name)).to_be_in_viewport(ratio=1)
    check_anyone_can_use(tab.page)

    wins = dict.fromkeys(TWELVE, 0)
    tap(tab, "Bunco! Middle table", "Hope")
    for round in range(1, 25):
        sees(tab, f"Round {round} of 24")
        for number, name in enumerate(THREE_TABLES):
            team = table_card(tab, name).locator(".team").nth((round + number + 1) % 2)
            for winner in re.search(r"(\w+) and (\w+) won", team.aria_snapshot()).groups():
                wins[winner] += 1
            team.click()
        tap(tab, "Next round" if round < 24 else "On to the prizes")
    tab.settle_the_prizes()
    sees(tab, "The pot is $60.")
    check_anyone_can_use(tab.page)

    tap(tab, "Copy or share the results", "Copy")
    sees(tab, "Copied.")
    results, workbook, table = (
        tab.saved(tab.get_by_role("link", name=name))
        for name in ("Results as a PDF", "Excel file", "CSV file")
    )
    assert "Most buncos Hope" in text_of(pages_of(results.read_bytes())[0])
    rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
    assert {row["Name"]: int(row["Wins"]) for row in rows} == wins
    assert set(TWELVE) <= {cell for row in openpyxl.load_workbook(workbook).active.values for cell in row}
    tap(dialog(tab), "Close")
    kit = tab.print_kit()
    assert [name for name in TWELVE if name not in " ".join(map(text_of, kit))] == []
    assert not any(map(links_on, kit))
    assert pythons == []


def test_the_start_page_takes_names_while_python_is_still_coming(tablet):
    arrived = []
    tablet.host.instead = lambda path: until(lambda: arrived or "core" not in path, seconds=90) and None
    tab = tablet.open()
    tab.get_by_label("Who’s playing?").fill("Ann\nBea\nCat\nDot")
    sees(tab.page, re.compile(r"Getting Bunco: \d\d%"))
    check_anyone_can_use(tab.page)
    tap(tab, "Let’s play")
    arrived.append(True)
    tab.seat()
    assert [player["name"] for player in tab.view()["players"]] == TWELVE[:4]


def test_nothing_is_asked_of_any_other_host_and_nothing_large_before_it_is_needed(tablet):
    asked = []
    tablet.context.on("request", lambda request: asked.append(request.url))
    tab = tablet.open_and_keep()
    tab.start_night()
    assert asked
    assert [url for url in asked if not url.startswith((tablet.host.url, "data:", "blob:"))] == []
    before_play = " ".join(tablet.host.asked[: tablet.host.asked.index("service-worker.js")])
    assert re.findall(r"-(\w+)\.bin", before_play).count("core") == 1
    assert not re.search(r"-(odds|paper|files|migrations)\.bin", before_play)
    assert "east-asian" not in " ".join(tablet.host.asked)

    use_tool(tab, "Start page")
    the_east_asian_font_comes_with_the_first_name_that_needs_it(tablet, tab)


def the_east_asian_font_comes_with_the_first_name_that_needs_it(tablet, tab):
    tab.start_night(["林美", "Bea", "Cat", "Dot"])
    kept = """async () => (await (await caches.open((await caches.keys())[0])).keys())
      .some(({ url }) => url.includes("east-asian"))"""
    until(lambda: tab.page.evaluate(kept), seconds=60)
    tablet.go_offline()
    assert "林美" in " ".join(map(text_of, tab.print_kit()))
