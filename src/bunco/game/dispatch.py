"""The three questions that the game puts to its features. Each feature registers its own answers.

A feature's `decide.py` registers a `decision` for each of its commands. Its `apply.py` registers an
`effect` and an `is_possible` for each of its events.
"""

from functools import singledispatch

from bunco.game.commands import Command
from bunco.game.context import Context
from bunco.game.events import Change
from bunco.game.night import Night


@singledispatch
def decision(command: Command, night: Night, context: Context) -> list[Change]:
    """The events that come of a command, or a refusal. These are today's rules, and may be tightened."""
    raise NotImplementedError(f"No feature decides {command!r}")


@singledispatch
def effect(event: Change, night: Night) -> Night:
    """The night after an event. Nothing is checked or chosen here: that was done before it was stored."""
    raise NotImplementedError(f"No feature applies {event!r}")


@singledispatch
def is_possible(event: Change, night: Night) -> bool:
    """Whether an event from a file is safe to apply. Old files must open, so this may only be loosened."""
    raise NotImplementedError(f"No feature audits {event!r}")
