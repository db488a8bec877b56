"""A club's night, with its players matched to the club's people."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from bunco.club.calendar import today
from bunco.club.club import Club, ClubNight
from bunco.club.identity import Doubt, Person, doubts_in, people_in
from bunco.club.summary import Summary
from bunco.game.guests.players import PlayerId
from bunco.game.play.record import Record

# Play that begins in the small hours belongs to the evening before.
_SMALL_HOURS = timedelta(hours=5)


@dataclass(frozen=True)
class Played:
    entry: ClubNight
    summary: Summary
    day: date
    people: Mapping[PlayerId, Person]
    records: Mapping[str, Record]
    """By person, for those who played a round."""
    doubts: Sequence[Doubt]


def played(club: Club, entry: ClubNight, summary: Summary) -> Played:
    people = people_in(club, entry, summary)
    records: dict[str, Record] = {}
    for entrant in summary.entrants:
        if entrant.record.rounds:
            key = people[entrant.id].key
            records[key] = records[key] + entrant.record if key in records else entrant.record
    return Played(
        entry, summary, _day(club, entry, summary), people, records, doubts_in(club, entry, summary)
    )


def _day(club: Club, entry: ClubNight, summary: Summary) -> date:
    if not (entry.opened_for and summary.began_at):
        return entry.opened_for or entry.day
    return max(entry.day, today(club, datetime.fromtimestamp(summary.began_at, UTC) - _SMALL_HOURS))
