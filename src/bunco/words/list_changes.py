"""What the host is told about a later guest list."""

from collections.abc import Collection, Iterable

from bunco.game.guests.players import Player, booking_of
from bunco.game.lists.comparison import Comparison
from bunco.game.lists.differences import Difference, Doubt
from bunco.game.night import Night
from bunco.text import name_key
from bunco.words.grammar import count, listed

_MAX_NAMED = 6
_DOUBTS: dict[Doubt | None, str] = {
    None: "",
    "she_came": "She has already come tonight.",
    "named_by_hand": "Her name was last changed by hand.",
    "another_list": "This may be only an extra list, and not a newer copy of hers.",
    "perhaps_listed": "Tick this only if they are two people.",
    "paid_another_way": "She has paid some other way, so she may still be coming.",
    "leaver_refunded": "The ticket that she took over is no longer paid for. Tick this unless she has paid.",
    "never_said_paid": "She may have paid some other way.",
    "other_list_differs": "The list with her ticket says that she has paid.",
    "older_list": "",
}


def note_on(difference: Difference, names_in_use: Collection[str], night: Night) -> str:
    sentences = [_DOUBTS[difference.doubt]]
    if other := difference.might_be:
        sentences.insert(0, f"{other.name} {'has the same email' if other.booking else 'was added by hand'}.")
    guest = difference.guest
    if guest and difference.kind == "new" and name_key(booking_of(guest).name) in names_in_use:
        sentences.append("Somebody else on tonight’s list has this name.")
    if difference.kind == "new" and difference.player:
        sentences.append(f"She has {difference.player.name}’s ticket.")
    if night.settings.buy_in_cents:
        # Once play has finished, the host is asked whether the pot changes too.
        sentences.append(_about_her_money(difference, "takings" if night.ending else "pot"))
    return " ".join(filter(None, sentences))


def _about_her_money(difference: Difference, fund: str) -> str:
    if difference.kind in ("new", "back"):
        return "" if difference.paid_afterwards else "She has not paid."
    if difference.player is None:
        return f"She is not coming, but her buy-in goes in the {fund}."
    if difference.money_stays:
        return f"Her buy-in stays in the {fund}."
    return f"Her buy-in comes out of the {fund}." if difference.kind == "gone" and difference.buy_ins else ""


def notes_on_the_list(comparison: Comparison, *, for_money: bool) -> list[str]:
    notes = []
    if comparison.looks_older:
        notes.append(
            "This looks like an older export than the last one, so nothing is ticked. Is it the right file?"
        )
    if kept_off := [player for line, player in comparison.kept_off.items() if comparison.guests[line].coming]:
        notes.append(f"Still off the list, because you took them off: {_names(kept_off)}.")
    if others := comparison.coverage.left_alone:
        notes.append(
            f"Left as they are, because they were added by hand or from another list: {_names(others)}."
        )
    if joining := comparison.joining_parties:
        notes.append(f"Now in a party, and so starting with it: {_names(joining)}.")
    if for_money and (twice := comparison.paid_twice):
        notes.append(
            f"Marked as paid here, and now paid on the list too: {_names(twice)}. Bunco counts each once."
        )
    return notes


def _names(players: Iterable[Player]) -> str:
    names = [player.name for player in players]
    if len(names) > _MAX_NAMED:
        names[_MAX_NAMED - 1 :] = [count(len(names) - _MAX_NAMED + 1, "other")]
    return listed(names)
