from datetime import datetime

import icalendar

from bunco.club import changes as ch
from bunco.club.club import Schedule
from bunco.files.calendar_feed import calendar_feed
from bunco.store.records import StoredClub
from tests.support.club_values import Diary


def events(diary, **options):
    feed = calendar_feed(StoredClub("BCDFGH", 1, diary.stored, "", []), diary.now, **options)
    return icalendar.Calendar.from_ical(feed).events


def lines(events):
    return [f"{event['uid']} {event.start:%m-%d %H:%M %Z} {event['location']}" for event in events]


def test_it_keeps_7_pm_across_daylight_saving_and_follows_moves_and_skips():
    diary = Diary()
    diary.do(ch.Move, meeting=diary.meeting(5, 3).id, to=datetime(2027, 5, 12, 18, 30))
    diary.do(ch.Skip, meeting=diary.meeting(6, 7).id)
    assert lines(events(diary)[:4]) == [
        "BCDFGH-24326@bunco 03-02 01:00 UTC At Ann’s",
        "BCDFGH-24327@bunco 04-06 00:00 UTC At Bea’s",
        "BCDFGH-24328@bunco 05-12 23:30 UTC At Cat’s",
        "BCDFGH-24330@bunco 07-06 00:00 UTC At Eve’s",
    ]
    assert [event["status"] for event in events(diary, as_a_file=True)[2:4]] == ["CONFIRMED", "CANCELLED"]


def test_past_meetings_stay_in_it_as_they_were():
    diary = Diary()
    before = lines(events(diary)[:3])
    diary.on(5, 20).leaves("Ann").do(ch.SetTerms, schedule=Schedule(every="week"), zone="Europe/London")
    assert lines(events(diary)[:4]) == [*before, "BCDFGH-20270524@bunco 05-24 18:00 UTC At Dot’s"]


def test_a_clubs_name_cannot_break_out_of_its_line():
    diary = Diary().do(ch.SetTerms, name="Dice; Divas,\nEND:VEVENT")
    assert events(diary)[0]["summary"] == diary.club.name
