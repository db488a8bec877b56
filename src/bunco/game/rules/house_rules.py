"""The house rules. Each option is defined here once, for validation, the form and the files alike."""

from dataclasses import dataclass
from typing import Literal, Self

from bunco.game.rules.options import option, options_of
from bunco.game.rules.prize_list import Prize, PrizeList
from bunco.game.rules.values import (
    Champion,
    Faces,
    OneOf,
    OneOfOrDice,
    Text,
    Weights,
    Whole,
    WholeOrNone,
    YesNo,
)
from bunco.refusals import Malformed

MAX_SETS = 12
MAX_POD_TABLES = 250
MAX_NOTES = 500
SEATS_WITH_PARTNERS = 4

Play = Literal["tally", "typed", "virtual"]
Tie = Literal["lap", "high_die", "table"]
Rotation = Literal["ladder", "winners_up", "winners_cycle", "losers_down", "losers_up", "none"]


@dataclass(frozen=True)
class Rules:
    """The defaults are the World Bunco Association format."""

    targets: tuple[int, ...] = option(
        (1, 2, 3, 4, 5, 6), Faces(1, 12), "Which numbers make a set?", "One round for each, in this order."
    )
    sets: int = option(4, Whole(1, MAX_SETS), "How many sets?")
    break_after_set: int = option(2, Whole(0, MAX_SETS), "Dessert after which set?", "0 for no break.")
    goal: int = option(21, Whole(1, 200), "Points that ring the bell")
    bunco_points: int = option(21, Whole(0, 200), "Points for a bunco", "Three of the number up.")
    mini_points: int = option(5, Whole(0, 200), "Points for a mini bunco", "Any other three of a kind.")
    pair_points: int = option(2, Whole(0, 200), "Points for two of the number up")
    bunco_ends_turn: bool = option(False, YesNo(), "A bunco ends your turn")
    mini_ends_turn: bool = option(False, YesNo(), "A mini bunco ends your turn")
    wipeout: bool = option(False, YesNo(), "Three ones wipe out your points")
    bell: Literal["head", "any", "pod", "host"] = option(
        "head",
        OneOf(
            head="The Head table", any="Any table", pod="The first table of each pod", host="Only the host"
        ),
        "Who rings the bell?",
    )
    bunco_rings: bool = option(True, YesNo(), "A bunco at a table with a bell rings it")
    round_seconds: int = option(0, Whole(0, 3600), "Seconds until a timer rings the bell", "0 for no timer.")
    after_bell: Literal["finish_turn", "everyone_rolls", "stop"] = option(
        "finish_turn",
        OneOf(
            finish_turn="Whoever has the dice finishes her turn",
            everyone_rolls="Play on until everyone has had a turn",
            stop="Everyone stops at once",
        ),
        "What happens at the bell?",
    )
    tie: Tie = option(
        "lap",
        OneOf(
            lap="Each takes one more turn",
            high_die="Each rolls one die, and the highest wins",
            table="The table settles it its own way",
        ),
        "How is a tied table settled?",
    )
    losing_score: bool = option(False, YesNo(), "Losers get a penalty, unless it took a roll-off")
    rotation: Rotation = option(
        "ladder",
        OneOf(
            ladder="Winners go up, losers go down",
            winners_up="Winners go up; Head table losers go to the last table",
            winners_cycle="Winners always move, in a circle",
            losers_down="Losers move down, in a circle",
            losers_up="Losers move up, in a circle",
            none="Nobody changes tables",
        ),
        "Who moves after a round?",
    )
    head_keeps_partners: bool = option(False, YesNo(), "Teams at the Head table keep their partners")
    pod_tables: int = option(
        0,
        Whole(0, MAX_POD_TABLES),
        "Most tables in a pod",
        "Pods are small ladders of their own. 0 for one ladder.",
    )
    ghost_credit: bool = option(True, YesNo(), "A ghost’s buncos count for its partner")
    traveler: Literal["bunco", "triple", "none"] | tuple[int, ...] = option(
        "bunco",
        OneOfOrDice(bunco="A bunco", triple="Any three of a kind", none="We have no fuzzy die"),
        "Which roll takes the fuzzy die?",
    )
    traveler_given: bool = option(False, YesNo(), "The roller may hand the fuzzy die to someone at her table")
    traveler_bonus_win: bool = option(False, YesNo(), "Its last holder counts one more win")
    champion: Champion = option(Champion(), Weights(), "What counts towards Champion?")
    prizes: tuple[Prize, ...] = option(
        (
            Prize("most_buncos", 20),
            Prize("most_wins", 15),
            Prize("traveler", 10),
            Prize("even_split", 5),
            Prize("most_losses", 5),
            Prize("draw", 5),
        ),
        PrizeList(),
        "Which prizes do you give?",
    )
    one_prize_each: bool = option(False, YesNo(), "Nobody wins more than one prize")
    prize_tie: Literal["roll_off", "split", "countback", "play_off", "draw"] = option(
        "roll_off",
        OneOf(
            roll_off="They roll off",
            split="They share it",
            countback="The better record wins",
            play_off="They play one more round",
            draw="One of them is drawn",
        ),
        "How is a tied prize settled?",
    )
    round_to_cents: int = option(
        100, Whole(1, 10_000), "Round prizes to this many cents", "100 is whole dollars."
    )
    partners: bool = option(True, YesNo(), "We play with partners")
    table_size: int = option(SEATS_WITH_PARTNERS, Whole(2, 8), "Most players at a table")
    table_winners: Literal["one", "half"] = option(
        "one", OneOf(one="The highest score", half="The top half of the table"), "Who wins a round?"
    )
    first_roller: Literal["app", "table"] = option(
        "app", OneOf(app="Bunco names her", table="Each table has its own way"), "Who rolls first?"
    )
    notes: str = option("", Text(MAX_NOTES), "Our own customs", "Shown and printed with “Our rules”.")
    target_by_die: bool = option(False, YesNo(), "The Head table rolls a die for each round’s number")
    low_mini_points: int | None = option(
        None,
        WholeOrNone(0, 200),
        "Points for a mini bunco below the number up",
        "Leave it empty for the same.",
    )
    grab_points: int = option(
        0, Whole(0, 200), "Points for each die grabbed after a bunco", "0 if nobody grabs. Real dice only."
    )
    goal_rings: bool = option(True, YesNo(), "Reaching a number of points rings the bell")
    any_bunco_rings: bool = option(False, YesNo(), "A bunco at any table rings the bell")
    bunco_wins: bool = option(False, YesNo(), "A bunco wins the round at its table, whatever the points")
    move_every: int = option(1, Whole(1, 12), "Change tables after how many rounds?")
    ghost_keeps_partner: bool = option(False, YesNo(), "One person rolls for the ghost all night")

    def checked(self) -> Self:
        """These rules, unless two of their options cannot both hold."""
        if self.partners and self.table_size != SEATS_WITH_PARTNERS:
            raise Malformed(
                f"Partners sit four to a table. For tables of {self.table_size}, play each for herself.",
                field="table_size",
            )
        return self

    @property
    def rounds(self) -> int:
        return self.sets * len(self.targets)

    def target(self, round: int) -> int | None:
        """The round's number up; None if a die is to decide it."""
        return None if self.target_by_die else self.targets[(round - 1) % len(self.targets)]

    @property
    def points_for_a_low_mini(self) -> int:
        return self.mini_points if self.low_mini_points is None else self.low_mini_points

    def set_of(self, round: int) -> int:
        """
        >>> [Rules().set_of(round) for round in (0, 1, 6, 7)]
        [0, 1, 1, 2]
        """
        return (round - 1) // len(self.targets) + 1

    @property
    def the_goal_rings(self) -> bool:
        return self.bell != "host" and self.goal_rings

    @property
    def a_bunco_rings(self) -> bool:
        """At the Head table. A bunco that wins stops the table, and that rings too."""
        return self.any_bunco_rings or (self.bell != "host" and (self.bunco_rings or self.bunco_wins))

    @property
    def a_table_rings(self) -> bool:
        return self.the_goal_rings or self.a_bunco_rings

    @property
    def has_dessert(self) -> bool:
        return 0 < self.break_after_set < self.sets

    def break_before(self, round: int) -> bool:
        return self.break_after_set > 0 and round == self.break_after_set * len(self.targets) + 1

    @property
    def needs_points(self) -> bool:
        """Whether a prize hangs on points, so that naming a table's winner is not enough."""
        return any(prize.kind in ("high_score", "low_score") for prize in self.prizes)

    @property
    def minis_count(self) -> bool:
        """Whether it matters who rolled a mini bunco. If not, nobody is made to say."""
        kinds = {prize.kind for prize in self.prizes}
        return (
            self.traveler == "triple"
            or not kinds.isdisjoint(("most_minis", "each_mini"))
            or ("champion" in kinds and self.champion.minis > 0)
        )

    def columns(self, *, every_roll_known: bool = False) -> list[str]:
        """The totals that a score sheet needs."""
        wanted = {
            "minis": self.minis_count or every_roll_known,
            "wipeouts": self.wipeout,
            "penalties": self.losing_score,
            "points": self.needs_points,
        }
        return ["wins", "losses", "buncos", *(column for column, needed in wanted.items() if needed)]


OPTIONS = options_of(Rules)
