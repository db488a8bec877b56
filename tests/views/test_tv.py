import json

import pytest

from bunco.game import commands as cmd
from bunco.game.context import NOBODY
from bunco.game.events import TableNamed
from bunco.views.screens import HOST, TV, Screen
from tests.support.party import seated
from tests.support.screens import view_of, views_of


def finding(party):
    return view_of(party.night, TV).get("finding_tables", False)


@pytest.mark.parametrize("rules", [{}, {"hide_points": True}, {"partners": False}])
def test_find_your_table_stays_until_half_of_the_tables_have_a_score(rules):
    party = seated(32, **rules)
    assert finding(party.tally("Eve", 1))
    assert finding(party.undo(2))
    assert finding(party.won("Ann").tally("Eve", 1).tally("Eve", 1).tally("Ida", 1))
    assert not finding(party.tally("Guest 13", 1))
    assert finding(party.play())


def test_or_until_the_host_starts_the_round_or_rings_the_bell():
    party = seated(32).send(cmd.Start)
    assert not finding(party)
    assert finding(party.back())
    assert not finding(party.tally("Eve", 1).send(cmd.Ring))


def test_a_kept_view_drops_the_announcement_when_the_host_rings():
    party = seated().send(cmd.Start).send(cmd.DrawDoorPrize)
    views = views_of(party.night)
    shown = [
        json.loads(views.of(screen, NOBODY)).get("announced") for screen in (TV, HOST, Screen("table", 1))
    ]
    assert shown == [party.last_id, party.last_id, None]
    views, _ = views.after(party.send(cmd.Ring).night, 1)
    assert "announced" not in json.loads(views.of(TV, NOBODY))


@pytest.mark.parametrize(
    ("people", "label"), [(4, None), (8, "Head table (1)"), (12, None), (112, "Head table (1)")]
)
def test_the_head_table_keeps_its_name_and_gains_its_number_where_other_tables_go_by_theirs(people, label):
    head = view_of(seated(people).night, Screen("table", 1))["tables"][0]
    assert (head["name"], head.get("label")) == ("Head table", label)


def test_a_phone_is_sent_its_own_tables_sponsor_only():
    party = seated().happen([TableNamed(2, "Lund Hardware")])
    tables = [view_of(party.night, Screen("table", number))["tables"][0] for number in (1, 2)]
    assert [table.get("sponsor") for table in tables] == [None, "Lund Hardware"]
