"""What the browser edition keeps in IndexedDB, as JSON, read and written without the app's own code."""

import base64
import zlib

from tests.support.static_host import FOLDER

_OPEN = """async ([name, version, stores]) => {
  const done = (request) => new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const opening = indexedDB.open(name, version ?? undefined);
  opening.onupgradeneeded = () => {
    for (const store of Object.keys(stores)) opening.result.createObjectStore(store);
  };
  const db = await done(opening);
  try { WORK } finally { db.close(); }
}"""
_READ = """
  const read = {};
  for (const name of db.objectStoreNames) {
    const store = db.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    read[name] = keys.map((key, at) => [key, values[at].buffer ? values[at].toBase64() : values[at]]);
  }
  return { version: db.version, stores: read };"""
_WRITE = """
  const transaction = db.transaction(Object.keys(stores), "readwrite");
  for (const [name, rows] of Object.entries(stores)) {
    for (const [key, value] of rows) {
      const stored = typeof value === "string" ? Uint8Array.fromBase64(value) : value;
      transaction.objectStore(name).put(stored, key);
    }
  }
  await done(transaction);"""


def read_stored(tablet):
    """Bytes are deflated, then in Base64."""
    stored = _run(tablet, _READ, None, {})
    return stored | {"stores": _with_bytes(stored["stores"], zlib.compress)}


def write_stored(tablet, stored):
    _run(tablet, _WRITE, stored["version"], _with_bytes(stored["stores"], zlib.decompress))


def _run(tablet, work, version, stores):
    with tablet.plain_page() as page:
        return page.evaluate(_OPEN.replace("WORK", work), [f"bunco:{FOLDER}", version, stores])


def _with_bytes(stores, change):
    def changed(value):
        return base64.b64encode(change(base64.b64decode(value))).decode() if isinstance(value, str) else value

    return {name: [[key, changed(value)] for key, value in rows] for name, rows in stores.items()}
