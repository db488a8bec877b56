"""Comparing two logs of one night. A file leaves out seeds that are still secret, so those are ignored."""

from collections.abc import Sequence
from dataclasses import replace

from bunco.game.events import SeedSealed
from bunco.store.records import Logged


def agree(one: Sequence[Logged], other: Sequence[Logged]) -> bool:
    """Says whether the shorter log is exactly how the longer begins."""
    return all(a == b or _sealed(a) == _sealed(b) for a, b in zip(one, other, strict=False))


def unsealed(here: Sequence[Logged], file: Sequence[Logged]) -> list[int]:
    """Returns the `seq` of each row whose seed only the file has. Without it, no dice could be checked."""
    return [new.seq for old, new in zip(here, file, strict=False) if _secrets(new) > _secrets(old)]


def _sealed(row: Logged) -> Logged:
    events = [replace(event, secret=None) if isinstance(event, SeedSealed) else event for event in row.events]
    return replace(row, events=events)


def _secrets(row: Logged) -> set[str]:
    return {event.secret for event in row.events if isinstance(event, SeedSealed) and event.secret}
