"""Chromium, set up like the devices in a living room."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# Unlike localhost, this is not a secure context: just what a phone gets on the home Wi-Fi.
HOST_NAME = "laptop.test"

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
TV = {"viewport": {"width": 1920, "height": 1080}}


def find_chromium(playwright, whole=False):
    """The headless shell starts sooner than the `whole` browser, but has no settings and installs no apps."""
    chosen = os.environ.get("CHROMIUM", "chromium" if whole else "chromium-headless-shell")
    names = (chosen, "chromium", "chromium-browser", "google-chrome")
    paths = [*map(shutil.which, names), playwright.chromium.executable_path]
    return next((path for path in paths if path and Path(path).exists()), None)


def launch_options(playwright, *flags, whole=False):
    rules = f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND"
    return {"executable_path": find_chromium(playwright, whole), "args": [rules, "--no-proxy-server", *flags]}


def launch(playwright):
    return playwright.chromium.launch(**launch_options(playwright))


def fetch_if_missing():
    with sync_playwright() as playwright:
        if not find_chromium(playwright):
            subprocess.call([sys.executable, "-m", "playwright", "install", "chromium", "--no-shell"])


if __name__ == "__main__":
    fetch_if_missing()
