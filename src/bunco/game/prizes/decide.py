"""Handing the traveler on, roll-offs for tied prizes, and the draw."""

from bunco.game import commands as cmd
from bunco.game.context import Rng, Sender
from bunco.game.events import Awarded, Change, Drawn, TravelerGiven
from bunco.game.night import Night
from bunco.game.play.table import Table
from bunco.game.prizes.traveler import last_roll
from bunco.refusals import Malformed, NotNow, NotYours


def give(night: Night, command: cmd.Give, sender: Sender) -> list[Change]:
    receiver = night.person(command.player)
    if night.rules.traveler == "none" or not (night.round or night.on_paper):
        raise NotNow("There is no fuzzy die in play.")
    if not sender.host:
        table = table_that_may_give(night)
        if table is None or not (sender.player in table.seats or sender.table == table.number):
            raise NotYours("Only the host can move the fuzzy die now.")
        if receiver.id not in table.seats:
            raise Malformed(f"{receiver.name} is not at this table.")
    return [TravelerGiven(receiver.id, sender.host)]


def table_that_may_give(night: Night) -> Table | None:
    """Where the traveler was rolled this round, if its roller still has it and may hand it on."""
    claim = night.traveler_claim
    if not (claim and night.round and night.rules.traveler_given) or night.ending:
        return None
    return night.round.table_of(claim.player) if claim == last_roll([night.round]) else None


def award(night: Night, command: cmd.Award) -> list[Change]:
    if not night.ending:
        raise NotNow("The prizes come after the last round.")
    outcome = next((outcome for outcome in night.prizes if outcome.prize.kind == command.kind), None)
    if outcome is None:
        raise Malformed(f"Tonight has no “{command.kind}” prize.")
    if not (outcome.tied or (command.instead and night.judging.rolled_off(outcome))):
        raise NotNow("That prize is not waiting for a roll-off.")
    winners = command.winners
    if not winners or len(set(winners)) < len(winners) or not set(winners) <= set(outcome.contenders):
        raise Malformed("Name one or more of the tied players, each once.")
    return [Awarded(command.id, command.kind, winners)]


def hold_draw(night: Night, rng: Rng) -> list[Change]:
    for outcome in night.prizes:
        if outcome.prize.kind == "draw" and outcome.contenders and not outcome.decided:
            return [Drawn(rng.sample(outcome.contenders, 1)[0])]
    return []
