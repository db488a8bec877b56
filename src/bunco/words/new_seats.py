"""Who has to move, and which paper is out of date."""

from collections.abc import Sequence
from itertools import groupby

from bunco.words.grammar import alphabetical, count, listed
from bunco.words.labels import the_table

_MAX_SHEETS_NAMED = 6


def move_line(names: Sequence[str], table: int, tables: int, *, newcomers: bool) -> str:
    """
    >>> move_line(["Dot"], 29, 29, newcomers=False), move_line(["Zoe", "Una"], 1, 4, newcomers=True)
    ('Dot moves to table 29.', 'Una and Zoe sit at the Head table (1).')
    """
    one, many = ("sits at", "sit at") if newcomers else ("moves to", "move to")
    who = listed(sorted(names, key=alphabetical))
    return f"{who} {one if len(names) == 1 else many} {the_table(table, tables)}."


def cards_line(tables: Sequence[int]) -> str:
    return f"Print the cards for {_tables(tables)} again."


def spare_tables_line(tables: Sequence[int]) -> str:
    return f"Take away the cards for {_tables(tables)}."


def sheets_line(names: Sequence[str]) -> str:
    if len(names) > _MAX_SHEETS_NAMED:
        return f"Print {count(len(names), 'score sheet')} again: their first table or partner has changed."
    sheets = "sheet" if len(names) == 1 else "sheets"
    return f"Print the score {sheets} for {listed(sorted(names, key=alphabetical))} again."


def _tables(numbers: Sequence[int]) -> str:
    """
    >>> _tables([7]), _tables([2, 3, 4, 5, 28, 29])
    ('table 7', 'tables 2 to 5, 28 and 29')
    """
    words: list[object] = []
    for _, pairs in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        words += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return f"{'table' if len(numbers) == 1 else 'tables'} {listed(words)}"
