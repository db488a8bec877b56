"""Kills, reloads and a second tab."""

import json
import random
import threading
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.support.devices import scores, tap
from tests.support.server import until
from tests.support.tablet import SAVE_A_COPY, kill

KILLS = 5
PLUS_ONE = "+1 for Eve & Gail"
NOTHING_WAITING = "!Object.keys(localStorage).some((key) => key.startsWith('/api/nights/'))"

# Tapping from inside the page leaves hardly a moment with no tap on its way to storage.
KEEP_TAPPING = """async (label) => {
  const score = () => Number(document.querySelector(".half .score").textContent);
  for (;;) {
    const before = score();
    document.querySelector(`[aria-label='${label}']`).click();
    while (!(score() > before)) await new Promise((resolve) => setTimeout(resolve));
    await confirmed(score());
  }
}"""


def pad_of_a_new_night(tablet):
    tab = tablet.open_and_keep()
    tab.start_night()
    tab.open_pad()
    return tab


def tap_until_killed(tab, killer):
    """Gives the scores that were shown. The killer's clock starts at the first, however slow the machine."""
    shown = []

    def confirmed(score):
        shown.append(score)
        if len(shown) == 1:
            killer.start()

    tab.page.expose_function("confirmed", confirmed)
    with suppress(Error):
        tab.frame.evaluate(KEEP_TAPPING, PLUS_ONE)
    killer.join()
    return shown


def test_kills_lose_no_confirmed_tap_and_double_none(tablet, effort):
    """A tap is confirmed when the large score shows it. The one still on its way may count or not."""
    luck = random.Random(1)
    tab = pad_of_a_new_night(tablet)
    code, score = tab.code, 0
    for kills in range(KILLS * effort):
        shown = tap_until_killed(tab, threading.Timer(luck.uniform(0, 0.3), kill, [tablet.pid]))
        assert shown == list(range(score + 1, score + 1 + len(shown)))
        tablet.close()
        tablet.switch_on()
        tab = tablet.open(f"/{code}/table/2")
        expect(tab.locator(".pad")).to_be_visible()
        until(lambda tab=tab: tab.page.evaluate(NOTHING_WAITING))
        score = tab.view()["tables"][1]["points"][0]
        assert shown[-1] <= score <= shown[-1] + 1, f"after kill {kills + 1}"
        scores(tab).to_have_text([str(score), "0"])


def test_a_night_outlasts_a_reload_a_closed_tab_and_a_frozen_one(tablet):
    """Each step starts with one tab, which has just been loaded and runs Python itself."""
    tab = pad_of_a_new_night(tablet)
    a_reload_resumes_the_night_and_sends_a_waiting_tap_once(tab)
    tab = two_tabs_keep_one_night_whichever_is_closed(tablet, tab)
    a_frozen_tab_catches_up_and_overwrites_nothing(tablet, tab, second_closes=True)
    a_frozen_tab_catches_up_and_overwrites_nothing(tablet, tab, second_closes=False)


def a_reload_resumes_the_night_and_sends_a_waiting_tap_once(tab):
    tab.frame.evaluate(f"""() => {{
      for (let n = 0; n < 5; n++) document.querySelector("[aria-label='{PLUS_ONE}']").click();
      top.location.reload();
    }}""")
    tab.page.wait_for_event("load")
    scores(tab).to_have_text(["5", "0"])
    until(lambda: tab.page.evaluate(NOTHING_WAITING))
    assert tab.view()["tables"][1]["points"] == [5, 0]


def two_tabs_keep_one_night_whichever_is_closed(tablet, first):
    second = tablet.open(f"/{first.code}/table/2")
    for _ in range(5):
        tap(first, PLUS_ONE)
        tap(second, "+2 for Fay & Hope")
    for tab in (first, second):
        scores(tab).to_have_text(["10", "10"])
    first.page.close()
    tap(second, PLUS_ONE)
    scores(second).to_have_text(["11", "10"])
    second.page.reload()
    scores(second).to_have_text(["11", "10"])
    return second


def a_frozen_tab_catches_up_and_overwrites_nothing(tablet, first, second_closes):
    ours, theirs = first.view()["tables"][1]["points"]
    tap(first, PLUS_ONE)
    scores(first).to_have_text([str(ours + 1), str(theirs)])
    with first.frozen():
        second = tablet.open(f"/{first.code}/table/2")
        tap(second, "+5 for Eve & Gail")
        scores(second).to_have_text([str(ours + 6), str(theirs)])
        if second_closes:
            second.page.close()
    tap(first, "+2 for Fay & Hope")
    scores(first).to_have_text([str(ours + 6), str(theirs + 2)])
    first.page.reload()
    scores(first).to_have_text([str(ours + 6), str(theirs + 2)])


def test_a_tab_that_was_frozen_saves_a_copy_of_what_is_stored_now(tablet):
    first = tablet.open_and_keep()
    with first.frozen():
        second = tablet.open()
        second.start_night()
        second.page.close()
    copy = first.saved(first.get_by_role("button", name=SAVE_A_COPY))
    assert json.loads(copy.read_bytes())["note"] == "The copy holds 1 night."
