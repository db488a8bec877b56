"""Places, fixed and each-time amounts, and the prizes that totals alone cannot decide."""

import pytest

from bunco.game import commands as cmd
from bunco.game.apply import replay
from bunco.game.events import Drawn, TravelerPrizePassed
from bunco.game.play.record import Record
from bunco.refusals import Malformed, NotNow
from bunco.views.prizes import prize_views
from bunco.words.results import results_of, summary
from tests.support.party import seated

HAT = {"kind": "host_choice", "label": "Best hat"}


def places(kind, *shares):
    return [{"kind": kind, "place": place, "share": share} for place, share in enumerate(shares, start=1)]


def with_buncos(prizes, people=8, rules=None, **buncos):
    """One round, which Ann, Cat, Eve and Gail win."""
    party = seated(people, prizes=prizes, **{"bell": "host"} | (rules or {}))
    for name, times in buncos.items():
        for _ in range(times):
            party.mark(name)
    return party.finish()


def correct_buncos(party, table, **buncos):
    marks = [cmd.SeatMark(party.chair(name)[1], "bunco") for name, n in buncos.items() for _ in range(n)]
    return party.send(cmd.Result, table=table, winner=0, marks=tuple(marks))


def award(party, kind, *names, **fields):
    return party.send(cmd.Award, kind=kind, winners=tuple(map(party.id, names)), **fields)


def paid(party):
    return [dict(zip(party.names(p.outcome.winners), p.each, strict=True)) for p in party.night.payouts]


def winners(party):
    return [" ".join(party.names(outcome.winners)) for outcome in party.night.prizes]


def test_a_later_place_passes_over_the_earlier_winners_and_needs_at_least_one():
    party = with_buncos(places("most_buncos", 5, 2, 1), rules={"buy_in_cents": 100}, Bea=2, Eve=1)
    assert (paid(party), party.night.left_over_cents) == ([{"Bea": 500}, {"Eve": 200}, {}], 100)


def test_people_who_split_a_place_pool_it_with_those_that_they_cover():
    rules = {"buy_in_cents": 100, "prize_tie": "split"}
    party = with_buncos(places("most_buncos", 5, 2, 1), rules=rules, Ann=2, Bea=2, Eve=1)
    assert paid(party) == [{"Ann": 350, "Bea": 350}, {}, {"Eve": 100}]
    shown = [(view["amount_cents"], view["pooled_into"]) for view in prize_views(party.night)]
    assert (shown, party.night.left_over_cents) == ([(700, None), (0, 1), (100, None)], 0)
    assert "Most buncos, 1st and 2nd places: Ann ($3.50) and Bea ($3.50)" in summary(results_of(party.night))


def test_a_pool_reaches_past_a_prize_that_still_waits():
    first, second = places("most_buncos", 4, 2)
    party = with_buncos([first, HAT | {"share": 2}, second], rules={"buy_in_cents": 100}, Ann=1, Bea=1)
    assert paid(award(party, "most_buncos", "Ann", "Bea")) == [{"Ann": 300, "Bea": 300}, {}, {}]
    assert (party.night.phase, party.night.left_over_cents) == ("prizes", 0)


def test_the_loser_of_a_roll_off_takes_the_next_place():
    party = with_buncos(places("most_buncos", 2, 1), Ann=1, Bea=1)
    assert winners(award(party, "most_buncos", "Bea")) == ["Bea", "Ann"]


def three_way_tie_rolled_off():
    party = with_buncos(places("most_buncos", 1, 1, 1, 1), Ann=1, Bea=1, Cat=1)
    return award(award(party, "most_buncos", "Cat"), "most_buncos", "Bea", place=2)


def test_roll_offs_move_with_their_winners_when_the_places_shift():
    party = three_way_tie_rolled_off()
    assert winners(correct_buncos(party, 2, Eve=2)) == ["Eve", "Cat", "Bea", "Ann"]
    assert winners(correct_buncos(party, 2, Eve=0)) == ["Cat", "Bea", "Ann", ""]
    assert winners(correct_buncos(party, 1, Ann=1, Bea=1)) == ["Bea", "Ann", "", ""]


def test_a_new_tie_above_them_does_not_use_up_their_roll_offs():
    party = correct_buncos(three_way_tie_rolled_off(), 2, Eve=2, Fay=2)
    assert winners(award(party, "most_buncos", "Fay")) == ["Fay", "Eve", "Cat", "Bea"]


