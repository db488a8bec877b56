"""What night files, club files and copies share: a format's name, its version and a limit."""

import json
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from bunco.refusals import Malformed


@dataclass(frozen=True)
class Format:
    kind: str
    version: int
    max_bytes: int

    @property
    def head(self) -> dict[str, object]:
        return {"format": f"bunco-{self.kind}", "version": self.version}

    def read(self, data: bytes) -> dict[str, Any]:
        if len(data) > self.max_bytes:
            raise Malformed(
                f"A {self.kind} file can be {self.max_bytes // 10**6} MB at most. Is this the right file?"
            )
        document = parse(data, f"{self.kind} file")
        if not isinstance(document, dict) or document.get("format") != self.head["format"]:
            raise Malformed(f"That is not a Bunco {self.kind} file.")
        version = document.get("version")
        if type(version) is not int or version < 1:
            raise self.damaged("it has no version")
        if version > self.version:
            raise Malformed(f"That {self.kind} file was written by a newer Bunco; upgrade Bunco to open it.")
        return document

    def damaged(self, why: str) -> Malformed:
        return Malformed(f"That {self.kind} file is damaged: {why.rstrip('.')}.")

    def misshapen(self, part: str, error: ValidationError) -> Malformed:
        problem = error.errors()[0]
        return self.damaged(
            f"at {part}/{'/'.join(map(str, problem['loc']))[:80]}, {problem['msg'][:80].lower()}"
        )


def parse(data: bytes, expected: str) -> object:
    try:
        # An editor may have saved it with a byte-order mark, or as UTF-16.
        return from_json(data.decode(json.detect_encoding(data)), allow_inf_nan=False)
    except ValueError as error:
        raise Malformed(f"That file is cut short, damaged or not a {expected}: {error}.") from error
