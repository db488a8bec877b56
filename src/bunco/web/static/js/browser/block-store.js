// The database's file in IndexedDB, as numbered blocks. A transaction stores all of a change or none of it.

export const BLOCK_BYTES = 16_384;
const REQUEST_TIMEOUT_MS = 20_000;

/**
 * Who stored the file last. Each write checks it, so a tab with an old copy can overwrite nothing.
 * @typedef {{ writer: string, writes: number, size: number }} Stamp
 */

/** Another tab has stored a change that this one has not seen. */
export class Stale extends Error {}

export class BlockStore {
  #name;
  #writer = crypto.getRandomValues(new Uint32Array(4)).join("-");
  #writes = 0;
  /** @type {Stamp | undefined} */
  #loaded;
  /** @type {IDBDatabase | null} */
  #db = null;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** @returns {Promise<Uint8Array | null>} The whole file, or null if none has been stored. */
  async load() {
    const [stamp, blocks] = await this.#transact("readonly", (stamps, blocks) => [
      stamps.get("stamp"),
      blocks.getAll(),
    ]);
    this.#loaded = stamp.result;
    if (!stamp.result) return null;
    const file = new Uint8Array(stamp.result.size);
    for (const [number, block] of blocks.result.entries()) file.set(block, number * BLOCK_BYTES);
    return file;
  }

  /**
   * Resolves once the browser says that the blocks are on its disk.
   * @param {Uint8Array} file
   * @param {Iterable<number>} changed
   */
  async save(file, changed) {
    const count = Math.ceil(file.length / BLOCK_BYTES);
    let stale = false;
    await this.#transact("readwrite", (stamps, blocks) => {
      stamps.get("stamp").onsuccess = ({ target: { result: stamp } }) => {
        stale = this.#isNews(stamp);
        if (stale) return;
        // With no stamp nothing is stored: this is the first change, or the site's data has been cleared.
        for (const number of stamp ? changed : Array(count).keys()) {
          if (number < count) blocks.put(blockOf(file, number), number);
        }
        if (stamp?.size > file.length) blocks.delete(IDBKeyRange.lowerBound(count));
        stamps.put({ writer: this.#writer, writes: ++this.#writes, size: file.length }, "stamp");
      };
    });
    if (stale) throw new Stale();
  }

  async isStale() {
    return this.#isNews((await this.#transact("readonly", (stamps) => stamps.get("stamp"))).result);
  }

  /** @param {Stamp | undefined} stamp */
  #isNews(stamp) {
    if (!stamp || stamp.writer === this.#writer) return false;
    return stamp.writer !== this.#loaded?.writer || stamp.writes !== this.#loaded.writes;
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(stamps: IDBObjectStore, blocks: IDBObjectStore) => T} work
   * @returns {Promise<T>}
   */
  async #transact(mode, work) {
    // Durability is strict, because a browser otherwise reports success before the disk has the change.
    const begin = (db) => db.transaction(["stamps", "blocks"], mode, { durability: "strict" });
    let transaction;
    try {
      transaction = begin(this.#db);
    } catch {
      // There is no connection yet, or the browser has closed it, as Safari does to a page left asleep.
      this.#db = await withTimeout(open(this.#name));
      transaction = begin(this.#db);
    }
    const result = work(transaction.objectStore("stamps"), transaction.objectStore("blocks"));
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(transaction.error ?? new Error("The transaction was aborted."));
    });
    return withTimeout(done, () => {
      this.#db.close();
      try {
        transaction.abort();
      } catch {
        // It is being committed. The next save stores these blocks again, as they then are.
      }
    });
  }
}

/**
 * Rejects if the browser does not answer `request`, which would hold up everything, even saving a copy.
 * @type {<T>(request: Promise<T>, onTimeout?: () => void) => Promise<T>}
 */
function withTimeout(request, onTimeout = () => {}) {
  let timer;
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => {
      reject(new Error("The browser’s storage did not answer."));
      onTimeout();
    }, REQUEST_TIMEOUT_MS);
  });
  return Promise.race([request, late]).finally(() => clearTimeout(timer));
}

/**
 * Copies one block out of the file, since IndexedDB would store the whole buffer behind a view.
 * @type {(file: Uint8Array, number: number) => Uint8Array}
 */
export const blockOf = (file, number) => file.slice(number * BLOCK_BYTES, (number + 1) * BLOCK_BYTES);

/** @type {(name: string) => Promise<IDBDatabase>} */
function open(name) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("stamps");
      request.result.createObjectStore("blocks");
    };
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
  });
}
