"""Pushes to screens, and carrying on after the server is killed."""

import json
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.server import Client, Server, problem, until

TAP = {"round": 1, "team": 0, "points": 1}


def heard(socket):
    return json.loads(socket.recv(timeout=15))


def test_a_screen_gets_the_view_on_connecting_and_after_each_change(server):
    night = server.open()
    with night.watch() as room:
        assert heard(room)["phase"] == "lobby"
        seq = night.send("seat")
        assert heard(room)["seq"] == seq


def test_a_table_hears_the_bell_but_not_another_tables_points(server):
    night = server.open().seated()
    night.send("start", round=1)
    with night.watch("table=2") as table:
        assert [table["number"] for table in heard(table)["tables"]] == [2]
        night.send("tally", table=3, **TAP)
        table.send("ping")
        assert "pong" in heard(table)
        night.send("mark", round=1, table=1, seat=0, mark="bunco")
        assert heard(table)["tables"][0]["status"] == "finishing"


def test_somebody_who_has_left_her_seat_hears_that_her_bunco_was_undone(server):
    night = server.open().seated()
    for _ in range(2):
        night.send("mark", round=1, table=2, seat=0, mark="bunco")
    night.send("give", round=1, player="p1")  # so that the fuzzy die does not move, which everybody hears of
    night.send("remove_player", player="p5")
    with night.watch("player=p5") as phone:
        assert heard(phone)["sheet"][0]["buncos"] == 2
        night.send("undo", round=1, table=2)
        assert heard(phone)["sheet"][0]["buncos"] == 1


def test_so_does_the_table_that_she_has_moved_to(server):
    night = server.open(rules={"traveler": "none"}).seated()
    night.send("mark", round=1, table=2, seat=0, mark="bunco")
    night.send("remove_player", player="p5")
    night.send("add_player", name="Eve", replaces="p9")
    with night.watch("table=3") as table:
        assert heard(table)["players"][0]["buncos"] == 1
        night.send("undo", round=1, table=2)
        assert heard(table)["players"][0]["buncos"] == 0


def test_another_sites_page_cannot_listen_in(server):
    with pytest.raises(InvalidStatus, match="403"):
        server.open().watch(origin="http://other.test")


def test_the_timer_survives_a_restart(own_server):
    night = own_server.open(rules={"round_seconds": 4}).seated()
    night.send("start", round=1)
    own_server.kill()
    own_server.start()
    until(lambda: {table["status"] for table in night.view()["tables"]} == {"finishing"})
    assert night.view()["deadline"] is None


def test_every_table_hears_who_has_the_fuzzy_die(server):
    night = server.open().seated()
    night.send("start", round=1)
    with night.watch("table=2") as table:
        heard(table)
        night.send("mark", round=1, table=3, seat=0, mark="bunco")
        assert heard(table)["traveler"] == "p9"


def test_a_server_that_was_beaten_to_the_log_catches_up_and_decides_again(own_server):
    night = own_server.open().seated()
    with Server(own_server.db.parent, log="second.log") as second:
        Client(second, night.code, night.key).send("tally", table=2, **TAP)
    night.send("tally", table=2, **TAP)
    assert night.view()["tables"][1]["points"] == [2, 0]


def test_one_damaged_night_does_not_take_the_start_page_with_it(own_server):
    night = own_server.open()
    own_server.kill()
    with closing(sqlite3.connect(own_server.db)) as db, db:
        db.execute("UPDATE log SET events = '[{}]'")
    own_server.start()
    assert "damaged" in problem(night.request("GET"), 503)
    assert own_server.http.get("/").status_code == 200
