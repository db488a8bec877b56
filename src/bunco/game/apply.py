"""How each event changes a night. Nothing is checked or chosen here: that was done before it was stored."""

from collections.abc import Iterable
from dataclasses import replace
from functools import singledispatch

from bunco.game import events as ev
from bunco.game.commands import Roll
from bunco.game.context import Sender
from bunco.game.guests.players import PlayerId
from bunco.game.night import Ending, LateTaps, Move, MoveKind, Night, Past
from bunco.game.play.round import Round
from bunco.game.play.steps import Bell, Entered
from bunco.game.prizes.traveler import Claim, last_roll
from bunco.game.virtual.seeds import Seed


def replay(events: Iterable[ev.Event], night: Night | None = None) -> Night:
    """The night after these events; from its very first event, unless `night` is given."""
    for event in events:
        if isinstance(event, ev.Opened):
            night = Night(event.rules, event.play, event.settings)
        elif night:
            night = apply(night, event)
    if night is None:
        raise ValueError("A night’s log must begin with its opening.")
    return night


def apply(night: Night, event: ev.Change) -> Night:
    return _apply(event, replace(night, order=night.order + 1))


@singledispatch
def _apply(event: ev.Change, night: Night) -> Night:
    raise TypeError(f"No way to apply {event!r}")


@_apply.register
def _rules_set(event: ev.RulesSet, night: Night) -> Night:
    return _with_current_rules(replace(night, rules=event.rules, settings=event.settings))


@_apply.register
def _players_listed(event: ev.PlayersListed, night: Night) -> Night:
    players = {**night.players, **{player.id: player for player in event.players}}
    return replace(night, players=players, people_ever=night.people_ever + len(players) - len(night.players))


@_apply.register
def _player_struck_off(event: ev.PlayerStruckOff, night: Night) -> Night:
    players = dict(night.players)
    return replace(night, struck_off=(*night.struck_off, players.pop(event.player)), players=players)


@_apply.register
def _seated(event: ev.Seated, night: Night) -> Night:
    number = night.round_number + 1
    round = Round.seated(number, event.seating, night.terms(number))
    night = _noting(night, event.action, "next" if night.round else "seat")
    return replace(night, past=Past(night.rounds), round=round, cheers={})


@_apply.register
def _reseated(event: ev.Reseated, night: Night) -> Night:
    return replace(night, round=night.round_in_play().reseat(event.seating, swapped=event.swapped))


@_apply.register
def _started(event: ev.Started, night: Night) -> Night:
    round = replace(night.round_in_play(), started_at=event.at, started_by_an_entry=event.action is None)
    night = replace(night, round=round)
    return _noting(night, event.action, "start") if event.action else night


@_apply.register
def _bell_rang(event: ev.BellRang, night: Night) -> Night:
    round = night.round_in_play().ring(Bell(event.action))
    round = replace(round, timer_rang=round.timer_rang or event.by_timer)
    return _noting(replace(night, round=round), event.action, "bell")


@_apply.register
def _entry_made(event: ev.EntryMade, night: Night) -> Night:
    number = event.entry.round
    round = night.round_numbered(number)
    if night.play == "virtual" and isinstance(event.entry, Roll):
        night = _noting_who_is_away(night, round.table(event.entry.table).roller, event.by)
    round = round.enter(Entered(event.entry, event.by, night.order, event.rings, event.at))
    if number == night.round_number:
        return replace(night, round=round)
    return replace(
        night, past=Past(tuple(round if old.number == number else old for old in night.past.rounds))
    )


@_apply.register
def _entry_undone(event: ev.EntryUndone, night: Night) -> Night:
    return replace(night, round=night.round_in_play().take_back(event.entry))


@_apply.register
def _traveler_given(event: ev.TravelerGiven, night: Night) -> Night:
    roll = None if event.by_host else last_roll(night.rounds)
    gift = Claim(night.round_number, night.order, event.player, passes_on=roll.order if roll else None)
    return replace(night, gifts=(gift,) if event.by_host else (*night.gifts, gift))


@_apply.register
def _finished(event: ev.Finished, night: Night) -> Night:
    round, night = night.round, _noting(night, event.action, "finish")
    if round is None or round.scored:
        return replace(night, ending=Ending())
    return replace(_one_round_earlier(night), ending=Ending(dropped=round))


@_apply.register
def _awarded(event: ev.Awarded, night: Night) -> Night:
    ending = night.ending or Ending()
    ending = replace(ending, roll_offs=(*ending.roll_offs, (event.kind, event.winners)), being_rolled=None)
    return _noting(replace(night, ending=ending), event.action, "award")


