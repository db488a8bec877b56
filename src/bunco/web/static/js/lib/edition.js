// All that differs between pages that a server sent and pages that Python made in this browser.
// The browser edition shows each page in a frame, and leaves its own `Edition` on the frame's element.

/**
 * @typedef {object} Edition
 * @property {boolean} oneDevice Whether no other device can reach the night.
 * @property {boolean} early Whether this is the start page as the build made it, shown before Python is ready.
 * @property {(path: string, init: RequestInit) => Promise<Response>} fetch
 * @property {(path: string) => WebSocket} openSocket
 * @property {(path: string) => string} href What a link to one of the app's paths must say.
 * @property {(path: string) => void} go
 * @property {() => void} reload
 * @property {string | null} cameFrom The path of the page before this one, if it was the app's.
 * @property {() => void} addHistoryStep
 * @property {(listener: () => void) => void} onBack For when Back undoes such a step.
 * @property {(code: string, view: object) => void} nightShown
 */

/** @type {Edition} */
const served = {
  oneDevice: false,
  early: false,
  fetch: (path, init) => fetch(path, init),
  openSocket: (path) => new WebSocket(location.origin.replace("http", "ws") + path),
  href: (path) => path,
  go: (path) => location.assign(path),
  reload: () => location.reload(),
  cameFrom: document.referrer.startsWith(`${location.origin}/`)
    ? document.referrer.slice(location.origin.length)
    : null,
  addHistoryStep: () => history.pushState(history.state, ""),
  onBack: (listener) => addEventListener("popstate", listener),
  nightShown: () => {},
};

/** @type {Edition} */
export const edition = window.frameElement?.edition ?? served;
