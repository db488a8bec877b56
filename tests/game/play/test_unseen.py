"""Two people report one thing. Eve's phone last showed `SEEN`, and she sits with Fay, Gail and Hope."""

import pytest

from bunco.game import commands as cmd
from bunco.game.context import Sender
from bunco.refusals import Late
from tests.support.party import HOST, MISS, seated, typed

SEEN = 2
EVE = {"by": Sender(player="p5"), "seen": SEEN}
OLD_HOST = {"by": HOST, "key": "the phone that died", "seen": SEEN}


def test_a_bunco_that_the_host_has_entered_by_voice_is_not_counted_again():
    party = seated().mark("Gail")
    with pytest.raises(Late, match="entered that for her"):
        party.mark("Gail", **EVE)
    assert party.mark("Gail", "mini", **EVE).mark("Eve", **EVE).record("Eve").buncos == 1


def test_a_second_bunco_counts_if_its_sender_saw_the_first_or_entered_it_herself():
    party = seated().mark("Gail", **EVE).mark("Gail", **EVE)
    assert party.mark("Gail", seen=party.seq).record("Gail").buncos == 3


def test_without_seen_both_count_as_they_always_have():
    assert seated().mark("Gail").mark("Gail", by=EVE["by"]).record("Gail").buncos == 2


def test_what_was_undone_or_entered_at_another_table_stands_in_nobodys_way():
    party = seated().mark("Gail").undo(2).won("Ida")
    assert party.mark("Gail", **EVE).record("Gail").buncos == 1


def test_points_from_two_people_add_up():
    assert seated().tally("Eve", 2).send(cmd.Tally, table=2, team=0, points=1, **EVE).table(2).points == (
        3,
        0,
    )


@pytest.mark.parametrize("rounds_later", [0, 1])
def test_a_result_from_a_phone_that_died_does_not_reverse_a_later_one(rounds_later):
    party = seated().won("Fay").play(rounds_later)
    with pytest.raises(Late, match="other winners"):
        party.send(cmd.Result, round=1, table=2, winner=0, **OLD_HOST)
    with pytest.raises(Late, match="other winners"):
        party.won_together("Fay", "Eve", round=1, table=2, **OLD_HOST)


def test_nor_one_that_the_points_gave():
    with pytest.raises(Late):
        seated().tally("Fay", 3).done(2).won("Eve", **OLD_HOST)
    with pytest.raises(Late):
        seated().mark("Bea").won("Ann", **OLD_HOST)


@pytest.mark.parametrize("sender", [EVE, OLD_HOST])
def test_the_same_winners_twice_are_one_result(sender):
    party = seated().won("Fay").won_together("Hope", "Fay", **sender)
    assert len(party.table(2).entries) == 1


def test_the_same_winners_may_bring_their_points():
    assert seated().won("Fay").won("Fay", points=(4, 9), **OLD_HOST).table(2).points == (4, 9)


def test_a_mark_waits_for_the_host_once_somebody_else_has_given_the_result():
    with pytest.raises(Late, match="who won"):
        seated().won("Fay").mark("Eve", **EVE)


def test_a_mark_does_not_go_without_its_points_for_want_of_seeing_the_tally():
    party = seated().tally("Fay", 5).won("Eve", **EVE)
    with pytest.raises(Late, match="entered points"):
        party.mark("Eve", **EVE)


def test_a_correction_does_not_wipe_out_a_bunco_that_came_in_while_it_was_open():
    party = seated().mark("Gail", **EVE)
    with pytest.raises(Late, match="a bunco"):
        party.won("Eve", marks=(), seen=SEEN)
    assert party.won("Eve", marks=(cmd.SeatMark(2, "bunco"),), seen=SEEN).record("Gail").buncos == 1


@pytest.mark.parametrize("dice", [(1, 2, 3), MISS])
def test_a_roll_that_two_people_type_counts_once(dice):
    party = typed().roll(dice, table=2)
    with pytest.raises(Late, match="a roll first"):
        party.send(cmd.Roll, table=2, dice=dice, **EVE)
    assert party.table(2).rolls == 1


def test_an_undo_does_not_take_back_what_its_sender_never_saw():
    with pytest.raises(Late):
        seated().mark("Eve", **EVE).tally("Fay", 5).undo(2, **EVE)


def test_a_mark_follows_the_person_that_its_sender_saw_in_the_seat():
    party = seated().send(cmd.Swap, players=("p5", "p6"))
    assert party.send(cmd.Mark, table=2, seat=0, mark="bunco", player="p5", **EVE).record("Eve").buncos == 1
    party.send(cmd.AddPlayer, name="Zoe", replaces="p7")
    with pytest.raises(Late, match="not at this table"):
        party.send(cmd.Mark, table=2, seat=2, mark="bunco", player="p7", **EVE)


def test_a_result_goes_by_the_chairs_that_its_sender_saw():
    party = seated().won_together("Fay", "Gail")
    with pytest.raises(Late, match="other winners"):
        party.send(cmd.Result, table=2, winner=party.table(2).winner, **OLD_HOST)
    party.won_together("Fay", "Gail", points=(21, 7), marks=(cmd.SeatMark(2, "bunco"),), **OLD_HOST)
    assert (party.record("Gail").buncos, party.record("Gail").points, party.record("Eve").points) == (
        1,
        21,
        7,
    )


def test_a_bunco_for_a_ghost_and_one_for_its_partner_may_be_one_roll():
    party = seated(7).send(cmd.Mark, table=2, seat=3, mark="bunco")
    with pytest.raises(Late, match="entered that for her"):
        party.mark("Fay", **EVE)
