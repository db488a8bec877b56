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
from bunco.game.rules.prize_list import PRIZE_KINDS
from bunco.game.rules.values import OneOf

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
MANUAL = sorted(ROOT.glob("docs/**/*.md"))
PAGES_BY_READER = {  # by the README's headings
    "For hosts, guests and club secretaries": [*ROOT.glob("docs/hosts/*.md")],
    "For people who run a server or publish the site": [*ROOT.glob("docs/servers/*.md")],
    "For developers": [ROOT / "docs/api.md", *ROOT.glob("docs/developers/*.md")],
}
CODE = (
    "src/**/*.py",
    "src/**/*.js",
    "src/**/*.html",
    "scripts/*",
    "scripts/**/*.py",
    "benchmarks/**/*.py",
    ".ci/*",
    ".github/**/*.yml",
    "*.toml",
    "*.txt",
)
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


def test_every_picture_is_shown_on_some_page():
    shown = {target.resolve() for page in (README, *MANUAL) for target, _ in links(page)}
    assert [picture for picture in ROOT.glob("docs/images/*") if picture.resolve() not in shown] == []


def test_every_page_is_for_one_of_the_readers():
    assert sorted(page for pages in PAGES_BY_READER.values() for page in pages) == MANUAL


@pytest.mark.parametrize("heading", PAGES_BY_READER)
def test_the_readme_lists_each_page_once_under_its_reader(heading):
    section = prose(README).partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    listed = re.findall(r"^\| \[.+?\]\((.+?)\) \|", section, re.MULTILINE)
    assert sorted(ROOT / path for path in listed) == sorted(PAGES_BY_READER[heading])


def test_pages_that_the_code_names_exist():
    files = [file for pattern in CODE for file in ROOT.glob(pattern) if file.is_file()]
    named = {
        (file.relative_to(ROOT), path)
        for file in files
        for path in re.findall(r"\bdocs/[\w/-]+\.md", file.read_text("utf-8", errors="replace"))
    }
    assert named
    assert [(file, path) for file, path in named if not (ROOT / path).exists()] == []
