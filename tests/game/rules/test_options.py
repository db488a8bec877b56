"""Reading house options, and writing them out as “Our rules”."""

from dataclasses import asdict, replace

import pytest

from bunco.game import commands as cmd
from bunco.game.rules.house_rules import OPTIONS, Rules
from bunco.game.rules.presets import PRESETS, read_rules
from bunco.game.rules.prize_list import Prize
from bunco.game.rules.values import Champion, OneOf, Whole, YesNo
from bunco.refusals import Malformed
from bunco.words.our_rules import our_rules
from tests.support.party import seated


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_reads_the_same_by_name_and_written_out(name):
    assert read_rules({"preset": name}) == read_rules(asdict(PRESETS[name].rules)) == PRESETS[name].rules


def test_a_champion_weight_left_out_keeps_its_default():
    assert read_rules({"champion": {"minis": 2}}).champion == Champion(1, 5, 2)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rotaton": "none"}, "no option called “rotaton”. Did you mean “rotation”?"),
        ({"rotation": "winner_up"}, "Did you mean “winners_up”?"),
        ({"preset": "Party!"}, "Did you mean “party”?"),
        ({"sets": 13}, "sets must be from 1 to 12, not 13."),
        ({"sets": True}, "sets must be a whole number from 1 to 12, not true."),
        ({"wipeout": "yes"}, "wipeout must be true or false"),
        ({"targets": [1, 7]}, "Each number in targets must be from 1 to 6, not 7."),
        ({"traveler": [1, 2]}, "traveler must be a list of 3 numbers"),
        ({"champion": {"win": 1}}, "Did you mean “wins”?"),
        ({"prizes": [{"kind": "most_bunco"}]}, "Did you mean “most_buncos”?"),
        ({"prizes": [{"kind": "draw"}, {"kind": "champion"}]}, "move it to the end"),
        ({"prizes": [{"kind": "champion"}] * 2}, "“champion” twice"),
    ],
)
def test_a_slip_is_named_with_its_fix(options, message):
    with pytest.raises(Malformed) as refusal:
        read_rules(options)
    assert message in str(refusal.value)


def other_values(key, current):
    values = OPTIONS[key].values
    if isinstance(values, YesNo):
        return [not current]
    if isinstance(values, Whole):
        return [(current or 0) + 1]
    if isinstance(values, OneOf):
        return [answer for answer in values.answers if answer != current]
    return [{"targets": (6,), "champion": Champion(2), "prizes": (Prize("low_score"),), "notes": "Hi"}[key]]


@pytest.mark.parametrize("key", [key for key in OPTIONS if key != "round_to_cents"])
def test_our_rules_say_something_different_for_every_way_of_playing(key):
    rules = Rules(prizes=(Prize("champion"),), partners=key not in ("table_size", "table_winners"))
    ways = [rules] + [replace(rules, **{key: value}) for value in other_values(key, getattr(rules, key))]
    assert len({repr(our_rules(way)) for way in ways}) == len(ways)


def test_rules_changed_in_mid_round_start_with_the_next():
    party = seated().tally("Ann", 1).send(cmd.SetRules, rules={"goal": 5}).tally("Ann", 5)
    assert party.table().status == "playing"
    assert party.play().tally(party.at(1)[0], 5).table().status == "done"
