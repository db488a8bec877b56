from dataclasses import replace

import pytest

from bunco.game import commands as cmd
from bunco.game.events import TargetSet
from bunco.game.virtual.dice_check import check_dice
from bunco.refusals import Late, Malformed, NotNow
from tests.support.party import Party, seated, typed


def target(party):
    return party.night.round.terms.target


def test_each_round_waits_for_its_die_and_targets_give_only_the_length_of_a_set():
    party = seated(target_by_die=True, targets=[1, 1], sets=2)
    assert (target(party), party.night.rules.rounds) == (None, 4)
    assert target(party.send(cmd.SetTarget, target=5)) == 5
    assert target(party.play()) is None
    assert target(party.back()) == 5


def test_taps_do_not_wait_and_are_kept_when_the_number_is_put_right():
    party = seated(target_by_die=True).tally("Ann", 3).send(cmd.SetTarget, target=5)
    assert (target(party.send(cmd.SetTarget, target=6)), party.table().points) == (6, (3, 0))


def test_typed_rolls_wait_and_then_fix_the_number():
    party = typed(target_by_die=True)
    with pytest.raises(NotNow, match="no number yet") as refusal:
        party.roll((5, 5, 2))
    assert not isinstance(refusal.value, Late)
    assert party.send(cmd.SetTarget, target=5).roll((5, 5, 2)).table().points == (2, 0)
    party.send(cmd.SetTarget, target=5)
    with pytest.raises(NotNow, match="Undo them"):
        party.send(cmd.SetTarget, target=2)
    assert party.undo().send(cmd.SetTarget, target=2).roll((5, 5, 2)).table().points == (1, 0)


def test_the_number_outlasts_a_latecomer_and_a_change_of_rules():
    party = seated(target_by_die=True).send(cmd.SetTarget, target=5).send(cmd.AddPlayer, name="Zoe")
    assert target(party.send(cmd.SetRules, change_rules={"goal": 23})) == 5
    assert target(party.send(cmd.SetRules, rules={})) == 1
    assert target(party.send(cmd.SetRules, change_rules={"target_by_die": True})) is None


def test_it_is_refused_where_no_die_decides_and_when_it_is_no_face():
    with pytest.raises(NotNow, match="no die is rolled"):
        seated().send(cmd.SetTarget, target=5)
    with pytest.raises(Malformed, match="target"):
        seated(target_by_die=True).send(cmd.SetTarget, target=7)


def test_virtual_dice_roll_it_from_the_seed_and_going_back_gives_the_same_number():
    party = Party(0, "virtual", computers=4, target_by_die=True, sets=2).send(cmd.Seat)
    with pytest.raises(NotNow, match="the app rolls"):
        party.send(cmd.SetTarget, target=5)
    second = target(party.play())
    assert target(party.back().send(cmd.Next)) == second
    party.play(11).leave_it_to_the_app()
    assert len({round.terms.target for round in party.night.rounds}) > 3
    assert check_dice(party.log).wrong is None
    forged = [replace(e, target=e.target % 6 + 1) if isinstance(e, TargetSet) else e for e in party.log]
    assert check_dice(forged).wrong.startswith("the die for the number in round 1 is")


def test_a_roll_off_does_not_fix_the_number():
    party = seated(target_by_die=True, tie="high_die").done(1).send(cmd.RollOff, table=1, dice=(1, 2, 3, 4))
    assert target(party.send(cmd.SetTarget, target=5)) == 5
