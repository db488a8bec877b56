"""`bunco serve`: runs the app."""

import errno
import io
import os
import re
import socket
import threading
import webbrowser
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer

from bunco.cli.options import Database, open_store
from bunco.refusals import Malformed

if TYPE_CHECKING:
    from bunco.store.sql.store import SqlStore

_ALL_INTERFACES = "0.0.0.0"

Host = Annotated[str, typer.Option(help="The address to listen on.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on.")]
Browser = Annotated[bool, typer.Option(help="Open it in a browser.")]


def serve(
    host: Host = _ALL_INTERFACES,
    port: Port = 8000,
    db: Database = None,
    browser: Browser = True,
    public_url: Annotated[
        str | None, typer.Option(help="Its address behind a proxy, for guests’ links.")
    ] = None,
) -> None:
    """Run Bunco for this computer and the phones on its network."""
    public = None if public_url is None else _origin_of(public_url)
    with open_store(db, may_create=True, check=False) as store:
        run_server(store, host, port, browser=browser, public_origin=public)


def run_server(
    store: "SqlStore",
    host: str,
    port: int,
    *,
    browser: bool,
    page: str = "",
    public_origin: str | None = None,
) -> None:
    import uvicorn

    from bunco.web.links import home_addresses
    from bunco.web.server.app import served_app
    from bunco.web.server.process import UVICORN, tune_listener, tune_process

    with _listen(host, port) as listener:
        port = listener.getsockname()[1]
        everywhere = host in (_ALL_INTERFACES, "::")
        limits = os.environ.get("BUNCO_RATE_LIMITS") != "off"
        app = served_app(store, rate_limits=limits, on_home_network=everywhere, public_origin=public_origin)

        here = _address("localhost" if everywhere else host, port) + page
        for_phones = [_address(address, port) for address in home_addresses()] if everywhere else [here]
        saved_in = None if page else _describe_database(store)
        _print_banner(here, public_origin or next(iter(for_phones), None), saved_in)
        if browser:
            # Opening some browsers blocks until they close, hence the thread. An early request just waits.
            threading.Thread(target=webbrowser.open, args=[public_origin or here], daemon=True).start()

        tune_listener(listener)
        tune_process()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(uvicorn.Config(app, **UVICORN)).run(sockets=[listener])


def _origin_of(url: str) -> str:
    """Returns the URL's origin, written as a browser would send it.

    >>> _origin_of("HTTPS://Bunco.example.org:443/")
    'https://bunco.example.org'
    """
    parts = re.fullmatch(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?/?", url.strip().lower())
    if not parts:
        raise Malformed("--public-url must look like https://bunco.example.org, with nothing after the name.")
    scheme, name, port = parts.groups("")
    if (scheme, port) in (("http", ":80"), ("https", ":443")):
        port = ""
    return f"{scheme}://{name}{port}"


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            other = port + 1 if port < 65535 else 8000
            why = f"Port {port} is in use, perhaps by another Bunco; stop that, or add --port {other}."
        else:
            reason = str(getattr(error, "strerror", error)).partition(" (")[0]
            why = f"Bunco cannot listen on {host}, port {port} ({reason}); check --host and --port."
        raise Malformed(why) from error
    return listener


def _address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _describe_database(store: "SqlStore") -> str:
    """Says where the database is, and if it is empty: a mistyped --db must not look like lost scores."""
    return store.place + ("" if store.latest_nights(1) else " (no nights yet)")


def _print_banner(here: str, for_phones: str | None, saved_in: str | None) -> None:
    """Prints the addresses to open, with a QR code for phones. `saved_in` is None for a demo."""
    import segno
    from rich.console import Console

    from bunco.web.callers import LOOPBACK

    console = Console(highlight=False, soft_wrap=True)
    console.print("\nBunco is running.", style="bold")
    console.print(f"  On this computer:  {here}", markup=False)
    if saved_in is None:
        console.print("\nCtrl+C stops it.")
        return
    console.print(f"  On a phone:        {for_phones or 'join a Wi-Fi network first'}", markup=False)
    if for_phones == here and urlsplit(here).hostname in LOOPBACK:
        console.print("                     (no phone can reach that address; leave out --host)")
    console.print(f"  Scores are in:     {saved_in}\n", markup=False)
    if for_phones:
        code = io.StringIO()
        segno.make_qr(for_phones).terminal(code, compact=True, border=2)
        # Segno draws the light squares, so the colours are fixed to suit light terminals too.
        for line in code.getvalue().splitlines():
            console.print(f"  [bright_white on black]{line}[/]")
    console.print("\nKeep this window open while you play. Ctrl+C stops Bunco; the scores are saved.")
