// Fetching the site's files and keeping them for offline use. A file's address changes whenever its
// content does, so one cache serves every release, and an update fetches only what is new.

/**
 * @typedef {object} SiteFile
 * @property {string} url
 * @property {number} bytes
 * @property {string} sha256
 * @property {string} [unzipsTo] The media type of a file that is kept unzipped.
 */

const STALL_TIMEOUT_MS = 30_000;

/** The site's folder. This module is in static/VERSION/js/browser. */
export const ROOT = new URL("../../../../", import.meta.url);

/** Names this copy's cache, database, lock and channel: one host may have several copies. */
export const SITE_NAME = `bunco:${ROOT.pathname}`;

export class DownloadFailed extends Error {}

/** @type {(response: Response, type?: string) => Response} */
export function unzipped(response, type = "application/octet-stream") {
  const body = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": type } });
}

/** @returns {Promise<Cache | null>} Null on plain HTTP, and where the browser refuses. */
export async function openCache() {
  try {
    return await caches.open(SITE_NAME);
  } catch {
    return null;
  }
}

/**
 * From the cache, or else from the network, and then kept if there is room.
 * @param {SiteFile} file
 * @param {(bytes: number) => void} onBytes
 * @returns {Promise<Response>}
 */
export async function fetchFile(file, onBytes = () => {}) {
  const cache = await openCache();
  const url = new URL(file.url, ROOT);
  const kept = await cache?.match(url);
  if (kept) {
    onBytes(file.bytes);
    return kept;
  }
  const response = await download(file, onBytes);
  await cache?.put(url, response.clone()).catch(() => {});
  return response;
}

/**
 * Throws unless all of them end up in the cache.
 * @param {Cache} cache
 * @param {SiteFile[]} files
 */
export async function keepFiles(cache, files) {
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const missing = files.filter((file) => !kept.has(new URL(file.url, ROOT).href));
  const keeping = missing.map(async (file) => cache.put(new URL(file.url, ROOT), await download(file)));
  await Promise.allSettled(keeping); // so that nothing more arrives after a failure has been tidied up
  await Promise.all(keeping);
}

/** @type {(file: SiteFile, onBytes?: (bytes: number) => void) => Promise<Response>} */
async function download(file, onBytes = () => {}) {
  const stalled = new AbortController();
  let timer;
  try {
    // Bypass the HTTP cache, which may hold the very answer that was wrong last time.
    const options = { cache: isSecureContext ? "reload" : "default", signal: stalled.signal };
    const response = await fetch(new URL(file.url, ROOT), options);
    const chunks = [];
    for (const reader = response.body.getReader(); ; ) {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALL_TIMEOUT_MS);
      const { done, value } = await reader.read();
      if (done) break;
      chunks.push(value);
      onBytes(value.length);
    }
    const body = await new Blob(chunks).arrayBuffer();
    if (!(await isWhole(body, file))) throw new Error(`Status ${response.status}, and not that file.`);
    if (file.unzipsTo) return unzipped(new Response(body), file.unzipsTo);
    return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
  } catch (error) {
    throw new DownloadFailed(`${file.url}: ${error.message}`);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * A Wi-Fi sign-in page, or half a file, must never be kept. Plain HTTP has no digests, but no cache either.
 * @type {(body: ArrayBuffer, file: SiteFile) => Promise<boolean>}
 */
async function isWhole(body, { bytes, sha256 }) {
  if (!crypto.subtle) return body.byteLength === bytes;
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", body)))) === sha256;
}
