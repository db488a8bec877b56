"""A table as screens see it."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, cast

from typing_extensions import TypedDict

from bunco.game.flow.next_tables import NextTable, NextTables
from bunco.game.night import Night
from bunco.game.play.dice import MarkKind
from bunco.game.play.hindsight import won_on_points
from bunco.game.play.round import Round
from bunco.game.play.steps import Entered
from bunco.game.play.table import Table
from bunco.game.seats.seating import Side, is_ghost
from bunco.views.rolling import RollingView, rolling_view
from bunco.words.entries import entry_text, sender_text
from bunco.words.labels import OUR_TABLE, bare_table_name, name_in_round, name_of, pod_name, side_name
from bunco.words.moving import her_move

_UNDOABLE_OFFLINE = 20


class MarkView(TypedDict):
    """`player` has the credit for it. `order` grows through the night, so a screen can tell a new one."""

    seat: int
    mark: MarkKind
    player: str | None
    order: int


class EntryView(TypedDict):
    id: str
    text: str
    by: str
    by_host: bool
    order: int


class TieView(TypedDict):
    """`seats` are in the roll-off; the `safe` players have won without it.

    With `own_way`, the table settles it as it likes and says who won.
    """

    seats: list[int]
    safe: list[str]
    own_way: bool


class TableScore(TypedDict):
    """`points` is null while they are hidden. `places` is how many sides win, where that is more than one.

    Without teams, `only_table` says that it is the whole room, and `same_company` that nobody has come or
    gone since the last round, however its seats are now numbered.

    `label` is its name and number together, where the room needs both and `name` has only one.
    """

    number: int
    name: str
    pod: str
    seats: list[str]
    sides: Sequence[Side]
    teams: list[str]
    points: list[int] | None
    counts_points: bool
    first_roller: str | None
    turn: int | None
    last_roll: list[int] | None
    marks: list[MarkView]
    last_entry: EntryView | None
    label: NotRequired[str]
    sponsor: NotRequired[str]
    rolling: NotRequired[RollingView]
    places: NotRequired[int]
    empty_sides: NotRequired[list[int]]
    vacated_by: NotRequired[list[str]]
    only_table: NotRequired[bool]
    same_company: NotRequired[bool]
    may_grab: NotRequired[bool]


class TableStage(TypedDict):
    """`next_steps` has each side's move. Where partners part ways, `own_steps` has each one's, by her id."""

    status: Literal["waiting", "playing", "finishing", "roll_off", "done"]
    bell: str | None
    false_bell: bool
    awaits_high_die: bool
    winner: int | None
    winners: list[str]
    rolled_off: bool
    shows_points: bool
    next_steps: list[str]
    own_steps: NotRequired[dict[str, str]]
    tie: NotRequired[TieView]


class TableView(TableScore, TableStage):
    """`bell` is the id of the action that rang the bell which this table heard or rang.

    `false_bell` is true from when that is taken back until the table's next entry.
    """

    entries: NotRequired[list[EntryView]]


def table_view(night: Night, round: Round, table: Table, moves: NextTables | None) -> TableView:
    return cast(TableView, {**table_score(night, round, table), **table_stage(night, round, table, moves)})


def hidden_table_view(night: Night, round: Round, table: Table, moves: NextTables | None) -> TableView:
    """Who sits there and how far it has got, with nothing from which its points could be worked out."""
    unplayed = Table.laid(table.number, table.seats, table.terms)
    view = {**table_score(night, round, unplayed), **table_stage(night, round, table, moves)}
    return cast(TableView, view | {"points": None, "shows_points": False, "turn": None})


def table_score(night: Night, round: Round, table: Table) -> TableScore:
    last = table.last_entry
    view: TableScore = {
        "number": table.number,
        "name": OUR_TABLE if round.is_one_circle else bare_table_name(table.number, len(round.tables)),
        "pod": pod_name(table.number, len(round.tables), round.terms.rules),
        "seats": list(table.seats),
        "teams": [side_name(table, side, night.players) for side in range(len(table.sides))],
        "sides": table.sides,
        "points": list(table.points),
        "counts_points": table.counts_points,
        "first_roller": table.first_roller,
        "turn": None if round.terms.play == "tally" else table.turn,
        "last_roll": list(table.last_roll) if table.last_roll else None,
        "marks": [
            {"seat": m.seat, "mark": m.kind, "player": m.player, "order": m.order} for m in table.marks
        ],
        "last_entry": entry_view(night, table, last) if last else None,
    }
    if (label := name_in_round(table.number, round)) != view["name"]:
        view["label"] = label
    if sponsor := night.sponsors.get(table.number):
        view["sponsor"] = sponsor
    if round.terms.play != "tally":
        view["rolling"] = rolling_view(night, table)
    if table.open_grab:
        view["may_grab"] = True
    if not table.has_teams:
        view["empty_sides"] = [side for side in range(len(table.sides)) if table.is_empty(side)]
        if view["empty_sides"]:
            view["vacated_by"] = [table.first_seats[side] for side in view["empty_sides"]]
        if table.places > 1:
            view["places"] = table.places
        if round.is_one_circle:
            view["only_table"] = True
        if _has_the_same_company(night, round, table):
            view["same_company"] = True
    return view


def _has_the_same_company(night: Night, round: Round, table: Table) -> bool:
    before = night.rounds[round.number - 2].tables if round.number > 1 else ()
    return table.number <= len(before) and set(before[table.number - 1].seats) == set(table.seats)


def table_stage(night: Night, round: Round, table: Table, moves: NextTables | None) -> TableStage:
    """All that a bell can change."""
    view: TableStage = {
        "status": table.status if round.started else "waiting",
        "bell": table.bell.id if table.bell else None,
        "false_bell": table.false_bell,
        "awaits_high_die": table.awaits_high_die,
        "winner": table.winner,
        "winners": table.winning_players,
        "rolled_off": table.rolled_off,
        "shows_points": table.winner is None or won_on_points(table),
        "next_steps": [],
    }
    if table.winners and (steps := _steps(night, round, table, moves)):
        sides = [
            {p: steps[p] for p in table.players_on(side) if p in steps} for side in range(len(table.sides))
        ]
        view["next_steps"] = [_step_of_side(side, night) for side in sides]
        if parting := {p: step for side in sides if len(set(side.values())) > 1 for p, step in side.items()}:
            view["own_steps"] = parting
    if table.tie:
        safe = [player for side in table.tie.above for player in table.players_on(side)]
        view["tie"] = {"seats": table.seats_in_play, "safe": safe, "own_way": table.awaits_its_word}
    return view


def latest_entries(night: Night, table: Table) -> list[EntryView]:
    return [entry_view(night, table, entered) for entered in table.entries[-_UNDOABLE_OFFLINE:]]


def next_tables(night: Night) -> NextTables | None:
    """None unless another round is to follow this one."""
    round = night.round
    return NextTables(night, round) if round and round.number < night.rules.rounds else None


def _steps(night: Night, round: Round, table: Table, moves: NextTables | None) -> dict[str, str]:
    """For each person, where she goes from here; or after an earlier round, where she went."""
    going: Mapping[str, NextTable]
    if round.number < night.round_number:
        following = night.rounds[round.number]
        tables = len(following.tables)
        found = {player: following.table_of(player) for player in table.seats if not is_ghost(player)}
        going = {player: there.number if there else "leaves" for player, there in found.items()}
    elif moves:
        tables = moves.tables
        going = moves.from_table(round, table)
    else:
        return {}
    if round.is_one_circle and tables == 1:
        return {}
    return {player: her_move(table.number, to, tables) for player, to in going.items()}


def _step_of_side(steps: Mapping[str, str], night: Night) -> str:
    if len(set(steps.values())) > 1:
        return " ".join(f"{name_of(player, night.players)}: {step}." for player, step in steps.items())
    return next(iter(steps.values()), "")


def entry_view(night: Night, table: Table, entered: Entered) -> EntryView:
    table = table._replace(seats=entered.seats) if entered.seats else table
    if not table.has_teams:  # an entry for a chair that is now empty was made for whoever began in it
        chairs = zip(table.seats, table.first_seats, strict=True)
        table = table._replace(seats=tuple(first if is_ghost(now) else now for now, first in chairs))
    return {
        "id": entered.entry.id,
        "text": entry_text(entered.entry, table, night.players),
        "by": sender_text(entered.by, night.players),
        "by_host": entered.by.host,
        "order": entered.order,
    }
