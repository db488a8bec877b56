// The worker that runs Python. It answers every tab's requests and sockets, and tells its own tab how it is.

import { BlockStore } from "./block-store.js";
import { Disk } from "./disk.js";
import { DownloadFailed, fetchFile, SITE_NAME, unzipped } from "./downloads.js";
import { startPyodide, unpack } from "./runtime.js";

/**
 * @typedef {object} Status
 * @property {"downloading" | "starting" | "ready" | "failed"} stage
 * @property {number} [downloaded] From 0 to 1.
 * @property {import("./disk.js").DiskState} [disk]
 * @property {boolean} [onlyCopy] Whether it has changes that are not stored.
 * @property {"download" | "storage" | "data" | "browser"} [cause] Of a failure.
 * @property {string} [detail]
 */

const START = "import gc; gc.disable(); from bunco.browser.worker import run; run";

let app;
let failed = false;
let startWithoutStorage;
/** @type {Disk} */
let disk;
/** Python's sockets, by the id that their tab gave them. */
const sockets = new Map();

/** @type {(status: Partial<Status>) => void} */
const report = (status) => postMessage({ status });

function fail(error) {
  console.error(error);
  failed = true;
  const cause = error instanceof DownloadFailed ? "download" : "browser";
  report({ stage: "failed", cause, detail: String(error.message).trim().split("\n").at(-1) });
}

/** @param {{ python: import("./runtime.js").PythonFiles, staticUrl: string, hasServiceWorker: boolean }} settings */
async function start({ python, staticUrl, hasServiceWorker }) {
  const { runtime, packs, packOfEachModule } = python;
  // When one download fails, the others go on, and their news must not cover the failure.
  const onProgress = (downloaded) =>
    failed || report({ stage: downloaded < 1 ? "downloading" : "starting", downloaded });
  const [pyodide, blank] = await Promise.all([
    startPyodide(python, hasServiceWorker, onProgress),
    fetchFile(runtime.database),
  ]);
  const run = pyodide.runPython(START);
  // Read the database last of all, to leave another tab the least time in which to make this copy stale.
  disk = await openDisk(pyodide.FS, blank);

  const loading = {};
  async function loadPack(name) {
    loading[name] ??= fetchFile(packs[name]).then(async (pack) =>
      unpack(pyodide.FS, await unzipped(pack).arrayBuffer()),
    );
    try {
      await loading[name];
      return true;
    } catch {
      delete loading[name];
      return false;
    }
  }
  function onReady(request, openSocket) {
    app = { request: request.copy(), openSocket: openSocket.copy() };
    report({ stage: "ready" });
  }
  const detail = await run({
    disk,
    staticUrl,
    loadPack,
    onReady,
    packOfEachModule: JSON.stringify(packOfEachModule),
  });
  report({ stage: "failed", cause: "data", detail });
}

/** @type {(fs: object, blank: Response) => Promise<Disk>} */
async function openDisk(fs, blank) {
  let store = new BlockStore(SITE_NAME);
  // Safari is known to fail the first request after a page has slept.
  const loading = store.load().catch(() => store.load());
  const stored = await loading.catch(async (error) => {
    report({ stage: "failed", cause: "storage", detail: error.message });
    await new Promise((resolve) => {
      startWithoutStorage = resolve;
    });
    store = null; // nights may be stored that could not be read, so nothing may be written over them
  });
  report({ stage: "starting", disk: store ? "ok" : "unsaved" });
  const file = stored ?? new Uint8Array(await unzipped(blank).arrayBuffer());
  return new Disk(fs, file, store, report);
}

const HANDLERS = {
  async request({ method, path, headers, body }, reply) {
    const { saves } = disk;
    // A large file comes in parts. As Blobs, the browser can keep them on its disk.
    const parts = [];
    const onPart = (part) => void parts.push(new Blob([part.toJs()]));
    const answer = await app.request(method, path, headers, body, onPart);
    const [status, answerHeaders, end] = answer.toJs();
    answer.destroy();
    const answerBody = status === 200 && parts.length > 0 ? new Blob([...parts, end]) : end;
    // A write has just checked for itself. Anything else may have been judged by an old copy.
    if (disk.saves === saves && (await disk.isStale())) {
      reply({ askAgain: true });
      report({ disk: "stale" });
    } else {
      reply({ status, headers: answerHeaders, body: answerBody });
    }
  },
  open({ id, path }, reply) {
    const onEvent = (event, text) => {
      reply({ event, text });
      if (event !== "close") return;
      sockets.get(id).destroy();
      sockets.delete(id);
    };
    sockets.set(id, app.openSocket(path, onEvent));
  },
  send: ({ id, text }) => sockets.get(id)?.send(text),
  close: ({ id }) => sockets.get(id)?.close(),
  playOn: () => (disk ? disk.playOn() : startWithoutStorage()),
  start,
};

addEventListener("message", async ({ data: { from, message } }) => {
  const reply = (fields) => postMessage({ to: from, message: { id: message.id, ...fields } });
  try {
    await HANDLERS[message.type](message, reply);
  } catch (error) {
    fail(error); // Python answers its own errors with 500, so this is Pyodide itself giving up
  }
});
