"""“Our rules”: a night's options, written out for somebody who has never played."""

from dataclasses import dataclass

from bunco.game.rules.house_rules import Rules
from bunco.words.grammar import count, listed
from bunco.words.labels import number_up
from bunco.words.prizes import goes_to, prize_name


@dataclass(frozen=True)
class Section:
    heading: str
    sentences: list[str]


@dataclass(frozen=True)
class KeyRow:
    """One line of the scoring key, with dice that show it when the number up is `EXAMPLE_TARGET`."""

    dice: tuple[int, int, int]
    roll: str
    scores: str


EXAMPLE_TARGET = 4


def scoring_key(rules: Rules) -> list[KeyRow]:
    def worth(points: int, ends_turn: bool = False) -> str:
        return f"{count(points, 'point')}, {'then pass the dice' if ends_turn else 'roll again'}"

    rows = [
        KeyRow((4, 4, 4), "Bunco! Three of the number up", worth(rules.bunco_points, rules.bunco_ends_turn)),
        KeyRow(
            (2, 2, 2), "Mini bunco: any other three alike", worth(rules.mini_points, rules.mini_ends_turn)
        ),
        KeyRow((4, 4, 1), "Two of the number up", worth(rules.pair_points)),
        KeyRow((4, 6, 3), "One of the number up", worth(1)),
        KeyRow((2, 5, 6), "None of the number up", "Pass the dice to your left"),
    ]
    if rules.wipeout:
        unless = ", unless ones are up" if 1 in rules.targets else ""
        rows.insert(
            2, KeyRow((1, 1, 1), f"Wipeout: three ones{unless}", "Your team falls to 0, pass the dice")
        )
    return rows


def our_rules(rules: Rules) -> list[Section]:
    sections = [
        Section("The night", _the_night(rules)),
        Section("Scoring", _scoring(rules)),
        Section("The bell", [*who_rings(rules), after_the_bell(rules), *_winning(rules)]),
        Section("Moving", _moving(rules)),
        Section("The fuzzy die", _fuzzy_die(rules)),
        Section("Prizes", _prizes(rules)),
    ]
    return [section for section in sections if section.sentences]


def after_the_bell(rules: Rules) -> str:
    return {
        "finish_turn": "At the bell, whoever has the dice finishes her turn.",
        "everyone_rolls": "At the bell, finish the turn and play on until all four have had one.",
        "stop": "At the bell, everyone stops at once.",
    }[rules.after_bell]


def roll_off(rules: Rules) -> str:
    return {
        "lap": "All four take one more turn.",
        "high_die": "Each player rolls one die, and the highest die wins for her team.",
    }[rules.tie]


def _the_night(rules: Rules) -> list[str]:
    sentences = [
        f"We play {count(rules.sets, 'set')} of {count(len(rules.targets), 'round')}, "
        f"rolling for {listed(map(number_up, rules.targets))}.",
        "Your partner sits across from you, and your points are shared.",
    ]
    if rules.has_dessert:
        sentences.append(f"Dessert comes after set {rules.break_after_set}.")
    credit = "keeps its buncos" if rules.ghost_credit else "does not keep its buncos"
    return [*sentences, f"An empty seat is a ghost: its partner rolls for it, and {credit}."]


def _scoring(rules: Rules) -> list[str]:
    def ends(turn_ends: bool) -> str:
        return " and ends your turn" if turn_ends else ""

    sentences = [
        f"Roll three dice. One of the number up scores 1, and two score {rules.pair_points}.",
        f"All three is a bunco: it scores {rules.bunco_points}{ends(rules.bunco_ends_turn)}.",
        f"Any other three alike is a mini bunco: it scores {rules.mini_points}{ends(rules.mini_ends_turn)}.",
    ]
    if rules.wipeout:
        sentences.append("Unless ones are up, three ones are a wipeout: your team falls to 0, and you pass.")
    return [*sentences, "Keep rolling until you miss, then pass the dice to your left."]


def who_rings(rules: Rules) -> list[str]:
    when = f"when a team there reaches {rules.goal}"
    if rules.bunco_rings:
        when += " or someone there rolls a bunco"
    sentences = [
        {
            "head": f"The Head table rings the bell {when}. The other tables roll on until then.",
            "any": f"Any table rings the bell {when}.",
            "pod": f"The first table of each pod rings for its own pod {when}.",
            "host": "Keep rolling until the host rings the bell.",
        }[rules.bell]
    ]
    if rules.round_seconds:
        minutes, seconds = divmod(rules.round_seconds, 60)
        parts = [count(number, unit) for number, unit in ((minutes, "minute"), (seconds, "second")) if number]
        sentences.append(f"If nobody has rung after {listed(parts)}, a timer does.")
    return sentences


def _winning(rules: Rules) -> list[str]:
    sentences = [f"The team with more points wins. Tied? {roll_off(rules)}"]
    if rules.losing_score:
        sentences.append("The losers also get a penalty, unless it took a roll-off.")
    return sentences


def _moving(rules: Rules) -> list[str]:
    top = "the pod’s first table" if rules.pod_tables else "the Head table"
    last = "its last" if rules.pod_tables else "the last table"
    exception = f", except at {top}, where teams stay together" if rules.head_keeps_partners else ""
    sentences = [
        {
            "ladder": f"Winners move up a table, or stay at {top}. Losers move down, or stay at {last}.",
            "winners_up": f"Winners move up and losers stay. At {top}, winners stay and losers go to {last}.",
            "winners_cycle": f"Winners move up a table, and from {top} to {last}. Losers stay.",
            "losers_down": f"Winners stay. Losers move down a table, and from the bottom to {top}.",
            "losers_up": f"Winners stay. Losers move up a table, and from {top} to {last}.",
            "none": "Everyone stays at her table.",
        }[rules.rotation],
        f"Then take a new partner{exception}.",
    ]
    if rules.pod_tables:
        sentences.insert(
            0, f"The room is cut into pods of up to {count(rules.pod_tables, 'table')}; stay in yours."
        )
    return sentences


def _fuzzy_die(rules: Rules) -> list[str]:
    if rules.traveler == "none":
        return []
    if isinstance(rules.traveler, tuple):
        roll = f"{listed(rules.traveler)} together"
    else:
        roll = "a bunco" if rules.traveler == "bunco" else "any three of a kind"
    sentences = [f"Roll {roll} and the fuzzy die is yours, until somebody else does."]
    if rules.traveler_given:
        sentences.append("You may hand it to someone at your table before the tables move.")
    if rules.traveler_bonus_win:
        sentences.append("Whoever holds it at the end counts one more win.")
    return sentences


def _prizes(rules: Rules) -> list[str]:
    sentences = [f"{prize_name(prize)}: {goes_to(prize.kind, rules)}." for prize in rules.prizes]
    if not sentences:
        return []
    if rules.one_prize_each:
        has_traveler = any(prize.kind == "traveler" for prize in rules.prizes)
        exception = ", apart from the fuzzy die" if has_traveler else ""
        sentences.append(f"Nobody wins more than one prize{exception}.")
    tie = {
        "roll_off": "Tied for a prize? Each takes one full turn, and the most points win.",
        "split": "A tied prize is shared.",
        "countback": "A tied prize is settled by buncos, then wins, then points.",
    }
    return [*sentences, tie[rules.prize_tie]]
