// Keeps the score card's files for use offline: one whole release, or none of it.

const STATIC = "{{ static }}";
const PAGE = self.registration.scope;
// The space ends the scope, so this is never the start of another folder's cache name.
const PREFIX = `bunco-card ${PAGE} `;
const CACHE = `${PREFIX}${STATIC} {{ version }}`;
const FILES = "{{ files | join(' ') }}".split(" ").map((file) => `${STATIC}/${file}`);

async function download(url) {
  const response = await fetch(url, { cache: url === PAGE ? "reload" : "default" });
  const body = await response.clone().text();
  // Halfway through an upload the page may be another release's, or a host may send a page for a missing file.
  const fits = url === PAGE ? body.includes(STATIC) : !response.headers.get("content-type")?.includes("html");
  if (!response.ok || !fits) throw new Error(`${url} is not ready.`);
  return [url, response];
}

async function install() {
  const downloads = await Promise.all([PAGE, ...FILES].map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(downloads.map(([url, response]) => cache.put(url, response)));
  await self.skipWaiting();
}

async function deleteOldCaches() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

async function answer(request) {
  const url = request.url.replace(`${PAGE}index.html`, PAGE);
  const kept = await caches.match(url, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(deleteOldCaches()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
