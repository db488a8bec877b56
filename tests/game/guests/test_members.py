"""Which of a club's people plays in a seat."""

from dataclasses import replace

import pytest

from bunco.game import commands as cmd
from bunco.game.audit import audited_steps
from bunco.game.context import Sender
from bunco.game.events import PlayersListed
from bunco.refusals import Malformed, NotNow, NotYours
from tests.support.party import Party, seated


def seat(party, name):
    player = party.night.players[party.id(name)]
    return player.member, player.stands_in_for


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        ([("A NN", None)], ("ann", None)),
        ([("Anne", "ann")], ("ann", None)),
        ([("Zoe", None)], (None, None)),
        ([("Zoe", "")], ("", "Ann")),
        ([("Zoe", "zoe")], ("zoe", "Ann")),
        ([("Zoe", "zoe"), ("Zoey", "zoe")], ("zoe", "Ann")),
        ([("Zoe", "zoe"), ("Yan", "")], ("", "Ann")),
        ([("Zoe", "zoe"), ("Ann", "ann")], ("ann", None)),
        ([("Zoe", ""), ("Ann", None)], (None, None)),
        ([("Anne", "ann"), ("Zoe", ""), ("Annie", "ann")], ("ann", None)),
        ([("Zoe", None), (None, "")], ("", "Ann")),
        ([("Zoe", None), (None, "zoe")], ("zoe", "Ann")),
        ([("Anne", None), (None, "ann")], ("ann", None)),
        ([("Anne", None), (None, ""), (None, "ann")], ("ann", None)),
    ],
)
def test_a_rename_is_a_spelling_or_another_person(edits, expected):
    party = seated(4, club=True).finish()
    for name, member in edits:
        party.send(cmd.EditPlayer, player="p1", name=name, member=member)
    assert seat(party, party.night.players["p1"].name) == expected


def test_an_alternate_still_stands_in_after_her_name_is_changed_and_changed_back():
    party = seated(4, club=True).send(cmd.AddPlayer, name="Zoe", member="zoe", replaces="p1")
    assert seat(party.edit("Zoe", name="Yan", member=""), "Yan") == ("", "Ann")
    assert seat(party.edit("Yan", name="Zoe", member="zoe"), "Zoe") == ("zoe", "Ann")


def test_a_member_has_one_seat_and_comes_back_by_her_id():
    party = seated(4, club=True)
    with pytest.raises(NotNow, match="Bea is on the list already"):
        party.edit("Ann", name="Beatrice", member="bea")
    with pytest.raises(NotNow, match="Bea is on the list already"):
        party.send(cmd.AddPlayer, name="Beatrice", member="bea")
    party.leave("Bea").send(cmd.AddPlayer, name="Bea", member="").send(cmd.AddPlayer, name="B", member="bea")
    assert party.names(party.night.present) == ["Ann", "Bea", "Cat", "Dot", "Bea (2)"]


def test_only_the_host_says_who_a_player_is():
    for command, fields in ((cmd.EditPlayer, {"player": "p1"}), (cmd.AddPlayer, {"name": "Zoe"})):
        with pytest.raises(NotYours):
            Party(4, club=True).send(command, Sender(door=True), member="", **fields)


def test_a_members_id_is_bounded_in_a_command_and_in_a_file():
    party = Party(4)
    with pytest.raises(Malformed, match="at most 64"):
        party.edit("Ann", member="m" * 65)
    listed = PlayersListed((replace(party.night.players["p1"], member="m" * 65),))
    with pytest.raises(Malformed, match="impossible"):
        list(audited_steps([*party.log, listed]))
