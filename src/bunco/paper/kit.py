"""The paper kit: everything that a night needs if the Wi-Fi fails, or was never there."""

from collections.abc import Callable, Sequence

from bunco.paper.canvas import Canvas, Size
from bunco.paper.lists import door_list, envelope_labels
from bunco.paper.parts import WHOLE_KIT
from bunco.paper.plan import Plan
from bunco.paper.rules_page import rules_page
from bunco.paper.score_sheets import blank_sheets, named_sheets
from bunco.paper.seating_plan import seating_plan
from bunco.paper.tallies import tallies
from bunco.paper.tent_cards import tent_cards

_DRAWN_BY: dict[str, Callable[[Canvas, Plan], object]] = {
    "rules": rules_page,
    "sheets": lambda canvas, plan: (named_sheets if plan.guests else blank_sheets)(canvas, plan),
    "blank-sheets": blank_sheets,
    "tallies": tallies,
    "tent-cards": tent_cards,
    "door-list": door_list,
    "seating-plan": lambda canvas, plan: [draw() for draw in seating_plan(canvas, plan)],
    "labels": envelope_labels,
}


def kit(plan: Plan, size: Size, parts: Sequence[str] = WHOLE_KIT) -> bytes:
    canvas = Canvas(size, "Bunco kit")
    for part in parts:
        _DRAWN_BY[part](canvas, plan)
    return canvas.finish()
