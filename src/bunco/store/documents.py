"""Clubs and house rules as JSON. The database and the files share these, so that their shapes agree."""

from bunco.club.club import Club
from bunco.game.rules.house_rules import Rules
from bunco.store.adapters import lazy_adapter

club_adapter = lazy_adapter(Club)
rules_adapter = lazy_adapter(Rules)
