"""Makes the checkout's own virtual environment, so that the scripts beside this need only Python."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_VENV = ROOT / ".venv"
_BIN = _VENV / ("Scripts" if os.name == "nt" else "bin")


def prepare(extra: str = "") -> None:
    """Installs the pinned versions once; after that, no internet is needed."""
    if sys.version_info < (3, 11):  # noqa: UP036 - an older Python is just who runs this line
        sys.exit("Bunco needs Python 3.11 or newer. Get it from python.org.")
    pins = ROOT / "constraints.txt"
    wanted = hashlib.sha256(bytes(ROOT) + pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes())
    stamp = _VENV / f"installed-{extra or 'app'}"
    if stamp.exists() and stamp.read_text() == wanted.hexdigest():
        return
    print("Setting up. This takes a minute, the first time only.", flush=True)
    if not any(_BIN.glob("pip*")) and subprocess.call([sys.executable, "-m", "venv", "--clear", _VENV]):
        sys.exit(f"Python could not make {_VENV}. On Debian or Ubuntu, install python3-venv first.")
    install = ["install", "--quiet", "--disable-pip-version-check", "--constraint", str(pins)]
    if run("python", "-m", "pip", *install, "--editable", f".[{extra}]" if extra else ".", cwd=ROOT):
        sys.exit("Setting up failed. It needs the internet once; check the connection and try again.")
    stamp.write_text(wanted.hexdigest())


def run(program: str, *arguments: str, cwd: Path | None = None) -> int:
    return subprocess.call([_BIN / program, *arguments], cwd=cwd)


def become(program: str, *arguments: str) -> None:
    """Hands this process over, so that Ctrl+C and `kill` reach the program itself."""
    if os.name == "nt":  # its exec returns to the prompt at once
        sys.exit(run(program, *arguments))
    os.execv(_BIN / program, [str(_BIN / program), *arguments])
