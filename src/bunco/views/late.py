"""Late taps, with what counting them would change, for the host to judge."""

from collections.abc import Sequence
from dataclasses import replace

from typing_extensions import TypedDict

from bunco.game.commands import Result
from bunco.game.late.counting import result_with, table_of
from bunco.game.late.items import Item, Verdict, items_of, to_count
from bunco.game.late.taps import LateTaps, Tap
from bunco.game.night import Night
from bunco.game.play.chairs import sat_as
from bunco.game.play.placing import Placed
from bunco.game.play.table import Table
from bunco.game.play.unseen import before_regrouping, names_same_winners
from bunco.refusals import NotNow
from bunco.words.entries import entry_text, taps_text
from bunco.words.labels import name_in_round
from bunco.words.late import item_text, tap_text, verdict_text

_MAX_ITEMS_PREVIEWED = 12


class LateItemView(TypedDict):
    """One thing to count or leave out. `entries` are the ids to settle it by.

    `outcome` is given if it is the only item, or if counting it alone would change who won.
    """

    entries: list[str]
    text: str
    verdict: Verdict
    note: str
    outcome: str | None
    may_count: bool


class LateView(TypedDict):
    """`outcome` is what counting the taps would make of the table, or null while it has no result."""

    id: str
    heading: str
    taps: list[str]
    now: str
    outcome: str | None
    items: list[LateItemView]
    outcome_of_new: str | None


def late_views(night: Night) -> list[LateView]:
    return [_late_view(night, taps, table) for taps in night.late if (table := table_of(night, taps))]


def _late_view(night: Night, taps: LateTaps, table: Table) -> LateView:
    round = night.round_numbered(taps.round)
    sent = taps_text(len(taps.waiting), taps.by, night.players)
    where = name_in_round(table.number, round)
    heading = f"{sent} came too late for round {round.number}, {where}"
    if round is night.round and not night.ending:
        heading = f"Check {sent}: {where}, this round"
    items = items_of(taps, table)
    as_seen = table._replace(seats=(before_regrouping(table, taps.rivals(table)) or table).seats)
    new = {tap.id for item in items if item.verdict == "new" for tap in item.taps}

    def outcome(chosen: Sequence[Tap]) -> str | None:
        return _outcome_text(night, table, _counted(table, taps, chosen))

    def item_outcome(item: Item) -> str | None:
        counted = _counted(table, taps, item.taps) if len(items) <= _MAX_ITEMS_PREVIEWED else None
        worth_saying = counted and (len(items) == 1 or not names_same_winners(counted, table))
        return _outcome_text(night, table, counted) if worth_saying else None

    def item_view(item: Item) -> LateItemView:
        return {
            "entries": [tap.id for tap in item.taps],
            "text": item_text(item, as_seen, night.players),
            "verdict": item.verdict,
            "note": verdict_text(item, taps.by, table, night.players),
            "outcome": item_outcome(item),
            "may_count": item.countable and (bool(table.winners) or taps.unseen is not None),
        }

    return {
        "id": taps.id,
        "heading": heading,
        "taps": [tap_text(tap, as_seen, night.players) for tap in taps.waiting],
        "now": outcome(()) or "No winner yet",
        "outcome": outcome(taps.waiting),
        "items": list(map(item_view, items)),
        "outcome_of_new": outcome([tap for tap in taps.waiting if tap.id in new]),
    }


def _counted(table: Table, taps: LateTaps, chosen: Sequence[Tap]) -> Placed | None:
    try:
        return result_with(table, taps, to_count(taps, table, chosen))
    except NotNow:
        return None  # one of them cannot be counted


def _outcome_text(night: Night, table: Table, counted: Placed | None) -> str | None:
    if not (counted and isinstance(result := counted.entry, Result)):
        return None
    return entry_text(
        replace(result, marks=result.marks or None), sat_as(table, counted.seats), night.players
    )
