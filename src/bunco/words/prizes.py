"""What each prize is for, and why its winner won it."""

from bunco.game.prizes.judging import Judging, Outcome
from bunco.game.rules.house_rules import Rules
from bunco.game.rules.values import PrizeKind
from bunco.words.grammar import count, listed


def goes_to(kind: PrizeKind, rules: Rules) -> str:
    return {
        "most_buncos": "whoever rolled the most buncos",
        "most_minis": "whoever rolled the most mini buncos",
        "most_wipeouts": "whoever rolled the most wipeouts",
        "most_wins": "whoever won the most rounds",
        "most_losses": "whoever has the most losses" + " and penalties" * rules.losing_score,
        "high_score": "whoever scored the most points",
        "low_score": "whoever scored the fewest points",
        "even_split": "whoever came closest to as many wins as losses",
        "champion": f"the best total, counting {_champion_sum(rules)}",
        "traveler": "whoever holds it at the end",
        "draw": "a name drawn from those who won nothing",
    }[kind]


def _champion_sum(rules: Rules) -> str:
    weights = {"win": rules.champion.wins, "bunco": rules.champion.buncos, "mini bunco": rules.champion.minis}
    parts = [f"{weight} for each {name}" for name, weight in weights.items() if weight]
    return listed(parts or ["nothing"]) + ", less 1 for each penalty" * rules.losing_score


def reason(outcome: Outcome, judging: Judging) -> str:
    """The figure behind a prize, such as “4 buncos”."""
    kind, people = outcome.prize.kind, outcome.winners or outcome.tied
    if not people:
        return ""
    if kind == "traveler":
        return "Held it last"
    if kind == "draw":
        return "Out of the hat"
    figure, record = judging.figure(kind, people[0]), judging.records[people[0]]
    gap = f"wins and losses {figure} apart" if figure else "as many wins as losses"
    text = {
        "most_buncos": count(figure, "bunco"),
        "most_minis": count(figure, "mini bunco"),
        "most_wipeouts": count(figure, "wipeout"),
        "most_wins": count(figure, "win"),
        "most_losses": f"{figure} with penalties" if record.penalties else count(figure, "loss", "losses"),
        "even_split": f"{record.wins}–{record.losses}" if len(people) == 1 else gap,
    }.get(kind, count(figure, "point"))
    return text + ", after a roll-off" * judging.rolled_off(outcome)
