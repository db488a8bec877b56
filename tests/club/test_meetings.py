"""When a club meets, and that a meeting stays what it was."""

from datetime import UTC, date, datetime, time

import pytest

from bunco.club import changes as ch
from bunco.club.calendar import past
from bunco.club.club import Schedule
from bunco.club.nights import with_first_night
from bunco.refusals import Malformed, NotNow
from tests.support.club_values import MONDAYS, Diary, noon
from tests.support.party import seated


@pytest.mark.parametrize(
    ("schedule", "meetings"),
    [
        (Schedule(), ["3/1 Ann", "4/5 Bea", "5/3 Cat"]),
        (Schedule(-1, 4), ["2/26 Ann", "3/26 Bea", "4/30 Cat"]),
        (MONDAYS, ["2/15 Ann", "2/22 Bea", "3/1 Cat"]),
        (Schedule(every="week", weekday=2), ["2/10 Ann", "2/17 Bea", "2/24 Cat"]),
        (Schedule(every="two_weeks"), ["2/15 Ann", "3/1 Bea", "3/15 Cat"]),
        (Schedule(every="two_weeks", first=date(2027, 3, 8)), ["3/8 Ann", "3/22 Bea", "4/5 Cat"]),
        (Schedule(every="two_weeks", first=date(2027, 2, 8)), ["2/22 Ann", "3/8 Bea", "3/22 Cat"]),
    ],
)
def test_each_rhythm(schedule, meetings):
    assert Diary(schedule=schedule).coming(3) == meetings


def test_a_list_of_dates_takes_turns_as_it_grows_and_can_run_out():
    diary = Diary(dates=[date(2027, 4, 9), date(2027, 2, 20)], schedule=Schedule(every="listed"))
    diary.do(ch.AddMeetings, starts=(datetime(2027, 4, 9, 19), datetime(2027, 3, 3, 19)))
    assert diary.coming() == ["2/20 Ann", "3/3 Cat", "4/9 Bea"]
    assert diary.said == ["1 date added.", "In the calendar already: April 9, 2027."]
    diary.do(ch.AddMeetings, starts=(datetime(2027, 6, 1),)).do(
        ch.DropMeeting, meeting=diary.meeting(6, 1).id
    )
    diary.do(ch.DropMeeting, meeting=diary.meeting(3, 3).id).do(
        ch.AddMeetings, starts=(datetime(2027, 5, 3),)
    )
    assert diary.coming() == ["2/20 Ann", "4/9 Bea", "5/3 Dot"]
    assert diary.on(5, 5).next is None


def test_an_extra_meeting_takes_nobodys_turn():
    diary = Diary().do(ch.AddMeetings, starts=(datetime(2027, 3, 20, 14),))
    assert diary.coming(3) == ["3/1 Ann", "3/20 -", "4/5 Bea"]


def test_a_meeting_is_still_the_next_on_its_own_evening():
    diary = Diary(schedule=Schedule(-1, 4, time(19, 30)))
    diary.now = datetime(2027, 2, 27, 7, tzinfo=UTC)
    assert diary.coming(1) == ["2/26 Ann"]
    assert diary.on(2, 27).coming(1) == ["3/26 Bea"]


def test_a_club_that_nobody_has_opened_for_years_has_kept_its_turns():
    assert Diary(schedule=MONDAYS).on(2, 12, 2030).coming(1) == ["2/18 Bea"]  # the 158th Monday


def test_a_new_day_moves_coming_meetings_with_their_ids_and_hosts_and_leaves_the_past():
    diary = Diary().on(4, 20)
    diary.do(ch.SwapHosts, meetings=(diary.meeting(5, 3).id, diary.meeting(7, 5).id))
    diary.do(ch.Skip, meeting=diary.meeting(6, 7).id)
    ids = [meeting.id for meeting in diary.club.meetings]
    gone_by = list(past(diary.club, diary.now))
    diary.do(ch.SetTerms, schedule=Schedule(-1, 2, time(18)), zone="America/Denver")
    assert diary.coming(4) == ["5/26 Eve", "6/30 skipped", "7/28 Cat", "8/25 Fay"]
    assert (diary.lines(gone_by), list(past(diary.club, diary.now))) == (["4/5 Bea", "3/1 Ann"], gone_by)
    assert [meeting.id for meeting in diary.club.meetings] == ids
    months = [meeting.day.replace(day=1) for meeting in diary.on(1, 1, 2030).club.meetings]
    assert len(set(months)) == len(months)


def test_a_new_day_begins_after_the_date_that_people_have_answered_for():
    diary = Diary().says(True, "Ann").do(ch.SetTerms, schedule=Schedule(-1, 2))
    assert diary.coming(2) == ["3/1 Ann", "4/28 Bea"]
    assert diary.said == ["The next meeting stays on Monday, March 1 at 7 pm. To move it, go to Calendar."]


def test_a_new_day_that_has_gone_this_month_does_not_cost_this_months_meeting():
    diary = Diary(schedule=Schedule(-1, 4)).do(ch.SetTerms, schedule=Schedule(1, 0))
    assert diary.coming(2) == ["2/26 Ann", "3/1 Bea"]


def test_a_new_rhythm_keeps_the_order_of_hosts_and_what_was_answered():
    diary = Diary().on(3, 10).says(True, "Ann").do(ch.SetTerms, schedule=MONDAYS)
    assert diary.lines(diary.club.meetings[:4]) == ["3/1 Ann", "4/5 Bea", "4/12 Cat", "4/19 Dot"]
    assert diary.do(ch.SetTerms, schedule=Schedule(every="listed")).coming() == ["4/5 Bea"]
    assert diary.do(ch.SetTerms, schedule=Schedule()).coming(3) == ["4/5 Bea", "5/3 Cat", "6/7 Dot"]


