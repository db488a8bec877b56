import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from bunco.game.apply import replay
from bunco.store.errors import Conflict, StoreError
from bunco.store.records import Grant, Logged
from bunco.store.sql import schema
from bunco.store.sql.database import back_up_database, open_database
from bunco.store.sql.store import SqlStore
from bunco.store.sql.versions import VERSIONS, alembic_config
from tests.support.party import seated


@pytest.fixture
def engine(db_url):
    engine = open_database(db_url)
    yield engine
    engine.dispose()


def test_the_list_of_versions_names_every_migration_in_order():
    newest_first = ScriptDirectory.from_config(alembic_config()).walk_revisions()
    assert tuple(script.revision for script in newest_first)[::-1] == VERSIONS


def test_the_migrations_build_todays_schema(engine):
    with engine.connect() as db:
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []


def test_every_commit_reaches_the_disk(engine):
    with engine.connect() as db:
        if engine.dialect.name == "sqlite":
            assert db.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
            assert db.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        else:
            assert db.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"


def test_a_stored_log_replays_to_the_same_night(engine):
    party, store = seated(traveler=[1, 2, 3]).mark("Ann").play(3).finish(), SqlStore(engine)
    store.open_night("BCDFGH", [Logged(1, "", "", 0, party.log)], [])
    assert replay(store.log("BCDFGH")[0].events) == party.night


def test_two_writers_cannot_both_take_the_next_place_in_the_log(engine):
    store = SqlStore(engine)
    store.open_night("BCDFGH", [Logged(1, "", "", 0, [])], [])
    store.append([("BCDFGH", Logged(2, "first", "", 0, []))])
    with pytest.raises(Conflict):
        store.append([("BCDFGH", Logged(2, "second", "", 0, []))])


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("CREATE TABLE recipes (name)", "another program’s database"),
        (
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9999')",
            "newer Bunco",
        ),
        (None, "damaged or is not a database"),
    ],
)
def test_a_database_that_is_not_ours_to_open_is_left_untouched(tmp_path, script, message):
    path = tmp_path / "other.db"
    if script:
        with closing(sqlite3.connect(path)) as db:
            db.executescript(script)
    else:
        path.write_text("A shopping list. " * 100)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=message):
        open_database(f"sqlite:///{path}")
    assert path.read_bytes() == before


def damaged_in_the_middle(tmp_path):
    path = tmp_path / "bunco.db"
    with closing(SqlStore(open_database(f"sqlite:///{path}"))) as store:
        store.open_night("BCDFGH", [Logged(1, "", "", 0, seated().log)], [])
    with closing(sqlite3.connect(path)) as db:
        [[page]] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'log'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    return path


def test_a_damaged_page_is_found_at_the_start_and_left_untouched(tmp_path):
    path = damaged_in_the_middle(tmp_path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=r"is damaged.*Restore a backup"):
        open_database(f"sqlite:///{path}")
    assert path.read_bytes() == before


def test_in_a_database_too_large_to_check_damage_is_named_when_it_is_met(tmp_path, monkeypatch):
    path = damaged_in_the_middle(tmp_path)
    monkeypatch.setattr("bunco.store.sql.sqlite._MAX_BYTES_CHECKED_ON_OPEN", 0)
    with closing(SqlStore(open_database(f"sqlite:///{path}"))) as store:
        with pytest.raises(StoreError, match="The database is damaged"):
            store.log("BCDFGH")
        with pytest.raises(StoreError, match="The database is damaged"):
            store.append([("BCDFGH", Logged(2, "tap", "", 0, []))])


def test_a_name_can_be_given_out_only_while_it_is_free(engine):
    store = SqlStore(engine)
    store.open_night("BCDFGH", [Logged(1, "", "", 0, [])], [])

    def pick(key):
        with suppress(Conflict):
            store.change_grants("BCDFGH", [], [Grant(key, "player", "p1")], if_free="p1")

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(pick, "abcdefgh"))
    assert len(store.grants("BCDFGH")) == 1


def test_a_backup_only_reads_so_neither_a_lock_nor_another_version_stops_it(tmp_path):
    path, copy = tmp_path / "bunco.db", tmp_path / "copy.db"
    open_database(f"sqlite:///{path}").dispose()
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("UPDATE alembic_version SET version_num = 'other'")
        db.execute("BEGIN IMMEDIATE")
        back_up_database(f"sqlite:///{path}", copy)
    with closing(sqlite3.connect(copy)) as db:
        assert db.execute("SELECT version_num FROM alembic_version").fetchall() == [("other",)]


def test_an_empty_file_is_not_passed_off_as_a_backup(tmp_path):
    (tmp_path / "bunco.db").touch()
    with pytest.raises(StoreError, match="not a Bunco database"):
        back_up_database(f"sqlite:///{tmp_path}/bunco.db", tmp_path / "copy.db")
    assert not (tmp_path / "copy.db").exists()


def test_a_damaged_database_is_not_passed_off_as_a_backup(tmp_path):
    path, copy = damaged_in_the_middle(tmp_path), tmp_path / "copy.db"
    with pytest.raises(StoreError, match="is damaged"):
        back_up_database(f"sqlite:///{path}", copy)
    assert not copy.exists()
