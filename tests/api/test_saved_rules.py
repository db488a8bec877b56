import json
import sqlite3
from contextlib import closing

import pytest

from bunco.service.auth.keys import hashed
from tests.store.make_release_samples import RELEASED
from tests.support.files import Device, read_any_file
from tests.support.server import Server, problem

EXTRAS = {"play": "typed", "settings": {"buy_in_cents": 500, "charity_percent": 10}}


def attempt(device, name, **fields):
    return device.http.post("/api/setup/saved-rules", json={"name": name, "rules": {}, **fields})


def saved(device):
    """Each set's name, goal, dice, buy-in and charity's part, in the order that they are offered."""
    choices = device.http.get("/api/setup/start").json()["form"]["saved"]
    return [
        (
            c["name"],
            c["rules"]["goal"],
            c["play"],
            c["settings"]["buy_in_cents"],
            c["settings"]["charity_percent"],
        )
        for c in choices
    ]


def names(device):
    return [name for name, *_ in saved(device)]


def test_saving_again_replaces_the_set_and_puts_it_first(db_url, tmp_path):
    with Server(tmp_path, db_url=db_url) as server:
        device = Device(server)
        device.save_rules("Our rules", goal=23)
        device.save_rules("Weekends")
        assert names(device) == ["Weekends", "Our rules"]
        attempt(device, " our  RULES", **EXTRAS).raise_for_status()
        assert saved(device) == [("our RULES", 21, "typed", 500, 10), ("Weekends", 21, "tally", 0, 0)]


def test_a_full_list_still_takes_a_name_that_it_has(server):
    device = Device(server)
    for number in range(20):
        device.save_rules(f"Rules {number}")
    assert attempt(device, "RULES 3").status_code == 200
    assert "Forget one first" in problem(attempt(device, "Rules 20"), 409)


@pytest.mark.parametrize("bad", [{"play": "loaded"}, {"settings": {"charity_percent": 101}}])
def test_bad_extras_leave_the_saved_set_as_it_was(server, bad):
    device = Device(server)
    attempt(device, "Ours", **EXTRAS)
    assert problem(attempt(device, "Ours", **bad), 422)
    assert saved(device) == [("Ours", 21, "typed", 500, 10)]


def test_a_copy_carries_the_extras_and_needs_version_2_only_for_them(server):
    tablet = Device(server)
    tablet.save_rules("A plain set", goal=23)
    tablet.save_rules("Ours")
    plain = tablet.copy()
    attempt(tablet, "Ours", **EXTRAS)
    assert [json.loads(copy)["version"] for copy in (plain, tablet.copy())] == [1, 2]

    laptop = Device(server)
    laptop.save_rules("Mine", goal=25)
    laptop.open(tablet.copy())
    laptop.open(plain)
    assert saved(laptop) == [("Mine", 25, "tally", 0, 0), *saved(tablet)]


@pytest.mark.parametrize(
    ("good", "bad"), [(b'"charity_percent":10', b'"charity_percent":999'), (b"typed", b"x")]
)
def test_a_copy_leaves_out_a_set_with_bad_extras(server, good, bad):
    device = Device(server)
    device.save_rules("Plain")
    attempt(device, "Ours", **EXTRAS)
    contents = read_any_file(device.copy().replace(good, bad))
    assert (list(contents.rules), len(contents.left_out)) == (["Plain"], 1)


def test_rules_saved_by_the_first_release_open_and_two_alike_in_name_both_survive(tmp_path):
    server = Server(tmp_path)
    with server:
        device = Device(server)
    for file in tmp_path.glob("bunco.db*"):
        file.unlink()
    with closing(sqlite3.connect(server.db)) as db, db:
        db.executescript((RELEASED / "1/database.sql").read_text("utf-8"))
        for name, goal in (("Ours", 23), ("ours", 25)):
            db.execute(
                "INSERT INTO saved_rules VALUES (?, ?, ?)", [hashed(device.key), name, f'{{"goal":{goal}}}']
            )
    with server:
        assert saved(device) == [("Ours", 23, "tally", 0, 0), ("ours", 25, "tally", 0, 0)]
        attempt(device, "ours", **EXTRAS)
        assert saved(device) == [("ours", 21, "typed", 500, 10), ("Ours", 23, "tally", 0, 0)]
