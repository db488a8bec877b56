"""The parts of the kit, and what can be asked of them. Asking loads no PDF library."""

from collections.abc import Sequence
from dataclasses import replace

from bunco.paper.plan import Plan
from bunco.refusals import Malformed, NotNow, check_field
from bunco.text import did_you_mean, shown

PARTS = ("rules", "sheets", "blank-sheets", "tallies", "tent-cards", "door-list", "seating-plan", "labels")
WHOLE_KIT = tuple(part for part in PARTS if part not in ("blank-sheets", "seating-plan"))
FOR_EACH_TABLE = ("sheets", "tallies", "tent-cards")


def checked_parts(parts: Sequence[str] | None, usual: Sequence[str] = WHOLE_KIT) -> list[str]:
    for part in parts or ():
        if part not in PARTS:
            raise Malformed(
                f"The kit has no part called {shown(part)}. {did_you_mean(part, PARTS)}", field="only"
            )
    return [part for part in PARTS if part in (parts or usual)]


def for_tables(plan: Plan, tables: Sequence[int]) -> Plan:
    for table in tables:
        check_field("table", table, 1, plan.tables)
    return replace(plan, only_tables=sorted(set(tables)))


def check_printable(plan: Plan, parts: Sequence[str]) -> None:
    """Refuses a part that would come out empty."""
    if "seating-plan" in parts and not plan.opening_seats:
        raise NotNow("There is no seating plan to print. Make a plan, or draw for seats, first.")
    if list(parts) == ["sheets"] and plan.only_tables and not plan.first_seats:
        raise NotNow("Nobody has a table yet. Make a seating plan, or draw for seats, first.")
