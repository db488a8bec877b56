"""Headers that every answer carries."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
    b"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_ALWAYS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    # Not no-referrer: that would also blank the Origin header, which cookie-signed requests depend on.
    (b"referrer-policy", b"same-origin"),
]


class SafeHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                lasting = scope["path"].startswith("/static/") and message["status"] < 400
                cache = b"public, max-age=31536000, immutable" if lasting else b"no-store"
                message["headers"] = [*message.get("headers", ()), *_ALWAYS, (b"cache-control", cache)]
            await send(message)

        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)
