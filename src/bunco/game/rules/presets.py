"""Well-known sets of house rules, and reading rules as a preset plus changes."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace

from bunco.game.rules.house_rules import OPTIONS, Rules
from bunco.game.rules.options import read_options
from bunco.game.rules.prize_list import Prize, PrizeKind
from bunco.game.rules.values import UnknownWord
from bunco.refusals import Malformed
from bunco.text import did_you_mean, shown


@dataclass(frozen=True)
class Preset:
    name: str
    summary: str
    rules: Rules


_PARTY = Rules(
    sets=1,
    rotation="winners_up",
    mini_ends_turn=True,
    after_bell="stop",
    tie="high_die",
    traveler="none",
    prizes=(Prize("champion"),),
)

_FUNDRAISER = Rules(sets=2, break_after_set=1, pod_tables=3, rotation="winners_up", one_prize_each=True)


def _places(kind: PrizeKind, *shares: int) -> tuple[Prize, ...]:
    return tuple(Prize(kind, share, place=place) for place, share in enumerate(shares, start=1))


PRESETS = {
    "association": Preset("Classic", "Four sets, the fuzzy die and six prizes.", Rules()),
    "party": Preset("Quick party", "One set and one champion.", _PARTY),
    "traveling": Preset(
        "Traveling Bunco",
        "One set. Any three of a kind takes the fuzzy die.",
        replace(
            _PARTY,
            traveler="triple",
            traveler_given=True,
            traveler_bonus_win=True,
            prizes=(Prize("champion"), Prize("traveler")),
        ),
    ),
    "mini_mania": Preset(
        "Mini Bunco Mania", "One set. Mini buncos score 10.", replace(_PARTY, mini_points=10)
    ),
    "losing_score": Preset("Losing Score", "One set. A loss costs you.", replace(_PARTY, losing_score=True)),
    "snake_eyes": Preset(
        "Snake Eyes",
        "Twos to sixes. Three ones wipe you out.",
        Rules(targets=(2, 3, 4, 5, 6), wipeout=True, rotation="winners_up"),
    ),
    "fundraiser": Preset("Fundraiser", "Two sets in pods of three tables. One prize each.", _FUNDRAISER),
    "solo": Preset(
        "Each for herself",
        "One set, up to eight at a table. The three highest totals win.",
        Rules(
            sets=1,
            partners=False,
            table_size=8,
            bunco_ends_turn=True,
            traveler="none",
            prizes=_places("high_score", 3, 2, 1),
        ),
    ),
    "big_fundraiser": Preset(
        "Big fundraiser",
        "As Fundraiser, with eleven prizes and no roll-offs for them.",
        replace(
            _FUNDRAISER,
            prizes=(
                *_places("most_buncos", 6, 4, 2),
                *_places("most_wins", 6, 4, 2),
                Prize("most_losses", 2),
                Prize("traveler", 2),
                *_places("draw", 1, 1, 1),
            ),
            prize_tie="countback",
        ),
    ),
}


def read_rules(given: Mapping[str, object], *, by_question: bool = False) -> Rules:
    """Rules from options as people write them, on top of an optional `preset`.

    >>> read_rules({"preset": "party", "goal": 23}).sets
    1
    """
    preset = given.get("preset", "association")
    if not isinstance(preset, str) or preset not in PRESETS:
        raise Malformed(
            f"There is no preset called {shown(preset)}. {did_you_mean(preset, PRESETS)}", field="preset"
        )
    changes = {key: raw for key, raw in given.items() if key != "preset"}
    for key in changes:
        if key not in OPTIONS:
            advice = did_you_mean(key, ["preset", *OPTIONS])
            raise UnknownWord(f"There is no option called {shown(key)}. {advice}", field=key[:40])
    return replace(PRESETS[preset].rules, **read_options(OPTIONS, changes, by_question=by_question)).checked()


def changed_rules(rules: Rules, changes: Mapping[str, object]) -> Rules:
    """These rules with only the named options changed, and within `champion`, only the named weights.

    >>> from bunco.game.rules.values import Champion
    >>> changed_rules(Rules(sets=2, champion=Champion(wins=3)), {"champion": {"minis": 1}}).champion
    Champion(wins=3, buncos=5, minis=1)
    """
    if "preset" in changes:
        raise Malformed("A preset sets every option, so give it in rules instead.", field="preset")
    if isinstance(weights := changes.get("champion"), Mapping):
        changes = {**changes, "champion": {**asdict(rules.champion), **weights}}
    return replace(rules, **read_options(OPTIONS, changes)).checked()
