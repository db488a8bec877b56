import random
from dataclasses import replace

import pytest

from bunco.game import commands as cmd
from bunco.game.guests.players import Guest
from bunco.game.rules.house_rules import Rules
from bunco.game.rules.presets import PRESETS
from bunco.game.rules.prize_list import PRIZE_KINDS, Prize
from bunco.paper.fonts import unprintable
from bunco.paper.kit import Kit, kit
from bunco.paper.plan import plan_for, plan_without_the_app
from tests.support.party import TWELVE, seated
from tests.support.pdfs import pages_of, text_of
from tests.support.programs import bunco, refusal

LONG = "María de los Ángeles Fernández-Villanueva y Santisteban III"
NAMES = ["Łucja Nguyễn", "Мария Иванова", "王秀英", "김민지", "(=Dot) \\ **Hale** {nb}", LONG, "W" * 60]
BUSIEST = Rules(
    targets=(1, 2, 3, 4, 5, 6) * 2,
    sets=12,
    wipeout=True,
    losing_score=True,
    round_seconds=90,
    pod_tables=2,
    prizes=tuple(
        Prize(kind, label="a gift with a very long description indeed, " + "w" * 16) for kind in PRIZE_KINDS
    ),
)


def printed(*parts, rules=PRESETS["association"].rules, people=12, names=(), size="letter", **changes):
    guests = [Guest(name) for name in names]
    plan = replace(plan_without_the_app(rules, len(names) or people, guests, random.Random(1)), **changes)
    return pages_of(kit(plan, size, *filter(None, [parts])))


def assert_within_margins(pages, width):
    for page in pages:
        assert round(page.get_width()) == width
        text = page.get_textpage()
        for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
            assert 24 < left <= right < width - 24
            assert 24 < bottom <= top < page.get_height() - 24


def test_blank_sheets_come_four_to_a_page_and_deal_everyone_a_table():
    pages = printed("sheets", people=11)
    text = " ".join(map(text_of, pages))
    assert len(pages) == 3
    assert [text.count(f"Start at the {table} table") for table in ("Head", "Middle", "Losing")] == [4, 4, 3]


def test_named_sheets_pair_everyone_with_a_partner():
    text = " ".join(map(text_of, printed("sheets", names=TWELVE)))
    assert all(text.count(f"with {name} ") == 1 for name in TWELVE)


def test_the_kit_follows_the_rules():
    rules = replace(PRESETS["snake_eyes"].rules, mini_points=10)
    [rules_page], [head, *_] = printed("rules", rules=rules), printed("tent-cards", rules=rules)
    assert "mini bunco: it scores 10" in text_of(rules_page)
    assert "Go to the Losing table" in text_of(head)
    assert "Wipeouts" in text_of(printed("sheets", rules=rules)[0])


def test_labels_show_each_prizes_money():
    [page] = printed("labels", pot_cents=6000, charity_cents=1250)
    assert "Most buncos $20" in text_of(page)
    assert "For the charity $12.50" in text_of(page)


def test_names_print_as_they_are_written():
    text = text_of(printed("door-list", names=NAMES)[0])
    assert [name for name in NAMES[:-1] if name not in text] == []


def test_a_name_that_no_font_has_is_reported():
    assert unprintable([*NAMES, "فاطمة", "प्रिया", "Who?", "தமிழ்"]) == ["தமிழ்"]


@pytest.mark.parametrize(("size", "width"), [("letter", 612), ("a4", 595)])
def test_the_longest_names_and_the_busiest_rules_stay_within_the_margins(size, width):
    assert_within_margins(printed(rules=BUSIEST, names=NAMES, size=size), width)


def test_the_command_prints_from_a_roster_and_a_rules_file(tmp_path):
    (tmp_path / "list.txt").write_text("Dot Hale\nMei 🎲", "utf-8")
    (tmp_path / "ours.toml").write_text("goal = 23")
    done = bunco(
        "print",
        "--roster",
        "list.txt",
        "--rules",
        "ours.toml",
        "--paper",
        "A4",
        "--out",
        "kit.pdf",
        cwd=tmp_path,
    )
    assert "“Mei 🎲” has letters that cannot be printed" in done.stderr
    text = " ".join(map(text_of, pages_of((tmp_path / "kit.pdf").read_bytes())))
    assert "Dot Hale" in text
    assert "reaches 23" in text


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--players", 1], "from 2 to 1,000"),
        (["--rules", "prty"], "Did you mean “party”?"),
        (["--only", "sheet"], "Did you mean “sheets”?"),
        (["--only", "seating-plan"], "needs names"),
        (["--players", 4, "--roster", "x"], "not both"),
        (["--out", "no/such/folder.pdf"], "cannot be written"),
    ],
)
def test_a_slip_in_the_command_gets_one_sentence(tmp_path, options, message):
    assert message in refusal("print", "--out", "kit.pdf", *options, cwd=tmp_path)


def test_a_table_that_a_leaver_will_empty_still_gets_its_paper():
    party = seated(13).send(cmd.Start).send(cmd.RemovePlayer, player="p1")
    text = " ".join(map(text_of, pages_of(kit(plan_for(party.night), "letter"))))
    assert "Start at table 4" in text
    assert plan_for(party.night).tables == 4
    assert plan_for(party.play().night).tables == 3


@pytest.mark.parametrize("size", ["letter", "a4"])
def test_a_plain_nights_kit_is_thirteen_pages_and_knows_that_before_it_is_drawn(size):
    making = Kit(plan_for(seated().night), size)
    assert (making.pages_done, making.pages) == (0, 1 + 4 + 3 + 3 + 1 + 1)
    making.draw(5)
    assert making.pages_done == 5
    assert len(pages_of(making.finish())) == making.pages_done == 13
