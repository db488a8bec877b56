"""The manual must keep up with the product."""

import json
import re
from dataclasses import asdict
from pathlib import Path
from typing import get_args

import pytest

from bunco.files.rules_file import read_rules_file
from bunco.game.commands import Command
from bunco.game.rules.house_rules import OPTIONS, Rules
from bunco.game.rules.presets import PRESETS
from bunco.game.rules.values import PRIZE_KINDS, OneOf

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
MANUAL = sorted(ROOT.glob("docs/**/*.md"))
RULES = (ROOT / "docs/developers/rules-files.md").read_text("utf-8")
API = (ROOT / "docs/api.md").read_text("utf-8")

every_page = pytest.mark.parametrize(
    "page", [README, *MANUAL], ids=lambda page: page.relative_to(ROOT).as_posix()
)


def prose(page: Path) -> str:
    """The page without its code blocks, in which a comment would look like a heading."""
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page: Path) -> list[tuple[Path, str]]:
    """The file and the anchor, if any, of each link or picture that stays in the project."""
    found = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', prose(page))
    return [(page.parent / path if path else page, anchor) for path, anchor in found]


def anchors(page: Path) -> set[str]:
    """The anchors that GitHub gives to the page's headings."""
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("key", OPTIONS)
def test_every_option_is_on_the_rules_page_with_its_default_and_its_answers(key):
    default, values = asdict(Rules())[key], OPTIONS[key].values
    written = "" if key in ("champion", "prizes") else f"`{json.dumps(default).strip(chr(34))}`"
    assert f"| `{key}` | {written}" in RULES
    assert all(f"`{answer}`" in RULES for answer in (values.answers if isinstance(values, OneOf) else ()))


def test_every_preset_and_prize_is_on_the_rules_page():
    assert [name for name in (*PRESETS, *PRIZE_KINDS) if f"`{name}`" not in RULES] == []


def test_the_rules_pages_example_loads():
    assert read_rules_file(re.search(r"```toml\n(.*?)```", RULES, re.DOTALL)[1].encode()).sets == 2


def test_every_action_and_route_is_on_the_api_page(server):
    assert [command.type for command in get_args(Command) if f"| `{command.type}` |" not in API] == []
    assert [path for path in server.http.get("/openapi.json").json()["paths"] if f"{path}`" not in API] == []


@every_page
def test_links_between_pages_lead_somewhere(page):
    assert [target for target, _ in links(page) if not target.exists()] == []


@every_page
def test_links_to_a_section_name_one_of_its_pages_headings(page):
    sections = [(target, anchor) for target, anchor in links(page) if anchor]
    assert [(target, anchor) for target, anchor in sections if anchor not in anchors(target)] == []


def test_every_page_is_in_the_readmes_tables():
    listed = re.findall(r"^\| \[.+?\]\((.+?)\) \|", prose(README), re.MULTILINE)
    assert sorted(ROOT / path for path in listed) == MANUAL
