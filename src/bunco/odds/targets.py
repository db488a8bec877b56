"""Which numbers can be up, and which of them have the same odds."""

from collections.abc import Hashable

from bunco.game.rules.house_rules import Rules


def targets_in_a_set(rules: Rules) -> tuple[int, ...]:
    """Each of these is as likely as the others to be up in a round picked at random."""
    return (1, 2, 3, 4, 5, 6) if rules.target_by_die else rules.targets


def scoring_of(target: int, rules: Rules) -> Hashable:
    """Equal for targets that score alike.

    Three ones cannot be a wipeout when ones are up, and the higher the target, the more minis are low.
    """
    has_low_minis = rules.points_for_a_low_mini != rules.mini_points
    return rules.wipeout and target != 1, has_low_minis and target
