"""Tables of two to eight with no partners: who sits where, and who moves."""

import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bunco.game import commands as cmd
from bunco.game.rules.house_rules import Rules
from bunco.game.seats.policy import policy_for
from bunco.game.seats.seating import everyone
from bunco.refusals import Malformed, NotNow
from tests.support.party import Party, seated, solo


def sizes(party):
    return list(map(len, party.night.round.seating))


@pytest.mark.parametrize(
    ("people", "table_size", "expected"),
    [
        (2, 8, [2]),
        (5, 8, [5]),
        (9, 8, [5, 4]),
        (11, 4, [4, 4, 3]),
        (4, 3, [2, 2]),
        (3, 2, [3]),
        (7, 2, [3, 2, 2]),
        (1000, 2, [2] * 500),
    ],
)
def test_people_sit_at_as_few_tables_as_hold_them_the_larger_first(people, table_size, expected):
    assert sizes(solo(people, table_size=table_size)) == expected


def test_partners_sit_four_to_a_table():
    with pytest.raises(Malformed, match="Partners sit four to a table") as refusal:
        Party(8, table_size=8)
    assert refusal.value.field == "rules.table_size"
    with pytest.raises(Malformed, match="Partners sit four to a table"):
        solo(8, table_size=8).send(cmd.SetRules, change_rules={"partners": True})


def test_before_a_round_the_tables_are_evened_out_at_once():
    party = solo(11).send(cmd.AddPlayer, name="Zoe")
    assert party.room() == ["Ann Bea Cat Dot", "Eve Fay Gail Hope", "Ida June Kay Zoe"]
    assert party.leave("Bea").room() == ["Ann Cat Dot Zoe", "Eve Fay Gail Hope", "Ida June Kay"]
    assert party.at(1) == ["Ann", "Zoe", "Cat", "Dot"]
    assert party.leave("Kay").room() == ["Ann Cat Dot Zoe", "Eve Fay Gail", "Hope Ida June"]
    assert party.leave("Dot", "Eve").room() == ["Ann Cat Ida Zoe", "Fay Gail Hope June"]


@given(st.integers(2, 30), st.integers(2, 8), st.integers(0, 6), st.randoms())
def test_evening_out_moves_only_those_whom_their_table_cannot_hold(people, table_size, coming, rng):
    policy = policy_for(Rules(partners=False, table_size=table_size))
    ids = [f"p{n}" for n in range(people + coming)]
    before = policy.first_seating(ids[:people])
    present = rng.sample(ids, rng.randint(2, len(ids)))
    after = policy.mended(before, present, ())
    assert sorted(everyone(after)) == sorted(present)
    assert policy.suits(after)
    for old, new in zip(before, after, strict=False):
        assert len(set(old) & set(new)) == min(len(set(old) & set(present)), len(new))


def test_during_a_round_a_chair_stays_empty_and_a_latecomer_waits():
    party = solo(5, table_size=8).tally("Cat", 9).tally("Ann", 2).leave("Cat").send(cmd.AddPlayer, name="Zoe")
    assert party.at(1) == ["Ann", "Bea", "Ghost", "Dot", "Eve"]
    with pytest.raises(NotNow, match="Nobody is in that chair"):
        party.send(cmd.Tally, table=1, team=2, points=1)
    with pytest.raises(NotNow, match="left this table"):
        party.send(cmd.Result, table=1, winner=2)
    assert party.done(1).won_at(1) == ["Ann"]
    assert party.record("Cat").rounds == party.record("Zoe").rounds == 0
    assert party.send(cmd.Next).room() == ["Ann Bea Dot Eve Zoe"]


def test_somebody_marked_as_gone_by_mistake_gets_her_chair_and_points_back():
    party = solo(4, table_size=2).tally("Bea", 9).leave("Bea")
    party.send(cmd.AddPlayer, name="Bea", from_round=1)
    assert (party.at(1), party.statuses[0], party.table().points) == (["Ann", "Bea"], "playing", (0, 9))
    assert party.record("Ann").wins == 0


def test_somebody_left_alone_wins():
    party = solo(4, table_size=2).tally("Dot", 9).leave("Dot")
    assert (party.statuses, party.won_at(2)) == (["playing", "done"], ["Cat"])
    assert party.won("Ann").send(cmd.Next).room() == ["Ann Bea Cat"]


