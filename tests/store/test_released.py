"""Whatever a release has stored opens whole."""

import json
import sqlite3
from contextlib import closing
from typing import get_args

import pytest

from bunco.files.club_file import read_club_file
from bunco.files.night_file import check_whole, read_night_file, verdict
from bunco.files.rules_file import read_rules_file
from bunco.game.events import Event
from bunco.game.rules.presets import read_rules
from bunco.store.records import events_of
from tests.store.make_release_samples import RELEASED, RULES, money_of, what_matters
from tests.support.clubs import ClubClient
from tests.support.server import Client, Server

VERSIONS = sorted(RELEASED.iterdir())
each_version = pytest.mark.parametrize("folder", VERSIONS, ids=lambda folder: folder.name)


def night_files(folder):
    return {
        path.name.split(".")[0]: read_night_file(path.read_bytes()) for path in folder.glob("*.night.json")
    }


@each_version
def test_a_database_shows_the_same_nights_and_its_keys_still_work(folder, tmp_path):
    with closing(sqlite3.connect(tmp_path / "bunco.db")) as db:
        db.executescript((folder / "database.sql").read_text("utf-8"))
    with Server(tmp_path) as server:
        for stored in json.loads((folder / "expected.json").read_text()).values():
            night = Client(server, stored["code"], stored["key"])
            assert what_matters(night.view()) == stored["view"]
            night.send("edit_player", player="p1", name="Anne")
        stored = json.loads((folder / "club-expected.json").read_text())
        club = ClubClient(server, stored["code"], stored["key"])
        assert club.standings() == stored["standings"]
        if "money" in stored:  # samples have it from version 5
            assert money_of(club) == stored["money"]


@each_version
def test_an_action_that_is_sent_again_after_an_upgrade_gets_its_first_answer(folder, tmp_path):
    with closing(sqlite3.connect(tmp_path / "bunco.db")) as db:
        db.executescript((folder / "database.sql").read_text("utf-8"))
    stored = json.loads((folder / "expected.json").read_text())["with_every_mishap"]
    late = {"id": "tap", "type": "tally", "round": 1, "table": 2, "team": 0, "points": 5}
    with Server(tmp_path) as server:
        night = Client(server, stored["code"], stored["key"])
        assert night.send("bell", id="by mistake", round=1) == 5
        assert night.send("report_late", id="report", entries=[late]) < stored["view"]["seq"]
        assert night.attempt("report_late", id="report", entries=[late | {"points": 2}]).status_code == 409


@each_version
def test_a_club_file_opens(folder):
    with (folder / "club.json").open("rb") as file:
        contents = read_club_file(file)
    assert (contents.clubs[0].club.member("m1").contact.phone, len(contents.nights)) == ("555-0101", 1)


@each_version
def test_night_files_open_and_their_dice_still_check(folder):
    files = night_files(folder)
    for file in files.values():
        check_whole(file)
    assert verdict(files["virtual"])[0]


@each_version
def test_a_rules_file_means_the_same(folder):
    assert read_rules_file((folder / "rules.toml").read_bytes()) == read_rules(RULES)


def test_the_samples_hold_every_kind_of_event():
    logs = (file.log for folder in VERSIONS for file in night_files(folder).values())
    assert {type(event) for log in logs for event in events_of(log)} == set(get_args(Event))
