"""A club that the first release stored shows the same, and its links and calendar go on working."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from tests.store.make_monthly_club_sample import SAMPLE, SAVED_ON, events_in
from tests.support.any_day import AnyDayServer
from tests.support.clubs import ClubClient
from tests.support.programs import bunco

RELEASED = json.loads((SAMPLE / "expected.json").read_text())


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("upgraded")
    with closing(sqlite3.connect(folder / "bunco.db")) as db:
        db.executescript((SAMPLE / "database.sql").read_text("utf-8"))
    with AnyDayServer(folder, SAVED_ON) as server:
        yield server


def check_is_as_released(club):
    view = club.view()
    ahead = view["calendar"]["ahead"][:12]
    lines = [" ".join(f"{meeting['when']} {meeting['where']}".split()) for meeting in ahead]
    assert [re.sub(r", \d{4},", "", line) for line in lines] == RELEASED["calendar"]
    assert (view["next"]["coming"], club.standings()) == (RELEASED["coming"], RELEASED["standings"])
    for figure in ("kitty_cents", "owed_cents"):
        assert view["money"][figure] == RELEASED[figure]
    assert view["members"][0]["contact"] == {"phone": "555-0101", "email": "", "address": "1 High St"}


def test_from_its_database_before_and_after_it_is_stored_in_the_new_form(upgraded):
    club = ClubClient(upgraded, RELEASED["code"], RELEASED["key"])
    dot = ClubClient(upgraded, RELEASED["code"], RELEASED["member_key"])
    for _ in ("as it was", "once changed"):
        check_is_as_released(club)
        assert events_in(upgraded.http.get(RELEASED["feed"]).content).items() >= RELEASED["events"].items()
        dot.reply("m4", True)
    with closing(sqlite3.connect(upgraded.db)) as db:
        [[document]] = db.execute("SELECT document FROM clubs WHERE code = ?", [club.code])
    assert '"planned_to"' in document


def test_from_its_file(upgraded):
    said = bunco("import-club", SAMPLE / "club.json", "--db", upgraded.db_url).stdout
    club = ClubClient(upgraded, *re.search(r"/club/(\w+)#key=(\S+)", said).groups())
    check_is_as_released(club)
    calendar = club.request("GET", "/calendar.ics").text.replace(club.code, RELEASED["code"])
    assert events_in(calendar).items() >= RELEASED["events"].items()
