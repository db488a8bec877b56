"""What a later guest list would change, for the host to accept."""

from typing_extensions import TypedDict

from bunco.game.guests.players import PlayerId
from bunco.game.lists.comparison import Comparison
from bunco.game.lists.differences import Difference, Kind
from bunco.game.night import Night
from bunco.text import name_key
from bunco.words.list_changes import note_on, notes_on_the_list


class ListChangeView(TypedDict):
    id: str
    kind: Kind
    player: PlayerId | None
    line: int | None
    """For somebody who is not a player yet, her place in the list."""
    name: str
    was: str
    note: str
    likely: bool
    seats: int
    cents: int


class ListChangesView(TypedDict):
    changes: list[ListChangeView]
    notes: list[str]
    players: int
    takings_cents: int


def list_changes_view(night: Night, comparison: Comparison) -> ListChangesView:
    taken = {name_key(night.players[id].name) for id in night.expected}
    return {
        "changes": [_change_view(difference, night, taken) for difference in comparison.differences],
        "notes": notes_on_the_list(comparison, for_money=night.settings.buy_in_cents > 0),
        "players": len(night.expected),
        "takings_cents": comparison.night.takings_cents,
    }


def _change_view(difference: Difference, night: Night, taken: set[str]) -> ListChangeView:
    now = difference.player.name if difference.player else ""
    listed = difference.guest.name if difference.guest else ""
    renamed = difference.kind == "renamed"
    return {
        "id": difference.id,
        "kind": difference.kind,
        "player": difference.player.id if difference.player else None,
        "line": difference.line,
        "name": listed if renamed or difference.kind == "new" else now or listed,
        "was": now if renamed else "",
        "note": note_on(difference, taken, night),
        "likely": difference.doubt is None,
        "seats": difference.seats,
        "cents": difference.buy_ins * night.settings.buy_in_cents,
    }
