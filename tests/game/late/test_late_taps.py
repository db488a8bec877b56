"""A phone returns after the round has moved on. Here it was keeping score for Eve, Fay, Gail and Hope."""

import pytest

from bunco.game import commands as cmd
from bunco.game.context import Sender
from bunco.refusals import NotNow
from tests.support.party import MISS, seated, typed

THEN = {"id": "late", "round": 1, "table": 2}
DONE = cmd.Done(**THEN)


def plus(points, team=0):
    return cmd.Tally(**THEN, team=team, points=points)


def report(party, *taps):
    return party.send(cmd.ReportLate, Sender(table=2), entries=taps)


def counted(party, *taps, count=True):
    report(party, *taps).send(cmd.SettleLate, report=party.last_id, count=count)
    assert party.night.late == ()
    table = party.night.rounds[0].table(2)
    return table.points, table.winner


def test_nothing_changes_until_the_host_says_so():
    party = seated().tally("Eve", 3).done(2).play()
    assert counted(party, plus(5, team=1), count=False) == ((3, 0), 0)


def test_a_table_that_was_won_on_points_is_decided_by_them_again():
    assert counted(seated().tally("Eve", 3).done(2).play(), plus(5, team=1)) == ((3, 5), 1)


def test_part_of_a_tally_does_not_overrule_the_winner_that_the_host_was_told():
    assert counted(seated().won("Eve").play(), plus(5, team=1))[1] == 0
    assert counted(seated().won("Eve").play(), plus(5, team=1), DONE)[1] == 1


def test_they_add_to_corrections_marks_and_each_other():
    party = seated().mark("Hope").won("Fay", points=(10, 28)).play()
    counted(party, plus(5))
    assert (counted(party, plus(2)), party.record("Hope").buncos) == (((17, 28), 1), 1)


def test_a_late_undo_is_counted_too():
    party = seated().mark("Eve")
    undo = cmd.Undo(**THEN, entry=party.last_id)
    assert counted(party.done(2).play(), undo, cmd.Mark(**THEN, seat=2, mark="bunco")) == ((21, 0), 0)
    assert (party.record("Eve").buncos, party.record("Gail").buncos) == (0, 1)


def test_taps_that_would_change_nothing_are_not_shown_to_the_host():
    party = seated().tally("Eve", 3).done(2).won("Fay").play()
    assert report(party, DONE).night.late == ()


def test_a_miss_that_two_people_entered_is_not_shown_to_the_host():
    party = typed().roll(MISS, table=2)
    assert report(party, cmd.Roll(**THEN, miss=True, seat=0)).night.late == ()


def test_a_tap_that_its_sender_undid_is_left_out_of_the_report():
    party = seated().tally("Eve", 3).done(2).play()
    slip = cmd.Tally(**THEN | {"id": "slip"}, team=1, points=5)
    undo = cmd.Undo(**THEN | {"id": "undo"}, entry="slip")
    assert report(party, slip, undo).night.late == ()
    assert counted(party, slip, undo, plus(1)) == ((4, 0), 0)


@pytest.mark.parametrize(
    ("party", "tap", "code"),
    [
        (seated().play(), plus(1), "late"),
        (seated().won("Eve"), plus(1), "late"),
        (seated().play(), cmd.Undo(**THEN), "late"),
        (seated().play(), cmd.Start(id="late", round=1), "not_now"),
        (seated(), cmd.Done(**THEN | {"round": 2}), "not_now"),
        (typed().play(), plus(1), "not_now"),
        (seated(play="virtual").play(), cmd.Roll(**THEN), "not_now"),
    ],
)
def test_a_refusal_is_called_late_only_if_the_tap_can_be_reported(party, tap, code):
    with pytest.raises(NotNow) as refused:
        party.send(type(tap), Sender(table=2), **vars(tap))
    assert refused.value.code == code


def test_without_seen_a_bunco_after_the_result_still_adds_no_points():
    assert counted(seated().won("Eve").mark("Fay").play(), plus(9), DONE) == ((9, 0), 0)
