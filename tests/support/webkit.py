"""WebKitGTK, which has Safari's engine, driven by Selenium on a screen of its own."""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.common.utils import is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.support.programs import lacking
from tests.support.server import free_port, until

_NO_DESKTOP = {
    "LIBGL_ALWAYS_SOFTWARE": "1",
    "NO_AT_BRIDGE": "1",
    "GIO_USE_PROXY_RESOLVER": "dummy",
    "GSETTINGS_BACKEND": "memory",
}


@contextmanager
def webkit(home):
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
    if not (browser and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        lacking("WebKitGTK’s driver, or Xvfb,")
    port = free_port()
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    no_proxy = Proxy({"proxyType": ProxyType.DIRECT})
    connection = RemoteConnection(client_config=ClientConfig(f"http://127.0.0.1:{port}", proxy=no_proxy))
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    env = os.environ | _NO_DESKTOP | {"HOME": str(home)}
    with subprocess.Popen(command, env=env, start_new_session=True) as process:
        try:
            until(lambda: is_connectable(port, "127.0.0.1"), seconds=60)
            with webdriver.Remote(connection, options=options) as driver:
                yield driver
        finally:
            os.killpg(process.pid, signal.SIGTERM)
