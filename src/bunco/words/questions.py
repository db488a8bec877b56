"""How the rules form asks for each option, and when. The conditions are data, which the page only follows.

An option that is not named here is always asked, in the words of its definition.
"""

from dataclasses import dataclass, replace
from typing import Literal

from bunco.game.guests.players import MAX_PLAYERS
from bunco.game.rules.house_rules import OPTIONS
from bunco.game.rules.prize_list import MAX_CENTS, MAX_LABEL, MAX_SHARE, PRIZE_KINDS
from bunco.game.rules.settings import SETTINGS
from bunco.words.grammar import money

Unit = Literal["whole", "dollars", "percent", "minutes", "seconds", "milliseconds", "faces"]


@dataclass(frozen=True)
class Condition:
    """Whether a fact is among some values. A fact is an option, `play`, or the form's `purpose`.

    For `prizes`, the values are kinds, and any one prize will do.
    """

    fact: str
    among: tuple[object, ...]
    holds: bool = True


@dataclass(frozen=True)
class Question:
    key: str
    question: str = ""
    hint: str = ""
    control: str = ""
    when: tuple[tuple[Condition, ...], ...] = ((),)
    """It is asked if all the conditions of any one of these hold."""
    unit: Unit = "whole"
    """What she types in. Her text is turned into the option's own unit."""
    blank_is_zero: bool = False
    advice: str = ""
    """Said in place of a refusal that would speak of cents, seconds or lists."""
    either: tuple[str, ...] = ()
    """The words for yes and for no, where a tick would leave one of them unsaid."""


def _is(fact: str, *among: object) -> Condition:
    return Condition(fact, among)


def _is_not(fact: str, *among: object) -> Condition:
    return Condition(fact, among, holds=False)


def _only(key: str, *conditions: Condition) -> Question:
    return Question(key, when=(conditions,))


_PARTNERS = _is("partners", True)
_SOLO = _is("partners", False)
_REAL_DICE = _is_not("play", "virtual")
_VIRTUAL_DICE = _is("play", "virtual")
_A_TABLE_RINGS = _is_not("bell", "host")
_FUZZY_DIE = _is_not("traveler", "none")
_ANY_PRIZE = _is("prizes", *PRIZE_KINDS)
_ONE_NIGHT = _is_not("purpose", "club")
"""A club keeps no settings but the buy-in and the kitty's part."""

_KEPT_BACK = Question(
    "charity_percent",
    "Percent of that to keep back",
    "For a charity, the kitty or the hostess.",
    when=((_ONE_NIGHT,),),
    unit="percent",
    blank_is_zero=True,
    advice="Type a whole percentage from 0 to 100, such as 25%.",
)

