"""A client that drives one club through its API."""

from tests.support.party import TWELVE
from tests.support.server import Client

ON_THE_INTERNET = {"Host": "bunco.example.org", "X-Forwarded-For": "203.0.113.9"}


def found_club(server, members=TWELVE, **details):
    founded = server.http.post("/api/clubs", json={"name": "Dice Divas", "members": members, **details})
    return ClubClient(server, **founded.raise_for_status().json())


class ClubClient:
    def __init__(self, server, code, key):
        self.server, self.code, self.key = server, code, key

    def request(self, method, path="", root=None, headers=(), **options):
        headers = dict(headers) | ({"Authorization": f"Bearer {self.key}"} if self.key else {})
        return self.server.http.request(
            method, root or f"/api/clubs/{self.code}{path}", headers=headers, **options
        )

    def view(self, headers=()):
        return self.request("GET", headers=headers).raise_for_status().json()

    @property
    def meeting(self):
        """The id of the next one."""
        return self.view()["next"]["id"]

    @property
    def feed(self):
        """The path of her calendar, which is offered only on the internet."""
        return self.view(ON_THE_INTERNET)["feed"].partition(ON_THE_INTERNET["Host"])[2]

    def meetings(self):
        return [meeting["id"] for meeting in self.view()["calendar"]["ahead"]]

    def attempt(self, type, **fields):
        return self.request("POST", "/changes", json={"type": type, **fields})

    def change(self, type, **fields):
        answer = self.attempt(type, **fields)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def reply(self, member, coming, **fields):
        self.change("reply", meeting=self.meeting, member=member, coming=coming, **fields)

    def standings(self):
        players = self.request("GET", "/standings").raise_for_status().json()["players"]
        return {player.pop("name"): list(player.values()) for player in players}

    def link_for(self, *members):
        return self.request("POST", "/links", json={"members": members}).json()[0].split()[-1]

    def with_link(self, *members):
        return ClubClient(self.server, self.code, self.link_for(*members).partition("#key=")[2])

    def start(self, **body):
        """Starts the next meeting's night."""
        started = self.request("POST", f"/meetings/{self.meeting}/start", json=body).raise_for_status()
        return self.enter(started.json()["night"])

    def enter(self, night):
        """With this key as a browser's own."""
        device = {"Origin": self.server.url, "Cookie": f"bunco_device={self.key}"}
        self.server.http.post(
            f"/api/clubs/{self.code}/nights/{night}/enter", headers=device
        ).raise_for_status()
        return Client(self.server, night, self.key)

    def attempt_a_night(self, players):
        return self.request("POST", root="/api/nights", json={"club": self.code, "players": players})

    def play_a_night(self, players, finish=True):
        """One round, won by the first and third at each table."""
        night = Client(
            self.server, *self.attempt_a_night(players).raise_for_status().json().values()
        ).seated()
        night.play_round()
        if finish:
            night.send("finish", round=2)
        return night
