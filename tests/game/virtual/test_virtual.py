"""Dice that the app rolls."""

import hashlib
import hmac
from collections import Counter
from dataclasses import replace

import pytest

from bunco.game import commands as cmd
from bunco.game.context import Sender
from bunco.game.events import EntryMade, PrizeRolled, SeedSealed
from bunco.game.play.terms import Terms
from bunco.game.rules.house_rules import Rules
from bunco.game.virtual.automatic import automatic_actions
from bunco.game.virtual.dice_check import check_dice
from bunco.game.virtual.prize_roll_off import PrizeRollOff
from bunco.game.virtual.seeds import dice_at
from bunco.refusals import Malformed, NotNow, TooFast
from tests.support.party import MISS, Party, seated

ONE_ROUND = {"sets": 1, "targets": [1], "prizes": [{"kind": "most_wins"}]}


def rolling(people=4, **settings):
    return seated(people, play="virtual", **settings).send(cmd.Start)


def waits(party):
    return [automatic.seconds for automatic in automatic_actions(party.night, watched=False)]


def test_a_roll_comes_from_the_seed_as_the_manual_says():
    party = rolling(8).roll(None, table=1).roll(None, None, table=2)
    [seed] = party.night.seeds
    digest = hmac.new(bytes.fromhex(seed.secret), b"round 1 table 2 roll 2/0", hashlib.sha256).digest()
    assert list(party.table(2).last_roll) == [byte % 6 + 1 for byte in digest if byte < 252][:3]
    assert seed.commitment == hashlib.sha256(bytes.fromhex(seed.secret)).hexdigest()


def test_no_face_is_favoured():
    # Enough dice to show the 43-to-42 bias of taking every byte: that would give a chi-squared near 120.
    faces = Counter(dice_at("00" * 32, "anywhere", 1_000_000))
    assert sum((seen - 1e6 / 6) ** 2 / (1e6 / 6) for seen in faces.values()) < 20.5  # 1 in 1,000, by chance


def test_fast_fingers_win_no_extra_rolls():
    party = rolling(8, pace_ms=1000).roll(None).roll(None, table=2)
    party.now = 0.99
    with pytest.raises(TooFast):
        party.roll(None)
    party.now = 1
    assert party.roll(None).table().rolls == 2


@pytest.mark.parametrize(
    ("command", "fields"),
    [(cmd.Roll, {"dice": (1, 1, 1)}), (cmd.Result, {"winner": 0}), (cmd.Undo, {}), (cmd.Roll, {"seat": 3})],
)
def test_not_even_the_host_can_choose_a_roll_or_take_one_back(command, fields):
    with pytest.raises(NotNow):
        rolling().roll(None).send(command, table=1, **fields)


def test_nothing_is_rolled_before_the_start():
    with pytest.raises(NotNow, match="not started"):
        seated(4, play="virtual").roll(None)


def test_the_app_waits_for_a_player_once_and_then_rolls_for_her_until_she_is_back():
    party = rolling(1, computers=3, pace_ms=1000, goal=200, bunco_rings=False)
    assert waits(party) == [20]
    while party.table().turns_taken < 4:
        party.leave_it_to_the_app(rolls=1).now += 1
    assert (party.table().roller, party.night.away, waits(party)) == ("p1", {"p1"}, [1.5])
    assert waits(party.send(cmd.Here, Sender(player="p1"))) == [20]


def test_with_no_idle_time_the_room_waits_for_ever():
    assert waits(rolling(idle_seconds=0)) == []


def test_a_pause_holds_the_dice_and_the_timer():
    party = rolling(round_seconds=60).send(cmd.Pause)
    assert (waits(party), party.night.deadline) == ([], None)
    with pytest.raises(NotNow, match="paused"):
        party.roll(None)
    party.now = 100
    assert party.send(cmd.Resume).night.deadline == 160


