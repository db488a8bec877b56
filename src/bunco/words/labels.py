"""What things are called."""

from collections.abc import Iterable, Mapping, Sequence

from bunco.game.guests.players import MIN_PLAYERS, Player, PlayerId
from bunco.game.night import Night, Phase
from bunco.game.play.dice import MarkKind
from bunco.game.play.round import Round
from bunco.game.play.table import Table
from bunco.game.rules.house_rules import Rules
from bunco.game.seats.ladder import pods
from bunco.game.seats.policy import policy_for
from bunco.game.seats.seating import Side, is_ghost
from bunco.words.grammar import count, listed

MARKS: Mapping[MarkKind, str] = {
    "bunco": "Bunco",
    "mini": "Mini bunco",
    "wipeout": "Wipeout",
    "traveler": "Fuzzy die",
}

LOW_MINI = "Low mini bunco"
GHOST = "Ghost"
EMPTY_CHAIR = "Empty chair"
OUR_TABLE = "Our table"

_MAX_TABLES_NAMED = 5


def number_up(target: int | None) -> str:
    """Empty while a die has yet to decide it."""
    return ("", "ones", "twos", "threes", "fours", "fives", "sixes")[target or 0]


def table_name(number: int, tables: int) -> str:
    """For a sign or a heading: a table that has a name has its number beside it.

    >>> [table_name(number, 3) for number in (1, 2, 3)], table_name(2, 4), table_name(1, 1)
    (['Head table (1)', 'Middle table (2)', 'Losing table (3)'], 'Table 2', 'Head table')
    """
    name = bare_table_name(number, tables)
    return f"{name} ({number})" if _title(number, tables) and tables > 1 else name


def bare_table_name(number: int, tables: int) -> str:
    title = _title(number, tables)
    return f"{title} table" if title else f"Table {number}"


def table_label(number: int, tables: int) -> str:
    """For running text. The number is left out where every table goes by a name.

    >>> table_label(1, 28), table_label(1, 3)
    ('Head table (1)', 'Head table')
    """
    return bare_table_name(number, tables) if _all_have_titles(tables) else table_name(number, tables)


def name_in_round(table: int, round: Round) -> str:
    return OUR_TABLE if round.is_one_circle else table_label(table, len(round.tables))


def pod_name(table: int, tables: int, rules: Rules) -> str:
    """Empty where the room is one ladder."""
    ladders = pods(tables, rules.pod_tables)
    return f"Pod {next(n for n, pod in enumerate(ladders, 1) if table in pod)}" if len(ladders) > 1 else ""


def next_step(table: int, to: int, tables: int) -> str:
    return "Stay here" if to == table else f"Go to {the_table(to, tables)}"


def the_table(number: int, tables: int) -> str:
    """A table's name as it reads inside a sentence."""
    return f"the {table_label(number, tables)}" if _title(number, tables) else f"table {number}"


def waiting_for(numbers: Sequence[int], tables: int) -> str:
    """
    >>> waiting_for([2, 3], 3), waiting_for([1, 5], 6)
    ('Waiting for Middle and Losing', 'Waiting for tables 1 (Head) and 5')
    """
    if not numbers:
        return ""
    if len(numbers) == 1:
        return f"Waiting for {table_label(numbers[0], tables)}"
    if len(numbers) > _MAX_TABLES_NAMED:
        return f"Waiting for {len(numbers)} tables"
    if _all_have_titles(tables):
        return f"Waiting for {listed(_title(number, tables) or number for number in numbers)}"
    return f"Waiting for tables {listed('1 (Head)' if number == 1 else number for number in numbers)}"


def _title(number: int, tables: int) -> str | None:
    return ("Head", "Middle", "Losing")[number - 1] if number == 1 or tables == 3 else None


def _all_have_titles(tables: int) -> bool:
    return tables in (1, 3)


def name_of(player: PlayerId, players: Mapping[PlayerId, Player]) -> str:
    return GHOST if is_ghost(player) else players[player].name


def side_name(table: Table, side: int, players: Mapping[PlayerId, Player]) -> str:
    return EMPTY_CHAIR if table.is_empty(side) else team_name(table.players_on(side), players)


def team_name(team: Iterable[PlayerId], players: Mapping[PlayerId, Player]) -> str:
    """Such as “Ann & Cat”. A ghost comes last."""
    return " & ".join([name_of(player, players) for player in sorted(team, key=is_ghost)])


def side_headings(sides: Sequence[Side]) -> list[str]:
    """For a tally sheet, which is printed before anybody knows who will sit there.

    >>> side_headings([(0, 2), (1, 3)]), side_headings([(0,), (1,), (2,)])
    (['Us', 'Them'], ['Seat 1', 'Seat 2', 'Seat 3'])
    """
    if len(sides) == 2:
        return ["Us", "Them"]
    return [f"Seat {listed(seat + 1 for seat in side)}" for side in sides]


def room_text(people: int, rules: Rules) -> str:
    """
    >>> room_text(11, Rules())
    '11 players at 3 tables, with 1 ghost'
    """
    if people < MIN_PLAYERS:
        return count(people, "player")
    sizes = policy_for(rules).table_sizes(people)
    text = f"{count(people, 'player')} at {count(len(sizes), 'table')}"
    ghosts = sum(sizes) - people
    return f"{text}, with {count(ghosts, 'ghost')}" if ghosts else text


def night_summary(night: Night) -> str:
    return stage_text(len(night.expected), night.phase, night.round_number, night.rules.rounds)


def stage_text(players: int, phase: Phase, round: int, rounds: int) -> str:
    stages = {"lobby": "not started", "prizes": "at the prizes", "over": "finished"}
    return f"{count(players, 'player')}, {stages.get(phase, f'round {round} of {rounds}')}"
