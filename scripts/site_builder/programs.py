"""Running the other programs that a build needs."""

import shutil
import subprocess
from pathlib import Path


class BuildError(Exception):
    """Its message says what to do."""


def run(program: str, *arguments: str | Path, cwd: Path | None = None) -> None:
    found = shutil.which(program)
    if not found:
        raise BuildError(f"Building the site needs {program}. Install Node.js 20 or newer, from nodejs.org.")
    done = subprocess.run([found, *arguments], cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        last_lines = "\n".join((done.stdout + done.stderr).splitlines()[-15:])
        raise BuildError(f"{Path(program).name} failed. The first build needs the internet.\n{last_lines}")
