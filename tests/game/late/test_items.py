"""The host settles late taps item by item. The phone at table 2 has seen nothing since the seat draw."""

import pytest

from bunco.game import commands as cmd
from bunco.game.context import Sender
from bunco.game.play.hindsight import lacks_points
from bunco.refusals import Malformed, NotNow
from bunco.views.late import late_views
from tests.support.party import MISS, seated, typed

PHONE = Sender(table=2)


def tap(command, id, **fields):
    return command(id=id, round=1, table=2, seen=2, **fields)


def bunco(id="bunco", seat=0):
    return tap(cmd.Mark, id, seat=seat, mark="bunco")


def plus(points, team=0):
    return tap(cmd.Tally, f"+{points}", team=team, points=points)


def report(party, *taps, by=PHONE):
    return party.send(cmd.ReportLate, by, entries=taps)


def items(party, report=0):
    return [(item["text"], item["verdict"]) for item in late_views(party.night)[report]["items"]]


def settle(party, *only, count=True, **fields):
    return party.send(cmd.SettleLate, report=party.night.late[0].id, count=count, only=only or None, **fields)


def then(party):
    table = party.night.rounds[0].table(2)
    return table.points, table.winner


def test_a_bunco_that_the_host_entered_by_voice_seems_entered_and_the_tally_does_not():
    party = seated().won("Eve").mark("Eve").play()
    report(party, plus(3), bunco(), plus(9, team=1), tap(cmd.Done, "done"))
    assert items(party) == [
        ("+3 for Eve & Gail and +9 for Fay & Hope, then done rolling", "new"),
        ("Bunco for Eve", "entered"),
    ]
    assert late_views(party.night)[0]["outcome_of_new"] == "Win for Eve & Gail, 24–9 · Bunco for Eve"
    settle(party, "+3", "+9", "done", dismiss_rest=True)
    assert (then(party), party.record("Eve").buncos, party.night.late) == (((24, 9), 0), 1, ())


@pytest.mark.parametrize("first", ["one", "two"])
def test_of_two_buncos_only_one_seems_entered_whichever_is_settled_first(first):
    party = report(seated().mark("Eve").play(), bunco("one"), bunco("two"))
    assert [verdict for _, verdict in items(party)] == ["entered", "new"]
    settle(party, first, count=first == "two")
    assert items(party) == [("Bunco for Eve", "new" if first == "one" else "entered")]
    settle(party, count=first == "one")
    assert party.record("Eve").buncos == 2


def test_counting_one_of_her_own_does_not_make_the_other_seem_entered():
    party = report(seated().play(), bunco("one"), bunco("two"))
    assert items(settle(party, "one")) == [("Bunco for Eve", "new")]
    assert settle(party, "two").night.late == ()


def test_nor_does_a_bunco_that_the_phone_had_seen():
    party = seated().mark("Eve")
    second = cmd.Mark(id="second", round=1, table=2, seen=party.seq, seat=0, mark="bunco")
    assert items(report(party.play(), second)) == [("Bunco for Eve", "new")]


def test_two_phones_that_hold_one_bunco():
    party = report(report(seated().play(), bunco()), bunco("again"), by=Sender(player="p6"))
    assert items(settle(party)) == [("Bunco for Eve", "entered")]


def test_a_real_second_bunco_can_be_counted_while_the_table_is_still_rolling():
    party = settle(report(seated().mark("Eve"), bunco()))
    assert (party.record("Eve").buncos, party.table(2).points, party.statuses[1]) == (2, (42, 0), "playing")


def test_points_that_the_host_was_told_include_the_phones_tally_and_its_bunco():
    party = report(seated().won("Eve", points=(24, 9)).play(), plus(3), bunco())
    assert [verdict for _, verdict in items(party)] == ["entered", "new"]
    assert (then(settle(party, "bunco")), party.record("Eve").buncos) == (((24, 9), 0), 1)


def test_a_late_bunco_does_not_give_points_to_a_table_that_kept_none():
    party = settle(report(seated().won("Fay").play(), bunco()))
    assert (lacks_points(party.night.rounds[0].table(2)), then(party)[1]) == (True, 1)


def test_a_late_bunco_goes_to_its_roller_after_a_result_changed_the_chairs():
    party = report(seated().won_together("Eve", "Fay").play(), bunco(seat=2))
    assert items(party) == [("Bunco for Gail", "new")]
    assert settle(party).record("Gail").buncos == 1


def test_a_result_that_differs_is_put_to_the_host():
    party = report(seated().won("Fay").play(), tap(cmd.Result, "result", winners=("p5", "p6")))
    [item] = late_views(party.night)[0]["items"]
    assert item["note"] == "This is not what the host entered: Win for Fay & Hope."
    assert item["outcome"] == "Win for Eve & Fay"
    assert (settle(party).record("Eve").wins, party.record("Hope").losses) == (1, 1)
    assert party.undo(2, round=1, entry=party.last_id).record("Hope").wins == 1


def test_one_that_agrees_is_not():
    party = seated().won("Fay").play()
    assert report(party, tap(cmd.Result, "result", winners=("p6", "p8"))).night.late == ()


def test_a_roll_typed_twice_is_put_to_the_host_only_if_the_two_differ():
    assert report(typed().roll(MISS, table=2), tap(cmd.Roll, "roll", miss=True, seat=0)).night.late == ()
    party = report(typed().roll((1, 2, 3), table=2), tap(cmd.Roll, "roll", dice=(1, 1, 3), seat=0))
    assert items(party) == [("Rolled 1-1-3", "differs")]


