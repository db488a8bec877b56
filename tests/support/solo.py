"""What people do at a table where each plays for herself. Names are as the screen shows them."""

import re

from playwright.sync_api import expect

from tests.support.devices import dialog, tap

ONLY_TABLE = "Our table"


def tile(pad, name):
    """Her name and points, on the pad of a table of three or more."""
    return pad.locator(".tile").filter(has_text=re.compile(rf"^(Winner: )?{re.escape(name)} "))


def tally(pad, name, *buttons):
    """`tally(pad, "Ann", "+1", "+5")`. A table of two has buttons for each, and no name to tap first."""
    expect(pad.locator(".tiles, .halves")).to_be_visible()
    if pad.locator(".tiles").count():
        tile(pad, name).click()
    tap(pad, *(f"{button} for {name}" for button in buttons))


def bunco(where, name):
    """On a pad, or on one of the host's cards."""
    tap(where, re.compile("^Bunco!"))
    tap(dialog(getattr(where, "page", where)), name)


def tap_winners(card, *names):
    """On one of the host's cards."""
    tap(card, *(re.compile(f"^{re.escape(name)} won") for name in names))


def say_who_won(pad, *names):
    tap(pad, "Who won?")
    tap(dialog(pad), *names)


def type_points(page, points):
    for name, total in points.items():
        dialog(page).get_by_role("spinbutton", name=name, exact=True).fill(str(total))


def enter_points(where, points, *tie_won_by):
    """Types everyone's total, on one of the host's cards or a pad that has no tally. `points` is by name."""
    page = getattr(where, "page", where)
    tap(where, re.compile(r"^(Enter the points|Who won\?)"))
    type_points(page, points)
    tap(dialog(page), "Save", *tie_won_by)
