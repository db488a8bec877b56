"""Who may send which command. Whether it makes sense just now is for its feature to decide."""

from bunco.game import commands as cmd
from bunco.game.context import Sender
from bunco.game.guests.players import PlayerId
from bunco.game.night import Night
from bunco.game.play.record import BLANK
from bunco.game.play.round import Round
from bunco.game.play.table import Table
from bunco.game.prizes.traveler import last_roll
from bunco.refusals import NotYours


def authorize(night: Night, command: cmd.Command, sender: Sender) -> None:  # noqa: C901
    """An action that is not named here is the host's alone."""
    if sender.host or sender.app:
        return
    match command:
        case cmd.Roll() | cmd.RollOff() if night.play == "virtual":
            if not _may_roll(night.round_in_play(), command, sender):
                raise NotYours("It is not your turn to roll.")
        case cmd.RollForPrize():
            if sender.player != command.player:
                raise NotYours("You can roll only for yourself.")
        case _ if isinstance(command, cmd.Entry | cmd.Undo):
            if not may_score(night.round, command.table, sender):
                raise NotYours("You can keep score only at the table where you sit.")
        case cmd.Start() | cmd.Next():
            if not may_move_on(night, sender):
                raise NotYours("Only the host or someone at the Head table can move the night on.")
        case cmd.SetTarget():
            if not may_move_on(night, sender):
                raise NotYours("Only the host or someone at the Head table can enter the number.")
        case cmd.Ring():
            if not may_ring(night, sender):
                raise NotYours("That bell is not yours to ring.")
        case cmd.ReportLate():
            if not all(may_score(night.round_numbered(e.round), e.table, sender) for e in command.entries):
                raise NotYours("You can report taps only from a table where you sat.")
        case cmd.RemovePlayer() if sender.door:
            if not door_may_take_back(night, command.player):
                raise NotYours("A desk can take off only a walk-in who has not played. Ask the host.")
        case _ if sender.door and _is_door_work(night, command):
            pass
        case cmd.Give() | cmd.Cheer() | cmd.Here():
            pass  # their own decisions say who may
        case _:
            raise NotYours("Only the host can do that.")


def _is_door_work(night: Night, command: cmd.Command) -> bool:
    match command:
        case cmd.EditPlayer() | cmd.AddPlayer() if command.member is not None:
            return False
        case cmd.EditPlayer():
            # A desk may name somebody's guest, and then mend its own spelling.
            booking = night.players[command.player].booking if command.player in night.players else None
            return command.name is None or (booking is not None and not booking.name)
        case cmd.AddPlayer():
            return command.replaces is None and not command.computer
    return isinstance(command, cmd.AddList | cmd.UpdateList)


def door_may_take_back(night: Night, id: PlayerId) -> bool:
    """Somebody who was added by herself may since have turned out to hold a ticket, or be an alternate."""
    player = night.players.get(id)
    if player is None or player.booking or player.stands_in_for or player.computer:
        return False
    return id in night.walk_ins and night.record(id) == BLANK


def may_score(round: Round | None, table: int, sender: Sender) -> bool:
    if sender.host or sender.table == table:
        return True
    return round is not None and 1 <= table <= len(round.tables) and sender.player in round.table(table).seats


def may_move_on(night: Night, sender: Sender) -> bool:
    # From afar, nobody can lean over and tap for a Head table whose phones have gone to sleep.
    return may_score(night.round, 1, sender) or (night.play == "virtual" and sender.player is not None)


def may_ring(night: Night, sender: Sender) -> bool:
    # With virtual dice the bell rings itself, so ringing by hand could only be to stop while ahead.
    by_hand = night.play != "virtual" and night.rules.bell in ("head", "any")
    return sender.host or (by_hand and may_move_on(night, sender))


def table_that_may_give(night: Night) -> Table | None:
    """Where the traveler was rolled this round, if its roller still has it and may hand it on."""
    claim = night.traveler_claim
    if not (claim and night.round and night.rules.traveler_given) or night.ending:
        return None
    return night.round.table_of(claim.player) if claim == last_roll([night.round]) else None


def _may_roll(round: Round, command: cmd.Roll | cmd.RollOff, sender: Sender) -> bool:
    table = round.table_of(sender.player)
    if table is None or table.number != command.table:
        return False
    return isinstance(command, cmd.RollOff) or table.roller == sender.player
