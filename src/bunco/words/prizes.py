"""What each prize is for, how a tie is settled, and why its winner won it."""

from collections.abc import Mapping, Sequence

from bunco.game.night import Night
from bunco.game.prizes.awards import Award
from bunco.game.prizes.judging import OUTSIDE_ONE_PRIZE_EACH, Judging, Outcome
from bunco.game.rules.house_rules import Rules
from bunco.game.rules.prize_list import EACH_TIME, Prize, PrizeKind
from bunco.words.grammar import count, listed, money
from bunco.words.labels import number_up

PRIZES: Mapping[PrizeKind, str] = {
    "most_buncos": "Most buncos",
    "most_minis": "Most mini buncos",
    "most_wipeouts": "Most wipeouts",
    "most_wins": "Most wins",
    "most_losses": "Most losses",
    "high_score": "High score",
    "low_score": "Low score",
    "even_split": "Fifty-fifty",
    "champion": "Champion",
    "traveler": "The fuzzy die",
    "draw": "Lucky draw",
    "first_bunco": "First bunco",
    "last_bunco": "Last bunco",
    "most_head_rounds": "Most rounds at the Head table",
    "host_choice": "Host’s choice",
    "each_bunco": "Each bunco",
    "each_mini": "Each mini bunco",
    "each_win": "Each win",
}
COUNTED: Mapping[PrizeKind, str] = {
    "most_buncos": "bunco",
    "most_minis": "mini bunco",
    "most_wipeouts": "wipeout",
    "most_wins": "win",
    "most_head_rounds": "round",
    "each_bunco": "bunco",
    "each_mini": "mini bunco",
    "each_win": "win",
}
_NOT_RANKED: Mapping[PrizeKind, str] = {
    "traveler": "Held it last",
    "draw": "Out of the hat",
    "first_bunco": "Rolled the first one",
    "last_bunco": "Rolled the last one",
}
_ORDINAL_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


def prize_title(prize: Prize) -> str:
    """
    >>> [prize_title(Prize(kind, place=2, label="Best hat")) for kind in ("most_wins", "draw", "host_choice")]
    ['Most wins, 2nd place', 'Lucky draw 2', 'Best hat']
    """
    name = PRIZES[prize.kind]
    if prize.kind == "host_choice":
        return prize.label
    if prize.place == 1:
        return name
    if prize.kind == "draw":
        return f"{name} {prize.place}"
    return f"{name}, {_ordinal(prize.place)} place"


def _ordinal(place: int) -> str:
    return f"{place}{_ORDINAL_ENDINGS.get(place, 'th')}"


def gift_of(prize: Prize) -> str:
    """Its label, unless that is its title."""
    return "" if prize.kind == "host_choice" else prize.label


def prize_name(prize: Prize) -> str:
    gift = gift_of(prize)
    return f"{prize_title(prize)} ({gift})" if gift else prize_title(prize)


def pooled_name(places: Sequence[Prize]) -> str:
    """
    >>> pooled_name([Prize("most_wins"), Prize("most_wins", place=2, label="a candle")])
    'Most wins, 1st and 2nd places (a candle)'
    """
    first = places[0]
    if len(places) == 1 or first.kind == "host_choice":
        return listed(map(prize_name, places))
    name = f"{PRIZES[first.kind]}, {listed(_ordinal(prize.place) for prize in places)} places"
    gifts = [prize.label for prize in places if prize.label]
    return f"{name} ({listed(gifts)})" if gifts else name


def goes_to(kind: PrizeKind, rules: Rules) -> str:
    losses = "losses and penalties" if rules.losing_score else "losses"
    head_table = "her pod’s first table" if rules.pod_tables else "the Head table"
    return {
        "most_buncos": "whoever rolled the most buncos",
        "most_minis": "whoever rolled the most mini buncos",
        "most_wipeouts": "whoever rolled the most wipeouts",
        "most_wins": "whoever won the most rounds",
        "most_losses": f"whoever has the most {losses}",
        "high_score": "whoever scored the most points",
        "low_score": "whoever scored the fewest points",
        "even_split": "whoever came closest to as many wins as losses",
        "champion": f"the best total, counting {_champion_sum(rules)}",
        "traveler": "whoever holds it at the end",
        "draw": "a name drawn from those who won nothing",
        "first_bunco": "whoever rolled the night’s first bunco",
        "last_bunco": "whoever rolled the night’s last bunco",
        "most_head_rounds": f"whoever played the most rounds at {head_table}",
        "host_choice": "whoever the host names",
        "each_bunco": "everyone, for each bunco that she rolled",
        "each_mini": "everyone, for each mini bunco that she rolled",
        "each_win": "everyone, for each round that she won",
    }[kind]


