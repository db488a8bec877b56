"""The fuzzy die, the prizes and the pot."""

import pytest

from bunco.game import commands as cmd
from bunco.game.apply import replay
from bunco.game.context import Sender
from bunco.game.events import PointsMissing
from bunco.game.play.record import Record
from bunco.game.prizes.judging import Judging
from bunco.game.rules.house_rules import Rules
from bunco.game.rules.prize_list import Prize
from bunco.refusals import Malformed, NotYours
from bunco.words.prizes import reason
from tests.support.party import seated, typed

RECORDS = {
    "Ann": Record(wins=5, losses=1, buncos=0, minis=1, points=120),
    "Bea": Record(wins=3, losses=3, buncos=2, wipeouts=1, points=90),
    "Cat": Record(wins=1, losses=5, buncos=1, minis=4, points=40),
    "Dot": Record(wins=1, losses=1, points=10),  # she left early
}


def judged(*kinds, records=RECORDS, traveler=None, **options):
    rules = Rules(prizes=tuple(map(Prize, kinds)), **{"prize_tie": "split", **options})
    return [" ".join(outcome.winners) for outcome in Judging(rules, records, traveler, {}).outcomes()]


def for_prizes(*kinds, **rules):
    return seated(4, prizes=[{"kind": kind} for kind in kinds], **rules)


def test_the_fuzzy_die_goes_to_whoever_rolled_the_last_bunco():
    party = seated()
    assert party.traveler is None
    assert party.mark("Eve").mark("Kay").mark("Fay", "mini").traveler == "Kay"
    assert party.play().traveler == "Kay"


def test_a_chosen_roll_takes_it_in_any_order():
    assert typed(traveler=[4, 5, 6]).roll((6, 4, 5)).traveler == "Ann"


def test_the_roller_may_hand_it_on_at_her_own_table_until_the_tables_move():
    party = seated(preset="traveling").mark("Eve", "mini")
    eve = Sender(player=party.id("Eve"))
    with pytest.raises(Malformed, match="Ann is not at this table"):
        party.send(cmd.Give, eve, player=party.id("Ann"))
    assert party.send(cmd.Give, eve, player=party.id("Fay")).traveler == "Fay"
    with pytest.raises(NotYours):
        party.mark("Eve", "mini").play().send(cmd.Give, eve, player=party.id("Gail"))


def test_a_gift_goes_when_the_roll_that_earned_it_is_undone():
    party = seated(preset="traveling").mark("Eve", "mini")
    assert party.send(cmd.Give, Sender(table=2), player=party.id("Fay")).undo(2).traveler is None


@pytest.mark.parametrize(
    ("kind", "winner"),
    [
        ("most_buncos", "Bea"),
        ("most_minis", "Cat"),
        ("most_wipeouts", "Bea"),
        ("most_wins", "Ann"),
        ("most_losses", "Cat"),
        ("high_score", "Ann"),
        ("low_score", "Cat"),
        ("even_split", "Bea"),
        ("champion", "Bea"),
        ("traveler", "Dot"),
    ],
)
def test_who_wins_each_prize(kind, winner):
    assert judged(kind, traveler="Dot") == [winner]


def test_nobody_wins_for_a_count_of_nothing():
    assert judged("most_buncos", "most_losses", records={"Ann": Record(wins=1)}) == ["", ""]


def test_penalties_count_towards_most_losses_and_against_the_champion():
    records = {"Ann": Record(wins=2, losses=2, penalties=2), "Bea": Record(wins=1, losses=3)}
    assert judged("most_losses", "champion", records=records) == ["Ann", "Bea"]


def test_the_fuzzy_die_may_count_as_one_more_win():
    records = {"Ann": Record(wins=2), "Bea": Record(wins=2)}
    assert judged("most_wins", records=records, traveler="Bea", traveler_bonus_win=True) == ["Bea"]


def test_one_prize_each_leaves_the_fuzzy_die_out_of_it():
    kinds = ("traveler", "most_buncos", "champion")
    assert judged(*kinds, traveler="Bea", one_prize_each=True) == ["Bea", "Bea", "Cat"]


