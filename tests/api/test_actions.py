"""What the API accepts, and how it refuses."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.server import Server, problem

TAP = {"round": 1, "table": 2, "team": 0, "points": 1}


def test_every_field_of_a_new_night_is_optional(server):
    opened = server.http.post("/api/nights", json={}).json()
    view = server.http.get(f"/api/nights/{opened['code'].lower()}").json()
    assert (view["phase"], view["round"], view["rules"]["goal"]) == ("lobby", 0, 21)


def test_an_action_sent_again_is_answered_as_before_and_counts_once(server):
    night = server.open().seated()
    assert night.send("tally", id="tap", **TAP) == night.send("tally", id="tap", **TAP)
    assert night.view()["tables"][1]["points"] == [1, 0]
    assert "different action" in problem(night.attempt("tally", id="tap", **TAP | {"points": 2}), 409)


def test_two_phones_at_one_table_share_one_tally_that_says_who_entered_what(server):
    night = server.open().seated()
    phones = [night.as_player("Eve"), night.as_player("Fay")]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda phone: phone.send("tally", **TAP), phones * 10))
    [table] = phones[0].view(table=2)["tables"]
    assert table["points"] == [20, 0]
    assert sorted(entry["by"] for entry in table["entries"]) == ["Eve"] * 10 + ["Fay"] * 10


def test_the_score_book_marks_what_was_undone_and_corrected_for_anyone_to_read(server):
    night = server.open().seated()
    night.send("tally", **TAP)
    night.send("undo", round=1, table=2)
    night.play_round()
    night.send("result", round=1, table=2, winner=1)
    [table] = night.with_key(None).request("GET", "/rounds/1?table=2").json()["tables"]
    assert [(entry["text"], entry["undone"], entry["correction"]) for entry in table["entries"]] == [
        ("+1 for Eve & Gail", True, False),
        ("Win for Eve & Gail", False, False),
        ("Win for Fay & Hope", False, True),
    ]


@pytest.mark.parametrize(
    ("type", "fields", "status", "reason"),
    [
        ("taly", TAP, 422, "Did you mean “tally”?"),
        ("tally", TAP | {"points": "1"}, 422, "points should be a valid integer"),
        ("tally", TAP | {"points": 501}, 422, "points must be from 1 to 500"),
        ("tally", TAP | {"table": 10**30}, 422, "table must be from 1 to 3"),
        ("tally", TAP | {"pionts": 1}, 422, "no field called “pionts”"),
        ("tally", TAP | {"id": "x" * 65}, 422, "1 to 64 characters"),
        ("tally", TAP | {"id": ""}, 422, "1 to 64 characters"),
        ("tally", {"round": 1, "table": 1}, 422, "team is missing"),
        ("tally", TAP | {"round": 2}, 409, "was for round 2"),
        ("roll", {"round": 1, "table": 1, "dice": [1, 2, 3]}, 409, "takes no “roll”"),
        ("add_player", {"name": " \u200b "}, 422, "cannot be empty"),
        ("add_player", {"name": "x" * 61}, 422, "at most 60 characters"),
        ("add_player", {"name": "x" * 1_000_000}, 413, "1 MB at most"),
        ("remove_player", {"player": "p99"}, 422, "Nobody on tonight’s list"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_refused_action_says_why_and_changes_nothing(server, type, fields, status, reason):
    night = server.open().seated()
    before = night.view()
    assert reason in problem(night.attempt(type, **fields), status)
    assert night.view() == before


@pytest.mark.parametrize(
    "body", [b"{", b"[]", b"\xff", b"[" * 100_000, b'{"players": ["\\ud800"]}'], ids=range(5)
)
def test_a_body_that_is_not_what_was_asked_for_is_refused(server, body):
    assert problem(server.http.post("/api/nights", content=body), 422)


def test_a_body_with_no_stated_length_is_limited_too(server):
    assert problem(server.http.post("/api/nights", content=iter([b" " * 600_000] * 2)), 413)


def test_an_unknown_night_is_a_404_on_the_api_and_a_second_chance_on_a_page(server):
    assert "no night with that code" in problem(server.http.get("/api/nights/BBBBBB"), 404)
    page = server.http.get("/BBBBBB")
    assert (page.status_code, "Have a code?" in page.text) == (404, True)


def test_a_night_of_1000_players_runs_to_its_prizes(server):
    night = server.open([f"Guest {n}" for n in range(1000)], rules={"targets": [1], "sets": 1}).seated()
    assert len(night.request("GET", "?table=250").content) < 3000
    night.play_round()
    assert len(night.view()["prizes"][1]["tied"]) == 500


def test_openapi_describes_the_actions_and_the_view(server):
    spec = server.http.get("/openapi.json").json()
    body = spec["paths"]["/api/nights/{code}/actions"]["post"]["requestBody"]["content"]["application/json"]
    for reference in body["schema"]["discriminator"]["mapping"].values():
        assert "id" in spec["components"]["schemas"][reference.rpartition("/")[2]]["required"]
    assert set(server.open().view()) <= set(spec["components"]["schemas"]["View"]["properties"])


def test_an_id_is_not_taken_for_a_resend_because_a_field_is_false(server):
    night = server.open()
    night.send("edit_player", id="edit", player="p1", paid=False)
    assert "different action" in problem(
        night.attempt("edit_player", id="edit", player="p1", arrived=False), 409
    )
    assert "different action" in problem(night.attempt("edit_player", id="edit", player="p1"), 409)


def test_an_entry_gives_way_to_what_another_key_entered_since_it_was_begun(server):
    night = server.open().seated()
    co_host = night.with_key(night.request("POST", "/keys/host").json()["key"])
    at = {"round": 1, "table": 2, "seen": night.view()["seq"]}
    night.send("result", winner=1, **at)
    refused = co_host.attempt("result", winners=["p5", "p6"], **at)
    assert (refused.status_code, refused.json()["code"]) == (409, "late")
    co_host.send("result", winners=["p8", "p6"], **at)
    night.send("result", winners=["p5", "p6"], **at)
    assert night.view()["tables"][1]["winners"] == ["p5", "p6"]


def test_a_restart_forgets_neither_whose_key_made_an_entry_nor_who_has_not_seen_it(tmp_path):
    bunco = {"round": 1, "table": 2, "seat": 0, "mark": "bunco", "seen": 2}
    with Server(tmp_path) as server:
        night = server.open().seated()
        co_host = night.request("POST", "/keys/host").json()["key"]
        night.send("mark", **bunco)
        server.kill()
        server.start()
        assert night.with_key(co_host).attempt("mark", **bunco).status_code == 409
        night.send("mark", **bunco)
        assert night.request("GET", "/file").json()["version"] == 1
