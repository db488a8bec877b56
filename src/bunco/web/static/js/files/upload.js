// @ts-check
// Sending a file to be opened, and waiting for it. A large club takes minutes, far longer than one request.

import { call } from "../lib/http.js";
import { Problem } from "../lib/problem.js";
import { FILE_TIMEOUT_MS } from "./copy.js";

const MAX_UNZIPPED_BYTES = 1_000_000;
const TELL_PROGRESS = { Prefer: "respond-async" };

export class Upload {
  #file;
  #onProgress;
  /** @type {string | undefined} Where the app keeps the file while it works, or waits for her answers. */
  #path;

  /**
   * @param {Blob} file
   * @param {(sentence: string) => void} onProgress
   */
  constructor(file, onProgress) {
    this.#file = file;
    this.#onProgress = onProgress;
  }

  /**
   * @param {string[]} choices Her answers so far, each as CLUB:CHOICE.
   * @returns {Promise<any>} The questions that are left, or else what was done.
   */
  async open(choices) {
    const given = new URLSearchParams(choices.map((choice) => ["choice", choice]));
    const query = choices.length > 0 ? `?${given}` : "";
    try {
      let answer = await (this.#path ? ask("POST", this.#path + query) : this.#send(query, TELL_PROGRESS));
      this.#path = answer.upload;
      while ("progress" in answer) {
        this.#onProgress(answer.progress);
        answer = await ask("GET", answer.upload);
      }
      return answer;
    } catch (error) {
      if (!(error instanceof Problem && error.code === "not_found")) throw error;
      // The app has let the file go, or this is another of its servers. Opening a file twice does no harm.
      return this.#send(query, {});
    }
  }

  /** @type {(query: string, headers: Record<string, string>) => Promise<any>} */
  async #send(query, headers) {
    const zip = this.#file.size > MAX_UNZIPPED_BYTES && "CompressionStream" in globalThis;
    const body = zip ? await zipped(this.#file) : this.#file;
    const all = zip ? { ...headers, "Content-Encoding": "gzip" } : headers;
    return call("POST", `/api/files${query}`, body, all, FILE_TIMEOUT_MS);
  }
}

/** @type {(method: string, path: string) => Promise<any>} */
const ask = (method, path) => call(method, path, undefined, TELL_PROGRESS, FILE_TIMEOUT_MS);

/**
 * A club file shrinks to about a seventh, which a home's connection can send before the server gives up.
 * @type {(file: Blob) => Promise<Blob>}
 */
const zipped = (file) => new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();
