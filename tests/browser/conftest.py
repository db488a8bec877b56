import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import find_chromium, launch
from tests.support.devices import Room
from tests.support.programs import lacking

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        if not find_chromium(playwright):
            lacking("Chromium")
        with launch(playwright) as chromium:
            yield chromium


@pytest.fixture
def room(browser, server):
    yield from _room(browser, server)


@pytest.fixture
def own_room(browser, own_server):
    yield from _room(browser, own_server)


def _room(browser, server):
    room = Room(browser, server)
    yield room
    room.close()
    assert room.errors == []
