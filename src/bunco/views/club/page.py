"""The whole of a club's page, and its members."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import get_args

from bunco.club import rota
from bunco.club.books import Books
from bunco.club.calendar import today
from bunco.club.club import Club, Contact
from bunco.club.planning import planned
from bunco.store.records import ClubKey, LinkProgress, StoredClub
from bunco.views.club.meetings import calendar_view, next_view, open_nights
from bunco.views.club.money import money_view
from bunco.views.club.reader import Json, Reader
from bunco.views.club.season import season_view
from bunco.words import club as words


def club_view(stored: StoredClub, books: Books, reader: Reader) -> Json:
    club = planned(stored.club, reader.now)
    return {
        "name": club.name,
        "you": asdict(reader.role),
        "reach": reader.reach,
        "today": today(club, reader.now),
        "terms": club.terms,
        "schedule": words.schedule_text(club.terms.schedule),
        "feed": reader.feed,
        "members": _members(club, stored.keys, reader),
        "rota": rota.order(club, reader.now),
        "next": next_view(club, books, reader),
        "open_nights": open_nights(club, books, reader),
        "calendar": calendar_view(club, books, reader),
        "season": season_view(club, books, reader),
        "money": money_view(club, books, reader),
    }


def _members(club: Club, keys: Sequence[ClubKey], reader: Reader) -> list[Json]:
    secretary = reader.role.secretary
    furthest_last = sorted(keys if secretary else (), key=lambda key: _PROGRESS.index(key.progress))
    links = {key.member: key.progress for key in furthest_last}
    return [
        {
            "id": member.id,
            "name": member.name,
            "kind": member.kind,
            "contact": member.contact if secretary or member.kind != "former" else Contact(),
            "link": links.get(member.id),
        }
        for member in club.members
    ]


_PROGRESS = get_args(LinkProgress)
