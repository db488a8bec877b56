"""What a night's pages are told of its club."""

import json
import re

from tests.support.clubs import found_club
from tests.support.server import browser


def club_given(device, path):
    return json.loads(re.search(r'id="given">(.*?)</script>', device.get(path).text)[1]).get("club")


def test_only_a_device_with_a_key_of_the_club_learns_its_name_and_people(server):
    club = found_club(server, ["Ann", "Bea"])
    code = club.attempt_a_night(["Ann", "Bea"]).json()["code"]
    device = browser(server)
    assert club_given(device, f"/{server.open().code}/host") is None
    assert club_given(device, f"/{code}/host") == {}
    key = club.with_link("m2").key
    device.post(f"/api/clubs/{club.code}/device", headers={"Authorization": f"Bearer {key}"})
    for page in ("", "/table/1", "/sheets", "/door"):
        assert club_given(device, f"/{code}{page}") == {
            "name": "Dice Divas",
            "link": f"/club/{club.code}",
        }
    assert [her["member"] for her in club_given(device, f"/{code}/host")["people"]] == ["m1", "m2"]
    assert club_given(device, f"/{code}/tv") is None
