import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.clubs import ClubClient, found_club
from tests.support.programs import bunco, refusal
from tests.support.server import browser, problem

FOUR = ["Ann", "Bea", "Cat", "Dot"]


def test_standings_add_up_a_clubs_finished_nights_and_follow_a_correction(server):
    club = found_club(server, FOUR)
    first = club.play_a_night(FOUR)
    club.play_a_night([" ann ", "BEA", "Zoe", "Dot"])
    club.play_a_night(FOUR, finish=False)
    assert club.standings() == {
        "Ann": [2, 2, 0, 0],
        "Cat": [1, 1, 0, 0],
        "Zoe": [1, 1, 0, 0],
        "Bea": [2, 0, 2, 0],
        "Dot": [2, 0, 2, 0],
    }
    first.send("result", round=1, table=1, winner=1, marks=[{"seat": 1, "mark": "bunco"}])
    assert club.standings()["Bea"] == [2, 1, 1, 1]


def test_everyone_answering_at_once_is_counted(server):
    club = found_club(server)
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(lambda number: club.reply(f"m{number}", True), range(1, 13)))
    assert club.view()["next"]["headcount"] == "12 coming, tables full"


def test_one_clubs_keys_open_nothing_of_anothers(server):
    ours, theirs = found_club(server), found_club(server)
    night = theirs.play_a_night(FOUR)
    routes = [("GET", ""), ("GET", "/standings"), ("GET", "/file"), ("POST", "/changes"), ("POST", "/device")]
    routes += [("POST", "/links"), ("DELETE", "/links"), ("POST", "/paper-nights")]
    routes += [("POST", f"/meetings/{theirs.meeting}/start"), ("POST", f"/nights/{night.code}/enter")]
    for key in (ours.key, ours.with_link("m1").key, night.key, None):
        stranger = ClubClient(server, theirs.code, key)
        assert {stranger.request(*route).status_code for route in routes} == {401}
        assert problem(stranger.attempt_a_night(FOUR), 401)
    assert problem(night.with_key(ours.key).attempt("add_player", name="Zoe"), 401)
    our_feed = ours.feed.partition("?")[2]
    assert server.http.get(f"/club/{theirs.code}/calendar.ics?{our_feed}").status_code == 404
    assert server.http.get(theirs.feed).text.startswith("BEGIN:VCALENDAR")


def test_a_member_answers_only_for_herself_and_runs_nothing(server):
    club = found_club(server)
    club.change("set_hosts", meeting=club.meeting, hosts=["m2"])
    ann = club.with_link("m1")
    ann.reply("m1", True)
    assert problem(ann.attempt("reply", meeting=club.meeting, member="m2", coming=False), 403)
    assert problem(ann.attempt("note_in_kitty", id="a", cents=-100), 403)
    assert problem(ann.attempt_a_night(FOUR), 403)
    for route in [
        ("GET", "/file"),
        ("POST", "/links"),
        ("DELETE", "/links"),
        ("POST", f"/meetings/{club.meeting}/start"),
    ]:
        assert problem(ann.request(*route), 403)
    club.change("edit_member", member="m1", kind="former")
    assert problem(ann.request("GET"), 401)


def test_a_member_who_leaves_loses_her_hold_on_the_nights_that_she_hosted(server):
    club = found_club(server, FOUR)
    code = club.request("POST", f"/meetings/{club.meeting}/start").json()["night"]
    with closing(browser(server)) as ann:
        ann.post(
            f"/api/clubs/{club.code}/device", headers={"Authorization": f"Bearer {club.with_link('m1').key}"}
        )
        ann.post(f"/api/clubs/{club.code}/nights/{code}/enter")
        assert ann.get(f"/api/nights/{code}").json()["you"]["host"]
        club.change("edit_member", member="m1", kind="former")
        assert not ann.get(f"/api/nights/{code}").json()["you"]["host"]


