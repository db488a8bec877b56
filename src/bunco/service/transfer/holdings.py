"""Finding everything that one owner holds. It only reads, and passes over whatever cannot be read."""

from collections.abc import Sequence
from dataclasses import dataclass

from bunco.service.saved_rules import saved_rules
from bunco.service.storage import Storage
from bunco.service.transfer.contents import Owner
from bunco.store.errors import Unreadable
from bunco.store.records import RuleSet, SavedRules, StoredClub


@dataclass(frozen=True)
class Holdings:
    nights: Sequence[str]
    """The nights' codes only, so that the logs can be read one at a time."""
    clubs: Sequence[StoredClub]
    rules: dict[str, RuleSet]
    left_out: Sequence[str]


async def holdings_of(storage: Storage, owner: Owner) -> Holdings:
    clubs, unreadable = await clubs_held(storage, owner.device, as_secretary=True)
    left_out = [f"club {code}" for code in unreadable]
    hosted = await storage.read(
        lambda store: store.hosted_nights(None if owner.own_machine else owner.device)
    )
    in_clubs = [night.code for stored in clubs for night in stored.club.nights]
    try:
        rules = await saved_rules(storage, owner.device)
    except Unreadable:
        rules = SavedRules()
        left_out.append("your saved rules")
    left_out += [f"the rules “{name}”" for name in rules.unreadable]
    return Holdings(list(dict.fromkeys(hosted + in_clubs)), clubs, rules.readable, left_out)


async def clubs_held(
    storage: Storage, device: str, *, as_secretary: bool
) -> tuple[list[StoredClub], dict[str, str]]:
    """Returns the device's clubs, and by code, why each of the others cannot be read."""
    clubs = []
    unreadable = {}
    for code in await storage.read(lambda store: store.club_codes(device, as_secretary=as_secretary)):
        try:
            if stored := await _read_club(storage, code):
                clubs.append(stored)
        except Unreadable as error:
            unreadable[code] = str(error)
    return clubs, unreadable


async def _read_club(storage: Storage, code: str) -> StoredClub | None:
    return await storage.read(lambda store: store.club(code))
