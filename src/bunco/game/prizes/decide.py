"""Handing the traveler on, roll-offs for tied prizes, and the draw."""

from collections.abc import Sequence

from bunco.game import commands as cmd
from bunco.game.context import Context, Rng
from bunco.game.dispatch import decision
from bunco.game.events import (
    Awarded,
    Change,
    Drawn,
    EntryMade,
    EntryUndone,
    Finished,
    PointsMissing,
    RulesSet,
    SheetTyped,
    TravelerGiven,
    WentToPaper,
)
from bunco.game.night import Night
from bunco.game.permissions import table_that_may_give
from bunco.game.play.hindsight import lacks_points
from bunco.refusals import Malformed, NotNow, NotYours, in_field

_RESCORING = (Finished, EntryMade, EntryUndone, SheetTyped, WentToPaper, RulesSet)


@decision.register
def give(command: cmd.Give, night: Night, context: Context) -> list[Change]:
    sender = context.sender
    with in_field("player"):
        receiver = night.person(command.player)
    if night.rules.traveler == "none" or not (night.round or night.on_paper):
        raise NotNow("There is no fuzzy die in play.")
    if not sender.host:
        table = table_that_may_give(night)
        if table is None or not (sender.player in table.seats or sender.table == table.number):
            raise NotYours("Only the host can move the fuzzy die now.")
        if receiver.id not in table.seats:
            raise Malformed(f"{receiver.name} is not at this table.", field="player")
    return [TravelerGiven(receiver.id, sender.host)]


@decision.register
def award(command: cmd.Award, night: Night, context: Context) -> list[Change]:
    if not night.ending:
        raise NotNow("The prizes come after the last round.")
    outcome = next((outcome for outcome in night.prizes if outcome.prize.kind == command.kind), None)
    if outcome is None:
        raise Malformed(f"Tonight has no “{command.kind}” prize.", field="kind")
    if not (outcome.tied or (command.instead and night.judging.rolled_off(outcome))):
        raise NotNow("That prize is not waiting for a roll-off.")
    winners = command.winners
    if not winners or len(set(winners)) < len(winners) or not set(winners) <= set(outcome.contenders):
        raise Malformed("Name one or more of the tied players, each once.", field="winners")
    return [Awarded(command.id, command.kind, winners)]


def note_missing_points(night: Night, events: Sequence[Change]) -> list[Change]:
    """A round or a score sheet with no points is not a score of 0, and must not win Low score."""
    if not night.ending or all(prize.kind != "low_score" for prize in night.rules.prizes):
        return []
    if not any(isinstance(event, _RESCORING) for event in events):
        return []  # a night that an earlier release paid out keeps its winners when a name is corrected
    tables = (table for round in night.rounds_in_the_app for table in round.tables)
    unknown = {player for table in tables if lacks_points(table) for player in table.seats}
    if night.on_paper:
        unknown |= {player for player, sheet in night.sheets.items() if sheet.rounds and not sheet.points}
    players = tuple(player for player in night.players if player in unknown)
    return [] if players == night.ending.without_points else [PointsMissing(players)]


def hold_draw(night: Night, rng: Rng) -> list[Change]:
    for outcome in night.prizes:
        if outcome.prize.kind == "draw" and outcome.contenders and not outcome.decided:
            return [Drawn(rng.sample(outcome.contenders, 1)[0])]
    return []
