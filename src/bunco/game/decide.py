"""Turns a command into events, or refuses it."""

from typing import assert_never

from bunco.game import commands as cmd
from bunco.game.apply import replay
from bunco.game.context import Context
from bunco.game.door_prizes import decide as door_prizes
from bunco.game.events import Change
from bunco.game.flow import decide as flow
from bunco.game.flow.decide import ring_timer
from bunco.game.guests import decide as guests
from bunco.game.late import decide as late
from bunco.game.night import Night
from bunco.game.play import decide as entries
from bunco.game.prizes import decide as prizes
from bunco.game.rules import decide as settings
from bunco.game.rules.decide import open_night
from bunco.game.seats.decide import mend_seats, swap
from bunco.game.sheets import decide as sheets
from bunco.game.virtual import decide as virtual
from bunco.game.virtual.decide import seal_or_reveal_seed
from bunco.refusals import Malformed, NotNow
from bunco.text import shown

__all__ = ["check_ids", "check_round", "decide", "open_night", "ring_timer", "seal_or_reveal_seed"]

MAX_ID = 64


def decide(night: Night, command: cmd.Command, context: Context) -> tuple[list[Change], Night]:
    """The events, and the night after them."""
    check_ids(command)
    check_round(night, command, by_host=context.sender.host)
    events = _events(night, command, context)
    # Almost anything can change who needs a seat, who is in the hat, or whether the night is over.
    after = replay(events, night)
    settling = [*mend_seats(after, command), *prizes.hold_draw(after, context.rng)]
    after = replay(settling, after)
    sealing = seal_or_reveal_seed(after, context.rng)
    return [*events, *settling, *sealing], replay(sealing, after)


def check_ids(command: cmd.Command) -> None:
    within = command.entries if isinstance(command, cmd.ReportLate) else ()
    if not all(1 <= len(action.id) <= MAX_ID and "\0" not in action.id for action in (command, *within)):
        raise Malformed(f"An action’s id must have 1 to {MAX_ID} characters.")


def check_round(night: Night, command: cmd.Command, *, by_host: bool) -> None:
    """A tap that arrives late must never land in the next round."""
    corrects = by_host and isinstance(command, cmd.Result)
    if command.round not in (None, night.round_number) and not corrects:
        now = f"this is round {night.round_number}" if night.round else "no round is being played"
        raise NotNow(f"That was for round {shown(command.round)}, and {now}.")


def _events(night: Night, command: cmd.Command, context: Context) -> list[Change]:  # noqa: C901
    match command:
        case cmd.Tally() | cmd.Mark() | cmd.Done() | cmd.Roll() | cmd.RollOff() | cmd.Result():
            return entries.enter(night, command, context)
        case cmd.Undo():
            return entries.undo(night, command)
        case cmd.Seat():
            return flow.seat(night, command, context)
        case cmd.Start():
            return flow.start(night, command, context)
        case cmd.Ring():
            return flow.ring(night, command)
        case cmd.Next():
            return flow.move_on(night, command)
        case cmd.Finish():
            return flow.finish(night, command)
        case cmd.Back():
            return flow.go_back(night, command)
        case cmd.Give():
            return prizes.give(night, command, context.sender)
        case cmd.Award():
            return prizes.award(night, command)
        case cmd.RollForPrize():
            return virtual.roll_for_prize(night, command, context)
        case cmd.Pause():
            return virtual.pause(night, context.now)
        case cmd.Resume():
            return virtual.resume(night, context.now)
        case cmd.Here():
            return virtual.come_back(night, context.sender)
        case cmd.Cheer():
            return virtual.cheer(night, command, context)
        case cmd.ReportLate():
            return late.report(night, command, context.sender)
        case cmd.SettleLate():
            return late.settle(night, command, context)
        case cmd.AddPlayer():
            return guests.add(night, command)
        case cmd.RemovePlayer():
            return guests.remove(night, command)
        case cmd.EditPlayer():
            return guests.edit(night, command)
        case cmd.Swap():
            return swap(night, command)
        case cmd.SetRules():
            return settings.set_rules(night, command)
        case cmd.AddList():
            return guests.add_list(night, command)
        case cmd.DrawDoorPrize():
            return door_prizes.draw(night, command, context.rng)
        case cmd.UsePaper():
            return sheets.use_paper(night, command)
        case cmd.Sheet():
            return sheets.type_sheet(night, command)
        case _:
            assert_never(command)
