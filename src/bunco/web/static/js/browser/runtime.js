// Starts Pyodide from the site's own files, and unpacks Python packages into it.
// The large files are gzipped by the build, because a static host cannot be relied on to do it.

import { fetchFile, ROOT, unzipped } from "./downloads.js";

/**
 * @typedef {import("./downloads.js").SiteFile} SiteFile
 * @typedef {object} PythonFiles
 * @property {Record<"loader" | "module" | "wasm" | "stdlib" | "core" | "database", SiteFile>} runtime
 * @property {string} abi
 * @property {Record<string, SiteFile>} packs
 * @property {Record<string, string>} packOfEachModule
 */

/**
 * @param {PythonFiles} python
 * @param {boolean} hasServiceWorker
 * @param {(done: number) => void} onProgress From 0 to 1, as the files arrive.
 */
export async function startPyodide({ runtime, abi }, hasServiceWorker, onProgress) {
  const { loader, module, wasm, stdlib, core } = runtime;
  const total = wasm.bytes + stdlib.bytes + core.bytes;
  let arrived = 0;
  const onBytes = (bytes) => {
    arrived += bytes;
    onProgress(arrived / total);
  };
  const [{ loadPyodide }, { default: createPyodideModule }, ...responses] = await Promise.all([
    ...[loader, module].map(importFile),
    ...[wasm, stdlib, core].map((file) => fetchFile(file, onBytes)),
  ]);
  const ours = {
    "pyodide.asm.wasm": (hasServiceWorker && (await fromServiceWorker(wasm))) || responses[0],
    "python_stdlib.zip": unzipped(responses[1]),
  };
  const corePack = unzipped(responses[2]).arrayBuffer();
  const lockFileContents = { info: { abi_version: abi }, packages: {} };
  const options = { indexURL: ROOT.href, createPyodideModule, lockFileContents, packageBaseUrl: ROOT.href };
  const pyodide = await answeringFetches(ours, () =>
    loadPyodide({ ...options, enableRunUntilComplete: false }),
  );
  unpack(pyodide.FS, await corePack);
  return pyodide;
}

/**
 * A pack is a line of JSON, which lists each file's path and size, and then the files one after another.
 * @param {object} fs Emscripten's file system.
 * @param {ArrayBuffer} pack
 */
export function unpack(fs, pack) {
  const bytes = new Uint8Array(pack);
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const folders = new Set();
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) fs.mkdirTree(folder);
    folders.add(folder);
    fs.writeFile(path, bytes.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

/**
 * Chrome keeps the machine code only of WebAssembly that came through `fetch`, and that saves a fifth of a start.
 * @type {(wasm: SiteFile) => Promise<Response | null>}
 */
async function fromServiceWorker(wasm) {
  const response = await fetch(new URL(wasm.url, ROOT)).catch(() => null);
  return response?.headers.get("Content-Type") === wasm.unzipsTo ? response : null;
}

/** @type {(file: SiteFile) => Promise<object>} */
async function importFile(file) {
  await fetchFile(file);
  return import(new URL(file.url, ROOT));
}

/**
 * Pyodide takes its two large files only from `fetch`. If its WebAssembly is refused, it warns and then hangs.
 * @template T
 * @param {Record<string, Response>} answers By file name.
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
async function answeringFetches(answers, load) {
  const { fetch } = globalThis;
  const { warn } = console;
  globalThis.fetch = async (url, init) => answers[String(url).split("/").at(-1)] ?? fetch(url, init);
  try {
    return await new Promise((resolve, reject) => {
      console.warn = (said) => (said instanceof Error ? reject(said) : warn(said));
      load().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    console.warn = warn;
  }
}
