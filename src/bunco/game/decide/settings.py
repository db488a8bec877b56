"""Opening a night, and changing its rules."""

from collections.abc import Mapping, Sequence

from bunco.game.commands import SetRules
from bunco.game.errors import Malformed, NotNow, check_range
from bunco.game.events import Change, Event, Opened, PlayersListed, RulesSet
from bunco.game.names import distinct_names
from bunco.game.night import Night
from bunco.game.players import MOST_PLAYERS, Player, person_id
from bunco.game.pot import MAX_BUY_IN_CENTS
from bunco.game.presets import read_rules
from bunco.game.rules import Play


def open_night(
    names: Sequence[str],
    rules: Mapping[str, object],
    play: Play = "tally",
    buy_in_cents: int = 0,
    hide_standings: bool = False,
) -> list[Event]:
    if len(names) > MOST_PLAYERS:
        raise Malformed(f"A night can have {MOST_PLAYERS:,} players at most; this list has {len(names):,}.")
    check_range("buy_in_cents", buy_in_cents, 0, MAX_BUY_IN_CENTS)
    players = tuple(Player(person_id(n), name) for n, name in enumerate(distinct_names(names), start=1))
    return [Opened(read_rules(rules), play, buy_in_cents, hide_standings), PlayersListed(players)]


def set_rules(night: Night, command: SetRules) -> list[Change]:
    rules = night.rules if command.rules is None else read_rules(command.rules)
    buy_in = night.buy_in_cents if command.buy_in_cents is None else command.buy_in_cents
    hidden = night.hide_standings if command.hide_standings is None else command.hide_standings
    check_range("buy_in_cents", buy_in, 0, MAX_BUY_IN_CENTS)
    if rules.rounds < night.round_number:
        raise NotNow(
            f"Those rules end after round {rules.rounds}, and this is round {night.round_number}. "
            "Add a set, or finish early instead."
        )
    return [RulesSet(rules, buy_in, hidden)]
