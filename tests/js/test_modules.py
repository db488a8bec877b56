"""Runs the JavaScript unit tests. It is one test, so that only one worker ever installs their packages."""

import shutil
import subprocess
from pathlib import Path

from tests.support.programs import lacking

HERE = Path(__file__).parent


def run(program, *arguments):
    command = [shutil.which(program) or lacking("Node.js"), *arguments]
    return subprocess.run(command, cwd=HERE.parents[1], capture_output=True, encoding="utf-8", timeout=300)


def test_the_javascript_modules():
    if run("npm", "ls").returncode != 0:  # a package is missing, or is not at its pinned version
        installed = run("npm", "install", "--no-package-lock", "--no-audit", "--ignore-scripts")
        assert installed.returncode == 0, installed.stderr
    tested = run("node", "--test", "--test-reporter=spec", *HERE.glob("*.test.js"))
    assert tested.returncode == 0, tested.stdout + tested.stderr
