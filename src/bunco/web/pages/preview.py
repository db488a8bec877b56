"""What the rules form shows of the rules being typed, even while some of them are wrong."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from typing_extensions import TypedDict

from bunco.game.guests.players import MAX_PLAYERS
from bunco.game.play.terms import as_played
from bunco.game.prizes.pot import prize_amounts
from bunco.game.rules.house_rules import OPTIONS, Play, Rules
from bunco.game.rules.options import Option, read_options
from bunco.game.rules.presets import read_rules
from bunco.game.rules.settings import SETTINGS, Settings
from bunco.game.rules.values import Whole
from bunco.game.virtual.computers import MAX_COMPUTERS
from bunco.refusals import Malformed, check_field, in_field
from bunco.words.forecast import Forecast, forecast
from bunco.words.grammar import count
from bunco.words.labels import room_text
from bunco.words.our_rules import Section, our_rules
from bunco.words.topics import cautions, topics

_MAX_LISTED = 3 * MAX_PLAYERS


@dataclass(frozen=True)
class Plan:
    rules: dict[str, Any]
    paying: int = 0
    settings: dict[str, Any] = field(default_factory=dict)
    computer_players: Any = 0
    listed: int = 0
    play: Play = "tally"
    list_problems: bool = False
    """Whether to answer with every problem, instead of refusing the first."""


class Preview(TypedDict):
    problems: dict[str, str]
    """By field, such as "rules.goal". The rest of the preview has the default in place of each."""
    cautions: dict[str, str]
    topics: dict[str, str]
    room: str
    our_rules: list[Section]
    forecast: Forecast
    # These three are for a page that an earlier release served, and that is still open.
    pot_cents: int
    charity_cents: int
    prize_cents: list[int]


def preview_of(plan: Plan) -> Preview:
    """A problem names its option by the question, which is how she saw it on the form."""
    check_field("paying", plan.paying, 0, _MAX_LISTED)
    check_field("listed", plan.listed, 0, _MAX_LISTED)
    problems: list[Malformed] = []
    guests = people = plan.listed or plan.paying
    with _noted_in(problems), in_field("computer_players"):
        people += Whole(0, MAX_COMPUTERS).read("“Computer players”", plan.computer_players)
    settings = Settings().changed(_sound(plan.settings, SETTINGS, problems))
    rules = _rules_in(plan.rules, problems)
    if problems and not plan.list_problems:
        raise problems[0]
    takings = plan.paying * settings.buy_in_cents
    pot = takings - settings.kept_of(takings)
    may_win = guests if pot else people  # computer players win no prizes from a pot
    return {
        "problems": {problem.field or "": str(problem) for problem in problems},
        "cautions": {} if problems else cautions(rules, plan.play),
        "topics": {topic.name: topic.says(rules, settings) for topic in topics()},
        "room": (count(people, "player") if problems else room_text(people, rules)) if people else "",
        "our_rules": our_rules(as_played(rules, plan.play)),
        "forecast": forecast(rules, settings, may_win, plan.paying),
        "pot_cents": pot,
        "charity_cents": takings - pot,
        "prize_cents": prize_amounts(pot, rules.prizes, rules.round_to_cents),
    }


def _rules_in(given: Mapping[str, object], problems: list[Malformed]) -> Rules:
    rules = Rules()
    found: list[Malformed] = []
    with _noted_in(found):
        rules = read_rules(_sound(given, OPTIONS, found), by_question=True)
    for problem in found:
        problem.field = f"rules.{problem.field}"
    problems += found
    return rules


def _sound(
    given: Mapping[str, object], options: Mapping[str, Option], problems: list[Malformed]
) -> dict[str, object]:
    """What is given, less each option whose value is refused. An unknown key is left for its reader."""
    sound = {key: raw for key, raw in given.items() if key not in options}
    for key in filter(given.__contains__, options):
        with _noted_in(problems):
            read_options(options, {key: given[key]}, by_question=True)
            sound[key] = given[key]
    return sound


@contextmanager
def _noted_in(problems: list[Malformed]) -> Iterator[None]:
    try:
        yield
    except Malformed as problem:
        problems.append(problem)
