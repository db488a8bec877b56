import argparse
import shutil
import sys
import tempfile
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from site_builder.programs import BuildError
from site_builder.site import build_site

_PREVIEW_PORT = 8001  # a browser keeps nights by address, so it is the same each time


def main() -> None:
    parser = argparse.ArgumentParser("build-site", description="Builds the browser edition as static files.")
    parser.add_argument("out", type=Path, metavar="OUT", help="the folder to make, or an earlier build")
    parser.add_argument("--preview", action="store_true", help="then serve it on this computer, and open it")
    parser.add_argument("--port", type=int, default=_PREVIEW_PORT, help="for --preview")
    options = parser.parse_args()
    try:
        _build(options.out)
        print(f"The site is in {options.out}.", flush=True)
        if options.preview:
            _preview(options.out, options.port)
    except (BuildError, OSError) as error:
        print(error, file=sys.stderr)
        sys.exit(2)


def _build(out: Path) -> None:
    if out.exists() and any(out.iterdir()) and not (out / "release.json").exists():
        raise BuildError(f"{out} has other files in it. Name a new folder, an empty one or an earlier build.")
    with tempfile.TemporaryDirectory() as folder:
        build_site(Path(folder))
        out.mkdir(parents=True, exist_ok=True)
        for made in Path(folder).iterdir():
            if made.is_dir():
                shutil.rmtree(out / made.name, ignore_errors=True)
                shutil.copytree(made, out / made.name)
            else:
                shutil.copyfile(made, out / made.name)


def _preview(out: Path, port: int) -> None:
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), partial(_QuietHandler, directory=out))
    except (OSError, OverflowError) as error:
        raise BuildError(f"Port {port} cannot be used ({error}); choose another with --port.") from error
    address = f"http://localhost:{server.server_port}/"
    print(f"See it at {address}. Ctrl+C stops it.", flush=True)
    webbrowser.open(address)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


class _QuietHandler(SimpleHTTPRequestHandler):
    # Some Windows registries call .js plain text, which browsers refuse to run as a module.
    extensions_map = {".js": "text/javascript"}  # noqa: RUF012 - the base class declares it

    def log_message(self, *_: object) -> None:
        pass


main()
