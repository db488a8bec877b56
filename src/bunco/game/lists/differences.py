"""One change that a later guest list would make to a night."""

from dataclasses import dataclass
from typing import Literal

from bunco.game.guests.players import Guest, Player

Kind = Literal["new", "back", "gone", "refunded", "renamed", "paid", "unpaid"]
Doubt = Literal[
    "she_came",
    "named_by_hand",
    "another_list",
    "perhaps_listed",
    "paid_another_way",
    "leaver_refunded",
    "never_said_paid",
    "other_list_differs",
    "older_list",
]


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
    might_be: Player | None = None
    """A walk-in with a name like this newcomer's, or somebody from another list who has her email."""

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
