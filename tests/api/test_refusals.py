"""A refusal has a code, and the field at fault where there is one."""

import pytest

from bunco.game.rules.settings import SETTINGS
from tests.support.server import browser

TAP = {"round": 1, "table": 2, "team": 0, "points": 1}


def told(answer):
    return answer.status_code, answer.json()["code"], answer.json().get("field")


@pytest.mark.parametrize(
    ("type", "fields", "field"),
    [
        ("taly", TAP, "type"),
        ("tally", TAP | {"points": "1"}, "points"),
        ("tally", TAP | {"points": 501}, "points"),
        ("tally", TAP | {"pionts": 1}, "pionts"),
        ("tally", TAP | {"id": ""}, "id"),
        (
            "result",
            {"round": 1, "table": 1, "winner": 0, "marks": [{"seat": 9, "mark": "bunco"}]},
            "marks.0.seat",
        ),
        ("report_late", {"entries": [{"id": "a", "type": "tally", **TAP, "team": 2}]}, "entries.0.team"),
        ("report_late", {"entries": [{"id": "a", "type": "tally", **TAP, "team": "0"}]}, "entries.0"),
        ("report_late", {"entries": [{"id": "", "type": "tally", **TAP}]}, "entries.0.id"),
        ("add_list", {"guests": [{"name": 7}]}, "guests.0.name"),
        ("add_player", {"name": " "}, "name"),
        ("add_player", {"name": "Zoe", "replaces": "p99"}, "replaces"),
        ("set_rules", {"rules": {"goal": 0}}, "rules.goal"),
        ("set_rules", {"rules": {"gaol": 21}}, "rules.gaol"),
        ("set_rules", {"rules": {"champion": {"wins": 101}}}, "rules.champion.wins"),
        ("set_rules", {"rules": {"prizes": [{"kind": "draw", "share": -1}]}}, "rules.prizes.0.share"),
        ("set_rules", {"charity_percent": 101}, "charity_percent"),
        ("set_rules", {"hints": True}, "hints"),
    ],
)
def test_a_malformed_action_names_its_field(server, type, fields, field):
    assert told(server.open().seated().attempt(type, **fields)) == (422, "malformed", field)


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"players": [""]}, "players"),
        ({"players": [7]}, "players.0"),
        ({"rules": {"preset": "wild"}}, "rules.preset"),
        ({"buy_in_cents": -1}, "buy_in_cents"),
        ({"kept_for": "the cat"}, "kept_for"),
    ],
)
def test_a_malformed_night_names_its_field(server, body, field):
    assert told(server.http.post("/api/nights", json=body)) == (422, "malformed", field)


def test_each_kind_of_refusal_has_its_code(server):
    night = server.open().seated()
    assert told(night.attempt("seat")) == (409, "not_now", None)
    assert told(night.as_player("Ann").attempt("tally", **TAP)) == (403, "not_yours", None)
    assert told(night.with_key("guess").attempt("tally", **TAP)) == (401, "unknown_key", None)
    assert told(night.attempt("add_player", name="x" * 1_000_001)) == (413, "too_large", None)
    assert told(night.request("GET", "?table=0")) == (422, "malformed", "table")
    assert told(night.request("DELETE", "/actions")) == (405, "wrong_method", None)
    assert told(server.http.get("/api/nights/NOPE")) == (404, "not_found", None)
    assert told(server.http.get("/api/nothing")) == (404, "not_found", None)
    night.play_round()
    assert told(night.attempt("tally", **TAP)) == (409, "late", None)


@pytest.mark.parametrize(
    ("plan", "begins"),
    [
        ({"rules": {"goal": 0}}, "“Points that ring the bell” must be"),
        ({"rules": {}, "settings": {"charity_percent": 101}}, "“The part kept back, in percent” must be"),
        ({"rules": {}, "computer_players": 1.5}, "“Computer players” must be a whole number"),
    ],
)
def test_the_form_hears_an_option_called_by_its_question(server, plan, begins):
    assert browser(server).post("/api/setup/preview", json=plan).json()["detail"].startswith(begins)


def test_the_form_can_hear_every_problem_at_once_and_still_gets_its_sentences(server):
    rules = {
        "sets": "lots",
        "goal": 14,
        "prizes": [{"kind": "draw"}, {"kind": "draw", "place": 2, "cents": "?"}],
    }
    plan = {"rules": rules, "settings": {"buy_in_cents": -1}, "listed": 11, "list_problems": True}
    preview = browser(server).post("/api/setup/preview", json=plan).json()
    assert set(preview["problems"]) == {"buy_in_cents", "rules.sets", "rules.prizes.1.cents"}
    assert preview["topics"]["ending"] == "The Head table rings at 14 or on a bunco."
    assert preview["room"] == "11 players"


def test_every_setting_that_a_host_chooses_is_a_field_of_the_api(server):
    spec = server.http.get("/openapi.json").json()
    opening = spec["paths"]["/api/nights"]["post"]["requestBody"]["content"]["application/json"]["schema"]
    changing = spec["components"]["schemas"]["Action.SetRules"]
    assert set(SETTINGS) <= set(opening["properties"])
    assert set(SETTINGS) - set(changing["properties"]) == {"hints"}
