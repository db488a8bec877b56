"""Computer players. Their names say what they are wherever a name is shown."""

from collections.abc import Collection

from bunco.game.guests.names import distinct_names
from bunco.game.guests.players import Player, PlayerId
from bunco.game.rules.house_rules import Play
from bunco.refusals import NotNow

MAX_COMPUTERS = 100

_NAMES = ("Ada", "Bess", "Cleo", "Dixie", "Etta", "Flo", "Gigi", "Hazel", "Iris", "Jo", "Kit", "Lulu")


def computer_player(id: PlayerId, others: Collection[Player], play: Play) -> Player:
    if play != "virtual":
        raise NotNow("Computer players can roll only virtual dice.")
    if sum(other.computer and not other.left for other in others) >= MAX_COMPUTERS:
        raise NotNow(f"A night can have {MAX_COMPUTERS} computer players at most.")
    name = _NAMES[sum(other.computer for other in others) % len(_NAMES)] + " Bot"
    return Player(id, distinct_names([name], (other.name for other in others))[0], paid=False, computer=True)
