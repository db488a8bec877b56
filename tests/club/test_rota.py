"""Whose turn it is to host."""

from datetime import datetime

from bunco.club import changes as ch
from bunco.club.rota import order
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


def test_a_new_order_follows_the_dates_even_if_one_was_moved_past_another():
    diary = four()
    diary.do(ch.Move, meeting=diary.next.id, to=datetime(2027, 2, 24, 19))
    assert hosts(diary.do(ch.SetRota, rota=("m4", "m3", "m2", "m1")), 5) == "Dot Cat Bea Ann Dot"


def test_two_records_of_one_person_keep_one_turn():
    assert hosts(four().do(ch.Merge, name="Bea", into="m4"), 4) == "Ann - Cat Dot"
    diary = four().add("Zoe", kind="alternate").do(ch.Merge, name="Bea", into="m5")
    assert (hosts(diary, 4), diary.club.member("m5").kind) == ("Ann Zoe Cat Dot", "member")
