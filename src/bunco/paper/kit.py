"""The paper kit: everything that a night needs if the Wi-Fi fails, or was never there."""

from collections.abc import Callable, Sequence

from bunco.paper.canvas import Canvas, Page, Size
from bunco.paper.door_list import door_list
from bunco.paper.envelope_labels import envelope_labels
from bunco.paper.parts import WHOLE_KIT
from bunco.paper.plan import Plan
from bunco.paper.rules_page import rules_pages
from bunco.paper.score_sheets import blank_sheets, named_sheets
from bunco.paper.seating_plan import seating_plan
from bunco.paper.tallies import tallies
from bunco.paper.tent_cards import tent_cards

_PAGES_OF: dict[str, Callable[[Canvas, Plan], list[Page]]] = {
    "rules": rules_pages,
    "sheets": lambda canvas, plan: (named_sheets if plan.guests else blank_sheets)(canvas, plan),
    "blank-sheets": blank_sheets,
    "tallies": tallies,
    "tent-cards": tent_cards,
    "door-list": door_list,
    "seating-plan": seating_plan,
    "labels": envelope_labels,
}


class Kit:
    """A kit that is laid out, and can be drawn a few pages at a time so that its progress can be shown."""

    def __init__(self, plan: Plan, size: Size, parts: Sequence[str] = WHOLE_KIT) -> None:
        self._canvas = Canvas(size, "Bunco kit")
        # A browser starts a job again after fetching a font, which must not happen halfway down a page.
        self._canvas.load_fonts_for("".join([*(guest.name for guest in plan.guests), *plan.typed_words]))
        self._pages = [page for part in parts for page in _PAGES_OF[part](self._canvas, plan)]
        self.pages = len(self._pages)
        self.pages_done = 0

    def draw(self, pages: int) -> None:
        """Draws so many more, or as many as are left."""
        for page in self._pages[self.pages_done : self.pages_done + pages]:
            page()
            self.pages_done += 1

    def finish(self) -> bytes:
        self.draw(self.pages)
        return self._canvas.finish()


def kit(plan: Plan, size: Size, parts: Sequence[str] = WHOLE_KIT) -> bytes:
    return Kit(plan, size, parts).finish()
