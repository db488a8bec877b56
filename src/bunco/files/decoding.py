"""Turns the bytes of a text file into text, whichever program saved it."""

from dataclasses import dataclass

from bunco.refusals import Malformed
from bunco.text import shown

# The encodings that spreadsheets and editors save in. A short list has few accents to go by, so each rare
# one that chardet may also choose from costs right answers in the common ones.
_CANDIDATES = (
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "utf-32-be", "utf-32-le",
    "cp874", "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258",
    "iso8859-2", "iso8859-5", "iso8859-7", "iso8859-13", "iso8859-15", "koi8-r", "koi8-u",
    "cp850", "cp852", "cp857", "cp866", "mac-cyrillic", "mac-roman",
    "big5hkscs", "cp932", "cp949", "euc_jis_2004", "gb18030", "iso2022_jp_2",
)  # fmt: skip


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
        encoding = chardet.detect(
            data, prefer_superset=True, max_bytes=max(len(data), 1), include_encodings=_CANDIDATES
        )["encoding"]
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
