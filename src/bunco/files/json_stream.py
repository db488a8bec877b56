"""Reading a JSON object that is too large for memory, one field or one item of a list at a time."""

import codecs
import json
import math
import sys
import zlib
from collections.abc import Callable, Iterator
from decimal import Decimal
from gzip import BadGzipFile
from itertools import chain
from typing import Any, NamedTuple, Protocol

import ijson

from bunco.refusals import Malformed

MAX_DEPTH = 200
_CHUNK_BYTES = 256_000
_DIGITS_TO_ZERO = bytes.maketrans(b"123456789", b"0" * 9)
_TOO_MANY_DIGITS = b"0" * sys.int_info.default_max_str_digits
_DEPTH_CHANGES = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1, "null": 0}
_ACCENTS_CHANGED = "An editor has changed that file’s accents. Use the original, or save it as UTF-8."

_Event = tuple[str, Any]


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


class NotJson(Exception):
    """The file is cut short, damaged or something else altogether."""


class Piece(NamedTuple):
    field: str
    value: Any
    is_item: bool = False
    """Whether it is one item of the field's list, and not the whole field."""


class JsonStream:
    def __init__(self, file: Readable, on_bytes: Callable[[int], None] = lambda _: None) -> None:
        """`on_bytes` is told the size of each chunk before that is parsed, and may raise to refuse it."""
        self._file = file
        self._on_bytes = on_bytes

    def pieces(self, long_list: str) -> Iterator[Piece]:
        """Yields each field. `long_list` comes as an empty list, and then item by item.

        Any JSON but an object has no pieces.

        >>> from io import BytesIO
        >>> [piece.value for piece in JsonStream(BytesIO(b'{"a": [1.5], "b": [2, {}]}')).pieces("b")]
        [[1.5], [], 2, {}]
        """
        try:
            chunks = _without_huge_numbers(self._as_utf8())
            events = ijson.basic_parse(ijson.from_iter(chunks), buf_size=_CHUNK_BYTES)
            if next(events)[0] == "start_map":
                yield from _fields(events, long_list)
            for _ in events:
                pass  # the parser checks whatever is left
        except (ijson.JSONError, ValueError, ArithmeticError, BadGzipFile, EOFError, zlib.error) as error:
            raise NotJson from error

    def _as_utf8(self) -> Iterator[bytes]:
        chunk = self._file.read(_CHUNK_BYTES)
        is_ours = b'"bunco-' in chunk[:100]
        # An editor may have saved it with a byte-order mark, or as UTF-16.
        decoder = codecs.getincrementaldecoder(json.detect_encoding(chunk))()
        while chunk:
            self._on_bytes(len(chunk))
            try:
                text = decoder.decode(chunk)
            except UnicodeDecodeError as error:
                raise (Malformed(_ACCENTS_CHANGED) if is_ours else NotJson()) from error
            if text:
                yield text.encode()
            chunk = self._file.read(_CHUNK_BYTES)
        decoder.decode(b"", final=True)


def _without_huge_numbers(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """ijson's parser in C carries on, with an error pending, after an integer that is too long for Python."""
    tail = b""
    for chunk in chunks:
        seen = tail + chunk.translate(_DIGITS_TO_ZERO)
        if _TOO_MANY_DIGITS in seen:
            raise NotJson
        tail = seen[-len(_TOO_MANY_DIGITS) :]
        yield chunk


def _fields(events: Iterator[_Event], long_list: str) -> Iterator[Piece]:
    for kind, name in events:
        if kind == "end_map":
            return
        first = next(events)
        if name == long_list and first[0] == "start_array":
            yield Piece(name, [])
            while (first := next(events))[0] != "end_array":
                yield Piece(name, _value(first, events), is_item=True)
        else:
            yield Piece(name, _value(first, events))


def _value(first: _Event, events: Iterator[_Event]) -> Any:
    builder = ijson.ObjectBuilder()
    depth = 0
    for kind, scalar in chain([first], events):
        if scalar is not None:
            builder.event(kind, _plain(scalar))
        else:
            builder.event(kind, None)
            depth += _DEPTH_CHANGES[kind]
            if depth > MAX_DEPTH:
                raise NotJson
        if depth == 0:
            break
    # The builder refers to itself, so a value left in it would wait for the garbage collector.
    return vars(builder).pop("value")


def _plain(scalar: object) -> object:
    if isinstance(scalar, str):
        scalar.encode()  # raises for half a surrogate pair, which could not be stored
    elif isinstance(scalar, Decimal):  # ijson's option for floats would also refuse long integers
        if math.isinf(number := float(scalar)):
            raise NotJson
        return number
    return scalar
