from dataclasses import replace

import pytest

from bunco.files.rules_file import read_rules_file, write_rules_file
from bunco.game.rules.house_rules import OPTIONS, Rules
from bunco.game.rules.presets import PRESETS
from bunco.game.rules.prize_list import Prize
from bunco.refusals import Malformed

OURS = 'goal = 23\ntie = "high_die"\nwipeout = true\n'


@pytest.mark.parametrize("preset", PRESETS)
def test_rules_come_back_from_their_file_unchanged(preset):
    rules = replace(PRESETS[preset].rules, prizes=(Prize("champion", 3, 'Rosa’s "best" pie \\ #1'),))
    assert read_rules_file(write_rules_file(rules).encode()) == rules


def test_every_option_comes_back_from_a_file():
    rules = replace(
        PRESETS["solo"].rules,
        table_winners="half",
        first_roller="table",
        notes='Say "Bunco!" [loudly]... or \\ else.\n\'\'\'# not a comment"""\ngoal = 3',
        target_by_die=True,
        low_mini_points=0,
        grab_points=2,
        goal_rings=False,
        any_bunco_rings=True,
        bunco_wins=True,
        tie="table",
        move_every=3,
        ghost_keeps_partner=True,
        prize_tie="play_off",
        prizes=(
            Prize("each_win", cents=0),
            Prize("host_choice", label="Best hat", cents=250, from_players=8),
        ),
    )
    text = write_rules_file(rules)
    assert [key for key in OPTIONS if f"\n{key} = " not in text] == []
    assert read_rules_file(text.encode()) == rules


@pytest.mark.parametrize("filler", ["[", "{", ".", '"', "\\"])
def test_the_longest_notes_and_prize_list_are_not_taken_for_nesting(filler):
    kinds = ("most_wins", "most_buncos", "host_choice", "draw")
    prizes = [Prize(kind, label=filler * 60, place=n, cents=n) for kind in kinds for n in range(1, 11)]
    rules = Rules(notes=filler * 500, prizes=tuple(prizes))
    assert read_rules_file(write_rules_file(rules).encode()) == rules


@pytest.mark.parametrize("tie", ['"table"', "table", "“table”"])
def test_notes_typed_over_several_lines_keep_their_words(tie):
    data = f'tie = {tie}\r\nnotes = """\r\nDot’s “rule”: [no] peeking.\r\nwine = yes\r\n"""\r\n'.encode(
        "cp1252"
    )
    assert read_rules_file(data) == Rules(tie="table", notes="Dot’s “rule”: [no] peeking.\nwine = yes")


@pytest.mark.parametrize(
    "data",
    [
        OURS.encode("utf-8-sig"),
        OURS.encode("utf-16"),
        OURS.replace("\n", "\r").encode(),
        "goal = 23\r\ntie = “high_die”\r\nwipeout = True".encode("cp1252"),
        b"  goal=23\n\ntie = high_die  # one die each\nwipeout = yes\n",
    ],
    ids=["Notepad", "UTF-16", "old Mac", "Word", "by hand"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(data):
    assert read_rules_file(data) == Rules(goal=23, tie="high_die", wipeout=True)


@pytest.mark.parametrize(
    ("encoding", "label"),
    [("cp1252", "Renée’s crème brûlée"), ("cp1252", "€20 voucher"), ("utf-16-le", "Piñata")],
)
def test_a_prize_keeps_its_accents(encoding, label):
    rules = Rules(prizes=(Prize("champion", 3, label),))
    assert read_rules_file(write_rules_file(rules).encode(encoding)) == rules


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"gaol = 23", "Did you mean “goal”?"),
        (b"sets = 2\ngoal: 23", "Line 2, “goal: 23”, cannot be read"),
        (b"goal = 21\ngoal = 23\n", "Line 2, “goal = 23”, sets an option a second time"),
        (b"# nothing yet", "no rules in it"),
        (b"{\\rtf1 goal = 23}", "not a plain text file"),
        (b"\x89PNG\r\n\x1a\n", "not a plain text file"),
        (b"", "no rules in it"),
        (b"targets = " + b"[" * 5000, "nested far too deeply"),
        (b'notes = "#"\ntargets = ["#", ' + b"[" * 5000, "nested far too deeply"),
        ("targets = [“#”, ".encode() + b"[" * 5000, "nested far too deeply"),
        (b"a." * 5000 + b"a = 1", "nested far too deeply"),
        (b'notes = "' + b'\\"' * 30_000, "Line 1"),
        (b"table_size = 6", "For tables of 6, play each for herself."),
        (b"#" * 64_001, "64 KB at most"),
        (b"bell = 0x" + b"f" * 5000, "bell cannot be a number that large"),
    ],
    ids=range(15),
)
def test_a_bad_file_is_refused_with_its_cause(data, message):
    with pytest.raises(Malformed) as refusal:
        read_rules_file(data)
    assert message in str(refusal.value)


def test_notes_in_single_triple_quotes_are_not_mended():
    assert read_rules_file(b"preset = party\nnotes = '''\nrule = fair\n'''").notes == "rule = fair"


def test_numbers_and_yes_or_no_may_be_in_quotes():
    quoted = 'sets = "2"\nwipeout = "Yes"\npartners = "true"\nchampion = {wins = " 3"}\n'
    quoted += 'prizes = [{kind = "most_wins", share = "50", label = "2027"}]\nnotes = "no"'
    rules = read_rules_file(quoted.encode())
    assert (rules.sets, rules.wipeout, rules.partners, rules.champion.wins) == (2, True, True, 3)
    assert (rules.prizes[0].share, rules.prizes[0].label, rules.notes) == (50, "2027", "no")
