"""What things are called."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from bunco.game.dice import MarkKind
from bunco.game.moving import destinations, pod_of, pods
from bunco.game.night import Night
from bunco.game.options import PrizeKind
from bunco.game.players import FEWEST_PLAYERS, Player, PlayerId, Seats, is_ghost, team
from bunco.game.rules import Rules
from bunco.game.seating import tables_for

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

_STRUCK_THROUGH = str.maketrans("łøđ", "lod")  # Unicode does not take these apart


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


def count(number: int, one: str, many: str = "") -> str:
    """
    >>> count(1, "win"), count(2, "loss", "losses")
    ('1 win', '2 losses')
    """
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(words: Iterable[object]) -> str:
    """
    >>> listed([1, 2, 3])
    '1, 2 and 3'
    """
    *most, last = map(str, words)
    return f"{', '.join(most)} and {last}" if most else last


def money(cents: int) -> str:
    """
    >>> money(120000), money(725)
    ('$1,200', '$7.25')
    """
    return f"${cents // 100:,}" + (f".{cents % 100:02}" if cents % 100 else "")


def alphabetical(name: str) -> tuple[str, int]:
    """Accents are ignored, and somebody's unnamed guests come straight after her."""
    guest = re.fullmatch(r"Guest (\d+) of (.+)", name)
    letters = unicodedata.normalize(
        "NFD", (guest[2] if guest else name).casefold().translate(_STRUCK_THROUGH)
    )
    return "".join(c for c in letters if not unicodedata.combining(c)), int(guest[1]) if guest else 0


def minis_count(rules: Rules) -> bool:
    """Whether it matters who rolled a mini bunco. If not, nobody is made to say."""
    kinds = {prize.kind for prize in rules.prizes}
    return (
        rules.traveler == "triple"
        or "most_minis" in kinds
        or ("champion" in kinds and rules.champion.minis > 0)
    )


def columns_for(rules: Rules, *, every_roll_known: bool = False) -> list[str]:
    """The totals that a score sheet needs under these rules."""
    wanted = {
        "minis": minis_count(rules) or every_roll_known,
        "wipeouts": rules.wipeout,
        "penalties": rules.losing_score,
        "points": rules.needs_points,
    }
    return ["wins", "losses", "buncos", *(column for column, needed in wanted.items() if needed)]


def room_text(people: int) -> str:
    """
    >>> room_text(11)
    '11 players at 3 tables, with 1 ghost'
    """
    if people < FEWEST_PLAYERS:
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
