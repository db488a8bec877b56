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
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [source, CHECKOUT / "scripts"]))}
    subprocess.run([sys.executable, "-m", "site_builder", out], check=True, env=env)
    return out
