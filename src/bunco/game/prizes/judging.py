"""Who wins each prize. Prizes are worked out afresh from the records, so a correction carries through."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from bunco.game.guests.players import PlayerId
from bunco.game.play.record import Record, Records
from bunco.game.prizes.awards import Award, Method, People, Slot, needs_an_award, still_standing
from bunco.game.prizes.pot import prizes_for
from bunco.game.prizes.rounds_played import RoundsPlayed
from bunco.game.rules.house_rules import Rules
from bunco.game.rules.prize_list import EACH_TIME, HELD_BY_ONE, Prize, PrizeKind

_Rank = TypeVar("_Rank", int, tuple[int, ...])

NEEDS_AT_LEAST_ONE = (
    "most_buncos",
    "most_minis",
    "most_wipeouts",
    "most_wins",
    "most_losses",
    "most_head_rounds",
)
LOWEST_IS_BEST = ("low_score", "even_split")
BOOBY_PRIZES = ("most_losses", "low_score")
OUTSIDE_ONE_PRIZE_EACH = (*HELD_BY_ONE, *EACH_TIME)


@dataclass(frozen=True)
class Outcome:
    prize: Prize
    winners: People = ()
    contenders: People = ()
    """Those who were level for it, or in the hat."""
    decided: bool = False
    level: People = ()
    """Those among whom it is settled by `method`: the contenders, less any whom a countback put behind."""
    method: Method | None = None
    """None if the records alone decide it."""
    awards: tuple[Award, ...] = ()
    """Those that could settle it. The first did."""
    pooled_into: Prize | None = None
    """The earlier place whose winners, by splitting it, share this one too."""

    @property
    def may_be_named(self) -> People:
        return () if self.prize.kind == "draw" else self.level

    @property
    def tied(self) -> People:
        return () if self.decided else self.may_be_named


@dataclass(frozen=True)
class Judging:
    """`records` has only those who played a round and may win; `awards` has what was held so far."""

    rules: Rules
    records: Records
    traveler: PlayerId | None
    awards: Sequence[Award]
    without_points: Collection[PlayerId] = ()
    played: RoundsPlayed = field(default_factory=RoundsPlayed)
    traveler_heir: PlayerId | None = None
    """Who gets the traveler's prize if its holder cannot."""
    _figures: dict[PrizeKind, Mapping[PlayerId, int]] = field(default_factory=dict, init=False, compare=False)

    def outcomes(self) -> list[Outcome]:
        outcomes: list[Outcome] = []
        for prize in prizes_for(len(self.records), self.rules):
            waits = any(not earlier.decided for earlier in outcomes)
            if split := _split_that_covers(prize, outcomes):
                outcomes.append(Outcome(prize, decided=not waits, pooled_into=split))
            else:
                outcomes.append(Outcome(prize) if waits else self._decide(prize, outcomes))
        return outcomes

    def figure(self, kind: PrizeKind, player: PlayerId) -> int:
        return self.figures(kind)[player]

    def figures(self, kind: PrizeKind) -> Mapping[PlayerId, int]:
        """Everyone's figure, worked out once for all of a kind's places."""
        if kind not in self._figures:
            self._figures[kind] = {
                player: self.played.at_a_head_table[player]
                if kind == "most_head_rounds"
                else int(figure_for(kind, record, self.rules, player == self.traveler))
                for player, record in self.records.items()
            }
        return self._figures[kind]

    def _decide(self, prize: Prize, earlier: list[Outcome]) -> Outcome:
        contenders = self._contenders(prize, earlier)
        method = self._method(prize.kind, contenders)
        level = contenders
        if method == "countback":
            level = _best(contenders, lambda player: _countback(prize.kind, self.records[player]))
        if method is None or (method == "countback" and len(level) == 1):
            return Outcome(prize, level, contenders, decided=True)
        slot = Slot.of(prize, self.rules.prizes)
        awards = tuple(still_standing(self.awards, prize, slot, level, method))
        if awards:
            winners = tuple(filter(set(level).__contains__, awards[0].winners))
        else:
            winners = () if needs_an_award(method) else level
        return Outcome(prize, winners, contenders, bool(winners), level, method, awards)

    def _method(self, kind: PrizeKind, contenders: People) -> Method | None:
        if kind in EACH_TIME or not contenders:
            return None
        # These are held even among one, so that they stand if a correction adds names.
        if kind == "draw":
            return "draw"
        if self._only_the_host_knows(kind):
            return "host"
        if len(contenders) == 1:
            return None
        return "host" if kind in HELD_BY_ONE else self.rules.prize_tie

    def _only_the_host_knows(self, kind: PrizeKind) -> bool:
        return kind == "host_choice" or (kind == "most_head_rounds" and self.played.sheets is not None)

    def _contenders(self, prize: Prize, earlier: list[Outcome]) -> People:
        match kind := prize.kind:
            case "traveler":
                return tuple(id for id in (self.traveler, self.traveler_heir) if id and id in self.records)[
                    :1
                ]
            case "first_bunco":
                return self.played.first_bunco(self.records)
            case "last_bunco":
                return self.played.last_bunco(self.records)
            case "draw":
                return self._hat(prize, earlier)
            case _ if kind in EACH_TIME:
                return tuple(player for player, times in self.figures(kind).items() if times)
        eligible = self._all_but(won for won in earlier if self._rules_out(won.prize.kind, kind))
        return eligible if self._only_the_host_knows(kind) else self._leaders(kind, eligible)

    def _rules_out(self, won: PrizeKind, next: PrizeKind) -> bool:
        return won == next or (self.rules.one_prize_each and won not in OUTSIDE_ONE_PRIZE_EACH)

    def _leaders(self, kind: PrizeKind, eligible: People) -> People:
        figures = self.figures(kind)
        if kind == "low_score":
            eligible = tuple(player for player in eligible if player not in self.without_points)
        if kind in LOWEST_IS_BEST:
            stayed = _best(eligible, lambda player: self.records[player].rounds)
            return _best(stayed, lambda player: -figures[player])
        best = _best(eligible, figures.__getitem__)
        return () if best and kind in NEEDS_AT_LEAST_ONE and not figures[best[0]] else best

    def _hat(self, prize: Prize, earlier: list[Outcome]) -> People:
        """A draw that is held again leaves out the winners of later draws, so that theirs stand."""
        drawn = {award.place: award.winners for award in self.awards if award.kind == "draw"}
        draws = (other for other in prizes_for(len(self.records), self.rules) if other.kind == "draw")
        later = {id for draw in draws if draw.place > prize.place for id in drawn.get(draw.place, ())}
        taken = later.difference(drawn.get(prize.place, ()))
        hat = self._all_but(won for won in earlier if won.prize.kind not in EACH_TIME)
        return tuple(player for player in hat if player not in taken)

    def _all_but(self, won: Iterable[Outcome]) -> People:
        winners = {player for outcome in won for player in outcome.winners}
        return tuple(player for player in self.records if player not in winners)


