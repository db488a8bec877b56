from datetime import UTC, date, datetime, time

import icalendar
import pytest

from bunco.club import changes as ch
from bunco.club.attendance import attendance
from bunco.club.calendar import hosts_in, next_month, starts_at
from bunco.club.club import Schedule, Terms, month_of
from bunco.club.decide import changed, found, with_night
from bunco.club.money import account_of
from bunco.club.season import finished, history, standings
from bunco.files.calendar_feed import calendar_feed
from bunco.game import commands as cmd
from bunco.game.rules.house_rules import Rules
from bunco.refusals import Malformed, NotNow
from bunco.words.club import headcount_text
from tests.support.party import TWELVE, seated

NOW = datetime(2027, 2, 10, tzinfo=UTC)
MARCH, APRIL, MAY = (month_of(date(2027, month, 1)) for month in (3, 4, 5))


def a_club(*changes, names=TWELVE, **terms):
    club = found("Dice Divas", list(map(ch.Newcomer, names)), Terms("America/Chicago", **terms), NOW)
    for change in changes:
        club = changed(club, change, NOW)
    return club


def alternates(*names):
    return ch.AddMembers(people=tuple(map(ch.Newcomer, names)), kind="alternate")


def says(number, coming, alternate=None):
    return ch.Reply(month=MARCH, member=f"m{number}", coming=coming, alternate=alternate)


def played(club, *parties, days=(date(2027, 3, 1), date(2027, 4, 5))):
    for number, day in zip(range(len(parties)), days, strict=False):
        club = with_night(club, str(number), day, month_of(day))
    return history(club, {str(number): party.night for number, party in enumerate(parties)})


def hosts(club, *months):
    return [club.member(hosts_in(club, month)[0]).name for month in months]


def test_the_feed_keeps_7_pm_across_daylight_saving_and_follows_moves_and_skips():
    club = a_club(ch.Move(month=MAY, to=datetime(2027, 5, 12, 18, 30)), ch.Move(month=MAY + 1, skipped=True))
    events = icalendar.Calendar.from_ical(calendar_feed(club, "BCDFGH", 1, NOW)).events
    assert [f"{event.start:%m-%d %H:%M %Z}" for event in events[:4]] == [
        "03-02 01:00 UTC",
        "04-06 00:00 UTC",
        "05-12 23:30 UTC",
        "07-06 00:00 UTC",
    ]
    assert (
        events[2]["uid"]
        == icalendar.Calendar.from_ical(calendar_feed(a_club(), "BCDFGH", 1, NOW)).events[2]["uid"]
    )


def test_a_clubs_name_cannot_break_out_of_its_line_in_the_feed():
    club = a_club(ch.SetTerms(name="Dice; Divas,\nEND:VEVENT"))
    assert icalendar.Calendar.from_ical(calendar_feed(club, "B", 1, NOW)).events[0]["summary"] == club.name


def test_the_last_friday_and_the_next_meeting_on_its_own_evening():
    club = a_club(schedule=Schedule(-1, 4, time(19, 30)))
    assert f"{starts_at(club, MARCH):%d %H:%M}" == "26 19:30"
    assert next_month(club, datetime(2027, 3, 27, 4, tzinfo=UTC)) == MARCH
    assert next_month(club, datetime(2027, 3, 28, tzinfo=UTC)) == APRIL


def test_hosts_take_turns_and_can_swap():
    assert hosts(a_club(), MARCH, APRIL, MAY, MARCH + 12) == ["Ann", "Bea", "Cat", "Ann"]
    assert hosts(a_club(ch.SwapHosts(months=(MARCH, MAY))), MARCH, APRIL, MAY) == ["Cat", "Bea", "Ann"]


def test_a_new_member_or_a_skipped_month_moves_nobodys_turn():
    later = datetime(2027, 4, 20, tzinfo=UTC)
    club = changed(
        a_club(ch.Move(month=APRIL, skipped=True)), ch.AddMembers(people=(ch.Newcomer("Zoe"),)), later
    )
    assert hosts(club, MAY, MAY + 1, MAY + 12) == ["Cat", "Dot", "Zoe"]


def test_ten_coming_two_seats_open_and_the_alternate_who_has_waited_longest():
    club = a_club(alternates("Xia", "Yoko", "Zoe"), *(says(n, n > 2) for n in range(1, 13)), says(15, False))
    who = attendance(club, MARCH, {"m13": date(2027, 1, 4)})
    assert (headcount_text(who), who.ask_next.name) == ("10 coming, 2 seats open", "Yoko")


def test_with_no_partners_an_open_seat_need_not_be_filled():
    def headcount(coming):
        answers = (says(n, n <= coming) for n in range(1, 6))
        club = a_club(*answers, names=TWELVE[:5], rules=Rules(partners=False))
        return headcount_text(attendance(club, MARCH, {}))

    assert list(map(headcount, (5, 3, 1))) == [
        "5 coming",
        "3 coming, 2 seats open, but any number can play",
        "1 coming, 4 seats open",
    ]


def test_nobody_is_asked_for_a_seat_that_a_member_may_still_want():
    assert attendance(a_club(alternates("Zoe"), says(1, True)), MARCH, {}).ask_next is None


