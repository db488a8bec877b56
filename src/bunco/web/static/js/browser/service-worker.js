// Answers from the cache that `releases.js` fills, so that the site opens with no connection.
// The build puts it in the site's own folder. It belongs to no release, so a new copy can take over at any time.

const ROOT = new URL(registration.scope);
const SITE_NAME = `bunco:${ROOT.pathname}`;

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

/** @type {(request: Request) => Promise<Response>} */
async function answer(request) {
  return (await fromCache(request).catch(() => null)) ?? fetch(request);
}

/** @type {(request: Request) => Promise<Response | undefined>} */
async function fromCache(request) {
  const cache = await caches.open(SITE_NAME);
  if (request.mode !== "navigate") return cache.match(request.url);
  const release = await (await cache.match(new URL("current", ROOT)))?.json();
  const address = new URL(request.url).pathname.slice(ROOT.pathname.length).replace(/index\.html$/, "");
  const page = release?.pages[address];
  return page && new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}
