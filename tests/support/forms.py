"""Filling in the start form, and the others that are built like it."""

from playwright.sync_api import expect

from tests.support.server import Client


def unfold(page):
    expect(page.get_by_label("Which rules?")).to_be_visible()
    page.locator("details").evaluate_all("(folds) => folds.forEach((fold) => { fold.open = true; })")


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
