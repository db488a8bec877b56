"""A log from a file is checked for what would break a night, and not by today's rules."""

from dataclasses import replace

import pytest

from bunco.game import commands as cmd
from bunco.game import events as ev
from bunco.game import log_limits
from bunco.game.apply import replay
from bunco.game.audit import audited_steps
from bunco.game.door_prizes import decide as door_prizes
from bunco.game.guests import decide as guests
from bunco.game.guests import names, players
from bunco.game.late import decide as late
from bunco.game.play import checks as play
from bunco.game.play import table
from bunco.game.play.record import Record
from bunco.game.sheets import decide as sheets
from bunco.refusals import Malformed, Refusal
from tests.support.party import APP, HOST, seated

AT_TABLE = {"id": "x", "round": 1, "table": 1}


def audit(log):
    return [event for _, event in audited_steps(log)]


def entered(entry):
    return ev.EntryMade(entry, HOST, rings=False, at=0)


@pytest.mark.parametrize(
    ("limit", "do"),
    [
        ("play.checks.MAX_TALLY", lambda party: party.tally("Ann", 9)),
        ("sheets.decide.MAX_COUNT", lambda party: party.send(cmd.Sheet, player="p1", totals=Record(wins=9))),
        (
            "late.decide.MAX_LATE_TAPS",
            lambda party: party.send(cmd.ReportLate, entries=(cmd.Done(**AT_TABLE),) * 9),
        ),
        ("guests.names.MAX_NAME", lambda party: party.edit("Bea", name="Beatrice Lee")),
    ],
)
def test_a_log_still_opens_after_a_rule_is_tightened(limit, do, monkeypatch):
    def begun():
        return (
            seated().won("Eve").won("Ida").send(cmd.UsePaper, first_round=1)
            if "sheets" in limit
            else seated()
        )

    log = do(begun()).log
    monkeypatch.setattr(f"bunco.game.{limit}", 8)
    with pytest.raises(Refusal):
        do(begun())
    assert audit(log) == log[1:]


@pytest.mark.parametrize(
    ("today", "in_a_log"),
    [
        (guests.MAX_LISTED, log_limits.MAX_LISTED),
        (players.MAX_PLAYERS, log_limits.MAX_CHAIRS),
        (names.MAX_NAME, log_limits.MAX_NAME),
        (play.MAX_TALLY, log_limits.MAX_TALLY),
        (play.MAX_POINTS, log_limits.MAX_POINTS),
        (table.MAX_ENTRIES, log_limits.MAX_VIRTUAL_STEPS),
        (late.MAX_LATE_TAPS, log_limits.MAX_LATE_TAPS),
        (max(sheets.MAX_COUNT, sheets.MAX_POINTS), log_limits.MAX_SHEET_TOTAL),
        (door_prizes.MAX_DIGITS, log_limits.MAX_TICKET_DIGITS),
    ],
)
def test_whatever_may_be_done_today_fits_in_a_log(today, in_a_log):
    assert today <= in_a_log


@pytest.mark.parametrize(
    "event",
    [
        entered(cmd.Tally(**AT_TABLE, team=2, points=1)),
        entered(cmd.Tally(**AT_TABLE | {"table": 2}, team=0, points=1)),
        entered(cmd.Mark(**AT_TABLE, seat=4, mark="bunco")),
        entered(cmd.Roll(**AT_TABLE, dice=(1, 7, 1))),
        entered(cmd.Result(**AT_TABLE, winner=0, points=(1, 2, 3))),
        entered(cmd.Result(**AT_TABLE, winner=0, points=())),
        ev.Reseated((("p1", "p2", "p3"),)),
        ev.Reseated((("g1", "g2", "g3", "g4"),)),
        ev.Reseated((("p1", "p2", "p3", "p9"),)),
        ev.LateReported("x", HOST, ()),
        ev.SheetTyped("p1", Record(wins=1)),
    ],
)
def test_an_event_that_would_break_the_night_is_impossible(event):
    with pytest.raises(Malformed, match=r"event 5, .* is impossible"):
        audit([*seated(4).send(cmd.Start).log, event])


def test_virtual_dice_cannot_be_rolled_out_of_turn_or_replaced_by_a_result():
    log = seated(4, play="virtual").send(cmd.Start).log
    roll = cmd.Roll(**AT_TABLE, dice=(1, 2, 3), seat=0)
    assert audit([*log, entered(roll)])
    for entry in (
        replace(roll, seat=1),
        cmd.RollOff(**AT_TABLE, dice=(1, 2, 3, 4)),
        cmd.Result(**AT_TABLE, winner=0),
    ):
        with pytest.raises(Malformed, match="is impossible"):
            audit([*log, entered(entry)])


def test_two_ghosts_as_partners_are_skipped_rather_than_rolled_for():
    ghosts = ev.Reseated((("g1", "p1", "g2", "p2"),))
    log = [*seated(2, play="virtual").log, ghosts, ev.Started("start", 0)]
    roll = replace(entered(cmd.Roll(**AT_TABLE, dice=(1, 2, 3))), by=APP)
    assert replay([log[0], *audit([*log, roll])]).round.table(1).points == (0, 1)
