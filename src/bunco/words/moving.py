"""Who changes tables and partners after a round, as “Our rules”, the table signs and the screens say it."""

from typing import Literal

from bunco.game.rules.house_rules import Rules
from bunco.words.grammar import count
from bunco.words.labels import next_step


def her_move(table: int, to: int | Literal["waits", "leaves"], tables: int) -> str:
    """
    >>> [her_move(2, to, 28) for to in (1, 2, "waits", "leaves")]
    ['Go to the Head table (1)', 'Stay here', 'Wait for new seats', 'Thank you for playing']
    """
    if isinstance(to, int):
        return next_step(table, to, tables)
    return "Wait for new seats" if to == "waits" else "Thank you for playing"


def who_moves(rules: Rules) -> list[str]:
    top = "the pod’s first table" if rules.pod_tables else "the Head table"
    last = "its last" if rules.pod_tables else "the last table"
    sentences = []
    if rules.pod_tables:
        sentences.append(
            f"The room is cut into pods of up to {count(rules.pod_tables, 'table')}; stay in yours."
        )
    if rules.rotation == "none":
        sentences.append("Everyone stays at her table.")
    else:
        if rules.move_every > 1:
            sentences.append(
                f"We change tables only every {rules.move_every} rounds, by that round’s result."
            )
        sentences += _moves_of_teams(rules, top, last) if rules.partners else _moves_of_each(rules, top, last)
    return [*sentences, *_new_partners(rules, top)] if rules.partners else sentences


def _moves_of_teams(rules: Rules, top: str, last: str) -> list[str]:
    ways = {
        "ladder": f"Winners move up a table, or stay at {top}. Losers move down, or stay at {last}.",
        "winners_up": f"Winners move up and losers stay. At {top}, winners stay and losers go to {last}.",
        "winners_cycle": f"Winners move up a table, and from {top} to {last}. Losers stay.",
        "losers_down": f"Winners stay. Losers move down a table, and from the bottom to {top}.",
        "losers_up": f"Winners stay. Losers move up a table, and from {top} to {last}.",
    }
    return [ways[rules.rotation]]


def _moves_of_each(rules: Rules, top: str, last: str) -> list[str]:
    losers_move = rules.rotation in ("losers_down", "losers_up")
    if rules.table_winners == "half" or losers_move:
        who = (
            "lowest"
            if losers_move
            else "highest"
            if rules.rotation == "winners_cycle"
            else "highest and lowest"
        )
        limit = f"A larger table sends only as many as the smallest: those with the {who} scores."
        moves = [*_moves_of_teams(rules, top, last), limit]
    else:
        ways = {
            "ladder": f"The winner moves up a table, or stays at {top}. "
            f"The lowest score moves down, or stays at {last}.",
            "winners_up": "The winner moves up a table. "
            f"At {top} she stays, and the lowest score goes to {last}.",
            "winners_cycle": f"The winner moves up a table, and from {top} to {last}.",
        }
        moves = [f"{ways[rules.rotation]} The others stay."]
    return [*moves, "If two are level, whoever has sat there longer goes. With one table, nobody moves."]


def _new_partners(rules: Rules, top: str) -> list[str]:
    when = "After every round," if rules.move_every > 1 else "Then"
    exception = f", except at {top}, where teams stay together" if rules.head_keeps_partners else ""
    sentences = [f"{when} take a new partner{exception}."]
    if rules.ghost_keeps_partner:
        sentences.append("One person rolls for the ghost all night. At her table, both teams stay together.")
    return sentences
