"""That a member's record stays hers, and that a guest's does not become it."""

from dataclasses import replace
from datetime import date

import pytest

from bunco.club import changes as ch
from bunco.club.club import Contact
from bunco.game import commands as cmd
from bunco.refusals import NotNow
from tests.support.club_values import Diary
from tests.support.party import seated

FOUR = ["Ann", "Bea", "Cat", "Mary Jones"]


def night_of_four():
    party = seated(FOUR)
    for number, name in enumerate(FOUR, 1):
        party.edit(name, member=f"m{number}")
    return party


def fourth(diary):
    [name] = diary.nights_played.keys() - FOUR[:3]
    return name


def rename(party, name, **answer):
    return party.send(cmd.EditPlayer, player="p4", name=name, **answer).finish()


@pytest.mark.parametrize(
    ("typed", "answer", "counts_for"),
    [
        ("Mimi", "m4", "Mary Jones"),
        ("Karen Jones", "m4", "Mary Jones"),
        ("Karen Jones", "", "Karen Jones"),
        ("Marie Jones", "", "Marie Jones"),
        ("Zo", "m5", "Zoe"),
    ],
)
def test_a_changed_name_counts_for_whom_the_host_said(typed, answer, counts_for):
    diary = Diary(FOUR).add("Zoe", kind="alternate").plays(rename(night_of_four(), typed, member=answer))
    assert (fourth(diary), diary.books.doubts) == (counts_for, [])


@pytest.mark.parametrize(
    ("typed", "meanwhile"),
    [
        ("Karen Jones", "Karen Jones"),
        ("Mary Smith", "Mary Smith"),
        ("Mary Jonas", "Mary Jones"),
        ("Mary J.", "Mary Jones"),
    ],
)
def test_if_the_host_did_not_say_the_secretary_is_asked(typed, meanwhile):
    party = rename(night_of_four(), typed)
    diary = Diary(FOUR).plays(party)
    [(_, doubt)] = diary.books.doubts
    assert (fourth(diary), doubt.played_as, doubt.member.name) == (meanwhile, typed, "Mary Jones")
    for answer, counts_for in (("", typed), ("m4", "Mary Jones")):
        party.send(cmd.EditPlayer, player=doubt.player, member=answer)
        assert (fourth(diary), diary.books.doubts) == (counts_for, [])


def test_her_id_outlasts_a_new_name_and_a_merge():
    diary = Diary(FOUR).plays(rename(night_of_four(), "Mimi", member="m4"))
    diary.do(ch.EditMember, member="m4", name="Mary Smith").add("Mimi").add("M. Smith")
    assert fourth(diary.do(ch.Merge, name="Mary Smith", into=diary.id("M. Smith"))) == "M. Smith"


def test_ids_from_another_club_mean_nothing():
    diary = Diary(["Wen", "Xia", "Yoko", "Zoe"]).plays(night_of_four().finish())
    diary.stored = diary.stored.with_night(replace(diary.stored.nights[0], by_name=True))
    assert set(diary.nights_played) == set(FOUR)


def test_in_a_night_with_no_ids_a_renamed_or_merged_member_keeps_her_rounds_and_an_alternate_her_own():
    diary = Diary(["ANN ", "Catherine"]).do(ch.EditMember, member="m1", name="Anne")
    diary.do(ch.Merge, name="Cat", into="m2")
    diary.plays(seated(4).play().send(cmd.AddPlayer, name="Zoe", replaces="p4").finish())
    rounds = {line.name: line.wins + line.losses for line in diary.books.all_time}
    assert rounds == {"Anne": 2, "Catherine": 2, "Bea": 2, "Dot": 1, "Zoe": 1}


def test_a_successor_has_none_of_her_record():
    diary = Diary(FOUR).plays(night_of_four().finish()).do(ch.ReplaceMember, member="m4", name="Karen Jones")
    assert (fourth(diary), diary.club.member("m4").kind) == ("Mary Jones", "former")


def test_a_guest_who_joins_is_told_that_her_nights_count():
    diary = Diary(FOUR[:3]).plays(seated(4).finish()).add("dot", kind="alternate")
    assert (diary.said, fourth(diary)) == (["Nights played as a guest now count as her own: dot."], "dot")


def test_a_newcomer_is_never_taken_for_a_member_who_once_had_her_name():
    with pytest.raises(NotNow, match="already, as Bea Smith"):
        Diary().do(ch.EditMember, member="m2", name="Bea Smith").add("Bea", kind="alternate")


def test_adding_members_says_whom_it_passed_over_and_fills_in_what_they_lacked():
    diary = Diary([ch.Newcomer("Ann", Contact(phone="555-0101")), "Bea"]).leaves("Bea")
    listed = (
        ch.Newcomer("ann", Contact("555-0199", address="1 High St")),
        ch.Newcomer("Bea"),
        ch.Newcomer("Zoe"),
    )
    assert diary.do(ch.AddMembers, people=listed).said[:3] == [
        "Added Zoe.",
        "In the club already: Ann and Bea (a former member)."
        " To add somebody else with the same name, give her a fuller one.",
        "Missing contact details were filled in for Ann.",
    ]
    assert diary.club.member("m1").contact == Contact("555-0101", "", "1 High St")


def test_merging_keeps_the_contact_details_and_the_answers_of_both():
    pat = ch.Newcomer("Pat", Contact("555-0101", "pat@example.org"))
    patricia = ch.Newcomer("Patricia", Contact("555-0199", "PAT@example.org", "1 High St"))
    diary = Diary([pat, patricia]).says(True, "Patricia").do(ch.Merge, name="Patricia", into="m1")
    [member] = diary.club.members
    assert member.contact == Contact("555-0101, 555-0199", "pat@example.org", "1 High St")
    assert diary.next.said_yes == {"m1"}


def test_a_season_is_the_clubs_own_year_and_counts_only_finished_nights():
    diary = Diary(season_starts=4).plays(seated().finish()).plays(seated().finish()).plays(seated().play())
    assert {year: len(season.nights) for year, season in diary.books.seasons.items()} == {2026: 1, 2027: 1}
    assert diary.nights_played["Ann"] == 2


def test_a_night_that_was_set_up_early_is_dated_by_when_it_was_played():
    diary = Diary().on(2, 27)
    party = seated()
    diary.plays(party)
    diary.stored = diary.stored.with_night(
        replace(diary.stored.nights[0], day=date(2027, 2, 27), opened_for=date(2027, 3, 1))
    )
    assert diary.books.nights[0].day == date(2027, 3, 1)  # as it stays, if it is played on paper
    party.now = diary.on(2, 28).now.timestamp()
    party.finish()
    assert diary.books.nights[0].day == date(2027, 2, 28)


def test_a_detail_that_is_part_of_another_is_still_kept():
    two = [ch.Newcomer(name, Contact(email=f"{name}@example.org")) for name in ("joann", "ann")]
    [member] = Diary(two).do(ch.Merge, name="ann", into="m1").club.members
    assert member.contact.email == "joann@example.org, ann@example.org"
