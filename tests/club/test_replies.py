"""Who is coming, and whom to ask next."""

from datetime import date

import pytest

from bunco.club import changes as ch
from bunco.club.attendance import attendance
from bunco.game.rules.house_rules import Rules
from bunco.refusals import NotNow
from bunco.words.club import headcount_text
from tests.support.club_values import Diary
from tests.support.party import TWELVE, seated


def who(diary, last_played=None):
    return attendance(diary.club, diary.next, last_played or {})


def coming(diary):
    return [member.name for member in who(diary).coming]


def test_ten_coming_two_seats_open_and_the_alternate_who_has_waited_longest():
    diary = Diary().add("Xia", "Yoko", "Zoe", kind="alternate")
    diary.says(False, "Ann", "Bea", "Zoe").says(True, *TWELVE[2:])
    found = who(diary, {"m13": date(2027, 1, 4)})
    assert (headcount_text(found), found.ask_next.name) == ("10 coming, 2 seats open", "Yoko")


@pytest.mark.parametrize(
    ("number", "headcount"),
    [(5, "5 coming"), (3, "3 coming, 2 seats open, but any number can play"), (1, "1 coming, 4 seats open")],
)
def test_with_no_partners_an_open_seat_need_not_be_filled(number, headcount):
    diary = Diary(TWELVE[:5], rules=Rules(partners=False))
    diary.says(True, *TWELVE[:number]).says(False, *TWELVE[number:5])
    assert headcount_text(who(diary)) == headcount


def test_nobody_is_asked_for_a_seat_that_a_member_may_still_want():
    assert who(Diary().add("Zoe", kind="alternate").says(True, "Ann")).ask_next is None


def test_a_named_alternate_comes_until_the_member_changes_her_mind():
    diary = Diary().says(False, "Ann", alternate="Zoe")
    assert coming(diary) == ["Zoe"]
    with pytest.raises(NotNow, match="already playing for somebody else"):
        diary.says(False, "Bea", alternate=" zoe")
    assert coming(diary.says(True, "Ann")) == ["Ann"]


def test_an_alternate_who_says_no_or_leaves_is_no_longer_anybodys():
    assert Diary().says(False, "Ann", alternate="Zoe").says(False, "Zoe").next.answers["m1"].alternate is None
    assert Diary().says(False, "Ann", alternate="Zoe").leaves("Zoe").next.answers["m1"].alternate is None


def test_a_leavers_answer_goes_but_her_alternate_is_still_coming():
    diary = Diary().says(False, "Ann", alternate="Zoe").says(True, "Bea").leaves("Ann").leaves("Bea")
    assert diary.next.said_yes == {"m13"}


def test_an_answer_for_a_night_that_has_gone_or_begun_is_not_taken_for_the_next():
    answer = {"meeting": Diary().next.id, "member": "m1", "coming": True}
    with pytest.raises(NotNow, match="another night"):
        Diary().on(3, 9).do(ch.Reply, **answer)
    with pytest.raises(NotNow, match="tell its host"):
        Diary().plays(seated()).do(ch.Reply, **answer)


@pytest.mark.parametrize(
    ("number", "headcount"), [(8, "8 coming, tables full"), (9, "9 coming, 3 seats open")]
)
def test_a_club_of_nine_needs_a_third_table_only_if_they_all_come(number, headcount):
    assert headcount_text(who(Diary(TWELVE[:9]).says(True, *TWELVE[:number]))) == headcount