@pytest.mark.parametrize(
    ("first", "meetings"),
    [(date(2027, 2, 17), ["2/17 Ann", "3/3 Bea"]), (date(2027, 3, 24), ["3/24 Ann", "4/7 Bea"])],
)
def test_every_other_week_can_be_counted_from_another_day(first, meetings):
    schedule = Schedule(every="two_weeks", weekday=2, first=first)
    assert (
        Diary(schedule=Schedule(every="two_weeks")).do(ch.SetTerms, schedule=schedule).coming(2) == meetings
    )


def test_a_meeting_can_move_past_others_and_is_next_when_its_day_comes():
    diary = Diary().says(True, "Dot")
    diary.do(ch.Move, meeting=diary.next.id, to=datetime(2027, 6, 20, 15))
    assert diary.coming(4) == ["4/5 Bea", "5/3 Cat", "6/7 Dot", "6/20 Ann"]
    assert diary.on(6, 10).next.said_yes == {"m4"}
    assert (
        diary.do(ch.Move, meeting=diary.next.id, to=datetime(2027, 6, 21), ask_again=True).next.answers == {}
    )


def test_a_meeting_that_was_snowed_off_can_be_held_later_whatever_the_rota_has_done():
    diary = Diary().on(3, 3).add("Zoe")
    diary.do(ch.Move, meeting=diary.meeting(3, 1).id, to=datetime(2027, 3, 8, 19)).add("Yoko")
    assert diary.coming(2) == ["3/8 Ann", "4/5 Bea"]


def test_a_new_schedule_neither_waits_for_a_meeting_that_was_moved_far_nor_lands_on_it():
    diary = Diary(schedule=MONDAYS).says(True, "Ann")
    diary.do(ch.Move, meeting=diary.next.id, to=datetime(2027, 3, 2, 19))
    diary.do(ch.SetTerms, schedule=Schedule(every="week", weekday=1))
    assert diary.coming(4) == ["2/23 Bea", "3/1 Cat", "3/2 Ann", "3/9 Dot"]
    diary.do(ch.SetTerms, schedule=Schedule(every="two_weeks", weekday=3))
    assert diary.coming(1) == ["2/11 Bea"]


def test_a_meeting_whose_night_is_taken_out_forgets_a_leaver():
    diary = Diary().says(True, "Ann").plays(seated()).leaves("Ann").do(ch.DropNight, night="0")
    assert (diary.coming(1), diary.next.answers) == (["3/1 -"], {})


def test_skipping_a_moved_meeting_and_thinking_again_keeps_its_new_day():
    diary = Diary()
    id = diary.next.id
    diary.do(ch.Move, meeting=id, to=datetime(2027, 3, 4, 19)).do(ch.Skip, meeting=id)
    assert diary.next.day == date(2027, 4, 5)
    assert diary.do(ch.Skip, meeting=id, skipped=False).coming(1) == ["3/4 Ann"]
    assert diary.do(ch.Move, meeting=id).coming(1) == ["3/1 Ann"]


def test_a_meeting_whose_night_is_taken_out_is_next_again_with_its_answers():
    diary = Diary().says(True, "Dot").plays(seated())
    with pytest.raises(NotNow, match="Take the night out first"):
        diary.do(ch.Skip, meeting=diary.meeting(3, 1).id)
    assert diary.do(ch.DropNight, night="0").next.said_yes == {"m4"}


@pytest.mark.parametrize(("day", "meetings"), [(10, ["2/17 Ann", "2/24 Bea"]), (9, ["2/10 Ann", "2/17 Bea"])])
def test_the_night_that_a_club_is_made_of_takes_only_a_meeting_on_its_own_day(day, meetings):
    diary = Diary(schedule=Schedule(every="week", weekday=2))
    diary.stored = with_first_night(diary.stored, "0", noon(2, day), diary.now, by_name=False)
    assert diary.coming(2) == meetings


@pytest.mark.parametrize(
    ("kind", "fields", "message"),
    [
        (ch.SetTerms, {"zone": "../../etc"}, "no time zone called"),
        (ch.SetTerms, {"schedule": Schedule(5)}, "first to fourth"),
        (ch.SetTerms, {"schedule": Schedule(first=date.max)}, "year of the first meeting"),
        (ch.Move, {"meeting": "24326", "to": datetime(2026, 3, 8)}, "in 2026 is long past"),
        (ch.Move, {"meeting": "24326", "to": datetime(2072, 3, 8)}, "more than three years away"),
        (ch.Move, {"meeting": "24326", "to": datetime(2027, 4, 5)}, "another meeting on that day"),
        (ch.Move, {"meeting": "24326", "to": noon(3, 8)}, "takes no time zone"),
        (ch.DropMeeting, {"meeting": "24326"}, "Skip it instead"),
        (ch.SwapHosts, {"meetings": ("24326", "7")}, "no longer in the calendar"),
        (ch.SetHosts, {"meeting": "24326", "hosts": ("m99",)}, "not in the club"),
        (ch.NoteInKitty, {"id": "a", "cents": 1, "note": "x" * 201}, "200 characters"),
    ],
)
def test_a_change_that_makes_no_sense_is_refused(kind, fields, message):
    with pytest.raises((Malformed, NotNow), match=message):
        Diary().do(kind, **fields)
