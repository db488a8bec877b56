"""The dice that a night's seed holds for the next roll. Rolling and checking both ask here."""

from bunco.game import commands as cmd
from bunco.game.guests.players import PlayerId
from bunco.game.night import Night
from bunco.game.virtual.seeds import dice_at, place_at_table, place_in_roll_off
from bunco.refusals import NotNow


def dice_for_entry(night: Night, entry: cmd.Roll | cmd.RollOff) -> tuple[int, ...]:
    table = night.round_numbered(entry.round).table(entry.table)
    place = place_at_table(entry.round, entry.table, table.rolls + 1)
    return dice_at(_secret(night), place, 3 if isinstance(entry, cmd.Roll) else len(table.seats_in_play))


def dice_for_prize(night: Night, player: PlayerId) -> tuple[int, ...]:
    return dice_at(_secret(night), place_in_roll_off(player, night.prize_rolls.get(player, 0) + 1))


def _secret(night: Night) -> str:
    if night.secret is None:
        raise NotNow("These dice have no seed.")
    return night.secret
