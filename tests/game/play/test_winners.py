"""Guests choose their own partners. Ann and Cat were drawn against Bea and Dot."""

import pytest

from bunco.game import commands as cmd
from bunco.game.context import Sender
from bunco.game.events import EntryMade
from bunco.refusals import Malformed, NotNow
from bunco.views.score_book import book_page
from tests.support.party import seated, typed


def wins(party):
    return [name for name in ("Ann", "Bea", "Cat", "Dot") if party.record(name).wins]


def test_naming_the_pair_that_was_drawn_is_stored_as_naming_its_side():
    party = seated().won_together("Dot", "Bea", seen=2)
    plain = cmd.Result(id=party.last_id, round=1, table=1, winner=1)
    assert party.log[-1] == EntryMade(plain, Sender(host=True), rings=True, at=0)


@pytest.mark.parametrize("pair", [["Ann", "Bea"], ["Ann", "Dot"], ["Bea", "Cat"], ["Cat", "Dot"]])
def test_any_two_can_have_won_together_and_move_up_together(pair):
    party = seated().won_together(*pair)
    assert (wins(party), party.partner(pair[0]), party.at(1)[0]) == (pair, pair[1], "Ann")
    assert set(pair) <= set(party.play().at(1))
    assert party.partner(pair[0]) != pair[1]


def test_marks_stay_with_whoever_rolled_them_and_their_points_follow():
    party = seated(bell="host").mark("Cat").mark("Bea", "mini").won_together("Ann", "Bea")
    assert (party.record("Cat").buncos, party.record("Bea").minis, party.traveler) == (1, 1, "Cat")
    assert [party.at(1)[mark.seat] for mark in party.table().marks] == ["Cat", "Bea"]
    assert (party.record("Ann").points, party.record("Dot").points) == (5, 21)


def test_marks_in_the_result_go_by_the_seats_that_its_sender_saw():
    party = seated().won_together("Ann", "Bea", marks=(cmd.SeatMark(2, "bunco"),))
    assert (party.record("Cat").buncos, party.record("Bea").buncos) == (1, 0)


@pytest.mark.parametrize("points", [(21, 9), (9, 21)])
def test_the_winners_get_the_better_points(points):
    party = seated().won_together("Ann", "Bea", points=points)
    assert [party.record(name).points for name in ("Ann", "Bea", "Cat", "Dot")] == [21, 21, 9, 9]


def test_so_they_do_from_a_tally_or_typed_dice():
    assert seated().tally("Bea", 7).tally("Ann", 2).won_together("Ann", "Bea").record("Ann").points == 7
    assert typed().roll((1, 1, 2)).won_together("Cat", "Dot").record("Dot").points == 2


def test_undoing_it_puts_the_seats_back():
    party = seated(bell="host").mark("Cat")
    before = party.table()
    assert party.won_together("Ann", "Bea").undo().table() == before


def test_an_earlier_round_can_be_put_right():
    party = seated().play(2).won_together("Cat", "Dot", round=1, table=1)
    assert party.names(party.night.rounds[0].table(1).winning_players) == ["Cat", "Dot"]


def test_anyone_can_have_partnered_the_ghost_but_not_another_ghost():
    assert seated(3).send(cmd.Result, table=1, winners=("p1", "g1")).partner("Ann") == "Ghost"
    with pytest.raises(NotNow, match="two ghosts partners"):
        seated(2).won_together("Ann", "Bea")


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"winner": 0, "winners": ("p1", "p3")},
        {"winners": ("p1",)},
        {"winners": ("p1", "p1")},
        {"winners": ("p1", "p2", "p3")},
        {"winners": ("p1", "p5")},
        {"winners": ("p1", "nobody"), "seen": 2},
        {"winners": ("p1", "p3"), "points": (3, 9)},
    ],
)
def test_it_takes_two_people_who_are_at_the_table(fields):
    with pytest.raises(Malformed):
        seated().send(cmd.Result, table=1, **fields)


def test_undoing_it_puts_them_back_around_somebody_who_has_since_left():
    party = seated().mark("Fay").won_together("Eve", "Fay").send(cmd.RemovePlayer, player="p8", from_round=1)
    assert party.undo(2).at(2) == ["Eve", "Fay", "Gail", "Ghost"]
    assert ([mark.seat for mark in party.table(2).marks], party.table(2).points) == ([1], (0, 21))


def test_undoing_it_never_leaves_two_ghosts_partners():
    party = seated(2).send(cmd.Result, table=1, winners=("p1", "g2")).send(cmd.Swap, players=("p1", "g2"))
    assert party.undo().partner("Ann") == "Ghost"


def test_the_score_book_words_an_undone_entry_by_the_chairs_as_they_were():
    party = seated().mark("Gail").undo(2).won_together("Eve", "Fay")
    [table] = book_page(party.night, 1, 2)["tables"]
    assert [entry["text"] for entry in table["entries"]] == ["Bunco for Gail", "Win for Eve & Fay"]


def test_a_ghosts_bunco_goes_to_whoever_really_partnered_it():
    party = seated(7).send(cmd.Mark, table=2, seat=3, mark="bunco").won_together("Eve", "Fay")
    assert (party.record("Gail").buncos, party.record("Fay").buncos, party.traveler) == (1, 0, "Gail")
