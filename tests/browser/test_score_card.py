"""A guest keeps her own card at somebody else's paper night."""

import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from shutil import copytree

import pytest
from playwright.sync_api import Error, expect

import bunco.web
from bunco.web.static_files import static_version
from tests.support.chromium import HOST_NAME, LAPTOP, SMALL_PHONE
from tests.support.devices import check_anyone_can_use, sees, tap
from tests.support.score_card import (
    has_totals,
    let_time_pass,
    mark,
    open_card,
    open_night,
    restore_cards,
    saved_cards,
)
from tests.support.server import until

pytestmark = pytest.mark.slow

HOUR, DAY = 3600, 24 * 3600
FIRST_RELEASE = Path(__file__).parents[1] / "store" / "released_in_browsers" / "1" / "cards.json"
WORKER_READY = "navigator.serviceWorker.ready.then(() => true)"


def store(page, texts):
    page.evaluate("(texts) => Object.assign(localStorage, texts) && null", texts)
    page.reload()


def stored(page):
    return page.evaluate("({ ...localStorage })")


def test_a_night_is_marked_with_no_questions_and_survives_a_reload(room):
    page = open_card(room)
    sees(page, "Rolling ones")
    assert stored(page) == {}
    mark(page, "Bunco!", "Bunco!", "Won", "Mini", "Lost", "Sat out", "Won", "Won", "Lost")
    page.reload()
    sees(page, "Set 2 · Round 7")
    has_totals(page, wins=3, losses=2, buncos=2, minis=1)


def test_the_card_grows_with_the_night_and_remembers_a_group_that_plays_two_to_six(room):
    page = open_card(room)
    mark(page, "Start sets at twos", *["Won"] * 30)
    sees(page, "Set 7 · Round 31")
    box = page.get_by_role("button", name="Set 7, twos").bounding_box()
    assert box["x"] + box["width"] <= SMALL_PHONE["viewport"]["width"]
    check_anyone_can_use(page)
    mark(page, "Finish this card")
    let_time_pass(page, 2)
    page.get_by_role("link", name="Start a new card").click()
    sees(page, "Rolling twos")
    has_totals(page)


def test_a_double_tap_counts_once_and_presses_nothing_that_appears_under_it(room):
    page = open_card(room)
    for name in ("Bunco!", "Won", "Fix last round"):
        page.get_by_role("button", name=name, exact=True).dblclick()
    expect(page.get_by_role("dialog", name="Set 1, ones")).to_be_visible()
    has_totals(page, wins=1, buncos=1)


def test_a_held_key_counts_once(room):
    page = open_card(room, LAPTOP)
    page.get_by_role("button", name="Won", exact=True).focus()
    for _ in range(3):
        page.keyboard.down("Enter")
    has_totals(page, wins=1)


def test_any_tap_can_be_undone_or_corrected(room):
    page = open_card(room)
    mark(page, "Won", "Mini", "Lost", "Undo", "Undo")
    sees(page, "Rolling twos")
    has_totals(page, wins=1)

    mark(page, "Fix last round", "Add a bunco", "Done", "Won", "Won", "Won")
    has_totals(page, wins=4, buncos=1)
    mark(page, "Set 1, twos: Won", "Lost", "Take away a mini", "Add a mini", "Done")
    has_totals(page, wins=3, losses=1, buncos=1, minis=1)
    sees(page, "Rolling fives")
    mark(page, "Set 3, fours: blank", "Won", "Done", "Undo", "Undo")
    sees(page, "Set 1 · Round 5")
    has_totals(page, wins=3, losses=1, buncos=1)


def test_a_latecomer_starts_at_any_box(room):
    page = open_card(room)
    mark(page, "Set 2, threes: blank", "Won", "Done")
    sees(page, "Set 2 · Round 10")
    has_totals(page, wins=1)


def test_a_night_runs_past_midnight_and_is_a_past_night_next_month(room):
    page = open_card(room)
    mark(page, "Won")
    let_time_pass(page, 5 * HOUR)
    mark(page, "Lost")
    has_totals(page, wins=1, losses=1)

    let_time_pass(page, 30 * DAY)
    page.reload()
    has_totals(page)
    mark(page, "Bunco!")
    open_night(page, "January 14, 2027 1 win, 1 loss")
    mark(page, "Set 1, twos: Lost", "Won", "Done")
    has_totals(page, wins=2)
    page.go_back()
    has_totals(page, buncos=1)


def test_a_past_night_is_removed_put_back_and_carried_on(room):
    page = open_card(room)
    mark(page, "Won", "Finish this card", "Remove this night")
    sees(page, "Removed January 14, 2027.")
    assert stored(page) == {}
    mark(page, "Put it back", "Carry on with this card", "Won")
    has_totals(page, wins=2)


