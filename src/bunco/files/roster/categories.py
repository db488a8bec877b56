"""The questions that a list raises, one for each ticket type and status, and their likely answers."""

import re
from collections.abc import Mapping

from bunco.files.roster.headings import TableColumn
from bunco.files.roster.models import About, Ask, Category, Roster
from bunco.files.roster.vocabulary import amount_in, count_in, digest, is_coming, says, words_of
from bunco.text import name_key, tidy

MAX_PER_COLUMN = 20

_SEATS = r"(\w+)[ -](?:seats|players|people|guests|admissions)|(?:includ\w+|with) (\w+) tickets|admits? (\w+)"
_BUNDLE = r"\b(?:of|for) (\w+)|(\w+)[ -](?:tickets|pack)|\b(couple|pair|foursome)"


class Questions:
    """Gives her answer about a cell, or else the likely one, and keeps count of what was asked."""

    def __init__(self, answers: Mapping[str, int]) -> None:
        self._answers = answers
        self._asked: dict[TableColumn, dict[str, tuple[str, set[int], dict[About, Ask]]]] = {}

    def ask(self, row: int, column: TableColumn, value: str, about: About, likely: int) -> int:
        if about != "seats" and (amount_in(value) or 0) > 1:
            value = "An amount"
        elif about != "seats" and re.match(r"\d{1,4}[-/.]\d\d?\b(?<!0[.]00)", value):
            value = "A date"
        folded = "".join(name_key(value).split())
        _, rows, asks = self._asked.setdefault(column, {}).setdefault(folded, (tidy(value)[:80], set(), {}))
        rows.add(row)
        if about not in asks:
            key = digest(f"{words_of(column.heading).replace(' ', '') or column.letter}|{folded}|{about}")[
                :12
            ]
            asks[about] = Ask(key, about, self._answers.get(key, int(likely)))
        return asks[about].answer

    def put_to(self, roster: Roster) -> None:
        for column, values in self._asked.items():
            commonest = sorted(values.values(), key=lambda asked: -len(asked[1]))
            roster.categories += [
                Category(column.heading or f"Column {column.letter}", value, len(rows), list(asks.values()))
                for value, rows, asks in commonest[:MAX_PER_COLUMN]
            ]
            if len(values) > MAX_PER_COLUMN:
                roster.notes.append(f"{column.label} has too many answers to ask about all. Check the names.")


def likely_seats(ticket: str, *, is_sold: bool) -> int:
    """Refreshments are goods where they are sold, and otherwise a dish that a guest brings.

    >>> [likely_seats(t, is_sold=True) for t in ("VIP + 5 Raffle Tickets", "Raffle (5 tickets)", "Table of 8")]
    [1, 0, 8]
    """
    ticket = ticket.lower()
    main = re.split(r"[(+&]|\b(?:with|and|incl\w*|plus)\b|\bw/", ticket)[0].strip()
    is_goods = says("goods", main) or (is_sold and says("refreshments", main))
    for found in re.finditer(_SEATS if is_goods else f"{_SEATS}|{_BUNDLE}", ticket):
        if 0 < (seats := count_in(found[found.lastindex or 0]) or 0) <= 20:
            return seats
    if not is_goods and re.fullmatch(r"(full |whole |entire |reserved |vip )?table", main):
        return 4
    return int(not says("waiting", ticket) and (not is_goods or says("seat", ticket)))


def likely_coming(column: TableColumn, value: str) -> bool:
    if column.role == "refund":
        return bool(re.match(r"(?i)no?t?\b|none|false|\W*0([.,]0+)?$|-$", value))
    if column.role == "paid":
        return not (is_coming(value) is False and (says("gone", value) or says("waiting", value)))
    return is_coming(value) is not False


def likely_paid(column: TableColumn, value: str, *, is_sold: bool) -> bool:
    """Only a clear yes is paid. On a ticket site, an order that went through is one."""
    if column.role == "owed":
        return not amount_in(value) and is_coming(value) is not True
    if says("unpaid", value) or is_coming(value) is False:
        return False
    if column.role == "status":
        return says("paid", value) or (is_sold and is_coming(value) is True)
    is_a_sum_or_date = (amount_in(value) or 0) > 0 or re.match(r"\d{1,4}[-/]\d", value)
    return bool(says("paid", value) or says("received", value) or is_a_sum_or_date)