def find(outcomes: Iterable[Outcome], kind: PrizeKind, place: int) -> Outcome | None:
    return next((each for each in outcomes if (each.prize.kind, each.prize.place) == (kind, place)), None)


def _split_that_covers(prize: Prize, earlier: Sequence[Outcome]) -> Prize | None:
    """Three people who split first place take second and third with it."""
    places = [outcome for outcome in earlier if outcome.prize.kind == prize.kind]
    for places_back, outcome in enumerate(reversed(places), start=1):
        if len(outcome.winners) > places_back:
            return outcome.prize
    return None


def figure_for(kind: PrizeKind, record: Any, rules: Rules, holds_traveler: Any) -> Any:
    """The number that a prize is judged on. The simulator gives it arrays of records, and gets an array."""
    weights = rules.champion
    wins = record.wins + rules.traveler_bonus_win * holds_traveler
    match kind:
        case "most_wins":
            return wins
        case "most_losses":
            return record.losses + record.penalties
        case "high_score" | "low_score":
            return record.points
        case "even_split":
            return abs(record.wins - record.losses)
        case "champion":
            return (
                wins * weights.wins
                + record.buncos * weights.buncos
                + record.minis * weights.minis
                - record.penalties
            )
        case "each_bunco" | "each_mini" | "each_win":
            return getattr(record, kind.removeprefix("each_") + "s")
        case _:
            return getattr(record, kind.removeprefix("most_"))


def _countback(kind: PrizeKind, record: Record) -> tuple[int, ...]:
    sign = -1 if kind in BOOBY_PRIZES else 1
    return (sign * record.buncos, sign * record.wins, sign * record.points)


def _best(people: People, rank: Callable[[PlayerId], _Rank]) -> People:
    ranks = {player: rank(player) for player in people}
    top = max(ranks.values(), default=None)
    return tuple(player for player in people if ranks[player] == top)
