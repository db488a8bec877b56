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
from bunco.game.rules.options import PRIZE_KINDS, OneOf
from bunco.game.rules.presets import PRESETS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
RULES, API = ((ROOT / "docs" / name).read_text("utf-8") for name in ("rules.md", "api.md"))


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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
