"""Opening a night, and changing its rules."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bunco.game.apply import replay
from bunco.game.commands import SetRules
from bunco.game.computers import MOST_COMPUTERS, computer_player
from bunco.game.context import Hat
from bunco.game.decide.virtual import tend_seed
from bunco.game.errors import NotNow, check_range
from bunco.game.events import Change, Event, Opened, PlayersListed, RulesSet
from bunco.game.names import distinct_names
from bunco.game.night import Night
from bunco.game.players import Player, check_head_count, person_id
from bunco.game.presets import read_rules
from bunco.game.rules import Play
from bunco.game.settings import Settings


def open_night(
    names: Sequence[str],
    rules: Mapping[str, object],
    play: Play,
    settings: Settings,
    hat: Hat,
    computers: int = 0,
) -> list[Event]:
    check_range("computer_players", computers, 0, MOST_COMPUTERS)
    check_head_count(len(names) + computers)
    players = [Player(person_id(n), name) for n, name in enumerate(distinct_names(names), start=1)]
    for _ in range(computers):
        players.append(computer_player(person_id(len(players) + 1), players, play))
    events: list[Event] = [Opened(read_rules(rules), play, settings.checked()), PlayersListed(tuple(players))]
    return [*events, *tend_seed(replay(events), hat)]


def set_rules(night: Night, command: SetRules) -> list[Change]:
    rules = night.rules if command.rules is None else read_rules(command.rules)
    given = {name: value for name in vars(night.settings) if (value := vars(command).get(name)) is not None}
    settings = replace(night.settings, **given).checked()
    if rules.rounds < night.round_number:
        raise NotNow(
            f"Those rules end after round {rules.rounds}, and this is round {night.round_number}. "
            "Add a set, or finish early instead."
        )
    return [RulesSet(rules, settings)]
