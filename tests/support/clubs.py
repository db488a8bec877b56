"""A client that drives one club through its API."""

from tests.support.party import TWELVE
from tests.support.server import Client


def found_club(server, members=TWELVE, **details):
    founded = server.http.post("/api/clubs", json={"name": "Dice Divas", "members": members, **details})
    return ClubClient(server, **founded.raise_for_status().json())


class ClubClient:
    def __init__(self, server, code, key):
        self.server, self.code, self.key = server, code, key

    def request(self, method, path="", root=None, **options):
        headers = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        return self.server.http.request(
            method, root or f"/api/clubs/{self.code}{path}", headers=headers, **options
        )

    def view(self):
        return self.request("GET").raise_for_status().json()

    @property
    def meeting(self):
        """The id of the next one."""
        return self.view()["next"]["id"]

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
