"""Who is reading a club's page, from where, and how much of it she has asked for."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from bunco.club.roles import ClubRole

Json = dict[str, Any]
Reach = Literal["anywhere", "house", "device"]
"""From where this copy of Bunco can be opened."""

PAGE_LENGTH = 12


@dataclass(frozen=True)
class Reader:
    role: ClubRole
    now: datetime
    reach: Reach
    feed: str | None = None
    """The address of her calendar, if she can subscribe to it."""
    season: int | None = None
    pages: int = 1

    @property
    def length(self) -> int:
        """How many earlier nights, meetings and kitty entries she is shown."""
        return self.pages * PAGE_LENGTH
