"""The rules on one page."""

from bunco.game.rules.house_rules import Rules
from bunco.paper.canvas import LEADING, Box, Canvas
from bunco.paper.plan import Plan
from bunco.words.labels import number_up
from bunco.words.our_rules import EXAMPLE_TARGET, our_rules, scoring_key

_Placed = list[tuple[Box, str, bool]]


def rules_page(canvas: Canvas, plan: Plan) -> None:
    title, box = canvas.page().inset(8).cut_top(44)
    canvas.write(title, "How we play Bunco", 30, bold=True, align="C")
    key, box = box.cut_top(186)
    canvas.frame(key.inset(2), 1.4, 10)
    key_rows(canvas, key.inset(12), plan.rules, 12)

    size = 13.0
    while (placed := _flowed(canvas, box.cut_top(8)[1], plan.rules, size)) is None:
        size *= 0.96
    for place, text, bold in placed:
        canvas.write(place, text, size * (1.2 if bold else 1), bold=bold)


def key_rows(canvas: Canvas, box: Box, rules: Rules, size: float) -> None:
    key = scoring_key(rules)
    heading, *rows = box.rows(len(key) + 1)
    canvas.write(heading, f"Say we are rolling {number_up(EXAMPLE_TARGET)}:", size)
    for line, row in zip(key, rows, strict=True):
        dice, words = row.cut_left(72)
        canvas.dice(dice.inset(2), line.dice)
        words = words.cut_left(6)[1]
        roll, scores = words.columns(2) if words.width > 400 else words.inset(1).rows(2)
        canvas.write(roll.cut_right(6)[1], line.roll, size, bold=True)
        canvas.write(scores, line.scores, size)


def _flowed(canvas: Canvas, box: Box, rules: Rules, size: float) -> _Placed | None:
    """Lays whole sections down two columns, or returns None if they do not fit at this size."""
    placed: _Placed = []
    columns = [column.inset(7) for column in box.columns(2)]
    for section in our_rules(rules):
        lines = [(size * 2.1, section.heading, True)]
        for sentence in section.sentences:
            lines += [
                (size * LEADING, line, False) for line in canvas.wrapped(sentence, columns[0].width, size)
            ]
            lines.append((size * 0.3, "", False))
        while columns and sum(height for height, _, _ in lines) > columns[0].height:
            columns.pop(0)
        if not columns:
            return None
        for height, text, bold in lines:
            place, columns[0] = columns[0].cut_top(height)
            placed.append((place, text, bold))
    return placed