def _champion_sum(rules: Rules) -> str:
    weights = {"win": rules.champion.wins, "bunco": rules.champion.buncos, "mini bunco": rules.champion.minis}
    parts = [f"{weight} for each {name}" for name, weight in weights.items() if weight]
    text = listed(parts or ["nothing"])
    return f"{text}, less 1 for each penalty" if rules.losing_score else text


def prize_sentences(rules: Rules) -> list[str]:
    """The prizes for “Our rules”: a line for each kind with all its places, then what holds for them all."""
    lines: dict[tuple[PrizeKind, int], list[Prize]] = {}
    for prize in rules.prizes:
        lines.setdefault((prize.kind, prize.place if prize.kind == "host_choice" else 0), []).append(prize)
    sentences = [_kind_sentence(places, rules) for places in lines.values()]
    by_share = [prize for prize in rules.prizes if prize.takes_a_share and prize.share]
    if by_share and any(prize.cents for prize in rules.prizes):
        rest = f"{prize_title(by_share[0])} gets" if len(by_share) == 1 else "the other prizes share"
        sentences.append(f"Fixed amounts come out of the pot first, and {rest} the rest.")
    if rules.one_prize_each and rules.prizes:
        outside = [
            PRIZES[prize.kind].lower() for prize in rules.prizes if prize.kind in OUTSIDE_ONE_PRIZE_EACH
        ]
        sentences.append(
            f"Nobody wins more than one prize{f', apart from {listed(outside)}' if outside else ''}."
        )
    return [*sentences, _tie_sentence(rules)] if sentences else []


def _kind_sentence(places: Sequence[Prize], rules: Rules) -> str:
    first = places[0]
    who = goes_to(first.kind, rules)
    if len(places) == 1:
        gift = f" ({_gift_and_amount(first)})" if _gift_and_amount(first) else ""
        return f"{prize_title(first)}{gift}: {who}{_condition(first, ', ')}."
    how_many = f"{len(places)} times" if first.kind == "draw" else f"in {len(places)} places"
    sentence = f"{PRIZES[first.kind]}, {how_many}: {who}."
    details = [
        f"{_ordinal(prize.place)}: {gift}{_condition(prize, ', ' if gift else '')}."
        for prize in places
        if (gift := _gift_and_amount(prize)) or prize.from_players
    ]
    return " ".join([sentence, *details])


def _gift_and_amount(prize: Prize) -> str:
    return " and ".join(filter(None, [money(prize.cents) if prize.cents else "", gift_of(prize)]))


def _condition(prize: Prize, joint: str) -> str:
    return f"{joint}only if {prize.from_players:,} or more play" if prize.from_players else ""


def _tie_sentence(rules: Rules) -> str:
    has_places = any(prize.place > 1 and prize.kind not in ("draw", "host_choice") for prize in rules.prizes)
    pooled = ", with the places that the tie covers" if has_places else ""
    return {
        "roll_off": "Tied for a prize? Each takes one full turn, and the most points win.",
        "split": f"A tied prize is shared{pooled}.",
        "countback": "A tied prize is settled by buncos, then wins, then points.",
        "play_off": f"Tied for a prize? Play one more round, each for herself, to {rules.goal}.",
        "draw": "Tied for a prize? One name is drawn.",
    }[rules.prize_tie]


def tie_hint(night: Night) -> str:
    """Tells a learner what the prizes are waiting for."""
    method = next((outcome.method for outcome in night.prizes if outcome.tied), None)
    if method == "host":
        return "The host names the winner of the next prize."
    if method == "play_off":
        return f"A prize is tied. They play one more round, and the first to {_goal(night)} wins."
    return "A prize is tied. Each takes one turn, and the most points win."