def test_a_named_alternate_comes_until_the_member_changes_her_mind():
    club = a_club(says(1, False, "Zoe"))
    assert [member.name for member in attendance(club, MARCH, {}).coming] == ["Zoe"]
    with pytest.raises(NotNow, match="already playing for somebody else"):
        changed(club, says(2, False, " zoe"), NOW)
    assert [member.name for member in attendance(changed(club, says(1, True), NOW), MARCH, {}).coming] == [
        "Ann"
    ]


def test_an_answer_for_a_night_that_has_gone_is_not_taken_for_the_next():
    with pytest.raises(NotNow, match="another night"):
        changed(a_club(), says(1, True), datetime(2027, 3, 9, tzinfo=UTC))


def test_a_renamed_or_merged_member_keeps_her_nights_and_an_alternate_her_own():
    club = a_club(
        ch.EditMember(member="m1", name="Anne"), ch.Merge(name="Cat", into="m2"), names=["ANN ", "Catherine"]
    )
    party = seated(4).play().send(cmd.AddPlayer, name="Zoe", replaces="p4").finish()
    lines = {line.name: line.total.rounds for line in standings(played(club, party))}
    assert lines == {"Anne": 2, "Catherine": 2, "Bea": 2, "Dot": 1, "Zoe": 1}


def test_merging_two_members_moves_her_answers_and_her_turn_to_host():
    club = a_club(says(2, True), ch.SetHosts(month=MAY, hosts=("m2",)), ch.Merge(name="Bea", into="m1"))
    assert [member.name for member in attendance(club, MARCH, {}).coming] == ["Ann"]
    assert (len(club.members), hosts(club, APRIL, MAY)) == (11, ["Cat", "Ann"])


def test_a_season_is_the_clubs_own_year_and_counts_only_finished_nights():
    club = a_club(season_starts=4)
    nights = played(club, seated().finish(), seated().finish())
    assert [len(finished(club, nights, season)) for season in (2026, 2027, None)] == [1, 1, 2]
    assert finished(club, played(club, seated().play()), None) == []


def test_who_owes_for_a_night_and_what_reaches_the_kitty():
    club = a_club(says(5, False, "Dot"), names=["Ann", "Bea", "Cat", "Xia", "Yoko"], charges_absent=True)
    party = seated(
        4,
        buy_in_cents=500,
        charity_percent=20,
        kept_for="kitty",
        prizes=[{"kind": "most_wins"}, {"kind": "most_buncos"}],
        prize_tie="split",
    )
    [night] = played(club, party.send(cmd.EditPlayer, player="p2", paid=False).finish())
    account = account_of(club, night)
    assert [(due.person.name, due.absent) for due in account.dues if due.standing == "owes"] == [
        ("Bea", False),
        ("Xia", True),
    ]
    assert (account.taken_cents, account.paid_out_cents, account.kitty_cents) == (1500, 600, 900)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (ch.SetTerms(zone="../../etc"), "no time zone called"),
        (ch.SetTerms(schedule=Schedule(5)), "first to fourth"),
        (ch.Move(month=MARCH, to=datetime(2027, 8, 1)), "skip it"),
        (ch.SwapHosts(months=(MARCH, 10**20)), "year must be from"),
        (ch.SetHosts(month=MARCH, hosts=("m99",)), "not in the club"),
        (ch.NoteInKitty(id="a", cents=1, note="x" * 201), "200 characters"),
    ],
)
def test_a_change_that_makes_no_sense_is_refused(change, message):
    with pytest.raises(Malformed, match=message):
        a_club(change)


def test_a_new_day_for_the_club_starts_after_the_date_that_people_have_answered_for():
    club = a_club(says(1, True), ch.SetTerms(schedule=Schedule(-1, 2)))
    assert next_month(club, NOW) == MARCH
    assert [starts_at(club, month).day for month in (MARCH, APRIL)] == [1, 28]


def test_a_former_member_hosts_nothing():
    club = a_club(ch.SetHosts(month=MARCH, hosts=("m3",)), ch.EditMember(member="m3", kind="former"))
    assert hosts(club, MARCH) == ["Ann"]


def test_an_alternate_who_says_no_is_no_longer_anybodys():
    assert a_club(says(1, False, "Zoe"), says(13, False)).meeting(MARCH).answers["m1"].alternate is None


def test_a_newcomer_is_never_taken_for_a_member_who_once_had_her_name():
    with pytest.raises(NotNow, match="already, as Bea Smith"):
        a_club(ch.EditMember(member="m2", name="Bea Smith"), alternates("Bea"))


@pytest.mark.parametrize(("typed", "counts_for"), [("Dott", "Dot"), ("Newbie", "Newbie")])
def test_a_name_changed_at_the_table_is_hers_only_if_it_is_a_spelling(typed, counts_for):
    party = seated(4).send(cmd.EditPlayer, player="p4", name=typed).finish()
    assert {line.name for line in standings(played(a_club(), party))} == {"Ann", "Bea", "Cat", counts_for}


def test_nobody_owes_for_a_seat_that_an_alternate_took_a_night_before_she_joined_or_one_not_played():
    club = a_club(names=TWELVE[:5], charges_absent=True)
    party = seated(4, buy_in_cents=500).send(cmd.AddPlayer, name="Zoe", replaces="p4")

    def owing(day):
        [night] = played(club, party, days=[day])
        return [due.person.name for due in account_of(club, night).dues if due.standing == "owes"]

    assert owing(date(2027, 3, 1)) == []
    party.finish()
    assert (owing(date(2027, 3, 1)), owing(date(2027, 1, 4))) == (["Eve"], [])
