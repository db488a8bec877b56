"""Stores a club with a year's untidy history, as the first release kept it. It was run once:

python -m tests.store.make_monthly_club_sample CHECKOUT_OF_5b316c3
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import icalendar

from tests.support.any_day import AnyDayServer
from tests.support.clubs import found_club
from tests.support.party import TWELVE

SAMPLE = Path(__file__).parent / "released_monthly_club"
SAVED_ON = datetime(2027, 7, 20, 18, tzinfo=UTC)
MARCH = 2027 * 12 + 2
RULES = {"sets": 1, "targets": [1], "prizes": [{"kind": "most_wins"}], "prize_tie": "split"}


def events_in(feed):
    events = icalendar.Calendar.from_ical(feed).events
    return {event["uid"]: f"{event.start:%Y-%m-%d %H:%M} {event['location']}" for event in events}


def a_history(server):
    club = found_club(server, TWELVE[:6], zone="America/Chicago")

    def change(type, **fields):
        club.attempt(type, **fields).raise_for_status()

    def play(month, *edits):
        night = club.enter(club.request("POST", f"/meetings/{month}/start").json()["night"])
        for edit in edits:
            night.send("edit_player", **edit)
        night.seated().play_round()
        return night.code

    change("set_terms", rules=RULES, buy_in_cents=500, kitty_percent=20, charges_absent=True)
    change("set_contact", member="m1", contact={"phone": "555-0101", "address": "1 High St"})
    server.go_to(datetime(2027, 3, 1, 23, tzinfo=UTC))
    for member in ("m1", "m3", "m4"):
        change("reply", month=MARCH, member=member, coming=True)
    change("reply", month=MARCH, member="m2", coming=False, alternate="Zoe")
    march = play(MARCH, {"player": "p2", "paid": False}, {"player": "p3", "name": "Dott"})
    change("settle", night=march, person="m3", how="paid")
    change("settle", night=march, person="m5", how="let_off")
    change("move", month=MARCH + 1, skipped=True)
    change("move", month=MARCH + 2, to="2027-05-12T18:30:00")
    server.go_to(datetime(2027, 5, 12, 23, tzinfo=UTC))
    play(MARCH + 2)
    change("set_hosts", month=MARCH + 7, hosts=["m2"])
    change("edit_member", member="m2", kind="former")
    change("edit_member", member="m3", name="Catherine")
    change("note_in_kitty", id="dice", cents=-350, note="New dice")
    server.go_to(SAVED_ON)
    change("swap_hosts", months=[MARCH + 5, MARCH + 6])
    change("move", month=MARCH + 8, to="2027-12-01T19:00:00")
    change("move", month=MARCH + 9, skipped=True)
    change("reply", month=MARCH + 5, member="m4", coming=True)
    return club


def main(checkout):
    SAMPLE.mkdir()
    founded = datetime(2027, 2, 10, 18, tzinfo=UTC)
    with (
        tempfile.TemporaryDirectory() as folder,
        AnyDayServer(Path(folder), founded, checkout / "src") as server,
    ):
        club = a_history(server)
        member_key = club.with_link("m4").key
        view = club.view()
        feed = view["feed"].removeprefix(server.url)
        expected = {
            "code": club.code,
            "key": club.key,
            "member_key": member_key,
            "feed": feed,
            "events": events_in(server.http.get(feed).content),
            "calendar": [f"{meeting['when']} {meeting['where']}" for meeting in view["calendar"]],
            "coming": view["next"]["coming"],
            "standings": club.standings(),
            "kitty_cents": view["money"]["kitty_cents"],
            "owed_cents": view["money"]["owed_cents"],
        }
        (SAMPLE / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")
        (SAMPLE / "club.json").write_bytes(club.request("GET", "/file").content)
        with closing(sqlite3.connect(server.db)) as db:
            (SAMPLE / "database.sql").write_text("\n".join(db.iterdump()) + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
