import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from bunco.game.apply import replay
from bunco.store import schema
from bunco.store.database import open_database
from bunco.store.errors import Conflict, StoreError
from bunco.store.store import Logged, Store
from tests.support.party import seated


@pytest.fixture(params=["SQLite", "PostgreSQL"])
def engine(request, tmp_path):
    on_postgres = request.param == "PostgreSQL"
    url = (
        request.getfixturevalue("postgres").new_database()
        if on_postgres
        else f"sqlite:///{tmp_path}/new/b.db"
    )
    engine = open_database(url)
    yield engine
    engine.dispose()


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
    party, store = seated(traveler=[1, 2, 3]).mark("Ann").play(3).finish(), Store(engine)
    store.open_night("BCDFGH", [Logged(1, "", "", 0, party.log)], [])
    assert replay(store.log("BCDFGH")[0].events) == party.night


def test_two_writers_cannot_both_take_the_next_place_in_the_log(engine):
    store = Store(engine)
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
