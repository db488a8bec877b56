"""The screens tell each person the move that she will really make, or that it has to wait."""

import json
import random
from collections import Counter
from contextlib import suppress
from typing import get_args

import pytest

from bunco.game import commands as cmd
from bunco.game.context import NOBODY
from bunco.game.rules.house_rules import Rotation
from bunco.game.seats.seating import is_ghost
from bunco.refusals import NotNow
from bunco.views.score_book import book_page
from bunco.views.screens import TV, Screen
from bunco.words.labels import next_step
from tests.support.party import HOST, seated, solo
from tests.support.screens import view_of, views_of

WAIT = "Wait for new seats"
THANKS = "Thank you for playing"


def told_at(table):
    """What each person there reads, by her id."""
    sides = zip(table["sides"], table["next_steps"], strict=False)
    steps = {table["seats"][seat]: step for side, step in sides for seat in side}
    return {id: step for id, step in (steps | table.get("own_steps", {})).items() if not is_ghost(id)}


def told(party, table):
    steps = told_at(view_of(party.night, Screen("table", table))["tables"][0])
    return dict(zip(party.names(steps), steps.values(), strict=True))


def test_she_who_keeps_her_chair_stays_and_her_stand_in_hears_once_it_is_known():
    party = seated().edit("Eve", keeps_chair=True).won("Ann")
    assert told(party, 1) == {"Ann": "Stay here", "Cat": "Stay here", "Bea": WAIT, "Dot": WAIT}
    party.won("Eve")
    assert told(party, 2) == {
        "Eve": "Stay here",
        "Gail": "Go to the Head table",
        "Fay": "Go to the Losing table",
        "Hope": "Go to the Losing table",
    }
    party.won("Ida")
    assert (told(party, 1)["Bea"], told(party, 1)["Dot"]) == ("Stay here", "Go to the Middle table")
    assert (
        view_of(party.night, TV)["tables"][1]["next_steps"][0]
        == "Eve: Stay here. Gail: Go to the Head table."
    )
    assert party.send(cmd.Next).room()[:2] == ["Ann Bea Cat Gail", "Dot Eve Ida Kay"]


def test_a_kept_chair_holds_up_nobody_in_another_pod_nor_anybody_if_she_stays_anyway():
    party = seated(24, pod_tables=3).edit("Ann", keeps_chair=True).won("Guest 17").won("Eve")
    assert set(told(party, 5).values()) == {"Go to table 4", "Go to table 6"}
    assert told(party, 2)["Eve"] == WAIT
    assert told(party.won("Ann"), 2)["Eve"] == "Go to the Head table (1)"


def test_while_a_leaver_may_change_the_tables_everybody_waits_for_the_last_result():
    party = solo(8).leave("Ann", from_round=2).scored([9, 3, 6, 1])
    assert told(party, 1) == {"Ann": THANKS, "Bea": WAIT, "Cat": WAIT, "Dot": WAIT}
    assert told(party.won("Fay"), 1)["Dot"] == "Go to table 2"


def test_a_table_is_called_what_it_will_be_called_once_a_latecomer_has_made_another():
    party = seated().send(cmd.Start).send(cmd.AddPlayer, name="Zoe", from_round=2).score_the_rest()
    assert told(party, 1)["Bea"] == "Go to table 2"


def test_the_score_book_says_where_they_really_went():
    party = seated().edit("Eve", keeps_chair=True).play()
    assert told_at(book_page(party.night, 1, 1, HOST)["tables"][0]["table"])["p2"] == "Stay here"


def any_room(rng):
    rules = {
        "rotation": rng.choice(get_args(Rotation)),
        "pod_tables": rng.choice([0, 0, 2, 3]),
        "move_every": rng.choice([1, 1, 1, 2]),
        "hide_points": rng.random() < 0.2,
    }
    if rng.random() < 0.6:
        rules |= {"head_keeps_partners": rng.random() < 0.3, "ghost_keeps_partner": rng.random() < 0.3}
    else:
        rules |= {
            "partners": False,
            "table_size": rng.randint(3, 6),
            "table_winners": rng.choice(["one", "half"]),
        }
    party = seated(rng.randint(5, 26), **rules)
    for player in rng.sample(party.night.present, rng.choice([0, 1, 1, 2, 5])):
        party.send(cmd.EditPlayer, player=player, keeps_chair=True)
    return party


def come_or_go(party, rng):
    from_round = party.night.round_number + rng.randint(0, 1)
    with suppress(NotNow):
        if rng.random() < 0.5:
            party.send(cmd.RemovePlayer, player=rng.choice(party.night.present), from_round=from_round)
        else:
            party.send(cmd.AddPlayer, name=f"Late {party.seq}", from_round=from_round)


def report(party, number, rng):
    table = party.table(number)
    sides = rng.sample(table.sides_with_people, table.places)
    party.send(cmd.Result, table=number, winners=tuple(p for side in sides for p in table.players_on(side)))


class Phones:
    """One at each table, updated only when the server would push to it."""

    def __init__(self, party):
        self._party = party
        self._views = views_of(party.night)
        self._shown = {}

    def read(self):
        night = self._party.night
        self._views, concerned = self._views.after(night, 0)
        for table in night.round.tables:
            screen = Screen("table", table.number)
            if concerned is None or screen in concerned or screen not in self._shown:
                self._shown[screen] = json.loads(self._views.of(screen, NOBODY))["tables"][0]
        tables = [self._shown[Screen("table", table.number)] for table in night.round.tables]
        steps = {id: step for table in tables for id, step in told_at(table).items()}
        assert steps == {id: step for t in view_of(night, TV)["tables"] for id, step in told_at(t).items()}
        return steps


def play_a_round(party, rng):
    """Everything that was told after the last change of guests or of mind."""
    phones = Phones(party)
    party.send(cmd.Start)
    for _ in range(rng.choice([0, 0, 1, 3])):
        come_or_go(party, rng)
    numbers = [table.number for table in party.night.round.tables]
    heard = []
    for number in rng.sample(numbers, len(numbers)):
        report(party, number, rng)
        heard.append(phones.read())
    if rng.random() < 0.2:
        report(party, rng.choice(numbers), rng)
        heard = [phones.read()]
    return heard


@pytest.mark.parametrize("seed", range(4))
def test_whatever_anybody_is_told_is_what_the_next_seating_does(seed):
    rng = random.Random(seed)
    tally = Counter()
    for _ in range(25):
        party = any_room(rng)
        for _ in range(2):
            heard = play_a_round(party, rng)
            before = party.night.round
            after = party.send(cmd.Next).night.round
            really = {
                id: next_step(table.number, to.number, len(after.tables))
                if (to := after.table_of(id))
                else THANKS
                for table in before.tables
                for id in table.seats
                if not is_ghost(id)
            }
            assert heard[-1] == ({} if before.is_one_circle and after.is_one_circle else really)
            for steps in heard[:-1]:
                assert {id: step for id, step in steps.items() if step not in (WAIT, really[id])} == {}
                tally.update(step == WAIT for step in steps.values())
    assert min(tally[False], tally[True]) > 100, "Early moves and waits should both have been tried."
