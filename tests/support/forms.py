"""Filling in the start form, and the others that are built like it."""

import re

from playwright.sync_api import expect

from tests.support.server import Client


def unfold(page):
    expect(page.get_by_label("Which rules?")).to_be_visible()
    page.locator("details").evaluate_all("(folds) => folds.forEach((fold) => { fold.open = true; })")


def open_topic(page, title):
    """Taps a topic open, and on the start page first the fold that holds it. Returns the topic."""
    expect(page.get_by_label("Which rules?")).to_be_visible()
    topic = page.locator(".topic").filter(has=page.get_by_text(title, exact=True))
    if not topic.is_visible():
        page.get_by_text("Our group plays differently").click()
    return _opened(topic)


def open_prize(page, title):
    open_topic(page, "Buy-in and prizes")
    name = page.locator("strong", has_text=re.compile(f"^{re.escape(title)}$"))
    return _opened(page.locator(".prize-list details").filter(has=name))


def _opened(fold):
    if fold.get_attribute("open") is None:
        fold.locator("summary").first.click()
    return fold


def set_amount(page, title, text):
    open_prize(page, title).get_by_label("Amount").fill(text)


def add_prize(page, title, amount=None):
    open_topic(page, "Buy-in and prizes").get_by_label("Add a prize").select_option(label=title)
    if amount is not None:
        set_amount(page, title, amount)


def remove_prizes(page, *titles):
    for title in titles:
        open_prize(page, title).get_by_role("button", name="Remove").click()


def payout(page):
    return expect(page.locator(".payout tr"))


def fill_in(page, answers):
    for label, text in answers.items():
        page.get_by_label(label).fill(text)


def still_has(page, answers):
    for label, text in answers.items():
        expect(page.get_by_label(label)).to_have_value(text)


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def lets_play(room, page):
    page.get_by_role("button", name="Let’s play").click()
    page.wait_for_url("**/host")
    return Client(room.server, page.url.split("/")[-2])


def names_in(night):
    return [player["name"] for player in night.view()["players"]]


# Three groups' nights, set up on the start page as their hosts would. Each is one set long, with a $5 buy-in.


def set_up_eight_at_one_table(page, names):
    """Each for herself, to 14 points. The three highest totals get $20, $13 and $7."""
    _begin(page, names, "Each for herself")
    open_topic(page, "Ending a round").get_by_label("Points that ring the bell").fill("14")


def set_up_the_top_half_winning(page, names):
    """Each for herself at tables of four. Most losses gets $2, the last bunco $1 and most wins the rest."""
    _begin(page, names, "Classic")
    together = open_topic(page, "Who plays together")
    together.get_by_label("Each for herself").check()
    together.get_by_label("The top half").check()
    open_topic(page, "Sets and rounds").get_by_label("How many sets?").fill("1")
    open_topic(page, "Ending a round").get_by_label("A bunco at any table rings").check()
    open_topic(page, "Moving").get_by_label("Losers move down").check()
    remove_prizes(page, "Most buncos", "The fuzzy die", "Fifty-fifty", "Lucky draw")
    set_amount(page, "Most losses", "$2")
    add_prize(page, "Last bunco", "$1")
    set_amount(page, "Most wins", "the rest")


def set_up_a_haunted_table(page, names):
    """Quick party. One person rolls for the ghost all night, and a tie for champion goes to a play-off."""
    _begin(page, names, "Quick party")
    open_topic(page, "Who plays together").get_by_label("One person rolls for the ghost").check()
    open_topic(page, "Buy-in and prizes").get_by_label("They play one more round").check()


def _begin(page, names, preset):
    page.get_by_label("Who’s playing?").fill("\n".join(names))
    page.get_by_label("Which rules?").select_option(preset)
    open_topic(page, "Buy-in and prizes").get_by_label("Buy-in for each player").fill("$5")
