"""The kit under the less usual rules."""

from dataclasses import replace

import pytest

from bunco.game.rules.house_rules import Rules
from bunco.game.rules.presets import PRESETS
from bunco.game.rules.prize_list import MAX_PRIZES, Prize
from bunco.paper.results import results_pdf
from bunco.words.results import Results, Standing, Won
from bunco.words.table_cards import moves_at_each_table
from tests.paper.test_kit import BUSIEST, LONG, NAMES, assert_within_margins, printed
from tests.support.pdfs import pages_of, text_of

SOLO = PRESETS["solo"].rules
HALVES = Rules(partners=False, table_winners="half")
FORTY_PRIZES = tuple(
    Prize(kind, place=place, label=f"Gift number {kind[:6]}{place}, with a very long description " + "w" * 9)
    for kind in ("most_wins", "host_choice", "high_score", "draw")
    for place in range(1, 11)
)


def words(*parts, **plan):
    return " ".join(map(text_of, printed(*parts, **plan)))


@pytest.mark.parametrize("rules", [SOLO, HALVES, replace(HALVES, table_size=2, wipeout=True)])
def test_with_no_partners_the_kit_mentions_none(rules):
    text = words(rules=rules, names=["Ann", "Bea", "Cat", "Dot", "Eve"]).lower()
    assert [word for word in ("ghost", "team", "your partner", "us them", ", with ann") if word in text] == []


def test_her_sheet_has_a_place_for_her_own_points_in_every_set():
    [page] = printed("sheets", rules=HALVES, people=4)
    assert text_of(page).count("W/L Pts") == 4 * 4
    assert len(printed("sheets", rules=replace(HALVES, sets=5), people=4)) == 2


def test_a_table_that_keeps_its_eight_players_takes_their_names_once():
    text = words("tallies", rules=SOLO, people=8)
    assert (text.count("Name"), text.count("Total")) == (1, 6)


def test_a_table_whose_players_change_takes_their_names_every_round():
    pages = printed("tallies", rules=replace(HALVES, sets=1), people=11)
    counts = [(text_of(page).count("Name"), text_of(page).count("Seat")) for page in pages]
    assert counts == [(6, 4), (6, 4), (6, 3)]


def test_with_no_guests_yet_the_tally_is_for_a_full_table():
    def drawn(people):
        return printed("tallies", rules=SOLO, people=people)[0].render(scale=0.3).to_pil().tobytes()

    assert drawn(0) == drawn(8) != drawn(7)


@pytest.mark.parametrize(
    ("sizes", "rules", "moves"),
    [
        ([5], SOLO, [[("Everyone", 1)]]),
        (
            [4, 4, 4],
            HALVES,
            [
                [("Bottom 2 scores", 2), ("Everyone else", 1)],
                [("Top 2 scores", 1), ("Bottom 2 scores", 3)],
                [("Top 2 scores", 2), ("Everyone else", 3)],
            ],
        ),
        # The table of three has one winner, so only one can leave any table in either direction.
        (
            [4, 4, 3],
            replace(HALVES, move_every=3),
            [
                [("Bottom score", 2), ("Everyone else", 1)],
                [("Top score", 1), ("Bottom score", 3), ("Everyone else", 2)],
                [("Top score", 2), ("Everyone else", 3)],
            ],
        ),
        (
            [6, 5],
            replace(SOLO, rotation="losers_down"),
            [[("Bottom 4 scores", 2), ("Everyone else", 1)], [("Bottom 4 scores", 1), ("Everyone else", 2)]],
        ),
    ],
)
def test_who_moves_and_how_many(sizes, rules, moves):
    assert moves_at_each_table(sizes, rules) == moves


def test_the_tent_card_says_who_moves_and_when():
    head = text_of(printed("tent-cards", rules=replace(HALVES, move_every=3))[0])
    assert "Change tables only after every 3 rounds" in head
    assert "Bottom 2 scores Go to the Middle table Everyone else Stay here" in head
    assert "Change tables" not in words("tent-cards", rules=replace(SOLO, move_every=3), people=5)