@_apply.register
def _drawn(event: ev.Drawn, night: Night) -> Night:
    return replace(night, ending=replace(night.ending or Ending(), drawn=(event.winner,)))


@_apply.register
def _went_back(event: ev.WentBack, night: Night) -> Night:
    move, night = night.moves[-1], replace(night, moves=night.moves[:-1])
    ending = night.ending or Ending()
    match move.kind:
        case "seat" | "next":
            return _without_the_round(night)
        case "start":
            round = night.round_in_play()
            return _with_current_rules(replace(night, round=replace(round, started_at=None)))
        case "bell":
            return replace(night, round=night.round_in_play().take_back(move.id))
        case "finish" if ending.dropped:
            return _with_current_rules(
                replace(night, past=Past(night.rounds), round=ending.dropped, ending=None)
            )
        case "finish":
            return replace(night, ending=None)
        case "award":
            return replace(night, ending=replace(ending, roll_offs=ending.roll_offs[:-1]))


@_apply.register
def _late_reported(event: ev.LateReported, night: Night) -> Night:
    first = event.entries[0]
    taps = LateTaps(event.action, event.by, first.round, first.table, event.entries)
    return replace(night, late=(*night.late, taps))


@_apply.register
def _late_settled(event: ev.LateSettled, night: Night) -> Night:
    return replace(night, late=tuple(taps for taps in night.late if taps.id != event.report))


@_apply.register
def _seed_sealed(event: ev.SeedSealed, night: Night) -> Night:
    return replace(night, seeds=(*night.seeds, Seed(event.commitment, event.secret)))


@_apply.register
def _seed_revealed(event: ev.SeedRevealed, night: Night) -> Night:
    return replace(night, seeds=(*night.seeds[:-1], replace(night.seeds[-1], revealed=True)))


@_apply.register
def _prize_rolled(event: ev.PrizeRolled, night: Night) -> Night:
    roll_off = night.prize_roll_off and night.prize_roll_off.after(event.player, event.dice, event.at)
    rolls = {**night.prize_rolls, event.player: night.prize_rolls.get(event.player, 0) + 1}
    night = replace(night, ending=replace(night.ending or Ending(), being_rolled=roll_off), prize_rolls=rolls)
    return _noting_who_is_away(night, event.player, event.by)


@_apply.register
def _paused(event: ev.Paused, night: Night) -> Night:
    return replace(night, paused_at=event.at)


@_apply.register
def _resumed(event: ev.Resumed, night: Night) -> Night:
    round = night.round
    if round and round.started and night.paused_at is not None:
        round = replace(round, seconds_paused=round.seconds_paused + event.at - night.paused_at)
    return replace(night, round=round, paused_at=None)


@_apply.register
def _came_back(event: ev.CameBack, night: Night) -> Night:
    return replace(night, away=night.away - {event.player})


@_apply.register
def _cheered(event: ev.Cheered, night: Night) -> Night:
    return replace(night, cheers={**night.cheers, event.player: event}, away=night.away - {event.player})


@_apply.register
def _door_prize_drawn(event: ev.DoorPrizeDrawn, night: Night) -> Night:
    return replace(night, door_prizes=(*night.door_prizes, event))


@_apply.register
def _went_to_paper(event: ev.WentToPaper, night: Night) -> Night:
    return replace(night, on_paper=event.rounds)


@_apply.register
def _sheet_typed(event: ev.SheetTyped, night: Night) -> Night:
    others = {player: sheet for player, sheet in night.sheets.items() if player != event.player}
    return replace(night, sheets={**others, event.player: event.totals} if event.totals else others)


def _noting_who_is_away(night: Night, roller: PlayerId, by: Sender) -> Night:
    away = by.app and not night.players[roller].computer
    return night if away == (roller in night.away) else replace(night, away=night.away ^ {roller})


def _noting(night: Night, action: str, kind: MoveKind) -> Night:
    return replace(night, moves=(*night.moves, Move(action, kind, night.order)))


def _one_round_earlier(night: Night) -> Night:
    earlier = night.past.rounds
    return replace(night, past=Past(earlier[:-1]), round=earlier[-1] if earlier else None)


def _without_the_round(night: Night) -> Night:
    """As if the round had never been seated. Whoever was handed the traveler in it still has it."""
    night = _one_round_earlier(night)
    number = night.round_number
    gifts = tuple(replace(gift, round=min(gift.round, number)) for gift in night.gifts if number)
    late = tuple(taps for taps in night.late if taps.round <= number)
    return replace(night, gifts=gifts, late=late)


def _with_current_rules(night: Night) -> Night:
    """A round that has not started is played by the rules as they are now."""
    round = night.round
    if round is None or round.started:
        return night
    return replace(night, round=Round.seated(round.number, round.seating, night.terms(round.number)))
