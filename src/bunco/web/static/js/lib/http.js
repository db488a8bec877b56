import { edition } from "./edition.js";

const REQUEST_TIMEOUT_MS = 8000;
const NO_ANSWER = edition.oneDevice
  ? "Bunco did not answer. Try again in a moment."
  : "Bunco cannot be reached. Check the Wi-Fi.";

/** `status` is 0 when the server could not be reached. The message is fit to show. */
class Problem extends Error {
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }

  get isTransient() {
    return this.status === 0 || this.status === 408 || this.status === 429 || this.status >= 500;
  }
}

/** Resolves to the answer's JSON or text; or to a File, if it is a download. */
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
    if (name) return new File([await response.arrayBuffer()], name, { type });
    // Not `response.json`: in the browser edition that makes the outer page's objects, which are not ours.
    const text = await response.text();
    const answer = type.includes("json") ? JSON.parse(text) : text;
    // We never answer a script with a page: that is something in between, such as a Wi-Fi sign-in.
    if (response.ok && !type.includes("html")) return answer;
    if (answer.detail) throw new Problem(response.status, answer.detail);
    throw new Error(response.statusText);
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(0, NO_ANSWER);
  } finally {
    clearTimeout(timer);
  }
}

// Not crypto.randomUUID: plain HTTP on a home network is not a secure context.
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Hands a file to the browser's downloads, and returns what to tell her. */
export function saveAs(name, blob) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name }).click();
  return `Look for ${name} in your downloads.`;
}

/** Lets this browser do what the key in the address can, and tidies the key away. Resolves to whether there was one. */
export async function takeKeyFromLink(path) {
  const key = location.hash.match(/^#key=([\w-]+)$/)?.[1];
  if (!key) return false;
  await call("POST", `${path}/device`, undefined, { Authorization: `Bearer ${key}` });
  history.replaceState(null, "", location.pathname);
  return true;
}
