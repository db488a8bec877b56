"""What the rules form is built from: the options in the order they are asked, and the presets."""

from dataclasses import asdict
from typing import get_args

from bunco.game.rules.house_rules import OPTIONS, Rotation
from bunco.game.rules.options import Option
from bunco.game.rules.presets import PRESETS
from bunco.game.rules.prize_list import MAX_LABEL, MAX_SHARE
from bunco.game.rules.settings import SETTINGS, Settings
from bunco.game.seats.ladder import destinations
from bunco.odds.pace import Pace
from bunco.store.records import SavedRules
from bunco.words.prizes import PRIZES

_ASKED_FIRST = ("sets", "rotation", "after_bell", "tie", "traveler")
_WITH_THE_PRIZES = ("prizes", "champion", "prize_tie", "one_prize_each", "round_to_cents")


def rules_form(saved: SavedRules) -> dict[str, object]:
    """An option that is not placed by name goes under “More”, so a new one needs no work here."""
    placed = (*_ASKED_FIRST, *_WITH_THE_PRIZES)
    pod = range(1, 4)
    return {
        "askedFirst": [_described(OPTIONS[key]) for key in _ASKED_FIRST],
        "withThePrizes": [_described(OPTIONS[key]) for key in _WITH_THE_PRIZES],
        "more": [_described(option) for key, option in OPTIONS.items() if key not in placed],
        "presets": [asdict(preset) for preset in PRESETS.values()],
        "saved": saved_choices(saved),
        # The diagrams are drawn from the very function that moves people.
        "moves": {way: [destinations(table, pod, way) for table in pod] for way in get_args(Rotation)},
        "settingOptions": [_described(option) for option in SETTINGS.values() if option.chosen == "any_time"],
        "settings": asdict(Settings()),
        "pace": asdict(Pace()),
        "prizeNames": PRIZES,
        "lastPrize": "draw",  # it is for those who have won nothing, so no other may follow it
        "maxLabel": MAX_LABEL,
        "maxShare": MAX_SHARE,
    }


def saved_choices(saved: SavedRules) -> list[dict[str, object]]:
    return [
        {"name": name, "rules": asdict(kept.rules), **asdict(kept.extras)}
        for name, kept in saved.readable.items()
    ]


def _described(option: Option) -> dict[str, object]:
    asked = {"key": option.key, "question": option.question, "hint": option.hint}
    return {**asked, "control": option.values.control, **vars(option.values)}
