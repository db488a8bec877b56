"""What a round is played by. It is fixed when the round starts, so a change of rules waits for the next."""

from dataclasses import dataclass
from functools import cached_property

from bunco.game.rules.house_rules import Play, Rules, Tie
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

    @property
    def tie(self) -> Tie:
        """Virtual dice leave a table no way of its own to settle one."""
        return "high_die" if self.play == "virtual" and self.rules.tie == "table" else self.rules.tie

    @property
    def table_chooses_first_roller(self) -> bool:
        return self.rules.first_roller == "table" and self.play != "virtual"

    @property
    def has_grabs(self) -> bool:
        return self.rules.grab_points > 0 and self.play != "virtual"