def test_two_tabs_keep_each_others_taps(room):
    first = open_card(room)
    second = first.context.new_page()
    # A tab that was asleep hears nothing of the other's taps.
    second.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    second.goto("/card/")
    mark(first, "Bunco!", "Won")
    until(lambda: "won" in str(stored(second)))
    mark(second, "Lost")
    for page in (first, second):
        has_totals(page, wins=1, losses=1, buncos=1)


def test_a_correction_and_an_undo_keep_to_their_own_card_whatever_another_tab_does(room):
    first = open_card(room)
    second = first.context.new_page()
    second.goto("/card/")
    mark(first, "Won")
    sees(second, "Round 2")
    mark(second, "Won")
    expect(first.get_by_role("button", name="Undo")).to_be_disabled()

    mark(first, "Fix last round")
    mark(second, "Finish this card")
    sees(first, "Past nights")
    mark(first, "Add a bunco", "Done")
    has_totals(first)
    has_totals(second, wins=2, buncos=1)


def test_with_storage_refused_the_card_says_so_and_still_works(room):
    refuse = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('No'); } })"
    page = open_card(room, before=refuse)
    mark(page, "Won", "Bunco!", "Lost")
    has_totals(page, wins=1, losses=1, buncos=1)
    expect(page.get_by_role("alert")).to_contain_text("can’t save your card")
    check_anyone_can_use(page)


def test_taps_made_while_storage_was_full_are_saved_once_there_is_room(room):
    page = open_card(room)
    page.evaluate("""() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try { localStorage.setItem(size, "x".repeat(size)); } catch {}
      }
    }""")
    mark(page, "Won")
    sees(page, "can’t save your card")
    page.evaluate("localStorage.clear()")
    mark(page, "Won")
    expect(page.get_by_role("alert")).to_be_empty()
    page.reload()
    has_totals(page, wins=2)


def test_cards_stored_by_the_first_release_open(room):
    page = open_card(room)
    store(page, {key: json.dumps(card) for key, card in json.loads(FIRST_RELEASE.read_text()).items()})
    open_night(page, "3 wins, 2 losses, 3 buncos, 1 mini")
    for box in ("Set 1, threes: Sat out", "Set 1, fours: blank", "Set 2, twos: 1 bunco"):
        expect(page.get_by_role("button", name=box)).to_be_visible()
    page.go_back()
    open_night(page, "1 win, 1 loss, 2 minis")
    expect(page.get_by_role("button", name="Set 1, threes: Won, 2 minis")).to_be_visible()


def test_a_saved_copy_is_restored_once_and_a_damaged_one_changes_nothing(room):
    page = open_card(room)
    first, second = json.loads(FIRST_RELEASE.read_text()).values()
    assert restore_cards(page, [first]) == "1 score card was added."
    assert restore_cards(page, [first, second]) == "1 score card was added. 1 score card was already here."
    flaws = [
        {"version": 2},
        {"targets": []},
        {"rounds": [None]},
        {"id": 7},
        {"changedAt": "today"},
        {"earlier": 1},
    ]
    for damaged in [None, [None], *([{**first, "startedAt": 1}, second | flaw] for flaw in flaws)]:
        with pytest.raises(Error, match="damaged"):
            restore_cards(page, damaged)
    assert saved_cards(page) == [second, first]


def test_a_card_that_moves_between_two_devices_loses_no_score(room):
    phone, tablet = open_card(room), open_card(room)
    mark(phone, "Won", "Bunco!")
    early = saved_cards(phone)
    restore_cards(tablet, early)
    mark(phone, "Lost")
    let_time_pass(tablet, 10)
    tablet.reload()
    mark(tablet, "Finish this card", "Carry on with this card")
    assert restore_cards(tablet, saved_cards(phone)) == "1 score card was brought up to date."
    assert restore_cards(tablet, early) == "1 score card was already here."

    mark(tablet, "Won", "Won")
    let_time_pass(phone, 60)
    mark(phone, "Lost")
    assert "Both versions are kept" in restore_cards(tablet, saved_cards(phone))
    assert restore_cards(tablet, saved_cards(phone)) == "1 score card was already here."
    mark(phone, "Lost")
    assert restore_cards(tablet, saved_cards(phone)) == "1 score card was brought up to date."
    assert sum(card["openUntil"] > 0 for card in saved_cards(tablet)) == 1
    tablet.reload()
    has_totals(tablet, wins=3, losses=1, buncos=1)
    open_night(tablet, "1 win, 3 losses, 1 bunco")


def test_a_restored_card_does_not_displace_the_one_in_play(room):
    page, other = open_card(room), open_card(room)
    mark(page, "Lost")
    let_time_pass(other, 60)
    other.reload()
    mark(other, "Won")
    assert restore_cards(page, saved_cards(other)) == "1 score card was added."
    page.reload()
    has_totals(page, losses=1)


