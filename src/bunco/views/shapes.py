"""The shapes of the JSON that screens and outside programs read. OpenAPI is written from these."""

from collections.abc import Sequence
from typing import Literal, NotRequired

from pydantic import with_config
from typing_extensions import TypedDict

from bunco.game.commands import CheerKind
from bunco.game.night import Phase
from bunco.game.play.dice import MarkKind
from bunco.game.rules.house_rules import Play, Rules
from bunco.game.rules.values import PrizeKind
from bunco.game.seats.seating import Side

Phone = Literal["none", "joined", "online"]


class RecordView(TypedDict, total=False):
    """Absent from guests' views while the standings are hidden."""

    wins: int
    losses: int
    penalties: int
    buncos: int
    minis: int
    wipeouts: int
    points: int


class PlayerView(RecordView):
    id: str
    name: str
    ghost: bool
    left: bool
    paid: NotRequired[bool]
    keeps_chair: NotRequired[bool]
    arrived: NotRequired[bool]
    computer: NotRequired[bool]
    away: NotRequired[bool]
    phone: NotRequired[Phone]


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


class CheerView(TypedDict):
    seat: int
    cheer: CheerKind
    at: float


class RollingView(TypedDict):
    """Where rolls are tracked: who is to roll, how many rolls there have been, and what the last one did."""

    roller: str
    rolls: int
    ready_at: float
    scored: str
    cheers: list[CheerView]


class TableScore(TypedDict):
    number: int
    name: str
    pod: str
    seats: list[str]
    sides: Sequence[Side]
    teams: list[str]
    points: list[int]
    counts_points: bool
    turn: int | None
    last_roll: list[int] | None
    marks: list[MarkView]
    last_entry: EntryView | None
    rolling: NotRequired[RollingView]


class TableStage(TypedDict):
    status: Literal["waiting", "playing", "finishing", "roll_off", "done"]
    bell: str | None
    awaits_high_die: bool
    winner: int | None
    winners: list[str]
    rolled_off: bool
    shows_points: bool
    next_steps: list[str]


class TableView(TableScore, TableStage):
    """`bell` is the id of the action that rang the bell which this table heard or rang."""

    entries: NotRequired[list[EntryView]]


class PrizeView(TypedDict):
    """`contenders` are those who may be named instead, once a roll-off has been entered."""

    kind: PrizeKind
    name: str
    label: str
    amount_cents: int
    winners: list[str]
    cents: list[int]
    tied: list[str]
    decided: bool
    contenders: list[str]
    reason: str


class PotView(TypedDict):
    buy_in_cents: int
    cents: int
    charity_cents: int
    kept: str
    left_over_cents: int


class Button(TypedDict):
    """A button on the score pad: it either adds points or asks who rolled the mark."""

    label: str
    points: int
    mark: MarkKind | None


class PadView(TypedDict):
    """What this round's rules ask of a scorekeeper."""

    team_buttons: list[Button]
    mark_buttons: list[Button]
    marks: dict[MarkKind, str]
    needs_points: bool
    after_bell: str
    roll_off: str
    columns: list[str]


class YouView(TypedDict):
    """What the key that asked for this view may do."""

    host: bool
    door: bool
    player: str | None
    may_score: bool
    may_move_on: bool
    may_ring: bool
    may_give: bool


class SheetLine(RecordView):
    round: int
    set: int
    target: int


class BackView(TypedDict):
    action: str
    text: str


class LateView(TypedDict):
    """`outcome` is what counting the taps would make of the table, or null while it has no result."""

    id: str
    heading: str
    taps: list[str]
    now: str
    outcome: str | None


class RaceView(TypedDict):
    """The table that is closest to ringing this one's bell."""

    name: str
    points: int
    goal: int


class SeedView(TypedDict):
    """`commitment` is the SHA-256 of the seed's bytes. `seed` is null until the night is over."""

    commitment: str
    seed: str | None


class TurnView(TypedDict):
    player: str
    points: int
    over: bool
    dice: list[int] | None
    rolls: int
    ready_at: float


class PrizeRollOffView(TypedDict):
    kind: PrizeKind
    lap: int
    turns: list[TurnView]
    winner: str | None


class VirtualView(TypedDict):
    pace_ms: int
    idle_seconds: int
    seeds: list[SeedView]
    prize_roll_off: PrizeRollOffView | None


class DoorPrizeView(TypedDict):
    id: str
    name: str
    winner: str
    player: str | None
    label: str
    tickets: tuple[int, int] | None
    digits: int


class TypedSheet(TypedDict):
    player: str
    totals: RecordView
    doubts: list[str]


class OnPaperView(TypedDict):
    first_round: int
    last_round: int
    doubt: NotRequired[str]
    sheets: NotRequired[list[TypedSheet]]


_Break = TypedDict("_Break", {"break": bool})


class CommonView(_Break):
    phase: Phase
    play: Play
    round: int
    rounds: int
    set: int
    sets: int
    target: int | None
    number_up: str
    deadline: float | None
    traveler: str | None
    hide_standings: bool
    paused: bool
    check_in: bool
    virtual: VirtualView | None
    prizes: list[PrizeView]
    pot: PotView
    pad: PadView


class HostView(TypedDict, total=False):
    back: BackView | None
    finishes_at: float | None
    rounds_scored: int
    first_unscored_round: int
    late: list[LateView]
    waiting_for: str


@with_config(defer_build=True)  # only OpenAPI needs its schema, which is slow to build
class View(CommonView, HostView):
    seq: int
    on_paper: OnPaperView | None
    door_prizes: list[DoorPrizeView]
    tables: list[TableView]
    players: list[PlayerView]
    you: YouView
    rules: NotRequired[Rules]
    sheet: NotRequired[list[SheetLine]]
    standings: NotRequired[list[str]]
    leaders: NotRequired[list[LeadersView]]
    race: NotRequired[RaceView | None]
    hint: NotRequired[str]


class BookEntry(EntryView):
    undone: bool
    correction: bool


class BookTable(TypedDict):
    table: TableView
    names: list[str]
    entries: list[BookEntry]


class BookPage(TypedDict):
    """One round of the score book."""

    round: int
    number_up: str
    marks: dict[MarkKind, str]
    tables: list[BookTable]


class NameToPick(TypedDict):
    id: str
    name: str
    taken: bool
