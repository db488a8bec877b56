"""One table during one round.

A table is the sum of its steps: its entries, the bells it heard and any change of seats. Undoing
something replays the other steps without it, so no rule needs an inverse.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from types import MappingProxyType
from typing import Literal, NamedTuple, Self

from bunco.game.commands import Done, Entry, Mark, Result, Roll, RollOff, SeatMark, Tally
from bunco.game.context import NOBODY
from bunco.game.guests.players import PlayerId
from bunco.game.play.dice import MISS, Score, score_mark, score_roll
from bunco.game.play.marks import RollersMark, matched, same
from bunco.game.play.ranking import Cut, cut
from bunco.game.play.record import BLANK, Record, Records
from bunco.game.play.steps import Bell, Entered, SeatsChanged, Step, action_of, gives_points
from bunco.game.play.terms import Terms
from bunco.game.seats.seating import Seats, Side, TableResult, is_ghost, partners_of, substituted

Status = Literal["playing", "finishing", "roll_off", "done"]

MAX_ENTRIES = 2_000


class Table(NamedTuple):
    """A named tuple and not a dataclass, which is slow to copy: a bell copies every table in the room."""

    number: int
    terms: Terms
    first_seats: Seats
    seats: Seats
    points: tuple[int, ...]
    """One number for each side."""
    steps: tuple[Step, ...] = ()
    status: Status = "playing"
    marks: tuple[RollersMark, ...] = ()
    winners: tuple[int, ...] = ()
    """The sides that won, best first. Empty until the table is done."""
    tie: Cut | None = None
    """During a roll-off, who is in it and who has won without it."""
    rolled_off: bool = False
    turn: int = 0
    turns_taken: int = 0
    lap_ends_after: int = 0
    rolls: int = 0
    last_roll: tuple[int, ...] | None = None
    last_rolled_by: int | None = None
    rolled_one_die: tuple[int, ...] = ()
    """The seats whose dice are in `last_roll`, if that was a high-die roll-off."""
    rolled_at: float | None = None
    bell: Bell | None = None
    false_bell: bool = False
    """Its bell was taken back, and nothing has happened here since."""
    decided_at: int = 0
    """The order of the entry that last gave it its winners."""
    records: Records = MappingProxyType({})
    """What it adds to people's records. Marks count at once, the rest when it has a winner."""

    @classmethod
    def laid(cls, number: int, seats: Seats, terms: Terms) -> Self:
        table = cls(number, terms, seats, seats, points=(0,) * len(terms.policy.sides(seats)))
        return table._replace(turn=table._first_in_play_from(0)) if is_ghost(seats[0]) else table

    @property
    def sides(self) -> tuple[Side, ...]:
        return self.terms.policy.sides(self.seats)

    def side_of(self, seat: int) -> int:
        return next(number for number, side in enumerate(self.sides) if seat in side)

    def players_on(self, side: int) -> list[PlayerId]:
        return [self.seats[seat] for seat in self.sides[side]]

    def partners_of(self, player: PlayerId) -> list[PlayerId]:
        return [self.seats[seat] for seat in partners_of(self.seats.index(player), self.sides)]

    def has_won(self, player: PlayerId) -> bool:
        return self.side_of(self.seats.index(player)) in self.winners

    @property
    def sides_in_play(self) -> Sequence[int]:
        """The sides that still take turns."""
        sides = self.tie.level if self.tie else range(len(self.points))
        return [side for side in sides if not all(map(is_ghost, self.players_on(side)))]

    @property
    def seats_in_play(self) -> list[int]:
        return sorted(seat for side in self.sides_in_play for seat in self.sides[side])

    @property
    def roller(self) -> PlayerId:
        """Who rolls next."""
        return self.rolls_for(self.turn)

    @property
    def first_roller(self) -> PlayerId:
        return self.rolls_for(self._first_in_play_from(0) if is_ghost(self.seats[0]) else 0)

    @property
    def winner(self) -> int | None:
        """The top side."""
        return self.winners[0] if self.winners else None

    @property
    def winning_players(self) -> list[PlayerId]:
        return [player for side in self.winners for player in self.players_on(side)]

    @property
    def result(self) -> TableResult:
        return TableResult(self.winners, tuple((points,) for points in self.points))

    @property
    def full(self) -> bool:
        """Whether it can take no more entries. Virtual dice always get to finish after the bell."""
        finishing = self.terms.play == "virtual" and self.status != "playing"
        return len(self.steps) >= MAX_ENTRIES and not finishing

    @property
    def leader(self) -> int | None:
        return next(iter(cut(dict(enumerate(self.points)), places=1).above), None)

    @property
    def counts_points(self) -> bool:
        """Whether anybody has been keeping its score here, rather than on paper."""
        return any(gives_points(step.entry) for step in self.steps if isinstance(step, Entered))

    @property
    def entries(self) -> list[Entered]:
        return [step for step in self.steps if isinstance(step, Entered)]

    @property
    def last_entry(self) -> Entered | None:
        for step in reversed(self.steps):
            if isinstance(step, Entered):
                return step
        return None

    @property
    def awaits_high_die(self) -> bool:
        return self.status == "roll_off" and self.terms.rules.tie == "high_die"

    def _count_records(self) -> Records:
        records: dict[PlayerId, Record] = {}
        if self.winners:
            penalty = self.terms.rules.losing_score and not self.rolled_off
            for seat, player in enumerate(self.seats):
                side = self.side_of(seat)
                won = side in self.winners
                if not is_ghost(player):
                    records[player] = Record(
                        int(won), int(not won), int(penalty and not won), points=self.points[side]
                    )
        for mark in self.marks:
            if mark.player:
                rolled = Record(**{f"{mark.kind}s": 1}) if mark.kind != "traveler" else BLANK
                records[mark.player] = records.get(mark.player, BLANK) + rolled
        return records

    def after(self, step: Step) -> "Table":
        table = self._take(step)
        return table._replace(records=table._count_records()) if table.marks or table.winners else table

    def _take(self, step: Step) -> "Table":
        match step:
            case Entered():
                table = self.sat_as(step.seats)._enter(step)
                if isinstance(step.entry, Roll | RollOff):
                    table = table._replace(rolls=self.rolls + 1, rolled_at=step.at)
                if step.rings:
                    table = table._replace(bell=Bell(step.entry.id))
                    table = table._stop() if table.status == "playing" else table
                if table.winners != self.winners or step.seats:
                    table = table._replace(decided_at=step.order)
            case Bell():
                return self._hear(step)
            case SeatsChanged():
                table = self._change_seats(step)
        return table._replace(steps=(*self.steps, step), false_bell=False)

    def replayed(self, steps: Iterable[Step]) -> "Table":
        return reduce(Table.after, steps, Table.laid(self.number, self.first_seats, self.terms))

    def without(self, actions: Collection[str]) -> "Table":
        """The table as if those actions, and any bell they rang, had never been."""
        kept = [step for step in self.steps if action_of(step) not in actions]
        if len(kept) == len(self.steps):
            return self
        table = self.replayed(kept)
        return table._replace(false_bell=bool(self.bell and not table.bell))

    def sat_as(self, seats: Seats | None) -> "Table":
        """The same people in other chairs. Marks stay with whoever rolled them, and so do their points."""
        if seats is None:
            return self
        chair = [seats.index(player) if player in seats else seat for seat, player in enumerate(self.seats)]
        table = self._replace(seats=seats)

        def moved(mark: RollersMark) -> RollersMark:
            # A ghost's marks were rolled by whoever really partnered it.
            by_ghost = is_ghost(self.seats[mark.seat]) and mark.player == self.credited(mark.seat)
            seat = chair[mark.seat]
            return replace(mark, seat=seat, player=table.credited(seat) if by_ghost else mark.player)

        table = table._replace(
            marks=tuple(map(moved, self.marks)),
            last_rolled_by=None if self.last_rolled_by is None else chair[self.last_rolled_by],
        )
        return table if self.counts_points else table._replace(points=table.points_of_marks)

    @property
    def points_of_marks(self) -> tuple[int, ...]:
        """What the points would be if its marks had been the only rolls."""
        table = Table.laid(self.number, self.seats, self.terms)
        for mark in self.marks:
            table = table._score(mark.seat, score_mark(mark.kind, self.terms.rules), mark.order)
        return table.points

    def top_side(self, result: Result) -> int:
        return self.side_of(self.seats.index(result.winners[0])) if result.winner is None else result.winner

    def would_ring(self, entry: Entry) -> bool:
        """Whether this entry ends the round at a table that has a bell."""
        if self.status != "playing":
            return False
        after = self._enter(Entered(entry, NOBODY, order=0))
        rules = self.terms.rules
        if after.status != "playing":
            return True
        bunco = any(mark.kind == "bunco" for mark in after.marks[len(self.marks) :])
        return max(after.points) >= rules.goal or (bunco and rules.bunco_rings)

    def _enter(self, made: Entered) -> "Table":
        entry = made.entry
        order = made.order
        match entry:
            case Tally():
                return self._score(self.sides[entry.team][0], Score(entry.points), order)
            case Mark():
                return self._mark(entry, order)
            case Done():
                return self._stop()
            case Roll():
                score = score_roll(entry.dice, self.terms.target, self.terms.rules) if entry.dice else MISS
                table = self._score(self.turn, score, order)
                table = table._replace(last_roll=entry.dice, last_rolled_by=self.turn)
                return table._pass_the_dice() if score.ends_turn else table
            case RollOff():
                return self._high_die(entry.dice or ())
            case Result():
                return self._result(entry, made)

    @property
    def takes_points(self) -> bool:
        return self.status != "done" and not self.awaits_high_die

    def _mark(self, mark: Mark, order: int) -> "Table":
        table = self._score(mark.seat, score_mark(mark.mark, self.terms.rules), order, mark.adds_points)
        if self.takes_points or table.points == self.points or table.leader is None:
            return table
        # Points that were forgotten decide the table again, if it was the points that decided it.
        results = [made.entry for made in self.entries if isinstance(made.entry, Result)]
        by_points = not results or results[-1].points is not None
        winners = table._led_by(table.leader, table.points)
        return table._replace(status="done", winners=winners, tie=None) if by_points else table

    def _score(self, seat: int, score: Score, order: int, adds_points: bool | None = None) -> "Table":
        points = list(self.points)
        marks = self.marks
        if self.takes_points if adds_points is None else adds_points:
            side = self.side_of(seat)
            points[side] = 0 if score.mark == "wipeout" else points[side] + score.points
        if score.mark:
            marks += (RollersMark(seat, score.mark, self.credited(seat), score.takes_traveler, order),)
        return self._replace(points=tuple(points), marks=marks)

    def credited(self, seat: int) -> PlayerId | None:
        """Who gets the marks that are rolled for this seat."""
        if is_ghost(self.seats[seat]) and not self.terms.rules.ghost_credit:
            return None
        roller = self.rolls_for(seat)
        return None if is_ghost(roller) else roller

    def rolls_for(self, seat: int) -> PlayerId:
        """A ghost's partner rolls for it."""
        side = (self.seats[number] for number in (seat, *partners_of(seat, self.sides)))
        return next((player for player in side if not is_ghost(player)), self.seats[seat])

    def _first_in_play_from(self, seat: int) -> int:
        return min(self.seats_in_play, key=lambda other: (other - seat) % len(self.seats), default=seat)

    def _pass_the_dice(self) -> "Table":
        table = self._replace(turn=self._first_in_play_from(self.turn + 1), turns_taken=self.turns_taken + 1)
        everyone_rolls = self.terms.rules.after_bell == "everyone_rolls"
        owed_a_turn = everyone_rolls and table.turns_taken < len(self.seats_in_play)
        finished = self.status == "finishing" and not owed_a_turn
        lap_over = self.status == "roll_off" and table.turns_taken >= self.lap_ends_after
        return table._stop() if finished or lap_over else table

    def _hear(self, bell: Bell) -> "Table":
        steps = (*self.steps, bell)
        if self.status != "playing":
            return self._replace(steps=steps, bell=self.bell or bell, false_bell=False)
        # Taps trail the dice, so a tally table always gets to catch up.
        if self.terms.rules.after_bell == "stop" and self.terms.play != "tally":
            return self._stop()._replace(steps=steps, bell=bell, false_bell=False)
        return self._replace(steps=steps, bell=bell, false_bell=False, status="finishing")

    def _stop(self) -> "Table":
        if self.status == "done":
            return self
        return self._decided_by({side: self.points[side] for side in self.sides_in_play})

    def _decided_by(self, scores: Mapping[int, int]) -> "Table":
        """Done, or else rolling off among the sides that these scores leave level across the line."""
        through = self.tie.above if self.tie else ()
        above, level = cut(scores, self.terms.policy.winning_sides(self.seats) - len(through))
        if not level:
            return self._replace(status="done", winners=through + above, tie=None)
        table = self._replace(status="roll_off", rolled_off=True, tie=Cut(through + above, level))
        lap_ends_after = self.turns_taken + len(table.seats_in_play)
        return table._replace(turn=table._first_in_play_from(self.turn), lap_ends_after=lap_ends_after)

    def _high_die(self, dice: tuple[int, ...]) -> "Table":
        # The bell that led to this roll-off may since have been taken back.
        if not self.awaits_high_die:
            return self
        faces = dict(zip(self.seats_in_play, dice, strict=False))
        highest = {side: max(faces.get(seat, 0) for seat in self.sides[side]) for side in self.sides_in_play}
        table = self._replace(last_roll=dice, last_rolled_by=None, rolled_one_die=tuple(faces))
        return table._decided_by(highest)

    def _result(self, result: Result, made: Entered) -> "Table":
        points = self.points if result.points is None else result.points
        return self._replace(
            status="done",
            winners=self._led_by(self.top_side(result), points),
            tie=None,
            points=points,
            marks=self.marks if result.marks is None else self._remarked(result.marks, made),
            rolled_off=self.rolled_off if result.rolled_off is None else result.rolled_off,
        )

    def _led_by(self, winner: int, points: Sequence[int]) -> tuple[int, ...]:
        """Where several sides win, the rest go by points, and whoever had won keeps a place that is level."""
        others = [side for side in self._replace(tie=None).sides_in_play if side != winner]
        others.sort(key=lambda side: (-points[side], side not in self.winners))
        return (winner, *others)[: self.terms.policy.winning_sides(self.seats)]

    def _remarked(self, given: Sequence[SeatMark], made: Entered) -> tuple[RollersMark, ...]:
        # A mark that a correction leaves alone keeps its credit and its place in time.
        kept = matched(self.marks, given, same)
        orders = made.mark_orders or [made.order] * len(given)
        marks = []
        for mark, old, order in zip(given, kept, orders, strict=True):
            travels = score_mark(mark.mark, self.terms.rules).takes_traveler
            marks.append(old or RollersMark(mark.seat, mark.mark, self.credited(mark.seat), travels, order))
        return tuple(marks)

    def _change_seats(self, change: SeatsChanged) -> "Table":
        # Go by people, since a change of partners before this one may have been undone.
        [seats] = substituted((self.seats,), dict(zip(change.before, change.seats, strict=True)))
        seats = change.seats if self.terms.policy.fault(seats) else seats
        table = self._replace(seats=seats)
        table = table._replace(turn=table._first_in_play_from(self.turn))
        if not change.swapped:
            return table

        def corrected(mark: RollersMark) -> RollersMark:
            roller = self.seats[mark.seat]
            if mark.player != self.credited(mark.seat):
                return mark  # its roller has since gone home, and keeps the credit
            # A scorekeeper gives marks by name, so they follow a roller who is still at this table.
            by_name = self.terms.play == "tally" and roller in seats
            seat = seats.index(roller) if by_name else mark.seat
            return replace(mark, seat=seat, player=table.credited(seat))

        return table._replace(marks=tuple(map(corrected, self.marks)))
