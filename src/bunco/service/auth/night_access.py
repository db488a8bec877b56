"""Handing out keys and taking them away.

A browser has one long-lived key of its own, its `device`, kept in a cookie. Whatever it picks or is
sent by link is granted to that key too, so it never has to be asked again.
"""

from collections.abc import Sequence

from bunco.game.guests.players import PlayerId
from bunco.game.seats.seating import MAX_TABLES
from bunco.refusals import NotNow, NotYours, check_field
from bunco.service.auth.keys import hashed, new_key
from bunco.service.nights.live import LiveNight
from bunco.store.records import Grant, Role

MAX_GRANTS = 10_000


async def pick_name(live: LiveNight, player: PlayerId, device: str | None) -> str:
    """Gives a player's key to the first who asks for it. Picking another name lets the old one go."""
    await live.sync(keys_too=True)
    async with live.lock:
        name = live.night.person(player).name
        if live.night.person(player).computer:
            raise NotNow(f"{name} is a computer player.")
        mine = {grant.subject for grant in live.keyring.held_by(device) if grant.role == "player"}
        if player not in mine and player in live.keyring.subjects("player"):
            raise NotNow(
                f"Somebody has already picked {name}. If that is you, ask the host to free the name."
            )
        revoked = [grant for grant in live.keyring.grants if grant.role == "player" and grant.subject in mine]
        key = new_key()
        given = [Grant(held, "player", player) for held in (hashed(key), device) if held]
        await _give(live, given, revoked, if_free=player)
        return key


async def issue_keys(live: LiveNight, asker: str | None, role: Role, tables: Sequence[int] = ()) -> list[str]:
    """Makes a key for each of these tables' own devices; or one, for a co-host or a desk at the door."""
    async with live.lock:
        check_host(live, asker)
        for table in tables:
            check_field("table", table, 1, MAX_TABLES)
        keys = {new_key(): str(subject) for subject in (tables if role == "table" else [""])}
        await _give(live, [Grant(hashed(key), role, subject) for key, subject in keys.items()])
        return list(keys)


async def remember(live: LiveNight, key_hash: str | None, device: str) -> None:
    """Lets the device do whatever the key from a link can."""
    async with live.lock:
        await live.reload_grants()
        live.sender(key_hash)
        await _give(
            live, [Grant(device, grant.role, grant.subject) for grant in live.keyring.held_by(key_hash)]
        )


async def admit(live: LiveNight, given: Sequence[Grant]) -> None:
    """Adds grants unchecked. The caller must know that they are for this machine or the night's club."""
    async with live.lock:
        await _give(live, given)


async def revoke(live: LiveNight, asker: str | None, role: Role, subject: str = "") -> None:
    """Cancels every key to a name or a table, or every host key but the asker's."""
    async with live.lock:
        await live.reload_grants()
        if not (role == "player" and live.sender(asker).player == subject):
            check_host(live, asker)
        grants = (grant for grant in live.keyring.grants if (grant.role, grant.subject) == (role, subject))
        await live.change_grants([grant for grant in grants if role != "host" or grant.key_hash != asker], [])


def check_host(live: LiveNight, asker: str | None) -> None:
    if not live.sender(asker).host:
        raise NotYours("Only the host can do that.")


async def _give(
    live: LiveNight, given: Sequence[Grant], revoked: Sequence[Grant] = (), if_free: PlayerId | None = None
) -> None:
    if len(live.keyring.grants) >= MAX_GRANTS:
        raise NotNow(f"This night has {MAX_GRANTS:,} keys already. Cancel some before making more.")
    replaced = [old for new in given for old in live.keyring.held_by(new.key_hash) if old.role == new.role]
    await live.change_grants([*revoked, *replaced], given, if_free=if_free)
