import json

from tests.support.server import Server, problem, until

ROLL = {"round": 1, "table": 1}


def test_only_the_player_whose_turn_it_is_or_the_host_can_roll(server):
    night = server.open(["Ann", "Bea", "Cat"], play="virtual", pace_ms=0, rules={"bell": "host"}).seated()
    ann, bea, tablet = night.as_player("Ann"), night.as_player("Bea"), night.as_table(1)
    ann.send("start", round=1)
    for other in (bea, tablet):
        assert "not your turn" in problem(other.attempt("roll", **ROLL), 403)
    ann.send("roll", **ROLL)
    while night.view()["tables"][0]["turn"] != 3:
        night.send("roll", **ROLL)
    assert problem(ann.attempt("roll", **ROLL), 403)
    bea.send("roll", **ROLL)  # for her ghost


def test_a_roll_that_comes_too_soon_is_refused_and_a_resend_is_not_a_new_roll(server):
    night = server.open(play="virtual", pace_ms=60_000).seated()
    night.send("start", round=1)
    assert night.send("roll", id="once", **ROLL) == night.send("roll", id="once", **ROLL)
    assert problem(night.attempt("roll", **ROLL), 429)


def test_other_tables_watch_the_head_tables_race(server):
    night = server.open(play="typed").seated()
    night.send("start", round=1)
    with night.watch("table=3") as table:
        table.recv(timeout=15)
        night.send("roll", dice=[1, 1, 2], **ROLL)
        assert json.loads(table.recv(timeout=15))["race"] == {"name": "Head table", "points": 2, "goal": 21}


def test_a_room_of_absent_players_is_not_stalled_and_the_seed_stays_secret_until_the_end(server):
    rules = {"sets": 1, "targets": [6], "prizes": [{"kind": "most_wins"}]}
    night = server.open(
        ["Ann", "Bea"], play="virtual", computer_players=2, pace_ms=0, idle_seconds=1, rules=rules
    )
    guest = night.seated().with_key(None)
    night.send("start", round=1)
    until(lambda: night.view()["phase"] == "scored", seconds=60)
    assert problem(guest.request("GET", "/file"), 401)
    paths = ["", "?screen=host", "?player=p1", "/rounds/1", "/file"]
    before = [night.request("GET", path).text for path in paths] + [
        server.http.get(f"/{night.code}/dice").text
    ]

    night.send("next", round=1)
    until(lambda: night.view()["phase"] == "over", seconds=60)
    [seed] = guest.view()["virtual"]["seeds"]
    assert not any(seed["seed"] in text for text in before)
    assert seed["commitment"] in before[0]
    assert seed["seed"] in guest.request("GET", "/file").text


def test_nobody_can_pick_a_computers_name(server):
    night = server.open([], play="virtual", computer_players=2)
    assert night.request("GET", "/guests").json() == []
    assert "computer player" in problem(night.request("POST", "/keys/player/p1"), 409)


def test_the_demo_plays_itself_on_the_tv(tmp_path):
    with Server(tmp_path, command="demo") as server:
        night = server.announced_night()
        with night.watch("screen=tv") as tv:
            until(lambda: any(table["last_roll"] for table in json.loads(tv.recv(timeout=15))["tables"]))
