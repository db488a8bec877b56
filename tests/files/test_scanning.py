"""Reading a file a night at a time, however an editor has saved it, and within limits."""

import json
from io import BytesIO

import ijson
import pytest

from bunco.files import json_stream
from bunco.files.any_file import read_on
from bunco.files.scanning import FileLimits, Scan
from bunco.refusals import Malformed, TooLarge
from tests.store.make_release_samples import RELEASED
from tests.support.files import read_any_file

# The parser in Python complains as it is collected, if a refusal left it in mid-file.
pytestmark = pytest.mark.filterwarnings("ignore:Exception ignored.*utf8_encoder")

CLUB = (RELEASED / "4/club.json").read_bytes()
COPY = (RELEASED.parent / "released_in_browsers/1/copy.json").read_bytes()


@pytest.fixture(autouse=True, params=["yajl2_c", "python"])
def parser(request, monkeypatch):
    """A browser has only the one in Python. Small chunks make characters straddle them."""
    monkeypatch.setattr(ijson, "basic_parse", ijson.get_backend(request.param).basic_parse)
    monkeypatch.setattr(json_stream, "_CHUNK_BYTES", 101)


def held(data):
    contents = read_any_file(data)
    return dict(contents.nights), contents.clubs, contents.rules, contents.cards, contents.left_out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("file", [CLUB, COPY], ids=["club", "copy"])
def test_a_file_means_the_same_indented_sorted_and_in_any_unicode(file, encoding):
    text = json.dumps(json.loads(file), indent=2, sort_keys=True, ensure_ascii=False)
    assert held(text.replace("\n", "\r\n").encode(encoding)) == held(file)


def test_numbers_come_as_they_were_written():
    cards = [10**30, 0.1, 1798696939.1234567, -3, 1e300]
    assert read_any_file(json.dumps(json.loads(COPY) | {"cards": cards}).encode()).cards == cards


@pytest.mark.parametrize(
    "data",
    [
        CLUB[:-3],
        CLUB + b"{}",
        CLUB.decode().encode("utf-16")[:-1],
        b'{"a": NaN}',
        b'{"a": 1e999}',
        b'{"a": 1e99999999999999999999}',
        b'{"a": %b}' % (b"9" * 5000),
        b'{"a": %b}' % (b"[" * 300 + b"]" * 300),
    ],
    ids=range(8),
)
def test_what_is_not_plain_json_is_refused(data):
    with pytest.raises(Malformed, match="cut short, damaged or not Bunco’s"):
        read_any_file(data)


def test_half_a_character_is_no_crash():
    with pytest.raises(Malformed):
        read_any_file(CLUB.replace(b'"name"', b'"\\ud800"', 1))


def test_the_first_night_is_taken_before_the_second_is_read():
    scan = Scan(BytesIO(COPY))
    assert scan.advance()
    assert (len(scan.nights), scan.bytes_read < len(COPY) - 1000) == (1, True)


@pytest.mark.parametrize(
    ("limits", "reason"),
    [
        (FileLimits(total_bytes=len(COPY) - 1), "That file is too large"),
        (FileLimits(other_bytes=500), "That file is too large"),
        (FileLimits(night_bytes=500), "A night in that file is too large"),
        (FileLimits(nights=1), "over 1 nights"),
    ],
)
def test_each_limit_holds(limits, reason):
    scan = Scan(BytesIO(COPY), limits)
    with pytest.raises(TooLarge, match=reason):
        next(filter(None, (read_on(scan) for _ in range(3))))
