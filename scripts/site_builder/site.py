"""Lays out the site. Whatever the service worker keeps is either named by its content or in release.json."""

import base64
import hashlib
import json
import posixpath
import re
from pathlib import Path
from typing import NotRequired, TypedDict

from bunco.web.rendering import TEMPLATES
from bunco.web.static_files import STATIC, static_version
from site_builder import contents, packs, prerendered
from site_builder.home_screen import home_screen_files
from site_builder.python import files_in, third_party

_FRAME = '<!doctype html><html lang="en"><title>Bunco</title></html>'


class SiteFile(TypedDict):
    url: str
    bytes: int
    sha256: str
    unzipsTo: NotRequired[str]


def build_site(out: Path) -> None:
    static_url, fetched = f"static/{static_version()}", third_party()
    static = [
        _write(out, f"{static_url}/{name}", path.read_bytes()) for name, path in files_in(STATIC).items()
    ]
    runtime = _write_python(out, packs.runtime_files(fetched, prerendered.blank_database()))
    runtime["wasm"]["unzipsTo"] = "application/wasm"
    later = _write_python(out, packs.later_packs(fetched))
    python = {
        "abi": contents.ABI,
        "runtime": runtime,
        "packs": later,
        "packOfEachModule": packs.pack_of_each_module(fetched),
    }

    [start_page] = prerendered.pages(["/"], static_url)
    card, card_worker = prerendered.pages(["/card/", "/card/service-worker.js"], f"../{static_url}")
    given = {"staticUrl": static_url, "python": python, "startPage": start_page}
    version = hashlib.sha256(json.dumps(given).encode()).hexdigest()[:10]
    shell = TEMPLATES.get_template("shell.html").render(
        static=static_url,
        one_device=True,
        modules=sorted(_imported_by("browser/shell.js")),
        script_data={**given, "version": version},
    )
    release = {
        "version": version,
        "pages": {"": shell, "frame.html": _FRAME, "card/": card},
        "needed": [*static, *runtime.values()],
        "extras": [file for name, file in later.items() if name != "east-asian"],
        "optional": [later["east-asian"]],
    }
    unversioned = {
        "index.html": shell.encode(),
        "frame.html": _FRAME.encode(),
        "card/index.html": card.encode(),
        "card/service-worker.js": card_worker.encode(),
        "service-worker.js": (STATIC / "js/browser/service-worker.js").read_bytes(),
        "release.json": json.dumps(release).encode(),
        "licences.txt": _licences(fetched),
        ".nojekyll": b"",  # or GitHub Pages, publishing from a branch, would rework the files
        **home_screen_files(),
    }
    for url, data in unversioned.items():
        _write(out, url, data)


def _write(out: Path, url: str, data: bytes) -> SiteFile:
    (out / url).parent.mkdir(parents=True, exist_ok=True)
    (out / url).write_bytes(data)
    return {
        "url": url,
        "bytes": len(data),
        "sha256": base64.b64encode(hashlib.sha256(data).digest()).decode(),
    }


def _write_python(out: Path, files: dict[str, tuple[str, bytes]]) -> dict[str, SiteFile]:
    return {
        key: _write(out, f"python/{hashlib.sha256(data).hexdigest()[:10]}-{name}", data)
        for key, (name, data) in files.items()
    }


def _imported_by(module: str) -> set[str]:
    """Directly or not. Named in the page, they are fetched side by side rather than a level at a time."""
    paths = re.findall(r'(?m)^import .* from "(.+)";', (STATIC / "js" / module).read_text("utf-8"))
    direct = {posixpath.normpath(posixpath.join(posixpath.dirname(module), path)) for path in paths}
    return direct.union(*map(_imported_by, direct))


def _licences(fetched: Path) -> bytes:
    """The site hands out other people's code, so it carries their terms."""
    heading = (
        f"This site includes Pyodide {contents.PYODIDE} (Mozilla Public License 2.0), whose source is at\n"
        "https://github.com/pyodide/pyodide, and with it CPython (Python Software Foundation License).\n"
        "The packages below are as published on the Python Package Index, compiled to bytecode."
    )
    notices = (
        f"{'=' * 20} {name}\n\n".encode() + path.read_bytes()
        for name, path in files_in(fetched / "licences").items()
    )
    return b"\n\n".join([heading.encode(), *notices])
