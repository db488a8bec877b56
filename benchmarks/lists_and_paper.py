"""Reading a guest list and printing the kit, for 100 players and for 1,000."""

import csv
import io
import random
import sys
import time
import tracemalloc
from collections.abc import Callable
from dataclasses import replace

import openpyxl

from bunco.files.roster import read_roster
from bunco.game.guests.players import Guest
from bunco.game.rules.presets import PRESETS
from bunco.paper.kit import kit
from bunco.paper.plan import plan_without_the_app

SIZES = (100, 1000)
REPEATS = 3
NOISE = 1.1

Job = Callable[[], object]


def tickets(people: int) -> list[list[str]]:
    headings = ["Order #", "First Name", "Last Name", "Email", "Quantity", "Attendee Status"]
    return [
        headings,
        *(
            [str(n), "Rosa", f"Peña{n}", f"r{n}@example.org", "1", "Attending"]
            for n in range(1000, 1000 + people)
        ),
    ]


def reading_csv(people: int) -> Job:
    text = io.StringIO()
    csv.writer(text).writerows(tickets(people))
    return lambda: read_roster(text.getvalue().encode())


def reading_xlsx(people: int) -> Job:
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in tickets(people):
        book.worksheets[0].append(row)
    book.save(file)
    return lambda: read_roster(file.getvalue())


def printing(people: int) -> Job:
    guests = [Guest(f"Rosa Peña{n}") for n in range(people)]
    plan = plan_without_the_app(PRESETS["fundraiser"].rules, people, guests, random.Random(1))
    links = {n: f"http://192.168.1.20:8000/BCDFGH/table/{n}#key={'k' * 32}" for n in plan.tables_to_print}
    return lambda: kit(replace(plan, table_links=links), "letter")


def cost(job: Job) -> tuple[float, float]:
    """The least seconds of a few runs, and the peak megabytes of one more."""
    seconds = []
    for _ in range(REPEATS):
        start = time.process_time()
        job()
        seconds.append(time.process_time() - start)
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(seconds), peak / 1e6


def main() -> bool:
    print("| Job | 100 players | 1,000 players | Time grows | Memory grows |\n|---|---|---|---|---|")
    growths = []
    for name, make in (
        ("Read a CSV", reading_csv),
        ("Read a workbook", reading_xlsx),
        ("Print the kit", printing),
    ):
        small, large = (cost(make(people)) for people in SIZES)
        growths += [large[0] / small[0], large[1] / small[1]]
        costs = " | ".join(f"{seconds:.2f} s, {megabytes:.1f} MB" for seconds, megabytes in (small, large))
        print(f"| {name} | {costs} | {growths[-2]:.1f} × | {growths[-1]:.1f} × |")
    return max(growths) <= SIZES[1] / SIZES[0] * NOISE


if __name__ == "__main__":
    sys.exit(not main())
