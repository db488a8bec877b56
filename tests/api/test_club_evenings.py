"""A club's evenings, as its hosts and members meet them."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime

import pytest

from tests.support.any_day import AnyDayServer
from tests.support.clubs import ON_THE_INTERNET, found_club
from tests.support.server import Client, problem

FOUR = ["Ann", "Bea", "Cat", "Dot"]


def on(month, day):
    return datetime(2027, month, day, 18, tzinfo=UTC)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with AnyDayServer(tmp_path_factory.mktemp("evenings"), on(2, 10)) as running:
        yield running


@pytest.fixture
def club(server):
    """Ann hosts on Monday, February 15, and Bea a week later."""
    server.go_to(on(2, 10))
    return found_club(server, FOUR, schedule={"every": "week"})


def test_the_host_notes_replies_and_starts_and_runs_her_own_night_only(club):
    ann, bea = club.with_link("m1"), club.with_link("m2")
    meeting = club.meeting
    assert problem(bea.request("POST", f"/meetings/{meeting}/start"), 403)
    for member in ("m1", "m2", "m3"):
        ann.reply(member, True)
    night = ann.start(members=["m4"]).seated()
    assert [player["name"] for player in night.view()["players"]] == FOUR
    assert bea.enter(night.code).view()["you"]["host"] is False
    assert problem(ann.attempt("reply", meeting=club.meeting, member="m3", coming=True), 403)
    assert problem(ann.request("POST", f"/meetings/{club.meeting}/start"), 403)


def test_the_host_and_the_secretary_who_both_start_it_get_one_night(club):
    path = f"/meetings/{club.meeting}/start"
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda who: who.request("POST", path).json(), [club, club.with_link("m1")] * 2)
    assert len({answer["night"] for answer in answers}) == len(club.view()["money"]["nights"]) == 1


def test_a_night_that_was_started_early_can_be_reached_until_the_day_after_its_meeting(club):
    dot = club.with_link("m4")
    code = club.start().code
    seen = []
    for day in (10, 13, 15, 16, 17):
        club.server.go_to(on(2, day))
        seen.append([(night["code"], night["is_on"]) for night in dot.view()["open_nights"]])
    assert seen == [[(code, False)], [(code, False)], [(code, True)], [(code, True)], []]


def test_so_can_one_that_has_gone_to_paper(club):
    club.start().send("use_paper", first_round=1)
    [night] = club.with_link("m4").view()["open_nights"]
    assert (night["meeting"]["where"], night["is_on"]) == ("At Ann’s", False)


def test_a_paper_night_beside_another_charges_nobody_twice(club):
    club.change("set_terms", buy_in_cents=500, charges_absent=True)
    club.play_a_night(FOUR[:3])
    added = club.request("POST", "/paper-nights", json={"members": ["m1", "m2"]}).json()
    night = club.enter(added["night"])
    night.send("sheet", player="p1", totals={"wins": 1})
    night.send("finish", round=0)
    money = club.view()["money"]
    # Dot owes for the first night. Bea was ticked for the second, but has no sheet, and so has not paid.
    assert (money["owed_cents"], money["nights"][0]["money"][:8]) == (500, "$5 taken")


def test_a_paper_night_has_its_own_meetings_answers_and_leaves_the_coming_one_alone(club):
    club.reply("m1", True)
    club.reply("m2", False, alternate="Zoe")
    club.server.go_to(on(2, 20))
    club.reply("m3", True)
    coming = club.view()["next"]
    assert club.view()["calendar"]["on_paper"] == [
        {"day": "2027-02-15", "label": "February 15, 2027", "said_yes": ["m1", "m5"], "is_set_up": False}
    ]
    for day in ("2027-02-19", "2027-02-15"):
        club.request("POST", "/paper-nights", json={"day": day, "members": ["m1", "m5"]}).raise_for_status()
    assert (club.view()["next"], len(club.view()["money"]["nights"])) == (coming, 2)


def test_the_sheets_of_a_night_that_was_set_up_for_printing_go_into_that_night(club):
    code = club.start().code
    club.server.go_to(on(2, 20))
    [offered] = club.view()["calendar"]["on_paper"]
    added = club.request("POST", "/paper-nights", json={"day": offered["day"]}).json()
    assert (offered["is_set_up"], added["night"]) == (True, code)


@pytest.mark.parametrize(
    ("headers", "reach"),
    [
        ({}, "house"),
        ({"Host": "192.168.1.5:8000"}, "house"),
        ({"Host": "annes-laptop.fritz.box:8000"}, "house"),
        (ON_THE_INTERNET | {"Host": "annes-laptop.local"}, "house"),
        (ON_THE_INTERNET, "anywhere"),
    ],
)
def test_links_are_offered_only_where_they_can_be_opened_from_home(club, headers, reach):
    view = club.view(headers)
    offered = (view["feed"] is not None, "link" in view["next"]["reminder"])
    assert (view["reach"], offered) == (reach, (reach == "anywhere",) * 2)


def test_a_leaver_loses_her_calendar_and_her_details_are_hidden(club):
    def opens(*feeds):
        return [club.server.http.get(feed).status_code for feed in feeds]

    club.change("set_contact", member="m2", contact={"phone": "555-0177"})
    ann, bea = club.with_link("m1"), club.with_link("m2")
    feeds = club.feed, ann.feed, bea.feed, ann.feed.replace("m1.", "m3.")
    assert opens(*feeds) == [200, 200, 200, 404]
    club.change("edit_member", member="m2", kind="former")
    assert opens(*feeds) == [200, 200, 404, 404]
    assert ["555-0177" in who.request("GET").text for who in (ann, club)] == [False, True]
    club.request("DELETE", "/feed").raise_for_status()
    assert opens(*feeds, ann.feed) == [404, 404, 404, 404, 200]


def test_the_secretary_sees_how_far_each_link_has_got(club):
    links = {member: club.with_link(member) for member in ("m1", "m2", "m3")}
    club.request("POST", "/links/sent", json={"members": ["m2", "m3", "m4"]}).raise_for_status()
    phone = {"Origin": club.server.url, "Cookie": f"bunco_device={'a' * 32}"}
    opening = phone | {"Authorization": f"Bearer {links['m3'].key}"}
    club.server.http.post(f"/api/clubs/{club.code}/device", headers=opening).raise_for_status()
    club.with_link("m3")
    assert [member["link"] for member in club.view()["members"]] == ["made", "sent", "opened", None]


def test_long_lists_come_a_page_at_a_time_but_every_night_counts(club):
    club.change("set_terms", buy_in_cents=100, charges_absent=True)
    for _ in range(13):
        club.play_a_night(FOUR[:2])
    money = club.view()["money"]
    assert (len(money["nights"]), money["more_nights"], money["owed_cents"]) == (12, True, 2600)
    assert len(club.request("GET", params={"pages": 2}).json()["money"]["nights"]) == 13


def test_a_finished_night_is_replayed_again_only_when_it_is_corrected(own_server):
    def restarted_with(statement):
        own_server.kill()
        with closing(sqlite3.connect(own_server.db)) as db, db:
            db.execute(statement)
        own_server.start()

    club = found_club(own_server, FOUR)
    corrected, untouched = club.play_a_night(FOUR), club.play_a_night(FOUR)
    assert club.standings()["Ann"] == [2, 2, 0, 0]
    corrected.send("result", round=1, table=1, winner=1)
    # Replaying the spoiled log would leave that night out.
    restarted_with(f"UPDATE log SET events = '[{{}}]' WHERE night = '{untouched.code}'")
    assert club.standings()["Ann"] == [2, 1, 1, 0]
    restarted_with("UPDATE night_summaries SET summary = 'spoiled'")
    assert (club.standings()["Ann"], len(club.view()["money"]["unreadable"])) == ([1, 0, 1, 0], 1)


def test_a_night_opened_by_a_program_carries_its_members_ids(club):
    night = Client(club.server, *club.attempt_a_night([" ann", "Zoe"]).json().values())
    [opening] = night.request("GET", "/file").json()["log"]
    assert [player.get("member") for player in opening["events"][1]["players"]] == ["m1", None]
