// Which release runs, and fetching the next one.
//
// The service worker serves the release named "current" in the cache, whatever the host now has. A newer one
// becomes "next" only when all of it is in the cache, and "current" only as the app opens between nights.

import { store, storedUnder } from "../lib/storage.js";
import { keepFiles, openCache, ROOT, SITE_NAME } from "./downloads.js";

/**
 * @typedef {import("./downloads.js").SiteFile} SiteFile
 * @typedef {object} Release
 * @property {string} version
 * @property {Record<string, string>} pages The HTML at each address that is not named by its content.
 * @property {SiteFile[]} needed To play.
 * @property {SiteFile[]} extras For paper, odds and files.
 * @property {SiteFile[]} optional Kept once they have been wanted.
 * @typedef {"unknown" | "unavailable" | "waiting" | "no-room" | "ready"} OfflineState
 */

const UNFINISHED = `${SITE_NAME}unfinished/`;
const NO_ROOM = `${SITE_NAME}no-room`;
const MAX_NIGHT_MS = 12 * 3600 * 1000;

/** @type {(code: string, unfinished: boolean) => void} */
export function noteNight(code, unfinished) {
  store(UNFINISHED + code, unfinished ? Date.now() : null);
}

const nightUnderWay = () => storedUnder(UNFINISHED).some((seenAt) => Date.now() - seenAt < MAX_NIGHT_MS);

/** @type {(cache: Cache, name: string) => Promise<Release | undefined>} */
const named = async (cache, name) => (await cache.match(new URL(name, ROOT)))?.json();

/** @type {(cache: Cache, name: string, release: Release) => Promise<void>} */
const setNamed = (cache, name, release) =>
  cache.put(new URL(name, ROOT), new Response(JSON.stringify(release)));

/**
 * Call it before anything else.
 * @param {string} running This page's version.
 * @returns {Promise<boolean>} Whether the page must be loaded again, to be the release that should run.
 */
export async function chooseRelease(running) {
  const cache = navigator.serviceWorker && (await openCache());
  if (!cache) return false;
  const next = await named(cache, "next");
  if (next && !nightUnderWay()) {
    await navigator.locks.request(SITE_NAME, { ifAvailable: true }, async (onlyTab) => {
      if (!onlyTab) return;
      await setNamed(cache, "current", next);
      await cache.delete(new URL("next", ROOT));
    });
  }
  // Every open tab shares this lock for as long as it lives, which is how the one above knows that it is alone.
  await new Promise((held) => {
    navigator.locks.request(SITE_NAME, { mode: "shared" }, () => new Promise(() => held()));
  });
  const current = await named(cache, "current");
  // A forced reload also goes past the service worker. If loading again did not help, this page runs as it is.
  const wanted = current?.version ?? running;
  const reload = wanted !== running && history.state?.reloadedFor !== wanted;
  if (reload) history.replaceState({ reloadedFor: wanted }, "");
  return reload;
}

/**
 * Keeps all of the running release for offline use, and then any newer one. What fails is left for next time.
 * @param {string} running
 * @param {(state: OfflineState) => void} onState
 */
export async function keepOffline(running, onState) {
  const cache = await openCache();
  const registered = await navigator.serviceWorker
    ?.register(new URL("service-worker.js", ROOT))
    .catch(() => null);
  const controlled = registered || navigator.serviceWorker?.controller;
  if (!cache || !controlled) return onState(cache && !navigator.onLine ? "waiting" : "unavailable");
  const latest = latestRelease();
  let current = await named(cache, "current");
  try {
    if (!current) {
      onState("waiting");
      current = await latest;
      await keepFiles(cache, current.needed);
      await setNamed(cache, "current", current);
    }
    await keepFiles(cache, [...current.needed, ...current.extras]);
    await navigator.serviceWorker.ready;
    onState("ready");
  } catch (error) {
    onState(error.name === "QuotaExceededError" ? "no-room" : "waiting");
  }
  if (current?.version === running) await keepNext(cache, current, await latest).catch(() => {});
}

/** @returns {Promise<Release | null>} */
function latestRelease() {
  return fetch(new URL("release.json", ROOT), { cache: "no-store" })
    .then((response) => response.json())
    .catch(() => null);
}

/** @type {(cache: Cache, current: Release, latest: Release | null) => Promise<void>} */
async function keepNext(cache, current, latest) {
  if (!latest) return;
  const next = await named(cache, "next");
  if (latest.version === current.version) {
    await cache.delete(new URL("next", ROOT)); // one that was published and then withdrawn
  } else if (latest.version !== next?.version) {
    if (nightUnderWay() && storedUnder(NO_ROOM).includes(latest.version)) return;
    try {
      await keepFiles(cache, [...latest.needed, ...latest.extras]);
      await setNamed(cache, "next", latest);
    } catch (error) {
      if (error.name !== "QuotaExceededError") throw error;
      // Half an update must not take the room that a night needs.
      await cache.delete(new URL("next", ROOT));
      await keepOnly(cache, [current]);
      return store(NO_ROOM, latest.version);
    }
  }
  await keepOnly(cache, [current, latest]);
}

/** @type {(cache: Cache, releases: Release[]) => Promise<void>} */
async function keepOnly(cache, releases) {
  const files = releases.flatMap(({ needed, extras, optional }) => [...needed, ...extras, ...optional]);
  const inUse = new Set(
    ["current", "next", ...files.map(({ url }) => url)].map((url) => new URL(url, ROOT).href),
  );
  for (const request of await cache.keys()) if (!inUse.has(request.url)) await cache.delete(request);
}
