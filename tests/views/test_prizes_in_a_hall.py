from bunco.views.screens import TV, Screen
from tests.support.party import seated
from tests.support.screens import view_of


def test_a_phone_is_not_sent_a_whole_hall_for_prizes_that_are_open_to_all():
    prizes = [{"kind": "each_win", "cents": 100}, {"kind": "host_choice", "label": "Best hat"}]
    night = seated(200, prizes=prizes).finish().night
    phone = view_of(night, Screen("player", player="p1"))
    assert [len(prize["winners"] or prize["tied"]) for prize in phone["prizes"]] == [100, 200]
    assert (len(phone["players"]), len(view_of(night, TV)["players"])) == (4, 200)
