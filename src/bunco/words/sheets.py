"""What is wrong with typed-in score sheets, in words that say where to look."""

from bunco.game.night import Night
from bunco.game.play.record import Record
from bunco.game.rules.house_rules import Rules
from bunco.game.sheets.on_paper import OnPaper, points_fall_short
from bunco.words.grammar import count


def doubts_about(sheet: Record, paper: OnPaper, rules: Rules) -> list[str]:
    doubts = []
    if paper.rounds_astray(sheet):
        doubts.append(f"Wins and losses make {sheet.rounds}, not {paper.rounds}.")
    if sheet.penalties > sheet.losses:
        doubts.append("There are more penalties than losses.")
    if sheet.buncos > paper.rounds:
        doubts.append(f"{sheet.buncos} buncos in {count(paper.rounds, 'round')} is hard to believe.")
    if points_fall_short(sheet, rules):
        doubts.append("Her buncos alone are worth more points than that.")
    return doubts


def doubt_about_the_room(night: Night, paper: OnPaper) -> str:
    gap = paper.wins_astray(night.sheets, night.rules) if set(night.present) <= set(night.sheets) else 0
    more, fewer = ("wins", "losses") if gap > 0 else ("losses", "wins")
    return f"The sheets claim {abs(gap)} more {more} than {fewer}, so at least one is wrong." if gap else ""
