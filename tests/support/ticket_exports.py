"""A fundraiser's ticket list, exported twice: 150 seats in March, and 160 in April."""

import csv
import io
from itertools import product

_FIRST = [
    "Ada",
    "Bea",
    "Cleo",
    "Dora",
    "Edna",
    "Faye",
    "Gwen",
    "Hana",
    "Ines",
    "Joan",
    "Kira",
    "Lena",
    "Mona",
]
_LAST = [
    "Abbot",
    "Birch",
    "Crane",
    "Dunne",
    "Ellis",
    "Frost",
    "Grant",
    "Hyatt",
    "Irwin",
    "Joyce",
    "Kwong",
    "Lopez",
]
_NAMES = [f"{first} {last}" for last, first in product(_LAST, _FIRST)]

FOURS = [_NAMES[n : n + 4] for n in range(0, 92, 4)]
"""Each ticket has its own name. The last three orders come in April."""
PAIRS = _NAMES[92:107]
"""Each has her own name on two tickets."""
ALONE = ["Pat Lund", *_NAMES[107:146]]
OWING = ALONE[1:7]
PAID_IN_APRIL = OWING[:2]
REFUNDED = ALONE[7:10]
VANISHED = ALONE[10]
PASSED_ON = {ALONE[11]: "Nell O’Hara"}

_HEADINGS = [
    "Order #",
    "Attendee #",
    "First Name",
    "Last Name",
    "Email",
    "Ticket Type",
    "Attendee Status",
    "Payment",
]


def march():
    orders = [*FOURS[:20], *([buyer] * 2 for buyer in PAIRS), *([name] for name in ALONE)]
    return _export([row for names in orders for row in _rows(names, owing=OWING)])


def april():
    """The rows are in another order, and the second Pat Lund comes before the first."""
    orders = [*FOURS, *([buyer] * 2 for buyer in PAIRS), *([name] for name in ALONE if name != VANISHED)]
    rows = [
        row for names in orders for row in _rows(names, owing=OWING[2:], refunded=REFUNDED, renamed=PASSED_ON)
    ]
    rows += [*_rows(["Zoë Voss"]), *_rows(["Pat Lund"], order=900)]
    return _export(rows[::-1])


def _rows(names, *, order=None, owing=(), refunded=(), renamed=None):
    buyer = names[0]
    order = order or 100 + [*_NAMES, "Pat Lund", "Zoë Voss"].index(buyer)
    status = "Refunded" if buyer in refunded else "Attending"
    payment = "Will pay by check" if buyer in owing else "Refunded" if buyer in refunded else "Paid"
    for seat, name in enumerate(names):
        first, last = (renamed or {}).get(name, name).split()
        yield [order, f"{order}{seat}", first, last, f"buyer{order}@example.org", "Player", status, payment]


def _export(rows):
    """Nothing in its name says that a “Lucky ducky” is a raffle strip, so the organiser has to."""
    raffle = [
        [950 + n, f"95{n}0", "Raffle", f"Fan {n}", f"fan{n}@example.org", "Lucky ducky", "Attending", "Paid"]
        for n in range(5)
    ]
    waiting = [[960, "9600", "Una", "Shaw", "una@example.org", "Player", "Waitlisted", ""]]
    text = io.StringIO()
    csv.writer(text).writerows([_HEADINGS, *rows, *raffle, *waiting])
    return {"name": "tickets.csv", "mimeType": "text/csv", "buffer": text.getvalue().encode("utf-8-sig")}
