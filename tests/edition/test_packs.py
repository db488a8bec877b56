import asyncio
import sys
from contextlib import suppress
from importlib import import_module

import pytest

from bunco.browser.packs import PackJobs
from bunco.refusals import NotNow

PACK_OF_EACH_MODULE = {"sample_printer": "paper", "sample_font": "east-asian"}


class Network:
    def __init__(self, folder):
        self.folder, self.online, self.fetched = folder, True, []

    async def load(self, pack):
        self.fetched.append(pack)
        for module in (name for name, its in PACK_OF_EACH_MODULE.items() if its == pack and self.online):
            (self.folder / f"{module}.py").write_text(f"PACK = {pack!r}")
        return self.online


@pytest.fixture
def network(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    yield Network(tmp_path)
    for module in PACK_OF_EACH_MODULE:
        sys.modules.pop(module, None)


@pytest.fixture
def do(network):
    jobs = PackJobs(PACK_OF_EACH_MODULE, network.load)
    return lambda job: asyncio.run(jobs.do(job))


def print_the_kit():
    return import_module("sample_printer").PACK


def test_a_pack_is_fetched_once_when_a_job_first_imports_from_it(network, do):
    assert (do(lambda: 1), network.fetched) == (1, [])
    assert (do(print_the_kit), do(print_the_kit), network.fetched) == ("paper", "paper", ["paper"])


def test_a_library_that_can_do_without_another_fetches_nothing(network, do):
    def job():
        with suppress(ImportError):
            return print_the_kit()

    assert (do(job), network.fetched) == (None, [])


def test_a_pack_that_cannot_be_had_is_refused_and_tried_again_next_time(network, do):
    network.online = False
    with pytest.raises(NotNow, match="Go online"):
        do(print_the_kit)
    network.online = True
    assert do(print_the_kit) == "paper"
