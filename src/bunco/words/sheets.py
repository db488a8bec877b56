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
    if not night.sheets or not set(night.present) <= set(night.sheets):
        return ""
    claim = _uneven_teams(night, paper) if night.rules.partners else _wrong_number_of_wins(night, paper)
    return f"The sheets claim {claim}, so at least one is wrong." if claim else ""


def _uneven_teams(night: Night, paper: OnPaper) -> str:
    gap = paper.wins_astray(night.sheets, night.rules)
    more, fewer = ("wins", "losses") if gap > 0 else ("losses", "wins")
    return f"{abs(gap)} more {more} than {fewer}" if gap else ""


def _wrong_number_of_wins(night: Night, paper: OnPaper) -> str:
    wins = sum(sheet.wins for sheet in night.sheets.values())
    lost_sheets = sum(p.left and p.arrived and p.id not in night.sheets for p in night.players.values())
    possible = paper.wins_possible(night.sheets, night.rules, lost_sheets)
    if wins in possible:
        return ""
    due = f"{possible[0]:,}" if len(possible) == 1 else f"{possible[0]:,} to {possible[-1]:,}"
    return f"{count(wins, 'win')} in all where there should be {due}"
