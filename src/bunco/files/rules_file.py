"""House rules as a TOML file, which people open and edit in whatever they have to hand."""

import re
import tomllib
from typing import Any

from bunco.files.decoding import decode
from bunco.files.vocabulary import written
from bunco.game.rules.house_rules import OPTIONS, Rules
from bunco.game.rules.options import Option
from bunco.game.rules.presets import read_rules
from bunco.game.rules.values import OneOf, Text, UnknownWord
from bunco.refusals import Malformed
from bunco.text import shown

MAX_BYTES = 64_000
MAX_BRACKETS = 200
MAX_DOTS = 100

_SAVE_AS_TEXT = "Save it as plain text and load it again."
_AS_TYPED = str.maketrans({"“": '"', "”": '"', "‘": "'", "’": "'", "\u00a0": " ", "\u200b": None})
_BARE_WORD = re.compile(r"(?m)^([ \t]*\w+[ \t]*=[ \t]*)([A-Za-z_]+)(?=[ \t]*(?:#.*)?$)")
# The closing quotes are optional, so that an unclosed text is scanned only once.
_TEXT_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]|\\.|"{1,2}(?!"))*+"{0,5}|"(?:[^"\\\n]|\\[^\n])*+"?'
    r"|'{3}(?:[^']|'{1,2}(?!'))*+'{0,5}|'[^'\n]*'?|#[^\n]*",
    re.DOTALL,
)
_TRIPLE_QUOTES = re.compile("\"{3}|'{3}")
_YES_OR_NO = {"true": "true", "yes": "true", "false": "false", "no": "false"}


def write_rules_file(rules: Rules) -> str:
    """Options are written out in full, so the file means the same whatever becomes of the presets.

    One that came after the first release is left out at its default, so that older releases can read it.
    """
    import tomlkit

    document = tomlkit.document()
    document.add(tomlkit.comment("Our Bunco rules"))
    for key, value in written(rules).plain.items():
        document.add(tomlkit.nl())
        document.add(tomlkit.comment(_comment(OPTIONS[key])))
        document.add(key, _inline(value))
    return tomlkit.dumps(document)


def read_rules_file(data: bytes) -> Rules:
    """
    >>> read_rules_file(b"preset = party\\r\\nwipeout = Yes").wipeout
    True
    """
    if len(data) > MAX_BYTES:
        raise Malformed(f"A rules file can be {MAX_BYTES // 1000} KB at most. Is this the right file?")
    text = decode(data, advice=_SAVE_AS_TEXT).text.replace("\r\n", "\n").replace("\r", "\n")
    if text.startswith("{\\rtf") or "\0" in text:
        raise Malformed(f"That is not a plain text file. {_SAVE_AS_TEXT}")
    options = _parsed(text)
    if not options:
        raise Malformed("That file has no rules in it.")
    try:
        return read_rules({key: _unquoted(key, value) for key, value in options.items()})
    except UnknownWord as refusal:
        advice = "If a newer Bunco saved this file, upgrade Bunco to open it."
        raise Malformed(f"{refusal} {advice}", field=refusal.field) from refusal


def _unquoted(key: str, value: Any) -> Any:
    """Reads "2" as 2 and "yes" as true, except where text is wanted: in a note, a label or a named answer."""
    if isinstance(value, dict):
        return {inner: _unquoted(inner, item) for inner, item in value.items()}
    if isinstance(value, list):
        return [_unquoted("", item) for item in value]
    values = OPTIONS[key].values if key in OPTIONS else None
    if not isinstance(value, str) or key == "label" or isinstance(values, Text | OneOf):
        return value
    word = value.strip().lower()
    if word in _YES_OR_NO:
        return _YES_OR_NO[word] == "true"
    return int(word) if re.fullmatch(r"-?[0-9]{1,9}", word) else value


def _check_depth(text: str) -> None:
    """Bounds the nesting, which the TOML reader would follow until the stack ran out.

    Brackets and full stops in her notes and labels nest nothing, so they are not counted.
    """
    bare = _TEXT_OR_COMMENT.sub("", text)
    brackets = bare.count("[") + bare.count("{")
    if brackets > MAX_BRACKETS or any(line.count(".") > MAX_DOTS for line in bare.split("\n")):
        raise Malformed("That file is nested far too deeply to be a rules file.")


def _parsed(text: str) -> dict[str, Any]:
    _check_depth(text)
    try:
        return tomllib.loads(text)
    except ValueError:
        lines = _mended_lines(text)
    _check_depth("\n".join(lines))
    try:
        return tomllib.loads("\n".join(lines))
    except ValueError as error:
        place = re.search(r"at line (\d+)", str(error))
        number = int(place[1]) if place else len(text.rstrip().split("\n"))
        line = shown(lines[number - 1].strip())
        if "overwrite" in str(error):
            raise Malformed(f"Line {number}, {line}, sets an option a second time. Keep only one.") from error
        raise Malformed(f'Line {number}, {line}, cannot be read. Write goal = 21, or tie = "lap".') from error


def _mended_lines(text: str) -> list[str]:
    """The inner lines of a text in triple quotes are her own words, and are left alone."""
    lines = []
    in_a_text = False
    for line in text.split("\n"):
        quotes = _TRIPLE_QUOTES.findall(line)
        lines.append(line if in_a_text or quotes else _mended(line))
        in_a_text ^= len(quotes) % 2 == 1
    return lines


def _mended(line: str) -> str:
    """Undoes what word processors do to quotes, and allows a word without any. A sound line is left alone."""
    _check_depth(line)
    try:
        tomllib.loads(f"line = [\n{line}\n]" if line.lstrip().startswith("{") else line)
    except ValueError:
        line = line.translate(_AS_TYPED)
        return _BARE_WORD.sub(lambda m: m[1] + _YES_OR_NO.get(m[2].lower(), f'"{m[2]}"'), line)
    return line


def _comment(option: Option) -> str:
    answers = f" ({', '.join(option.values.answers)})" if isinstance(option.values, OneOf) else ""
    return option.question + answers


def _inline(value: Any) -> Any:
    """No [table] headers: an option typed at the foot of the file would fall inside the last one."""
    import tomlkit

    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: item for key, item in value.items() if item != ""})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array.multiline(any(isinstance(item, dict) for item in value))
    return value