def test_a_damaged_night_does_not_keep_an_old_secretarys_keys_alive(own_server):
    old = found_club(own_server)
    damaged, later = old.play_a_night(FOUR), old.play_a_night(FOUR)
    own_server.kill()
    with closing(sqlite3.connect(own_server.db)) as db, db:
        db.execute("UPDATE log SET events = '[{}]' WHERE night = ?", [damaged.code])
    own_server.start()
    old.with_link().request("DELETE", "/links").raise_for_status()
    assert problem(later.attempt("set_rules", buy_in_cents=0), 401)


@pytest.mark.parametrize(
    ("given", "pot"), [({}, 1800), ({"buy_in_cents": 1000}, 3600), ({"buy_in_cents": 0}, 0)]
)
def test_a_clubs_night_has_its_buy_in_unless_given_another_and_always_feeds_the_kitty(server, given, pot):
    club = found_club(server, FOUR)
    club.change("set_terms", buy_in_cents=500, kitty_percent=10)
    opened = club.request("POST", root="/api/nights", json={"club": club.code, "players": FOUR, **given})
    view = server.http.get(f"/api/nights/{opened.json()['code']}").json()
    assert view["pot"]["cents"] == pot
    assert "goes to the kitty" in view["pot"]["kept"]


def test_a_new_secretary_takes_over(server):
    old = found_club(server)
    night, new = old.play_a_night(FOUR), old.with_link()
    new.request("DELETE", "/links").raise_for_status()
    assert problem(night.attempt("set_rules", buy_in_cents=0), 401)
    assert problem(old.request("GET"), 401)
    said = bunco("club-link", old.code, "--db", f"sqlite:///{server.db}").stdout
    assert ClubClient(server, old.code, said.split("=")[1].strip()).view()["you"]["secretary"]


def test_contact_details_stay_inside_the_club_and_can_be_erased(own_server):
    club = found_club(own_server, [{"name": "Ann", "contact": {"phone": "555-0177"}}, "Bea"])
    night = club.play_a_night(["Ann", "Bea"])
    outside = [own_server.http.get(path).text for path in (f"/club/{club.code}", club.feed, night.path)]
    assert not any("555-0177" in text for text in outside)
    assert "555-0177" in club.with_link("m2").request("GET").text
    club.with_link("m1").change("set_contact", member="m1", contact={})
    own_server.stop()
    assert not any(b"555-0177" in path.read_bytes() for path in own_server.db.parent.iterdir())


@pytest.fixture
def exported(server, tmp_path):
    club = found_club(server, FOUR, zone="Europe/London")
    club.change("set_terms", buy_in_cents=500, charges_absent=True)
    club.change("set_contact", member="m1", contact={"address": "1 High St"})
    club.reply("m2", False, alternate="Zoe")
    club.play_a_night(["Ann", "Bea", "Zoe"])
    bunco("export-club", club.code, "--db", f"sqlite:///{server.db}", "--out", tmp_path / "club.json")
    return club, tmp_path / "club.json"


def test_the_export_opens_whole_in_an_empty_database(exported, own_server):
    club, path = exported
    assert club.key not in path.read_text("utf-8")
    said = bunco("import-club", path, "--db", f"sqlite:///{own_server.db}").stdout
    copy = ClubClient(own_server, *re.search(r"/club/(\w+)#key=(\S+)", said).groups())

    def without_addresses(client):
        return re.sub(r'http://[^"]+|"[A-Z]{6}"', "", client.request("GET").text)

    assert without_addresses(copy) == without_addresses(club)
    assert copy.standings() == club.standings() != {}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('\n"version":5}', '\n"version":9}', "newer Bunco"),
        ('"rota":["m1"', '"rota":["m77"', "not in the club"),
        ('"winner":0', '"winner":1', "changed since it was exported"),
        ('"kind":"member"', '"kind":"queen"', "or is damaged: this one does not know “queen”"),
        ('"kind":"member"', '"kind":7', "at club/members/0/kind"),
        ("Dice Divas", "Dice\\nDivas", "hidden characters"),
    ],
)
def test_a_bad_club_file_imports_nothing(exported, tmp_path, old, new, message):
    path = exported[1]
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    assert message in refusal("import-club", path, "--db", f"sqlite:///{tmp_path}/empty.db")
    assert not (tmp_path / "empty.db").exists()
