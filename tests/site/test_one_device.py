"""All that one device can do, each with the libraries that come later, and nothing that needs another."""

import re
import tomllib
from pathlib import Path

import openpyxl
from playwright.sync_api import expect

from tests.support.chromium import LAPTOP
from tests.support.devices import check_anyone_can_use, dialog, sees, tap, use_tool
from tests.support.files import Device
from tests.support.pdfs import text_of
from tests.support.server import until
from tests.support.tablet import OPEN_A_FILE, SLOW_MS, Tab

LISTS = Path(__file__).parents[1] / "files" / "lists"


def offline_tab(tablet):
    tab = tablet.open_and_keep()
    tablet.go_offline()
    return tab


def test_guest_lists_and_rules_files_read_as_they_do_on_a_server(tablet, server, tmp_path):
    tab = offline_tab(tablet)
    workbook = openpyxl.Workbook()
    for row in (["Name"], ["Zoë Ortiz"], ["Mei Lin"]):
        workbook.active.append(row)
    workbook.save(tmp_path / "list.xlsx")
    for path in (*sorted(LISTS.iterdir()), tmp_path / "list.xlsx"):
        on_a_server = (
            server.http.post("/api/setup/names", content=path.read_bytes()).raise_for_status().json()
        )
        assert tab.ask("POST", "/api/setup/names", path.read_bytes()) == on_a_server

    for fold in tab.locator("summary").all():
        fold.click()
    tab.get_by_label("How many sets?").fill("5")
    tab.get_by_label("A name for these rules").fill("Fridays")
    tap(tab, "Save")
    sees(tab, "Saved.")
    rules = tab.saved(tab.get_by_role("button", name="Download as a file"))
    assert tomllib.loads(rules.read_text("utf-8"))["sets"] == 5
    tab.get_by_label("Load a rules file").set_input_files(rules)
    sees(tab, "Loaded the rules")
    tab.get_by_label("Or upload a list").set_input_files(LISTS / "tickets.csv")
    sees(tab, "Guest 2 of Mei Lin")
    tab.page.reload()
    chosen = tab.get_by_label("Which rules?").locator(":checked")
    expect(chosen).to_have_text("My usual rules")  # and not Classic, which she would not get
    expect(chosen).to_have_text("Fridays", timeout=SLOW_MS)


def test_a_rules_file_fetches_the_pack_that_decodes_it(tablet, tmp_path):
    (tmp_path / "rules.toml").write_bytes("sets = 5\r\ntie = “high_die”".encode("cp1252"))
    tab = offline_tab(tablet)
    for fold in tab.locator("summary").all():
        fold.click()
    tab.get_by_label("Load a rules file").set_input_files(tmp_path / "rules.toml")
    sees(tab, "Loaded the rules")
    expect(tab.get_by_label("How many sets?")).to_have_value("5")


def test_restoring_a_copy_picks_her_saved_rules(tablet, server, tmp_path):
    elsewhere = Device(server)
    elsewhere.http.post(
        "/api/setup/saved-rules", json={"name": "Fridays", "rules": {"sets": 2}}
    ).raise_for_status()
    (tmp_path / "copy.json").write_bytes(elsewhere.copy())
    tab = tablet.open_and_keep()
    tab.pick_file(OPEN_A_FILE, tmp_path / "copy.json")
    expect(tab.get_by_label("Which rules?").locator(":checked")).to_have_text("Fridays")


def test_the_planner_and_the_odds_agree_with_a_server(tablet, server):
    tab = offline_tab(tablet)
    tab.get_by_text("How long will it take?").click()
    tab.get_by_label("Hours that you have").fill("3")
    sees(tab, "For three hours, play five.")
    tab.get_by_label("Which rules?").select_option("Snake Eyes")
    link = tab.get_by_role("link", name="The true odds")
    expect(link).to_have_attribute("href", re.compile("snake|wipeout"))
    path = link.get_attribute("href").removeprefix("#")
    tab.page.goto(f"{tablet.host.url}#{path}")
    sees(tab, "Wipeout")
    served = tablet.context.new_page()
    tablet.go_offline(False)
    served.goto(f"http://localhost:{server.port}{path}")
    assert tab.locator("main").inner_text() == served.locator("main").inner_text()


