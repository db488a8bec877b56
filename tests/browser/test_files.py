from playwright.sync_api import expect

from tests.support.chromium import SMALL_PHONE
from tests.support.clubs import ClubClient
from tests.support.devices import check_anyone_can_use, dialog, pick_file, sees, tap
from tests.support.files import FOUR, Device, file_of

OPEN = "Open a file or restore a copy"


def test_she_restores_a_copy_saves_her_own_and_chooses_between_two_clubs(room, tmp_path):
    elsewhere, copy = Device(room.server), tmp_path / "copy.json"
    club = elsewhere.found_club()
    club.play_a_night(FOUR)
    for _ in range(10):
        elsewhere.start_night()
    copy.write_bytes(elsewhere.copy())

    page = room.device(SMALL_PHONE, "/nights")
    nights = page.get_by_role("region", name="Your nights").get_by_role("listitem")
    sees(page, "There are none here yet.")
    pick_file(page, OPEN, [])
    pick_file(page, OPEN, __file__)
    sees(page, "cut short, damaged or not Bunco’s")
    check_anyone_can_use(page)
    pick_file(page, OPEN, copy)
    sees(page, "11 nights were added.")
    expect(nights).to_have_count(10)
    tap(page, "Show earlier nights")
    expect(nights).to_have_count(11)
    check_anyone_can_use(page)
    pick_file(page, OPEN, copy)
    sees(page, "11 nights were already here.")

    with page.expect_download() as download:
        tap(page, "Save a copy of everything")
    sees(page, "The copy holds 11 nights and 1 club.")
    assert download.value.path().read_bytes().startswith(b'{"format":"bunco-copy"')

    club.change("add_members", people=[{"name": "Zoe"}])
    copy.write_bytes(elsewhere.copy())
    pick_file(page, OPEN, copy)
    sees(dialog(page), "In the file: 1 night, 5 members")
    check_anyone_can_use(page)
    tap(page, "Close")
    sees(page, "Nothing has been changed.")
    pick_file(page, OPEN, copy)
    tap(page, "Use the file’s")
    sees(page.get_by_role("region", name="Your clubs"), "1 night, 5 members")

    with page.expect_download() as download:
        nights.first.get_by_role("button", name="Save as a file").click()
    pick_file(page, OPEN, download.value.path())
    sees(page, "That night is already here")
    page.get_by_role("link", name="Go to the night").click()
    expect(page.get_by_role("navigation", name="Host’s tools")).to_be_visible()


def test_she_keeps_a_moved_clubs_links_and_a_large_file_goes_zipped(room, own_server, tmp_path):
    club, file = Device(own_server).found_club(), tmp_path / "club.json"
    ann = club.with_link("m1")
    file.write_bytes(file_of(club) + b" " * 1_000_000)
    page = room.device(SMALL_PHONE, "/nights")
    with page.expect_request("**/api/files") as sent:
        pick_file(page, OPEN, file)
    assert sent.value.headers["content-encoding"] == "gzip"
    sees(dialog(page), "only if Bunco has the same web address")
    check_anyone_can_use(page)
    page.route(
        "**/api/files/uploads/*", lambda route: route.continue_(url=route.request.url.replace("?", "x?"))
    )
    tap(page, "Keep the links")  # the server no longer knows the upload, so the page sends the file again
    sees(page, "links are kept")
    assert ClubClient(room.server, club.code, ann.key).view()


def test_two_versions_of_a_night_are_told_apart_on_the_start_page(room, tmp_path):
    night, file = Device(room.server).start_night(), tmp_path / "night.json"
    file.write_bytes(file_of(night))
    page = room.device(SMALL_PHONE, "/nights")
    pick_file(page, OPEN, file)
    page.get_by_role("link", name="Go to the night").click()
    tap(page, "Bunco! Head table", "Ann")
    sees(page, "Ann has the fuzzy die")
    code = page.url.split("/")[-2]
    page.goto("/")
    expect(page.get_by_role("link", name="4 players")).not_to_contain_text(code)

    night.send("mark", round=1, table=1, seat=1, mark="bunco")
    file.write_bytes(file_of(night))
    page.goto("/nights")
    pick_file(page, OPEN, file)
    sees(page, "Go to the night")
    page.goto("/")
    expect(page.get_by_role("link", name=", code ")).to_have_count(2)
    expect(page.get_by_role("link", name=f", code {code}")).to_have_attribute("href", f"/{code}/host")
