"""A night's views, joined from parts. Screens that show the same thing share the work."""

from collections.abc import Callable
from functools import lru_cache

from bunco.game.context import Sender
from bunco.game.night import Night
from bunco.game.players import PlayerId, everyone, is_ghost
from bunco.service.screens import HOST, PHONES, TV, Screen
from bunco.service.views.hall import door_prize_views, on_paper_view
from bunco.service.views.parts import Parts, Shared, fields
from bunco.service.views.players import Company, Sight
from bunco.service.views.rolling import race_view
from bunco.service.views.room import common_view, host_view
from bunco.words.hints import hint


class Views:
    """Each is the JSON text of a `shapes.View`."""

    def __init__(self, night: Night, seq: int, company: Callable[[], Company]) -> None:
        self._night, self._seq, self._company, self._parts = night, seq, company, Parts(night)
        # These last until the next change. Anybody can ask for any view, so they are bounded.
        self._common = lru_cache(1)(self._encode_common)
        self._for_phones = lru_cache(1)(self._encode_for_phones)
        self._room = lru_cache(8)(self._encode_room)
        self._table = lru_cache(1024)(self._encode_table)

    def follow(self, night: Night, seq: int) -> None:
        self._night, self._seq = night, seq
        self._parts.follow(night)
        for kept in (self._common, self._for_phones, self._room, self._table):
            kept.cache_clear()

    def company_changed(self) -> None:
        self._room.cache_clear()

    def of(self, screen: Screen, sender: Sender) -> str:
        own, shared = self._parts.own(screen, sender)
        if screen.kind not in PHONES:
            return f"{{{self._room(screen, shared.sight, screen == HOST and sender.host)},{own}}}"
        if self._night.settings.hints and screen.player and screen.player in self._night.players:
            own += f",{fields({'hint': hint(self._night, screen.player)})}"
        return f"{{{self._table(shared)},{own}}}"

    def _encode_common(self) -> str:
        return fields(common_view(self._night, self._seq))

    def _encode_room(self, screen: Screen, sight: Sight, hosting: bool) -> str:
        night, round, parts = self._night, self._night.round, self._parts
        ids = [*night.players, *filter(is_ghost, everyone(round.seating if round else ()))]
        company = self._company() if hosting or screen == TV else None
        players = (
            parts.player(id, sight, company.phone_of(id, live=hosting) if company else None) for id in ids
        )
        tables = (f"{{{parts.table(round, table)}}}" for table in round.tables) if round else ()
        rest = {
            "on_paper": on_paper_view(night, with_sheets=hosting),
            "door_prizes": door_prize_views(night, only_the_latest=False),
            **(host_view(night) if hosting else {}),
        }
        lists = f'"tables":[{",".join(tables)}],"players":[{",".join(players)}]'
        return f'{self._common()},{lists},"rules":{parts.rules()},{fields(rest)}'

    def _encode_for_phones(self) -> tuple[str, list[PlayerId]]:
        """What every phone is shown, and whom that names."""
        night = self._night
        rest = {
            "on_paper": on_paper_view(night, with_sheets=False),
            "door_prizes": door_prize_views(night, only_the_latest=True),
        }
        named = [id for prize in night.prizes for id in (*prize.winners, *prize.tied)]
        return f"{self._common()},{fields(rest)}", [night.traveler, *named] if night.traveler else named

    def _encode_table(self, shared: Shared) -> str:
        number, sight, unseated = shared
        night, round, parts = self._night, self._night.round, self._parts
        (shown, named), detail = self._for_phones(), ""
        if round and number:
            table = round.table(number)
            named = [*table.seats, *named]
            entries = "" if night.play == "virtual" else f',"entries":{parts.entries(table)}'
            detail = f"{{{parts.table(round, table)}{entries}}}"
            if night.play != "tally":
                shown += f",{fields({'race': race_view(round, number)})}"
        players = [parts.player(id, sight) for id in dict.fromkeys([unseated, *named]) if id]
        return f'{shown},"tables":[{detail}],"players":[{",".join(players)}]'
