"""Checks a log that comes from outside. `apply` trusts its events, so each is looked at first."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict

from bunco.game import events as ev
from bunco.game.apply import apply, replay
from bunco.game.commands import Entry, ReportLate, Result, Roll, RollOff, Sheet, UsePaper
from bunco.game.door_prizes.decide import MAX_DIGITS
from bunco.game.guests.decide import MAX_LISTED, can_be_struck_off
from bunco.game.guests.names import MAX_NAME
from bunco.game.guests.players import MAX_PLAYERS, Player, person_id
from bunco.game.late import decide as late
from bunco.game.night import Night
from bunco.game.play.decide import MAX_POINTS, check_table_takes, checked_table
from bunco.game.rules.presets import read_rules
from bunco.game.seats.policy import policy_for
from bunco.game.seats.seating import Seating, everyone
from bunco.game.sheets import decide as sheets
from bunco.refusals import Malformed, Refusal
from bunco.text import tidy

_HEX = re.compile(r"[0-9a-f]{64}")
_FAR_FUTURE = 10**10


def audited_steps(events: Sequence[ev.Event]) -> Iterator[tuple[Night, ev.Change]]:
    """Each event after the opening, with the night just before it. An impossible one is `Malformed`."""
    if len(events) < 2 or not isinstance(opened := events[0], ev.Opened):
        raise Malformed("it does not begin with the opening of a night")
    _check_terms(opened)
    night = replay([opened])
    for number, event in enumerate(events[1:], start=2):
        try:
            if isinstance(event, ev.Opened) or not (
                0 <= getattr(event, "at", 0) < _FAR_FUTURE and _could_happen(night, event)
            ):
                raise Malformed("it does not follow from the ones before")
        except Refusal as error:
            raise Malformed(f"event {number}, “{event.type}”, is impossible: {error}") from error
        yield night, event
        night = apply(night, event)


def _could_happen(night: Night, event: ev.Change) -> bool:  # noqa: C901
    match event:
        case ev.RulesSet():
            _check_terms(event)
            return event.rules.rounds >= night.round_number
        case ev.PlayersListed():
            room = len({*night.players, *(player.id for player in event.players)}) <= MAX_LISTED
            new = [player.id for player in event.players if player.id not in night.players]
            in_order = new == [person_id(night.people_ever + n) for n in range(1, len(new) + 1)]
            return room and in_order and all(map(_is_named, event.players))
        case ev.PlayerStruckOff():
            return event.player in night.players and can_be_struck_off(night, event.player)
        case ev.Seated():
            follows = night.phase in ("lobby", "scored") and night.round_number < night.rules.rounds
            return follows and _is_a_seating(night, event.seating)
        case ev.Reseated():
            round = night.round_in_play()
            same_tables = len(event.seating) == len(round.tables)
            return (same_tables or not round.started) and _is_a_seating(night, event.seating)
        case ev.Finished():
            return not night.ending and bool(night.on_paper or night.round)
        case ev.Started() | ev.BellRang():
            return bool(night.round_in_play())
        case ev.EntryMade():
            return _could_be_entered(night, event.entry)
        case ev.EntryUndone():
            return night.round_in_play().terms.play != "virtual"
        case ev.TravelerGiven() | ev.CameBack() | ev.Cheered():
            return event.player in night.players
        case ev.DoorPrizeDrawn():
            return event.player in (None, *night.players) and 0 <= event.digits <= MAX_DIGITS
        case ev.WentToPaper():
            rounds = vars(event.rounds) if event.rounds else {}
            return bool(sheets.use_paper(night, UsePaper(id="", **rounds)))
        case ev.SheetTyped():
            return bool(sheets.type_sheet(night, Sheet(id="", player=event.player, totals=event.totals)))
        case ev.Awarded() | ev.Drawn():
            return night.ending is not None
        case ev.WentBack():
            return night.last_move is not None and night.last_move.id == event.action
        case ev.LateReported():
            return bool(late.report(night, ReportLate(id=event.action, entries=event.entries), event.by))
        case ev.SeedSealed():
            in_hex = all(
                _HEX.fullmatch(part) for part in (event.commitment, event.secret) if part is not None
            )
            return in_hex and night.play == "virtual" and night.secret is None
        case ev.SeedRevealed():
            return night.secret is not None and night.phase == "over"
        case ev.PrizeRolled():
            roll_off = night.prize_roll_off
            return roll_off is not None and event.player in roll_off.rolling and _are_dice(event.dice, 3)
        case ev.LateSettled() | ev.Paused() | ev.Resumed():
            return True


def _check_terms(event: ev.Opened | ev.RulesSet) -> None:
    read_rules(asdict(event.rules))
    event.settings.checked()


def _is_named(player: Player) -> bool:
    return 0 < len(player.name) <= MAX_NAME and player.name == tidy(player.name)


def _is_a_seating(night: Night, seating: Seating) -> bool:
    chairs = everyone(seating)
    return (
        0 < len(set(chairs)) == len(chairs) <= MAX_PLAYERS
        and all(not policy_for(night.rules).fault(seats) for seats in seating)
        and all(player in night.players or re.fullmatch(r"g[0-9]{1,4}", player) for player in chairs)
    )


def _could_be_entered(night: Night, entry: Entry) -> bool:
    round = night.round_numbered(entry.round)
    if not (round.started and 1 <= entry.table <= len(round.tables)):
        return False
    if night.play == "virtual":
        dice = (entry.dice or ()) if isinstance(entry, Roll | RollOff) else ()
        check_table_takes(round.table(entry.table), entry)
        return round is night.round_in_play() and _are_dice(dice, 3 if isinstance(entry, Roll) else 4)
    # Counting late taps can give a result that nobody could have sent: its winner may be behind on points.
    if isinstance(entry, Result):
        marks = all(0 <= mark.seat <= 3 for mark in entry.marks or ())
        return marks and entry.winner in (0, 1) and all(0 <= p <= 20 * MAX_POINTS for p in entry.points or ())
    return bool(checked_table(round, entry))


def _are_dice(dice: tuple[int, ...], how_many: int) -> bool:
    return len(dice) == how_many and all(1 <= die <= 6 for die in dice)
