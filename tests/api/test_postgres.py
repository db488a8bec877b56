"""Two servers that share one PostgreSQL."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import pairwise

import pytest

from bunco.web.server.process import raise_file_limit
from tests.support.clubs import ClubClient, found_club
from tests.support.programs import bunco, refusal
from tests.support.server import Client, Server, problem, until

TAP = {"round": 1, "table": 2, "team": 0, "points": 1}


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    url = postgres.new_database()
    one, other = (Server(tmp_path_factory.mktemp("server"), db_url=url) for _ in range(2))
    with one, other:
        yield one, other


def through_both(pair, **settings):
    here = pair[0].open(**settings).seated()
    there = Client(pair[1], here.code, here.key)
    there.view()
    return here, there


def points(view):
    return view["tables"][1]["points"][0]


def wait_to_hear(screen, news):
    until(lambda: news(json.loads(screen.recv(timeout=15))))


def test_a_tap_on_one_server_reaches_screens_on_the_other(pair):
    here, there = through_both(pair)
    with there.watch() as screen:
        here.send("tally", **TAP)
        wait_to_hear(screen, lambda view: points(view) == 1)


def test_racing_taps_and_their_resends_through_both_all_count_once(pair):
    nights = through_both(pair)
    taps = [(night, f"tap {number}") for number in range(40) for night in nights]
    with ThreadPoolExecutor(8) as pool:
        seqs = list(pool.map(lambda tap: tap[0].send("tally", id=tap[1], **TAP), taps))
    assert seqs[0::2] == seqs[1::2]
    assert [points(night.view()) for night in nights] == [40, 40]


def test_keys_and_clubs_work_on_either(pair):
    here, there = through_both(pair)
    eve = there.with_key(here.as_player("Eve").key)
    eve.send("tally", **TAP)
    assert problem(there.with_key(None).request("POST", "/keys/player/p5"), 409)
    here.request("DELETE", "/keys/player/p5")
    until(lambda: eve.attempt("tally", **TAP).status_code == 401)

    club = found_club(pair[0])
    club.play_a_night(["Ann", "Bea"])
    assert ClubClient(pair[1], club.code, club.key).standings() == club.standings() != {}


def test_timers_and_computer_players_fire_once_and_go_on_when_their_server_dies(pair, tmp_path):
    rules = {"bell": "host", "round_seconds": 4, "tie": "high_die"}
    with Server(tmp_path, db_url=pair[0].db_url) as doomed:
        here, there = through_both(
            (doomed, pair[1]), players=[], play="virtual", computer_players=4, pace_ms=100, rules=rules
        )
        here.send("start", round=1)
        before = until(lambda: (rolls := there.view()["tables"][0]["rolling"]["rolls"]) > 3 and rolls)
    until(lambda: there.view()["phase"] == "scored", seconds=60)

    events = [event for row in there.request("GET", "/file").json()["log"] for event in row["events"]]
    times = [event["at"] for event in events if event["type"] == "entry_made"]
    assert [event["type"] for event in events].count("bell_rang") == 1
    assert len(times) > before
    assert all(
        later - earlier >= 0.1 for earlier, later in pairwise(times)
    )  # the pace, which a double would break


def test_while_postgresql_restarts_taps_are_refused_and_then_play_resumes(pair, postgres):
    here, there = through_both(pair)
    raise_file_limit()
    with there.watch() as screen, ExitStack() as hall:
        postgres.stop()
        try:
            for _ in range(1100):  # so that it reconnects with a socket beyond the reach of select()
                hall.enter_context(socket.create_connection(("127.0.0.1", pair[1].port)))
            assert "Nothing is half done" in problem(here.attempt("tally", id="tap", **TAP), 503)
            assert points(there.view()) == 0
        finally:
            postgres.start()
        here.send("tally", id="tap", **TAP)
        wait_to_hear(screen, lambda view: points(view) == 1)


def test_a_night_moves_from_sqlite_to_postgresql_as_a_file(server, pair, tmp_path):
    night = server.open().seated()
    (tmp_path / "night.json").write_bytes(night.request("GET", "/file").content)
    assert bunco("import", tmp_path / "night.json", "--db", pair[0].db_url).returncode == 0
    assert Client(pair[1], night.code).view() == night.with_key(None).view()


def test_a_database_that_cannot_be_reached_gets_one_sentence_without_the_password(postgres):
    url = postgres.new_database().replace("bunco@", "bunco:hunter2@") + "_missing"
    said = refusal("serve", "--host", "127.0.0.1", "--port", 0, "--db", url)
    assert "does not exist" in said
    assert "hunter2" not in said
