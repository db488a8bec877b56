"""A device that is full, a browser that refuses, and Safari's seven days."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.devices import check_anyone_can_use, scores, sees, tap
from tests.support.files import Device
from tests.support.server import until
from tests.support.tablet import IPAD, SLOW_MS, switched_on

PLUS_ONE = "+1 for Eve & Gail"


def set_quota(tablet, page, **size):
    """Chromium's own limit, so that the refusal is its real one. It lasts as long as the session returned."""
    session = tablet.context.new_cdp_session(page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": page.evaluate("location.origin"), **size})
    return session


def points_in(copy, server):
    device = Device(server)
    _, night = device.open_night(copy.read_bytes())
    return night.view()["tables"][1]["points"]


def copy_from(tab):
    return tab.saved(tab.page.get_by_role("button", name="Save a copy"))


def one_point_with_storage_refused(tablet):
    """It takes the whole browser, which has a setting for that."""
    tablet.close()
    preferences = tablet.profile / "Default" / "Preferences"
    preferences.write_text(json.dumps({"profile": {"default_content_setting_values": {"cookies": 2}}}))
    tablet.switch_on()
    tab = tablet.open()
    sees(tab.page, "This browser would not let Bunco read or store nights.")
    tap(tab.page, "Play without storing")
    tab.start_night()
    tab.open_pad()
    tap(tab, PLUS_ONE)
    scores(tab).to_have_text(["1", "0"])
    return tab


@pytest.fixture(scope="module")
def five_points(playwright, lasting_host, tmp_path_factory):
    """A tablet and its night's code. It is off, as Chromium remembers for a while that there was room."""
    with switched_on(playwright, tmp_path_factory.mktemp("five-points"), lasting_host) as tablet:
        tab = tablet.open_and_keep()
        tab.start_night()
        tab.open_pad()
        tap(tab, "+5 for Eve & Gail")
        scores(tab).to_have_text(["5", "0"])
    return tablet, tab.code


@pytest.fixture
def full_tablet(new_tablet, five_points):
    """A copy of that tablet with no room left, and a tab at its score pad."""
    original, code = five_points
    tablet = new_tablet(copy_of=original)
    tab = tablet.open("/nights")
    set_quota(tablet, tab.page, quotaSize=1)
    tab.page.goto(f"{tablet.host.url}#/{code}/table/2")
    return tablet, tab


def test_on_a_full_device_a_tap_waits_and_what_she_has_can_be_saved(full_tablet, server):
    tablet, tab = full_tablet
    tap(tab, PLUS_ONE)
    sees(tab.page, "This device is full.")
    sees(tab, "1 tap waiting to be stored.")
    scores(tab).to_have_text(["5+1 = 6", "0"])
    check_anyone_can_use(tab.page)
    assert points_in(copy_from(tab), server) == [5, 0]

    tap(tab.page, "Play on without storing")
    scores(tab).to_have_text(["6", "0"])
    sees(tab.page, "Nothing is being stored.")
    assert points_in(copy_from(tab), server) == [6, 0]

    set_quota(tablet, tab.page, quotaSize=10**9)
    tap(tab, PLUS_ONE)
    expect(tab.page.get_by_text("Nothing is being stored.")).to_be_hidden()
    tab.page.reload()
    scores(tab).to_have_text(["7", "0"])


def test_a_device_that_is_nearly_full_says_so_before_she_starts(tablet):
    set_quota(tablet, tablet.plain_page(), quotaSize=500_000)
    tab = tablet.open()
    sees(tab.page, "This device is nearly full")
    sees(tab, "This device has no room to keep Bunco")


def test_a_browser_that_refuses_to_store_says_so_first_and_can_still_play_and_save(new_tablet, server):
    tablet = new_tablet(whole=True)
    tab = one_point_with_storage_refused(tablet)
    sees(tab.page, "Nothing is being stored.")
    assert points_in(copy_from(tab), server) == [1, 0]
    sees(tab.page, "The copy holds 1 night.")
    a_second_tab_never_ends_the_one_that_has_the_only_copy(tablet, tab)


def a_second_tab_never_ends_the_one_that_has_the_only_copy(tablet, first):
    with first.frozen():
        second = tablet.open()
        tap(second.page, "Play without storing")
        second.start_night()
    tap(first, PLUS_ONE)
    scores(first).to_have_text(["2", "0"])
    tap(second, "Ann and Cat won")
    until(lambda: second.view()["tables"][0]["status"] == "done")
    assert first.view()["tables"][1]["points"] == [2, 0]


@pytest.mark.parametrize("window", [0, 1], ids=["in the first", "in the second"])
def test_unstored_scores_that_another_tab_has_gone_past_are_kept_apart_and_she_is_told(
    full_tablet, server, window
):
    tablet, first = full_tablet
    tap(first, PLUS_ONE)
    tap(first.page, "Play on without storing")
    scores(first).to_have_text(["6", "0"])
    set_quota(tablet, first.page, quotaSize=10**9)
    with first.frozen():
        second = tablet.open(f"/{first.code}/table/2")
        tap(second, "+2 for Fay & Hope")
        scores(second).to_have_text(["5", "2"])
    tap(first, PLUS_ONE)
    sees(first.page, "Another window has stored other scores.")
    assert points_in(copy_from(first), server) == [6, 0]
    tap((first, second)[window].page, "Catch up")
    scores(first).to_have_text(["6", "2"])


def test_the_card_opens_beside_unstored_scores_and_a_second_tab_says_when_they_are_gone(
    full_tablet,
):
    tablet, first = full_tablet
    tap(first, PLUS_ONE)
    tap(first.page, "Play on without storing")
    second = tablet.open(f"/{first.code}/table/2")
    scores(second).to_have_text(["6", "0"])
    first.page.goto(f"{tablet.host.url}#/")
    with tablet.context.expect_page():
        first.follow("Just my own card")
    sees(first.page, "Nothing is being stored.")

    first.page.close()
    second.page.bring_to_front()
    expect(second.page.get_by_text("they are gone from here")).to_be_visible(timeout=SLOW_MS)
    scores(second).to_have_text(["5", "0"])


def test_on_an_ipad_she_is_advised_to_install_it_and_may_play_anyway(new_tablet):
    tablet = new_tablet(user_agent=IPAD)
    tablet.context.add_init_script(
        "if (isSecureContext) navigator.storage.persist = async () => (top.askedToPersist = true)"
    )
    tab = tablet.open()
    sees(tab.page, "First, add Bunco to your Home Screen.")
    check_anyone_can_use(tab.page)
    tab.start_night()
    expect(tab.page.get_by_text("First, add Bunco")).to_be_hidden()
    until(lambda: tab.page.evaluate("window.askedToPersist"))


def test_chromium_finds_it_installable(new_tablet):
    tablet = new_tablet(whole=True)
    session = tablet.context.new_cdp_session(tablet.open_and_keep().page)
    assert session.send("Page.getAppManifest")["errors"] == []
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
