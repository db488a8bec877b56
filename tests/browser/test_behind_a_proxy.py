"""The manual's page on the internet, followed on loopback with a real Caddy."""

import os
import re
import shutil
import socket
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.chromium import HOST_NAME
from tests.support.devices import sees, tap
from tests.support.programs import bunco, lacking
from tests.support.server import Server, problem, until

MANUAL = (Path(__file__).parents[2] / "docs" / "servers" / "internet.md").read_text("utf-8")
ON_LOOPBACK = """{
    admin off
    default_bind 127.0.0.1
    local_certs
    skip_install_trust
    auto_https disable_redirects
}
"""


@pytest.fixture
def proxied(tmp_path):
    caddy = shutil.which("caddy") or lacking("Caddy")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        name = f"{HOST_NAME}:{spare.getsockname()[1]}"
    with (
        Server(tmp_path, options=["--public-url", f"https://{name}"]) as server,
        (tmp_path / "caddy.log").open("w") as log,
    ):
        site = re.search(r"```caddyfile\n(.*?)```", MANUAL, re.DOTALL)[1]
        site = site.replace(":8000", f":{server.port}").replace("bunco.example.org", name)
        (tmp_path / "Caddyfile").write_text(ON_LOOPBACK + site)
        env = os.environ | dict.fromkeys(["XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(tmp_path))
        with subprocess.Popen([caddy, "run"], cwd=tmp_path, env=env, stderr=log) as process:
            try:
                until(lambda: "certificate obtained" in (tmp_path / "caddy.log").read_text(), seconds=60)
                yield server, f"https://{name}"
            finally:
                process.kill()


def test_a_night_is_played_over_https(browser, proxied):
    server, public = proxied
    with browser.new_context(base_url=public, ignore_https_errors=True) as context:
        page, pushed = context.new_page(), []
        page.on("websocket", lambda live: live.on("framereceived", lambda _: pushed.append(live.url)))
        page.goto("/")
        tap(page, "Try a night", "Start round 1", "Roll")
        sees(page, "Guest: ")
        assert pushed[0].startswith("wss://")
        assert [cookie["secure"] for cookie in context.cookies()] == [True]

        night = server.open(play="virtual")
        assert problem(night.request("POST", "/take-over"), 403).startswith("You can take over only")
        page.goto(bunco("host-link", night.code, "--db", f"sqlite:///{server.db}").stdout.split()[-1])
        expect(page.get_by_label("The link to join")).to_have_value(f"{public}/{night.code}")
