"""One season's standings and records."""

from bunco.club.books import Books
from bunco.club.club import Club
from bunco.club.identity import Doubt
from bunco.club.played import Played
from bunco.views.club.reader import PAGE_LENGTH, Json, Reader
from bunco.words import club as words
from bunco.words.grammar import listed

_LEADERS = 5


def season_view(club: Club, books: Books, reader: Reader) -> Json | None:
    if not books.seasons:
        return None
    year = (
        reader.season if reader.season is not None and reader.season in books.seasons else max(books.seasons)
    )
    season = books.seasons[year]
    charted = (
        line
        for place, line in enumerate(season.standings)
        if place < _LEADERS or line.key == reader.role.member
    )
    return {
        "year": year,
        "seasons": {year: words.season_text(club, year) for year in sorted(books.seasons)},
        "nights": len(season.nights),
        "first_day": words.day_text(season.nights[0].day),
        "last_day": words.day_text(season.nights[-1].day),
        "standings": season.standings,
        "chart": [{"name": line.name, "wins": season.wins_so_far(line.key)} for line in charted],
        "records": [
            f"Most {column} in a night: {listed(best.names)} ({best.figure})"
            for column, best in season.bests.items()
        ],
        "doubts": [_doubt(*doubt) for doubt in books.doubts[-PAGE_LENGTH:] if reader.role.secretary],
    }


def _doubt(night: Played, doubt: Doubt) -> Json:
    return {"night": night.entry.code, "day": words.day_text(night.day), **vars(doubt)}
