"""Whatever the secretary does, in any order, over the years."""

import random
from contextlib import suppress
from datetime import datetime, time, timedelta
from itertools import count

import pytest

from bunco.club import changes as ch
from bunco.club.calendar import past, to_be_played
from bunco.club.club import Schedule
from bunco.refusals import NotNow
from bunco.store.documents import club_adapter
from tests.support.club_values import Diary
from tests.support.party import TWELVE, seated


def any_schedule(rng, now):
    every = rng.choice(["month", "month", "week", "two_weeks", "listed"])
    first = (now + timedelta(rng.randrange(-20, 40))).date() if every == "two_weeks" else None
    return Schedule(rng.choice([1, 2, 3, 4, -1]), rng.randrange(7), time(rng.randrange(24)), every, first)


def any_change(rng, diary, names):
    member = rng.choice(diary.club.members)
    meetings = [meeting.id for meeting in to_be_played(diary.club, diary.now)[:4]] or ["none"]
    meeting = rng.choice(meetings)
    soon = datetime.combine(diary.now.date() + timedelta(rng.randrange(2, 120)), time(19))
    regulars = [member.id for member in diary.club.of_kind("member")]
    return rng.choice(
        [
            (ch.Reply, {"meeting": meetings[0], "member": member.id, "coming": rng.random() < 0.5}),
            (ch.AddMembers, {"people": (ch.Newcomer(next(names)),)}),
            (ch.EditMember, {"member": member.id, "kind": rng.choice(["member", "alternate", "former"])}),
            (ch.ReplaceMember, {"member": member.id, "name": next(names)}),
            (ch.SetTerms, {"schedule": any_schedule(rng, diary.now)}),
            (ch.AddMeetings, {"starts": (soon,)}),
            (ch.Move, {"meeting": meeting, "to": soon}),
            (ch.Skip, {"meeting": meeting, "skipped": rng.random() < 0.7}),
            (ch.SwapHosts, {"meetings": (meeting, rng.choice(meetings))}),
            (ch.SetRota, {"rota": tuple(rng.sample(regulars, len(regulars)))}),
        ]
    )


@pytest.mark.parametrize("seed", range(12))
def test_the_past_stays_nothing_promised_vanishes_and_a_leaver_moves_nobody(seed):
    rng = random.Random(seed)
    names = (f"Guest {number}" for number in count())
    diary = Diary(TWELVE[:6], schedule=any_schedule(rng, Diary().now))
    party = seated()
    for _ in range(40):
        diary.now += timedelta(hours=rng.choice([0, 0, 7, 100, 700]))
        if diary.next and rng.random() < 0.15:
            diary.plays(party)
        before = diary.club
        kind, fields = any_change(rng, diary, names)
        with suppress(NotNow):
            diary.do(kind, **fields)
        after = {meeting.id: meeting for meeting in diary.club.meetings}
        assert [after[meeting.id] for meeting in past(before, diary.now)] == list(past(before, diary.now))
        for meeting in to_be_played(before, diary.now):
            if meeting.answers and not meeting.skipped and kind is not ch.Move:
                assert after[meeting.id].starts == meeting.starts
            if kind is ch.EditMember and fields["kind"] != "member":
                assert set(meeting.hosts) - {fields["member"]} == set(after[meeting.id].hosts) - {
                    fields["member"]
                }
        days = [meeting.day for meeting in to_be_played(diary.club, diary.now) if not meeting.skipped]
        assert len(set(days)) == len(days)
        hosts = {id for meeting in to_be_played(diary.club, diary.now) for id in meeting.hosts}
        assert hosts.isdisjoint(member.id for member in diary.club.of_kind("former"))
    assert club_adapter().validate_json(club_adapter().dump_json(diary.club)) == diary.club
