"""What seeds, prize rolls, pauses and cheers do to a night."""

import re
from dataclasses import replace

from bunco.game import events as ev
from bunco.game.context import Sender
from bunco.game.dispatch import effect, is_possible
from bunco.game.guests.players import PlayerId
from bunco.game.night import Ending, Night
from bunco.game.play.dice import are_dice
from bunco.game.virtual.seeds import Seed

_SHA_256_OR_SEED = re.compile(r"[0-9a-f]{64}")


@effect.register
def _seed_sealed(event: ev.SeedSealed, night: Night) -> Night:
    return replace(night, seeds=(*night.seeds, Seed(event.commitment, event.secret)))


@is_possible.register
def _could_be_sealed(event: ev.SeedSealed, night: Night) -> bool:
    parts = [event.commitment] if event.secret is None else [event.commitment, event.secret]
    return all(map(_SHA_256_OR_SEED.fullmatch, parts)) and night.play == "virtual" and night.secret is None


@effect.register
def _seed_revealed(event: ev.SeedRevealed, night: Night) -> Night:
    return replace(night, seeds=(*night.seeds[:-1], replace(night.seeds[-1], revealed=True)))


@is_possible.register
def _could_be_revealed(event: ev.SeedRevealed, night: Night) -> bool:
    return night.secret is not None and night.phase == "over"


@effect.register
def _prize_rolled(event: ev.PrizeRolled, night: Night) -> Night:
    roll_off = night.prize_roll_off and night.prize_roll_off.after(event.player, event.dice, event.at)
    rolls = {**night.prize_rolls, event.player: night.prize_rolls.get(event.player, 0) + 1}
    night = replace(night, ending=replace(night.ending or Ending(), being_rolled=roll_off), prize_rolls=rolls)
    return noting_who_is_away(night, event.player, event.by)


@is_possible.register
def _could_be_rolled(event: ev.PrizeRolled, night: Night) -> bool:
    roll_off = night.prize_roll_off
    return roll_off is not None and event.player in roll_off.rolling and are_dice(event.dice, 3)


@effect.register
def _paused(event: ev.Paused, night: Night) -> Night:
    return replace(night, paused_at=event.at)


@effect.register
def _resumed(event: ev.Resumed, night: Night) -> Night:
    round = night.round
    if round and round.started and night.paused_at is not None:
        round = replace(round, seconds_paused=round.seconds_paused + event.at - night.paused_at)
    return replace(night, round=round, paused_at=None)


@is_possible.register
def _could_pause_or_resume(event: ev.Paused | ev.Resumed, night: Night) -> bool:
    return True  # doing either twice does no harm


@effect.register
def _came_back(event: ev.CameBack, night: Night) -> Night:
    return replace(night, away=night.away - {event.player})


@effect.register
def _cheered(event: ev.Cheered, night: Night) -> Night:
    return replace(night, cheers={**night.cheers, event.player: event}, away=night.away - {event.player})


@is_possible.register
def _could_be_heard_from(event: ev.CameBack | ev.Cheered, night: Night) -> bool:
    return event.player in night.players


def without_virtual_dice(night: Night) -> Night:
    """Ends a pause, and abandons any seed that is still secret: real rolls must not be checked against it."""
    revealed = tuple(seed for seed in night.seeds if seed.revealed)
    return replace(night, seeds=revealed, paused_at=None, away=frozenset())


def noting_who_is_away(night: Night, roller: PlayerId, by: Sender) -> Night:
    away = by.app and not night.players[roller].computer
    return night if away == (roller in night.away) else replace(night, away=night.away ^ {roller})
