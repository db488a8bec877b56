"""What going over to paper, and typing the sheets in, do to a night."""

from dataclasses import replace

from bunco.game import events as ev
from bunco.game import log_limits
from bunco.game.dispatch import effect, is_possible
from bunco.game.night import Night
from bunco.game.play.record import BLANK


@effect.register
def _went_to_paper(event: ev.WentToPaper, night: Night) -> Night:
    return replace(night, on_paper=event.rounds)


@is_possible.register
def _could_go_to_paper(event: ev.WentToPaper, night: Night) -> bool:
    if night.play == "virtual":
        return False
    rounds = event.rounds
    return rounds is None or (
        1 <= rounds.first_round <= night.first_unscored_round
        and rounds.first_round <= rounds.last_round <= night.rules.rounds
    )


@effect.register
def _sheet_typed(event: ev.SheetTyped, night: Night) -> Night:
    others = {player: sheet for player, sheet in night.sheets.items() if player != event.player}
    return replace(night, sheets={**others, event.player: event.totals} if event.totals else others)


@is_possible.register
def _could_be_typed(event: ev.SheetTyped, night: Night) -> bool:
    totals = vars(event.totals or BLANK).values()
    in_range = all(0 <= total <= log_limits.MAX_SHEET_TOTAL for total in totals)
    return in_range and night.on_paper is not None and event.player in night.players
