"""Three groups' nights, from the start page to the payout, on one small phone. Every figure is by hand."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import SMALL_PHONE
from tests.support.devices import THREE_TABLES, sees, table_card, tap, use_tool
from tests.support.forms import (
    lets_play,
    set_up_a_haunted_table,
    set_up_eight_at_one_table,
    set_up_the_top_half_winning,
)
from tests.support.party import TWELVE
from tests.support.server import until
from tests.support.solo import ONLY_TABLE, bunco, enter_points, tap_winners

pytestmark = pytest.mark.slow


class Evening:
    """People go by the letters A to K, in the order in which the draw first seated them."""

    def __init__(self, room, set_up, people):
        self.phone = room.device(SMALL_PHONE, "/")
        set_up(self.phone, TWELVE[:people])
        self.night = lets_play(room, self.phone)
        tap(self.phone, "Draw for seats")
        sees(self.phone, "Round 1 of 6")
        drawn = [name for table in self._seating() for name in table if name != "Ghost"]
        self.name = dict(zip("ABCDEFGHIJK", drawn, strict=False))

    def _seating(self):
        view = self.night.view()
        names = {player["id"]: player["name"] for player in view["players"]}
        return [[names[id] for id in table["seats"]] for table in view["tables"]]

    def tables(self):
        letter = {name: letter for letter, name in self.name.items()}
        return ["".join(sorted(letter.get(name, "-") for name in table)) for table in self._seating()]

    def partner(self, name):
        return next(table[table.index(name) - 2] for table in self._seating() if name in table)

    def card(self, table):
        return table_card(self.phone, THREE_TABLES[table - 1])

    def next_round(self, number):
        tap(self.phone, "Next round")
        sees(self.phone, f"Round {number} of 6")

    def finish_early(self):
        until(lambda: self.night.view()["phase"] == "scored")
        use_tool(self.phone, "Finish early", "Go to the prizes")

    def prize(self, title):
        return self.phone.locator(".prize").filter(
            has=self.phone.get_by_role("heading", name=title, exact=True)
        )

    def pays(self, title, letter, why, dollars):
        expect(self.prize(title)).to_contain_text(f"{self.name[letter]}{why}${dollars}", timeout=15_000)


def test_eight_at_one_table_to_14_with_prizes_for_the_three_highest_totals(room):
    evening = Evening(room, set_up_eight_at_one_table, 8)
    assert evening.tables() == ["ABCDEFGH"]
    scores = [14, 11, 9, 7, 5, 3, 2, 0]
    for round, winner in enumerate([0, 0, 1, 1, 2, 0], start=1):
        points = {name: scores[seat - winner] for seat, name in enumerate(evening.name.values())}
        enter_points(table_card(evening.phone, ONLY_TABLE), points)
        if round < 6:
            evening.next_round(round + 1)
    tap(evening.phone, "On to the prizes")
    evening.pays("High score", "C", "63 points", 20)  # 9 + 9 + 11 + 11 + 14 + 9
    evening.pays("High score, 2nd place", "B", "61 points", 13)  # 11 + 11 + 14 + 14 + 0 + 11
    evening.pays("High score, 3rd place", "D", "50 points", 7)  # 7 + 7 + 9 + 9 + 11 + 7


def test_eleven_where_the_top_half_win_and_the_losers_move_down(room):
    evening = Evening(room, set_up_the_top_half_winning, 11)

    def won(table, letters):
        tap_winners(evening.card(table), *map(evening.name.get, letters))

    assert evening.tables() == ["ABCD", "EFGH", "IJK"]
    bunco(evening.card(3), evening.name["I"])
    until(
        lambda: [table["status"] for table in evening.night.view()["tables"]] == ["finishing"] * 2 + ["done"]
    )
    won(1, "AB")
    won(2, "EF")
    evening.next_round(2)
    assert evening.tables() == ["ABJK", "CDEF", "GHI"]
    won(1, "AJ")
    won(2, "CE")
    won(3, "G")
    evening.next_round(3)
    assert evening.tables() == ["AHIJ", "BCEK", "DFG"]
    bunco(evening.card(2), evening.name["C"])
    won(1, "AH")
    won(2, "K")
    won(3, "G")
    evening.finish_early()
    evening.pays("Most wins", "A", "3 wins", 52)
    evening.pays("Most losses", "D", "3 losses", 2)
    expect(evening.prize("Last bunco")).to_contain_text(
        re.compile(rf"{evening.name['C']}.*\$1$"), timeout=15_000
    )


def test_eleven_with_one_rolling_for_the_ghost_and_a_play_off_for_champion(room):
    evening = Evening(room, set_up_a_haunted_table, 11)

    def won(table, letter):
        tap(evening.card(table), re.compile(rf"\b{evening.name[letter]}\b.* won"))

    assert evening.partner("Ghost") == evening.name["J"]
    bunco(evening.card(1), evening.name["A"])
    bunco(evening.card(3), evening.name["I"])
    won(2, "E")
    won(3, "I")
    evening.next_round(2)
    assert evening.tables() == ["ACEG", "FHIK", "-BDJ"]
    assert evening.partner("Ghost") == evening.name["J"]
    assert evening.partner(evening.name["B"]) == evening.name["D"]
    won(1, "A")
    won(2, "I")
    won(3, "J")
    evening.finish_early()
    sees(evening.phone, "Tied with 7 points. One more round, each for herself")  # 2 wins, and 5 for a bunco
    tap(evening.prize("Champion"), evening.name["I"])
    evening.pays("Champion", "I", "7 points, after a play-off", 55)
