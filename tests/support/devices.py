"""The devices in a room, each a browser of its own, and what people do on them."""

import re
from contextlib import suppress

from axe_playwright_python.base import AxeResults
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect

from tests.support.chromium import HOST_NAME, LAPTOP, PHONE, TV

NEXT_ROUND = re.compile("^From the next round")
THIS_ROUND = re.compile("^From this round")
THREE_TABLES = ("Head table", "Middle table", "Losing table")

# `Axe.run` would load axe each time and send back every check that passed, which takes a third of its time.
_VIOLATIONS = """axe.run({ resultTypes: ["violations"] }).then((results) => results.violations)"""

# Whatever is too small to read or to tap, by our own standard rather than axe's lower one.
_TOO_SMALL = """() => [...document.body.querySelectorAll("*")].filter((node) => {
  const box = node.getBoundingClientRect();
  if (!node.checkVisibility() || box.width <= 1 || node.closest("svg")) return false;
  const hasText = [...node.childNodes].some((child) => child.nodeType === 3 && child.data.trim());
  const tapped = node.matches("a, button, summary, select, label.choice, input:not(.choice *, .unseen)");
  return (hasText && parseFloat(getComputedStyle(node).fontSize) < 18)
    || (tapped && Math.min(node.offsetWidth, node.offsetHeight) < 56);
}).map((node) => node.outerHTML.slice(0, 120))"""

# A page takes no taps for a moment after it changes. A test's clock would stop `setTimeout`, but not this.
_WAIT_WHILE_STILL = """async () => {
  const { documentElement } = document.querySelector("iframe")?.contentDocument ?? document;
  for (let looks = 0; looks < 20 && documentElement.matches(".still"); looks++) {
    await scheduler.postTask(() => {}, { delay: 50 });
  }
}"""


class Room:
    def __init__(self, browser, server):
        self.server = server
        self.errors = []
        self._browser = browser
        self._contexts = []

    def device(self, size, path, host=HOST_NAME):
        context = self._browser.new_context(
            **size, base_url=f"http://{host}:{self.server.port}", reduced_motion="reduce"
        )
        self._contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on(
            "console", lambda said: "Content Security Policy" in said.text and self.errors.append(said.text)
        )
        page.goto(path)
        return page

    def host(self, night, size=LAPTOP):
        page = self.device(size, f"/{night.code}/host#key={night.key}")
        expect(page.get_by_role("navigation", name="Host’s tools")).to_be_visible()
        return page

    def tv(self, night):
        return self.device(TV, f"/{night.code}/tv")

    def phone(self, night, name, size=PHONE):
        page = self.device(size, f"/{night.code}")
        tap(page, name)
        expect(page.get_by_role("button", name=f"I’m not {name}")).to_be_visible()
        return page

    def close(self):
        for context in self._contexts:
            context.close()


def tap(where, *names):
    """Taps buttons by their exact names, or by a pattern."""
    for name in names:
        press(where.get_by_role("button", name=name, exact=True))


def press(control):
    """`click` alone would wait too, but by trying again and again, scrolling and painting each time."""
    with suppress(Error):  # the page is making way for another
        control.page.evaluate(_WAIT_WHILE_STILL)
    control.click()


def double_tap(page, name, between=lambda: None):
    button = page.get_by_role("button", name=name, exact=True).first
    button.click(trial=True)
    box = button.bounding_box()
    place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.click(*place)
    between()
    page.mouse.click(*place)


def menu_item(host, name):
    """Opens the host's menu, and returns the button or link with this name."""
    tap(host, "Menu")
    button, link = (dialog(host).get_by_role(role, name=name, exact=True) for role in ("button", "link"))
    return button.or_(link)


def use_tool(host, name, *then):
    """Opens a tool from the host's menu, and then taps any further buttons."""
    press(menu_item(host, name))
    tap(host, *then)


def pick_file(page, button, path):
    with page.expect_file_chooser() as chooser:
        tap(page, button)
    chooser.value.set_files(path)


def sees(where, text):
    expect(where.get_by_text(text).first).to_be_visible()


def dialog(page):
    return page.get_by_role("dialog")


def table_card(page, name):
    return page.get_by_role("region", name=name, exact=True)


def scores(page):
    return expect(page.locator(".half .score"))


def check_anyone_can_use(page):
    for frame in reversed(page.frames):  # axe looks into a frame only if it has been loaded there too
        if not frame.evaluate("'axe' in window"):
            frame.evaluate(Axe().axe_script)
        results = AxeResults({"violations": frame.evaluate(_VIOLATIONS)})
        assert results.violations_count == 0, results.generate_report()
        assert frame.evaluate(_TOO_SMALL) == []
        assert frame.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
