"""Entries and moves, as they read on an Undo button or in the score book."""

from collections.abc import Mapping

from bunco.game import commands as cmd
from bunco.game.context import Sender
from bunco.game.night import Move, Night
from bunco.game.players import Player, PlayerId
from bunco.game.table import Table
from bunco.words.labels import MARKS, count, listed, name_of, team_name

Players = Mapping[PlayerId, Player]


def entry_text(entry: cmd.Entry, table: Table, players: Players) -> str:
    match entry:
        case cmd.Tally():
            return f"+{entry.points} for {team_name(table.seats, entry.team, players)}"
        case cmd.Mark():
            return _mark_text(entry, table, players)
        case cmd.Done():
            return "Done rolling"
        case cmd.Roll():
            return f"Rolled {'-'.join(map(str, entry.dice))}" if entry.dice else "A miss"
        case cmd.RollOff():
            return f"Roll-off: {'-'.join(map(str, entry.dice))}"
        case cmd.Result():
            return _result_text(entry, table, players)


def _mark_text(mark: cmd.Mark | cmd.SeatMark, table: Table, players: Players) -> str:
    return f"{MARKS[mark.mark]} for {name_of(table.seats[mark.seat], players)}"


def _result_text(result: cmd.Result, table: Table, players: Players) -> str:
    text = f"{team_name(table.seats, result.winner, players)} won"
    if (
        result.points
        and result.points[result.winner] >= result.points[1 - result.winner]
        and any(result.points)
    ):
        text += f" {max(result.points)}–{min(result.points)}"
    if result.marks is not None:
        marks = [_mark_text(mark, table, players) for mark in result.marks]
        text += f". {listed(marks) if marks else 'No buncos'}"
    return text


def sender_text(sender: Sender, players: Players) -> str:
    if sender.player and sender.player in players:
        return players[sender.player].name + (" (host)" if sender.host else "")
    return "the host" if sender.host else "the table’s device"


def back_text(move: Move, night: Night) -> str:
    """What an Undo button says of this move."""
    if move.kind == "finish" and night.ending and night.ending.dropped:
        return f"Back to round {night.ending.dropped.number}"
    return {
        "seat": "The seat draw",
        "start": "The start",
        "bell": "The bell",
        "next": f"Back to round {night.round_number - 1}",
        "finish": f"Back to round {night.round_number}",
        "award": "The last roll-off",
    }[move.kind]


def taps_text(taps: int, sender: Sender, players: Players) -> str:
    return f"{count(taps, 'tap')} from {sender_text(sender, players)}"
