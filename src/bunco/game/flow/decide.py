"""Moving the night on, and taking that back."""

from collections.abc import Sequence

from bunco.game import commands as cmd
from bunco.game.context import Context
from bunco.game.dispatch import decision
from bunco.game.events import BellRang, Change, Finished, MoveSettled, Reseated, Seated, Started, WentBack
from bunco.game.guests.players import MIN_PLAYERS, PlayerId
from bunco.game.night import Night
from bunco.game.plan.upkeep import fitted_to
from bunco.game.play.round import Round
from bunco.game.seats.alternates import with_alternates
from bunco.game.seats.parties import first_seating
from bunco.game.seats.policy import policy_for, policy_for_moving
from bunco.game.seats.seating import Seating, everyone
from bunco.game.sheets.decide import check_not_on_paper
from bunco.game.virtual.decide import check_not_paused
from bunco.refusals import NotNow


@decision.register
def seat(command: cmd.Seat, night: Night, context: Context) -> list[Change]:
    if night.phase != "lobby":
        raise NotNow("The seats have already been drawn.")
    people = night.present
    if len(people) < MIN_PLAYERS:
        advice = "Check some in at the door" if night.settings.check_in else "Add another name"
        raise NotNow(f"Bunco needs at least {MIN_PLAYERS} players. {advice} first.")
    policy = policy_for(night.rules)
    if command.order == "listed":
        return [Seated(command.id, first_seating(policy, people, night.parties))]
    if night.seating_plan:
        return [Seated(command.id, fitted_to(people, night.seating_plan, night))]
    drawn = context.rng.sample(people, len(people))
    return [Seated(command.id, first_seating(policy, drawn, night.parties, night.keeping_chairs))]


@decision.register
def start(command: cmd.Start, night: Night, context: Context) -> list[Change]:
    if night.round_in_play().started:
        raise NotNow("This round has already started.")
    check_not_paused(night)
    return [Started(command.id, context.now)]


@decision.register
def ring(command: cmd.Ring, night: Night, context: Context) -> list[Change]:
    round = night.round_in_play()
    if not round.awaits_bell:
        raise NotNow("The bell has already rung." if round.started else "This round has not started yet.")
    return [BellRang(command.id)]


def ring_timer(night: Night, now: float, action: str) -> list[Change]:
    """The timer's bell if it is due, and otherwise nothing."""
    deadline = night.deadline
    return [BellRang(action, by_timer=True)] if deadline is not None and now >= deadline else []


@decision.register
def move_on(command: cmd.Next, night: Night, context: Context) -> list[Change]:
    round = night.round_in_play()
    if waiting := sum(not table.winners for table in round.tables):
        raise NotNow(f"{'One table has' if waiting == 1 else f'{waiting} tables have'} no winner yet.")
    if round.number >= night.rules.rounds:
        return [Finished(command.id)]
    return [Seated(command.id, seating_after(night, round, night.playing_in(round.number + 1)))]


def seating_after(night: Night, round: Round, people: Sequence[PlayerId]) -> Seating:
    seatings = [played.seating for played in night.rounds[: round.number]]
    results = [table.result for table in round.tables]
    moved = policy_for_moving(round.terms.rules, night.rules).next_seating(
        seatings, results, night.keeping_chairs
    )
    return policy_for(night.rules).mended(with_alternates(moved, people, night), people, night.keeping_chairs)


@decision.register
def reseat(command: cmd.Reseat, night: Night, context: Context) -> list[Change]:
    if night.round_in_play().has_scores and not command.keep:
        raise NotNow("A score has been entered in this round, so the seats have to stand.")
    seating = corrected_seating(night)
    if seating is None:
        return []  # whichever she chose, the seats are as they should be
    return [MoveSettled()] if command.keep else [MoveSettled(), Reseated(seating)]


def corrected_seating(night: Night) -> Seating | None:
    """How this round should sit, if a correction has changed who won the last and it is not too late."""
    round = night.round
    if not (round and night.moved_by) or night.ending or night.on_paper:
        return None
    last = night.past.rounds[-1]
    if last.outcomes == night.moved_by or round.has_scores:
        return None
    seating = seating_after(night, last, night.playing_in(round.number))
    same_tables = list(map(len, seating)) == list(map(len, round.seating))
    if same_tables:
        corrected = (
            t for t, then, now in zip(last.tables, night.moved_by, last.outcomes, strict=True) if then != now
        )
        seating = _only_around(set(everyone(table.seats for table in corrected)), seating, round.seating)
    return seating if seating != round.seating and (same_tables or not round.started) else None


def _only_around(people: set[PlayerId], right: Seating, now: Seating) -> Seating:
    """The right seats at these people's tables. The others keep any swaps, if that seats everybody."""
    mixed = tuple(new if people.intersection(new) else old for new, old in zip(right, now, strict=True))
    return mixed if sorted(everyone(mixed)) == sorted(everyone(right)) else right


@decision.register
def finish(command: cmd.Finish, night: Night, context: Context) -> list[Change]:
    if night.on_paper and not night.ending:
        return [Finished(command.id)]
    round = night.round_in_play()
    if night.phase == "playing" and not command.drop_round:
        raise NotNow(f"Round {round.number} is still being played. Score it first, or drop it.")
    return [Finished(command.id)]


@decision.register
def go_back(command: cmd.Back, night: Night, context: Context) -> list[Change]:
    if not night.moves or night.moves[-1].id != command.action:
        raise NotNow("Only the latest step can be taken back, and that is not it.")
    if night.last_move is None:
        raise NotNow("A score has been entered since, so that step has to stand.")
    if not night.ending:
        check_not_on_paper(night, night.round_number + 1)
    dropped = night.ending.dropped if night.ending and night.moves[-1].kind == "finish" else None
    if dropped and dropped.number > night.rules.rounds:
        return _back_past(dropped, night)
    return [WentBack(command.action)]


def _back_past(dropped: Round, night: Night) -> list[Change]:
    """The night has been shortened since it finished early, so the dropped round is no part of it."""
    if dropped.has_scores:
        raise NotNow(
            f"Round {dropped.number} has scores, and the rules now end after round {night.rules.rounds}. "
            "Make the night longer again under “Rules and prizes”, and then go back."
        )
    seated = max(place for place, move in enumerate(night.moves) if move.kind == "next")
    return [WentBack(move.id) for move in reversed(night.moves[seated:])]
