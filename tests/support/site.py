"""The browser edition, built as a publisher would build it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.programs import lacking

CHECKOUT = Path(__file__).parents[2]


def build_site(out, source=CHECKOUT / "src"):
    if not shutil.which("npm"):
        lacking("Node.js")
    env = os.environ | {"PYTHONPATH": str(source)}
    subprocess.run([sys.executable, CHECKOUT / "scripts/build-site", out], check=True, env=env)
    return out
