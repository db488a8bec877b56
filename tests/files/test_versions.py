"""A file carries the oldest version that can hold it, and what a newer Bunco wrote is refused."""

import json
from datetime import date
from typing import get_type_hints

import pytest

from bunco.club.club import Club, Terms
from bunco.files import vocabulary
from bunco.files.club_file import club_writer
from bunco.files.copy_file import copy_writer
from bunco.files.night_file import encode_night, write_night_file
from bunco.files.released_words import RELEASED_WORDS
from bunco.files.rules_file import read_rules_file, write_rules_file
from bunco.files.vocabulary import LATEST_VERSION, answers_in
from bunco.game import commands as cmd
from bunco.game.rules.house_rules import OPTIONS, Rules
from bunco.game.rules.options import read_options
from bunco.game.rules.settings import SETTINGS, Settings
from bunco.refusals import Malformed, NeedsNewer
from bunco.service.transfer.archive import opening_log
from bunco.store.records import RuleSet, StoredClub
from bunco.store.sql.versions import VERSIONS
from tests.store.make_release_samples import RELEASED
from tests.support.files import read_any_file
from tests.support.party import seated
from tests.support.vocabulary import new_words, words_released, words_today

CODE = "BCDFGH"

RELEASED_RANGES = {
    "sets": (1, 12),
    "break_after_set": (0, 12),
    "goal": (1, 200),
    "bunco_points": (0, 200),
    "mini_points": (0, 200),
    "pair_points": (0, 200),
    "round_seconds": (0, 3600),
    "pod_tables": (0, 250),
    "champion": (0, 100),
    "round_to_cents": (1, 10_000),
    "buy_in_cents": (0, 1_000_000),
    "pace_ms": (0, 60_000),
    "idle_seconds": (0, 3600),
    "charity_percent": (0, 100),
}


def test_whatever_was_released_can_still_be_stored():
    assert words_released() - set(words_today()) == set()


def test_no_options_range_has_narrowed():
    for key, (low, high) in RELEASED_RANGES.items():
        values = (OPTIONS | SETTINGS)[key].values
        assert values.low <= low < high <= values.high, key


def test_the_largest_released_rules_are_still_read():
    prize = {"kind": "draw", "share": 10_000, "label": "x" * 60}
    assert read_options(OPTIONS, {"targets": [6] * 12, "traveler": [1, 1, 1], "prizes": [prize]})


@pytest.mark.parametrize("owner", [Rules, Settings])
def test_a_choice_can_store_just_the_answers_that_it_accepts(owner):
    """A file's version goes by the field's type, so an answer that was missing there would pass as old."""
    for key, hint in get_type_hints(owner).items():
        values = (OPTIONS | SETTINGS)[key].values
        assert answers_in(hint) == list(getattr(values, "answers", ())), key


def test_each_released_version_has_its_words_listed():
    assert len(RELEASED_WORDS) == len(list(RELEASED.iterdir()))


def test_anything_new_comes_with_a_newer_version_of_the_files_and_the_database():
    """See “A new version of the formats” in docs/developers/file-formats.md."""
    needed = len(RELEASED_WORDS) + bool(new_words())
    assert needed == LATEST_VERSION, new_words()
    assert len(VERSIONS) >= needed, (
        "Add a migration, even an empty one, so that older releases refuse the database."
    )


@pytest.fixture
def as_if_later(monkeypatch):
    """As if the option `wipeout`, the answer `tie = high_die` and the event `paused` came after version 1."""
    first = RELEASED_WORDS[0]
    rules = first["Rules"].replace(" wipeout ", " ").replace(" tie=high_die ", " ")
    monkeypatch.setattr(vocabulary, "RELEASED_WORDS", (first | {"Rules": rules, "Paused": ""},))
    vocabulary._stored_fields.cache_clear()
    yield
    vocabulary._stored_fields.cache_clear()


def night_file(party):
    return write_night_file(CODE, opening_log(party.log))


def copy_of(rules, *nights):
    writer = copy_writer([], rules, [])
    return b"".join([writer.start(), *map(writer.night, nights), writer.end()])


def version(file):
    return json.loads(file)["version"]


@pytest.mark.usefixtures("as_if_later")
class TestWithSomethingLater:
    def test_a_night_that_does_not_use_it_stays_at_version_1_and_does_not_name_it(self):
        file = night_file(seated())
        assert (version(file), b"wipeout" in file) == (1, False)
        assert CODE in read_any_file(file).nights

    def test_a_night_that_uses_it_has_the_next_version(self):
        assert version(night_file(seated(wipeout=True))) == 2
        assert version(night_file(seated(tie="high_die"))) == 2
        assert version(night_file(seated().send(cmd.SetRules, rules={"wipeout": True}))) == 2
        assert version(night_file(seated(play="virtual").send(cmd.Pause))) == 2

    def test_a_copy_has_the_version_of_the_newest_thing_in_it(self):
        later_night = encode_night(CODE, opening_log(seated(wipeout=True).log))
        assert version(copy_of({"Ours": RuleSet(Rules())})) == 1
        assert version(copy_of({"Ours": RuleSet(Rules(wipeout=True))})) == 2
        assert version(copy_of({}, later_night)) == 2

    def test_a_rules_file_names_it_only_if_it_is_used(self):
        assert "wipeout" not in write_rules_file(Rules())
        assert "wipeout = true" in write_rules_file(Rules(wipeout=True))


@pytest.mark.parametrize(
    ("known", "unknown", "named"),
    [
        (b'"goal":21', b'"goal":21,"jokers":true', "jokers"),
        (b'"hints":false', b'"hints":false,"raffle":1', "raffle"),
        (b'"tie":"lap"', b'"tie":"coin"', "coin"),
        (b'"type":"seated"', b'"type":"danced"', "danced"),
    ],
)
def test_a_night_file_with_anything_unknown_needs_a_newer_bunco(known, unknown, named):
    with pytest.raises(NeedsNewer, match=rf"needs a newer Bunco, .* does not know “{named}”"):
        read_any_file(night_file(seated()).replace(known, unknown))


def test_so_does_a_club_file():
    writer = club_writer(StoredClub(CODE, 1, Club("Dice Divas", Terms(), date(2027, 1, 4)), "f" * 32, []))
    file = writer.start() + writer.end()
    assert version(file) == 5
    with pytest.raises(NeedsNewer, match="club file needs a newer Bunco"):
        read_any_file(file.replace(b'"goal":21', b'"goal":21,"jokers":true'))


def test_a_copy_leaves_out_just_what_needs_a_newer_bunco_and_says_so():
    file = copy_of({"Ours": RuleSet(Rules()), "Wild": RuleSet(Rules(goal=23))})
    contents = read_any_file(file.replace(b'"goal":23', b'"goal":23,"jokers":true'))
    assert (list(contents.rules), contents.left_out) == (
        ["Ours"],
        ["the rules “Wild” (it needs a newer Bunco)"],
    )


def test_a_rules_file_with_an_unknown_option_may_be_a_slip_or_from_a_newer_bunco():
    with pytest.raises(Malformed, match=r"Did you mean “goal”\? If a newer Bunco saved this file, upgrade"):
        read_rules_file(b"gaol = 21")


@pytest.mark.parametrize(
    "line", [b'rotation = "spiral"', b'prizes = [{kind = "most_sixes"}]', b"champion = {grabs = 1}"]
)
def test_so_may_one_with_an_unknown_answer(line):
    with pytest.raises(Malformed, match="If a newer Bunco saved this file"):
        read_rules_file(line)
