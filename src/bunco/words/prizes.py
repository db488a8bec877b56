"""What each prize is for, and why its winner won it."""

from collections.abc import Mapping

from bunco.game.prizes.judging import Judging, Outcome
from bunco.game.rules.house_rules import Rules
from bunco.game.rules.prize_list import Prize, PrizeKind
from bunco.words.grammar import count, listed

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
_ORDINAL_ENDINGS = {2: "nd", 3: "rd"}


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
    return f"{name}, {prize.place}{_ORDINAL_ENDINGS.get(prize.place, 'th')} place"


def gift_of(prize: Prize) -> str:
    """Its label, unless that is its title."""
    return "" if prize.kind == "host_choice" else prize.label


def prize_name(prize: Prize) -> str:
    gift = gift_of(prize)
    return f"{prize_title(prize)} ({gift})" if gift else prize_title(prize)


def goes_to(kind: PrizeKind, rules: Rules) -> str:
    losses = "losses and penalties" if rules.losing_score else "losses"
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
        "most_head_rounds": "whoever played the most rounds at the Head table",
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


def reason(outcome: Outcome, judging: Judging) -> str:
    """Gives the figure behind a prize, such as “4 buncos”."""
    kind = outcome.prize.kind
    people = outcome.winners or outcome.tied
    if kind == "low_score" and outcome.decided and judging.without_points and not people:
        return "Some rounds have no points"
    if not people:
        return ""
    if kind == "traveler":
        return "Held it last"
    if kind == "draw":
        return "Out of the hat"
    figure = judging.figure(kind, people[0])
    record = judging.records[people[0]]
    gap = f"wins and losses {figure} apart" if figure else "as many wins as losses"
    text = {
        "most_buncos": count(figure, "bunco"),
        "most_minis": count(figure, "mini bunco"),
        "most_wipeouts": count(figure, "wipeout"),
        "most_wins": count(figure, "win"),
        "most_losses": f"{figure} with penalties" if record.penalties else count(figure, "loss", "losses"),
        "even_split": f"{record.wins}–{record.losses}" if len(people) == 1 else gap,
    }.get(kind, count(figure, "point"))
    if not judging.rolled_off(outcome):
        return text
    # The host settles a tie by naming the winner of its roll-off, or several people who agreed to split it.
    if len(judging.held[kind]) == 1:
        return f"{text}, after a roll-off"
    return f"{text}, and they split it" if len(people) > 1 else text
