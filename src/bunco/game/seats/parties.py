"""The first seating, with each party at one table, or at neighbouring ones if it is too large for one."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, groupby, islice
from math import ceil

from bunco.game.guests.players import PlayerId
from bunco.game.seats.policy import SeatingPolicy
from bunco.game.seats.seating import Seating, everyone, is_ghost, spare_ghosts, spread_over

Parties = Mapping[PlayerId, str]
"""Each person's party. Those who came alone are left out."""
Group = list[PlayerId]
Tables = list[Group]


def first_seating(
    policy: SeatingPolicy,
    people: Sequence[PlayerId],
    parties: Parties,
    keeping_chairs: Collection[PlayerId] = (),
) -> Seating:
    """Seats people in this order, as far as their parties allow. Where they cannot all fit, few are split."""
    plain = policy.first_seating(people, keeping_chairs)
    groups = groups_among(people, parties)
    chairs = policy.table_sizes(len(people))
    if _scatter(plain, groups, max(chairs)) == 0:
        return plain
    in_a_party = set(everyone(groups))
    alone = [person for person in people if person not in in_a_party]
    head_counts = [sum(not is_ghost(player) for player in seats) for seats in plain]
    best: tuple[int, Seating] | None = None
    for tables in _packings(groups, alone, head_counts, chairs):
        seating = _with_ghosts(_in_order(tables, people, groups), chairs)
        scatter = _scatter(seating, groups, max(chairs))
        if not any(map(policy.fault, seating)) and (best is None or scatter < best[0]):
            best = scatter, seating
            if scatter == 0:
                break
    return spread_over(best[1], keeping_chairs, unless=in_a_party) if best else plain


def groups_among(people: Iterable[PlayerId], parties: Parties) -> list[Group]:
    """The parties of two or more, largest first.

    >>> groups_among(["p1", "p2", "p3", "p4"], {"p1": "Hale", "p2": "Lin", "p4": "Hale"})
    [['p1', 'p4']]
    """
    members = defaultdict(list)
    for person in people:
        if person in parties:
            members[parties[person]].append(person)
    return sorted((group for group in members.values() if len(group) > 1), key=len, reverse=True)


def runs_that_hold(people: int, room: Sequence[int]) -> Iterator[range]:
    """The shortest run of tables that ends at each one and has room for so many. Tables count from 0.

    >>> list(runs_that_hold(4, room=[2, 0, 3, 4]))
    [range(0, 3), range(3, 4)]
    """
    first = total = 0
    for last, free in enumerate(room):
        total += free
        while total - room[first] >= people:
            total -= room[first]
            first += 1
        if free and total >= people:
            yield range(first, last + 1)


def _scatter(seating: Iterable[Sequence[PlayerId]], groups: Iterable[Group], table_size: int) -> int:
    """How many more tables the parties stretch over than they need."""
    table_of = {player: table for table, seats in enumerate(seating) for player in seats}
    spans = (([table_of[person] for person in group], ceil(len(group) / table_size)) for group in groups)
    return sum(max(tables) - min(tables) + 1 - needed for tables, needed in spans)


def _packings(
    groups: list[Group], alone: Group, head_counts: list[int], chairs: list[int]
) -> Iterator[Tables]:
    """Ways to fill the tables, likeliest first. Ghosts leave the foot of the room only to save a party."""
    groups = _large_ones_paired(groups, max(chairs))
    ghosts = sum(chairs) - sum(head_counts)
    one_ghost_each = [size - (table >= len(chairs) - ghosts) for table, size in enumerate(chairs)]
    for sizes in (head_counts, one_ghost_each, chairs) if ghosts else (head_counts,):
        yield _packed(groups, alone, sizes, tightly=False)
        yield _packed(groups, alone, sizes, tightly=True)
    if ghosts:
        yield _packed(groups, alone, one_ghost_each[::-1], tightly=False)[::-1]
    in_a_row = chain(*groups, alone)
    yield [list(islice(in_a_row, size)) for size in head_counts]


def _large_ones_paired(groups: list[Group], table_size: int) -> list[Group]:
    """A party of seven is followed by one of five, if there is one, so that they can share a table."""
    large = [group for group in groups if len(group) > table_size]
    paired = []
    while large:
        paired.append(large.pop(0))
        over = len(paired[-1]) % table_size
        match = next(
            (group for group in large if over and over + len(group) % table_size == table_size), None
        )
        if match:
            large.remove(match)
            paired.append(match)
    return [*paired, *groups[len(paired) :]]


def _packed(groups: list[Group], alone: Group, sizes: list[int], *, tightly: bool) -> Tables:
    """Each party takes the fewest tables that hold it: an exact fit, or else the fullest or the emptiest."""
    tables: Tables = [[] for _ in sizes]
    room = list(sizes)

    def seat(people: Group, at: Iterable[int]) -> None:
        waiting = iter(people)
        for table in at:
            tables[table] += islice(waiting, room[table])
            room[table] = sizes[table] - len(tables[table])

    for group in groups:
        run = _best_run(len(group), room, tightly=tightly)
        seat(group, sorted(run, key=lambda table: -room[table]))
    seat(alone, range(len(tables)))
    return tables


def _best_run(people: int, room: list[int], *, tightly: bool) -> range:
    most = max(room)
    if people <= most:
        free = min(f for f in set(room) if f >= people) if tightly or people in room else most
        return range(table := room.index(free), table + 1)
    best = None
    for run in runs_that_hold(people, room):
        spare = sum(room[run.start : run.stop]) - people
        misfit = len(run), spare > 0, spare if tightly else -spare
        if best is None or misfit < best[0]:
            best = misfit, run
        if misfit == (ceil(people / most), False, 0):
            break
    return best[1] if best else range(len(room))


def _in_order(tables: Tables, people: Sequence[PlayerId], groups: list[Group]) -> Tables:
    """Puts tables of one size in the order of `people`, or the largest party would always start first.

    Tables that share a party move as one block.
    """
    place = {person: place for place, person in enumerate(people)}

    def place_of(block: Tables) -> int:
        # One member stands for the block: going by its earliest would favour large blocks in a draw.
        return place[min(everyone(block), key=lambda person: (len(person), person))]

    ordered: Tables = []
    for sizes, run in groupby(_blocks(tables, groups), key=lambda block: set(map(len, block))):
        blocks = list(run)
        if len(sizes) == 1 and sizes != {0}:
            blocks.sort(key=place_of)
        ordered += (sorted(table, key=place.__getitem__) for block in blocks for table in block)
    return ordered


def _blocks(tables: Tables, groups: list[Group]) -> Iterator[Tables]:
    table_of = {person: number for number, table in enumerate(tables) for person in table}
    reach = list(range(len(tables)))
    for group in groups:
        at = [table_of[person] for person in group]
        reach[min(at)] = max(reach[min(at)], *at)
    first = last = 0
    for number in range(len(tables)):
        last = max(last, reach[number])
        if number == last:
            yield tables[first : last + 1]
            first = last + 1


def _with_ghosts(tables: Tables, chairs: list[int]) -> Seating:
    ghosts = spare_ghosts()
    return tuple(
        tuple(islice(chain(table, ghosts), size)) for table, size in zip(tables, chairs, strict=True)
    )
