"""Whatever the list, the pot, the head count and the ties, every cent is accounted for."""

import random
from collections import Counter

import pytest

from bunco.game import commands as cmd
from bunco.game.apply import replay
from bunco.game.audit import audited_steps
from bunco.game.rules.prize_list import EACH_TIME, HAS_PLACES, PRIZE_KINDS
from bunco.views.prizes import prize_views
from bunco.words.results import results_of
from tests.support.party import seated

TIES = ("roll_off", "split", "countback", "play_off", "draw")


def any_list(rng):
    kinds = [
        kind
        for kind in rng.sample(PRIZE_KINDS, rng.randint(1, 8))
        for _ in range(rng.randint(1, 4) if kind in HAS_PLACES else 1)
    ]
    rng.shuffle(kinds)
    place = Counter()
    for kind in sorted(kinds, key="draw".__eq__):
        place[kind] += 1
        amount = {"cents": rng.randint(0, 900)} if rng.random() < 0.4 else {"share": rng.randint(0, 9)}
        needs = rng.choice((0, 0, 0, rng.randint(2, 14)))
        yield {"kind": kind, "place": place[kind], "label": "a gift", "from_players": needs, **amount}


def any_night(rng):
    return seated(
        rng.randint(2, 13),
        prizes=list(any_list(rng)),
        prize_tie=rng.choice(TIES),
        one_prize_each=rng.random() < 0.5,
        round_to_cents=rng.choice((1, 25, 100, 500)),
        buy_in_cents=rng.choice((0, 100, 333, 2000)),
        charity_percent=rng.choice((0, 0, 33, 100)),
    )


def report(party, rng, round):
    for table in party.night.round_numbered(round).tables:
        marks = [
            cmd.SeatMark(rng.randrange(4), rng.choice(("bunco", "mini"))) for _ in range(rng.randrange(3))
        ]
        party.send(cmd.Result, round=round, table=table.number, winner=rng.randrange(2), marks=tuple(marks))


def settle(party, rng):
    while tie := next((outcome for outcome in party.night.prizes if outcome.tied), None):
        some = tuple(rng.sample(tie.tied, rng.randint(1, len(tie.tied))))
        how = rng.choice(({"draw": True}, {"winners": some}, {"winners": some[:1]}))
        party.send(cmd.Award, kind=tie.prize.kind, place=tie.prize.place, **how)


def check_the_money(night):
    views = prize_views(night)
    handed_out = sum(cents for view in views for cents in view["cents"])
    assert night.phase == "over"
    assert handed_out == sum(standing.cents for standing in results_of(night).standings)
    assert night.left_over_cents >= 0
    if night.pot_cents:
        assert handed_out + night.left_over_cents + night.kept_cents == night.takings_cents
    for payout, view in zip(night.payouts, views, strict=True):
        prize = payout.outcome.prize
        assert sum(view["cents"]) == (view["amount_cents"] if view["winners"] else 0)
        if view["pooled_into"]:
            assert (view["winners"], view["amount_cents"]) == ([], 0)
        if prize.kind in EACH_TIME:
            owed = [times * (prize.cents or 0) for times in view["times"]]
            assert all(cents <= due for cents, due in zip(view["cents"], owed, strict=True))
            assert view["cents"] == owed or night.pot_cents
    placed = [(view["kind"], winner) for view in views for winner in view["winners"]]
    assert len(placed) == len(set(placed))


@pytest.mark.parametrize("seed", range(150))
def test_the_money_adds_up_before_and_after_a_correction(seed):
    rng = random.Random(seed)
    party = any_night(rng)
    report(party, rng, 1)
    report(party.send(cmd.Next), rng, 2)
    settle(party.send(cmd.Finish), rng)
    check_the_money(party.night)
    report(party, rng, rng.randint(1, 2))
    settle(party, rng)
    check_the_money(party.night)
    assert list(audited_steps(party.log))
    assert prize_views(replay(party.log)) == prize_views(party.night)
