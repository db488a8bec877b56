"""What a store raises, whatever the database."""


class StoreError(Exception):
    """The database cannot be used. The message is for the host, and the code for programs."""

    code = "unavailable"

    def __init__(self, message: str, *, detail: str = "") -> None:
        super().__init__(message)
        self.detail = detail
        """The driver's own words. They are only for the server's log, as they may name its address."""


class Unavailable(StoreError):
    """The database is locked, full or away, and may be back in a moment."""

    def __init__(self, why: str = "", *, detail: str = "") -> None:
        because = f" ({why})" if why else ""
        message = f"The database cannot be used just now{because}. Nothing is half done."
        super().__init__(message, detail=detail)


class Unreadable(StoreError):
    """What was asked for cannot be read, though other nights and clubs may be."""

    code = "unreadable"


class FromNewerRelease(Unreadable):
    """It uses something that this release does not know, and so would be played by the wrong rules."""

    code = "newer_version"


class Damaged(Unreadable):
    """The database's file is spoiled."""

    code = "damaged"


class Conflict(Exception):
    """Somebody else wrote that row first."""
