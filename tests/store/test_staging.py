"""An import's nights are written one by one, and shown all at once or never."""

import time
from contextlib import closing

import pytest

from bunco.service.transfer.archive import opening_log
from bunco.store.errors import Conflict
from bunco.store.records import Grant, Import, NewNight
from bunco.store.sql.database import open_database
from bunco.store.sql.store import SqlStore
from tests.support.party import seated

NIGHT = NewNight("BCDFGH", opening_log(seated().log), [Grant("hers", "host")])


@pytest.fixture
def store(db_url):
    with closing(SqlStore(open_database(db_url))) as opened:
        yield opened


def sightings(store):
    answers = [
        store.log(NIGHT.code),
        store.has_night(NIGHT.code),
        store.hosted_nights("hers"),
        store.hosted_nights(None),
        store.latest_nights(10),
        store.nights_opened_at(NIGHT.log[0].at),
    ]
    return set(map(bool, answers))


def test_a_night_is_hidden_until_its_batch_is_applied_and_then_is_safe(store):
    store.stage_night("killed", NIGHT)
    store.stage_night("again", NIGHT)
    assert sightings(store) == {False}
    with pytest.raises(Conflict):
        store.apply_import(Import("hers", "killed", staged_nights=1))
    store.apply_import(Import("hers", "again", staged_nights=1))
    with pytest.raises(Conflict):
        store.stage_night("a third", NIGHT)
    assert not store.discard_a_staged_night("again", or_before=time.time() + 1)
    assert sightings(store) == {True}


def test_an_import_discards_its_own_nights_and_old_ones_but_not_anothers(store):
    for batch, or_before in (("hers", 0), ("another", time.time() + 60)):
        store.stage_night("hers", NIGHT)
        assert not store.discard_a_staged_night("another", or_before=0)
        assert store.discard_a_staged_night(batch, or_before)
    store.open_night(NIGHT.code, NIGHT.log, NIGHT.grants)