def test_a_winner_who_had_already_gone_gives_up_her_place():
    party = solo(5, table_size=5, table_winners="half").scored([3, 9, 1, 7, 5]).leave("Bea", from_round=1)
    assert party.won_at(1) == ["Dot", "Eve"]
    assert party.leave("Cat", from_round=1).won_at(1) == ["Dot"]


# Ann 9, Bea 3, Cat 6, Dot 1 | Eve 2, Fay 8, Gail 4, Hope 7 | Ida 5, June 1, Kay 3
POINTS = [9, 3, 6, 1], [2, 8, 4, 7], [5, 1, 3]


@pytest.mark.parametrize(
    ("rotation", "winners", "expected"),
    [
        ("ladder", "one", ["Ann Bea Cat Fay", "Dot Gail Hope Ida", "Eve June Kay"]),
        ("ladder", "half", ["Ann Bea Cat Fay", "Dot Gail Hope Ida", "Eve June Kay"]),
        ("winners_up", "one", ["Ann Bea Cat Fay", "Eve Gail Hope Ida", "Dot June Kay"]),
        ("winners_cycle", "one", ["Bea Cat Dot Fay", "Eve Gail Hope Ida", "Ann June Kay"]),
        ("losers_down", "half", ["Ann Cat June Kay", "Bea Dot Fay Hope", "Eve Gail Ida"]),
        ("losers_down", "one", ["Ann Cat June Kay", "Bea Dot Fay Hope", "Eve Gail Ida"]),
        ("losers_up", "half", ["Ann Cat Eve Gail", "Fay Hope June Kay", "Bea Dot Ida"]),
        ("none", "half", ["Ann Bea Cat Dot", "Eve Fay Gail Hope", "Ida June Kay"]),
    ],
)
def test_as_many_move_as_the_smallest_table_can_send(rotation, winners, expected):
    assert (
        solo(11, rotation=rotation, table_winners=winners).scored(*POINTS).send(cmd.Next).room() == expected
    )


def test_each_pod_has_its_own_number_of_movers():
    party = solo(15, table_winners="half", pod_tables=2).scored(*POINTS[:2], [4, 3, 2, 1], [5, 1, 3])
    assert party.send(cmd.Next).room() == [
        "Ann Cat Fay Hope",
        "Bea Dot Eve Gail",
        "Guest 13 Ida June Kay",
        "Guest 14 Guest 15 Lou",
    ]


def test_where_the_points_do_not_say_the_longest_there_goes_and_then_the_lowest_seat():
    party = solo(6, table_size=3).won("Cat").won("Fay").send(cmd.Next)
    assert party.room() == ["Bea Cat Fay", "Ann Dot Eve"]
    assert party.at(1) == ["Fay", "Bea", "Cat"]
    assert party.won("Cat").won("Dot").send(cmd.Next).room() == ["Cat Dot Fay", "Ann Bea Eve"]


def test_a_lap_does_not_change_the_places_of_those_who_were_not_in_it():
    party = solo(7, table_winners="half", rotation="winners_cycle", bell="host")
    party.scored([10, 9, 9, 1]).tally("Bea", 6).tally("Cat", 3).done(1).won("Fay")
    assert party.won_at(1) == ["Ann", "Bea"]
    assert "Ann" in party.send(cmd.Next).at(2)


def test_correcting_only_the_points_offers_to_move_everyone_again():
    party = solo(11).scored(*POINTS).send(cmd.Next)
    party.send(cmd.Result, round=1, table=1, winner=0, points=(9, 1, 6, 3)).send(cmd.Reseat)
    assert party.room()[:2] == ["Ann Cat Dot Fay", "Bea Gail Hope Ida"]


def test_everyone_gets_to_roll_first_and_nobody_changes_chairs_for_it():
    party = solo(5, table_size=8)
    first = []
    for _ in range(5):
        assert "".join(party.at(1)) in "AnnBeaCatDotEve" * 2
        first += party.at(1)[:1]
        party.play()
    assert first == ["Ann", "Bea", "Cat", "Dot", "Eve"]