_SPECIAL = (
    Question("partners", "How do you play?", control="either", either=("With partners", "Each for herself")),
    Question("table_size", hint="From 2 to 8.", when=((_SOLO,),)),
    _only("table_winners", _SOLO),
    _only("ghost_credit", _PARTNERS),
    _only("ghost_keeps_partner", _PARTNERS),
    _only("head_keeps_partners", _PARTNERS),
    _only("first_roller", _REAL_DICE),
    _only("grab_points", _REAL_DICE),
    Question(
        "targets",
        hint="One round for each, such as 2-6.",
        when=((_is("target_by_die", False),),),
        unit="faces",
        advice="Type up to 12 numbers from 1 to 6, such as 2-6 or 6 6 6.",
    ),
    Question(
        "targets",
        "How many rounds make a set?",
        "From 1 to 12.",
        control="length",
        when=((_is("target_by_die", True),),),
        advice="A set has from 1 to 12 rounds.",
    ),
    Question("break_after_set", when=((_is_not("sets", 1),),), blank_is_zero=True),
    _only("goal_rings", _A_TABLE_RINGS),
    Question("goal", when=((_A_TABLE_RINGS, _is("goal_rings", True)),)),
    Question(
        "goal",
        "Points that end a play-off for a prize",
        when=(
            (_ANY_PRIZE, _is("prize_tie", "play_off"), _is("bell", "host")),
            (_ANY_PRIZE, _is("prize_tie", "play_off"), _is("goal_rings", False)),
        ),
        advice="Type a number of points from 1 to 200.",
    ),
    _only("bunco_rings", _A_TABLE_RINGS),
    Question("any_bunco_rings", when=((_is_not("bell", "any"),), (_is("bunco_rings", False),))),
    Question(
        "round_seconds",
        "Minutes until a timer rings the bell",
        "Leave it empty for no timer.",
        unit="minutes",
        blank_is_zero=True,
        advice="Type up to 60 minutes, such as 5 or 2:30.",
    ),
    _only("rotation", _PARTNERS),
    Question(
        "rotation",
        hint="Tables keep their sizes, so only the highest or lowest scores move, and the rest stay.",
        when=((_SOLO,),),
    ),
    _only("move_every", _is_not("rotation", "none")),
    Question("pod_tables", blank_is_zero=True),
    Question("traveler", unit="faces", advice="Type three numbers from 1 to 6, such as 1 2 3."),
    _only("traveler_given", _FUZZY_DIE),
    _only("traveler_bonus_win", _FUZZY_DIE),
    _only("champion", _is("prizes", "champion")),
    _only("prize_tie", _ANY_PRIZE),
    _only("one_prize_each", _ANY_PRIZE),
    Question(
        "round_to_cents",
        "Round prizes to this many dollars",
        "Type 5 to pay in fives. An amount that you typed is not rounded.",
        when=((_ANY_PRIZE,),),
        unit="dollars",
        advice="Type an amount from $0.01 to $100, such as $1 or $5.",
    ),
    Question(
        "buy_in_cents",
        "Buy-in for each player, in dollars",
        unit="dollars",
        blank_is_zero=True,
        advice="The buy-in should be an amount such as 5 or 7.50, up to $10,000.",
    ),
    _KEPT_BACK,
    replace(_KEPT_BACK, question="Percent of that for the kitty", hint="", when=((_is("purpose", "club"),),)),
    _only("kept_for", _ONE_NIGHT, _is_not("charity_percent", 0)),
    Question(
        "pace_ms",
        "Seconds between rolls",
        when=((_ONE_NIGHT, _VIRTUAL_DICE),),
        unit="milliseconds",
        blank_is_zero=True,
        advice="Type up to 60 seconds, such as 1 or 0.5.",
    ),
    Question("idle_seconds", when=((_ONE_NIGHT, _VIRTUAL_DICE),), unit="seconds", blank_is_zero=True),
)

PRIZE_ADVICE = {
    "cents": f"Type an amount such as $10, up to {money(MAX_CENTS)}, or “the rest”.",
    "each_time": f"Type the amount for each time, such as $1, up to {money(MAX_CENTS)}. Or name a gift.",
    "share": "Percentages and fractions must add up to the whole. Change one, or give a prize “the rest”. "
    f"Parts go up to {MAX_SHARE:,}.",
    "label": f"Say what this prize is for, such as “Best hat”, in up to {MAX_LABEL} letters.",
    "from_players": f"Type a number of players up to {MAX_PLAYERS:,}, or leave it empty.",
}


def questions_for(key: str) -> list[Question]:
    """The ways of asking for an option or a setting. At most one of them applies at a time.

    >>> [question.question for question in questions_for("targets")]
    ['Which numbers make a set?', 'How many rounds make a set?']
    """
    option = OPTIONS.get(key) or SETTINGS[key]
    plain = Question(key) if key in OPTIONS else _only(key, _ONE_NIGHT)
    return [
        replace(
            asked,
            question=asked.question or option.question,
            hint=asked.hint or ("" if asked.question else option.hint),
            control=asked.control or option.values.control,
        )
        for asked in [special for special in _SPECIAL if special.key == key] or [plain]
    ]