def test_a_restored_card_takes_the_place_of_a_blank_one(room):
    page, other = open_card(room), open_card(room)
    mark(other, "Won")
    let_time_pass(page, 60)
    mark(page, "Start sets at twos")
    restore_cards(page, saved_cards(other))
    page.reload()
    has_totals(page, wins=1)


def test_a_card_that_was_marked_alike_in_both_places_goes_on_as_one(room):
    page, other = open_card(room), open_card(room)
    mark(page, "Won")
    restore_cards(other, saved_cards(page))
    let_time_pass(other, 60)
    other.reload()
    for device in (page, other):
        mark(device, "Lost")
    assert restore_cards(page, saved_cards(other)) == "1 score card was already here."
    mark(other, "Won")
    assert restore_cards(page, saved_cards(other)) == "1 score card was brought up to date."
    page.reload()
    has_totals(page, wins=2, losses=1)


def test_a_correction_travels_in_a_copy_and_an_older_copy_does_not_reverse_it(room):
    page, other = open_card(room), open_card(room)
    mark(page, "Won", "Bunco!")
    mistaken = saved_cards(page)
    restore_cards(other, mistaken)
    mark(page, "Undo")
    assert restore_cards(other, saved_cards(page)) == "1 score card was brought up to date."
    for device in (page, other):
        assert restore_cards(device, mistaken) == "1 score card was already here."
        device.reload()
        has_totals(device, wins=1)
        assert len(saved_cards(device)) == 1


def test_a_correction_survives_a_copy_that_was_played_on_without_it(room):
    page, other = open_card(room), open_card(room)
    mark(page, "Bunco!", "Won")
    restore_cards(other, saved_cards(page))
    let_time_pass(other, 10)
    other.reload()
    mark(other, "Fix last round", "Take away a bunco", "Done")
    let_time_pass(page, 60)
    mark(page, "Lost")
    assert "Both versions are kept" in restore_cards(other, saved_cards(page))
    other.reload()
    has_totals(other, wins=1)
    open_night(other, "1 win, 1 loss, 1 bunco")


def test_a_stored_card_remembers_the_one_that_it_corrected(room):
    page = open_card(room)
    first, _ = json.loads(FIRST_RELEASE.read_text()).values()
    store(page, {"bunco.card." + first["id"]: FIRST_RELEASE.with_name("corrected-card.json").read_text()})
    assert restore_cards(page, [first]) == "1 score card was already here."
    open_night(page, "3 wins, 2 losses, 2 buncos, 1 mini")


def test_undo_takes_back_a_change_of_numbers_and_no_score(room):
    page = open_card(room)
    mark(page, "Won", "Lost", "Start sets at twos")
    sees(page, "Rolling fours")
    mark(page, "Undo")
    sees(page, "Rolling threes")
    has_totals(page, wins=1, losses=1)


def test_a_card_that_cannot_be_read_is_left_as_it_is(room):
    page = open_card(room)
    key, card = next(iter(json.loads(FIRST_RELEASE.read_text()).items()))
    unreadable = {key: '{"version": 1, "rou', "bunco.card.later": '{"version": 2, "id": "later"}'}
    store(page, unreadable)
    sees(page, "A saved card can’t be read")
    mark(page, "Won")
    for _ in range(2):
        restore_cards(page, [card])
    assert len(saved_cards(page)) == 2
    assert stored(page).items() > unreadable.items()


def test_only_safari_gets_advice_and_lasting_storage_is_asked_for_at_the_first_tap(room):
    counting = "window.asked = 0; navigator.storage.persist = async () => ++window.asked;"
    page = open_card(room, host="localhost", before=counting)
    expect(page.get_by_text("Safari")).to_have_count(0)
    assert page.evaluate("asked") == 0
    mark(page, "Won", "Won")
    assert page.evaluate("asked") == 1

    apple = "Object.defineProperty(navigator, 'userAgent', { value: 'iPhone' });"
    sees(open_card(room, before=apple), "Add to Home Screen")
    installed = open_card(room, before=apple + "navigator.standalone = true;")
    sees(installed, "Rolling ones")
    expect(installed.get_by_text("Safari")).to_have_count(0)


@pytest.mark.parametrize("size", [SMALL_PHONE, LAPTOP], ids=["phone", "laptop"])
@pytest.mark.parametrize("text_size", ["112.5%", "225%"], ids=["usual text", "double text"])
def test_anyone_can_use_it(room, size, text_size):
    page = open_card(room, size)
    page.evaluate("(size) => { document.documentElement.style.fontSize = size; }", text_size)
    for taps in (["Bunco!", "Won", "Mini", "Lost"], ["Fix last round"], ["Done", "Finish this card"]):
        mark(page, *taps)
        check_anyone_can_use(page)
    mark(page, "Remove this night")
    check_anyone_can_use(page)


