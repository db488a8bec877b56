import shutil
from contextlib import ExitStack
from itertools import count

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import find_chromium
from tests.support.programs import lacking
from tests.support.site import build_site
from tests.support.static_host import StaticHost
from tests.support.tablet import SLOW_MS, switched_on

expect.set_options(timeout=SLOW_MS)


@pytest.fixture(scope="session")
def site(request, tmp_path_factory):
    built = request.config.getoption("--site")
    return built.resolve() if built else build_site(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def lasting_host(site):
    """A browser keeps things by address, so a copy of a tablet needs the port that the original had."""
    with StaticHost(site) as serving:
        yield serving


@pytest.fixture
def host(lasting_host, site):
    yield lasting_host
    lasting_host.reset(site)


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as driver:
        if not find_chromium(driver):
            lacking("Chromium")
        yield driver


@pytest.fixture
def new_tablet(playwright, host, tmp_path):
    numbers = count()

    def switch_one_on(copy_of=None, **options):
        profile = tmp_path / f"profile-{next(numbers)}"
        if copy_of:
            shutil.copytree(copy_of.profile, profile, symlinks=True)
        return tablets.enter_context(switched_on(playwright, profile, host, **options))

    with ExitStack() as tablets:
        yield switch_one_on


@pytest.fixture
def tablet(new_tablet):
    return new_tablet()
