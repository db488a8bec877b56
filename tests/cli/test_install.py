"""The built package must carry everything that the checkout serves."""

import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.support.server import Server

ROOT = Path(__file__).parents[2]


def test_the_wheel_serves_its_pages_outside_the_checkout(tmp_path, monkeypatch):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        packed = set(wheel.namelist())
    sources = (path for path in (ROOT / "src").rglob("*.*") if path.is_file() and path.suffix != ".pyc")
    assert {path.relative_to(ROOT / "src").as_posix() for path in sources} <= packed

    monkeypatch.setitem(os.environ, "PYTHONPATH", str(tmp_path / "site"))
    with Server(tmp_path, from_scratch=True) as server:
        page = server.http.get(f"/{server.open().code}/tv").text
        assets = re.findall(r'"(/static/[^"]+)"', page)
        assert len(assets) > 4
        assert all(server.http.get(asset).is_success for asset in assets)
