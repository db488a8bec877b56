"""What a later guest list would change.

It is compared with what the earlier list said, not only with the night. So whatever was put right by hand
stands, unless the list has itself changed on that point.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from bunco.game.guests.players import Booking, Guest, Player
from bunco.game.lists.matching import matches, names_of, with_names_on_their_first_orders
from bunco.game.night import Night
from bunco.text import name_key

Kind = Literal["new", "back", "gone", "refunded", "renamed", "paid", "unpaid"]
Doubt = Literal[
    "she_came", "named_by_hand", "another_list", "never_said_paid", "other_list_differs", "older_list"
]
_MAX_MISSING_PER_MATCH = 4


@dataclass(frozen=True)
class Difference:
    """It has a `guest` unless the list no longer mentions her.

    Somebody new has a `player` only if she has taken over a leaver's ticket, and with it the buy-in.
    """

    kind: Kind
    player: Player | None
    guest: Guest | None
    line: int | None = None
    doubt: Doubt | None = None
    """Why the host may not want it."""
    money_stays: bool = False

    @property
    def id(self) -> str:
        """It names the doubt too, so that a guest who checks in meanwhile is not taken off unseen."""
        who = self.player.id if self.player else f"line{self.line}"
        return "-".join(filter(None, [self.kind, who, self.doubt]))

    @property
    def seats(self) -> int:
        if self.kind in ("gone", "refunded"):
            return -1 if self.player and not self.player.left else 0
        return int(self.kind in ("new", "back"))

    @property
    def buy_ins(self) -> int:
        had_paid = bool(self.player and self.player.paid)
        return self.paid_afterwards - had_paid

    @property
    def paid_afterwards(self) -> bool:
        had_paid = bool(self.player and self.player.paid)
        match self.kind:
            case "gone" | "refunded":
                return self.money_stays
            case "renamed":
                return had_paid
            case "unpaid":
                return False
            case _:
                return had_paid or bool(self.guest and self.guest.paid)


class Comparison:
    def __init__(self, night: Night, guests: Sequence[Guest]) -> None:
        """`guests` have been through `checked_guests`."""
        self._night = night
        self._people = [player for player in night.players.values() if not player.computer]
        self.guests = with_names_on_their_first_orders(self._people, guests)
        self._has_numbers = any(map(_has_a_number, guests))
        seen = {p.id for p in self._people if self._came(p) or p.listed_as or _paid_by_hand(p)}
        found = matches(
            sorted(self._people, key=lambda p: p.left), list(self._taken_off()), self.guests, seen
        )
        self.matched = {line: player for line, player in found.items() if player.id in night.players}
        """The night's player for each line that has one."""
        self.kept_off = {line: player for line, player in found.items() if player.id not in night.players}
        """The same for those whom the host has struck off."""

    @cached_property
    def differences(self) -> list[Difference]:
        if self.looks_older:
            return [replace(difference, doubt="older_list") for difference in self._found]
        return self._found

    @cached_property
    def looks_older(self) -> bool:
        """Whether it has nobody new, and lacks all the latest newcomers or has a refunded ticket again."""
        night = self._night
        dropped = (
            p.booking for p in (*night.struck_off, *self._people) if p.booking and not p.booking.coming
        )
        was_paid = {(name_key(b.name), b.ticket, b.order): b.paid for b in dropped if b.ticket or b.order}
        coming = [booking_of(d.guest) for d in self._found if d.guest and d.kind in ("new", "back")]
        returning = [(name_key(booking.name), booking.ticket, booking.order) for booking in coming]
        if not all(seat in was_paid for seat in returning):
            return False
        latest = night.latest_listed.intersection(night.expected)
        lacks_the_latest = len(latest) > 1 and latest <= {player.id for player in self._missing}
        return lacks_the_latest or any(
            booking.paid and was_paid[seat] is False for booking, seat in zip(coming, returning, strict=True)
        )

    def speaks_for(self, player: Player, guest: Guest) -> bool:
        """Whether her booking is on this list. What another says of her counts as done by hand."""
        if _has_a_number(player) or _has_a_number(guest):
            return _has_a_number(guest)
        return player.booking is None or player.list_number == self.list_number

    @cached_property
    def _found(self) -> list[Difference]:
        found: list[Difference] = []
        for line, guest in enumerate(self.guests):
            if player := self.matched.get(line):
                found += self._changes_to(player, guest) if guest.coming else self._withdrawal(player, guest)
            elif line not in self.kept_off and (guest.coming or guest.paid_without_coming):
                found.append(Difference("new" if guest.coming else "paid", None, guest, line))
        return [*found, *map(self._absence, self._missing)]

    @cached_property
    def list_number(self) -> int:
        """That of the list which this one replaces, or else a new one."""
        for number, _ in self._matched_on.most_common():
            if number is not None and self._replaces(number):
                return number
        return max((player.list_number for player in self._people), default=0) + 1

    @property
    def left_alone(self) -> list[Player]:
        """Those whom this list is not expected to have: they were added by hand, or from another list."""
        missing = {player.id for player in self._missing}
        return [player for player in self._unmatched if player.id not in missing]

    @property
    def joining_parties(self) -> list[Player]:
        """Those who were alone, and whom this list puts in a party."""
        alone = ((line, p) for line, p in self.matched.items() if p.party is None and not p.left)
        return [player for line, player in alone if self.guests[line].party and self.guests[line].coming]

    @property
    def paid_twice(self) -> list[Player]:
        """Those who were marked as paid by hand, and whom the list now shows as paid too."""
        pairs = ((player, self.guests[line].booking) for line, player in self.matched.items())
        return [
            player for player, now in pairs if now and now.coming and now.paid and self._paid_here(player)
        ]

    def _paid_here(self, player: Player) -> bool:
        walked_in = player.id in self._night.walk_ins and not (player.booking or player.stands_in_for)
        return _paid_by_hand(player) or (walked_in and player.paid and self._night.settings.check_in)

    def _taken_off(self) -> Iterator[Player]:
        """Those whom the host struck off herself. Anybody whom a list took off is new when she returns."""
        on_the_list = {name_key(player.name) for player in self._people if player.id in self._night.walk_ins}
        for player in self._night.struck_off:
            if not player.computer and name_key(player.name) not in on_the_list and booking_of(player).coming:
                yield player

    def _changes_to(self, player: Player, guest: Guest) -> Iterator[Difference]:
        before = booking_of(player)
        if player.left:
            if was_passed_on(player, guest):
                yield Difference("new", player, guest)
            elif not before.coming:
                yield Difference("back", player, guest)
            return
        if _is_renamed(player, guest):
            doubt: Doubt | None = "she_came" if self._came(player) and not player.is_unnamed else None
            yield Difference("renamed", player, guest, doubt="named_by_hand" if player.listed_as else doubt)
        says = booking_of(guest).paid
        corrected = guest.paid != (says is not False)
        if (
            guest.paid == player.paid
            or player.shares_a_buy_in
            or not (corrected or says not in (None, before.paid))
        ):
            return
        if guest.paid:
            yield Difference("paid", player, guest)
        elif corrected or before.paid:
            is_sure = corrected or self.speaks_for(player, guest)
            yield Difference("unpaid", player, guest, doubt=None if is_sure else "other_list_differs")
        elif not self._paid_here(player):
            yield Difference("unpaid", player, guest, doubt="never_said_paid")

    def _withdrawal(self, player: Player, guest: Guest) -> Iterator[Difference]:
        stays = guest.paid_without_coming or _paid_by_hand(player)
        before = booking_of(player)
        if not (player.left or before.coming or guest.struck_by_the_host):
            return  # the host let her in, knowing what the list says
        if player.left and (stays or not player.paid or not before.paid or guest.struck_by_the_host):
            return
        refunded = player.paid and not stays and not guest.struck_by_the_host and before.paid
        doubt: Doubt | None = "she_came" if self._came(player) and not player.left else None
        yield Difference("refunded" if refunded else "gone", player, guest, doubt=doubt, money_stays=stays)

    def _absence(self, player: Player) -> Difference:
        came = self._came(player)
        doubt: Doubt | None = None if self._would_have(player) else "another_list"
        stays = player.paid and (came or _paid_by_hand(player))
        return Difference("gone", player, None, doubt="she_came" if came else doubt, money_stays=stays)

    def _would_have(self, player: Player) -> bool:
        """A list with no ticket or order numbers is not a newer export of one that had them."""
        return self._replaces(_list_of(player)) and (self._has_numbers or not _has_a_number(player))

    def _came(self, player: Player) -> bool:
        night = self._night
        return (night.settings.check_in and player.arrived) or night.record(player.id).rounds > 0

    @cached_property
    def _unmatched(self) -> list[Player]:
        matched = {player.id for player in self.matched.values()}
        return [player for player in self._people if not player.left and player.id not in matched]

    @cached_property
    def _missing(self) -> list[Player]:
        listed = [p for p in self._unmatched if self._was_on_a_list(p) and booking_of(p).coming]
        absent = Counter(map(_list_of, listed))
        # With next to none of an earlier list's people, this is an extra list that happens to share a few.
        return [
            p for p in listed if self._matched_on[_list_of(p)] * _MAX_MISSING_PER_MATCH >= absent[_list_of(p)]
        ]

    def _was_on_a_list(self, player: Player) -> bool:
        return player.booking is not None or player.id not in self._night.walk_ins

    @cached_property
    def _matched_on(self) -> Counter[int | None]:
        return Counter(_list_of(player) for player in self.matched.values() if self._was_on_a_list(player))

    @cached_property
    def _missing_from(self) -> Counter[int | None]:
        return Counter(map(_list_of, self._missing))

    def _replaces(self, number: int | None) -> bool:
        """A list with fewer than half of an earlier one's people may be an extra list, not a newer one."""
        return self._matched_on[number] >= self._missing_from[number]


def booking_of(person: Player | Guest) -> Booking:
    """A plain list gives only a name."""
    return person.booking or Booking(person.listed_as or person.name)


def _has_a_number(person: Player | Guest) -> bool:
    return bool(person.booking and (person.booking.ticket or person.booking.order))


def _list_of(player: Player) -> int | None:
    """Names that were simply typed count as a list of their own."""
    return player.list_number if player.booking else None


def _paid_by_hand(player: Player) -> bool:
    return player.paid and booking_of(player).paid is False


def was_passed_on(player: Player, guest: Guest) -> bool:
    return player.left and not guest.listed_as and _is_renamed(player, guest)


def _is_renamed(player: Player, guest: Guest) -> bool:
    if guest.listed_as:
        return name_key(guest.name) != name_key(player.name)
    return bool(names_of(guest)) and not names_of(guest) & names_of(player)
