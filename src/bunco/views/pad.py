"""The score pad that a round's rules call for, so that no rule has to live in JavaScript."""

from functools import lru_cache

from typing_extensions import TypedDict

from bunco.game.play.dice import MarkKind, possible_marks
from bunco.game.play.terms import Terms
from bunco.game.rules.house_rules import Rules
from bunco.words.labels import MARKS
from bunco.words.our_rules import after_the_bell, roll_off


class Button(TypedDict):
    """A button on the score pad: it either adds points or asks who rolled the mark."""

    label: str
    points: int
    mark: MarkKind | None


class PadView(TypedDict):
    """What this round's rules ask of a scorekeeper."""

    team_buttons: list[Button]
    mark_buttons: list[Button]
    marks: dict[MarkKind, str]
    needs_points: bool
    after_bell: str
    roll_off: str
    columns: list[str]


@lru_cache(maxsize=512)
def pad_view(terms: Terms) -> PadView:
    rules = terms.rules
    return {
        "team_buttons": _team_buttons(rules),
        "mark_buttons": _mark_buttons(terms),
        "marks": mark_names(terms),
        "needs_points": rules.needs_points,
        "after_bell": after_the_bell(rules),
        "roll_off": roll_off(rules),
        "columns": rules.columns(every_roll_known=terms.play != "tally"),
    }


def mark_names(terms: Terms) -> dict[MarkKind, str]:
    """The marks that a scorekeeper can give in this round."""
    chosen_roll = isinstance(terms.rules.traveler, tuple)
    marks = possible_marks(terms.target, terms.rules)
    return {mark: MARKS[mark] for mark in marks if mark != "traveler" or chosen_roll}


def _team_buttons(rules: Rules) -> list[Button]:
    asks_who = rules.minis_count
    amounts = dict.fromkeys([1, rules.pair_points, 0 if asks_who else rules.mini_points])
    buttons: list[Button] = [
        {"label": f"+{points}", "points": points, "mark": None} for points in amounts if points
    ]
    if asks_who:
        buttons.append({"label": f"+{rules.mini_points}", "points": rules.mini_points, "mark": "mini"})
    return buttons


def _mark_buttons(terms: Terms) -> list[Button]:
    return [
        {"label": name, "points": terms.rules.bunco_points if mark == "bunco" else 0, "mark": mark}
        for mark, name in mark_names(terms).items()
        if mark != "mini"
    ]
