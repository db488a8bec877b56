"""Filling in templates, and the static files that they link to."""

import hashlib
import mimetypes
from pathlib import Path

import jinja2
from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from starlette.staticfiles import StaticFiles

from bunco.service.keys import new_key
from bunco.web.callers import DEVICE_COOKIE, device_cookie
from bunco.web.site import site_of

_HERE = Path(__file__).parent
_STATIC = _HERE / "static"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


def _static_version() -> str:
    files = sorted(path for path in _STATIC.rglob("*") if path.is_file())
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:10]


# The address changes whenever any file does, so browsers may keep them for good and never mix two releases.
STATIC_URL = f"/static/{_static_version()}"

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_HERE / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.policies["json.dumps_kwargs"] = {}  # keep answers in the order they were written


def static_files() -> StaticFiles:
    # Some Windows registries call .js plain text, which browsers refuse to run as a module.
    for media_type, suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
        mimetypes.add_type(media_type, suffix)
    return StaticFiles(directory=_STATIC)


def render(request: Request, template: str, status: int = 200, **values: object) -> HTMLResponse:
    """Every page renews the device's cookie: Safari wipes what scripts store after a week, but not this."""
    page = _TEMPLATES.get_template(template).render(static=STATIC_URL, **values)
    response = HTMLResponse(page, status)
    key = device_cookie(request) or new_key()
    secure = (site_of(request).public_origin or str(request.url)).startswith("https:")
    response.set_cookie(
        DEVICE_COOKIE, key, max_age=_COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure
    )
    return response


def download(data: bytes, name: str, media_type: str) -> Response:
    """`name` goes into a header as it is, so it must never hold anybody's own text."""
    return Response(
        data, media_type=media_type, headers={"Content-Disposition": f'attachment; filename="{name}"'}
    )
