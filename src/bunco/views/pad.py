"""The score pad that a round's rules call for, so that no rule has to live in JavaScript."""

from functools import lru_cache
from typing import NotRequired

from typing_extensions import TypedDict

from bunco.game.play.dice import MarkKind, possible_marks, possible_minis, score_mark
from bunco.game.play.record import is_played_for_points
from bunco.game.play.terms import Terms
from bunco.words.labels import MARKS
from bunco.words.our_rules import after_the_bell, roll_off


class Button(TypedDict):
    """A button on the score pad: it either adds points or asks who rolled the mark."""

    label: str
    points: int
    mark: MarkKind | None
    low: NotRequired[bool]


class PadView(TypedDict):
    """What this round's rules ask of a scorekeeper.

    Where a low mini bunco scores differently, `mini_lows` has the `low` of each mini that can be rolled.
    Without partners, `lap_scores` says that a tie is settled by turns whose points count.
    """

    team_buttons: list[Button]
    mark_buttons: list[Button]
    marks: dict[MarkKind, str]
    needs_points: bool
    after_bell: str
    roll_off: str
    columns: list[str]
    grab_points: NotRequired[int]
    target_by_die: NotRequired[bool]
    bunco_wins: NotRequired[bool]
    mini_lows: NotRequired[list[bool]]
    ranks_by_points: NotRequired[bool]
    lap_scores: NotRequired[bool]


@lru_cache(maxsize=512)
def pad_view(terms: Terms) -> PadView:
    rules = terms.rules
    view: PadView = {
        "team_buttons": _team_buttons(terms),
        "mark_buttons": _mark_buttons(terms),
        "marks": mark_names(terms),
        "needs_points": rules.needs_points,
        "after_bell": after_the_bell(rules),
        "roll_off": roll_off(rules, terms.tie),
        "columns": rules.columns(every_roll_known=terms.play != "tally"),
    }
    if terms.has_grabs:
        view["grab_points"] = rules.grab_points
    if rules.target_by_die:
        view["target_by_die"] = True
    if rules.bunco_wins:
        view["bunco_wins"] = True
    if any(lows := _mini_lows(terms)):
        view["mini_lows"] = lows
    if terms.tie == "lap" and not rules.partners:
        view["lap_scores"] = True
    if is_played_for_points(rules):
        view["ranks_by_points"] = True
    return view


def mark_names(terms: Terms) -> dict[MarkKind, str]:
    """The marks that a scorekeeper can give in this round."""
    chosen_roll = isinstance(terms.rules.traveler, tuple)
    marks = possible_marks(terms.target, terms.rules)
    return {mark: MARKS[mark] for mark in marks if mark != "traveler" or chosen_roll}


def _mini_lows(terms: Terms) -> list[bool]:
    rules = terms.rules
    differ = rules.points_for_a_low_mini != rules.mini_points
    return list(possible_minis(terms.target, rules)) if differ else [False]


def _team_buttons(terms: Terms) -> list[Button]:
    rules = terms.rules
    minis = {low: score_mark("mini", rules, low=low).points for low in _mini_lows(terms)}
    amounts = dict.fromkeys([1, rules.pair_points, *(() if rules.minis_count else minis.values())])
    buttons: list[Button] = [
        {"label": f"+{points}", "points": points, "mark": None} for points in amounts if points
    ]
    if rules.minis_count:
        for low, points in minis.items():
            button: Button = {"label": f"+{points}", "points": points, "mark": "mini"}
            buttons.append({**button, "low": True} if low else button)
    return buttons


def _mark_buttons(terms: Terms) -> list[Button]:
    return [
        {"label": name, "points": terms.rules.bunco_points if mark == "bunco" else 0, "mark": mark}
        for mark, name in mark_names(terms).items()
        if mark != "mini"
    ]
