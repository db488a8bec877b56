"""What “Our rules”, a learner and the results are told about prizes."""

import pytest

from bunco.game import commands as cmd
from bunco.words.prizes import how_to_settle, prize_sentences, tie_hint
from bunco.words.results import kept_text, results_of
from tests.support.party import Party, seated


def sentences(**rules):
    return prize_sentences(Party(**rules).night.rules)


def test_eleven_prizes_take_five_lines():
    assert sentences(preset="big_fundraiser") == [
        "Most buncos, in 3 places: whoever rolled the most buncos.",
        "Most wins, in 3 places: whoever won the most rounds.",
        "Most losses: whoever has the most losses.",
        "The fuzzy die: whoever holds it at the end.",
        "Lucky draw, 3 times: a name drawn from those who won nothing.",
        "Nobody wins more than one prize, apart from the fuzzy die.",
        "A tied prize is settled by buncos, then wins, then points.",
    ]


def test_amounts_gifts_and_head_counts_are_given():
    prizes = [
        {"kind": "most_wins"},
        {"kind": "most_wins", "place": 2, "cents": 500, "label": "a candle", "from_players": 12},
        {"kind": "each_bunco", "cents": 50},
        {"kind": "host_choice", "label": "Best hat", "cents": 0},
    ]
    assert sentences(prizes=prizes, prize_tie="play_off") == [
        "Most wins, in 2 places: whoever won the most rounds. 2nd: $5 and a candle, only if 12 or more play.",
        "Each bunco ($0.50): everyone, for each bunco that she rolled.",
        "Best hat: whoever the host names.",
        "Fixed amounts come out of the pot first, and Most wins gets the rest.",
        "Tied for a prize? Play one more round, each for herself, to 21.",
    ]


def test_no_prizes_need_no_words():
    assert sentences(prizes=[], one_prize_each=True) == []


def test_a_play_off_is_on_the_last_rounds_number():
    party = seated(4, prizes=[{"kind": "even_split"}], prize_tie="play_off", goal=14).play().finish()
    assert tie_hint(party.night) == "A prize is tied. They play one more round, and the first to 14 wins."
    assert how_to_settle(party.prize("even_split"), party.night) == (
        "One more round, each for herself, rolling twos. The first to 14 wins."
    )


@pytest.mark.parametrize(
    ("kept_for", "words"),
    [
        ("charity", "We raised $6 for the charity."),
        ("kitty", "$6 goes to the kitty."),
        ("hostess", "$6 goes to the hostess."),
    ],
)
def test_the_part_kept_back_says_whose_it_is(kept_for, words):
    assert kept_text(Party(buy_in_cents=500, charity_percent=10, kept_for=kept_for).night) == words


def test_the_results_of_a_night_played_for_points_list_the_highest_total_first():
    party = seated(3, preset="solo").send(cmd.Result, table=1, winner=1, points=(4, 21, 9)).finish()
    assert [line.name for line in results_of(party.night).standings] == ["Bea", "Cat", "Ann"]
