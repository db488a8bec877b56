"""A night's views, joined from parts. Screens that show the same thing share the work."""

from collections.abc import Callable

from bunco.game.context import Sender
from bunco.game.guests.players import PlayerId
from bunco.game.night import Night
from bunco.views.difference import Difference
from bunco.views.hall import door_prize_views, on_paper_view
from bunco.views.parts import Parts, Shared, fields, keep
from bunco.views.players import Presence, listed
from bunco.views.rolling import race_view
from bunco.views.room import host_view
from bunco.views.screens import HOST, PHONES, TV, Screen
from bunco.words.hints import hint

Pieces = tuple[str, ...]
"""A view, to be joined as it is sent: a hall's views, all joined at once, would need much fresh memory."""

# Anybody can ask for any view.
_MAX_ROOMS_KEPT, _MAX_TABLES_KEPT = 8, 1024


class Views:
    """The night as it stands at one `seq`. Each view is the JSON text of a `shapes.View`."""

    def __init__(
        self, night: Night, seq: int, presence: Callable[[], Presence], parts: Parts | None = None
    ) -> None:
        self._night, self._seq, self._presence, self._parts = night, seq, presence, parts or Parts(night)
        self._for_phones: tuple[str, list[PlayerId]] | None = None
        self._rooms: dict[tuple[Screen, Sender], str] = {}
        self._tables: dict[Shared, str] = {}

    def after(self, difference: Difference, seq: int) -> "Views":
        return Views(difference.after, seq, self._presence, self._parts.after(difference))

    def presence_changed(self) -> None:
        self._rooms.clear()

    def of(self, screen: Screen, sender: Sender) -> str:
        return "".join(self.pieces(screen, sender))

    def pieces(self, screen: Screen, sender: Sender) -> Pieces:
        if screen.kind not in PHONES:
            return (self._rooms.get((screen, sender)) or self._room(screen, sender),)
        own, shared = self._parts.own(screen, sender)
        if self._night.settings.hints and screen.player and screen.player in self._night.players:
            own += f",{fields({'hint': hint(self._night, screen.player)})}"
        return self._tables.get(shared) or self._table(shared), own, "}"

    def _room(self, screen: Screen, sender: Sender) -> str:
        return keep(self._rooms, (screen, sender), self._encode_room(screen, sender), _MAX_ROOMS_KEPT)

    def _table(self, shared: Shared) -> str:
        return keep(self._tables, shared, self._encode_table(shared), _MAX_TABLES_KEPT)

    def _encode_room(self, screen: Screen, sender: Sender) -> str:
        night, round, parts = self._night, self._night.round, self._parts
        (own, (_, visibility, _)), hosting = parts.own(screen, sender), screen == HOST and sender.host
        if hosting or screen == TV:
            phone_of = self._presence().phone_of
            players = ",".join(
                [parts.player(id, visibility, phone_of(id, live=hosting)) for id in listed(night)]
            )
        else:
            players = parts.guest_list(visibility)
        tables = [f"{{{parts.table(round, table)}}}" for table in round.tables] if round else []
        rest = {
            "on_paper": on_paper_view(night, with_sheets=hosting),
            "door_prizes": door_prize_views(night, only_the_latest=False),
            **(host_view(night) if hosting else {}),
        }
        return (
            f'{{"seq":{self._seq},{parts.common()},"tables":[{",".join(tables)}],"players":[{players}],'
            f'"rules":{parts.rules()},{fields(rest)},{own}}}'
        )

    def _encode_for_phones(self) -> tuple[str, list[PlayerId]]:
        """What every phone is shown, and whom that names."""
        night = self._night
        rest = {
            "on_paper": on_paper_view(night, with_sheets=False),
            "door_prizes": door_prize_views(night, only_the_latest=True),
        }
        named = [id for prize in night.prizes for id in (*prize.winners, *prize.tied)]
        shown = f'"seq":{self._seq},{self._parts.common()},{fields(rest)}'
        return shown, list(dict.fromkeys([night.traveler, *named] if night.traveler else named))

    def _encode_table(self, shared: Shared) -> str:
        number, visibility, unseated = shared
        night, round, parts = self._night, self._night.round, self._parts
        self._for_phones = self._for_phones or self._encode_for_phones()
        (shown, named), detail, players = self._for_phones, "", []
        if round and number:
            table = round.table(number)
            players, named = [parts.seats(table, visibility)], [id for id in named if id not in table.seats]
            entries = "" if night.play == "virtual" else f',"entries":{parts.entries(table)}'
            detail = f"{{{parts.table(round, table)}{entries}}}"
            if night.play != "tally":
                shown += f",{fields({'race': race_view(round, number)})}"
        elif unseated:
            named = list(dict.fromkeys([unseated, *named]))
        for id in named:
            players.append(parts.player(id, visibility))
        return f'{{{shown},"tables":[{detail}],"players":[{",".join(players)}],'
