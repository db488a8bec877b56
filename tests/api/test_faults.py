"""When the machine lets the night down, a tap is refused clearly and play resumes by itself."""

import re

import pytest
import sqlalchemy as sa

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
