"""Nights go between the browser edition and a server as files, from the pages."""

from tests.support.chromium import HOST_NAME
from tests.support.devices import THREE_TABLES, menu_item, pick_file, sees, table_card, tap, use_tool
from tests.support.server import Client
from tests.support.tablet import OPEN_A_FILE, SAVE_A_COPY

SAVE_THE_NIGHT = "Save this night as a file"


def play_a_round(screen, round):
    sees(screen, f"Round {round} of 24")
    for table in THREE_TABLES:
        table_card(screen, table).locator(".team").first.click()
    tap(screen, "Next round")
    sees(screen, f"Round {round + 1} of 24")


def records(view):
    return {
        player["name"]: (player["wins"], player["losses"], player["buncos"]) for player in view["players"]
    }


def test_nights_move_each_way(tablet, server):
    tab = tablet.open()
    a_night_begun_on_a_server_is_finished_in_the_browser(tablet, tab, server)
    use_tool(tab, "Start page")
    a_night_begun_in_the_browser_is_finished_on_a_server(tablet, tab, server)


def a_night_begun_in_the_browser_is_finished_on_a_server(tablet, tab, server):
    tab.start_night()
    tap(tab, "Bunco! Middle table", "Eve")
    play_a_round(tab, 1)
    file = tab.saved(menu_item(tab, SAVE_THE_NIGHT))

    laptop = tablet.context.new_page()
    laptop.goto(f"http://{HOST_NAME}:{server.port}/nights")
    pick_file(laptop, OPEN_A_FILE, file)
    laptop.get_by_role("link", name="Go to the night").click()
    sees(laptop, "Round 2 of 24")
    night = Client(server, laptop.url.split("/")[-2])
    assert records(night.view()) == records(tab.view())
    play_a_round(laptop, 2)
    use_tool(laptop, "Finish early", "Go to the prizes")
    sees(laptop, "The prizes")
    assert night.view()["prizes"][0]["winners"] == [night.player("Eve")["id"]]


def a_night_begun_on_a_server_is_finished_in_the_browser(tablet, tab, server):
    night = server.open(rules={"prize_tie": "split"}).seated()
    night.send("mark", round=1, table=2, seat=0, mark="bunco")
    night.play_round()
    laptop = tablet.context.new_page()
    laptop.goto(f"http://{HOST_NAME}:{server.port}/{night.code}/host#key={night.key}")
    with laptop.expect_download() as download:
        use_tool(laptop, SAVE_THE_NIGHT)
    laptop.close()

    tab.pick_file(OPEN_A_FILE, download.value.path())
    tab.follow("Go to the night")
    play_a_round(tab, 2)
    use_tool(tab, "Finish early", "Go to the prizes")
    sees(tab, "The prizes")
    night.play_round()
    assert records(tab.view()) == records(night.view())
    assert tab.view()["phase"] == "over"


def test_one_tap_saves_everything_and_one_restores_it_on_another_device(new_tablet):
    old, new = new_tablet(), new_tablet()
    card = old.context.new_page()
    card.goto(f"{old.host.url}card/")
    tap(card, "Won")
    tab = old.open()
    tab.start_night()
    play_a_round(tab, 1)
    before = records(tab.view())
    tab.ask("POST", "/api/clubs", {"name": "Dice Divas", "members": ["Ann", "Bea"]})
    use_tool(tab, "Start page")
    copy = tab.saved(tab.get_by_role("button", name=SAVE_A_COPY))

    tab = new.open()
    tab.pick_file(OPEN_A_FILE, copy)
    sees(tab, "was added")
    tab.page.reload()
    tab.follow("All your nights and files")
    sees(tab, "Dice Divas")
    tab.page.go_back()
    tab.follow("12 players, round 2 of 24")
    sees(tab, "Round 2 of 24")
    assert records(tab.view()) == before
    tab.page.goto(f"{new.host.url}card/")
    sees(tab.page, "Round 2")
