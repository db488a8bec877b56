"""The scripts, styles, fonts and pictures that pages link to."""

import hashlib
import mimetypes
from pathlib import Path

from starlette.staticfiles import StaticFiles

STATIC = Path(__file__).parent / "static"


def static_version() -> str:
    """It changes whenever any file does, so browsers may keep them for good and never mix two releases."""
    files = sorted(path for path in STATIC.rglob("*") if path.is_file())
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:10]


def static_files() -> StaticFiles:
    # Some Windows registries call .js plain text, which browsers refuse to run as a module.
    for media_type, suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
        mimetypes.add_type(media_type, suffix)
    return StaticFiles(directory=STATIC)
