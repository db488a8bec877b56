"""Retakes the pictures in docs/images: python -m tests.screenshots"""

import tempfile
from contextlib import closing
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from tests.support.chromium import HOST_NAME, PHONE, launch
from tests.support.clubs import found_club
from tests.support.devices import Room, tap
from tests.support.pdfs import pages_of
from tests.support.score_card import mark, open_card
from tests.support.server import Server
from tests.support.site import build_site
from tests.support.static_host import StaticHost
from tests.support.tablet import IPAD, Tablet

IMAGES = Path(__file__).parents[1] / "docs" / "images"
GUESTS = ["Dot", "Rosa", "Mei", "Pat", "June", "Gloria", "Anita", "Bev", "Carol", "Joyce", "Lupe", "Marge"]


def save(page, name):
    page.wait_for_timeout(1000)
    page.screenshot(path=IMAGES / f"{name}.png")


def living_room(room):
    start = room.device(PHONE, "/")
    start.get_by_label("Who’s playing?").fill(", ".join(GUESTS))
    save(start, "start")

    night = room.server.open(GUESTS).seated()
    for round in range(1, 10):
        if round % 4 == 1:
            night.send("mark", round=round, table=1, seat=2, mark="bunco")
        night.play_round(winner=round % 3 // 2)
    for table, points in enumerate([(17, 12), (8, 23), (14, 9)], start=1):
        for team in (0, 1):
            night.send("tally", round=10, table=table, team=team, points=points[team])
    save(room.tv(night), "tv")
    save(room.host(night), "host")
    phone = room.phone(night, "Mei")
    save(phone, "player")
    tap(phone, "Keep score for this table")
    save(phone, "pad")


def video_call(room):
    night = room.server.open(
        GUESTS[:2], play="virtual", computer_players=10, pace_ms=0, idle_seconds=0
    ).seated()
    night.send("start", round=1)
    while (table := night.view()["tables"][0])["rolling"]["rolls"] < 12 or table["turn"] != 0:
        night.attempt("roll", round=1, table=1)
    save(room.phone(night, "Dot"), "virtual")


def monthly_club(room):
    club = found_club(room.server, GUESTS)
    for number in range(1, 12):
        club.reply(f"m{number}", number != 5)
    save(
        room.device(PHONE | {"timezone_id": "UTC"}, club.link_for("m3").replace("127.0.0.1", HOST_NAME)),
        "club",
    )


def score_card(room):
    page = open_card(room, PHONE)
    mark(page, "Won", "Mini", "Lost", "Bunco!", "Won", "Won", "Lost", "Won", "Lost", "Bunco!", "Won")
    save(page, "card")


def one_device(playwright, folder):
    with (
        StaticHost(build_site(folder / "site")) as host,
        closing(Tablet(playwright, folder / "profile", host, **PHONE, user_agent=IPAD)) as tablet,
    ):
        tab = tablet.open_and_keep()
        tab.get_by_label("Who’s playing?").fill(", ".join(GUESTS))
        save(tab.page, "one-device-start")
        tab.start_night(GUESTS)
        save(tab.page, "one-device-round")


def paper_kit(server):
    night = server.open(GUESTS).seated()
    pages = pages_of(night.request("POST", "/kit").content)
    pictures = [
        ImageOps.expand(pages[n].render(scale=0.8, grayscale=True).to_pil(), 4, "gray") for n in (1, 8, 0)
    ]
    strip = Image.new("L", (3 * pictures[0].width, pictures[0].height))
    for place, picture in enumerate(pictures):
        strip.paste(picture, (place * picture.width, 0))
    strip.save(IMAGES / "kit.png")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        room = Room(launch(playwright), server)
        living_room(room)
        video_call(room)
        monthly_club(room)
        score_card(room)
        paper_kit(server)
        one_device(playwright, Path(folder))
