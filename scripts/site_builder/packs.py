"""Python as the files that `runtime.js` fetches."""

import gzip
import io
import json
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from site_builder import contents
from site_builder.python import compile_bunco, files_in

_SITE_PACKAGES = f"/lib/python{contents.PYTHON}/site-packages"


def runtime_files(third_party: Path, blank_database: bytes) -> dict[str, tuple[str, bytes]]:
    """All that starting takes: for each, a file name and its content."""
    pyodide, compiled = third_party / "pyodide", third_party / "compiled"
    with tempfile.TemporaryDirectory() as folder:
        compile_bunco(Path(folder), pyodide)
        core = _pack(files_in(compiled / "core") | files_in(Path(folder)))
    # Not .mjs, .wasm or .gz: hosts disagree on the first two's types, and some unzip the last on the way.
    return {
        "loader": ("loader.js", (pyodide / "pyodide.mjs").read_bytes()),
        "module": ("module.js", (pyodide / "pyodide.asm.mjs").read_bytes()),
        "wasm": ("wasm.bin", _gzip((pyodide / "pyodide.asm.wasm").read_bytes())),
        "stdlib": ("stdlib.bin", _gzip(_stored_zip(files_in(compiled / "stdlib")))),
        "core": ("core.bin", core),
        "database": ("database.bin", _gzip(blank_database)),
    }


def later_packs(third_party: Path) -> dict[str, tuple[str, bytes]]:
    names = (name for name in contents.PACKS if name != "core")
    return {name: (f"{name}.bin", _pack(files_in(third_party / "compiled" / name))) for name in names}


def pack_of_each_module(third_party: Path) -> dict[str, str]:
    return {
        path.split("/")[0].split(".")[0]: pack
        for pack in reversed(contents.PACKS)  # of two packs that have a module, the first is asked for
        if pack != "core"
        for path in files_in(third_party / "compiled" / pack)
    }


def _pack(files: Mapping[str, Path]) -> bytes:
    index = [(f"{_SITE_PACKAGES}/{name}", path.stat().st_size) for name, path in files.items()]
    return _gzip(
        b"".join([json.dumps(index).encode(), b"\n", *(path.read_bytes() for path in files.values())])
    )


def _stored_zip(files: Mapping[str, Path]) -> bytes:
    """Not compressed inside, so that the browser unzips it all at once, and Python need not."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, path in files.items():
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes())
    return data.getvalue()


def _gzip(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=7, mtime=0)
