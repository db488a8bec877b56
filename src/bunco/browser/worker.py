"""What `worker.js` calls. Values from JavaScript become Python's own here, and nowhere else."""

import asyncio
import gc
import json
from typing import Any

from bunco.browser.app import browser_app
from bunco.browser.packs import PackJobs
from bunco.browser.transport import Answer
from bunco.store.errors import StoreError


async def run(worker: Any) -> str:
    """Serves for as long as the worker lives. Returns only to say why what is stored cannot be opened."""
    jobs = PackJobs(json.loads(worker.packOfEachModule), worker.loadPack)
    try:
        async with browser_app(worker.disk, jobs, worker.staticUrl) as transport:

            async def request(method: str, target: str, headers: Any, body: Any) -> Answer:
                return await transport.request(method, target, headers.to_py(), body.to_bytes())

            # The collector was off while modules loaded, and need never look at what they made.
            gc.freeze()
            gc.enable()
            worker.onReady(request, transport.open_socket)
            return await asyncio.Future[str]()
    except StoreError as error:
        return str(error)
