"""Whose turn it is to host."""

from datetime import date, datetime

from bunco.club import changes as ch
from bunco.club.club import Schedule
from bunco.club.rota import can_close_up, order
from tests.support.club_values import MONDAYS, Diary
from tests.support.party import TWELVE


def four():
    return Diary(TWELVE[:4], schedule=MONDAYS)


def hosts(diary, how_many=8):
    return " ".join(line.partition(" ")[2] for line in diary.coming(how_many))


def test_hosts_take_turns_can_swap_and_lose_only_their_own_to_a_skip():
    diary = four()
    diary.do(ch.SwapHosts, meetings=(diary.meeting(2, 15).id, diary.meeting(3, 1).id))
    assert hosts(diary.do(ch.Skip, meeting=diary.meeting(2, 22).id)) == "Cat skipped Ann Dot Ann Bea Cat Dot"


def test_a_leavers_turn_is_left_open_and_nobody_elses_moves():
    diary = four().on(2, 24).leaves("Ann")
    assert hosts(diary) == "Cat Dot - Bea Cat Dot - Bea"
    assert diary.lines(diary.club.meetings[:2]) == ["2/15 Ann", "2/22 Bea"]
    assert diary.said[0].startswith("Ann was to host on March 15, 2027 and ")
    assert hosts(diary.on(2, 21, 2029), 4) == "Cat Dot - Bea"


def test_a_newcomer_takes_the_open_turn_or_else_follows_everybody():
    diary = four().leaves("Bea").add("Zoe")
    assert (hosts(diary), diary.said) == (
        "Ann Zoe Cat Dot Ann Zoe Cat Dot",
        ["Zoe first hosts on February 22, 2027."],
    )
    assert hosts(diary.on(2, 24).add("Yoko")) == "Cat Dot Ann Zoe Yoko Cat Dot Ann"


def test_a_member_who_comes_back_has_her_own_turn_again():
    diary = four().leaves("Ann").leaves("Cat").do(ch.EditMember, member="m3", kind="member")
    assert hosts(diary, 4) == "- Bea Cat Dot"


def test_the_secretary_can_close_an_open_turn_and_what_she_chose_stays():
    diary = four().leaves("Bea")
    diary.do(ch.SetHosts, meeting=diary.meeting(3, 8).id, hosts=("m3", "m4"))
    assert order(diary.club, diary.now) == ["m1", None, "m3", "m4"]
    assert hosts(diary.do(ch.SetRota, rota=("m1", "m3", "m4")), 6) == "Ann Cat Dot Cat+Dot Cat Dot"


def test_a_leaver_hosts_nothing_that_she_was_chosen_for():
    diary = four()
    diary.do(ch.SetHosts, meeting=diary.next.id, hosts=("m3", "m4")).leaves("Cat")
    assert hosts(diary, 3) == "Dot Bea -"


def test_a_successor_takes_every_turn_of_hers_even_a_swapped_one():
    diary = four().leaves("Ann")
    diary.do(ch.SwapHosts, meetings=(diary.meeting(2, 22).id, diary.meeting(3, 1).id))
    assert hosts(diary.do(ch.ReplaceMember, member="m3", name="Zoe")) == "- Zoe Bea Dot - Bea Zoe Dot"


def test_a_meeting_that_is_moved_or_added_before_others_keeps_its_host_and_shifts_nobody():
    diary = four()
    diary.do(ch.Move, meeting=diary.next.id, to=datetime(2027, 2, 24, 19)).add("Zoe")
    assert hosts(diary, 6) == "Bea Ann Cat Dot Ann Zoe"
    assert (
        hosts(diary.do(ch.SetRota, rota=tuple(order(diary.club, diary.now))), 6) == "Bea Ann Cat Dot Ann Zoe"
    )
    listed = Diary(
        TWELVE[:4], [date(2027, month, 1) for month in (3, 4, 5)], schedule=Schedule(every="listed")
    )
    assert hosts(listed.do(ch.AddMeetings, starts=(datetime(2027, 2, 20),)).add("Zoe")) == "Dot Ann Bea Cat"


def test_closing_up_is_not_offered_where_a_swap_would_cost_somebody_her_turn():
    diary = four().leaves("Ann")
    assert can_close_up(diary.club, diary.now)
    diary.do(ch.SwapHosts, meetings=(diary.meeting(2, 15).id, diary.meeting(2, 22).id))
    assert not can_close_up(diary.club, diary.now)


def test_two_records_of_one_person_keep_one_turn():
    diary = four().do(ch.Merge, name="Bea", into="m4")
    assert hosts(diary, 4) == "Ann - Cat Dot"
    assert diary.said == ["She keeps one turn to host. Her other, on February 22, 2027, is now open."]
    diary = four().add("Zoe", kind="alternate").do(ch.Merge, name="Bea", into="m5")
    assert (hosts(diary, 4), diary.club.member("m5").kind) == ("Ann Zoe Cat Dot", "member")
