from bunco.game import commands as cmd
from bunco.game.context import Sender
from bunco.views.screens import HOST, TV, Screen
from tests.support.party import HOST as THE_HOST
from tests.support.party import seated
from tests.support.screens import view_of


def boards(party):
    return {
        board["name"]: [(place["figure"], party.names(place["players"])) for place in board["places"]]
        for board in view_of(party.night, TV)["leaders"]
    }


def test_standings_go_by_wins_then_buncos_then_name():
    party = seated(4).mark("Dot").won("Cat")
    assert party.names(view_of(party.night, Screen())["standings"]) == ["Ann", "Cat", "Dot", "Bea"]


def test_names_are_in_the_order_that_people_expect():
    party = seated(4)
    for player, name in zip(party.night.players, ["Zoe", "Player 10", "émilie", "Player 2"], strict=True):
        party.send(cmd.EditPlayer, player=player, name=name)
    assert party.names(view_of(party.night, TV)["standings"]) == ["émilie", "Player 2", "Player 10", "Zoe"]


def test_nobody_leads_before_anything_is_won():
    assert boards(seated()) == {}


def test_the_travelers_bonus_win_counts_among_the_leaders():
    plain = seated(4).mark("Ann").won("Ann")
    with_bonus = seated(4, traveler_bonus_win=True).mark("Ann").won("Ann")
    assert boards(plain) == {"Most buncos": [(1, ["Ann"])], "Most wins": [(1, ["Ann", "Cat"])]}
    assert boards(with_bonus)["Most wins"] == [(2, ["Ann"]), (1, ["Cat"])]


def test_a_board_stops_at_the_place_that_holds_the_fifth_player():
    party = seated()
    for name, buncos in {"Ann": 3, "Bea": 2, "Cat": 2, "Dot": 2, "Eve": 2, "Fay": 2, "Gail": 1}.items():
        for _ in range(buncos):
            party.mark(name)
    assert boards(party)["Most buncos"] == [(3, ["Ann"]), (2, ["Bea", "Cat", "Dot", "Eve", "Fay"])]


def test_hidden_standings_give_nothing_away_to_guests():
    night = seated(hide_standings=True).mark("Lou").won("Lou").night
    tv = view_of(night, TV)
    assert ("standings" in tv, tv["leaders"]) == (False, [])
    assert "standings" not in view_of(night, Screen(), Sender(player="p1"))
    assert view_of(night, HOST, THE_HOST)["standings"][0] == "p12"


def test_the_host_is_told_which_tables_she_is_waiting_for():
    assert (
        view_of(seated().won("Ann").night, HOST, THE_HOST)["waiting_for"] == "Waiting for Middle and Losing"
    )
