"""Putting a screen's view together."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import cast

from bunco.game.context import Sender
from bunco.game.decide.prizes import table_that_may_give
from bunco.game.night import Night
from bunco.game.players import PlayerId, everyone, is_ghost
from bunco.game.record import BLANK
from bunco.odds.pace import finishes_at
from bunco.service.permissions import may_move_on, may_ring, may_score
from bunco.service.screens import Screen
from bunco.service.views.hall import door_prize_views, on_paper_view
from bunco.service.views.late import late_views
from bunco.service.views.pad import pad_view
from bunco.service.views.prizes import pot_view, prize_views
from bunco.service.views.rolling import race_view, virtual_view
from bunco.service.views.shapes import PlayerView, SheetLine, View, YouView
from bunco.service.views.tables import table_in_detail, table_view
from bunco.words.entries import back_text
from bunco.words.hints import hint
from bunco.words.labels import name_of, number_up


@dataclass(frozen=True)
class Company:
    """Who has picked her name on a phone, and whose phone is connected now."""

    joined: Collection[PlayerId]
    online: Collection[PlayerId]


def room_view(
    screen: Screen, night: Night, common: View, sender: Sender, company: Callable[[], Company]
) -> View:
    view, round = common.copy(), night.round
    view["you"] = _you(night, sender, table=None)
    ghosts = filter(is_ghost, everyone(round.seating if round else ()))
    view["rules"] = night.rules
    view["door_prizes"] = door_prize_views(night, only_the_latest=False)
    view["tables"] = [table_view(night, round, table) for table in round.tables] if round else []
    view["players"] = _players(night, [*night.players, *ghosts], sender)
    hosting = screen.kind == "host" and sender.host
    if hosting or screen.kind == "tv":
        _add_phones(view["players"], company(), live=hosting)
    if hosting:
        move = night.last_move
        view["back"] = {"action": move.id, "text": back_text(move, night)} if move else None
        view["on_paper"] = on_paper_view(night, with_sheets=True)
        view["finishes_at"] = finishes_at(night)
        view["late"] = late_views(night)
    return view


def phone_view(screen: Screen, night: Night, common: View, sender: Sender) -> View:
    number, round = screen.table_shown(night), night.round
    view = common.copy()
    view["you"] = _you(night, sender, table=number)
    named = [screen.player, night.traveler]
    if round and number and 1 <= number <= len(round.tables):
        view["tables"] = [table_in_detail(night, round, round.table(number))]
        named += round.table(number).seats
        if night.play != "tally":
            view["race"] = race_view(round, number)
    for prize in view["prizes"]:
        named += prize["winners"] + prize["tied"]
    known = [id for id in dict.fromkeys(named) if id and (id in night.players or id != screen.player)]
    view["players"] = _players(night, known, sender)
    if screen.player and screen.player in night.players and _may_see_record(night, screen.player, sender):
        view["sheet"] = _sheet(night, screen.player)
    if screen.player and night.settings.hints:
        view["hint"] = hint(night, screen.player)
    return view


def common_view(night: Night, seq: int) -> View:
    """What every screen is shown."""
    round, prizes = night.round, prize_views(night)
    return {
        "seq": seq,
        "phase": night.phase,
        "play": night.play,
        "round": night.round_number,
        "rounds": night.rules.rounds,
        "set": night.rules.set_of(night.round_number),
        "sets": night.rules.sets,
        "target": round.terms.target if round else None,
        "number_up": number_up(_last_target(night)) if round or night.on_paper else "",
        "break": night.on_break,
        "deadline": night.deadline,
        "traveler": night.traveler,
        "hide_standings": night.settings.hide_standings,
        "paused": night.paused,
        "check_in": night.settings.check_in,
        "on_paper": on_paper_view(night, with_sheets=False),
        "door_prizes": door_prize_views(night, only_the_latest=True),
        "virtual": virtual_view(night) if night.play == "virtual" else None,
        "tables": [],
        "players": [],
        "prizes": prizes,
        "pot": pot_view(night, prizes),
        "pad": pad_view(
            round.terms if round and not round.scored else night.terms(max(night.round_number, 1))
        ),
        "you": _you(night, Sender(), table=None),
    }


def _last_target(night: Night) -> int:
    return (
        night.round.terms.target
        if night.round and not night.on_paper
        else night.rules.target(night.rounds_played)
    )


def _you(night: Night, sender: Sender, table: int | None) -> YouView:
    scores = sender.host or (table is not None and may_score(night.round, table, sender))
    giving = table_that_may_give(night)
    return {
        "host": sender.host,
        "door": sender.host or sender.door,
        "player": sender.player if sender.player in night.players else None,
        "may_score": scores,
        "may_move_on": may_move_on(night, sender),
        "may_ring": may_ring(night, sender),
        "may_give": scores and giving is not None and table in (None, giving.number),
    }


def _may_see_record(night: Night, player: PlayerId, sender: Sender) -> bool:
    hidden = night.settings.hide_standings and night.ending is None
    return not hidden or sender.host or sender.player == player


def _players(night: Night, ids: Iterable[PlayerId], sender: Sender) -> list[PlayerView]:
    views = []
    for id in ids:
        person = night.players.get(id)
        view: PlayerView = {
            "id": id,
            "name": name_of(id, night.players),
            "ghost": person is None,
            "left": person is not None and person.left,
        }
        if person and night.play == "virtual":
            view["computer"], view["away"] = person.computer, id in night.away
        if person and not person.arrived:
            view["arrived"] = False
        if person and (sender.host or sender.door):
            view["paid"], view["keeps_chair"] = person.paid, person.keeps_chair
        if _may_see_record(night, id, sender):
            view.update(cast(PlayerView, vars(night.record(id))))
        views.append(view)
    return views


def _add_phones(players: Iterable[PlayerView], company: Company, *, live: bool) -> None:
    for player in players:
        id = player["id"]
        player["phone"] = (
            "online" if live and id in company.online else "joined" if id in company.joined else "none"
        )


def _sheet(night: Night, player: PlayerId) -> list[SheetLine]:
    lines, rounds, rules = [], night.rounds, night.rules
    if night.on_paper:
        rounds = rounds[: night.on_paper.first_round - 1]
    for number in range(1, (len(rounds) if night.ending else rules.rounds) + 1):
        round = rounds[number - 1] if number <= len(rounds) else None
        record = round.records.get(player, BLANK) if round else BLANK
        target = round.terms.target if round else rules.target(number)
        line = {"round": number, "set": rules.set_of(number), "target": target}
        if record is not BLANK:
            line |= {key: value for key, value in vars(record).items() if value}
        lines.append(cast(SheetLine, line))
    return lines