def test_a_rounds_buttons_and_the_totals_fit_a_small_phone(room):
    page = open_card(room)
    mark(page, "Bunco!", "Bunco!", "Mini", "Won")
    assert page.evaluate("scrollY") == 0
    for part in (page.get_by_role("region", name="This round"), page.get_by_role("definition").last):
        expect(part).to_be_in_viewport(ratio=1)


def test_everything_it_loads_is_under_60_kb_and_is_kept_for_offline(room):
    page, responses = room.device(SMALL_PHONE, "about:blank", "localhost"), {}
    page.context.on("response", lambda response: responses.setdefault(response.url, response))
    page.goto("/card")
    page.evaluate(WORKER_READY)
    tap(page, "Bunco!", "Won", "Fix last round")
    kept = page.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      const size = async (request) => [request.url, (await (await cache.match(request)).blob()).size];
      return Object.fromEntries(await Promise.all((await cache.keys()).map(size)));
    }""")
    worker = page.evaluate("fetch('service-worker.js').then(async (script) => (await script.blob()).size)")
    loaded = {url for url, response in responses.items() if response.ok}
    assert loaded == {*kept, f"{page.url}service-worker.js"}
    assert sum(kept.values()) + worker < 60_000


@pytest.mark.parametrize("host", ["localhost", HOST_NAME], ids=["service worker", "plain HTTP"])
def test_it_opens_again_with_the_server_gone(own_room, host):
    page = open_card(own_room, host=host)
    mark(page, "Won")
    page.wait_for_load_state("networkidle")
    if host == "localhost":
        page.evaluate(WORKER_READY)
    own_room.server.kill()
    if host == "localhost":
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.reload()
    else:
        page.goto("about:blank")
        page.goto("/card/")
    mark(page, "Won")
    has_totals(page, wins=2)


def test_on_plain_http_each_visit_renews_the_cached_page(room):
    page = open_card(room)
    page.goto("about:blank")
    with page.expect_response(lambda response: response.request.resource_type == "fetch") as renewal:
        page.goto("/card/")
    assert (renewal.value.url, renewal.value.status) == (page.url, 200)
    assert renewal.value.request.all_headers()["cache-control"] == "no-cache"


class StaticSite:
    """The card saved into a sub-folder of a host that only serves files."""

    def __init__(self, server, root, port):
        self._server, self._folder = server, root / "games" / "bunco"
        self.card_url = f"http://localhost:{port}/games/bunco/card/"

    def publish(self, release):
        """Returns the folder of the release's static files."""
        (self._folder / "card").mkdir(parents=True, exist_ok=True)
        for path, name in (("", "index.html"), ("service-worker.js", "service-worker.js")):
            text = self._server.http.get(f"/card/{path}").text.replace(
                f"/static/{static_version()}", f"../static/{release}"
            )
            (self._folder / "card" / name).write_text(text, "utf-8")
        return copytree(Path(bunco.web.__file__).parent / "static", self._folder / "static" / release)


class _NeverUnchanged(SimpleHTTPRequestHandler):
    def send_head(self):
        del self.headers["If-Modified-Since"]  # two releases can be published within one second
        return super().send_head()


@pytest.fixture
def static_site(server, tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_NeverUnchanged, directory=tmp_path)) as host:
        threading.Thread(target=host.serve_forever).start()
        yield StaticSite(server, tmp_path, host.server_port)
        host.shutdown()


def update_worker(page):
    """The state that the new worker ends in."""
    return page.evaluate("""async () => {
      const { installing: worker } = await (await navigator.serviceWorker.ready).update();
      while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((changed) => { worker.onstatechange = changed; });
      }
      return worker.state;
    }""")


def test_in_a_sub_folder_an_update_is_all_or_nothing_and_leaves_other_caches_alone(room, static_site):
    static_site.publish("first")
    page = room.device(SMALL_PHONE, static_site.card_url)
    page.evaluate(WORKER_READY)
    others = ["the rest of the site", f"bunco-card {static_site.card_url}deeper/card/ 1"]
    page.evaluate("(names) => Promise.all(names.map((name) => caches.open(name)))", others)
    before = page.evaluate("caches.keys()")

    (static_site.publish("broken") / "js" / "card" / "pad.js").unlink()
    assert update_worker(page) == "redundant"
    assert page.evaluate("caches.keys()") == before

    static_site.publish("second")
    assert update_worker(page) == "activated"
    *left, newest = page.evaluate("caches.keys()")
    assert left == others
    assert newest.startswith(f"bunco-card {static_site.card_url} ../static/second ")
    page.context.set_offline(True)
    page.goto(f"{static_site.card_url}index.html?from=a-message")
    tap(page, "Won")
    has_totals(page, wins=1)
    assert "/static/second/" in page.content()
