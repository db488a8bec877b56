"""Changing some options, and changing the kind of dice."""

import json

import pytest

from bunco.files.night_file import check_whole, read_night_file, verdict, write_night_file
from bunco.game import commands as cmd
from bunco.game.audit import audited_steps
from bunco.game.events import RulesSet
from bunco.game.rules.house_rules import Rules
from bunco.game.rules.values import Champion
from bunco.game.virtual.automatic import automatic_actions
from bunco.refusals import Malformed, NotNow
from bunco.service.transfer.archive import opening_log
from tests.support.party import Party, seated

ONE_ROUND = {"targets": [1], "sets": 1, "prizes": []}


def file_of(party):
    return write_night_file("BCDFGH", opening_log(party.log))


def test_rules_resets_what_it_does_not_name_and_change_rules_does_not():
    assert Party(goal=23).send(cmd.SetRules, rules={"sets": 2}).night.rules == Rules(sets=2)
    assert Party(goal=23).send(cmd.SetRules, change_rules={"sets": 2}).night.rules == Rules(sets=2, goal=23)


def test_change_rules_keeps_the_champions_other_weights():
    party = Party(champion={"wins": 3}).send(cmd.SetRules, change_rules={"champion": {"minis": 2}})
    assert party.night.rules.champion == Champion(wins=3, buncos=5, minis=2)


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"change_rules": {}, "rules": {}}, "change_rules"),
        ({"change_rules": {"preset": "party"}}, "change_rules.preset"),
        ({"change_rules": {"gaol": 21}}, "change_rules.gaol"),
        ({"change_rules": {"goal": None}}, "change_rules.goal"),
        ({"change_rules": {"champion": 3}}, "change_rules.champion"),
        ({"change_rules": {"champion": {"wins": 101}}}, "change_rules.champion.wins"),
    ],
)
def test_a_bad_change_names_its_field(fields, named):
    with pytest.raises(Malformed) as refusal:
        Party().send(cmd.SetRules, **fields)
    assert refusal.value.field == named


def test_change_rules_cannot_end_the_night_before_this_round():
    with pytest.raises(NotNow, match="end after round 1"):
        seated().play().send(cmd.SetRules, change_rules={"targets": [1], "sets": 1})


def test_after_the_draw_only_the_same_dice_are_accepted():
    party = seated().send(cmd.SetRules, play="tally")
    assert json.loads(file_of(party))["version"] == 1
    with pytest.raises(NotNow, match="before the draw"):
        party.send(cmd.SetRules, play="typed")
    party.back().send(cmd.SetRules, play="typed").send(cmd.Seat).roll((1, 2, 3))
    assert party.table().points == (1, 0)
    assert json.loads(file_of(party))["version"] == 2


def test_a_night_that_changes_to_virtual_dice_can_be_verified():
    party = Party(4, idle_seconds=1, **ONE_ROUND).send(cmd.SetRules, play="virtual")
    assert party.night.secret
    passed, findings = verdict(read_night_file(file_of(party.send(cmd.Seat).play())))
    assert passed
    assert party.night.seeds[0].commitment in findings


def test_real_dice_leave_nothing_of_the_virtual_ones():
    party = Party(4, play="virtual", computers=3, **ONE_ROUND).send(cmd.Pause)
    secret = party.night.secret
    party.send(cmd.SetRules, play="typed")
    assert party.names(party.night.players) == ["Ann", "Bea", "Cat", "Dot"]
    party.send(cmd.Seat).roll((1, 2, 3))
    assert list(automatic_actions(party.night, watched=True)) == []
    file = file_of(party.play())
    assert secret.encode() not in file
    check_whole(read_night_file(file))
    with pytest.raises(NotNow, match="real dice"):
        verdict(read_night_file(file))


def test_going_back_to_virtual_dice_seals_a_new_seed():
    party = Party(4, play="virtual", idle_seconds=1, **ONE_ROUND)
    abandoned = party.night.secret
    party.send(cmd.SetRules, play="tally").send(cmd.SetRules, play="virtual").send(cmd.Seat).play()
    assert [seed.secret == abandoned for seed in party.night.seeds] == [False]
    assert verdict(read_night_file(file_of(party)))[0]


def test_a_seed_that_was_revealed_stays_so_that_the_file_still_opens():
    party = seated(4, play="virtual", **ONE_ROUND).send(cmd.Finish).back().back()
    party.send(cmd.SetRules, play="tally")
    assert [seed.revealed for seed in party.night.seeds] == [True]
    check_whole(read_night_file(file_of(party)))


def test_a_night_on_paper_cannot_change_to_virtual_dice():
    with pytest.raises(NotNow, match="on paper"):
        Party().send(cmd.UsePaper, first_round=1).send(cmd.SetRules, play="virtual")


@pytest.mark.parametrize(
    "party", [seated(), Party().send(cmd.UsePaper, first_round=1)], ids=["seated", "paper"]
)
def test_the_audit_refuses_a_change_of_dice_that_could_not_have_happened(party):
    forged = RulesSet(party.night.rules, party.night.settings, "virtual")
    with pytest.raises(Malformed, match="rules_set"):
        list(audited_steps([*party.log, forged]))
