"""What a host sets for one night, beside the house rules."""

from dataclasses import dataclass
from typing import Literal

from bunco.refusals import check_range

MAX_BUY_IN_CENTS = 1_000_000


@dataclass(frozen=True)
class Settings:
    buy_in_cents: int = 0
    hide_standings: bool = False
    pace_ms: int = 1000
    """With virtual dice, the least time between a table's rolls."""
    idle_seconds: int = 20
    """How long the room waits before the app rolls for somebody. With 0 it waits for ever."""
    hints: bool = False
    check_in: bool = False
    """Whether those on the list get a seat only once they have been checked in at the door."""
    charity_percent: int = 0
    """The part of the buy-ins that is kept for the house or a charity."""

    kept_for: Literal["charity", "kitty"] = "charity"

    def checked(self) -> "Settings":
        check_range("buy_in_cents", self.buy_in_cents, 0, MAX_BUY_IN_CENTS)
        check_range("pace_ms", self.pace_ms, 0, 60_000)
        check_range("idle_seconds", self.idle_seconds, 0, 3600)
        check_range("charity_percent", self.charity_percent, 0, 100)
        return self

    def kept_of(self, takings_cents: int) -> int:
        return takings_cents * self.charity_percent // 100
