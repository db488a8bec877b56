"""A club as a value, founded on Wednesday, February 10, 2027, with its changes made by name."""

from datetime import UTC, date, datetime

from bunco.club import changes as ch
from bunco.club.books import books_of
from bunco.club.calendar import next_meeting, to_be_played
from bunco.club.club import Schedule, Terms
from bunco.club.decide import changed, found
from bunco.club.nights import with_night
from bunco.club.planning import planned
from bunco.club.summary import summary_of
from bunco.words.club_news import news
from tests.support.party import TWELVE

MONDAYS = Schedule(every="week")


def noon(month, day, year=2027):
    return datetime(year, month, day, 18, tzinfo=UTC)


class Diary:
    """It meets on the first Monday at 7 pm in Chicago, unless it is given another `schedule`."""

    def __init__(self, names=TWELVE, dates=(), **terms):
        self.now = noon(2, 10)
        people = [ch.Newcomer(name) if isinstance(name, str) else name for name in names]
        self.stored = found("Dice Divas", people, Terms("America/Chicago", **terms), self.now, dates)
        self.parties = {}
        self.said = []

    @property
    def club(self):
        return planned(self.stored, self.now)

    @property
    def next(self):
        return next_meeting(self.club, self.now)

    def on(self, month, day, year=2027):
        self.now = noon(month, day, year)
        return self

    def do(self, kind, /, **fields):
        change = kind(**fields)
        before, players = self.club, self.books.last_played
        self.stored = changed(self.stored, change, self.now)
        self.said = news(before, self.stored, change, players, self.now)
        return self

    def add(self, *names, kind="member"):
        return self.do(ch.AddMembers, people=tuple(map(ch.Newcomer, names)), kind=kind)

    def leaves(self, name):
        return self.do(ch.EditMember, member=self.id(name), kind="former")

    def says(self, coming, *names, alternate=None):
        for name in names:
            self.do(ch.Reply, meeting=self.next.id, member=self.id(name), coming=coming, alternate=alternate)
        return self

    def plays(self, party, day=None):
        """As the next meeting's night; or, given a `day`, as a night of no meeting."""
        code = str(len(self.parties))
        self.parties[code] = party
        meeting = None if day else self.next
        self.stored = with_night(self.stored, code, day or meeting.day, meeting and meeting.id, self.now)
        return self

    def id(self, name):
        return self.stored.called(name).id

    def meeting(self, month, day, year=2027):
        return next(meeting for meeting in self.club.meetings if meeting.day == date(year, month, day))

    def lines(self, meetings):
        """Such as "3/1 Ann", with a dash for no host."""
        return [
            f"{meeting.day.month}/{meeting.day.day} "
            + (
                "skipped"
                if meeting.skipped
                else "+".join(self.club.member(id).name for id in meeting.hosts) or "-"
            )
            for meeting in meetings
        ]

    def coming(self, how_many=None):
        return self.lines(to_be_played(self.club, self.now)[:how_many])

    @property
    def books(self):
        return books_of(self.stored, {code: summary_of(p.night, p.seq) for code, p in self.parties.items()})

    @property
    def nights_played(self):
        return {line.name: line.nights for line in self.books.all_time}

    @property
    def debts(self):
        return {debtor.person.name: debtor.cents for debtor in self.books.debtors}
