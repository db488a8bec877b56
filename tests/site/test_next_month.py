"""What she typed is kept in the browser edition too, whose pages are frames with no history of their own."""

from tests.support.devices import sees, tap
from tests.support.forms import fill_in, still_has, unfold

TYPED = {"Who’s playing?": "Ann\nBea\nCat\nDot", "Buy-in for each": "5", "Which numbers make a set?": "1"}


def test_a_night_is_typed_once_played_again_and_made_a_club(tablet):
    tab = tablet.open_and_keep()
    unfold(tab)
    fill_in(tab, TYPED | {"How many sets?": "1"})
    tab.page.reload()
    still_has(tab, TYPED)
    tap(tab, "Let’s play")
    sees(tab, "Draw for seats")
    tab.page.go_back()
    still_has(tab, TYPED)
    tab.follow("not started")
    tap(tab, "Draw for seats")
    tab.get_by_role("button", name=" won").first.click()
    tap(tab, "On to the prizes")
    tab.settle_the_prizes()
    sees(tab, "Make a club of this night")
    tab.page.close()

    tab = tablet.open()
    still_has(tab, {"Who’s playing?": ""})
    tab.follow("Same people again")
    sees(tab, "$5 buy-in.")
    tap(tab, "Let’s play", "Change the kind of dice", "No dice: Bunco rolls for us")
    sees(tab, "Add a computer player")
    assert [player["name"] for player in tab.view()["players"]] == ["Ann", "Bea", "Cat", "Dot"]

    tab.page.goto(f"{tablet.host.url}#/club")
    tab.follow("Make a club of your last night")
    sees(tab, "That night will count in its season.")
    fill_in(tab, {"What is the club called?": "Dice Divas"})
    tap(tab, "Start the club", "Money")
    sees(tab, "$20 taken")
