"""A whole club as one JSON file: its own records, and a night file for each night. No keys."""

from collections.abc import Mapping, Sequence

from pydantic_core import to_json

from bunco.club import monthly
from bunco.club.checks import check_club
from bunco.club.club import Club
from bunco.files.night_file import check_whole, encode_night, read_night_file
from bunco.files.versioned import Format
from bunco.files.vocabulary import written
from bunco.refusals import Malformed
from bunco.store.documents import club_adapter, monthly_club_adapter
from bunco.store.records import Logged, NewNight

CLUB_FILE = Format("club", max_bytes=50_000_000)


def write_club_file(club: Club, logs: Mapping[str, Sequence[Logged]]) -> bytes:
    records, version = written(club)
    nights = [encode_night(code, log) for code, log in logs.items()]
    head = CLUB_FILE.head(max([version, *(night.version for night in nights)]))
    return b'%b,\n"club":%b,\n"nights":[\n%b]}\n' % (
        to_json(head)[:-1],
        to_json(records),
        b",\n".join(night.data for night in nights),
    )


def read_club_file(data: bytes) -> tuple[Club, list[NewNight]]:
    document = CLUB_FILE.read(data)
    club = read_club_records(document.get("club"))
    nights = document.get("nights")
    files = [read_night_file(to_json(night)) for night in nights] if isinstance(nights, list) else []
    codes = sorted(file.code for file in files)
    if codes != sorted({night.code for night in club.nights}) or len(codes) != len(club.nights):
        raise CLUB_FILE.damaged("its nights are not the ones that the club lists")
    for file in files:
        check_whole(file)
    return club, [NewNight(file.code, file.log, []) for file in files]


def read_club_records(records: object) -> Club:
    club: Club | monthly.MonthlyClub
    if isinstance(records, dict) and monthly.MARK in records:
        club = CLUB_FILE.read_part(monthly_club_adapter(), "club", records)
    else:
        club = CLUB_FILE.read_part(club_adapter(), "club", records)
    try:
        return check_club(club if isinstance(club, Club) else monthly.upgraded(club))
    except Malformed as error:
        raise CLUB_FILE.damaged(str(error)) from error
