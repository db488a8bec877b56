from bunco.views.screens import TV
from tests.support.party import solo
from tests.support.screens import view_of


def next_steps(party):
    return view_of(party.night, TV)["tables"][1]["next_steps"]


def test_nobody_is_told_where_to_go_while_a_leaver_may_change_that():
    party = solo(8).scored([9, 3, 6, 1], [2, 8, 4, 7])
    assert next_steps(party) == ["Stay here", "Go to the Head table", "Stay here", "Stay here"]
    assert next_steps(party.leave("Ann", from_round=2)) == ["Wait for new seats"] * 4
