"""The parts of the kit, by name. Asking about them loads no PDF library."""

from collections.abc import Sequence

from bunco.refusals import Malformed
from bunco.text import did_you_mean, shown

PARTS = ("rules", "sheets", "blank-sheets", "tallies", "tent-cards", "door-list", "labels")
WHOLE_KIT = tuple(part for part in PARTS if part != "blank-sheets")


def checked_parts(parts: Sequence[str] | None) -> list[str]:
    for part in parts or ():
        if part not in PARTS:
            raise Malformed(
                f"The kit has no part called {shown(part)}. {did_you_mean(part, PARTS)}", field="only"
            )
    return [part for part in PARTS if part in (parts or WHOLE_KIT)]
