"""Another shape of table is another policy. Here one stands in for `Partners`, with no other change."""

import random
from dataclasses import dataclass
from math import ceil

import pytest

from bunco.game import commands as cmd
from bunco.game.context import Sender
from bunco.game.rules.house_rules import Rules
from bunco.game.seats.seating import TableResult, is_ghost, spare_ghosts
from bunco.game.virtual.dice_check import check_dice
from bunco.paper.kit import kit
from bunco.paper.plan import plan_without_the_app
from bunco.refusals import Malformed
from bunco.views.screens import Screen
from tests.support.party import MISS, TWELVE, Party, seated, typed
from tests.support.pdfs import pages_of, text_of
from tests.support.screens import view_of


@dataclass(frozen=True)
class EachForHerself:
    """Tables of up to five. The top half win, and the best at each table goes round to the one above."""

    rules: Rules

    def sides(self, seats):
        return tuple((seat,) for seat in range(len(seats)))

    def winning_sides(self, seats):
        return len(seats) // 2

    def fault(self, seats):
        return None

    def table_sizes(self, people):
        tables = ceil(people / 5)
        return [len(range(table, people, tables)) for table in range(tables)]

    def win_margins(self, people):
        margin = sum(2 * (size // 2) - size for size in self.table_sizes(people))
        return range(margin, margin + 1)

    def first_seating(self, people, keeping_chairs=()):
        waiting = iter(people)
        return tuple(tuple(next(waiting) for _ in range(size)) for size in self.table_sizes(len(people)))

    def mended(self, seating, present, keeping_chairs):
        return seating if sorted(sum(seating, ())) == sorted(present) else self.first_seating(present)

    def mended_in_play(self, seating, present, rolling):
        empty = spare_ghosts(sum(seating, ()))
        return tuple(
            tuple(p if p in present or is_ghost(p) else next(empty) for p in seats) for seats in seating
        )

    def destinations(self, seatings, table, result):
        above = table - 1 or len(seatings[-1])
        return [above if side == result.winners[0] else table for side in range(len(result.points))]

    def next_seating(self, seatings, results, keeping_chairs):
        tables = [list(seats) for seats in seatings[-1]]
        best = [seats[result.winners[0]] for seats, result in zip(tables, results, strict=True)]
        for seats, result, newcomer in zip(tables, results, best[1:] + best[:1], strict=True):
            seats[result.winners[0]] = newcomer
        return tuple(map(tuple, tables))


@pytest.fixture(autouse=True)
def each_for_herself(monkeypatch):
    monkeypatch.setattr("bunco.game.seats.policy.Partners", EachForHerself)


def tallied(*points, **rules):
    """Ann, Bea, Cat, Dot and Eve are at the Head table, and four more at the other."""
    party = seated(9, **rules)
    for side, scored in enumerate(points):
        party.send(cmd.Tally, table=1, team=side, points=scored)
    return party.done(1)


def test_each_side_keeps_its_own_points_and_the_top_half_win():
    party = tallied(3, 9, 1, 7, 5)
    assert [party.at(1), party.at(2)] == [TWELVE[:5], TWELVE[5:9]]
    assert party.table().result == TableResult(winners=(1, 3), points=(3, 9, 1, 7, 5))
    records = [party.record(name) for name in TWELVE[:5]]
    assert [(record.wins, record.points) for record in records] == [(0, 3), (1, 9), (0, 1), (1, 7), (0, 5)]


def test_only_those_level_across_the_line_roll_off():
    party = tallied(5, 9, 1, 5, 5, tie="high_die")
    with pytest.raises(Malformed, match="3 numbers"):
        party.send(cmd.RollOff, table=1, dice=(1, 2, 3, 4))
    party.send(cmd.RollOff, table=1, dice=(6, 2, 6)).send(cmd.RollOff, table=1, dice=(1, 4))
    assert party.table().winners == (1, 4)


def test_the_dice_pass_round_all_five_and_skip_an_empty_chair():
    party = typed(9).roll(MISS)
    party.send(cmd.RemovePlayer, player=party.id("Cat"))
    assert [party.roll(MISS).table().turn for _ in range(4)] == [3, 4, 0, 1]


def test_the_dice_pass_on_if_their_holder_leaves():
    party = typed(9).roll(MISS)
    party.send(cmd.RemovePlayer, player=party.id("Bea")).roll((1, 1, 2))
    assert party.table().points == (0, 0, 2, 0, 0)


def test_a_result_names_the_top_side_and_the_other_winners_go_by_points():
    party = seated(9).send(cmd.Result, table=1, winner=4, points=(3, 1, 8, 2, 9))
    assert party.table().winners == (4, 2)


def test_counting_a_late_tap_keeps_every_winner():
    party = tallied(3, 9, 1, 7, 5).play()
    party.send(cmd.ReportLate, entries=(cmd.Tally(id="late", round=1, table=1, team=2, points=1),))
    party.send(cmd.SettleLate, report=party.last_id, count=True)
    assert party.night.rounds[0].table(1).result == TableResult(winners=(1, 3), points=(3, 9, 2, 7, 5))


def test_the_policy_moves_people():
    party = tallied(3, 9, 1, 7, 5).play()
    assert (party.at(1), party.at(2)[0]) == (["Ann", "Fay", "Cat", "Dot", "Eve"], "Bea")


def test_views_show_every_side():
    party = tallied(3, 9, 1, 7, 5)
    [table] = view_of(party.night, Screen("player", player="p5"), Sender(player="p5"))["tables"]
    assert (table["teams"], table["sides"]) == (TWELVE[:5], [[0], [1], [2], [3], [4]])
    assert party.names(table["winners"]) == ["Bea", "Dot"]
    assert table["next_steps"] == ["Stay here", "Go to table 2", "Stay here", "Stay here", "Stay here"]


def test_paper_has_a_column_for_each_side():
    plan = plan_without_the_app(Rules(), 9, TWELVE[:9], random.Random(1))
    head, other = map(text_of, pages_of(kit(plan, "letter", ["tallies"])))
    assert (head.count("Seat "), other.count("Seat ")) == (5, 4)
    assert ", with " not in " ".join(map(text_of, pages_of(kit(plan, "letter", ["sheets"]))))


@pytest.mark.parametrize("tie", ["lap", "high_die"])
@pytest.mark.parametrize("people", [2, 3, 7, 11])
def test_a_virtual_night_plays_to_its_end_and_passes_the_audit(people, tie):
    party = (
        Party(0, "virtual", computers=people, sets=1, tie=tie).send(cmd.Seat).play(6).leave_it_to_the_app()
    )
    winners_a_round = sum(len(seats) // 2 for seats in party.night.round.seating)
    assert party.night.phase == "over"
    assert sum(record.wins for record in party.night.records.values()) == 6 * winners_a_round
    assert check_dice(party.log).wrong is None
