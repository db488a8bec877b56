"""What things are called."""

from collections.abc import Mapping

from bunco.game.guests.players import MIN_PLAYERS, Player, PlayerId, Seats, is_ghost, team
from bunco.game.night import Night
from bunco.game.play.dice import MarkKind
from bunco.game.rules.house_rules import Rules
from bunco.game.rules.options import PrizeKind
from bunco.game.seats.moving import destinations, pod_of, pods
from bunco.game.seats.seating import tables_for
from bunco.words.grammar import count

MARKS: Mapping[MarkKind, str] = {
    "bunco": "Bunco",
    "mini": "Mini bunco",
    "wipeout": "Wipeout",
    "traveler": "Fuzzy die",
}

PRIZES: Mapping[PrizeKind, str] = {
    "most_buncos": "Most buncos",
    "most_minis": "Most mini buncos",
    "most_wipeouts": "Most wipeouts",
    "most_wins": "Most wins",
    "most_losses": "Most losses",
    "high_score": "High score",
    "low_score": "Low score",
    "even_split": "Fifty-fifty",
    "champion": "Champion",
    "traveler": "The fuzzy die",
    "draw": "Lucky draw",
}


def number_up(target: int) -> str:
    return ("ones", "twos", "threes", "fours", "fives", "sixes")[target - 1]


def table_name(number: int, tables: int) -> str:
    """
    >>> [table_name(number, 3) for number in (1, 2, 3)], table_name(2, 4)
    (['Head table', 'Middle table', 'Losing table'], 'Table 2')
    """
    if number == 1 or tables == 3:
        return f"{('Head', 'Middle', 'Losing')[number - 1]} table"
    return f"Table {number}"


def pod_name(table: int, tables: int, rules: Rules) -> str:
    """Empty where the room is one ladder."""
    ladders = pods(tables, rules.pod_tables)
    return f"Pod {next(n for n, pod in enumerate(ladders, 1) if table in pod)}" if len(ladders) > 1 else ""


def next_steps(table: int, tables: int, rules: Rules) -> list[str]:
    """Where this table's winners go, and its losers."""
    goes = destinations(table, pod_of(table, tables, rules), rules.rotation)
    return ["Stay here" if to == table else f"Go to {the_table(to, tables)}" for to in goes]


def the_table(number: int, tables: int) -> str:
    """A table's name as it reads inside a sentence."""
    name = table_name(number, tables)
    return name.lower() if name.startswith("Table") else f"the {name}"


def name_of(player: PlayerId, players: Mapping[PlayerId, Player]) -> str:
    return "Ghost" if is_ghost(player) else players[player].name


def team_name(seats: Seats, number: int, players: Mapping[PlayerId, Player]) -> str:
    one, other = team(seats, number)
    if is_ghost(one):
        one, other = other, one
    return f"{name_of(one, players)} & {name_of(other, players)}"


def room_text(people: int) -> str:
    """
    >>> room_text(11)
    '11 players at 3 tables, with 1 ghost'
    """
    if people < MIN_PLAYERS:
        return count(people, "player")
    tables = tables_for(people)
    ghosts = tables * 4 - people
    return (
        f"{count(people, 'player')} at {count(tables, 'table')}"
        + f", with {count(ghosts, 'ghost')}" * bool(ghosts)
    )


def night_summary(night: Night) -> str:
    if night.ending:
        stage = "finished" if night.phase == "over" else "at the prizes"
    else:
        stage = f"round {night.round_number} of {night.rules.rounds}" if night.round else "not started"
    return f"{count(sum(not player.left for player in night.players.values()), 'player')}, {stage}"
