import csv
import io
import random
from concurrent.futures import ThreadPoolExecutor

import openpyxl

from tests.support.pdfs import pages_of, text_of
from tests.support.server import problem


def ticket_export():
    """200 orders, of which one is for four seats; and three refunds."""
    rows = ["Order,Buyer Name,Attendee Name,Qty,Status,Paid"]
    rows += [
        f"{n},Buyer {n},Player {n},{4 if n == 7 else 1},Attending,{'no' if n < 3 else 'yes'}"
        for n in range(200)
    ]
    return "\r\n".join([*rows, *(f"{n},Buyer {n},Gone {n},1,Refunded,no" for n in range(200, 203))])


def test_203_guests_from_import_through_check_in_and_pods_to_the_prizes(server):
    guests = server.http.post("/api/setup/names", content=ticket_export()).json()["roster"]["guests"]
    night = server.open(
        guests, rules={"preset": "fundraiser"}, check_in=True, buy_in_cents=2000, charity_percent=50
    )
    desks = [night.with_key(night.request("POST", "/keys/door").json()["key"]) for _ in range(3)]
    desks[0].send("add_list", guests=guests)
    everyone = [player["id"] for player in night.view()["players"]]
    assert len(everyone) == 203

    no_shows, coming = everyone[-6:], everyone[:-6]
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda id, desk: desk.send("edit_player", player=id, arrived=True), coming, desks * 66))
    desks[1].send("edit_player", player="p1", paid=True, keeps_chair=True)
    desks[2].send("add_player", name="Walk In", paid=True)
    night.send("seat")

    def places():
        return {id: (t["pod"], t["number"]) for t in night.view()["tables"] for id in t["seats"]}

    first, luck = places(), random.Random(5)
    assert len(first) == 200
    assert not set(no_shows) & set(first)
    for round in range(1, 13):
        now = places()
        assert now["p1"] == first["p1"]
        assert all(now[id][0] == first[id][0] for id in coming)
        for table in range(1, 51):
            marks = [{"seat": 0, "mark": "bunco"}] * (luck.random() < 0.2)
            night.send("result", round=round, table=table, winner=luck.randrange(2), marks=marks)
        night.send("next", round=round)
    while tie := next((prize for prize in night.view()["prizes"] if prize["tied"]), None):
        night.send("award", kind=tie["kind"], winners=tie["tied"][:1])

    view = night.view()
    assert view["phase"] == "over"
    assert view["pot"]["charity_cents"] == sum(sum(prize["cents"]) for prize in view["prizes"]) == 202 * 1000
    assert len(night.request("GET", "/results.csv").text.splitlines()) == 1 + 198
    assert "We raised $2,020 for the charity." in night.request("GET", "/results.txt").text
    assert "Walk In" in " ".join(map(text_of, pages_of(night.request("GET", "/results.pdf").content)))


def test_a_door_desk_cannot_touch_scores_keys_or_results(server):
    night = server.open().seated()
    desk = night.with_key(night.request("POST", "/keys/door").json()["key"])
    assert problem(desk.attempt("tally", round=1, table=1, team=0, points=1), 403)
    assert problem(desk.attempt("add_player", name="Zoe", replaces="p1"), 403)
    assert problem(desk.request("POST", "/kit"), 403)
    assert problem(desk.request("GET", "/results.csv"), 403)


def test_names_stay_text_in_spreadsheets(server):
    names = ["=1+1", "+Dot", "@Mei", 'Łucja "L", Jr;=2']
    night = server.open(names, rules={"prize_tie": "split"}).seated()
    night.play_round()
    night.send("finish", round=2)
    rows = list(csv.reader(io.StringIO(night.request("GET", "/results.csv").content.decode("utf-8-sig"))))
    assert {row[0] for row in rows[1:]} == {"'=1+1", "'+Dot", "'@Mei", names[3]}
    book = openpyxl.load_workbook(io.BytesIO(night.request("GET", "/results.xlsx").content))
    assert {cell.value for cell in book["Players"]["A"][1:]} == set(names)
    assert not any(cell.data_type == "f" for sheet in book for row in sheet for cell in row)
