"""Adds a sample of what the browser edition stores: python -m tests.store.make_browser_sample VERSION."""

import json
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.store.make_release_samples import what_matters
from tests.support.devices import sees, tap
from tests.support.indexed_db import read_stored
from tests.support.site import build_site
from tests.support.static_host import StaticHost
from tests.support.tablet import Tablet

RELEASED_IN_BROWSERS = Path(__file__).parent / "released_in_browsers"


def sample_from(tablet):
    tab = tablet.open()
    tab.ask("POST", "/api/clubs", {"name": "Dice Divas", "members": ["Ann", "Bea", "Zoë"]})
    tab.ask("POST", "/api/setup/saved-rules", {"name": "Fridays", "rules": {"sets": 3}})
    tab.start_night()
    tap(tab, "Bunco! Middle table", "Hope", "Ann and Cat won", "Ida and Kay won")
    tab.get_by_role("button", name="Fay and Hope won").click()
    tap(tab, "Next round")
    sees(tab, "Round 2 of 24")
    return {"code": tab.code, "view": what_matters(tab.view()), "indexed_db": read_stored(tablet)}


def main(version, scratch):
    path = RELEASED_IN_BROWSERS / version / "indexed-db.json"
    path.parent.mkdir(exist_ok=True)
    with (
        sync_playwright() as playwright,
        StaticHost(build_site(scratch / "site")) as host,
        closing(Tablet(playwright, scratch / "profile", host)) as tablet,
    ):
        sample = json.dumps(sample_from(tablet))
    with path.open("x") as file:  # never over an earlier one
        print(sample, file=file)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1], Path(folder))
