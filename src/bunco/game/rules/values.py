"""The kinds of value that an option can take. Each checks raw input and describes itself."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Protocol

from bunco.refusals import Malformed, check_range, in_field
from bunco.text import did_you_mean, shown, tidy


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


class WholeOrNone(Whole):
    """None stands for a number that another option gives."""

    control: ClassVar[str] = "optional_number"

    def read(self, name: str, raw: object) -> int | None:  # type: ignore[override]
        return None if raw is None else super().read(name, raw)


@dataclass(frozen=True)
class Text:
    control: ClassVar[str] = "text"
    longest: int

    def read(self, name: str, raw: object) -> str:
        """Keeps the lines, and drops the empty ones."""
        if not isinstance(raw, str):
            raise Malformed(f"{name} must be text, in quotes, not {shown(raw)}.")
        if (length := len(raw.replace("\r\n", "\n"))) > self.longest:
            raise Malformed(f"{name} can have at most {self.longest} characters, and has {length:,}.")
        return "\n".join(filter(None, map(tidy, raw.splitlines())))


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
        given = read_table(name, raw, Champion, "{wins = 1, buncos = 5}")
        weights = {}
        for column in given:
            with in_field(column):
                weight = Whole(self.low, self.high).read(f"The weight of {column} in {name}", given[column])
            weights[column] = weight
        return Champion(**weights)


def read_table(name: str, raw: object, shape: Any, example: str) -> Mapping[str, Any]:
    """A table whose keys are all fields of the dataclass `shape`."""
    if not isinstance(raw, Mapping):
        raise Malformed(f"{name} must look like {example}, not {shown(raw)}.")
    known = [field.name for field in fields(shape)]
    for key in raw:
        if key not in known:
            raise UnknownWord(f"{name} has no {shown(key)}. {did_you_mean(key, known)}")
    return raw
