"""When the machine lets the night down, a tap is refused clearly and play resumes by itself."""

import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from hashlib import sha256

import pytest
import sqlalchemy as sa

from bunco.store.sql.database import open_database
from tests.support.files import Device, read_any_file
from tests.support.programs import bunco, refusal
from tests.support.server import Client, Server, problem

TAP = {"id": "tap", "round": 1, "table": 2, "team": 0, "points": 1}


def points(night):
    return night.view()["tables"][1]["points"][0]


def test_a_locked_database(db_url, tmp_path):
    lock = "BEGIN IMMEDIATE" if db_url.startswith("sqlite") else "LOCK log IN EXCLUSIVE MODE"
    other_program = sa.create_engine(
        db_url.replace("postgresql:", "postgresql+psycopg:"), poolclass=sa.NullPool
    )
    with Server(tmp_path, db_url=db_url) as server:
        night = server.open().seated()
        with other_program.connect() as db:
            db.exec_driver_sql(lock)
            assert "Nothing is half done" in problem(night.attempt("tally", **TAP), 503)
            assert points(night) == 0
        night.send("tally", **TAP)
        assert points(night) == 1
        assert re.search(r"has failed: .*lock.*\n.*taking changes again", server.log.read_text("utf-8"))


def test_a_disk_that_takes_no_more(own_server):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit another process's files.")
    night = own_server.open().seated()
    _, most = resource.prlimit(own_server.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(own_server.pid, resource.RLIMIT_FSIZE, (1, most))
    assert "Nothing is half done" in problem(night.attempt("tally", **TAP), 503)
    resource.prlimit(own_server.pid, resource.RLIMIT_FSIZE, (most, most))
    night.send("tally", **TAP)
    own_server.kill()
    own_server.start()
    assert points(night) == 1


def test_a_damaged_database_too_large_to_check_at_the_start_is_left_untouched_too(own_server, tmp_path):
    night = own_server.open().seated()
    (tmp_path / "night.json").write_bytes(night.request("GET", "/file").content)
    own_server.stop()
    with closing(sqlite3.connect(own_server.db)) as db, db:
        db.execute("INSERT INTO saved_rules (owner, name, rules) VALUES ('her', 'big', zeroblob(21000000))")
        [[page]] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'clubs'")
    with own_server.db.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    before = sha256(own_server.db.read_bytes()).digest()
    own_server.start()
    assert "is damaged" in problem(night.attempt("tally", **TAP), 503)
    assert night.request("GET", "/file").is_success
    own_server.stop()
    assert "is damaged" in refusal("import", tmp_path / "night.json", "--db", own_server.db_url)
    assert sha256(own_server.db.read_bytes()).digest() == before


def test_an_import_by_another_process_loses_no_tap(server, own_server, tmp_path):
    theirs, night, taps = server.open().seated(), own_server.open().seated(), 0
    (tmp_path / "night.json").write_bytes(theirs.request("GET", "/file").content)
    with ThreadPoolExecutor(1) as elsewhere:
        importing = elsewhere.submit(bunco, "import", tmp_path / "night.json", "--db", own_server.db_url)
        while not importing.done() and taps < 1500:
            night.send("tally", **TAP | {"id": f"tap {taps}"})
            taps += 1
    assert (importing.result().returncode, points(night)) == (0, taps)
    assert Client(own_server, theirs.code).view() == theirs.with_key(None).view()


def test_a_database_from_a_newer_bunco_is_refused(db_url):
    engine = open_database(db_url)
    with engine.begin() as db:
        db.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    assert "newer Bunco" in refusal("serve", "--host", "127.0.0.1", "--port", 0, "--db", db_url)
    with engine.begin() as db:
        assert db.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() == "9999"
    engine.dispose()


def test_a_backup_made_during_play_is_restored(server, tmp_path):
    night, db = server.open().seated(), f"sqlite:///{server.db}"
    night.send("tally", **TAP)
    assert bunco("backup", "--db", db, "--out", tmp_path / "bunco.db").returncode == 0
    assert "File exists" in refusal("backup", "--db", db, "--out", tmp_path / "bunco.db")
    with Server(tmp_path) as restored:
        assert Client(restored, night.code, night.key).view() == night.view()


def test_a_mistyped_database_is_not_backed_up_as_an_empty_one(tmp_path):
    assert "no database at" in refusal(
        "backup", "--db", f"sqlite:///{tmp_path}/b.db", "--out", tmp_path / "c.db"
    )
    assert list(tmp_path.iterdir()) == []


def test_a_stored_night_with_an_unknown_option_is_refused_and_the_others_play_on(db_url, tmp_path):
    with Server(tmp_path, db_url=db_url) as server:
        newer = server.open(rules={"goal": 23}).seated()
        other = server.open().seated()
    engine = open_database(db_url)
    with engine.begin() as db:
        add_option = sa.text("UPDATE log SET events = replace(events, :known, :unknown)")
        db.execute(add_option, {"known": '"goal":23', "unknown": '"goal":23,"jokers":true'})
    engine.dispose()
    with Server(tmp_path, db_url=db_url, log="restarted.log") as server:
        answer = Client(server, newer.code, newer.key).attempt("tally", **TAP)
        assert "needs a newer Bunco: this one does not know “jokers”" in problem(answer, 503)
        assert answer.json()["code"] == "newer_version"
        Client(server, other.code, other.key).send("tally", **TAP)


def test_what_needs_a_newer_bunco_is_named_and_closes_no_page_but_its_own(own_server):
    device = Device(own_server)
    device.save_rules("Ours")
    device.save_rules("Wild", goal=23)
    night = device.start_night(rules={"goal": 23})
    newer_club = device.found_club("Wild Ones")
    club = device.found_club()
    clubs_night = device.http.post("/api/nights", json={"rules": {"goal": 23}, "club": club.code}).json()[
        "code"
    ]
    own_server.kill()
    with closing(sqlite3.connect(own_server.db)) as db, db:
        for table, column in (("log", "events"), ("saved_rules", "rules")):
            db.execute(f"""UPDATE {table} SET {column} = replace({column}, '"goal":23', '"jokers":1')""")
        db.execute(
            "UPDATE clubs SET document = json_set(document, '$.jokers', 1) WHERE code = ?", [newer_club.code]
        )
    own_server.start()

    for path in ("/", "/club", "/nights", f"/club/{club.code}"):
        assert device.http.get(path).status_code == 200, path
    assert '"Ours"' in device.http.get("/").text
    assert {why.partition(" needs a newer Bunco")[0] for why in device.listing()["unreadable"]} >= {
        "The set of rules “Wild”",
        f"Club {newer_club.code}",
        f"Night {night.code}",
    }
    assert f"Night {clubs_night} needs a newer Bunco" in problem(club.request("GET", "/standings"), 503)
    assert "another name" in problem(
        device.http.post("/api/setup/saved-rules", json={"name": "Wild", "rules": {}}), 409
    )
    assert read_any_file(device.copy()).left_out == [f"night {clubs_night} of the club “Dice Divas”"]
