"""“Our rules”: a night's options, written out for somebody who has never played."""

from dataclasses import dataclass

from bunco.game.rules.house_rules import Rules, Tie
from bunco.words.grammar import count, listed
from bunco.words.labels import number_up
from bunco.words.moving import who_moves
from bunco.words.prizes import prize_sentences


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

    bunco = worth(rules.bunco_points, rules.bunco_ends_turn)
    if rules.bunco_wins:
        bunco = f"{count(rules.bunco_points, 'point')}, and wins the round"
    rows = [
        KeyRow((4, 4, 4), "Bunco! Three of the number up", bunco),
        KeyRow(
            (2, 2, 2), "Mini bunco: any other three alike", worth(rules.mini_points, rules.mini_ends_turn)
        ),
        KeyRow((4, 4, 1), "Two of the number up", worth(rules.pair_points)),
        KeyRow((4, 6, 3), "One of the number up", worth(1)),
        KeyRow((2, 5, 6), "None of the number up", "Pass the dice to your left"),
    ]
    if rules.points_for_a_low_mini != rules.mini_points:
        low = worth(rules.points_for_a_low_mini, rules.mini_ends_turn)
        rows[1:2] = [
            KeyRow((5, 5, 5), "Mini bunco: three alike, higher", rows[1].scores),
            KeyRow((2, 2, 2), "Low mini bunco: three alike, lower", low),
        ]
    if rules.grab_points:
        each = f"{count(rules.grab_points, 'point')} a die"
        rows.insert(1, KeyRow((4, 4, 4), "After a bunco, grab for the dice", each))
    if rules.wipeout:
        unless = ", unless ones are up" if 1 in rules.targets or rules.target_by_die else ""
        falls = f"{_you_fall(rules).capitalize()} to 0, pass the dice"
        rows.insert(len(rows) - 3, KeyRow((1, 1, 1), f"Wipeout: three ones{unless}", falls))
    return rows


def our_rules(rules: Rules) -> list[Section]:
    sections = [
        Section("The night", _the_night(rules)),
        Section("Scoring", _scoring(rules)),
        Section("The bell", [*who_rings(rules), after_the_bell(rules), *_winning(rules)]),
        Section("Moving", who_moves(rules)),
        Section("The fuzzy die", _fuzzy_die(rules)),
        Section("Prizes", prize_sentences(rules)),
        Section("Our own customs", rules.notes.splitlines()),
    ]
    return [section for section in sections if section.sentences]


def after_the_bell(rules: Rules) -> str:
    everyone = "all four have" if rules.partners else "everyone has"
    return {
        "finish_turn": "At the bell, whoever has the dice finishes her turn.",
        "everyone_rolls": f"At the bell, finish the turn and play on until {everyone} had one.",
        "stop": "At the bell, everyone stops at once.",
    }[rules.after_bell]


def roll_off(rules: Rules, tie: Tie) -> str:
    if tie == "table":
        return "Settle it your own way, and say who won."
    if tie == "lap":
        return "All four take one more turn." if rules.partners else "They take one more turn each."
    if rules.partners:
        return "Each player rolls one die, and the highest die wins for her team."
    return "They roll one die each, and the highest wins."


def _you_fall(rules: Rules) -> str:
    return "your team falls" if rules.partners else "you fall"


def _at_a_table(most: int) -> str:
    return "2 at a table, or 3 so that nobody sits alone" if most == 2 else f"up to {most} at a table"


def _the_night(rules: Rules) -> list[str]:
    length = f"We play {count(rules.sets, 'set')} of {count(len(rules.targets), 'round')}"
    sentences = [
        f"{length}. The Head table rolls one die for each round’s number."
        if rules.target_by_die
        else f"{length}, rolling for {listed(map(number_up, rules.targets))}.",
        "Your partner sits across from you, and your points are shared."
        if rules.partners
        else f"Each plays for herself, with {_at_a_table(rules.table_size)}.",
    ]
    if rules.first_roller == "table":
        sentences.append("Each table decides who rolls first.")
    if rules.has_dessert:
        sentences.append(f"Dessert comes after set {rules.break_after_set}.")
    if rules.partners:
        credit = "keeps its buncos" if rules.ghost_credit else "does not keep its buncos"
        sentences.append(f"An empty seat is a ghost: its partner rolls for it, and {credit}.")
    return sentences


def _scoring(rules: Rules) -> list[str]:
    def ends(turn_ends: bool) -> str:
        return " and ends your turn" if turn_ends else ""

    bunco_passes = rules.bunco_ends_turn and not rules.bunco_wins
    sentences = [
        f"Roll three dice. One of the number up scores 1, and two score {rules.pair_points}.",
        f"All three is a bunco: it scores {rules.bunco_points}{ends(bunco_passes)}.",
    ]
    if rules.grab_points:
        whom = "your team" if rules.partners else "you"
        sentences.append(f"After a bunco, grab for the dice! Each one scores {rules.grab_points} for {whom}.")
    sentences.append(
        f"Any other three alike is a mini bunco: it scores {rules.mini_points}{ends(rules.mini_ends_turn)}."
    )
    if rules.points_for_a_low_mini != rules.mini_points:
        sentences.append(f"A mini bunco below the number up scores {rules.points_for_a_low_mini} instead.")
    if rules.wipeout:
        sentences.append(
            f"Unless ones are up, three ones are a wipeout: {_you_fall(rules)} to 0, and you pass."
        )
    return [*sentences, "Keep rolling until you miss, then pass the dice to your left."]


def who_rings(rules: Rules) -> list[str]:
    sentences = [_the_usual_bell(rules)]
    if rules.any_bunco_rings:
        sentences.append(f"A bunco at any table rings it{' for its pod' if rules.bell == 'pod' else ''}.")
    if rules.round_seconds:
        minutes, seconds = divmod(rules.round_seconds, 60)
        parts = [count(number, unit) for number, unit in ((minutes, "minute"), (seconds, "second")) if number]
        sentences.append(f"If nobody has rung after {listed(parts)}, a timer does.")
    return sentences


def _the_usual_bell(rules: Rules) -> str:
    reasons = []
    if rules.goal_rings:
        reasons.append(f"{'a team' if rules.partners else 'someone'} there reaches {rules.goal}")
    if rules.a_bunco_rings and not rules.any_bunco_rings:
        reasons.append("rolls a bunco" if reasons and not rules.partners else "someone there rolls a bunco")
    if rules.bell == "host" or not reasons:
        by_itself = rules.bell != "host" and (rules.any_bunco_rings or rules.round_seconds)
        return "Keep rolling until the bell." if by_itself else "Keep rolling until the host rings the bell."
    when = f"when {' or '.join(reasons)}"
    others = " The other tables roll on until then."
    return {
        "head": f"The Head table rings the bell {when}.{'' if rules.any_bunco_rings else others}",
        "any": f"Any table rings the bell {when}.",
        "pod": f"The first table of each pod rings for its own pod {when}.",
    }[rules.bell]


def _winning(rules: Rules) -> list[str]:
    if rules.partners:
        who = "The team with more points wins. Tied?"
    elif rules.table_winners == "one":
        who = "The highest score at the table wins. Are some level?"
    else:
        who = "The top half of the table win, rounded down. Are some level for the last winning place?"
    sentences = [f"{who} {roll_off(rules, rules.tie)}"]
    if rules.bunco_wins:
        whose = "the roller’s team wins" if rules.partners else "its roller comes first"
        sentences.append(f"A bunco stops its table, and {whose} whatever the points.")
    if rules.losing_score:
        sentences.append("The losers also get a penalty, unless it took a roll-off.")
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
