"""What a round is played by. It is fixed when the round starts, so a change of rules waits for the next."""

from dataclasses import dataclass
from functools import cached_property

from bunco.game.rules.house_rules import Play, Rules
from bunco.game.seats.policy import SeatingPolicy, policy_for


@dataclass(frozen=True)
class Terms:
    rules: Rules
    play: Play
    target: int | None
    """None until the die that decides it has been rolled."""

    @cached_property
    def policy(self) -> SeatingPolicy:
        return policy_for(self.rules)
