"""Undoing an entry, and correcting a result."""

import pytest

from bunco.game import commands as cmd
from bunco.refusals import NotNow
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