def test_a_roll_off_for_one_place_does_not_beat_somebody_who_was_not_in_it():
    party = with_buncos(places("most_buncos", 2, 1), Ann=1, Bea=1, Eve=2)
    correct_buncos(award(party, "most_buncos", "Ann", place=2), 2, Eve=1)
    assert party.names(party.prize("most_buncos").tied) == ["Ann", "Bea", "Eve"]


def test_a_winner_can_be_changed_after_a_shift_and_that_can_be_taken_back():
    party = correct_buncos(three_way_tie_rolled_off(), 2, Eve=2)
    assert winners(award(party, "most_buncos", "Ann", place=2, instead=True))[:3] == ["Eve", "Ann", ""]
    assert winners(party.back()) == ["Eve", "Cat", "Bea", "Ann"]


@pytest.mark.parametrize("place", [0, 3])
def test_a_place_that_is_not_listed_is_refused(place):
    with pytest.raises(Malformed, match=f"has no place {place}"):
        award(with_buncos(places("most_wins", 2, 1)), "most_wins", "Ann", place=place)


def test_each_draw_has_its_own_winner_until_the_hat_is_empty():
    party = with_buncos([{"kind": "most_buncos"}, *places("draw", 1, 1, 1, 1)], people=4, Ann=1)
    assert (sorted(winners(party)[1:4]), winners(party)[4]) == (["Bea", "Cat", "Dot"], "")


def test_only_the_draw_whose_winner_no_longer_qualifies_is_held_again():
    party = with_buncos([{"kind": "most_buncos"}, *places("draw", 1, 1, 1)], people=4)
    _, first, second, third = winners(party)
    (spare,) = {"Ann", "Bea", "Cat", "Dot"} - {first, second, third}
    assert winners(correct_buncos(party, 1, **{first: 1})) == [first, spare, second, third]


@pytest.mark.parametrize(("people", "cents"), [(7, [700]), (8, [600, 200])])
def test_a_prize_for_a_larger_room_is_left_out_of_the_list_and_the_pot(people, cents):
    prizes = [{"kind": "most_buncos", "share": 3}, {"kind": "draw", "from_players": 8}]
    party = with_buncos(prizes, people, {"buy_in_cents": 100}, Ann=1)
    assert [payout.cents for payout in party.night.payouts] == cents


def test_a_fixed_amount_comes_first_and_is_left_over_if_nobody_wins_it():
    prizes = [{"kind": "most_buncos"}, {"kind": "most_minis", "cents": 250}]
    party = with_buncos(prizes, rules={"buy_in_cents": 100}, Ann=1)
    assert (paid(party), party.night.left_over_cents) == ([{"Ann": 500}, {}], 300)


@pytest.mark.parametrize(
    ("settings", "each"),
    [
        ({"buy_in_cents": 200}, {"Ann": 600, "Eve": 300}),
        ({"buy_in_cents": 100}, {"Ann": 533, "Eve": 267}),
        ({}, {"Ann": 600, "Eve": 300}),
        ({"buy_in_cents": 100, "charity_percent": 100}, {"Ann": 600, "Eve": 300}),
    ],
)
def test_each_bunco_is_paid_in_full_unless_a_pot_runs_short(settings, each):
    assert paid(with_buncos([{"kind": "each_bunco", "cents": 300}], rules=settings, Ann=2, Eve=1)) == [each]


def test_each_time_prizes_count_for_neither_one_prize_each_nor_the_draw():
    prizes = [{"kind": "each_win", "label": "a mint"}, {"kind": "most_buncos"}, *places("draw", 1, 1, 1)]
    party = with_buncos(prizes, 4, {"one_prize_each": True}, Ann=1)
    assert (winners(party)[:2], sorted(winners(party)[2:])) == (["Ann Cat", "Ann"], ["Bea", "Cat", "Dot"])


def test_the_results_say_how_often_a_gift_was_won():
    results = results_of(with_buncos([{"kind": "each_bunco", "label": "a mint"}], Ann=2, Eve=1).night)
    assert "Each bunco (a mint): Ann (2 times) and Eve\n" in summary(results)
    assert results.standings[0].prizes == "Each bunco (a mint), 2 times"


FIRST_AND_LAST = [{"kind": "first_bunco"}, {"kind": "last_bunco"}]


