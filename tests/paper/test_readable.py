"""Every word of the kit is 12 pt or more, on its page, and clear of every other."""

import random
from dataclasses import replace
from itertools import combinations

import pytest
from pypdfium2.raw import FPDF_PAGEOBJ_TEXT

from bunco.game.guests.players import Guest
from bunco.game.rules.house_rules import Rules
from bunco.game.rules.presets import PRESETS
from bunco.game.rules.prize_list import Prize
from bunco.paper.kit import kit
from bunco.paper.parts import PARTS
from bunco.paper.plan import plan_without_the_app
from tests.paper.test_house_rules import FORTY_PRIZES
from tests.paper.test_kit import BUSIEST, LONG
from tests.support.pdfs import links_on, pages_of, text_of

# Three words of which no two share a line take the most room that 60 letters can.
WIDEST = ["W" * 60, " ".join(["W" * 13, "M" * 15, "W" * 14, "M" * 15]), LONG]
GUESTS = [Guest(name, party=LONG) for name in (*WIDEST, "Dot")] + [Guest(f"Ann {n}") for n in range(7)]
LONG_KEY = {"low_mini_points": 13, "grab_points": 17, "wipeout": True, "bunco_ends_turn": True}
NAMED_PARTS = [part for part in PARTS if part != "blank-sheets"]  # the named sheets end with blank ones
RULES = {name: preset.rules for name, preset in PRESETS.items()} | {
    "12 sets": Rules(sets=12),
    "12 sets, each for herself": Rules(sets=12, partners=False, table_winners="half", move_every=12),
    "tables of 8": Rules(partners=False, table_size=8, target_by_die=True, sets=2),
    "busiest": replace(
        BUSIEST,
        **LONG_KEY,
        sets=2,
        move_every=2,
        any_bunco_rings=True,
        notes="W" * 500,
        prizes=(
            *FORTY_PRIZES[::10],
            Prize("each_win", label="W" * 60, cents=100),
            Prize("most_losses", label="W" * 60),
            Prize("host_choice", label="W" * 60),
        ),
    ),
}


def whole_kit(rules, size, guests=GUESTS, parts=NAMED_PARTS):
    plan = plan_without_the_app(rules, len(guests), guests, random.Random(1))
    links = {table: f"https://bunco.example.org/BCDFGH/table/{table}#key={'k' * 32}" for table in (1, 2, 3)}
    sponsors = {1: WIDEST[1], 2: guests[0].name}
    plan = replace(plan, sponsors=sponsors, pot_cents=123_456, charity_cents=1250, table_links=links)
    return pages_of(kit(plan, size, parts))


def faults_on(page):
    words = page.get_textpage()
    lines = [(line, *line.get_bounds()) for line in page.get_objects([FPDF_PAGEOBJ_TEXT], textpage=words)]
    for line, left, bottom, right, top in lines:
        if line.get_font_size() < 12:
            yield f"{line.extract()} is {line.get_font_size():.1f} pt"
        if min(left, bottom, page.get_width() - right, page.get_height() - top) < 24:
            yield f"{line.extract()} is too near the edge"
    for one, other in combinations(lines, 2):
        if one[2] < other[4] and other[2] < one[4] and one[1] < other[3] and other[1] < one[3]:
            yield f"{one[0].extract()} overlaps {other[0].extract()}"


@pytest.mark.parametrize("size", ["letter", "a4"])
@pytest.mark.parametrize("rules", RULES)
def test_every_part_is_readable_with_the_longest_names(rules, size):
    pages = whole_kit(RULES[rules], size)
    assert {fault for page in pages for fault in faults_on(page)} == set()
    if rules in PRESETS:
        assert "Bunco Ann 0" in text_of(pages[1]), "The rules ran on to a second page."


def test_no_letter_of_a_long_name_is_lost():
    for part in ("sheets", "door-list", "seating-plan"):
        letters = "".join(map(text_of, whole_kit(BUSIEST, "a4", parts=[part]))).replace(" ", "")
        assert [name for name in WIDEST if name.replace(" ", "") not in letters] == []


def test_long_names_in_other_scripts_are_readable():
    guests = [Guest(name) for name in ("王" * 60, "فاطمة الزهراء " * 4, "प्रिया शर्मा " * 4, "Мария " * 10)]
    pages = whole_kit(PRESETS["association"].rules, "a4", guests)
    faults = {fault for page in pages for fault in faults_on(page)}
    # A shaped script's marks are written apart from their letters, and are meant to overlap them.
    assert {fault for fault in faults if "overlaps" not in fault or "王" in fault} == set()


def test_the_fullest_card_still_scans():
    card = whole_kit(RULES["busiest"], "letter", parts=["tent-cards"])[0]
    assert links_on(card) == {f"https://bunco.example.org/BCDFGH/table/1#key={'k' * 32}"}
