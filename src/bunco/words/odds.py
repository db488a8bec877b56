"""Odds, plans and recaps in plain English."""

from collections.abc import Sequence
from fractions import Fraction

from bunco.game.night import Night
from bunco.game.seats.seating import is_ghost
from bunco.odds.exact import Odds
from bunco.odds.planner import Duration
from bunco.odds.recap import Luck, Recap
from bunco.words.grammar import count, listed
from bunco.words.labels import name_of, number_up

KINDS = {
    "miss": "A miss",
    "one": "One of the number up",
    "two": "Two of the number up",
    "mini": "Mini bunco",
    "wipeout": "Wipeout",
    "bunco": "Bunco",
}
_NUMBERS = (
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
)


def percent(chance: float | Fraction) -> str:
    """A chance to three significant figures.

    >>> percent(91 / 216), percent(1 / 216)
    ('42.1%', '0.463%')
    """
    if not chance:
        return "0%"
    if chance < 1e-5:
        return "under 0.001%"
    return f"{float(chance) * 100:.3g}%"


def odds_heading(odds: Odds) -> str:
    return f"Rolling {listed(map(number_up, odds.targets))}"


def odds_table(odds: Odds) -> dict[str, list[tuple[str, str]]]:
    turn = odds.turn
    round = odds.round
    chances = {
        **{KINDS[kind]: chance for kind, chance in turn.kinds.items()},
        "At least one of the number up": turn.p_match,
    }
    table = {
        "A roll": [(name, f"{chance * 216} in 216 ({percent(chance)})") for name, chance in chances.items()],
        "A turn": [
            ("Rolls, on average", f"{turn.mean_rolls} ({float(turn.mean_rolls):.4g})"),
            ("Points, on average", f"{turn.mean_points} ({float(turn.mean_points):.4g})"),
        ],
    }
    if round:
        rows = table["A round at the Head table"] = [
            ("Rolls until the bell, on average", f"{round.mean_rolls:,.4f}"),
            ("It ends on a bunco", f"{round.p_ends_on_bunco:.4%}"),
        ]
        if round.p_first_team_wins is not None:
            rows.append(("The team that rolls first wins", f"{round.p_first_team_wins:.4%}"))
    return table


def plan_text(durations: Sequence[Duration], sets: int, minutes_free: float) -> str:
    chosen = durations[sets - 1]
    shortest = _duration_text(chosen.shortest)
    longest = _duration_text(chosen.longest)
    span = shortest if shortest == longest else f"{shortest} to {longest}"
    takes = f"{_sets(sets).capitalize()} will take about {span}"
    if chosen.has_dessert:
        takes += ", dessert included"
    fits = max((duration.sets for duration in durations if duration.usual <= minutes_free), default=0)
    if fits == sets:
        fit = "suits" if chosen.longest <= minutes_free else "is tight for"
        return f"{takes}. That {fit} {_hours(minutes_free)}."
    advice = f"play {_NUMBERS[fits]}" if fits else "even one set is too long: play fewer or shorter rounds"
    return f"{takes}. For {_hours(minutes_free)}, {advice}."


def _sets(sets: int) -> str:
    return f"{_NUMBERS[sets]} {'set' if sets == 1 else 'sets'}"


def _duration_text(minutes: float) -> str:
    """A length of time, to the nearest five minutes.

    >>> _duration_text(131), _duration_text(118), _duration_text(33)
    ('2 h 10', '2 h', '35 min')
    """
    hours, rest = divmod(max(5 * round(minutes / 5), 5), 60)
    if not hours:
        return f"{rest} min"
    return f"{hours} h {rest:02}" if rest else f"{hours} h"


def _hours(minutes: float) -> str:
    hours = int(minutes // 60)
    whole = minutes % 60 == 0 and 0 < hours < len(_NUMBERS)
    return f"{_NUMBERS[hours]} {'hour' if hours == 1 else 'hours'}" if whole else _duration_text(minutes)


def recap_text(recap: Recap, night: Night) -> list[str]:
    lines = [*_partners_and_tables(recap, night)] if recap.rounds else []
    if recap.record.rounds:
        won = f"You won {recap.record.wins} of {count(recap.record.rounds, 'round')}."
        lines.append(f"{won} {_how_lucky(recap.wins)}" if recap.wins else won)
    if recap.buncos and recap.rolls:
        rolls = count(recap.rolls, "roll")
        if night.play == "tally" or night.on_paper is not None:
            rolls = f"about {rolls}"
        got = count(recap.buncos.got, "bunco") if recap.buncos.got else "no buncos"
        lines.append(
            f"You had {got} in {rolls}; chance gives {recap.buncos.expected:.1f}. {_how_lucky(recap.buncos)}"
        )
    if recap.refusal and recap.record.rounds:
        lines.append(recap.refusal)
    return lines


def _partners_and_tables(recap: Recap, night: Night) -> list[str]:
    people = [
        (name_of(p, night.players), times) for p, times in recap.partners.most_common() if not is_ghost(p)
    ]
    names = [_with_times(name, times) for name, times in people]
    ghosts = sum(times for partner, times in recap.partners.items() if is_ghost(partner))
    if ghosts:
        names.append(_with_times("a ghost", ghosts))
    head = f"You spent {recap.at_the_head_table} of {count(recap.rounds, 'round')} at the Head table."
    lines = [f"You played with {listed(names)}."] if names else []
    # Five friends at their one table would find that line odd.
    if night.rules.partners or any(len(round.tables) > 1 for round in night.rounds):
        lines.append(head)
    if recap.longest_streak:
        lines.append(f"Your longest winning streak was {count(recap.longest_streak, 'round')}.")
    return lines


def _with_times(name: str, times: int) -> str:
    return f"{name} ({times} times)" if times > 1 else name


def _how_lucky(luck: Luck) -> str:
    for chance, verdict in ((luck.p_fewer, "Lucky! You did better"), (luck.p_more, "Unlucky! You did worse")):
        if chance > 0.66:
            return f"{verdict} than on {min(round(chance * 100), 99)} nights in 100."
    return "That is about what chance gives."
