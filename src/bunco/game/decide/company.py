"""Being there, for people who are not in one room: cheering, and coming back."""

from bunco.game import commands as cmd
from bunco.game.context import Context, Sender
from bunco.game.errors import NotYours, TooFast
from bunco.game.events import CameBack, Change, Cheered
from bunco.game.night import Night
from bunco.game.players import PlayerId

SECONDS_BETWEEN_CHEERS = 1


def cheer(night: Night, command: cmd.Cheer, context: Context) -> list[Change]:
    player = _player(night, context.sender)
    night.round_in_play()
    last = night.cheers.get(player)
    if last and 0 <= context.now - last.at < SECONDS_BETWEEN_CHEERS:
        raise TooFast("One cheer at a time.")
    return [Cheered(player, command.cheer, context.now)]


def come_back(night: Night, sender: Sender) -> list[Change]:
    return [CameBack(_player(night, sender))]


def _player(night: Night, sender: Sender) -> PlayerId:
    if sender.player is None or sender.player not in night.players:
        raise NotYours("Pick your name first.")
    return sender.player
