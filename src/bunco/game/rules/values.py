"""The kinds of value that an option can take. Each checks raw input and describes itself."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Literal, Protocol, get_args

from bunco.refusals import Malformed, check_range, in_field
from bunco.text import did_you_mean, shown, tidy

PrizeKind = Literal[
    "most_buncos",
    "most_minis",
    "most_wipeouts",
    "most_wins",
    "most_losses",
    "high_score",
    "low_score",
    "even_split",
    "champion",
    "traveler",
    "draw",
]
PRIZE_KINDS: tuple[PrizeKind, ...] = get_args(PrizeKind)
MAX_SHARE = 10_000
MAX_LABEL = 60


@dataclass(frozen=True)
class Prize:
    kind: PrizeKind
    share: int = 1
    label: str = ""


@dataclass(frozen=True)
class Champion:
    """What each win, bunco and mini bunco is worth towards the champion's prize."""

    wins: int = 1
    buncos: int = 5
    minis: int = 0


class UnknownWord(Malformed):
    """An option or an answer that is either a slip of the keyboard, or from a newer release."""


class Values(Protocol):
    """What one option may be set to. `control` names the form control that asks for it."""

    control: ClassVar[str]

    def read(self, name: str, raw: object) -> object:
        """The checked value, or `Malformed` calling the option by `name`."""


@dataclass(frozen=True)
class Whole:
    control: ClassVar[str] = "number"
    low: int
    high: int

    def read(self, name: str, raw: object) -> int:
        if isinstance(raw, bool) or not isinstance(raw, int):
            raise Malformed(
                f"{name} must be a whole number from {self.low} to {self.high:,}, not {shown(raw)}."
            )
        check_range(name, raw, self.low, self.high)
        return raw


class YesNo:
    control: ClassVar[str] = "switch"

    def read(self, name: str, raw: object) -> bool:
        if not isinstance(raw, bool):
            raise Malformed(f"{name} must be true or false, without quotes, not {shown(raw)}.")
        return raw


class OneOf:
    """A choice among named answers, each with the words that a host would use for it."""

    control: ClassVar[str] = "choice"

    def __init__(self, **answers: str) -> None:
        self.answers = answers

    def read(self, name: str, raw: object) -> object:
        if not isinstance(raw, str) or raw not in self.answers:
            raise UnknownWord(f"{name} cannot be {shown(raw)}. {did_you_mean(raw, self.answers)}")
        return raw


@dataclass(frozen=True)
class Faces:
    control: ClassVar[str] = "faces"
    fewest: int
    most: int

    def read(self, name: str, raw: object) -> tuple[int, ...]:
        if not isinstance(raw, list | tuple) or not self.fewest <= len(raw) <= self.most:
            count = self.most if self.fewest == self.most else f"{self.fewest} to {self.most}"
            raise Malformed(f"{name} must be a list of {count} numbers from 1 to 6, not {shown(raw)}.")
        return tuple(Whole(1, 6).read(f"Each number in {name}", face) for face in raw)


class OneOfOrDice(OneOf):
    control: ClassVar[str] = "choice_or_dice"

    def read(self, name: str, raw: object) -> object:
        return Faces(3, 3).read(name, raw) if isinstance(raw, list | tuple) else super().read(name, raw)


@dataclass(frozen=True)
class Weights:
    control: ClassVar[str] = "weights"
    low: int = 0
    high: int = 100

    def read(self, name: str, raw: object) -> Champion:
        given = _table(name, raw, Champion, "{wins = 1, buncos = 5}")
        weights = {}
        for column in given:
            with in_field(column):
                weight = Whole(self.low, self.high).read(f"The weight of {column} in {name}", given[column])
            weights[column] = weight
        return Champion(**weights)


class PrizeList:
    control: ClassVar[str] = "prizes"

    def read(self, name: str, raw: object) -> tuple[Prize, ...]:
        if not isinstance(raw, list | tuple):
            raise Malformed(f'{name} must be a list such as [{{kind = "most_wins", share = 10}}].')
        prizes: list[Prize] = []
        for place, item in enumerate(raw, start=1):
            with in_field(str(place - 1)):
                prize = self._prize(f"Prize {place}", item)
            if any(earlier.kind == prize.kind for earlier in prizes):
                raise Malformed(f"{name} has “{prize.kind}” twice. Keep one of them.")
            prizes.append(prize)
        if any(prize.kind == "draw" for prize in prizes[:-1]):
            raise Malformed(f"“draw” is for those who have won nothing, so move it to the end of {name}.")
        return tuple(prizes)

    def _prize(self, name: str, raw: object) -> Prize:
        given = _table(name, raw, Prize, '{kind = "most_wins", share = 10}')
        kind = given.get("kind")
        label = given.get("label", "")
        if kind not in PRIZE_KINDS:
            raise UnknownWord(
                f"{name}’s kind cannot be {shown(kind)}. {did_you_mean(kind, PRIZE_KINDS)}", field="kind"
            )
        if not isinstance(label, str) or len(label) > MAX_LABEL:
            raise Malformed(f"{name}’s label must be text of at most {MAX_LABEL} characters.", field="label")
        with in_field("share"):
            share = Whole(0, MAX_SHARE).read(f"{name}’s share", given.get("share", 1))
        return Prize(kind, share, tidy(label))


def _table(name: str, raw: object, shape: type[Champion | Prize], example: str) -> Mapping[str, Any]:
    if not isinstance(raw, Mapping):
        raise Malformed(f"{name} must look like {example}, not {shown(raw)}.")
    known = [field.name for field in fields(shape)]
    for key in raw:
        if key not in known:
            raise UnknownWord(f"{name} has no {shown(key)}. {did_you_mean(key, known)}")
    return raw
