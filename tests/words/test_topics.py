from dataclasses import asdict, replace
from itertools import product

import pytest

from bunco.game.rules.house_rules import OPTIONS, Rules
from bunco.game.rules.options import Option
from bunco.game.rules.presets import PRESETS
from bunco.game.rules.settings import SETTINGS, Settings
from bunco.game.rules.values import OneOf, YesNo
from bunco.words.questions import questions_for
from bunco.words.topics import ASKED_ELSEWHERE, cautions, topics

KEYS = [*OPTIONS, *(key for key, setting in SETTINGS.items() if setting.chosen == "any_time")]


def sentences(rules):
    return {topic.name: topic.says(rules, Settings()) for topic in topics()}


def test_every_option_has_one_place():
    assert sorted([*ASKED_ELSEWHERE, *(key for topic in topics() for key in topic.keys)]) == sorted(KEYS)


@pytest.mark.parametrize("options", [OPTIONS, SETTINGS], ids=["rule", "setting"])
def test_a_new_option_turns_up_under_anything_else(monkeypatch, options):
    monkeypatch.setitem(options, "jokers", Option("jokers", YesNo(), "Jokers are wild", ""))
    assert [topic.title for topic in topics() if "jokers" in topic.keys] == ["Anything else"]
    [asked] = questions_for("jokers")
    assert (asked.question, asked.control) == ("Jokers are wild", "switch")


@pytest.mark.parametrize("key", KEYS)
def test_conditions_name_real_answers_and_never_ask_one_thing_twice(key):
    questions = questions_for(key)
    named = {}
    for condition in (each for asked in questions for group in asked.when for each in group):
        named.setdefault(condition.fact, {"something else"}).update(condition.among)
        if condition.fact not in ("play", "purpose", "prizes"):
            for value in condition.among:
                (OPTIONS | SETTINGS)[condition.fact].values.read(condition.fact, value)
    for values in product(*named.values()):
        facts = dict(zip(named, values, strict=True))
        applying = [
            asked
            for asked in questions
            if any(all((facts[c.fact] in c.among) == c.holds for c in group) for group in asked.when)
        ]
        assert len(applying) <= 1


def test_classic_in_a_sentence_a_topic():
    assert list(sentences(Rules()).values()) == [
        "Partners, four to a table.",
        "4 sets of 6 rounds, from ones to sixes; dessert after set 2.",
        "A bunco scores 21 and a mini 5.",
        "The Head table rings at 21 or on a bunco.",
        "Winners go up and losers go down.",
        "A bunco takes it.",
        "No secrets; no other customs.",
        "No buy-in and 6 prizes; a tie is rolled off.",
    ]


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"any_bunco_rings": True}, "The Head table rings at 21; a bunco rings anywhere."),
        ({"goal_rings": False}, "The Head table rings on a bunco."),
        ({"bell": "host"}, "The host rings the bell."),
        ({"bell": "host", "round_seconds": 150}, "A timer rings after 2:30."),
    ],
)
def test_how_a_round_ends(changes, says):
    assert sentences(Rules(**changes))["ending"] == says


def test_every_choice_and_every_tick_changes_a_sentence():
    solo = replace(Rules(), partners=False)
    for key, option in OPTIONS.items():
        start = solo if key == "table_winners" else Rules()
        answers = {True, False} if isinstance(option.values, YesNo) else set()
        if isinstance(option.values, OneOf):
            answers = set(option.values.answers)
        for answer in answers - {asdict(start)[key]} if answers else ():
            assert sentences(replace(start, **{key: answer})) != sentences(start), (key, answer)


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        ({"sets": 2}, "break_after_set"),
        ({"bell": "pod"}, "bell"),
        ({"goal_rings": False, "bunco_rings": False}, "goal_rings"),
        ({"wipeout": True, "targets": (1, 1)}, "wipeout"),
        ({"sets": 1, "move_every": 6}, "move_every"),
        ({"partners": False, "table_size": 3, "table_winners": "half"}, "table_winners"),
        ({"traveler_bonus_win": True, "prizes": ()}, "traveler_bonus_win"),
    ],
)
def test_an_option_that_others_defeat_gets_a_caution(changes, key):
    assert list(cautions(Rules(**changes), "tally")) == [key]


@pytest.mark.parametrize("preset", PRESETS)
def test_no_preset_gets_a_caution(preset):
    assert cautions(PRESETS[preset].rules, "virtual") == {}
