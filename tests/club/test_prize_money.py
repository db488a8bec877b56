"""What a night's prizes do to the club's books."""

from datetime import date

import pytest

from bunco.club.club import Club, ClubNight, Terms
from bunco.club.money import account_of
from bunco.club.season import history
from tests.support.party import seated


@pytest.mark.parametrize(
    ("settings", "taken_paid_hostess_kitty"),
    [
        ({"buy_in_cents": 500, "charity_percent": 25, "kept_for": "hostess"}, (2000, 400, 500, 1100)),
        ({"buy_in_cents": 500, "charity_percent": 100, "kept_for": "kitty"}, (2000, 400, 0, 1600)),
        ({}, (0, 400, 0, -400)),
    ],
)
def test_two_wins_at_two_dollars(settings, taken_paid_hostess_kitty):
    night = seated(4, prizes=[{"kind": "each_win", "cents": 200}], **settings).finish().night
    club = Club("The Dice Girls", Terms(), nights=(ClubNight("ABCDEF", date(2026, 1, 8)),))
    account = account_of(club, *history(club, {"ABCDEF": night}))
    found = (account.taken_cents, account.paid_out_cents, account.hostess_cents, account.kitty_cents)
    assert found == taken_paid_hostess_kitty
