"""One person's browser, saving and opening files through the API."""

from io import BytesIO

from bunco.files.any_file import read_on
from bunco.files.scanning import Scan
from tests.support.chromium import HOST_NAME
from tests.support.clubs import ClubClient
from tests.support.party import TWELVE
from tests.support.server import Client, browser

FOUR = TWELVE[:4]


class Device:
    def __init__(self, server, *, own_machine=False):
        self.server = server
        self.http = browser(server, None if own_machine else HOST_NAME)
        self.http.timeout = 60
        self.key = self.http.headers["Cookie"].partition("=")[2]

    def start_night(self, players=FOUR, **settings):
        opened = self.http.post("/api/nights", json={"players": players, **settings}).raise_for_status()
        return self.night(opened.json()["code"]).seated()

    def found_club(self, name="Dice Divas"):
        founded = self.http.post("/api/clubs", json={"name": name, "members": FOUR}).raise_for_status()
        return self.club(founded.json()["code"])

    def night(self, code):
        return Client(self.server, code, self.key)

    def club(self, code):
        return ClubClient(self.server, code, self.key)

    def save_rules(self, name, **rules):
        self.http.post("/api/setup/saved-rules", json={"name": name, "rules": rules}).raise_for_status()

    def copy(self, **body):
        return self.http.post("/api/files/copy", json=body or None).raise_for_status().content

    def attempt(self, file, **choices):
        choice = [f"{club}:{choice}" for club, choice in choices.items()]
        return self.http.post("/api/files", content=file, params={"choice": choice})

    def open(self, file, **choices):
        answer = self.attempt(file, **choices)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def open_night(self, file):
        """What became of it, and the night."""
        [night] = self.open(file)["nights"]
        return night["outcome"], self.night(night["code"])

    def listing(self, page=1):
        return self.http.get("/api/files/nights", params={"page": page}).raise_for_status().json()

    def codes(self):
        return [night["code"] for night in self.listing()["nights"]]


def file_of(night_or_club):
    return night_or_club.request("GET", "/file").raise_for_status().content


def outcomes(answer, of="nights"):
    return [placed["outcome"] for placed in answer[of]]


def read_any_file(data):
    scan = Scan(BytesIO(data))
    while (contents := read_on(scan)) is None:
        pass
    return contents