def test_a_thousand_at_tables_of_two():
    moves = moves_at_each_table([2] * 500, replace(SOLO, table_size=2))
    assert moves[249] == [("Top score", 249), ("Bottom score", 251)]


@pytest.mark.parametrize("part", ["sheets", "tallies"])
def test_a_number_that_a_die_decides_is_left_to_be_filled_in(part):
    def drawn(**rules):
        page = printed(part, rules=Rules(**rules), people=4)[0].render(scale=0.6).to_pil()
        return page.tobytes()

    assert drawn(targets=(1, 6)) != drawn(targets=(5, 6))
    assert drawn(targets=(1, 6), target_by_die=True) == drawn(targets=(5, 6), target_by_die=True)


def test_a_goal_that_rings_nothing_is_not_mentioned():
    assert "37" in words(rules=Rules(goal=37))
    assert "37" not in words(rules=Rules(goal=37, goal_rings=False))


def test_the_scoring_key_has_low_minis_and_grabs():
    card = words("tent-cards", rules=Rules(low_mini_points=13, grab_points=17), people=4)
    assert "13 points" in card
    assert "17 points" in card


@pytest.mark.parametrize(
    "notes",
    ["The scorekeeper rolls first.\nBring a dish. " * 11, "W" * 500, "王" * 500, "\n".join("qz" * 125)],
    ids=["prose", "one word", "no spaces", "250 lines"],
)
def test_the_longest_notes_and_forty_prizes_lose_nothing_and_stay_readable(notes):
    assert len(FORTY_PRIZES) == MAX_PRIZES
    rules = replace(BUSIEST, notes=notes.strip(), prizes=FORTY_PRIZES, low_mini_points=3, grab_points=2)
    pages = printed("rules", rules=rules, size="a4")
    letters = "".join(map(text_of, pages)).replace(" ", "")
    for text in (notes, *(prize.label for prize in FORTY_PRIZES)):
        assert "".join(text.split()) in letters
    assert_within_margins(pages, 595)


def test_notes_usually_leave_the_rules_on_one_page():
    assert len(printed("rules", rules=replace(PRESETS["big_fundraiser"].rules, notes="Have fun. " * 50))) == 1


def test_the_busiest_kit_for_tables_of_eight_stays_within_the_margins():
    rules = replace(BUSIEST, partners=False, table_size=8, target_by_die=True, sets=5, targets=(1, 2))
    assert_within_margins(printed(rules=rules, names=[*NAMES, "Ann"]), 612)


def test_labels_for_places_fixed_amounts_and_the_hostess():
    prizes = (
        Prize("most_wins", 3),
        Prize("most_wins", 1, place=2),
        Prize("most_wins", 1, place=3, from_players=13),
        Prize("host_choice", label="Best hat", cents=800),
    )
    text = words("labels", rules=Rules(prizes=prizes), pot_cents=4800, charity_cents=1200, kept_for="hostess")
    assert text == (
        "Most wins $30 Won by Most wins, 2nd place $10 Won by Best hat $8 Won by "
        "For the hostess $12 Counted by"
    )


def test_beside_an_each_time_amount_a_share_is_left_to_be_filled_in():
    prizes = (Prize("each_bunco", cents=100), Prize("each_win", label="a mint"), Prize("most_wins"))
    assert words("labels", rules=Rules(prizes=prizes), pot_cents=6000) == (
        "Each bunco $1 each time Won by Each win a mint each time Won by "
        "Most wins $ ________ (up to $60) Won by"
    )


def test_results_with_many_prizes_and_winners_run_on_to_more_pages():
    won = [
        Won(prize.label, f"{n} {LONG}", 123_456, "4 wins, after a play-off")
        for n, prize in enumerate(FORTY_PRIZES)
    ]
    won += [Won("Each win", f"Guest {n}", 300, "3 wins") for n in range(60)]
    pages = pages_of(results_pdf(Results("", "", won, ["Wins"], [Standing("Ann", [3], "", 0, True)]), "a4"))
    letters = "".join(map(text_of, pages)).replace(" ", "")
    assert [line for line in won if (line.prize + line.winner).replace(" ", "") not in letters] == []
    assert_within_margins(pages, 595)