def test_countback_favours_the_better_record_except_for_booby_prizes():
    records = {"Ann": Record(wins=2, losses=2, buncos=1), "Bea": Record(wins=2, losses=2)}
    assert judged("most_wins", "most_losses", records=records, prize_tie="countback") == ["Ann", "Bea"]


def test_later_prizes_wait_for_a_roll_off_and_the_draw_is_for_those_who_won_nothing():
    party = for_prizes("most_wins", "most_losses", "draw").finish()
    assert (party.night.phase, party.names(party.prize("most_wins").tied)) == ("prizes", ["Ann", "Cat"])
    assert party.prize("most_losses").tied == ()
    party.send(cmd.Award, kind="most_wins", winners=(party.id("Cat"),))
    party.send(cmd.Award, kind="most_losses", winners=(party.id("Bea"), party.id("Dot")))
    assert (party.night.phase, party.winners("draw")) == ("over", ["Ann"])


def test_only_a_tied_player_can_win_the_roll_off():
    with pytest.raises(Malformed, match="tied players"):
        for_prizes("most_wins").finish().send(cmd.Award, kind="most_wins", winners=("p2",))


def test_a_result_corrected_after_the_prizes_decides_them_again():
    party = seated(4, prizes=[{"kind": "most_wins"}], prize_tie="split").finish()
    assert party.winners("most_wins") == ["Ann", "Cat"]
    assert party.won("Bea").winners("most_wins") == ["Bea", "Dot"]


def test_a_roll_off_and_a_draw_stand_while_their_winners_still_qualify():
    party = seated(prizes=[{"kind": "most_wins"}, {"kind": "draw"}]).finish()
    drawn = party.send(cmd.Award, kind="most_wins", winners=("p1",)).winners("draw")
    assert (party.won("June").winners("most_wins"), party.winners("draw")) == (["Ann"], drawn)
    assert party.won("Bea").night.phase == "prizes"


def test_the_host_can_move_the_fuzzy_die_after_finishing_early():
    party = seated().play(2).send(cmd.Give, player="p2").send(cmd.Finish)
    assert party.send(cmd.Give, player="p3").traveler == "Cat"


def low_score_night():
    party = seated(8, prizes=[{"kind": "low_score"}], prize_tie="split")
    return party.won("Ann", points=(21, 9)).won("Eve").send(cmd.Finish)


def test_a_round_with_no_points_is_not_a_score_of_0():
    party = low_score_night()
    assert party.winners("low_score") == ["Bea", "Dot"]
    assert party.won("Eve", points=(12, 3)).winners("low_score") == ["Fay", "Hope"]


def test_nor_is_a_score_sheet_with_none():
    party = for_prizes("low_score").send(cmd.UsePaper, first_round=1, last_round=2)
    party.send(cmd.Sheet, player="p1", totals=Record(wins=1, losses=1))
    party.send(cmd.Sheet, player="p2", totals=Record(wins=1, losses=1, points=30))
    assert party.send(cmd.Finish).winners("low_score") == ["Bea"]


def test_low_score_says_why_nobody_won_it():
    party = for_prizes("low_score").finish()
    assert reason(party.prize("low_score"), party.night.judging) == "Some rounds have no points"


def test_a_night_that_an_earlier_release_paid_out_keeps_its_winners():
    party = low_score_night()
    party.night = replay(event for event in party.log if not isinstance(event, PointsMissing))
    assert party.edit("Ann", paid=False).winners("low_score") == ["Eve", "Fay", "Gail", "Hope"]


@pytest.mark.parametrize(
    ("winners", "words"), [(("p1",), "1 win, after a roll-off"), (("p1", "p3"), "1 win, and they split it")]
)
def test_a_tied_prize_says_how_it_was_settled(winners, words):
    party = for_prizes("most_wins").finish().send(cmd.Award, kind="most_wins", winners=winners)
    assert reason(party.prize("most_wins"), party.night.judging) == words
