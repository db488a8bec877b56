"""The topics of the rules form: what each asks about, and one sentence of what is chosen there."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bunco.game.rules.house_rules import OPTIONS, Play, Rules
from bunco.game.rules.settings import SETTINGS, Settings
from bunco.words.grammar import count, listed, money
from bunco.words.labels import number_up

ASKED_ELSEWHERE = ("check_in", "pace_ms", "idle_seconds")
"""These have places of their own: beside a long guest list, and beside the kind of dice."""


@dataclass(frozen=True)
class Topic:
    name: str
    title: str
    keys: tuple[str, ...]
    says: Callable[[Rules, Settings], str]


def topics() -> list[Topic]:
    """An option that no topic names goes under “Anything else”, so a new one needs no work here."""
    placed = {*ASKED_ELSEWHERE, *(key for topic in _TOPICS for key in topic.keys)}
    askable = [*OPTIONS, *(key for key, setting in SETTINGS.items() if setting.chosen == "any_time")]
    others = tuple(key for key in askable if key not in placed)
    return [replace(topic, keys=topic.keys + others) if topic.name == "other" else topic for topic in _TOPICS]


def cautions(rules: Rules, play: Play) -> dict[str, str]:
    """By option, why it will not do what it seems to. These rules can still be played."""
    kinds = {prize.kind for prize in rules.prizes}
    found = {
        "break_after_set": (
            1 < rules.sets <= rules.break_after_set,
            f"The night ends with set {rules.sets}, so there will be no break.",
        ),
        "table_winners": (
            rules.table_winners == "half" and rules.table_size < 4,
            f"Half of a table of {rules.table_size} is one winner.",
        ),
        "wipeout": (
            rules.wipeout and not rules.target_by_die and set(rules.targets) == {1},
            "You roll only for ones, so three ones are always a bunco.",
        ),
        "bell": (
            rules.bell == "pod" and not rules.pod_tables,
            "You have no pods, so the Head table rings for everyone. Pods are under “Moving”.",
        ),
        "goal_rings": (
            not (rules.a_table_rings or rules.round_seconds or rules.bell == "host"),
            "Nothing at a table rings the bell now, so the host must end every round.",
        ),
        "tie": (rules.tie == "table" and play == "virtual", "With Bunco’s dice, each rolls one die."),
        "move_every": (
            rules.move_every > 1 and rules.move_every >= rules.rounds,
            f"The night has only {count(rules.rounds, 'round')}, so nobody will change tables.",
        ),
        "traveler_bonus_win": (
            rules.traveler_bonus_win and kinds.isdisjoint(("most_wins", "champion")),
            "That win counts only for Most wins and Champion, and you give neither prize.",
        ),
    }
    return {key: caution for key, (is_so, caution) in found.items() if is_so}


def _sentence(*clauses: str | bool | int) -> str:
    """Joins the clauses that are not false."""
    text = "; ".join(str(clause) for clause in clauses if clause)
    return f"{text[0].upper()}{text[1:]}."


def _together(rules: Rules, _: Settings) -> str:
    own_way = rules.first_roller == "table" and "each table decides who starts"
    if rules.partners:
        return _sentence(
            "partners, four to a table",
            rules.ghost_keeps_partner and "one person rolls for the ghost all night",
            not rules.ghost_credit and "a ghost’s buncos count for nobody",
            own_way,
        )
    winners = "the top half win" if rules.table_winners == "half" else "the highest score wins"
    return _sentence(f"each for herself, up to {rules.table_size} at a table", winners, own_way)


def _length(rules: Rules, _: Settings) -> str:
    numbers = "with a die to pick each number" if rules.target_by_die else _numbers_up(rules.targets)
    return _sentence(
        f"{count(rules.sets, 'set')} of {count(len(rules.targets), 'round')}, {numbers}",
        rules.has_dessert and f"dessert after set {rules.break_after_set}",
    )


def _numbers_up(targets: tuple[int, ...]) -> str:
    """
    >>> [_numbers_up(targets) for targets in [(2, 3, 4, 5, 6), (6, 6, 6), (1, 3, 5)]]
    ['from twos to sixes', 'for sixes', 'for 1, 3 and 5']
    """
    if len(set(targets)) == 1:
        return f"for {number_up(targets[0])}"
    if len(targets) > 2 and targets == tuple(range(targets[0], targets[-1] + 1)):
        return f"from {number_up(targets[0])} to {number_up(targets[-1])}"
    return f"for {listed(targets)}"


def _scoring(rules: Rules, _: Settings) -> str:
    low = rules.points_for_a_low_mini
    enders = [("a bunco", rules.bunco_ends_turn), ("a mini", rules.mini_ends_turn)]
    ending = " or ".join(roll for roll, ends_turn in enders if ends_turn)
    return _sentence(
        f"a bunco scores {rules.bunco_points} and a mini {rules.mini_points}"
        + (f", or {low} below the number up" if low != rules.mini_points else ""),
        rules.pair_points != Rules.pair_points and f"two of the number up score {rules.pair_points}",
        ending and f"{ending} ends your turn",
        rules.wipeout and "three ones wipe you out",
        rules.grab_points and f"a grabbed die scores {rules.grab_points}",
    )


def _ending(rules: Rules, _: Settings) -> str:
    ringer = {"head": "the Head table", "any": "any table", "pod": "each pod’s first table"}.get(rules.bell)
    causes = [
        (f"at {rules.goal}", rules.goal_rings),
        ("on a bunco", rules.a_bunco_rings and not rules.any_bunco_rings),
    ]
    when = " or ".join(cause for cause, rings in causes if rings)
    minutes, seconds = divmod(rules.round_seconds, 60)
    timer = f"{minutes}:{seconds:02}" if seconds else count(minutes, "minute")
    ringing = [
        ringer and when and f"{ringer} rings {when}",
        rules.any_bunco_rings and "a bunco rings anywhere",
        rules.round_seconds and f"a timer rings after {timer}",
    ]
    return _sentence(
        *([str(clause) for clause in ringing if clause] or ["the host rings the bell"]),
        {"stop": "everyone stops at once", "everyone_rolls": "everyone gets a turn"}.get(
            rules.after_bell, ""
        ),
        rules.bunco_wins and "a bunco wins outright",
        {"high_die": "one die settles a tie", "table": "the table settles a tie"}.get(rules.tie, ""),
        rules.losing_score and "losers get a penalty",
    )


def _moving(rules: Rules, _: Settings) -> str:
    who = {
        "ladder": "winners go up and losers go down",
        "winners_up": "winners go up, and Head table losers go last",
        "winners_cycle": "winners move round the room",
        "losers_down": "losers move down",
        "losers_up": "losers move up",
        "none": "nobody changes tables",
    }[rules.rotation]
    return _sentence(
        who + (f", every {rules.move_every} rounds" if rules.move_every > 1 else ""),
        rules.head_keeps_partners and "Head table teams stay together",
        rules.pod_tables and f"pods of up to {count(rules.pod_tables, 'table')}",
    )


def _fuzzy_die(rules: Rules, _: Settings) -> str:
    if rules.traveler == "none":
        return "We have none."
    if isinstance(rules.traveler, tuple):
        roll = f"a roll of {listed(rules.traveler)}"
    else:
        roll = "a bunco" if rules.traveler == "bunco" else "any three of a kind"
    return _sentence(
        f"{roll} takes it",
        rules.traveler_given and "it may be handed on",
        rules.traveler_bonus_win and "it counts as a win",
    )


def _anything_else(rules: Rules, settings: Settings) -> str:
    secrets = [("the standings", settings.hide_standings), ("each table’s points", settings.hide_points)]
    hidden = [what for what, is_hidden in secrets if is_hidden]
    return _sentence(
        f"{listed(hidden)} are secret" if hidden else "no secrets",
        "we have customs of our own" if rules.notes else "no other customs",
    )


def _prizes(rules: Rules, settings: Settings) -> str:
    tie = {
        "roll_off": "a tie is rolled off",
        "split": "a tie is shared",
        "countback": "the better record settles a tie",
        "play_off": "a tie goes to a play-off",
        "draw": "a tie is drawn",
    }[rules.prize_tie]
    buy_in = f"{money(settings.buy_in_cents)} each" if settings.buy_in_cents else "no buy-in"
    if not rules.prizes:
        return _sentence(f"{buy_in} and no prizes")
    return _sentence(
        f"{buy_in} and {count(len(rules.prizes), 'prize')}", rules.one_prize_each and "one prize each", tie
    )


def _topic(name: str, title: str, keys: str, says: Callable[[Rules, Settings], str]) -> Topic:
    return Topic(name, title, tuple(keys.split()), says)


_TOPICS = (
    _topic(
        "together",
        "Who plays together",
        "partners table_size table_winners ghost_keeps_partner ghost_credit first_roller",
        _together,
    ),
    _topic("length", "Sets and rounds", "sets break_after_set targets target_by_die", _length),
    _topic(
        "scoring",
        "Scoring",
        "bunco_points mini_points pair_points bunco_ends_turn mini_ends_turn wipeout low_mini_points "
        "grab_points",
        _scoring,
    ),
    _topic(
        "ending",
        "Ending a round",
        "bell goal_rings goal bunco_rings any_bunco_rings round_seconds after_bell bunco_wins tie "
        "losing_score",
        _ending,
    ),
    _topic("moving", "Moving", "rotation move_every head_keeps_partners pod_tables", _moving),
    _topic("traveler", "The fuzzy die", "traveler traveler_given traveler_bonus_win", _fuzzy_die),
    _topic("other", "Anything else", "hide_standings hide_points notes", _anything_else),
    _topic(
        "prizes",
        "Buy-in and prizes",
        "buy_in_cents charity_percent kept_for prizes champion prize_tie one_prize_each round_to_cents",
        _prizes,
    ),
)
