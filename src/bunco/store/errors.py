class StoreError(Exception):
    """The database cannot be used just now. The message is for the host."""


class Conflict(Exception):
    """Somebody else wrote that row first."""
