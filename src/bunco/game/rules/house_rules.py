"""The house rules. Each option is defined here once, for validation, the form and the files alike."""

from dataclasses import dataclass
from typing import Literal

from bunco.game.rules.options import option, options_of
from bunco.game.rules.values import (
    Champion,
    Faces,
    OneOf,
    OneOfOrDice,
    Prize,
    PrizeList,
    Weights,
    Whole,
    YesNo,
)
from bunco.game.seats.seating import MAX_TABLES

MAX_SETS = 12

Play = Literal["tally", "typed", "virtual"]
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
    wipeout: bool = option(False, YesNo(), "Three ones wipe out your team’s points")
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
            everyone_rolls="Play on until all four have had a turn",
            stop="Everyone stops at once",
        ),
        "What happens at the bell?",
    )
    tie: Literal["lap", "high_die"] = option(
        "lap",
        OneOf(lap="All four take one more turn", high_die="Each rolls one die, and the highest wins"),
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
        Whole(0, MAX_TABLES),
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
    prize_tie: Literal["roll_off", "split", "countback"] = option(
        "roll_off",
        OneOf(roll_off="They roll off", split="They share it", countback="The better record wins"),
        "How is a tied prize settled?",
    )
    round_to_cents: int = option(
        100, Whole(1, 10_000), "Round prizes to this many cents", "100 is whole dollars."
    )

    @property
    def rounds(self) -> int:
        return self.sets * len(self.targets)

    def target(self, round: int) -> int:
        return self.targets[(round - 1) % len(self.targets)]

    def set_of(self, round: int) -> int:
        """
        >>> [Rules().set_of(round) for round in (0, 1, 6, 7)]
        [0, 1, 1, 2]
        """
        return (round - 1) // len(self.targets) + 1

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
            or "most_minis" in kinds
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
