"""From the lines of a guest list to people on a night's."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bunco.game.events import Change, ListAnswered
from bunco.game.guests.names import checked_label, checked_name, checked_party, distinct_names
from bunco.game.guests.players import MAX_PLAYERS, Booking, Guest, Player, PlayerId, check_head_count
from bunco.game.log_limits import MAX_LIST_ANSWERS
from bunco.game.rules.settings import Settings
from bunco.refusals import Malformed, check_field, in_field

MAX_LINES = 3 * MAX_PLAYERS
MAX_KEY = 64
MAX_ANSWER = 999


def checked_guests(guests: Sequence[Guest], besides: int = 0) -> list[Guest]:
    """Tidied, with those who are coming first, and no two of those named alike."""
    if len(guests) > MAX_LINES or sum(guest.coming for guest in guests) + besides > MAX_PLAYERS:
        check_head_count(sum(guest.coming for guest in guests) + besides)
        raise Malformed(f"A list can have {MAX_LINES:,} lines at most, with those who are not coming.")
    coming = [guest for guest in guests if guest.coming]
    names = distinct_names(guest.name for guest in coming)
    return [
        *map(_tidied, coming, names),
        *(_tidied(guest, checked_name(guest.name)) for guest in guests if not guest.coming),
    ]


def _tidied(guest: Guest, name: str) -> Guest:
    return replace(
        guest,
        name=name,
        party=guest.party and checked_party(guest.party),
        booking=guest.booking and _tidied_booking(guest.booking),
        listed_as=guest.listed_as and checked_name(guest.listed_as),
    )


def _tidied_booking(booking: Booking) -> Booking:
    return replace(
        booking,
        name=checked_label(booking.name, "A name"),
        ticket=checked_label(booking.ticket, "A ticket’s number"),
        order=checked_label(booking.order, "An order’s number"),
        email=checked_label(booking.email, "An email").casefold(),
    )


def player_from(guest: Guest, id: PlayerId, settings: Settings) -> Player:
    """Somebody who has paid and is not coming is listed as gone, so that her money stays in the pot."""
    return Player(
        id,
        guest.name,
        guest.paid and not guest.struck_by_the_host,
        left=not guest.coming,
        arrived=guest.coming and not settings.check_in,
        listed_as=guest.listed_as,
        party=guest.party,
        booking=guest.booking,
    )


def answers_given(answers: Mapping[str, int] | None) -> list[Change]:
    if not answers:
        return []
    with in_field("list_answers"):
        if len(answers) > MAX_LIST_ANSWERS or not all(
            len(key) <= MAX_KEY and key.isascii() and key.isprintable() for key in answers
        ):
            raise Malformed(
                f"Give at most {MAX_LIST_ANSWERS:,} answers, with keys of up to {MAX_KEY} plain characters."
            )
        for key, answer in answers.items():
            check_field(key, answer, 0, MAX_ANSWER)
    return [ListAnswered(dict(answers))]