def test_rolls_beyond_those_that_somebody_else_typed_are_new():
    party = typed().roll((1, 2, 3), table=2)
    report(party, tap(cmd.Roll, "one", dice=(3, 2, 1)), tap(cmd.Roll, "two", dice=(1, 1, 1)))
    assert items(party) == [("Rolled 3-2-1", "entered"), ("Rolled 1-1-1", "new")]
    assert settle(party, "two", dismiss_rest=True).table(2).points == (22, 0)


def test_a_tap_for_somebody_who_has_no_seat_there_cannot_be_counted():
    party = seated().send(cmd.AddPlayer, name="Zoe", replaces="p5").play()
    report(party, tap(cmd.Mark, "bunco", seat=0, mark="bunco", player="p5"))
    assert items(party) == [("Bunco for Eve", "no_seat")]
    with pytest.raises(NotNow, match="not at this table"):
        settle(party)


def test_two_hosts_cannot_both_count_an_item():
    party = settle(report(seated().play(), bunco("one"), bunco("two")), "one")
    with pytest.raises(NotNow, match="already been dealt with"):
        settle(party, "one")


def test_a_report_cannot_name_a_stranger():
    with pytest.raises(Malformed, match="Nobody at this table"):
        report(seated().play(), tap(cmd.Result, "result", winners=("p5", "nobody")))


def test_done_is_put_to_the_host_if_the_points_have_other_winners():
    party = report(seated().tally("Eve", 8).won("Fay").play(), tap(cmd.Done, "done"))
    assert items(party) == [("Done rolling", "differs")]
    assert then(settle(party)) == ((8, 0), 0)


def test_points_that_counting_added_up_are_not_taken_for_final():
    party = settle(report(seated().won("Eve").play(), plus(3)))
    assert then(settle(report(party, bunco(), by=Sender(player="p6")))) == ((24, 0), 0)


def test_a_roll_that_counts_instead_takes_the_others_place():
    party = report(typed().roll(MISS, table=2), tap(cmd.Roll, "roll", dice=(1, 1, 1), seat=0))
    assert (settle(party).record("Eve").buncos, party.table(2).rolls, party.table(2).turn) == (1, 1, 0)


def test_but_not_once_the_table_has_rolled_on():
    party = report(typed().roll(MISS, MISS, table=2), tap(cmd.Roll, "roll", dice=(1, 1, 1), seat=0))
    assert not late_views(party.night)[0]["items"][0]["may_count"]
    with pytest.raises(NotNow, match="do not fit"):
        settle(party)


def test_a_table_that_put_its_own_slip_right_has_nothing_that_differs():
    party = seated().won("Eve", by=PHONE)
    undo = tap(cmd.Undo, "undo", entry=party.last_id)
    report(party.play(), undo, tap(cmd.Result, "right", winners=("p6", "p8")))
    assert [verdict for _, verdict in items(party)] == ["new", "new"]
    assert then(settle(party, "undo", "right", dismiss_rest=True))[1] == 1


def test_undoing_other_partners_late_does_not_give_a_later_bunco_away():
    party = seated().won_together("Eve", "Fay", by=PHONE)
    undo = tap(cmd.Undo, "undo", entry=party.last_id)
    report(party.mark("Fay").play(), undo, tap(cmd.Result, "right", winners=("p5", "p7")))
    assert (settle(party).record("Fay").buncos, party.record("Gail").wins) == (1, 1)


def test_late_points_go_to_their_winners_whichever_side_those_now_have():
    party = seated().won_together("Fay", "Gail").play()
    report(party, tap(cmd.Result, "result", winners=("p6", "p7"), points=(21, 7)))
    assert (settle(party).record("Fay").points, party.record("Eve").points) == (21, 7)


def test_done_with_no_tally_behind_it_is_not_a_score_of_0():
    assert report(seated().won("Eve").play(), tap(cmd.Done, "done")).night.late == ()


def test_a_tally_for_pairs_that_did_not_play_together_is_shown_as_it_was_tapped():
    party = report(seated().won_together("Eve", "Fay").play(), plus(5))
    assert items(party) == [("+5 for Eve & Gail", "other_pairs")]
    party = report(seated().won("Eve").play(), plus(5), tap(cmd.Result, "result", winners=("p5", "p6")))
    assert items(party)[0] == ("+5 for Eve & Gail", "other_pairs")


def test_a_late_undo_can_be_counted_after_other_entries_at_a_table_that_is_still_rolling():
    party = seated().tally("Eve", 1)
    undo = tap(cmd.Undo, "undo", entry=party.last_id)
    assert settle(report(party.mark("Fay"), undo)).table(2).points == (0, 21)


def test_a_bunco_that_ended_the_round_does_not_say_who_its_rollers_partner_was():
    party = report(seated(bell="any").mark("Eve"), tap(cmd.Result, "result", winners=("p5", "p6")))
    assert items(party) == [("Win for Eve & Fay", "new")]


def test_a_ghosts_bunco_seems_entered_if_it_was_for_the_partner_that_the_report_gives_it():
    party = seated(7).mark("Eve").play()
    report(party, bunco(seat=3), tap(cmd.Result, "result", winners=("p5", "g1")))
    assert items(party)[0] == ("Bunco for Ghost", "entered")
