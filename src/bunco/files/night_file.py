"""A whole night as one JSON file: its log, with no keys and no seed that is still secret."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import ConfigDict, Field, with_config
from pydantic_core import from_json, to_json

from bunco.files.versioned import Encoded, Format, parse
from bunco.files.vocabulary import written
from bunco.game.apply import replay
from bunco.game.events import Event, SeedSealed
from bunco.game.night import Night
from bunco.game.virtual.dice_check import DiceCheck, check_dice
from bunco.refusals import Malformed, NotNow
from bunco.service.auth.keys import is_code
from bunco.store.adapters import lazy_adapter
from bunco.store.records import Logged, events_of
from bunco.words.grammar import count

NIGHT_FILE = Format("night")
MAX_BYTES = 200_000_000


@dataclass(frozen=True)
class NightFile:
    code: str
    log: Sequence[Logged]
    intact: bool
    """Whether the log is what was exported, going by the file's checksum."""


@with_config(ConfigDict(allow_inf_nan=False))
@dataclass(frozen=True)
class _Row:
    seq: int
    action: Annotated[str, Field(max_length=64)]
    fingerprint: Annotated[str, Field(max_length=64)]
    at: Annotated[float, Field(ge=0, le=10**10)]
    events: list[Annotated[Event, Field(discriminator="type")]]


_rows_adapter = lazy_adapter(list[_Row])


def write_night_file(code: str, log: Sequence[Logged]) -> bytes:
    return encode_night(code, log).data


def encode_night(code: str, log: Sequence[Logged]) -> Encoded:
    """One action to a line, so that it can be read and compared."""
    revealed = {seed.commitment for seed in replay(events_of(log)).seeds if seed.revealed}

    def public(event: Event) -> Event:
        if isinstance(event, SeedSealed) and event.commitment not in revealed:
            return replace(event, secret=None)
        return event

    rows, version = written([replace(row, events=list(map(public, row.events)), key_tag=None) for row in log])
    lines = b",\n".join(map(to_json, rows))
    head = {
        "format": NIGHT_FILE.name,
        "version": version,
        "code": code,
        "checksum": _checksum(from_json(b"[%b]" % lines)),
    }
    return Encoded(b'%b,"log":[\n%b\n]}\n' % (to_json(head)[:-1], lines), version)


def read_night_file(data: bytes) -> NightFile:
    """Checks only its shape. Before trusting what it says, use `check_whole`."""
    if len(data) > MAX_BYTES:
        raise Malformed(f"A night file can be {MAX_BYTES // 10**6} MB at most. Is this the right file?")
    return night_in(parse(data, "night file"))


def night_in(parsed: object) -> NightFile:
    """As `read_night_file`, for JSON that has been parsed already."""
    document = NIGHT_FILE.check(parsed)
    rows = NIGHT_FILE.read_part(_rows_adapter(), "log", document.get("log"))
    if [row.seq for row in rows] != list(range(1, len(rows) + 1)):
        raise NIGHT_FILE.damaged("some of its actions are missing or out of order")
    if len({row.action for row in rows}) < len(rows):
        raise NIGHT_FILE.damaged("an action is in it twice")
    if not is_code(code := document.get("code")):
        raise NIGHT_FILE.damaged("its code is not a night’s code")
    log = [Logged(**vars(row)) for row in rows]
    return NightFile(str(code), log, intact=document.get("checksum") == _checksum(document["log"]))


def check_whole(file: NightFile) -> Night:
    """Returns the night that the file's log replays to."""
    if wrong := _checked_dice(file).wrong:
        raise NIGHT_FILE.damaged(wrong)
    return _replayed(file)


def verdict(file: NightFile) -> tuple[bool, str]:
    """Whether a finished night's virtual dice pass the check, and what was found."""
    check = _checked_dice(file)
    if check.wrong:
        return False, f"The dice fail the check: {check.wrong}."
    night = _replayed(file)
    if night.play != "virtual":
        raise NotNow("That night was played with real dice, so there is nothing to check.")
    if night.phase != "over":
        raise NotNow("That night is not over, so its seed is still secret; export it again afterwards.")
    if check.unchecked:
        return (
            False,
            f"{count(check.unchecked, 'roll')} cannot be checked: the night was exported before its end.",
        )
    lines = [f"{count(rolls, 'roll')} from {commitment}" for commitment, rolls in check.checked.items()]
    if check.overruled:
        lines.append(f"The host, not the dice, settled {count(check.overruled, 'tied prize')}.")
    return True, "\n".join(
        ["Every roll came from its seed. Compare with the fingerprint that you noted:", *lines]
    )


def _checked_dice(file: NightFile) -> DiceCheck:
    try:
        return check_dice(events_of(file.log))
    except Malformed as error:
        raise NIGHT_FILE.damaged(str(error)) from error


def _replayed(file: NightFile) -> Night:
    """Call it after checking the dice: a wrong die is reported as such, and any other change as damage."""
    if not file.intact:
        raise NIGHT_FILE.damaged("it has been changed since it was exported")
    night = replay(events_of(file.log))
    if night.secret:
        raise NIGHT_FILE.damaged("it gives away a seed that is still in play")
    return night


def _checksum(log: object) -> str:
    """A hash of what the JSON says rather than how it is laid out, so that reformatting does no harm."""
    plain = json.loads(json.dumps(log), parse_int=float)  # other programs write 1.0 as 1
    return hashlib.sha256(json.dumps(plain, sort_keys=True).encode()).hexdigest()
