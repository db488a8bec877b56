"""Turns the bytes of a text file into text, whichever program saved it."""

from dataclasses import dataclass

from bunco.refusals import Malformed
from bunco.text import shown


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str


def decode(data: bytes, encoding: str | None = None, *, advice: str) -> Decoded:
    """Detects the encoding unless it is given. `advice` ends the refusal of a file that is not text.

    In the browser edition chardet comes in a pack, so call this inside a job unless `encoding` is given.

    >>> decode("Zoë".encode("utf-16"), advice="Save it as CSV.")
    Decoded(text='Zoë', encoding='UTF-16')
    """
    if not encoding:
        import chardet

        # By default chardet stops at 200 KB, which may be before the first accent. It refuses a limit of 0.
        encoding = chardet.detect(data, prefer_superset=True, max_bytes=max(len(data), 1))["encoding"]
    if encoding is None:
        raise Malformed(f"That is not a plain text file, or it has control characters in it. {advice}")
    try:
        return Decoded(data.decode(encoding), encoding)
    except LookupError as error:
        raise Malformed(f"There is no encoding called {shown(encoding)}. Try one such as cp1252.") from error
    except UnicodeError as error:
        raise Malformed(
            f"That file cannot be read as {shown(encoding)}: it is cut short, damaged or in another encoding."
        ) from error
