"""The secret in the address of a club's calendar."""

import hmac

from bunco.club.club import MemberId
from bunco.service.auth.keys import hashed
from bunco.store.records import StoredClub

_SIGNATURE_LENGTH = 32


def feed_key(stored: StoredClub, member: MemberId | None) -> str:
    """A member's is her own, so that it can end when she leaves without ending anybody else's."""
    if member is None:
        return stored.feed
    signature = hmac.new(stored.feed.encode(), member.encode(), "sha256").hexdigest()
    return f"{member}.{signature[:_SIGNATURE_LENGTH]}"


def opens_feed(stored: StoredClub, key: str) -> bool:
    id, dot, _ = key.partition(".")
    if dot and ((member := stored.club.known_as(id)) is None or member.kind == "former"):
        return False
    return hmac.compare_digest(hashed(key), hashed(feed_key(stored, id if dot else None)))
