"""Entries and moves, as they read on an Undo button or in the score book."""

from collections import Counter
from collections.abc import Mapping

from bunco.game import commands as cmd
from bunco.game.context import Sender
from bunco.game.guests.players import Player, PlayerId
from bunco.game.night import Move, Night
from bunco.game.play.dice import MISS, score_roll
from bunco.game.play.table import Table
from bunco.words.grammar import count, listed
from bunco.words.labels import LOW_MINI, MARKS, name_of, side_name, team_name
from bunco.words.prizes import undo_award_text

Players = Mapping[PlayerId, Player]


def entry_text(entry: cmd.Entry, table: Table, players: Players) -> str:
    match entry:
        case cmd.Tally():
            return f"+{entry.points} for {side_name(table, entry.team, players)}"
        case cmd.Mark():
            return _mark_text(entry, table, players)
        case cmd.Grab():
            return _grab_text(entry, table, players)
        case cmd.Done():
            return "Done rolling"
        case cmd.Roll():
            return f"Rolled {'-'.join(map(str, entry.dice))}" if entry.dice else "A miss"
        case cmd.RollOff():
            return f"Roll-off: {'-'.join(map(str, entry.dice or ()))}"
        case cmd.Result():
            return _result_text(entry, table, players)


def scored_text(table: Table, players: Players) -> str:
    """Says what the table's last roll did, such as “Ann: 2 points”."""
    if table.last_rolled_by is None:
        rolled = zip(table.rolled_one_die, table.last_roll or (), strict=False)
        return ", ".join(f"{name_of(table.seats[seat], players)} {face}" for seat, face in rolled)
    terms = table.terms
    score = score_roll(table.last_roll, terms.target, terms.rules) if table.last_roll else MISS
    words = [f"{MARKS[score.mark]}!"] if score.mark else []
    if score.mark != "wipeout":
        words.append("a miss" if score.ends_turn and not score.points else count(score.points, "point"))
    return f"{name_of(table.seats[table.last_rolled_by], players)}: {' '.join(words)}"


def _mark_text(mark: cmd.Mark | cmd.SeatMark, table: Table, players: Players) -> str:
    name = LOW_MINI if isinstance(mark, cmd.Mark) and mark.low else MARKS[mark.mark]
    return f"{name} for {name_of(mark.player or table.seats[mark.seat], players)}"


def _grab_text(grab: cmd.Grab, table: Table, players: Players) -> str:
    got = [(dice, side_name(table, side, players)) for side, dice in enumerate(grab.dice) if dice]
    grabs = [f"{count(dice, 'die', 'dice')} for {name}" for dice, name in got]
    return f"Grabbed: {listed(grabs)}" if grabs else "No dice grabbed"


def _result_text(result: cmd.Result, table: Table, players: Players) -> str:
    winners = result.winners if result.winner is None else table.players_on(result.winner)
    text = f"Win for {team_name(winners, players)}"
    if result.points and any(result.points) and not table.has_teams:
        scores = ((side, result.points[side]) for side in table.sides_with_people)
        text += f" ({', '.join(f'{side_name(table, side, players)} {points}' for side, points in scores)})"
    elif result.points and any(result.points):
        points = list(result.points)
        top = points.pop(points.index(max(points)) if result.winner is None else result.winner)
        text += f", {'–'.join(map(str, [top, *points]))}"
    if result.marks is not None:
        rolled = Counter(_mark_text(mark, table, players) for mark in result.marks)
        marks = [f"{mark} × {times}" if times > 1 else mark for mark, times in rolled.items()]
        text += f" · {listed(marks) if marks else 'No buncos'}"
    return text


def sender_text(sender: Sender, players: Players) -> str:
    if sender.app:
        return "the app"
    if sender.player and sender.player in players:
        return players[sender.player].name + (" (host)" if sender.host else "")
    return "the host" if sender.host else "the table’s device"


def back_text(move: Move, night: Night) -> str:
    """Says what taking this move back will do."""
    if move.kind == "finish" and night.on_paper:
        return "Back to the score sheets"
    if move.kind == "finish" and night.ending and night.ending.dropped:
        return f"Back to round {min(night.ending.dropped.number, night.rules.rounds)}"
    if move.kind == "award" and night.ending:
        return undo_award_text(night.ending.roll_offs[-1])
    return {
        "seat": "Undo the seat draw",
        "start": "Undo the start",
        "bell": "Undo the bell",
        "next": f"Back to round {night.round_number - 1}",
        "finish": f"Back to round {night.round_number}",
    }[move.kind]


def taps_text(taps: int, sender: Sender, players: Players) -> str:
    return f"{count(taps, 'tap')} from {sender_text(sender, players)}"
