class StoreError(Exception):
    """The database cannot be used. The message is for the host, and the code for programs."""

    code = "unavailable"


class Unavailable(StoreError):
    """It is locked, full or away, and may be back in a moment."""

    def __init__(self, why: str = "") -> None:
        because = f" ({why})" if why else ""
        super().__init__(f"The database cannot be used just now{because}. Nothing is half done.")


class Unreadable(StoreError):
    """What was asked for cannot be read, though other nights and clubs may be."""

    code = "unreadable"


class FromNewerRelease(Unreadable):
    """It uses something that this release does not know, and so would be played by the wrong rules."""

    code = "newer_version"


class Damaged(Unreadable):
    """The file itself is spoiled."""

    code = "damaged"


class Conflict(Exception):
    """Somebody else wrote that row first."""
