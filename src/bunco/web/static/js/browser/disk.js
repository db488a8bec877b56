// Watches what SQLite writes to its file in Pyodide's memory, so that a tap stores only the blocks it changed.
// Python's side of this is `bunco.browser.storage`.

import { BLOCK_BYTES, blockOf, Stale } from "./block-store.js";

/**
 * "full" and "failing" refuse changes. "unsaved" takes them, though the browser is not storing them.
 * "stale" means that another tab has stored more; "forked", that this one has unstored changes as well.
 * @typedef {"ok" | "full" | "failing" | "unsaved" | "stale" | "forked"} DiskState
 * @typedef {{ disk: DiskState, onlyCopy: boolean }} DiskStatus `onlyCopy`: it has changes that are not stored.
 */

const REFUSALS = {
  full: "This device has no room to store that. Free some space.",
  failing: "This browser could not store that. Close it and open it again.",
  stale: "Bunco is catching up with another window. Try again in a moment.",
  forked: "Another window has stored other scores. Save a copy here first.",
};

export class Disk {
  path = "/bunco.db";
  /** How many times a change has been stored. */
  saves = 0;
  #fs;
  #node;
  #store;
  #onStatus;
  /** Whether changes may go unstored, which is for the host to allow unless there is no storage at all. */
  #playingOn;
  #onlyCopy = false;
  /** @type {Set<number>} Blocks that differ from the browser's. */
  #unsaved = new Set();
  /** @type {Map<number, Uint8Array>} Blocks as they were when the file was last accepted. */
  #before = new Map();
  #sizeBefore;

  /**
   * @param {object} fs Emscripten's file system.
   * @param {Uint8Array} file
   * @param {import("./block-store.js").BlockStore | null} store Null if the browser refuses to store.
   * @param {(status: DiskStatus) => void} onStatus
   */
  constructor(fs, file, store, onStatus) {
    this.#fs = fs;
    this.#store = store;
    this.#onStatus = onStatus;
    this.#playingOn = !store;
    this.#sizeBefore = file.length;
    fs.writeFile(this.path, file);
    this.#node = fs.lookupPath(this.path).node;
    this.#watch(this.#node);
  }

  /** @returns {Promise<string>} Why the change must be reverted, or "". */
  async save() {
    let state = await this.#trySaving();
    if (state === "ok") {
      this.saves++;
      this.#playingOn = this.#onlyCopy = false;
    } else if (state === "stale") {
      if (this.#onlyCopy) state = "forked";
    } else if (this.#playingOn) {
      state = "unsaved";
      this.#onlyCopy = true;
    }
    this.#report(state);
    return REFUSALS[state] ?? "";
  }

  accept() {
    this.#before.clear();
    this.#sizeBefore = this.#file.length;
  }

  revert() {
    const blocks = [...this.#before];
    const stream = this.#fs.open(this.path, "r+");
    for (const [number, block] of blocks) {
      if (block.length > 0) this.#fs.write(stream, block, 0, block.length, number * BLOCK_BYTES);
    }
    this.#fs.close(stream);
    this.#fs.truncate(this.path, this.#sizeBefore);
    this.accept();
  }

  /** Takes changes from now on even if they cannot be stored. Each still tries to store them all. */
  playOn() {
    this.#playingOn = true;
    this.#report("unsaved");
  }

  /** Whether another tab has moved on. Unsaved changes exist only here, so they are never given up for that. */
  async isStale() {
    return !this.#onlyCopy && (await this.#store?.isStale().catch(() => false));
  }

  /** @param {DiskState} disk */
  #report(disk) {
    this.#onStatus({ disk, onlyCopy: this.#onlyCopy });
  }

  /** @returns {Promise<DiskState>} */
  async #trySaving() {
    if (!this.#store) return "failing";
    try {
      await this.#store.save(this.#file, this.#unsaved);
      this.#unsaved.clear();
      return "ok";
    } catch (error) {
      if (error instanceof Stale) return "stale";
      return error.name === "QuotaExceededError" ? "full" : "failing";
    }
  }

  get #file() {
    const { contents, usedBytes } = this.#node;
    return new Uint8Array(contents.buffer, contents.byteOffset, usedBytes);
  }

  #watch(node) {
    const { stream_ops: streamOps, node_ops: nodeOps } = node;
    const write = (stream, buffer, offset, length, position, canOwn) => {
      this.#willChange(Math.min(position, node.usedBytes), position + length);
      return streamOps.write(stream, buffer, offset, length, position, canOwn);
    };
    const setattr = (target, attributes) => {
      const sizes = [node.usedBytes, attributes.size ?? node.usedBytes];
      if (sizes[0] !== sizes[1]) this.#willChange(Math.min(...sizes), Math.max(...sizes));
      return nodeOps.setattr(target, attributes);
    };
    node.stream_ops = { ...streamOps, write };
    node.node_ops = { ...nodeOps, setattr };
  }

  #willChange(from, to) {
    for (let number = Math.floor(from / BLOCK_BYTES); number * BLOCK_BYTES < to; number++) {
      this.#unsaved.add(number);
      if (!this.#before.has(number)) this.#before.set(number, blockOf(this.#file, number));
    }
  }
}
