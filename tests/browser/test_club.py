import tomllib
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support import club_season as season
from tests.support.any_day import AnyDayServer
from tests.support.chromium import HOST_NAME, LAPTOP, SMALL_PHONE
from tests.support.clubs import found_club
from tests.support.devices import Room, check_anyone_can_use, sees, tap, use_tool
from tests.support.forms import follow
from tests.support.server import free_port

pytestmark = pytest.mark.slow

CHICAGO = {"timezone_id": "America/Chicago"}


def on(month, day):
    return datetime(2027, month, day, 22, tzinfo=UTC)


@pytest.fixture
def internet(browser, tmp_path):
    """A room whose server has a public address, and a clock that the test sets."""
    port = free_port()
    server = AnyDayServer(tmp_path, on(2, 10), options=["--public-url", f"http://{HOST_NAME}:{port}"])
    server.port = port
    with server:
        room = Room(browser, server)
        yield room
        room.close()
    assert room.errors == []


def send_links(secretary):
    tap(secretary, "Send links to 5 people")
    links = {
        name: secretary.get_by_label(f"For {name}").input_value().split()[-1]
        for name in ("Ann", "Bea", "Cat")
    }
    secretary.get_by_role("button", name="Copy").first.click()
    tap(secretary, "Close")
    sees(secretary, "Send links to 4 people")
    return links


def test_a_monthly_club_on_a_server(internet):
    clock = internet.server
    secretary = internet.device(LAPTOP | CHICAGO, "/")
    season.found_the_club(secretary, "Every month")
    links = send_links(secretary)
    ann = internet.device(SMALL_PHONE | CHICAGO, links["Ann"])
    sees(ann, "At Ann’s: 1 High St")

    # Bea is in New York, and the Wi-Fi drops just as she opens her link.
    bea = internet.device(SMALL_PHONE | {"timezone_id": "America/New_York"}, "about:blank")
    bea.route("**/api/**", lambda route: route.abort())
    bea.goto(links["Bea"])
    sees(bea, "Bunco cannot be reached")
    bea.unroute("**/api/**")
    bea.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    sees(bea, "Monday, March 1 at 7 pm Chicago time")
    expect(bea.get_by_role("alert")).to_be_empty()
    expect(ann.get_by_text("Chicago time")).to_be_hidden()
    tap(bea, "No", "Name my alternate", "Zoe")
    sees(bea, "Zoe will play for you.")
    check_anyone_can_use(bea)
    secretary.reload()
    for name, progress in {"Ann": "Has opened her link", "Dot": "Link not sent yet"}.items():
        expect(secretary.get_by_role("listitem").filter(has_text=name)).to_contain_text(progress)

    # Ann sets her night up three days early, without the secretary.
    clock.go_to(on(2, 26))
    season.say_yes(ann, "Ann", "Cat", "Dot")
    sees(ann, "4 coming, tables full")
    check_anyone_can_use(ann)
    tap(ann, "Start the night", "Start it now")
    expect(ann.get_by_role("button", name="Draw for seats")).to_be_visible()
    cat = internet.device(SMALL_PHONE | CHICAGO, links["Cat"])
    sees(cat, "This night is set up.")
    clock.go_to(on(3, 1))
    use_tool(ann, "Seat in list order")
    cat.goto(links["Cat"])
    sees(cat, "Head table, with Zoe.")
    follow(cat, "Go to Dice Divas")
    sees(cat, "Tonight’s game")
    season.play_the_first_night(ann)

    clock.go_to(on(3, 20))
    clock.go_to(season.dot_leaves_and_the_next_meeting_moves(secretary, on(4, 5)))
    check_anyone_can_use(secretary)
    bea.reload()
    season.play_the_second_night(bea)
    clock.go_to(on(5, 3))
    cat.reload()
    season.play_the_third_night(cat)

    secretary.reload()
    season.ann_pays_what_she_owes(secretary)
    check_anyone_can_use(secretary)
    tap(secretary, "Season", "Money")
    secretary.get_by_role("button", name="Open or correct").last.click()
    sees(secretary, "Ann ($12) and Dot ($12)")
    secretary.go_back()
    sees(secretary, season.KITTY)

    ann.reload()
    season.check_the_books(ann)
    tap(ann, "Members")
    sees(ann, "555-0103")
    expect(ann.get_by_text("555-0104")).to_be_hidden()


def test_a_laptop_at_home_offers_no_links_and_takes_a_paper_night_and_a_correction(room):
    club = found_club(room.server, ["Ann", "Bea", "Cat", "Dot"], schedule={"every": "listed"})
    club.change("set_terms", rules=tomllib.loads(season.ONE_ROUND.decode()))
    night = club.play_a_night(["Ann", "Bea", "Cat", "Dot"], finish=False)
    night.send("edit_player", player="p4", name="Dottie")
    page = room.device(LAPTOP, f"/club/{club.code}#key={club.key}")
    tap(page, "No, it was somebody else", "Add dates")
    day = datetime.now(UTC).replace(year=datetime.now(UTC).year + 1, day=1)
    page.get_by_label("Date 1").fill(f"{day:%Y-%m-%d}")
    tap(page, "Add them", "OK", "Write a reminder")
    assert page.get_by_label("Paste this").input_value().endswith("can you come? Please let me know.")
    expect(page.get_by_role("button", name="Send links")).to_be_hidden()

    tap(page, "Close", "Calendar")
    with page.expect_download() as download:
        follow(page, "Save the dates as a calendar file")
    assert f"DTSTART:{day:%Y%m%d}T190000Z" in download.value.path().read_text("utf-8")

    tap(page, "Money", "Add a night played on paper", "Tick all the members")
    page.get_by_label("When was it?").fill(club.view()["today"])
    tap(page, "Type in the sheets")
    page.get_by_label("Whose sheet?").click()
    page.keyboard.type("ann\n0\n1\n0\nbea\n1\n0\n1\ncat\n0\n1\n0\ndot\n1\n0\n0\n")
    tap(page, "On to the prizes")
    sees(page, "See the prizes")
    follow(page, "Go to Dice Divas")
    tap(page, "Season")
    expect(page.locator(".standings tbody tr")).to_have_text(
        ["Bea2111", "Ann2110", "Cat2110", "Dot1100", "Dottie1010"]
    )
    assert club.view()["next"]["starts"].startswith(f"{day:%Y-%m-%d}")


def test_saved_rules_are_offered_in_a_club(room):
    page = room.device(LAPTOP, "/club")
    page.get_by_label("What is the club called?").fill("Dice Divas")
    page.get_by_label("Who are its members?").fill(season.MEMBERS)
    tap(page, "Start the club", "Settings", "House rules and buy-in")
    page.get_by_text("Save or load rules").click()
    page.get_by_label("A name for these rules").fill("Tuesdays")
    tap(page, "Save")
    sees(page, "Saved.")
    for _ in ("again", "after a reload"):
        tap(page, "Close", "House rules and buy-in")
        expect(page.get_by_label("Which rules?")).to_contain_text("Tuesdays")
        page.reload()
        tap(page, "House rules and buy-in")