def how_to_settle(outcome: Outcome, night: Night) -> str:
    """What the room must do about a prize that waits."""
    if not outcome.tied:
        return ""
    if outcome.method == "host":
        return "The host names the winner."
    target = _last_target(night)
    rolling = f"rolling {number_up(target)}" if target else "rolling for the last round’s number"
    if outcome.method == "play_off":
        return f"One more round, each for herself, {rolling}. The first to {_goal(night)} wins."
    return f"Each takes one turn, {rolling}."


def _last_target(night: Night) -> int | None:
    if night.on_paper:
        return night.rules.target(night.on_paper.last_round)
    return night.round.terms.target if night.round else None


def _goal(night: Night) -> int:
    return (night.round.terms.rules if night.round and not night.on_paper else night.rules).goal


def undo_award_text(award: Award) -> str:
    if len(award.winners) > 1:
        return "Undo the split"
    if award.drawn:
        return "Undo the draw"
    return {"roll_off": "Undo the last roll-off", "play_off": "Undo the play-off"}.get(
        award.method or "", "Undo the choice"
    )


def reason(outcome: Outcome, judging: Judging) -> str:
    """Gives the figure behind a prize, such as “4 buncos”."""
    kind = outcome.prize.kind
    people = outcome.winners or outcome.tied
    if earlier := outcome.pooled_into:
        place = earlier.label if kind == "host_choice" else f"{_ordinal(earlier.place)} place"
        return f"Pooled with {place}, which was split"
    if kind == "low_score" and outcome.decided and judging.without_points and not people:
        return "Some rounds have no points"
    if not people:
        return ""
    if outcome.method == "host":
        return _hosts_reason(outcome)
    if kind == "traveler" and people[0] != judging.traveler:
        return "The last person to hold it"
    if kind in EACH_TIME:
        return _each_time_reason(outcome.prize, judging)
    settled = _by_countback(outcome, judging) + _how_it_was_settled(outcome) + _level_since(outcome)
    return _NOT_RANKED.get(kind) or _figure_text(kind, people, judging) + settled


def _hosts_reason(outcome: Outcome) -> str:
    if outcome.awards:
        return "Out of the hat" if outcome.awards[0].drawn else "Named by the host"
    return "" if outcome.prize.kind == "host_choice" else "The score sheets do not say who"


def _each_time_reason(prize: Prize, judging: Judging) -> str:
    times = count(sum(judging.figures(prize.kind).values()), COUNTED[prize.kind])
    return f"{times} at {money(prize.cents)}" if prize.cents else times


def _figure_text(kind: PrizeKind, people: Sequence[str], judging: Judging) -> str:
    figure = judging.figure(kind, people[0])
    record = judging.records[people[0]]
    if kind == "most_losses":
        return f"{figure} with penalties" if record.penalties else count(figure, "loss", "losses")
    if kind == "even_split" and len(people) == 1:
        return f"{record.wins}–{record.losses}"
    if kind == "even_split":
        return f"wins and losses {figure} apart" if figure else "as many wins as losses"
    return count(figure, COUNTED.get(kind, "point"))


def _by_countback(outcome: Outcome, judging: Judging) -> str:
    """Names the last figure that was needed, since the standings may not show it."""
    kept = outcome.level or outcome.winners
    behind = set(outcome.contenders).difference(kept)
    if not (kept and behind):
        return ""
    best = judging.records[kept[0]]
    level = [judging.records[player] for player in behind]
    for column in ("buncos", "wins"):
        level = [record for record in level if getattr(record, column) == getattr(best, column)]
        if not level:
            return f", then on {column}"
    return ", then on points"


def _how_it_was_settled(outcome: Outcome) -> str:
    if not outcome.awards:
        return ""
    award = outcome.awards[0]
    if len(award.winners) > 1:
        return ", and they split it" if len(outcome.winners) > 1 else ""
    if award.drawn:
        return ", then out of the hat"
    return {"roll_off": ", after a roll-off", "play_off": ", after a play-off"}.get(
        award.method or "", ", then named by the host"
    )


def _level_since(outcome: Outcome) -> str:
    """What was held still stands, so the host is told that a correction has brought somebody level."""
    since = len(set(outcome.level) - outcome.awards[0].among) if outcome.awards else 0
    return f". {count(since, 'more player has', 'more players have')} tied since" if since else ""
