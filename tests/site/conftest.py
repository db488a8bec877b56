from itertools import count

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import find_chromium
from tests.support.programs import lacking
from tests.support.site import build_site
from tests.support.static_host import StaticHost
from tests.support.tablet import SLOW_MS, Tablet

expect.set_options(timeout=SLOW_MS)

# Optimising Pyodide's machine code takes a third of a short test's processor time, and never repays it.
UNOPTIMISED = "--js-flags=--liftoff-only"


@pytest.fixture(scope="session")
def site(request, tmp_path_factory):
    built = request.config.getoption("--site")
    return built.resolve() if built else build_site(tmp_path_factory.mktemp("site"))


@pytest.fixture
def host(site):
    with StaticHost(site) as serving:
        yield serving


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as driver:
        if not find_chromium(driver):
            lacking("Chromium")
        yield driver


@pytest.fixture
def new_tablet(playwright, host, tmp_path):
    tablets, numbers = [], count()

    def switch_one_on(flags=(UNOPTIMISED,), whole=False, **options):
        profile = tmp_path / f"profile-{next(numbers)}"
        tablets.append(Tablet(playwright, profile, host, flags, whole, **options))
        return tablets[-1]

    yield switch_one_on
    for tablet in tablets:
        tablet.close()
    assert [error for tablet in tablets for error in tablet.errors] == []


@pytest.fixture
def tablet(new_tablet):
    return new_tablet()
