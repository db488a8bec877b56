"""A play-off for a tied prize, and roll-offs for several places, with virtual dice."""

from dataclasses import replace

import pytest

from bunco.game import commands as cmd
from bunco.game.context import Sender
from bunco.game.events import PrizeRolled
from bunco.game.play.terms import Terms
from bunco.game.rules.house_rules import Rules
from bunco.game.virtual.automatic import automatic_actions
from bunco.game.virtual.dice_check import check_dice
from bunco.game.virtual.prize_roll_off import PrizePlayOff
from bunco.refusals import Malformed, NotNow
from tests.support.party import MISS, seated

THREE_PLACES = [{"kind": "even_split", "place": place} for place in (1, 2, 3)]


def all_tied(people=4, prizes=THREE_PLACES, **rules):
    """After one round, everyone's wins and losses are one apart."""
    rules = {"sets": 1, "targets": [1], "goal": 6, "prize_tie": "play_off", **rules}
    return seated(people, play="virtual", prizes=prizes, **rules).play()


def test_the_dice_go_round_until_somebody_reaches_the_goal():
    terms = Terms(Rules(goal=7, wipeout=True), "virtual", 4)
    play_off = PrizePlayOff.begun("champion", ("Ann", "Bea"), terms)
    for roller, dice, points in [
        ("Ann", (4, 4, 2), 2),
        ("Ann", MISS, 2),
        ("Bea", (6, 6, 6), 5),
        ("Bea", (1, 1, 1), 0),
        ("Ann", (3, 3, 3), 7),
    ]:
        assert (play_off.rolling, play_off.winner) == ((roller,), None)
        play_off = play_off.after(roller, dice, 0)
        assert play_off.turns[roller].points == points
    assert (play_off.rolling, play_off.winner) == ((), "Ann")


def test_only_the_holder_of_the_dice_rolls_and_only_for_the_place_that_waits():
    party = all_tied()
    with pytest.raises(NotNow, match="Bea has no turn to take just now"):
        party.send(cmd.RollForPrize, Sender(player="p2"), kind="even_split", player="p2")
    with pytest.raises(NotNow, match="not being rolled for"):
        party.send(cmd.RollForPrize, Sender(player="p1"), kind="even_split", place=2, player="p1")
    party.send(cmd.RollForPrize, Sender(player="p1"), kind="even_split", player="p1")
    assert party.night.prize_rolls == {"p1": 1}


@pytest.mark.parametrize("prize_tie", ["play_off", "roll_off"])
def test_the_app_rolls_every_place_for_computers_and_the_idle_and_the_dice_check(prize_tie):
    party = all_tied(2, computers=2, prize_tie=prize_tie)
    records = party.night.records
    night = party.leave_it_to_the_app().night
    assert (night.phase, night.records) == ("over", records)
    assert len({outcome.winners for outcome in night.prizes}) == 3
    check = check_dice(party.log)
    assert (check.wrong, check.overruled) == (None, 0)


def test_a_roll_out_of_turn_is_impossible_in_a_file():
    log = all_tied().leave_it_to_the_app(rolls=1).log
    assert isinstance(log[-1], PrizeRolled)
    with pytest.raises(Malformed, match="impossible"):
        check_dice([*log[:-1], replace(log[-1], player="p2")])


def test_nobody_rolls_for_the_hosts_choice_and_it_overrules_no_dice():
    party = all_tied(prizes=[{"kind": "host_choice", "label": "Best hat"}])
    assert (party.night.prize_roll_off, list(automatic_actions(party.night, watched=True))) == (None, [])
    assert check_dice(party.send(cmd.Award, kind="host_choice", winners=("p3",)).log).overruled == 0
