// @ts-check
// Requests to the app's API, in either edition.

import { edition } from "./edition.js";
import { Problem } from "./problem.js";

const REQUEST_TIMEOUT_MS = 8000;
const NO_ANSWER = edition.oneDevice
  ? "Bunco did not answer. Try again in a moment."
  : "Bunco cannot be reached. Check the Wi-Fi.";

/**
 * @callback Call
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] Sent as JSON, unless it is a Blob.
 * @param {Record<string, string>} [headers]
 * @param {number} [timeoutMs]
 * @returns {Promise<any>} The answer's JSON or text; or a File, if it is a download. Rejects with a Problem.
 */

/** @type {Call} */
export async function call(method, path, body, headers = {}, timeoutMs = REQUEST_TIMEOUT_MS) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), timeoutMs);
  try {
    const response = await edition.fetch(path, {
      method,
      headers: { "Content-Type": "application/json", ...headers },
      body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
      signal: controller.signal,
    });
    if (response.status === 204) return null;
    const type = response.headers.get("Content-Type") ?? "";
    const name = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1];
    if (name) return new File([await response.blob()], name, { type });
    // Parse the text here: in the browser edition, `response.json` makes objects of the outer page.
    const text = await response.text();
    const answer = type.includes("json") ? JSON.parse(text) : text;
    // HTML counts as no answer: the API never sends it, so it is something like a Wi-Fi sign-in page.
    if (response.ok && !type.includes("html")) return answer;
    if (answer.detail) throw new Problem(response.status, answer);
    throw new Error(response.statusText);
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(0, { detail: NO_ANSWER });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Hands a file to the browser's downloads, and returns what to tell her.
 * @type {(name: string, blob: Blob) => string}
 */
export function saveAs(name, blob) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name }).click();
  return `Look for ${name} in your downloads.`;
}

/**
 * Lets this browser do what the key in the address can, and takes the key out of the address.
 * @type {(path: string) => Promise<boolean>} Resolves to whether there was one.
 */
export async function takeKeyFromLink(path) {
  const key = location.hash.match(/^#key=([\w-]+)$/)?.[1];
  if (!key) return false;
  await call("POST", `${path}/device`, undefined, { Authorization: `Bearer ${key}` });
  history.replaceState(null, "", location.pathname);
  return true;
}
