from datetime import UTC, datetime

import icalendar
from playwright.sync_api import expect

from tests.support import club_season as season
from tests.support.devices import sees, tap
from tests.support.forms import follow

# Python takes the time from the worker's `Date`.
_SET_THE_CLOCK = """(then) => {
  globalThis.realNow ??= Date.now;
  const ahead = then - realNow();
  Date.now = () => realNow() + ahead;
}"""


def on(month, day):
    return datetime(2032, month, day, 18, tzinfo=UTC)


def go_to(tab, moment):
    [worker] = tab.page.workers
    worker.evaluate(_SET_THE_CLOCK, moment.timestamp() * 1000)
    tab.frame.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_weekly_club_with_no_server(new_tablet):
    tablet = new_tablet(timezone_id="UTC")
    tab = tablet.open_and_keep()
    tablet.go_offline()
    go_to(tab, on(2, 11))
    season.found_the_club(tab, "Every week")
    expect(tab.get_by_text("link", exact=False)).to_be_hidden()

    tap(tab, "Next night", "Write a reminder")
    assert tab.get_by_label("Paste this").input_value().endswith("can you come? Please let me know.")
    tap(tab, "Close", "No, Bea can’t come", "Yes, Zoe is coming", "For Bea")
    go_to(tab, on(2, 16))
    season.say_yes(tab, "Ann", "Cat", "Dot")
    season.start_the_night(tab)
    season.play_the_first_night(tab)

    go_to(tab, on(2, 18))
    moved = season.dot_leaves_and_the_next_meeting_moves(tab, on(2, 23))
    calendar = tab.saved(tab.get_by_role("link", name="Save the dates as a calendar file"))
    events = icalendar.Calendar.from_ical(calendar.read_bytes()).events
    assert [f"{event.start:%m-%d} {event['location']}" for event in events[:3]] == [
        "02-16 At Ann’s",
        "02-25 At Bea’s",
        "03-01 At Cat’s",
    ]
    go_to(tab, moved)
    tap(tab, "Next night")
    season.play_the_second_night(tab)
    sees(tab, "At Cat’s")
    go_to(tab, on(3, 1))
    season.play_the_third_night(tab)
    season.ann_pays_what_she_owes(tab)

    follow(tab, "Start page")
    sees(tab, "Dice Divas: 3 players")
    tab.page.go_back()
    sees(tab, season.KITTY)
    tab.page.reload()
    sees(tab, season.KITTY)
    season.check_the_books(tab)
