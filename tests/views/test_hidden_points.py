"""With `hide_points`, a table's play goes only to keys that may score there, until the round is scored."""

import pytest

from bunco.game import commands as cmd
from bunco.game.context import NOBODY, Sender
from bunco.odds.fairness import fairness_of
from bunco.views.score_book import book_page
from bunco.views.screens import TV, Screen
from tests.support.party import HOST, MISS, Party, typed
from tests.support.screens import view_of

IDA = Sender(player="p9")  # she wins round 1, and moves up to table 2
SCREENS = [Screen(), TV, Screen("host"), Screen("door"), Screen("table", 1), Screen("player", player="p1")]


def second_round(*rolls, **rules):
    party = typed(hints=True, **{"hide_points": True, "traveler": "none", "bell": "any"} | rules).play()
    return party.send(cmd.Start).roll(*rolls)


@pytest.mark.parametrize("sender", [NOBODY, IDA, Sender(table=2), Sender(door=True)])
@pytest.mark.parametrize("screen", [*SCREENS, Screen("table", 2), Screen("player", player="p9")])
def test_others_are_sent_the_same_whatever_was_rolled_there(screen, sender):
    quiet = second_round(bunco_rings=False, goal=99)
    lively = second_round((2, 2, 2), (5, 5, 5), (2, 1, 3), (1, 3, 4), bunco_rings=False, goal=99)
    assert lively.chair("Ann")[0] == 1
    assert view_of(lively.night, screen, sender) == view_of(quiet.night, screen, sender)
    assert book_page(lively.night, 2, sender=sender) == book_page(quiet.night, 2, sender=sender)


@pytest.mark.parametrize("sender", [HOST, Sender(player="p1"), Sender(table=1)])
def test_those_who_score_there_see_it_all(sender):
    night = second_round((2, 2, 1)).night
    [table] = view_of(night, Screen("table", 1), sender)["tables"]
    assert (table["points"], table["last_roll"], len(table["entries"])) == ([2, 0], [2, 2, 1], 1)
    assert len(book_page(night, 2, sender=sender)["tables"][0]["entries"]) == 1


def test_totals_leave_out_this_round_until_every_table_is_scored():
    party = second_round((2, 2, 2))
    roller = party.table().seats[0]

    def shown():
        view = view_of(party.night, TV)
        [player] = (player for player in view["players"] if player["id"] == roller)
        return view["tables"][0]["points"], player["wins"] + player["losses"], player["buncos"]

    assert shown() == (None, 1, 0)
    assert view_of(party.night, TV)["tables"][0]["winner"] == 0
    party.score_the_rest()
    assert shown() == ([21, 0], 2, 1)
    party.undo(3)
    assert shown() == (None, 1, 0)


def test_earlier_rounds_stay_open_and_so_does_everything_when_it_is_off():
    party = second_round(MISS)
    assert book_page(party.night, 1)["tables"][0]["entries"]
    party.send(cmd.SetRules, hide_points=False, hide_standings=True)
    assert book_page(party.night, 2)["tables"][0]["entries"]
    assert view_of(party.night, Screen("table", 2), IDA)["race"]["points"] == 1


def test_the_count_of_virtual_rolls_leaves_out_a_hidden_round():
    party = Party(0, "virtual", computers=8, hide_points=True).send(cmd.Seat).send(cmd.Start)
    assert fairness_of(party.leave_it_to_the_app(rolls=3).night).rolls == 0
    assert fairness_of(party.leave_it_to_the_app().night).rolls > 3
