"""The paper kit: everything that a night needs if the Wi-Fi fails, or was never there."""

from collections.abc import Callable, Sequence

from bunco.game.errors import Malformed, did_you_mean, shown
from bunco.paper.canvas import Canvas, Size
from bunco.paper.lists import door_list, envelope_labels
from bunco.paper.plan import Plan
from bunco.paper.rules_page import rules_page
from bunco.paper.score_sheets import blank_sheets, named_sheets
from bunco.paper.tables import tallies, tent_cards

PARTS: dict[str, Callable[[Canvas, Plan], None]] = {
    "rules": rules_page,
    "sheets": lambda canvas, plan: (named_sheets if plan.guests else blank_sheets)(canvas, plan),
    "blank-sheets": blank_sheets,
    "tallies": tallies,
    "tent-cards": tent_cards,
    "door-list": door_list,
    "labels": envelope_labels,
}
WHOLE_KIT = tuple(part for part in PARTS if part != "blank-sheets")


def checked_parts(parts: Sequence[str] | None) -> list[str]:
    for part in parts or ():
        if part not in PARTS:
            raise Malformed(f"The kit has no part called {shown(part)}. {did_you_mean(part, PARTS)}")
    return [part for part in PARTS if part in (parts or WHOLE_KIT)]


def kit(plan: Plan, size: Size, parts: Sequence[str] = WHOLE_KIT) -> bytes:
    canvas = Canvas(size, "Bunco kit")
    for part in parts:
        PARTS[part](canvas, plan)
    return canvas.finish()
