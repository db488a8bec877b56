"""What a night's screens are told of its club. It comes with the page, so it is there if the Wi-Fi drops."""

from fastapi import Request
from typing_extensions import TypedDict

from bunco.service.auth.club_keys import role_in
from bunco.service.errors import NoSuchClub, UnknownClubKey
from bunco.store.errors import StoreError
from bunco.web.callers import device_of
from bunco.web.site import site_of


class ClubPerson(TypedDict):
    member: str
    name: str
    other_names: tuple[str, ...]
    former: bool


class NightsClub(TypedDict, total=False):
    """It is empty for a device with no key of the club, which learns only that the night has one."""

    name: str
    link: str
    people: list[ClubPerson]


async def club_of_night(request: Request, night: str, *, with_people: bool) -> NightsClub | None:
    site = site_of(request)
    try:
        code = await site.storage.read(lambda store: store.club_of(night))
        if code is None:
            return None
        stored = await site.clubs.find(code)
        role_in(stored, device_of(request))
    except UnknownClubKey:
        return {}
    except (NoSuchClub, StoreError):
        return None  # a club that cannot be read must not stop the night
    club: NightsClub = {"name": stored.club.name, "link": f"/club/{stored.code}"}
    if with_people:
        club["people"] = [
            {
                "member": her.id,
                "name": her.name,
                "other_names": her.other_names,
                "former": her.kind == "former",
            }
            for her in stored.club.members
        ]
    return club
