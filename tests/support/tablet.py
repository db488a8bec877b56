"""One device that runs the browser edition: a Chromium with a profile on disk, which can be killed."""

import json
import os
import signal
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from playwright.sync_api import Error, expect

from tests.support.chromium import SMALL_PHONE, launch_options
from tests.support.devices import dialog, press, sees, tap, use_tool
from tests.support.party import TWELVE
from tests.support.pdfs import pages_of
from tests.support.server import until

IPAD = "Mozilla/5.0 (iPad; CPU OS 18_1 like Mac OS X) AppleWebKit/605.1.15 Version/18.1 Mobile Safari/604.1"
OFFLINE_READY = "Bunco now works here with no connection."
OPEN_A_FILE = "Open a file or restore a copy"
SAVE_A_COPY = "Save a copy of everything"
SLOW_MS = 90_000
# Optimising Pyodide's machine code takes a third of a short test's processor time, and never repays it.
UNOPTIMISED = "--js-flags=--liftoff-only"


class Tablet:
    def __init__(self, playwright, profile, host, flags=(), whole=True, **options):
        self.host, self.profile, self.errors = host, profile, []
        self._playwright = playwright
        self._options = launch_options(playwright, *flags, whole=whole) | SMALL_PHONE | options
        self.switch_on()

    def switch_on(self):
        self.context = self._playwright.chromium.launch_persistent_context(
            self.profile, **self._options, reduced_motion="reduce"
        )
        self.context.set_default_timeout(SLOW_MS)
        self.context.on("weberror", lambda problem: self.errors.append(str(problem.error)))
        self.context.on("console", self._hear)

    def open(self, path="/"):
        tab = Tab(self.context.new_page())
        tab.page.goto(f"{self.host.url}#{path}")
        return tab

    def open_and_keep(self):
        """The first visit, until all of it is kept for offline use."""
        tab = self.open()
        expect(tab.get_by_text(OFFLINE_READY)).to_be_visible(timeout=SLOW_MS)
        return tab

    def plain_page(self):
        """At the site's address, but with nothing running in it."""
        page = self.context.new_page()
        page.goto(f"{self.host.url}frame.html")
        return page

    def go_offline(self, offline=True):
        self.host.online = not offline
        self.context.set_offline(offline)

    @property
    def pid(self):
        processes = self.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        return next(process["id"] for process in processes["processInfo"] if process["type"] == "browser")

    def close(self):
        with suppress(Error):
            self.context.close()

    def _hear(self, said):
        if "Content Security Policy" in said.text or "Traceback" in said.text:
            self.errors.append(said.text)


@contextmanager
def switched_on(playwright, profile, host, flags=(UNOPTIMISED,), whole=False, **options):
    with closing(Tablet(playwright, profile, host, flags, whole, **options)) as tablet:
        yield tablet
    assert tablet.errors == []


def kill(pid):
    """Playwright gives the browser a process group of its own, so this ends every part of it at once."""
    os.killpg(os.getpgid(pid), signal.SIGKILL)


class Tab:
    """Finds things in the app's own page. `page` is the outer one, which has the notices."""

    def __init__(self, page):
        self.page = page

    def __getattr__(self, name):
        return getattr(self.page.frame_locator("iframe"), name)

    @property
    def frame(self):
        return self.page.main_frame.child_frames[-1]

    @property
    def code(self):
        return self.page.url.partition("#/")[2].split("/")[0]

    def follow(self, name):
        press(self.get_by_role("link", name=name))

    def start_night(self, names=TWELVE):
        self.get_by_label("Who’s playing?").fill("\n".join(names))
        tap(self, "Let’s play")
        self.seat()

    def seat(self):
        use_tool(self, "Seat in list order")
        sees(self, "Round 1 of")

    def settle_the_prizes(self):
        until(lambda: self.view()["phase"] in ("prizes", "over"))
        while (view := self.view())["phase"] == "prizes":
            first = self.locator(".prize.tied button").first
            many_are_tied = first.inner_text() == "Name the winner"
            first.click()
            if many_are_tied:
                dialog(self).get_by_role("button").last.click()
            until(lambda: self.view()["seq"] > view["seq"])

    @contextmanager
    def frozen(self):
        """As a tablet does to a tab that is not in front."""
        debugger = self.page.context.new_cdp_session(self.page)
        debugger.send("Debugger.enable")
        debugger.send("Debugger.pause")
        yield
        debugger.detach()

    def open_pad(self, table=2):
        self.page.goto(self.page.url.replace("/host", f"/table/{table}"))
        expect(self.locator(".pad")).to_be_visible()

    def saved(self, control):
        """Taps a button or a link, and returns the file that it gives."""
        with self.page.expect_download(timeout=SLOW_MS) as download:
            press(control)
        # A download with no suffix would not open as a workbook.
        path = download.value.path().with_suffix(Path(download.value.suggested_filename).suffix)
        download.value.save_as(path)
        return path

    def print_kit(self):
        use_tool(self, "Print")
        return pages_of(self.saved(self.get_by_role("button", name="Make the PDF")).read_bytes())

    def pick_file(self, button, path):
        with self.page.expect_file_chooser() as chooser:
            tap(self, button)
        chooser.value.set_files(path)

    def ask(self, method, path, body=b""):
        """Calls the API as this tab's page would, for checks and for setting a scene."""
        script = """async ([method, path, body]) => {
          const headers = { "Content-Type": "application/json" };
          const init = { method, headers, body: new Blob([new Uint8Array(body)]) };
          const response = await document.querySelector("iframe").edition.fetch(path, init);
          if (!response.ok) throw new Error(await response.text());
          return response.status === 204 ? null : response.json();
        }"""
        self.page.locator("iframe").wait_for(state="attached", timeout=SLOW_MS)
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        return self.page.evaluate(script, [method, path, list(data)])

    def view(self, code=None):
        return self.ask("GET", f"/api/nights/{code or self.code}")