def test_a_night_of_computers_moves_itself_on_only_while_somebody_watches():
    night = seated(0, play="virtual", computers=4).night
    assert [len(list(automatic_actions(night, watched=watched))) for watched in (True, False)] == [1, 0]


def test_computers_need_virtual_dice():
    with pytest.raises(NotNow, match="only virtual dice"):
        Party(computers=1)


def test_a_computer_wins_no_money():
    party = seated(1, play="virtual", computers=3, buy_in_cents=500, prizes=[{"kind": "even_split"}]).finish()
    assert (party.night.pot_cents, party.winners("even_split")) == (500, ["Ann"])


def test_in_a_prize_roll_off_each_takes_a_full_turn_and_those_still_level_go_again():
    roll_off = PrizeRollOff.begun("most_wins", ("Ann", "Bea", "Cat"), Terms(Rules(), "virtual", 1))
    for player, dice in [("Ann", (1, 2, 3)), ("Cat", MISS), ("Bea", (1, 4, 5)), ("Ann", MISS), ("Bea", MISS)]:
        roll_off = roll_off.after(player, dice, 0)
    assert (roll_off.lap, roll_off.rolling, roll_off.winner) == (2, ("Ann", "Bea"), None)
    for player, dice in [("Ann", MISS), ("Bea", (2, 2, 2)), ("Bea", MISS)]:
        roll_off = roll_off.after(player, dice, 0)
    assert roll_off.winner == "Bea"


def test_prize_rolls_are_outside_all_records():
    party = rolling(**ONE_ROUND).play()
    records = party.night.records
    assert party.leave_it_to_the_app().night.phase == "over"
    assert party.night.records == records


def test_the_seed_is_revealed_at_the_very_end_and_never_comes_back_into_play():
    party = rolling(**ONE_ROUND).play()
    assert (party.night.phase, party.night.seeds[0].revealed) == ("prizes", False)
    assert party.leave_it_to_the_app().night.seeds[0].revealed
    first, second = party.back().night.seeds
    assert first.secret != second.secret == party.night.secret
    assert check_dice(party.leave_it_to_the_app().log).wrong is None


def test_changing_any_one_die_or_the_seed_fails_the_check():
    log = rolling(goal=5, **ONE_ROUND).play().leave_it_to_the_app().log

    def changed(event):
        def turned(dice):
            return (dice[0] % 6 + 1, *dice[1:])

        match event:
            case EntryMade():
                return replace(event, entry=replace(event.entry, dice=turned(event.entry.dice)))
            case PrizeRolled():
                return replace(event, dice=turned(event.dice))
            case SeedSealed():
                return replace(event, secret="00" * 32)

    forgeries = [
        [*log[:at], changed(event), *log[at + 1 :]] for at, event in enumerate(log) if changed(event)
    ]
    assert len(forgeries) == check_dice(log).checked.total() + 1
    assert all(check_dice(forgery).wrong for forgery in forgeries)


def test_a_bad_roll_cannot_be_skipped_by_calling_it_a_roll_off():
    party = rolling()
    skip = cmd.RollOff(
        id="skip", round=1, table=1, dice=dice_at(party.night.secret, "round 1 table 1 roll 1", 4)
    )
    with pytest.raises(Malformed, match="impossible"):
        check_dice([*party.log, EntryMade(skip, Sender(), rings=False, at=0)])


def test_a_borrowed_fingerprint_gets_credit_for_no_rolls():
    opened, listed, *rest = rolling().roll(None).log
    assert "ab" * 32 not in check_dice([opened, listed, SeedSealed("ab" * 32, None), *rest]).checked


def test_the_check_says_when_the_host_settled_a_tie_instead_of_the_dice():
    assert check_dice(rolling(**ONE_ROUND).play().leave_it_to_the_app().log).overruled == 0
    party = rolling(**ONE_ROUND).play()
    party.send(cmd.Award, kind="most_wins", winners=party.prize("most_wins").tied[:1])
    assert check_dice(party.log).overruled == 1
