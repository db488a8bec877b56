"""What a later guest list would change.

It is compared with what the earlier list said, not only with the night. So whatever was put right by hand
stands, unless the list has itself changed on that point.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from bunco.game.guests.players import Guest, Player, booking_of
from bunco.game.lists.coverage import Coverage
from bunco.game.lists.differences import Difference, Doubt, Kind
from bunco.game.lists.matching import matches, names_of, with_names_on_their_first_orders
from bunco.game.night import Night
from bunco.text import name_key


class Comparison:
    def __init__(self, night: Night, guests: Sequence[Guest]) -> None:
        """`guests` have been through `checked_guests`."""
        self._night = night
        self._people = [player for player in night.players.values() if not player.computer]
        self.guests = with_names_on_their_first_orders(self._people, guests)
        seen = {p.id for p in self._people if self._came(p) or p.listed_as or _paid_by_hand(p)}
        found = matches(
            sorted(self._people, key=lambda p: p.left), list(self._taken_off()), self.guests, seen
        )
        self.matched = {line: player for line, player in found.items() if player.id in night.players}
        """The night's player for each line that has one."""
        self.kept_off = {line: player for line, player in found.items() if player.id not in night.players}
        """The same for those whom the host has struck off."""
        self.coverage = Coverage(night, guests, self.matched.values())
        self._same_email = {line: self.matched.pop(line) for line in self._perhaps_two_people()}
        if self._same_email:
            self.coverage = Coverage(night, guests, self.matched.values())

    def _perhaps_two_people(self) -> list[int]:
        """Only her own list can rename her. On another, the name with her email may be her husband's."""
        return [
            line
            for line, player in self.matched.items()
            if names_of(player)
            and not (guest := self.guests[line]).listed_as
            and _is_renamed(player, guest)
            and self.coverage.is_from_another_list(player, guest)
        ]

    @cached_property
    def differences(self) -> list[Difference]:
        if self.looks_older:
            return [replace(found, doubt=found.doubt or "older_list") for found in self._found]
        return self._found

    @cached_property
    def looks_older(self) -> bool:
        return self.coverage.looks_older(
            [d.guest for d in self._found if d.guest and d.kind in ("new", "back")]
        )

    @cached_property
    def _found(self) -> list[Difference]:
        found: list[Difference] = []
        for line, guest in enumerate(self.guests):
            if player := self.matched.get(line):
                found += self._changes_to(player, guest) if guest.coming else self._withdrawal(player, guest)
            elif line not in self.kept_off and (guest.coming or guest.paid_without_coming):
                found.append(self._newcomer(line, guest))
        return [*found, *map(self._absence, self.coverage.missing)]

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
            if self._was_a_slip(player):
                continue
            if not player.computer and name_key(player.name) not in on_the_list and booking_of(player).coming:
                yield player

    def _was_a_slip(self, leaver: Player) -> bool:
        """A walk-in who was taken back before she played says nothing of a later ticket."""
        night = self._night
        return leaver.id in night.walk_ins and not leaver.booking and not night.record(leaver.id).rounds

    def _newcomer(self, line: int, guest: Guest) -> Difference:
        other = self._same_email.get(line)
        kind: Kind = "new" if guest.coming else "paid"
        return Difference(kind, None, guest, line, "same_email" if other else None, might_be=other)

    def _changes_to(self, player: Player, guest: Guest) -> Iterator[Difference]:
        if player.left:
            if was_passed_on(player, guest):
                yield Difference("new", player, guest)
            elif not booking_of(player).coming or self._was_a_slip(player):
                yield Difference("back", player, guest)
            return
        if _is_renamed(player, guest):
            doubt: Doubt | None = "she_came" if self._came(player) and not player.is_unnamed else None
            by_hand = player.listed_as or (player.stands_in_for and not player.booking)
            yield Difference("renamed", player, guest, doubt="named_by_hand" if by_hand else doubt)
        if guest.paid != player.paid and not player.shares_a_buy_in:
            yield from self._payment(player, guest)

    def _payment(self, player: Player, guest: Guest) -> Iterator[Difference]:
        before = booking_of(player)
        says = booking_of(guest).paid
        corrected = guest.paid != (says is not False)  # by the host, in the preview
        if says in (None, before.paid) and not corrected:
            return
        if guest.paid:
            yield Difference("paid", player, guest)
        elif corrected or before.paid:
            is_sure = corrected or self.coverage.speaks_for(player, guest)
            yield Difference("unpaid", player, guest, doubt=None if is_sure else "other_list_differs")
        elif not self._paid_here(player):
            yield Difference("unpaid", player, guest, doubt="never_said_paid")

    def _withdrawal(self, player: Player, guest: Guest) -> Iterator[Difference]:
        before = booking_of(player)
        paid_elsewhere = player.paid and before.paid and not self.coverage.speaks_for(player, guest)
        says_nothing = paid_elsewhere and booking_of(guest).paid is None
        stays = bool(guest.paid_without_coming or _paid_by_hand(player) or says_nothing)
        if not (player.left or before.coming or guest.struck_by_the_host):
            return  # the host let her in, knowing what the list says
        if player.left and (stays or not player.paid or not before.paid or guest.struck_by_the_host):
            return
        refunded = player.paid and not stays and not guest.struck_by_the_host and before.paid
        doubt: Doubt | None = "other_list_differs" if paid_elsewhere and not stays else None
        if self._came(player) and not player.left:
            doubt = "she_came"
        yield Difference("refunded" if refunded else "gone", player, guest, doubt=doubt, money_stays=stays)

    def _absence(self, player: Player) -> Difference:
        came = self._came(player)
        doubt: Doubt | None = None if self.coverage.would_surely_have(player) else "another_list"
        stays = player.paid and (came or _paid_by_hand(player))
        return Difference("gone", player, None, doubt="she_came" if came else doubt, money_stays=stays)

    def _came(self, player: Player) -> bool:
        night = self._night
        return (night.settings.check_in and player.arrived) or night.record(player.id).rounds > 0


def _paid_by_hand(player: Player) -> bool:
    return player.paid and booking_of(player).paid is False


def was_passed_on(player: Player, guest: Guest) -> bool:
    return player.left and not guest.listed_as and _is_renamed(player, guest)


def _is_renamed(player: Player, guest: Guest) -> bool:
    if guest.listed_as:
        return name_key(guest.name) != name_key(player.name)
    return bool(names_of(guest)) and not names_of(guest) & names_of(player)
