"""The outer page and the frame are both whole on a small phone with text at 200%."""

from tests.support.devices import sees, tap
from tests.support.layout import layout_faults, text_at_200_percent
from tests.support.tablet import IPAD


def test_the_advice_to_install_and_a_round(new_tablet):
    tab = new_tablet(user_agent=IPAD).open_and_keep()
    sees(tab.page, "add Bunco to your Home Screen")
    with text_at_200_percent(tab.page):
        assert layout_faults(tab.page) + layout_faults(tab.frame) == []
        tap(tab.page, "Not now")  # in large text, the advice leaves the frame hardly taller than a button
        tab.start_night()
        assert layout_faults(tab.page) + layout_faults(tab.frame) == []
