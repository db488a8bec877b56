"""Printing some tables again, and the seating plan."""

import pytest

from tests.support.pdfs import links_on, pages_of, text_of
from tests.support.server import problem

SIXTEEN = [f"Guest {letter}" for letter in "ABCDEFGHIJKLMNOP"]


def printed(night, **query):
    return pages_of(night.request("POST", "/kit", params=query).content)


def test_chosen_tables_get_their_sheets_tallies_and_cards_and_nothing_else(server):
    night = server.open(SIXTEEN).seated()
    view = night.view()
    names = {player["id"]: player["name"] for player in view["players"]}
    starting = {names[id] for table in (1, 3) for id in view["tables"][table]["seats"]}
    pages = [text_of(page) for page in printed(night, table=[4, 2, 4])]
    assert len(pages) == 2 + 2 + 2
    assert {name for name in SIXTEEN if name in " ".join(pages[:2])} == starting
    assert [("Table 2" in page, "Table 4" in page) for page in pages[2:]] == [
        (True, False),
        (False, True),
    ] * 2


def test_printing_a_card_again_cancels_no_key(server):
    night = server.open(SIXTEEN).seated()
    night.send("start", round=1)
    first, second, *_ = printed(night, only="tent-cards")
    [again] = printed(night, only="tent-cards", table=2)
    for table, card in ((1, first), (2, second), (2, again)):
        [link] = links_on(card)
        assert f"/table/{table}#" in link
        night.with_key(link.partition("#key=")[2]).send("tally", round=1, table=table, team=0, points=1)


@pytest.mark.parametrize(
    ("query", "status", "message"),
    [
        ({"table": 5}, 422, "from 1 to 4"),
        ({"table": 0}, 422, "from 1 to 4"),
        ({"only": "seating-plan"}, 409, "no seating plan"),
        ({"only": "sheets", "table": 1}, 409, "Nobody has a table yet"),
    ],
)
def test_paper_that_would_be_empty_is_refused(server, query, status, message):
    assert message in problem(server.open(SIXTEEN).request("POST", "/kit", params=query), status)
