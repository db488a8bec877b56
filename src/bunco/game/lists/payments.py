"""A later list says who has paid. These keep that apart from who is in the pot, where the two can differ."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bunco.game.guests.players import Player
from bunco.game.lists.differences import Difference
from bunco.game.night import Night


def as_paid_in_the_end(night: Night) -> Night:
    """The night to compare a list with, so that a payment after the prizes is not offered a second time."""
    late = (player for player in night.players.values() if player.paid != player.has_paid)
    players = {player.id: player.marked_paid(player.has_paid) for player in late}
    return replace(night, players={**night.players, **players}) if players else night


def with_pot_as_asked(
    night: Night, merged: Iterable[Player], accepted: Iterable[Difference], *, keep_prizes: bool
) -> Iterator[Player]:
    """The merged players, each in the pot as she was before, unless a change to her payment may move her."""
    keep_prizes = keep_prizes and night.ending is not None
    said = {d.player.id for d in accepted if d.player and d.kind in ("paid", "unpaid", "refunded")}
    for player in merged:
        before = night.players.get(player.id) or replace(player, paid=False)
        restored = replace(player, paid=before.paid, paid_in_the_end=before.paid_in_the_end)
        # A list that only takes her off, or puts her back, does not say whether she has paid.
        stays_on_her_word = before.on_her_word and player.id not in said
        if player.paid == before.has_paid or stays_on_her_word:
            yield restored
        else:
            yield restored.marked_paid(player.paid, keep_prizes=keep_prizes)
