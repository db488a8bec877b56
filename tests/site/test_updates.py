"""A new release arrives in the background, waits for the night to end, and opens what was stored."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from bunco.store.sql.versions import VERSIONS
from tests.store.make_browser_sample import RELEASED_IN_BROWSERS
from tests.store.make_release_samples import what_matters
from tests.support.devices import sees, tap, use_tool
from tests.support.indexed_db import write_stored
from tests.support.server import until
from tests.support.site import CHECKOUT, build_site

NEWS = "The next release"
MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", "{latest}"

def upgrade():
    op.add_column("nights", sa.Column("added", sa.Text))
"""


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    """It has other scripts, another title, and a change to the database that it cannot run without."""
    folder = tmp_path_factory.mktemp("next")
    package = shutil.copytree(CHECKOUT / "src/bunco", folder / "src/bunco")
    (package / "store/migrations/versions/next.py").write_text(MIGRATION.format(latest=VERSIONS[-1]))
    additions = {
        "store/sql/versions.py": 'VERSIONS += ("next",)',
        "store/sql/schema.py": 'nights.append_column(Column("added", Text, default="yes"))',
        "web/static/js/browser/shell.js": f'document.body.dataset.news = "{NEWS}";',
    }
    for name, line in additions.items():
        with (package / name).open("a") as file:
            print(line, file=file)
    return build_site(folder / "site", folder / "src")


def runs_the_next_release(tab):
    tab.ask("GET", "/healthz")
    return tab.page.evaluate("document.body.dataset.news") == NEWS


def wait_for_the_download(tab):
    until(lambda: tab.page.evaluate("async () => !!(await caches.match('next'))"), seconds=90)


def reopen(tablet, path="/"):
    tablet.close()
    tablet.switch_on()
    return tablet.open(path)


def test_an_update_waits_for_the_night_to_end_and_then_opens_it_with_no_connection(tablet, next_site):
    tab = tablet.open_and_keep()
    tab.start_night()
    tap(tab, "Bunco! Middle table", "Hope")
    sees(tab, "Hope has the fuzzy die")
    night = f"/{tab.code}/host"
    tablet.host.site = next_site
    tab = reopen(tablet, night)
    wait_for_the_download(tab)
    tab = reopen(tablet, night)
    assert not runs_the_next_release(tab)
    tap(tab, "Ann and Cat won", "Ida and Kay won")
    tab.get_by_role("button", name="Fay and Hope won").click()
    use_tool(tab, "Finish early", "Go to the prizes")
    tab.settle_the_prizes()
    view = tab.view()
    sees(tab, "the only one that has tonight’s scores")

    tablet.host.online = False
    tab = reopen(tablet, night)
    sees(tab, "The prizes")
    assert runs_the_next_release(tab)
    assert what_matters(tab.view()) == what_matters(view)
    use_tool(tab, "Start page")
    tab.start_night()
    tab.page.reload()
    sees(tab, "Round 1 of 24")


@pytest.mark.parametrize("answer", [False, b"half a file"], ids=["cut off", "wrong"])
def test_half_an_update_leaves_the_old_release_whole(tablet, next_site, answer):
    tablet.open_and_keep()
    spoiled = []

    def spoil(path):
        if "core" in path:
            spoiled.append(path)
            return answer
        return None

    tablet.host.site, tablet.host.instead = next_site, spoil
    tab = reopen(tablet)
    until(lambda: tab.page.wait_for_timeout(100) or spoiled, seconds=90)
    tab.page.wait_for_load_state("networkidle")
    tablet.host.online = False
    tab = reopen(tablet)
    assert not runs_the_next_release(tab)
    tab.start_night()
    assert tab.print_kit()


def test_an_update_waits_while_another_tab_is_open(tablet, next_site):
    first = tablet.open_and_keep()
    tablet.host.site = next_site
    first.page.reload()
    wait_for_the_download(first)
    second = tablet.open()
    assert not runs_the_next_release(second)
    first.page.close()
    second.page.reload()
    expect(second.page.locator("body")).to_have_attribute("data-news", NEWS)


@pytest.mark.parametrize("folder", sorted(RELEASED_IN_BROWSERS.iterdir()), ids=lambda folder: folder.name)
def test_what_each_release_stored_opens_whole(tablet, folder):
    sample = json.loads((folder / "indexed-db.json").read_text())
    write_stored(tablet, sample["indexed_db"])
    tab = tablet.open()
    expect(tab.get_by_label("Which rules?")).to_contain_text("Fridays")
    tab.follow("Go to Dice Divas")
    sees(tab, "Zoë")
    tab.page.go_back()
    tab.follow("12 players, round 2 of 24")
    sees(tab, "Round 2 of 24")
    assert what_matters(tab.view(sample["code"])) == sample["view"]
    tab.locator(".team").first.click()
    until(lambda: tab.view()["tables"][0]["status"] == "done")
