"""What `worker.js` calls. Values from JavaScript become Python's own here, and nowhere else."""

import asyncio
import gc
import json
from typing import Any

from bunco.browser.app import browser_app
from bunco.browser.packs import PackJobs
from bunco.browser.transport import Response
from bunco.store.errors import StoreError


async def run(worker: Any) -> str:
    """Serves for as long as the worker lives. Returns only to say why the database cannot be opened."""
    jobs = PackJobs(json.loads(worker.packOfEachModule), worker.loadPack)
    try:
        async with browser_app(worker.disk, jobs, worker.staticUrl) as transport:

            async def request(method: str, target: str, headers: Any, body: Any, on_part: Any) -> Response:
                return await transport.request(method, target, headers.to_py(), body.to_bytes(), on_part)

            # The garbage collector was off while modules loaded. What they made lasts, so it is frozen.
            gc.freeze()
            gc.enable()
            worker.onReady(request, transport.open_socket)
            return await asyncio.Future[str]()
    except StoreError as error:
        return str(error)
