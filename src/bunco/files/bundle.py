"""Writing a file that holds many nights, a night at a time: a club file or a copy."""

from collections.abc import Mapping

from pydantic_core import to_json

from bunco.files.versioned import Encoded, Format


class BundleWriter:
    """Gives the file's bytes in order: `start`, `night` for each night, and `end`.

    The version comes last, as it is the highest that any of the nights needs.

    >>> writer = BundleWriter(Format("copy"), {"cards": b"[]"}, version=1)
    >>> print((writer.start() + writer.night(Encoded(b"{}", 2)) + writer.end()).decode(), end="")
    {"format":"bunco-copy",
    "cards":[],
    "nights":[
    {}],
    "version":2}
    """

    def __init__(self, file_format: Format, head: Mapping[str, bytes], version: int) -> None:
        """`head` has the JSON of each field that goes before the nights, and `version` is what those need."""
        self._head = {"format": to_json(file_format.name), **head}
        self._version = version
        self.nights_written = 0

    def start(self) -> bytes:
        fields = b"".join(b"%b:%b,\n" % (to_json(name), value) for name, value in self._head.items())
        return b'{%b"nights":[\n' % fields

    def night(self, night: Encoded) -> bytes:
        separator = b",\n" if self.nights_written else b""
        self.nights_written += 1
        self._version = max(self._version, night.version)
        return separator + night.data

    def end(self, **last_fields: str) -> bytes:
        return b"],\n%b\n" % to_json({"version": self._version, **last_fields}).removeprefix(b"{")
