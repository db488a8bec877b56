"""The browser edition's start, size and taps. Needs Chromium, and Node.js or the path of a built site."""

import gzip
import shutil
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

from playwright.sync_api import Frame, Page, Playwright, sync_playwright

from benchmarks.report import Result, report
from tests.support.devices import sees
from tests.support.files import Device
from tests.support.party import TWELVE
from tests.support.server import Server
from tests.support.site import CHECKOUT, build_site
from tests.support.static_host import StaticHost
from tests.support.tablet import OPEN_A_FILE, Tablet

STARTS, TAPS, NIGHTS = 5, 15, 50

# Ready means that Python has answered what the start page asks first: her nights and her rules.
WHEN_READY = """
if (window === top && location.hash) {
  window.readyAt = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      const frame = document.querySelector("iframe");
      if (!frame) return;
      observer.disconnect();
      frame.edition.fetch("/api/setup/start").then(() => resolve(performance.now()));
    }).observe(document, { childList: true, subtree: true });
  });
}"""

# The large score changes only once the tap is stored.
TIME_A_TAP = """async () => {
  await new Promise((resolve) => setTimeout(resolve, 150));
  const score = () => document.querySelector(".half .score").textContent;
  const [before, began] = [score(), performance.now()];
  document.querySelector("[aria-label^='+1 for']").click();
  return new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (score() === before) return;
      observer.disconnect();
      resolve(performance.now() - began);
    }).observe(document.body, { childList: true, characterData: true, subtree: true });
  });
}"""


def seconds_to_start(tablet: Tablet, url: str) -> float:
    """In a browser that has just been opened, as it is each month."""
    tablet.close()
    tablet.switch_on()
    tablet.context.add_init_script(WHEN_READY)
    page = tablet.context.pages[0]
    page.wait_for_timeout(1500)  # a browser is busy with itself at first
    page.goto(url, wait_until="commit")
    page.wait_for_function("window.readyAt !== undefined")
    return page.evaluate("readyAt") / 1000


def first_starts(driver: Playwright, ours: StaticHost, bare: StaticHost) -> Result:
    def first(url: str) -> float:
        with tempfile.TemporaryDirectory() as profile, closing(Tablet(driver, profile, ours)) as tablet:
            return seconds_to_start(tablet, url)

    times = [(first(f"{ours.url}#/"), first(bare.url)) for _ in range(STARTS)]
    return ratio("Ready to play on a first visit, against bare Pyodide", *zip(*times, strict=True), "s", 1.5)


def later_starts(empty: Tablet, full: Tablet, bare: StaticHost) -> list[Result]:
    def later(tablet: Tablet, url: str) -> float:
        with closing(tablet):
            return seconds_to_start(tablet, url)

    ours = f"{empty.host.url}#/"
    later(empty, bare.url)
    times = [(later(empty, ours), later(empty, bare.url), later(full, ours)) for _ in range(STARTS)]
    with_none, alone, with_many = zip(*times, strict=True)
    return [
        ratio("The same on a later visit", with_none, alone, "s", 1.5),
        ratio(f"Starting with {NIGHTS} stored nights, against none", with_many, with_none, "s", 1.5),
    ]


def taps(empty: Tablet, full: Tablet, server: Server) -> list[Result]:
    def pad_in(tablet: Tablet) -> Frame:
        tablet.switch_on()
        tab = tablet.open()
        tab.start_night()
        tab.open_pad()
        return tab.frame

    pads: list[Frame | Page] = [pad_in(empty), pad_in(full), empty.context.new_page()]
    night = server.open().seated()
    pads[2].goto(f"http://localhost:{server.port}/{night.code}/table/2#key={night.key}")
    sees(pads[2], "Bunco!")
    times = [[pad.evaluate(TIME_A_TAP) for pad in pads] for _ in range(STARTS + TAPS)]
    with_none, with_many, served = zip(*times[STARTS:], strict=True)
    return [
        ratio("A tap until it is stored and shown, against `bunco serve`", with_none, served, "ms", 5),
        ratio(f"A tap with {NIGHTS} stored nights, against none", with_many, with_none, "ms", 1.5),
    ]


def downloads(tablet: Tablet) -> list[Result]:
    host = tablet.host
    tablet.open_and_keep()
    files = [host.site / (path.partition("?")[0] or "index.html") for path in host.asked]
    sizes = [len(gzip.compress(path.read_bytes())) / 1e6 if path.is_file() else 0 for path in files]
    # The service worker is asked for as soon as Python is ready.
    before_play = sum(sizes[: host.asked.index("service-worker.js")])
    kept = sum(dict(zip(files, sizes, strict=True)).values())
    return [
        Result("Downloaded before she can play", before_play, "MB", at_most=12),
        Result("Everything kept for offline use", kept, "MB", at_most=25),
    ]


def store_many_nights(tablet: Tablet, server: Server, copy: Path) -> None:
    """Whole Classic nights, kept as one phone keeps them."""
    device = Device(server)
    for _ in range(NIGHTS):
        night = device.start_night(TWELVE)
        for round in range(1, 25):
            night.send("mark", round=round, table=2, seat=round % 4, mark="bunco")
            night.play_round()
    copy.write_bytes(device.copy())
    tab = tablet.open_and_keep()
    tab.pick_file(OPEN_A_FILE, copy)
    tab.get_by_text(f"{NIGHTS} nights were added.").wait_for(timeout=300_000)


def ratio(name: str, ours: tuple[float, ...], theirs: tuple[float, ...], unit: str, limit: float) -> Result:
    made_from = f"{median(ours):.2f} {unit}, {median(theirs):.2f} {unit}"
    return Result(name, median(ours) / median(theirs), made_from=made_from, at_most=limit)


def bare_pyodide(folder: Path) -> Path:
    fetched = max(CHECKOUT.glob("build/pyodide-*"), key=lambda path: path.stat().st_mtime)
    shutil.copytree(fetched / "pyodide", folder)
    return shutil.copytree(Path(__file__).parent / "bare_pyodide", folder, dirs_exist_ok=True)


def main(folder: Path) -> bool:
    site = Path(sys.argv[1]) if sys.argv[1:] else build_site(folder / "site")
    with (
        sync_playwright() as driver,
        StaticHost(site) as ours,
        StaticHost(bare_pyodide(folder / "bare")) as bare,
        Server(folder) as server,
    ):
        with closing(Tablet(driver, folder / "empty", ours)) as empty:
            sizes = downloads(empty)
        with closing(Tablet(driver, folder / "full", ours)) as full:
            store_many_nights(full, server, folder / "copy.json")
        starts = [first_starts(driver, ours, bare), *later_starts(empty, full, bare)]
        with closing(empty), closing(full):
            return report([*starts, *sizes, *taps(empty, full, server)])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not main(Path(scratch)))
