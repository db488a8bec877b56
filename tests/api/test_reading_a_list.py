def test_the_page_can_choose_columns_and_answer_what_it_is_asked(server):
    def read(**params):
        text = "Name,Art,Bezahlt\nAda Finch,Doppel,ja\nBea Moss,Einzel,nein"
        params |= {"ticket_type": "B", "paid": "C"}
        return server.http.post("/api/setup/names", params=params, content=text).json()["roster"]

    asked = read()
    assert (asked["used"]["ticket_type"], asked["used"]["paid"]) == ("B", "C")
    double = next(category for category in asked["categories"] if category["value"] == "Doppel")
    guests = read(answer=f"{double['asks'][0]['key']}:2")["guests"]
    assert [(guest["name"], guest["paid"], guest["party"]) for guest in guests] == [
        ("Ada Finch", True, "Ada Finch"),
        ("Guest 1 of Ada Finch", True, "Ada Finch"),
        ("Bea Moss", False, None),
    ]
