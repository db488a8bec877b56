"""Pyodide, the libraries and Bunco itself, fetched and compiled to bytecode, which starts twice as fast."""

import hashlib
import os
import re
import shutil
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path

import bunco
from site_builder import contents
from site_builder.programs import run

_HERE = Path(__file__).parent
_CHECKOUT = _HERE.parents[1]
_PINS = _CHECKOUT / "constraints.txt"
_WITH_DOCSTRINGS, _WITHOUT_DOCSTRINGS = 0, 2


def third_party() -> Path:
    """A folder with `pyodide`, `licences`, and under `compiled` the standard library and each pack.

    It is kept for later builds, until a version or this recipe changes.
    """
    recipe = (_PINS, _HERE / "contents.py", _HERE / "compile.mjs", Path(__file__))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in recipe)).hexdigest()[:10]
    folder = _CHECKOUT / "build" / f"pyodide-{digest}"
    if not folder.exists():
        print("Fetching and compiling Python for the browser. This takes a minute or two, once.", flush=True)
        folder.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            _make_third_party(Path(scratch) / "made")
            (Path(scratch) / "made").rename(folder)
    return folder


def compile_bunco(into: Path, pyodide: Path) -> None:
    shutil.copytree(Path(bunco.__file__).parent, into / "bunco")
    _remove(into, contents.LEFT_OUT)
    _compile(into, pyodide, _WITH_DOCSTRINGS)
    _remove_sources(into)


def files_in(folder: Path) -> dict[str, Path]:
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return dict(sorted(found.items()))


def _make_third_party(folder: Path) -> None:
    pyodide, compiled = folder / "pyodide", folder / "compiled"
    _fetch_pyodide(pyodide)
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as stdlib:
        stdlib.extractall(compiled / "stdlib")
    _remove(compiled / "stdlib", contents.LEFT_OUT_OF_THE_STANDARD_LIBRARY)
    for pack, names in contents.PACKS.items():
        _install(names, compiled / pack)
        _copy_licences(compiled / pack, folder / "licences")
        _remove(compiled / pack, contents.LEFT_OUT)
    _move(compiled / "core", compiled / "migrations", contents.ONLY_FOR_MIGRATIONS)
    _compile(compiled, pyodide, _WITHOUT_DOCSTRINGS)
    for part in compiled.iterdir():
        _remove_sources(part)


def _fetch_pyodide(into: Path) -> None:
    into.mkdir(parents=True)
    run("npm", "pack", f"pyodide@{contents.PYODIDE}", cwd=into)
    with tarfile.open(next(into.glob("*.tgz"))) as package:
        for member in package:
            if file := package.extractfile(member):
                (into / Path(member.name).name).write_bytes(file.read())


def _install(names: Iterable[str], into: Path) -> None:
    lines = re.findall(r"(?m)^(\S+)==(\S+)$", _PINS.read_text())
    pinned = {name.lower().replace("_", "-"): version for name, version in lines} | contents.VERSIONS
    install = ["-m", "pip", "install", "--no-deps", "--no-compile", "--only-binary=:all:", f"--target={into}"]
    for_pyodide = [f"--platform=pyemscripten_{contents.ABI}_wasm32", f"--python-version={contents.PYTHON}"]
    for_pyodide.append("--ignore-requires-python")  # pip would compare that with the Python that runs it
    native = contents.FROM_THIS_PLATFORM.intersection(names)
    for wanted, options in ((set(names) - native, for_pyodide), (native, [])):
        if wanted:
            run(sys.executable, *install, *options, *(f"{name}=={pinned[name]}" for name in wanted))


def _copy_licences(installed: Path, into: Path) -> None:
    into.mkdir(exist_ok=True)
    for info in installed.glob("*.dist-info"):
        notices = (
            path
            for name, path in files_in(info).items()
            if name.startswith(("licenses/", "LICEN", "COPYING", "AUTHORS"))
        )
        (into / info.stem).write_bytes(b"\n\n".join(path.read_bytes() for path in notices))


def _compile(folder: Path, pyodide: Path, optimize: int) -> None:
    run("node", _HERE / "compile.mjs", pyodide, folder, str(optimize))


def _matching(folder: Path, patterns: Iterable[str]) -> list[str]:
    return [name for name in files_in(folder) if any(fnmatchcase(name, pattern) for pattern in patterns)]


def _remove(folder: Path, patterns: Iterable[str]) -> None:
    for name in _matching(folder, patterns):
        (folder / name).unlink()


def _move(folder: Path, into: Path, patterns: Iterable[str]) -> None:
    for name in _matching(folder, patterns):
        os.renames(folder / name, into / name)


def _remove_sources(folder: Path) -> None:
    for name, path in files_in(folder).items():
        if name.endswith(".py"):
            as_source = any(fnmatchcase(name, pattern) for pattern in contents.KEPT_AS_SOURCE)
            (path.with_suffix(".pyc") if as_source else path).unlink()
