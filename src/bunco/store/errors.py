from typing import Self


class StoreError(Exception):
    """The database cannot be used. The message is for the host."""

    @classmethod
    def for_now(cls, why: str = "") -> Self:
        return cls(f"The database cannot be used just now{why}. Nothing is half done.")


class Conflict(Exception):
    """Somebody else wrote that row first."""