def test_somebody_who_cannot_move_stays_at_her_table():
    party = solo(11).edit("Dot", keeps_chair=True).scored(*POINTS).send(cmd.Next)
    assert "Dot" in party.at(1)
    assert sizes(party) == [4, 4, 3]


def test_a_group_can_change_between_partners_and_each_for_herself():
    party = seated(5).send(cmd.SetRules, change_rules={"partners": False, "table_size": 8})
    assert party.room() == ["Ann Bea Cat Dot Eve"]
    party.tally("Eve", 4).send(cmd.SetRules, rules={})
    assert party.done(1).won_at(1) == ["Eve"]
    assert sizes(party.send(cmd.Next)) == [4, 4]
    party.send(cmd.SetRules, change_rules={"partners": False, "table_size": 2})
    assert sizes(party) == [3, 2]
    assert [len(table.points) for table in party.night.round.tables] == [3, 2]
    assert sizes(party.back()) == [5]


@pytest.mark.parametrize("seed", range(40))
def test_tables_keep_their_sizes_and_nobody_who_moves_up_did_worse_than_one_who_stays(seed):
    rng = random.Random(seed)
    winners = rng.choice(["one", "half"])
    party = solo(rng.randint(5, 30), table_size=rng.randint(2, 8), table_winners=winners, bell="host")
    before = party.night.round.seating
    points = [rng.sample(range(1, 20), len(seats)) for seats in before]
    now = party.scored(*points).send(cmd.Next).night.round
    assert list(map(len, now.seating)) == list(map(len, before))
    movers = len(before[-1]) // 2 if winners == "half" else 1
    for table, (seats, scored) in enumerate(zip(before, points, strict=True), start=1):
        ranked = [player for _, player in sorted(zip(scored, seats, strict=True))]
        expected = dict.fromkeys(seats, table) | dict.fromkeys(ranked[:movers], min(table + 1, len(before)))
        expected |= dict.fromkeys(ranked[-movers:], max(table - 1, 1))
        assert {player: now.table_of(player).number for player in seats} == expected


def test_tables_change_only_every_so_many_rounds_and_partners_in_between():
    party = seated(8, move_every=3)
    partners = Counter()
    for _ in range(3):
        assert party.room() == ["Ann Bea Cat Dot", "Eve Fay Gail Hope"]
        partners[party.partner("Ann")] += 1
        last = party.partner("Ann"), party.partner("Eve")
        party.won("Ann").won("Eve").send(cmd.Next)
    assert partners == {"Bea": 1, "Cat": 1, "Dot": 1}
    assert set(party.at(1)) == {"Ann", "Eve", *last}
    assert solo(11, move_every=2).scored(*POINTS).send(cmd.Next).room()[0] == "Ann Bea Cat Dot"


@pytest.mark.parametrize("rotation", ["ladder", "winners_up", "losers_down", "none"])
def test_one_person_rolls_for_the_ghost_all_night_and_neither_team_there_is_split(rotation):
    party = seated(11, ghost_keeps_partner=True, rotation=rotation)
    rng = random.Random(1)
    for _ in range(12):
        partners = {name: party.partner(name) for name in party.names(party.night.players)}
        assert partners["June"] == "Ghost"
        for table in (1, 2, 3):
            party.send(cmd.Result, table=table, winner=rng.randrange(2))
        haunted = party.send(cmd.Next).chair("June")[0]
        for name, partner in partners.items():
            assert (party.partner(name) == partner) == (party.chair(name)[0] == haunted)


@pytest.mark.parametrize("keeper", ["Ann", "Fay", "Ida", "June"])
@pytest.mark.parametrize("people", [10, 11])
def test_a_ghost_keeps_its_partner_when_somebody_keeps_her_chair(people, keeper):
    party = seated(people, ghost_keeps_partner=True).edit(keeper, keeps_chair=True)
    home = party.chair(keeper)[0]
    rng = random.Random(2)
    for _ in range(20):
        for table in (1, 2, 3):
            party.send(cmd.Result, table=table, winner=rng.randrange(2))
        assert (party.send(cmd.Next).partner("June"), party.chair(keeper)[0]) == ("Ghost", home)
