"""What each kind of roll scores, as the rules page and the tent cards show it."""

from bunco.game.rules.house_rules import Rules
from bunco.paper.box import Box
from bunco.paper.canvas import Canvas
from bunco.paper.typesetter import READABLE
from bunco.words.labels import number_up
from bunco.words.our_rules import EXAMPLE_TARGET, scoring_key

_ROW_HEIGHT = 21
_MAX_HEIGHT = 147  # what a tent card can spare
_DICE_WIDTH = 68
_SHARE_FOR_THE_ROLL = 0.54


class KeyToScoring:
    def __init__(self, rules: Rules) -> None:
        self._rows = scoring_key(rules)
        self.height = min(_MAX_HEIGHT, _ROW_HEIGHT * (len(self._rows) + 1))

    def draw(self, canvas: Canvas, box: Box) -> None:
        heading, *places = box.rows(len(self._rows) + 1)
        canvas.write(heading, f"Say we are rolling {number_up(EXAMPLE_TARGET)}:", READABLE)
        for row, place in zip(self._rows, places, strict=True):
            dice, words = place.cut_left(_DICE_WIDTH)
            roll, scores = words.cut_left(words.width * _SHARE_FOR_THE_ROLL)
            canvas.dice(dice.cut_right(6)[1].inset(1.5), row.dice)
            canvas.write(roll, row.roll, READABLE, bold=True)
            canvas.write(scores, row.scores, READABLE)
