"""Undoing an entry, and correcting a result."""

from dataclasses import replace

import pytest

from bunco.game import commands as cmd
from bunco.game.apply import replay
from bunco.game.audit import audited_steps
from bunco.game.context import Sender
from bunco.refusals import NotNow
from bunco.views.corrections import reseat_view
from tests.support.party import seated


def test_a_bunco_given_to_the_wrong_person_three_rounds_ago():
    party = seated().mark("Eve").play(3)
    seats = party.night.round.seating
    party.send(cmd.Result, round=1, table=2, winner=0, marks=(cmd.SeatMark(2, "bunco"),))
    assert (party.record("Eve").buncos, party.record("Gail").buncos, party.traveler) == (0, 1, "Gail")
    assert party.night.round.seating == seats


def test_correcting_an_old_bunco_leaves_the_fuzzy_die_with_a_later_one():
    party = seated().play().mark("Lou").play()
    assert (
        party.send(cmd.Result, round=1, table=1, winner=0, marks=(cmd.SeatMark(0, "bunco"),)).traveler
        == "Lou"
    )


def test_a_false_bunco_rang_the_bell_while_other_tables_scored_on():
    party = seated().tally("Ann", 4).mark("Bea").tally("Eve", 3).tally("Ida", 2).done(3).undo(1)
    assert party.statuses == ["playing", "playing", "done"]
    assert [party.table(n).points for n in (1, 2, 3)] == [(4, 0), (3, 0), (2, 0)]
    assert (party.record("Bea").buncos, party.traveler) == (0, None)


def test_two_people_undo_the_same_mistake_and_one_entry_goes():
    party = seated().tally("Ann", 2).tally("Ann", 5)
    mistake = party.last_id
    party.undo(entry=mistake)
    with pytest.raises(NotNow, match="already been undone"):
        party.undo(entry=mistake)
    assert party.table().points == (2, 0)


def test_a_correction_that_keeps_a_bunco_does_not_fetch_the_fuzzy_die_back():
    party = seated().mark("Eve").mark("Lou")
    assert party.won("Eve", marks=(cmd.SeatMark(0, "bunco"),)).traveler == "Lou"


def test_an_earlier_bunco_that_goes_to_the_right_player_leaves_the_fuzzy_die_with_a_later_one():
    party = seated().mark("Eve").mark("Lou").won("Eve", marks=(cmd.SeatMark(2, "bunco"),))
    assert (party.record("Gail").buncos, party.traveler) == (1, "Lou")
    assert party.won("Lou", marks=()).traveler == "Gail"


def test_so_does_one_that_was_entered_as_a_mini():
    party = seated().mark("Eve", "mini").mark("Lou")
    assert party.won("Eve", marks=(cmd.SeatMark(0, "bunco"),)).traveler == "Lou"


def test_a_night_stored_without_that_order_keeps_its_holder():
    party = seated().mark("Eve").mark("Lou").won("Eve", marks=(cmd.SeatMark(2, "bunco"),))
    as_released = [*party.log[:-1], replace(party.log[-1], mark_orders=None)]
    assert replay(as_released).traveler == party.id("Gail")


@pytest.mark.parametrize(
    ("adds_points", "points", "winner"), [(None, (9, 4), 0), (False, (9, 4), 0), (True, (9, 25), 1)]
)
def test_a_bunco_after_done_adds_its_points_if_they_were_missing(adds_points, points, winner):
    party = seated().tally("Eve", 9).tally("Fay", 4).done(2).mark("Fay", adds_points=adds_points)
    assert (party.table(2).points, party.table(2).winner, party.record("Fay").buncos) == (points, winner, 1)


def test_its_points_do_not_overrule_a_winner_who_was_behind_on_the_tally():
    assert seated().tally("Fay", 4).won("Eve").mark("Fay", adds_points=True).table(2).winner == 0


def test_a_false_bell_is_news_at_each_table_until_it_plays_on():
    party = seated().mark("Ann").undo(1)
    assert [table.false_bell for table in party.night.round.tables] == [True, True, True]
    assert [table.false_bell for table in party.tally("Eve", 1).night.round.tables] == [True, False, True]
    assert not any(table.false_bell for table in party.send(cmd.Ring).night.round.tables)
    assert all(table.false_bell for table in party.back().night.round.tables)


def test_it_is_not_while_another_bell_stands():
    party = seated(bell="any").mark("Eve").undo(2).mark("Ann").tally("Eve", 1).undo(2)
    assert not party.table(2).false_bell


def turned_round(party=None):
    """Bea and Dot turn out to have won round 1 at the Head table."""
    return (party or seated()).play().send(cmd.Result, round=1, table=1, winner=1)


def test_after_a_winner_is_turned_round_everyone_can_be_moved_again():
    right = seated().won("Bea").play().night.round.seating
    party = turned_round()
    assert reseat_view(party.night) == {
        "moves": ["Bea and Dot to the Head table", "Ann and Cat to the Middle table"]
    }
    assert (party.send(cmd.Reseat).night.round.seating, reseat_view(party.night)) == (right, None)


def test_a_swap_at_other_tables_stands():
    party = seated(20).play()
    party.send(cmd.Swap, players=(party.table(4).seats[0], party.table(5).seats[0]))
    swapped = party.night.round.seating
    party.send(cmd.Result, round=1, table=1, winner=1).send(cmd.Reseat)
    assert (party.night.round.seating[2:], party.chair("Bea")[0]) == (swapped[2:], 1)


def test_or_left_where_they_are():
    party = turned_round()
    seats = party.night.round.seating
    assert (party.send(cmd.Reseat, keep=True).night.round.seating, reseat_view(party.night)) == (seats, None)


def test_that_is_offered_only_while_the_new_round_has_no_scores():
    party = turned_round().send(cmd.Start).mark("Lou")
    assert reseat_view(party.night) is None
    with pytest.raises(NotNow, match="seats have to stand"):
        party.send(cmd.Reseat)
    assert party.undo(party.chair("Lou")[0]).send(cmd.Reseat).chair("Bea")[0] == 1


def test_and_only_if_the_last_round_has_other_winners():
    party = seated().play(2).send(cmd.Result, round=1, table=1, winner=1)
    assert reseat_view(party.send(cmd.Result, round=2, table=1, winner=0, points=(21, 3)).night) is None


def test_a_correction_can_be_undone_and_the_seats_with_it():
    party = turned_round()
    correction = party.last_id
    party.send(cmd.Reseat).undo(round=1, entry=correction)
    assert (party.record("Ann").wins, party.night.correction) == (1, None)
    assert party.send(cmd.Reseat).night.round.seating == seated().play().night.round.seating
    assert len(list(audited_steps(party.log))) == len(party.log) - 1


def test_also_at_the_prizes():
    party = seated(4, prizes=[{"kind": "most_wins"}], prize_tie="split").finish().won("Bea")
    assert party.undo(entry=party.last_id).winners("most_wins") == ["Ann", "Cat"]


def test_but_an_earlier_rounds_only_result_cannot_nor_by_a_guest():
    party = seated().won("Ann")
    result = party.last_id
    with pytest.raises(NotNow, match="That was for round 1"):
        party.play().undo(round=1, entry=result)
    party.send(cmd.Result, round=1, table=1, winner=1)
    with pytest.raises(NotNow, match="That was for round 1"):
        party.undo(round=1, entry=party.last_id, by=Sender(table=1))
