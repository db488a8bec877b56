"""What a night remembers of how its guest list was read."""

from dataclasses import replace

from bunco.game import events as ev
from bunco.game import log_limits
from bunco.game.dispatch import effect, is_possible
from bunco.game.night import Night


@effect.register
def _list_answered(event: ev.ListAnswered, night: Night) -> Night:
    older = [(key, answer) for key, answer in night.list_answers.items() if key not in event.answers]
    latest = [*older, *event.answers.items()][-log_limits.MAX_LIST_ANSWERS :]
    return replace(night, list_answers=dict(latest))


@is_possible.register
def _could_be_answered(event: ev.ListAnswered, night: Night) -> bool:
    return len(event.answers) <= log_limits.MAX_LIST_ANSWERS