def test_first_and_last_bunco_go_by_round_and_then_by_entry():
    party = seated(8, prizes=FIRST_AND_LAST, bell="host").mark("Fay").mark("Ann").play()
    party.mark("Hope").mark("Bea").mark("Dot", "mini").finish()
    assert winners(party) == ["Fay", "Bea"]
    party.send(cmd.Result, round=1, table=2, winner=0, marks=(cmd.SeatMark(2, "bunco"),))
    assert winners(party) == ["Gail", "Bea"]


def test_they_stand_outside_one_prize_each_but_keep_her_out_of_the_draw():
    prizes = [FIRST_AND_LAST[0], {"kind": "most_buncos"}, FIRST_AND_LAST[1], {"kind": "draw"}]
    party = with_buncos(prizes, 2, {"one_prize_each": True}, Ann=1)
    assert winners(party) == ["Ann", "Ann", "Ann", "Bea"]


@pytest.mark.parametrize(("pod_tables", "names"), [(0, "Ann Cat"), (1, "Ann Bea Cat Dot Eve Fay Gail Hope")])
def test_most_rounds_at_the_first_table_of_any_ladder(pod_tables, names):
    rules = {"prizes": [{"kind": "most_head_rounds"}], "prize_tie": "split", "pod_tables": pod_tables}
    assert winners(seated(8, **rules).play().finish()) == [names]


def on_paper(prizes, first_round=1, **buncos):
    party = seated(4, prizes=prizes)
    if first_round > 1:
        party.mark("Dot").play()
    party.send(cmd.UsePaper, first_round=first_round, last_round=first_round)
    for name in ("Ann", "Bea", "Cat", "Dot"):
        party.send(cmd.Sheet, player=party.id(name), totals=Record(wins=1, buncos=buncos.get(name, 0)))
    return party.send(cmd.Finish)


def test_score_sheets_leave_the_host_to_say_whose_bunco_it_was():
    party = on_paper(FIRST_AND_LAST, Ann=1, Cat=2)
    assert party.names(party.prize("first_bunco").tied) == ["Ann", "Cat"]
    assert winners(award(award(party, "first_bunco", "Cat"), "last_bunco", "Ann")) == ["Cat", "Ann"]


@pytest.mark.parametrize(("buncos", "names"), [({}, ["Dot", "Dot"]), ({"Bea": 2}, ["Dot", "Bea"])])
def test_unless_only_one_person_can_have_rolled_it(buncos, names):
    assert winners(on_paper(FIRST_AND_LAST, first_round=2, **buncos)) == names


def test_score_sheets_do_not_say_who_sat_at_the_head_table():
    party = on_paper([{"kind": "most_head_rounds"}], first_round=2)
    assert (party.night.phase, len(party.prize("most_head_rounds").tied)) == ("prizes", 4)


@pytest.mark.parametrize("prize_tie", ["roll_off", "split", "countback", "play_off", "draw"])
def test_the_hosts_choice_waits_however_ties_are_settled(prize_tie):
    party = with_buncos(
        [{"kind": "most_buncos"}, HAT], 4, {"prize_tie": prize_tie, "one_prize_each": True}, Ann=1
    )
    with pytest.raises(Malformed, match="people who can win it"):
        award(party, "host_choice", "Ann")
    assert award(party, "host_choice", "Dot").night.phase == "over"
    assert winners(correct_buncos(party, 1, Bea=1)) == ["Bea", "Dot"]
    assert correct_buncos(party, 1, Dot=1).night.phase == "prizes"


def test_a_tie_can_be_drawn_by_the_rules_and_then_stands():
    party = with_buncos(places("most_wins", 2, 1), rules={"prize_tie": "draw"})
    drawn = winners(party)
    assert len(set(drawn) & {"Ann", "Cat", "Eve", "Gail"}) == 2
    assert winners(correct_buncos(party, 1, Bea=1)) == drawn
    assert party.back().night.phase == "scored"


def test_the_host_draws_a_tie_with_one_action_and_can_take_it_back():
    party = with_buncos([{"kind": "most_wins"}]).send(cmd.Award, kind="most_wins", draw=True)
    assert winners(party)[0] in {"Ann", "Cat", "Eve", "Gail"}
    assert prize_views(party.night)[0]["reason"] == "1 win, then out of the hat"
    assert party.back().night.phase == "prizes"


