"""The ladder of tables: its pods, and where winners and losers go."""

from collections.abc import Collection
from functools import lru_cache
from math import ceil

from bunco.game.guests.players import PlayerId
from bunco.game.rules.house_rules import Rotation, Rules
from bunco.game.seats.seating import Seating, is_ghost


@lru_cache(maxsize=256)
def pods(tables: int, pod_tables: int) -> tuple[range, ...]:
    """The table numbers of each separate ladder.

    >>> [list(pod) for pod in pods(7, pod_tables=3)]
    [[1, 2, 3], [4, 5], [6, 7]]
    """
    count = ceil(tables / pod_tables) if pod_tables else 1
    size, larger = divmod(tables, count)
    starts = [1 + pod * size + min(pod, larger) for pod in range(count + 1)]
    return tuple(range(starts[pod], starts[pod + 1]) for pod in range(count))


def pod_of(table: int, tables: int, rules: Rules) -> range:
    return next(pod for pod in pods(tables, rules.pod_tables) if table in pod)


def destinations(table: int, pod: range, rotation: Rotation) -> tuple[int, int]:
    """The tables that this one's winners and losers go to.

    >>> destinations(1, range(1, 4), "winners_up")
    (1, 3)
    """
    top = pod[0]
    bottom = pod[-1]
    up = max(table - 1, top)
    down = min(table + 1, bottom)
    up_and_round = bottom if table == top else up
    down_and_round = top if table == bottom else down
    return {
        "ladder": (up, down),
        "winners_up": (up, bottom if table == top else table),
        "winners_cycle": (up_and_round, table),
        "losers_down": (table, down_and_round),
        "losers_up": (table, up_and_round),
        "none": (table, table),
    }[rotation]


def rotation_after(round: int, rules: Rules) -> Rotation:
    return "none" if round % rules.move_every else rules.rotation


def move_around(arrivals: dict[int, list[PlayerId]], before: Seating, keeping: Collection[PlayerId]) -> None:
    """Whoever keeps her chair trades moves with one of those coming to her table."""
    was_at = {player: table for table in arrivals for player in before[table - 1]}
    for keeper in (player for player in was_at if player in keeping):
        home = was_at[keeper]
        away = next(table for table, people in arrivals.items() if keeper in people)
        if away == home:
            continue
        # The stand-in is a person if possible, as a ghost might meet two others, and has least far to walk.
        stand_in = min(
            (player for player in arrivals[home] if player not in keeping or was_at[player] != home),
            key=lambda player: (is_ghost(player), abs(was_at[player] - away)),
        )
        arrivals[home][arrivals[home].index(stand_in)] = keeper
        arrivals[away][arrivals[away].index(keeper)] = stand_in
