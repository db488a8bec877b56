"""A guest with her own score card. Her clock moves only when a test moves it."""

from datetime import datetime

from playwright.sync_api import expect

from tests.support.chromium import HOST_NAME, SMALL_PHONE
from tests.support.devices import tap

EVENING = datetime(2027, 1, 14, 19, 30)


def open_card(room, size=SMALL_PHONE, host=HOST_NAME, before=None):
    """`before` is a script that runs ahead of the page's own."""
    page = room.device(size, "about:blank", host)
    page.clock.set_fixed_time(EVENING)
    if before:
        page.add_init_script(before)
    page.goto("/card/")
    return page


def let_time_pass(page, seconds):
    page.clock.set_fixed_time(page.evaluate("Date.now()") / 1000 + seconds)


def mark(page, *names):
    """Taps buttons far enough apart that no two are a double tap. An open dialog's come first."""
    for name in names:
        let_time_pass(page, 2)
        tap(page.locator("dialog[open], body:not(:has(dialog[open]))"), name)


def open_night(page, name):
    let_time_pass(page, 2)
    page.get_by_role("link", name=name).click()
    expect(page.get_by_text("Your score card")).to_be_visible()


def has_totals(page, wins=0, losses=0, buncos=0, minis=0):
    expect(page.get_by_role("definition")).to_have_text([str(n) for n in (wins, losses, buncos, minis)])


def saved_cards(page):
    return _call(page, "../card/cards.js", "allCards")


def restore_cards(page, cards):
    return " ".join(_call(page, "../files/restore-cards.js", "restoreCards", cards))


def _call(page, module, function, *arguments):
    """As the page that saves and opens a copy would."""
    script = """async ([module, name, given]) => {
      return (await import(new URL(module, document.querySelector("script[src]").src)))[name](...given);
    }"""
    return page.evaluate(script, [module, function, list(arguments)])
