"""What the rules form is built from: its topics and questions, the kinds of prize, and the presets."""

from dataclasses import asdict
from functools import cache
from typing import get_args

from bunco.game.rules.house_rules import OPTIONS, Rotation, Rules
from bunco.game.rules.presets import PRESETS
from bunco.game.rules.prize_list import (
    EACH_TIME,
    HAS_PLACES,
    MAX_LABEL,
    MAX_PLACE,
    MAX_PRIZES,
    PRIZE_KINDS,
    Prize,
    PrizeKind,
)
from bunco.game.rules.settings import SETTINGS, Settings
from bunco.game.seats.ladder import destinations
from bunco.odds.pace import Pace
from bunco.store.records import SavedRules
from bunco.words.prizes import PRIZES, prize_title
from bunco.words.questions import PRIZE_ADVICE, questions_for
from bunco.words.topics import ASKED_ELSEWHERE, topics


def rules_form(saved: SavedRules) -> dict[str, object]:
    return {**_for_every_host(), "saved": saved_choices(saved)}


def saved_choices(saved: SavedRules) -> list[dict[str, object]]:
    return [
        {"name": name, "rules": asdict(kept.rules), **asdict(kept.extras)}
        for name, kept in saved.readable.items()
    ]


@cache
def _for_every_host() -> dict[str, object]:
    pod = range(1, 4)
    keys = [*(key for topic in topics() for key in topic.keys), *ASKED_ELSEWHERE]
    return {
        "topics": [{"name": topic.name, "title": topic.title, "keys": topic.keys} for topic in topics()],
        "questions": [described for key in keys for described in _described(key)],
        "rules": asdict(Rules()),
        "settings": asdict(Settings()),
        "presets": [asdict(preset) for preset in PRESETS.values()],
        # The diagrams are drawn from the very function that moves people.
        "moves": {way: [destinations(table, pod, way) for table in pod] for way in get_args(Rotation)},
        "pace": asdict(Pace()),
        "prizes": {
            "kinds": {kind: _prize_kind(kind) for kind in PRIZE_KINDS},
            "plain": asdict(Prize("draw")),
            "advice": PRIZE_ADVICE,
            "most": MAX_PRIZES,
            "maxLabel": MAX_LABEL,
        },
    }


def _described(key: str) -> list[dict[str, object]]:
    values = (OPTIONS.get(key) or SETTINGS[key]).values
    return [{**asdict(asked), **vars(values), "isSetting": key in SETTINGS} for asked in questions_for(key)]


def _prize_kind(kind: PrizeKind) -> dict[str, object]:
    places = range(1, (MAX_PLACE if kind in HAS_PLACES else 1) + 1)
    return {
        "titles": [prize_title(Prize(kind, label=PRIZES[kind], place=place)) for place in places],
        "eachTime": kind in EACH_TIME,
        "named": kind == "host_choice",
        "comesLast": kind == "draw",  # it is for those who have won nothing
    }