def test_even_a_tie_that_the_rules_have_split():
    party = with_buncos([{"kind": "most_wins"}], rules={"prize_tie": "split"})
    with pytest.raises(NotNow):
        party.send(cmd.Award, kind="most_wins", draw=True)
    assert len(party.send(cmd.Award, kind="most_wins", draw=True, instead=True).winners("most_wins")) == 1
    assert winners(party.back()) == ["Ann Cat Eve Gail"]


def test_a_roll_off_lapses_if_the_rules_are_changed_to_split_ties():
    party = award(with_buncos([{"kind": "most_wins"}], 4), "most_wins", "Cat")
    assert winners(party.send(cmd.SetRules, change_rules={"prize_tie": "split"})) == ["Ann Cat"]


@pytest.mark.parametrize("fields", [{}, {"draw": True, "winners": ("p1",)}])
def test_an_award_is_either_named_or_drawn(fields):
    with pytest.raises(Malformed, match="Either name the winners"):
        with_buncos([{"kind": "most_wins"}]).send(cmd.Award, kind="most_wins", **fields)


def held_by_a_computer(**settings):
    """Returns the night, and the person from whom Ada Bot took the fuzzy die."""
    rules = {"prizes": [{"kind": "traveler"}], "bell": "host", "after_bell": "stop", "traveler": "triple"}
    party = seated(3, play="virtual", computers=1, **rules, **settings).send(cmd.Start)
    person = None
    while not (person and party.traveler == "Ada Bot"):
        person = person if party.traveler == "Ada Bot" else party.traveler
        party.roll(None)
    return party.finish(), person


def test_the_fuzzy_dies_money_passes_from_a_computer_to_the_last_person_who_held_it():
    party, person = held_by_a_computer(buy_in_cents=100)
    assert (party.traveler, paid(party)) == ("Ada Bot", [{person: 300}])


def test_but_not_in_a_night_that_an_earlier_release_paid_out():
    party, _ = held_by_a_computer(buy_in_cents=100)
    party.night = replay(event for event in party.log if not isinstance(event, TravelerPrizePassed))
    assert winners(party.edit("Ann", paid=False)) == [""]


def test_with_no_pot_the_computer_keeps_it_until_there_is_one():
    party, person = held_by_a_computer()
    assert winners(party) == ["Ada Bot"]
    assert not any(isinstance(event, TravelerPrizePassed) for event in party.log)
    assert winners(party.send(cmd.SetRules, buy_in_cents=100)) == [person]


def test_an_ordinary_night_stores_its_draw_as_it_always_did():
    (drawn,) = (event for event in with_buncos([{"kind": "draw"}]).log if isinstance(event, Drawn))
    assert drawn == Drawn(drawn.winner)


def test_the_hosts_choice_follows_its_label_when_the_list_changes():
    dessert = {"kind": "host_choice", "label": "Best dessert"}
    party = award(with_buncos([HAT]), "host_choice", "Dot")
    party.send(cmd.SetRules, change_rules={"prizes": [dessert, HAT | {"place": 2}]})
    assert party.night.phase == "prizes"
    assert paid(award(party, "host_choice", "Eve")) == [{"Eve": 0}, {"Dot": 0}]
    assert paid(party.send(cmd.SetRules, change_rules={"prizes": [HAT]})) == [{"Dot": 0}]


def test_a_split_stands_and_says_so_when_a_correction_brings_somebody_level():
    party = award(with_buncos([{"kind": "most_buncos"}], Ann=1, Bea=1), "most_buncos", "Ann", "Bea")
    [prize] = prize_views(correct_buncos(party, 2, Eve=1).night)
    assert prize["reason"] == "1 bunco, and they split it. 1 more player has tied since"
    assert party.names(prize["contenders"]) == ["Ann", "Bea", "Eve"]


def test_a_countback_says_which_figure_decided_it():
    party = with_buncos(places("most_wins", 1, 1, 1), rules={"prize_tie": "countback"}, Ann=1)
    reasons = [prize["reason"] for prize in prize_views(party.night)]
    assert reasons == ["1 win, then on buncos", "1 win, then on points", "1 win"]


def test_the_summary_gives_the_money_of_a_prize_that_is_split_among_many():
    party = seated(16, buy_in_cents=500, prizes=[{"kind": "most_wins"}], prize_tie="split").finish()
    assert "Most wins: 8 winners ($80 in all)" in summary(results_of(party.night))
