"""Moving the night on, and taking that back."""

import pytest

from bunco.game import commands as cmd
from bunco.game.audit import audited_steps
from bunco.refusals import NotNow
from tests.support.party import seated


def test_the_night_cannot_move_on_without_every_result():
    with pytest.raises(NotNow, match="2 tables have no winner"):
        seated().won("Ann").send(cmd.Next)


def test_four_sets_of_six_with_dessert_after_the_second():
    party, rounds = seated(), []
    while party.night.phase == "ready":
        rounds.append((party.night.round.terms.target, party.night.on_break))
        party.play()
    assert [target for target, _ in rounds] == [1, 2, 3, 4, 5, 6] * 4
    assert [number for number, (_, dessert) in enumerate(rounds, start=1) if dessert] == [13]


def test_next_pressed_by_mistake():
    party = seated().score_the_rest()
    scored = party.night.round
    assert party.send(cmd.Next).back().night.round == scored


def test_next_cannot_be_taken_back_over_a_score():
    with pytest.raises(NotNow, match="A score has been entered since"):
        seated().play().tally("Ann", 1).back()


def test_finish_pressed_by_mistake_brings_back_the_dropped_round():
    party = seated().play().mark("Lou")
    with pytest.raises(NotNow, match="still being played"):
        party.send(cmd.Finish)
    assert party.send(cmd.Finish, drop_round=True).record("Lou").buncos == 0
    assert (party.back().night.phase, party.record("Lou").buncos) == ("playing", 1)


def test_finish_can_still_be_taken_back_after_a_correction():
    party = seated().play().send(cmd.Finish).send(cmd.Result, table=1, winner=1).back()
    assert (party.night.round_number, party.record("Bea").wins) == (2, 1)


@pytest.mark.parametrize("started", [False, True])
def test_going_back_into_a_night_that_was_shortened_stops_at_its_last_round(started):
    party = seated().play()
    if started:
        party.send(cmd.Start).send(cmd.Ring)
    party.send(cmd.Finish, drop_round=True).send(cmd.SetRules, rules={"targets": [1], "sets": 1}).back()
    assert (party.night.round_number, party.night.rules.rounds, party.night.phase) == (1, 1, "scored")
    assert len(list(audited_steps(party.log))) == len(party.log) - 1


def test_but_not_if_that_would_lose_scores():
    party = seated().play().mark("Lou").send(cmd.Finish, drop_round=True)
    with pytest.raises(NotNow, match="Round 2 has scores"):
        party.send(cmd.SetRules, rules={"targets": [1], "sets": 1}).back()
    assert party.send(cmd.SetRules, rules={}).back().record("Lou").buncos == 1


def test_next_can_still_be_taken_back_after_a_correction():
    party = seated().play().send(cmd.Result, round=1, table=1, winner=1).back()
    assert (party.night.round_number, party.record("Bea").wins) == (1, 1)