def test_try_a_night_plays_on_with_computer_players(tablet):
    tab = offline_tab(tablet)
    tap(tab, "Try a night")
    sees(tab, "is your partner")
    tap(tab, "Start round 1")
    sees(tab, "You want ones")
    check_anyone_can_use(tab.page)
    until(lambda: all(table["last_roll"] for table in tab.view()["tables"][1:]), seconds=60)
    sees(tablet.open(), "Practice: 12 players")


def test_the_tv_follows_in_a_second_window_and_nothing_invites_another_device(new_tablet):
    tablet = new_tablet(**LAPTOP)
    tab = offline_tab(tablet)
    tab.start_night()
    with tablet.context.expect_page() as opened:
        use_tool(tab, "Open the TV")
    tv = Tab(opened.value)
    sees(tv, "Find your seat")
    tap(tab, "Bunco! Middle table", "Hope")
    sees(tv, "Hope has the fuzzy die")
    use_tool(tab, "Guests’ phones")
    sees(dialog(tab), "run Bunco on a laptop")
    for screen in (tab, tv):
        expect(screen.locator("img[src*='qr'], .qr, input[value^='http']")).to_have_count(0)


def test_during_a_night_the_screen_is_kept_awake_and_she_can_always_get_back(tablet):
    tablet.context.add_init_script("""if (isSecureContext) {
      const request = navigator.wakeLock.request.bind(navigator.wakeLock);
      navigator.wakeLock.request = async (kind) => (top.lock = await request(kind));
    }""")
    tablet.context.grant_permissions(["screen-wake-lock"])
    tab = tablet.open()
    tab.start_night()
    until(lambda: tab.page.evaluate("window.lock?.released === false"))
    back_and_forward_move_between_her_pages(tab)
    no_page_is_a_dead_end_for_an_installed_app_with_no_back_button(tab)


def back_and_forward_move_between_her_pages(tab):
    use_tool(tab, "How to play")
    sees(tab, "pass the dice")
    tab.page.go_back()
    sees(tab, "Round 1 of 24")
    use_tool(tab, "Start page")
    tab.follow("12 players, round 1 of 24")
    tap(tab, "Ann and Cat won")
    until(lambda: tab.view()["tables"][0]["status"] == "done")


def no_page_is_a_dead_end_for_an_installed_app_with_no_back_button(tab):
    night = f"/{tab.code}"
    screens = ["", "/table/1", "/door", "/sheets", "/rules", "/how-to-play", "/tv", "/dice"]
    others = ["/club", "/club/ZZZZZZ", "/ZZZZZZ", "/nights", "/how-to-play", "/odds"]
    for path in [*(night + screen for screen in screens), *others]:
        for step in (f"{night}/host", path):
            with tab.page.expect_event("frameattached"):
                tab.page.evaluate("(path) => document.querySelector('iframe').edition.go(path)", step)
        expect(tab.locator(f"a[href='#/'], a[href='#{night}/host']").first, path).to_be_attached()


def test_without_the_east_asian_font_the_kit_still_prints(tablet):
    tab = offline_tab(tablet)
    tab.start_night(["林美", "Bea", "Cat", "Dot"])
    assert "Bea" in " ".join(map(text_of, tab.print_kit()))


def test_a_library_that_has_not_come_yet_says_so_and_comes_later(tablet):
    tablet.host.instead = lambda path: False if "paper" in path else None
    tab = tablet.open()
    tab.start_night()
    use_tool(tab, "Print", "Make the PDF")
    sees(tab, "not on this device yet. Go online, and try again.")
    tablet.host.instead = lambda path: None
    assert tab.saved(tab.get_by_role("button", name="Make the PDF")).read_bytes().startswith(b"%PDF")


def test_the_guests_card_loads_no_python_and_works_offline(tablet):
    page = tablet.context.new_page()
    page.goto(f"{tablet.host.url}card/")
    page.evaluate("navigator.serviceWorker.ready")
    assert [path for path in tablet.host.asked if path.startswith("python/")] == []
    tablet.go_offline()
    page.reload()
    tap(page, "Won")
    page.reload()
    sees(page, "Round 2")
