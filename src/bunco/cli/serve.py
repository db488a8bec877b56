"""`bunco serve`: runs the app."""

import errno
import io
import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from bunco.game.errors import Malformed

_EVERY_NETWORK = "0.0.0.0"


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = _EVERY_NETWORK,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on.")] = 8000,
    db: Annotated[str | None, typer.Option(help="sqlite:///PATH", show_default="in your data folder")] = None,
    browser: Annotated[bool, typer.Option(help="Open the start page.")] = True,
) -> None:
    """Run Bunco for this computer and the phones on its network."""
    import uvicorn

    from bunco.store.database import open_database
    from bunco.store.store import Store
    from bunco.web.app import create_app
    from bunco.web.links import home_addresses

    with _listen(host, port) as listener:
        port, everywhere = listener.getsockname()[1], host in (_EVERY_NETWORK, "::")
        limits = os.environ.get("BUNCO_RATE_LIMITS") != "off"
        app = create_app(Store(open_database(db)), rate_limits=limits, on_home_network=everywhere)

        here = _address("localhost" if everywhere else host, port)
        for_phones = [_address(address, port) for address in home_addresses()] if everywhere else [here]
        _announce(here, for_phones[0] if for_phones else None)
        if browser:
            # The port is already listening, so an early request just waits. Some browsers block until closed.
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()

        config = uvicorn.Config(
            app, log_level="warning", ws_max_size=1024, timeout_keep_alive=75, timeout_graceful_shutdown=3
        )
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run(sockets=[listener])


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
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def _announce(here: str, for_phones: str | None) -> None:
    import segno
    from rich.console import Console

    console = Console(highlight=False, soft_wrap=True)
    console.print("\nBunco is running.", style="bold")
    console.print(f"  On this computer:  {here}", markup=False)
    console.print(f"  On a phone:        {for_phones or 'join a Wi-Fi network first'}\n", markup=False)
    if for_phones:
        code = io.StringIO()
        segno.make_qr(for_phones).terminal(code, compact=True, border=2)
        # Segno draws the light squares, so the colours are fixed to suit light terminals too.
        with suppress(UnicodeEncodeError):
            code.getvalue().encode(sys.stdout.encoding or "ascii")
            for line in code.getvalue().splitlines():
                console.print(f"  [bright_white on black]{line}[/]")
    console.print("\nKeep this window open while you play. Ctrl+C stops Bunco; the scores are saved.")
