"""Other programs that some tests need."""

import os
import subprocess
import sys

import pytest


def lacking(program):
    """Skips the test, except in CI, which installs everything."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed.")


def bunco(*arguments, **options):
    command = [sys.executable, "-m", "bunco", *map(str, arguments)]
    env = os.environ | {"PYTHONUTF8": "1"}
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, env=env, **options)


def refusal(*arguments, **options):
    """What the command said, after checking that it was one plain line and exit status 2."""
    done = bunco(*arguments, **options)
    assert done.returncode == 2, done.stdout + done.stderr
    assert len(done.stderr.splitlines()) == 1, done.stderr
    return done.stderr
