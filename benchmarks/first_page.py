"""All that a phone fetches, headers included, from scanning the code to seeing her seat. Needs Chromium."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.report import Result, report
from tests.support.chromium import PHONE, launch
from tests.support.devices import Room, sees, tap
from tests.support.server import Server


def main() -> bool:
    fetched: list[float] = []
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as driver:
        night = server.open().seated()
        page = Room(launch(driver), server).device(PHONE, "about:blank")
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.on("Network.loadingFinished", lambda done: fetched.append(done["encodedDataLength"] / 1000))
        network.on(
            "Network.webSocketFrameReceived",
            lambda frame: fetched.append(len(frame["response"]["payloadData"]) / 1000),
        )
        page.goto(f"/{night.code}")
        page.wait_for_load_state("networkidle")
        to_the_names = sum(fetched)
        tap(page, "Ann")
        sees(page, "Ann’s score sheet")
        page.wait_for_load_state("networkidle")
    return report(
        [
            Result("The first page: picking her name", to_the_names, "KB", at_most=150),
            Result("That and the second: her seat and score sheet", sum(fetched), "KB", at_most=150),
        ]
    )


if __name__ == "__main__":
    sys.exit(not main())
